"""The line that says how a figure was obtained. Figures compare only if their data agree."""

import hashlib
from collections.abc import Iterable

import numpy as np

from softsim.version import __version__


def checksum(scores: Iterable[np.ndarray], texts: Iterable[str] = ()) -> str:
    """Of the content, so that the same data in another file format has the same checksum."""
    digest = hashlib.sha256()
    for values in scores:
        # NaN has many bit patterns, so one number stands for it.
        numbers = np.nan_to_num(values.round(9), nan=-1e300)
        digest.update(numbers.astype("<f8").tobytes())
    for text in texts:
        digest.update(text.encode(errors="replace") + b"\0")
    return digest.hexdigest()[:10]


def signature(
    data: str, split: str, aggregate: str, train: str, model: str, seed: int, resamples: int
) -> str:
    return (
        f"data:{data}|split:{split}|aggregate:{aggregate}|train:{train}|model:{model}"
        f"|seed:{seed}|resamples:{resamples}|softsim:{__version__}"
    )
