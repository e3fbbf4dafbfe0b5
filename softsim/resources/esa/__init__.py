"""The ESA index: each word's weight in each article."""
