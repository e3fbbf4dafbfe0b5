"""The `softsim` command."""
