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
from softsim.tables.layout.columns import gold_column, text_columns, two_lines
from softsim.tables.layout.rows import Rows
from softsim.tables.notes import Notes
from softsim.tables.pairs.folders import gold_file_beside, organisers_kind
from softsim.tables.pairs.ratings import read_ratings
from softsim.tables.scores.score_lists import fit_gold, parse_gold_list, read_list
from softsim.tables.table import DEFAULTS, ReadOptions, Row

_STSB_TEXTS, _STSB_GOLD = (5, 6), 4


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
        if len(outside := np.flatnonzero((self.gold < low) | (self.gold > high))):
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
        stsb = rows.stsb and options.text1 is None and options.text2 is None
        self.columns = _STSB_TEXTS if stsb else text_columns(rows.sample, options)
        self._in_one_cell = self.columns[0] == self.columns[1] and options.text1 is None

    def describe(self) -> str:
        if self._in_one_cell:
            return f"the two lines of column {self.rows.sample.show(self.columns[:1])}"
        return f"columns {self.rows.sample.show(self.columns)}"

    def gold_column(self, taken: Sequence[int] = ()) -> int:
        if self.rows.stsb and self.options.gold is None:
            return _STSB_GOLD
        return gold_column(self.rows.sample, [*self.columns, *taken], self.options)

    def pair(self, row: Row) -> tuple[str, str]:
        cells = [row.cells[column] for column in self.columns]
        if self._in_one_cell and (cells := two_lines(cells[0]) or []) == []:
            cause = "expected two texts in one cell, a line each, as in the rows above"
            raise SoftsimError(cause, "Correct the cell", self.rows.name, row.line)
        first, second = (self.rows.text(cell, row.line, self.columns) for cell in cells)
        return first, second

    def rated(self, rows: list[Row], column: int | None) -> RatedPairs:
        """With no `column`, every pair is unrated."""
        pairs, lines = list(map(self.pair, rows)), [row.line for row in rows]
        notes, gold = self.rows.notes, np.full(len(rows), math.nan)
        notes.facts.append(f"texts from {self.describe()}")
        if column is not None:
            gold = column_ratings(self.rows, rows, column, self.options)
            self._refuse_totals(pairs, gold, lines)
        return RatedPairs(pairs, gold, lines, notes)

    def _refuse_totals(
        self, pairs: list[tuple[str, str]], gold: np.ndarray, lines: list[int]
    ) -> None:
        """A total gives itself away, whatever it is called: a text is missing, and it is large."""
        whole = np.array([all(pair) for pair in pairs], bool)
        if len(rated := gold[whole & ~np.isnan(gold)]) > 2 and np.ptp(rated):
            for row in np.flatnonzero(~whole & (gold > rated.max() + np.ptp(rated) / 2))[:1]:
                cause = f"this row lacks a text, and its rating {gold[row]:g} looks like a total"
                raise SoftsimError(cause, "Remove the row", self.rows.name, lines[row])


def column_ratings(table: Rows, rows: list[Row], column: int, options: ReadOptions) -> np.ndarray:
    table.notes.facts.append(f"ratings from column {table.sample.show([column])}")
    cells = ((row.line, row.cells[column]) for row in rows)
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
    """Of the rows whose columns have the values of `where`, those that are `kept`."""
    with open_pairs(path, options) as file:
        gold_file = gold_file or (gold_file_beside(path) if options.gold is None else None)
        wanted = {file.rows.sample.pick(name): value for name, value in (where or {}).items()}
        column = file.gold_column(list(wanted)) if rated and gold_file is None else None
        every = list(file.rows)
    rows = [r for r in every if all(as_text(r.cells[c]) == v for c, v in wanted.items())][kept]
    file.rows.notes.counts["rows that the set does not use"] = len(every) - len(rows)
    found = file.rated(rows, column)
    if rated and gold_file is not None:
        found.notes.facts.append(f"ratings from {gold_file.name}")
        listed = read_list(gold_file, None, found.notes) or []
        count = len(found.pairs)
        gold = fit_gold(parse_gold_list(listed, options, str(gold_file), found.notes), count)
        if len(gold) != count:
            cause = f"{len(gold)} gold scores for the {count} pairs of {path}"
            line = min(len(gold), count) + 1
            raise SoftsimError(cause, "Give each pair one line, blank if unrated", gold_file, line)
        found.gold[:] = gold
    return found
