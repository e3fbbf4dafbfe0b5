"""Bytes to rows and back: compression, encodings and each file format."""
