"""From pairs to collections: nearest rows, matches and duplicates."""
