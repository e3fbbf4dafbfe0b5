"""Ratings are kept on 0..5, whatever scale they were given on."""

import numpy as np

MAX_RATING = 5.0

Scale = tuple[float, float]


def from_scale(ratings: np.ndarray, scale: Scale) -> np.ndarray:
    low, high = scale
    return (ratings - low) * (MAX_RATING / (high - low))


def to_scale(ratings: np.ndarray, scale: Scale) -> np.ndarray:
    low, high = scale
    return low + ratings * ((high - low) / MAX_RATING)
