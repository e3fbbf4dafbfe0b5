"""Reads the rated sets that params name."""
