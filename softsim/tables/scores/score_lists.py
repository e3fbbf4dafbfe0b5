"""Files of one score a line: the organisers' gold and run formats."""

from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, as_value, is_blank, is_missing
from softsim.tables.formats.lines import TextFile, split_lines
from softsim.tables.formats.opening import BINARY_STARTS, LONGEST_START
from softsim.tables.formats.streams import open_bytes, peek
from softsim.tables.layout.sample import counts_up, look_like_ids
from softsim.tables.notes import Notes
from softsim.tables.pairs.ratings import read_ratings
from softsim.tables.table import ReadOptions

_LINES_THAT_DECIDE = 200


def read_list(path: Path, encoding: str | None, notes: Notes) -> list[str] | None:
    """The file's lines; None if it is not a text file."""
    with open_bytes(path) as raw:
        head, stream = peek(raw, LONGEST_START)
        if head.startswith(BINARY_STARTS):
            return None
        return list(split_lines(TextFile(stream, str(path), encoding, notes), str(path)))


def is_score_list(lines: list[str]) -> bool:
    """The first line holds one or two values, and so do most."""
    filled = [line for line in lines[:_LINES_THAT_DECIDE] if line.strip()]
    if filled and not _holds_values(filled[0]):
        return False
    return sum(map(_holds_values, filled)) >= len(filled) / 2


def _holds_values(line: str) -> bool:
    fields = line.split()
    if len(fields) > 2:
        return False
    return all(as_value(field) is not None or is_missing(field) for field in fields)


def _scores(lines: list[str], name: str, flag: str, notes: Notes) -> list[str]:
    """Each line's score. It may follow a row number, or have a confidence after it."""
    rows = [line.split() for line in lines]
    for number, fields in enumerate(rows, 1):
        if len(fields) > 2:
            cause = f"expected a number, found {lines[number - 1].strip()[:40]!r}"
            raise SoftsimError(cause, "Give one number a line", name, number)
    column = 0
    if any(len(fields) == 2 for fields in rows):
        column = _score_column(rows, name, flag)
        notes.facts.append(f"scores from column {column + 1}")
    return [fields[column] if column < len(fields) else "" for fields in rows]


def _score_column(rows: list[list[str]], name: str, flag: str) -> int:
    firsts = [as_number(fields[0]) or 0.0 for fields in rows if fields]
    seconds = {fields[1] for fields in rows if len(fields) == 2}
    counts_rows = len(firsts) > 1 and firsts[0].is_integer() and counts_up(firsts)
    # A second column with one value throughout is a confidence.
    if counts_rows and (len(seconds) > 1 or look_like_ids(firsts)):
        return 1
    if look_like_ids(firsts):
        cause = "cannot tell whether the first column holds scores or ids"
        raise SoftsimError(cause, f"Say which column holds the scores with {flag}", name)
    return 0


def parse_gold_list(lines: list[str], options: ReadOptions, name: str, notes: Notes) -> np.ndarray:
    """A blank line is an unrated pair."""
    scores = _scores(lines, name, "--gold", notes)
    return read_ratings(enumerate(scores, 1), options, name, notes)


def parse_prediction_list(lines: list[str], name: str, notes: Notes) -> np.ndarray:
    """A blank line is an error, unless it ends the file."""
    last = max((number for number, line in enumerate(lines, 1) if line.strip()), default=0)
    scores = enumerate(_scores(lines[:last], name, "--prediction", notes), 1)
    return np.array([prediction(cell, name, line, blank="a blank line") for line, cell in scores])


def prediction(cell: object, name: str, line: int, blank: str = "a blank") -> float:
    """`blank` is what the error calls an empty cell."""
    value = as_value(cell)
    if value is None:
        found = blank if is_blank(cell) else repr(str(cell)[:40])
        cause = f"expected a number, found {found}"
        raise SoftsimError(cause, "Give every pair a prediction", name, line)
    return value


def without_padding(gold: np.ndarray, count: int) -> np.ndarray:
    """Drops blank lines past the `count` pairs, if they only pad the end of the file."""
    return gold[:count] if np.isnan(gold[count:]).all() else gold
