"""Correlations, intervals, paired tests, overlap and the report."""
