"""Feature families, one module each: pairs in, named columns out."""
