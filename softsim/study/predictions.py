"""Prediction files: `<system>/<benchmark>/STS.output.<subset>.txt`, one number a line."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import quote

import numpy as np


def _path(root: Path, system: str, name: str) -> Path:
    """`name` is `<benchmark>/<subset>`. An encoder may be named by a path, which is escaped."""
    benchmark, _, subset = name.partition("/")
    return root / quote(system, safe="") / benchmark / f"STS.output.{subset}.txt"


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


def scored_on_translations(training: dict[str, Any]) -> list[str]:
    """Of the train stage's record: the systems for any language, and the encoders."""
    systems = [name for name, about in training["systems"].items() if about.get("translations")]
    return [*systems, *training["encoders"]]
