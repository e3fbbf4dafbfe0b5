"""The table that `softsim match` writes."""
