"""Sentence encoders, run through sentence-transformers."""
