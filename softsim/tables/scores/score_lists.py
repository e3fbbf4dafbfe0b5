"""Files of one score a line: the organisers' gold and run formats."""

from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_label, as_number, is_missing
from softsim.tables.formats.lines import TextFile, split_lines
from softsim.tables.formats.opening import PARQUET_STARTS
from softsim.tables.formats.streams import ZIP_START, open_bytes, peek
from softsim.tables.layout.sample import counts_up, look_like_ids
from softsim.tables.notes import Notes
from softsim.tables.pairs.ratings import read_ratings
from softsim.tables.table import ReadOptions


def read_list(path: Path, encoding: str | None, notes: Notes) -> list[str] | None:
    """The file's lines; None if it is not a text file."""
    with open_bytes(path) as raw:
        head, stream = peek(raw, 5)
        if head.startswith((*PARQUET_STARTS, ZIP_START, b"\xd0\xcf\x11\xe0")):
            return None
        return list(split_lines(TextFile(stream, str(path), encoding, notes), str(path)))


def is_score_list(lines: list[str]) -> bool:
    """From its first line on, mostly lines of one or two values."""

    def is_value(field: str) -> bool:
        return as_number(field) is not None or as_label(field) is not None or is_missing(field)

    filled = [fields for line in lines[:200] if (fields := line.split())]
    values = [len(fields) <= 2 and all(map(is_value, fields)) for fields in filled]
    return all(values[:1]) and sum(values) >= len(values) / 2


def _scores(lines: list[str], name: str, flag: str, notes: Notes) -> list[str]:
    """Each line's score. It may follow a row number, or have a confidence after it."""
    rows = [line.split() for line in lines]
    for number, fields in enumerate(rows, 1):
        if len(fields) > 2:
            cause = f"expected a number, found {lines[number - 1].strip()[:40]!r}"
            raise SoftsimError(cause, "Give one number a line", name, number)
    both = [fields for fields in rows if len(fields) == 2]
    if not both:
        return ["".join(fields) for fields in rows]
    first = [as_number(fields[0]) or 0.0 for fields in rows if fields]
    numbered = len(first) > 1 and first[0].is_integer() and counts_up(first)
    place = int(numbered and (len({fields[1] for fields in both}) > 1 or look_like_ids(first)))
    if not place and look_like_ids(first):
        cause = "cannot tell whether the first column holds scores or ids"
        raise SoftsimError(cause, f"Say which column holds the scores with {flag}", name)
    notes.facts.append(f"scores from column {place + 1}")
    return ["".join(fields[place : place + 1]) for fields in rows]


def parse_gold_list(lines: list[str], options: ReadOptions, name: str, notes: Notes) -> np.ndarray:
    """A blank line is an unrated pair."""
    return read_ratings(enumerate(_scores(lines, name, "--gold", notes), 1), options, name, notes)


def parse_prediction_list(lines: list[str], name: str, notes: Notes) -> np.ndarray:
    """A blank line is an error, unless it ends the file."""
    last = max((number for number, line in enumerate(lines, 1) if line.strip()), default=0)
    scores = enumerate(_scores(lines[:last], name, "--prediction", notes), 1)
    return np.array([prediction(cell, name, line, "a blank line") for line, cell in scores])


def prediction(cell: object, name: str, line: int, blank: str = "a blank") -> float:
    if (value := as_number(cell)) is None and (value := as_label(cell)) is None:
        found = repr(str(cell)[:40]) if cell and str(cell).strip() else blank
        cause = f"expected a number, found {found}"
        raise SoftsimError(cause, "Give every pair a prediction", name, line)
    return value


def fit_gold(gold: np.ndarray, count: int) -> np.ndarray:
    """Drop blank lines that only pad the end of the file."""
    return gold[:count] if np.isnan(gold[count:]).all() else gold
