"""Trains a Gaussian RBM on the windows of one size."""
