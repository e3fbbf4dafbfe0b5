"""The one reader of pair files, for every command and stage."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_text
from softsim.tables.formats.opening import open_table
from softsim.tables.layout.rows import Rows
from softsim.tables.layout.text_columns import pair_columns, two_lines
from softsim.tables.layout.value_columns import gold_column
from softsim.tables.notes import Notes
from softsim.tables.pairs.folders import gold_file_beside, organisers_kind
from softsim.tables.pairs.ratings import read_ratings
from softsim.tables.scores.score_lists import parse_gold_list, read_list, without_padding
from softsim.tables.table import DEFAULTS, ReadOptions, Row

_STSB_TEXTS = (5, 6)
_STSB_GOLD = 4


@dataclass(frozen=True)
class RatedPairs:
    """gold: (pairs,), NaN where a pair is unrated."""

    pairs: list[tuple[str, str]]
    gold: np.ndarray
    lines: list[int]
    notes: Notes

    def scale(self, given: Sequence[float] | None, path: Path) -> tuple[float, float]:
        """The lowest and highest rating: `given`, once checked, or else those found."""
        gold = self.gold[~np.isnan(self.gold)]
        if len(gold) < 2 or np.ptp(gold) == 0:
            raise SoftsimError("the ratings are missing or all the same", "Rate more pairs", path)
        low, high = given or (float(gold.min()), float(gold.max()))
        outside = np.flatnonzero((self.gold < low) | (self.gold > high))
        if len(outside):
            cause = f"the rating {self.gold[outside[0]]:g} is outside the scale {low:g}..{high:g}"
            remedy = "Correct it or the scale, or name it with --unrated"
            raise SoftsimError(cause, remedy, path, self.lines[outside[0]])
        return low, high


class PairFile:
    """A table's rows, and the two `columns` of their texts."""

    def __init__(self, rows: Rows, options: ReadOptions) -> None:
        self.rows, self.options = rows, options
        if not rows.sample.rows:
            raise SoftsimError("no pairs", "Give two texts on each row", rows.name)
        if rows.stsb and options.text1 is None and options.text2 is None:
            self.columns = _STSB_TEXTS
        else:
            self.columns = pair_columns(rows.sample, options)
        self._in_one_cell = self.columns[0] == self.columns[1] and options.text1 is None

    def describe(self) -> str:
        if self._in_one_cell:
            return f"the two lines of column {self.rows.sample.show(self.columns[:1])}"
        return f"columns {self.rows.sample.show(self.columns)}"

    def gold_column(self, taken: Sequence[int] = ()) -> int:
        if self.rows.stsb and self.options.gold is None:
            return _STSB_GOLD
        return gold_column(self.rows.sample, [*self.columns, *taken], self.options)

    def marked(self) -> Iterator[tuple[Row, bool]]:
        """Every row under the header, and whether it is a pair."""
        if self._in_one_cell:
            return self.rows.marked()
        return self.rows.marked(self.columns)

    def first_pairs(self) -> list[tuple[str, str]]:
        """Those of the rows that the layout was found from. No row is used up, or checked."""
        first, second = self.columns
        rows = [cells for cells in self.rows.sample.rows if len(cells) > max(self.columns)]
        return [(as_text(cells[first]), as_text(cells[second])) for cells in rows]

    def data(self) -> list[Row]:
        return [row for row, is_pair in self.marked() if is_pair]

    def pair(self, row: Row) -> tuple[str, str]:
        cells = [row.cells[column] for column in self.columns]
        if self._in_one_cell:
            lines = two_lines(cells[0])
            if lines is None:
                cause = "expected two texts in one cell, a line each, as in the rows above"
                raise SoftsimError(cause, "Correct the cell", self.rows.name, row.line)
            cells = lines
        first = self.rows.text(cells[0], row.line, self.columns)
        second = self.rows.text(cells[1], row.line, self.columns)
        return first, second

    def rated(self, rows: list[Row], column: int | None) -> RatedPairs:
        """With no `column` of ratings, every pair is unrated."""
        pairs = [self.pair(row) for row in rows]
        lines = [row.line for row in rows]
        notes = self.rows.notes
        notes.facts.append(f"texts from {self.describe()}")
        if column is None:
            return RatedPairs(pairs, np.full(len(rows), math.nan), lines, notes)
        gold = column_ratings(self.rows, rows, column, self.options)
        found = RatedPairs(pairs, gold, lines, notes)
        _check_pairs_that_lack_a_text(found, self.rows.name)
        return found


def _check_pairs_that_lack_a_text(read: RatedPairs, name: str) -> None:
    """One with a rating far above all others is a total, whatever it is called."""
    has_texts = np.array([all(pair) for pair in read.pairs], bool)
    is_rated = ~np.isnan(read.gold)
    read.notes.counts["rated pairs that lack a text"] = int((is_rated & ~has_texts).sum())
    ratings = read.gold[is_rated & has_texts]
    if len(ratings) <= 2 or np.ptp(ratings) == 0:
        return
    far_above = read.gold > ratings.max() + np.ptp(ratings) / 2
    totals = np.flatnonzero(far_above & ~has_texts)
    if len(totals):
        cause = f"this row lacks a text, and its rating {read.gold[totals[0]]:g} looks like a total"
        raise SoftsimError(cause, "Remove the row", name, read.lines[totals[0]])


def column_ratings(table: Rows, rows: list[Row], column: int, options: ReadOptions) -> np.ndarray:
    table.notes.facts.append(f"ratings from column {table.sample.show([column])}")
    cells = [(row.line, row.cells[column]) for row in rows]
    return read_ratings(cells, options, table.name, table.notes)


@contextmanager
def open_pairs(path: Path, options: ReadOptions = DEFAULTS) -> Iterator[PairFile]:
    if path.is_dir():
        raise SoftsimError("this is a folder", "Give one of its files", path)
    with open_table(path, options) as table:
        if organisers_kind(path) == "input" and options.text1 is None and options.text2 is None:
            # Any further columns say where the texts are from.
            options = options.model_copy(update={"text1": 1, "text2": 2})
        yield PairFile(Rows(table, options), options)


def read_pairs(
    path: Path,
    options: ReadOptions = DEFAULTS,
    rated: bool = True,
    gold_file: Path | None = None,
    where: Mapping[str, str] | None = None,
    kept: slice = slice(None),
) -> RatedPairs:
    """`where` chooses rows by the values of their columns, and `kept` some of those."""
    with open_pairs(path, options) as file:
        if gold_file is None and options.gold is None:
            gold_file = gold_file_beside(path)
        wanted = {file.rows.sample.pick(name): value for name, value in (where or {}).items()}
        column = file.gold_column(list(wanted)) if rated and gold_file is None else None
        every = file.data()
    rows = [row for row in every if _has_values(row, wanted)][kept]
    file.rows.notes.counts["rows that the set does not use"] = len(every) - len(rows)
    found = file.rated(rows, column)
    if rated and gold_file is not None:
        found.gold[:] = _listed_gold(gold_file, options, found, path)
    return found


def _has_values(row: Row, wanted: Mapping[int, str]) -> bool:
    return all(as_text(row.cells[column]) == value for column, value in wanted.items())


def _listed_gold(gold_file: Path, options: ReadOptions, read: RatedPairs, path: Path) -> np.ndarray:
    """A rating for each of the pairs that were `read` from `path`."""
    read.notes.facts.append(f"ratings from {gold_file.name}")
    lines = read_list(gold_file, None, read.notes) or []
    count = len(read.pairs)
    gold = without_padding(parse_gold_list(lines, options, str(gold_file), read.notes), count)
    if len(gold) != count:
        cause = f"{len(gold)} gold scores for the {count} pairs of {path}"
        line = min(len(gold), count) + 1
        raise SoftsimError(cause, "Give each pair one line, blank if unrated", gold_file, line)
    return gold
