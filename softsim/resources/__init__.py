"""Reads what `softsim.build` made. A change here rebuilds nothing."""
