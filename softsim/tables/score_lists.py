"""Files of one score a line: the organisers' gold and run formats."""

import math

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number

SCORE_FORMAT = ".6f"


def is_score_list(lines: list[str]) -> bool:
    """Mostly lines of one number, or of a number and a confidence."""
    filled = [fields for line in lines[:200] if (fields := line.split())]
    numbers = sum(len(f) <= 2 and None not in map(as_number, f) for f in filled)
    return numbers >= len(filled) / 2


def parse_score_list(lines: list[str], name: str, blanks: bool) -> np.ndarray:
    """With `blanks`, a blank line is NaN; without, it is an error unless it ends the file."""
    values = []
    last = max((number for number, line in enumerate(lines, 1) if line.strip()), default=0)
    for number, line in enumerate(lines if blanks else lines[:last], 1):
        fields = [as_number(field) for field in line.split()] or [math.nan if blanks else None]
        if None in fields or len(fields) > 2:
            found = repr(line.strip()[:40]) if line.strip() else "a blank line"
            remedy = "Give one number a line" + (", blank if the pair is unrated" if blanks else "")
            raise SoftsimError(f"expected a number, found {found}", remedy, name, number)
        values.append(fields[0])
    return np.array(values, float)


def fit_gold(gold: np.ndarray, count: int) -> np.ndarray:
    """Drop blank lines that only pad the end of the file."""
    return gold[:count] if np.isnan(gold[count:]).all() else gold
