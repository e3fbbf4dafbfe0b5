"""Builds the resources: a module or folder each."""
