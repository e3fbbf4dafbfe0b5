"""Files with one text on each row."""
