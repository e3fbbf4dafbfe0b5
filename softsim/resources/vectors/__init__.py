"""Word vectors: trained on the corpus, or read from the user's file."""
