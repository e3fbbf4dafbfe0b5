"""Regressors, recipes and the saved model."""
