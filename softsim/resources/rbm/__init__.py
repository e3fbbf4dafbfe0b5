"""A Gaussian RBM over the corpus's windows of one size."""
