"""What is built from the corpus and WordNet, and read by the features."""
