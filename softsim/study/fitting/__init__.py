"""Fits a study's systems on its training sets."""
