"""Files in and out: pair files, predictions, vectors, sources and atomic writes."""
