"""Prediction files: `<system>/<benchmark>/STS.output.<subset>.txt`, one number a line."""

from pathlib import Path

import numpy as np

from softsim.io.score_lists import parse_score_list


def prediction_path(root: Path, system: str, name: str) -> Path:
    """`name` is `<benchmark>/<subset>`."""
    benchmark, _, subset = name.partition("/")
    return root / system / benchmark / f"STS.output.{subset}.txt"


def load_predictions(root: Path, system: str, name: str) -> np.ndarray:
    path = prediction_path(root, system, name)
    return parse_score_list(path.read_text().splitlines(), str(path), blanks=False)
