"""WordNet 3.0, and walks on its graph."""
