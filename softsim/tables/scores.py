"""Gold scores and predictions, from a list, a table or a folder in the organisers' layout."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number
from softsim.tables.columns import gold_column, key, text_columns
from softsim.tables.formats import ReadOptions, Table, open_table
from softsim.tables.lines import read_lines
from softsim.tables.pairs import DEFAULTS, STSB_GOLD, Rows, read_pairs
from softsim.tables.score_lists import is_score_list, parse_score_list
from softsim.tables.streams import display_name, open_bytes, peek

_PREDICTION_NAMES = (r"softsimscore\d*", r"pred(iction|icted)?s?(score)?", "score|similarity")


@dataclass(frozen=True)
class ScoreFile:
    name: str
    values: np.ndarray
    notes: Counter[str]


def subset_files(folder: Path, kind: str) -> dict[str, Path]:
    """`STS.<kind>.<subset>.txt` by subset. ALL, the organisers' concatenation, is no subset."""
    prefix = f"STS.{kind}."
    found = {path.stem.removeprefix(prefix): path for path in sorted(folder.glob(f"{prefix}*.txt"))}
    found.pop("ALL", None)
    if not found:
        raise SoftsimError(f"no {prefix}<subset>.txt in this folder", "Give a file instead", folder)
    return found


@contextmanager
def _rereadable(path: Path) -> Iterator[Path]:
    """A list and a table are told apart by a first reading, which would drain a pipe."""
    if str(path) != "-" and (path.is_file() or not path.exists()):
        yield path
        return
    with TemporaryDirectory() as folder, open_bytes(path) as stream:
        copy = Path(folder) / "input"
        copy.write_bytes(stream.read())
        try:
            yield copy
        except SoftsimError as error:
            raise SoftsimError(error.cause, error.remedy, display_name(path), error.line) from None


def _as_list(path: Path, encoding: str | None, blanks: bool) -> np.ndarray | None:
    with open_bytes(path) as raw:
        head, stream = peek(raw, 4)
        if head in (b"PAR1", b"PK\x03\x04"):
            return None
        lines = list(read_lines(stream, str(path), encoding, Counter()))
    names = [key(field) for field in re.split("[\t,;]", lines[0])] if lines else []
    headed = any(re.fullmatch("|".join([*_PREDICTION_NAMES, "gold"]), name) for name in names)
    if headed or not is_score_list(lines):
        return None
    return parse_score_list(lines, str(path), blanks)


def read_gold(path: Path, options: ReadOptions = DEFAULTS) -> ScoreFile:
    """NaN marks an unrated pair."""
    name = display_name(path)
    with _rereadable(path) as file:
        if options.gold is None and (values := _as_list(file, options.encoding, True)) is not None:
            return ScoreFile(name, values, Counter())
        if file.name.startswith("STS.input."):
            rated = read_pairs(file, options)
            return ScoreFile(name, rated.gold, rated.notes)
        with open_table(file, options) as table:
            rows = _score_rows(table, options)
            column = _gold_of(rows, options)
            gold = [rows.number(cells[column], line, "gold score") for line, cells in rows]
    return ScoreFile(name, np.array(gold), rows.notes)


def _score_rows(table: Table, options: ReadOptions) -> Rows:
    """A table of one column has a header, or it would have been a list."""
    first = list(islice(table.rows, 20))
    table.rows = chain(first, table.rows)
    narrow = all(len(cells) <= 1 for _, cells in first) and options.header is None
    worded = bool(first) and any(as_number(cell) is None for cell in first[0][1])
    return Rows(
        table, options.model_copy(update={"header": True}) if narrow and worded else options
    )


def _gold_of(rows: Rows, options: ReadOptions) -> int:
    if rows.stsb and options.gold is None:
        return STSB_GOLD
    try:
        texts: tuple[int, ...] = (
            text_columns(rows.columns, options) if rows.columns.width > 2 else ()
        )
    except SoftsimError:
        # Only the scores are wanted here, so it is no matter which columns are the texts.
        texts = ()
    return gold_column(rows.columns, texts, options)


def read_predictions(path: Path, column: str | None = None) -> ScoreFile:
    """From a table, the named column; else ours, one named like a prediction, or the last."""
    with _rereadable(path) as file:
        if column is None and (values := _as_list(file, None, False)) is not None:
            return ScoreFile(display_name(path), values, Counter())
        with open_table(file, DEFAULTS) as table:
            rows = _score_rows(table, DEFAULTS)
            place = rows.columns.pick(column) if column else _prediction_of(rows)
            found = []
            for line, cells in rows:
                found.append(rows.number(cells[place], line, "prediction"))
                if math.isnan(found[-1]):
                    cause = "expected a number, found a blank"
                    raise SoftsimError(cause, "Give every pair a prediction", rows.name, line)
    return ScoreFile(display_name(path), np.array(found), rows.notes)


def _prediction_of(rows: Rows) -> int:
    keys = [key(name) for name in rows.columns.names or []]
    for pattern in _PREDICTION_NAMES:
        if named := [place for place, name in enumerate(keys) if re.fullmatch(pattern, name)]:
            return named[-1]
    numeric = [place for place in range(len(keys)) if rows.columns.numeric(place)]
    if len(numeric) > 1:
        cause = f"cannot tell which of the columns {rows.columns.show(numeric)} holds predictions"
        raise SoftsimError(cause, "Name it with --prediction", rows.name)
    return numeric[0] if numeric else -1
