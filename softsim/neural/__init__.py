"""Runs sentence encoders."""
