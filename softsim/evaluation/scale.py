"""Ratings are kept on 0..5, whatever scale they were given on."""

import numpy as np

MAX_RATING = 5.0

Scale = tuple[float, float]


def from_scale(ratings: np.ndarray, scale: Scale) -> np.ndarray:
    return (ratings - scale[0]) * (MAX_RATING / (scale[1] - scale[0]))


def to_scale(ratings: np.ndarray, scale: Scale) -> np.ndarray:
    return scale[0] + ratings * ((scale[1] - scale[0]) / MAX_RATING)
