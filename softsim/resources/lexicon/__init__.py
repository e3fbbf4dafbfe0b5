"""What `classic` knows about each lemma."""
