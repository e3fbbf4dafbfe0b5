"""The release, as it stands in signatures and saved models."""

__version__ = "0.1.0"
