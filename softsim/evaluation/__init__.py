"""Correlations, intervals, paired tests and overlap."""
