"""Each word's nearest neighbours."""
