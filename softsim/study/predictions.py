"""Prediction files: `<system>/<benchmark>/STS.output.<subset>.txt`, one number a line."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np


def _path(root: Path, system: str, name: str) -> Path:
    """`name` is `<benchmark>/<subset>`."""
    benchmark, _, subset = name.partition("/")
    return root / system / benchmark / f"STS.output.{subset}.txt"


def save_predictions(
    root: Path, system: str, name: str, scores: Iterable[float], exactly: bool = False
) -> None:
    """To six decimals; or `exactly`, for scores that may be on any scale."""
    path = _path(root, system, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    style = "" if exactly else ".6f"
    path.write_text("".join(f"{score:{style}}\n" for score in scores))


def load_predictions(root: Path, system: str, name: str) -> np.ndarray:
    return np.array(_path(root, system, name).read_text().split(), float)
