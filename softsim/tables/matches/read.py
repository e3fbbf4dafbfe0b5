"""Reads the output of `softsim match`, and which of its matches are right."""

import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, is_blank
from softsim.tables.formats.opening import open_table
from softsim.tables.layout import names
from softsim.tables.layout.rows import Rows
from softsim.tables.matches.true_pairs import IdPair, as_id, read_true_pairs
from softsim.tables.matches.write import OWN_COLUMNS
from softsim.tables.notes import Notes
from softsim.tables.table import DEFAULTS, ReadOptions, Row

_NAME_THEM = "Name the matches' id columns with --left-id and --right-id"


@dataclass(frozen=True)
class Judged:
    """The arrays are by left row, and `notes` by file.

    `first_right` is the rank of its first right match, or infinity. `score` is that of its match
    at rank 1, or NaN. `deepest` is the highest rank in the file.
    """

    has_truth: np.ndarray
    first_right: np.ndarray
    score: np.ndarray
    deepest: int
    notes: dict[str, Notes]


@dataclass
class _LeftRow:
    has_truth: bool
    first_right: float = math.inf
    score: float = math.nan


class _IdColumns(NamedTuple):
    """The `columns` of one side that hold the most of some ids, and how many they hold."""

    columns: list[int]
    held: int


def holds_matches(path: Path) -> bool:
    """A pipe is not looked into, as it can be read only once."""
    if not path.is_file():
        return False
    try:
        with open_table(path, DEFAULTS) as table:
            return _has_own_columns(Rows(table, DEFAULTS))
    except SoftsimError:
        return False


def _has_own_columns(table: Rows) -> bool:
    return set(OWN_COLUMNS) <= set(table.sample.names or [])


class MatchFile:
    def __init__(self, path: Path) -> None:
        with open_table(path, DEFAULTS) as opened:
            self.table = Rows(opened, DEFAULTS)
            rows = self.table.data()
        self.sample = self.table.sample
        if not _has_own_columns(self.table) or not rows:
            cause = f"expected rows under the columns {', '.join(OWN_COLUMNS)}"
            raise SoftsimError(cause, "Give the output of `softsim match`", path)
        self._own = [self.sample.pick(name) for name in ("left_row", "rank", "score")]
        self.rows = [row for row in rows if not self._is_aside(row)]
        self.table.notes.counts["titles and totals of the left file"] = len(rows) - len(self.rows)

    def _is_aside(self, row: Row) -> bool:
        return all(is_blank(row.cells[column]) for column in self._own)

    def pick(self, side: str, wanted: str) -> int:
        """A column of that side, named with or without `left_` or `right_`."""
        is_whole_name = wanted.startswith(f"{side}_") and wanted in (self.sample.names or [])
        return self.sample.pick(wanted if is_whole_name else f"{side}_{wanted}")

    def ids(self, column: int) -> list[str]:
        return [as_id(row.cells[column]) for row in self.rows]

    def id_columns(self, side: str, ids: set[str], flagged: str | None) -> _IdColumns:
        if flagged is not None:
            column = self.pick(side, flagged)
            return _IdColumns([column], len(ids.intersection(self.ids(column))))
        held = {}
        for column in self.sample.columns:
            if self.sample.name(column).startswith(f"{side}_"):
                held[column] = len(ids.intersection(self.ids(column)))
        found = [column for column in held if held[column] > 0]
        # Small whole numbers are in many columns by chance, so one named as ids goes first.
        row_numbers = self.sample.pick(f"{side}_row")
        named = [
            column
            for column in found
            if column != row_numbers and names.is_id(self.sample.name(column))
        ]
        candidates = named or found
        most = max((held[column] for column in candidates), default=0)
        return _IdColumns([column for column in candidates if held[column] == most], most)

    def only_column(self, candidates: list[int]) -> int:
        """Columns with the same ids in every row count as one."""
        if any(self.ids(column) != self.ids(candidates[0]) for column in candidates[1:]):
            cause = f"cannot tell which of the columns {self.sample.show(candidates)} holds the ids"
            raise SoftsimError(cause, _NAME_THEM, self.table.name)
        return candidates[0]

    def judged(
        self, left: int, right: int, truth: dict[str, set[str]], notes: dict[str, Notes]
    ) -> Judged:
        """`left` and `right` are the columns of ids. `truth` has each left id's right ones."""
        left_rows: dict[float, _LeftRow] = {}
        deepest = 1
        for row, left_id, right_id in zip(self.rows, self.ids(left), self.ids(right), strict=True):
            number, rank, score = self._numbers(row)
            left_row = left_rows.setdefault(number, _LeftRow(has_truth=left_id in truth))
            if rank is None or score is None:
                continue
            deepest = max(deepest, int(rank))
            if rank == 1:
                left_row.score = score
            if right_id in truth.get(left_id, ()):
                left_row.first_right = min(left_row.first_right, rank)
        self.table.notes.facts.append(f"ids from columns {self.sample.show([left, right])}")
        return Judged(
            has_truth=np.array([each.has_truth for each in left_rows.values()]),
            first_right=np.array([each.first_right for each in left_rows.values()]),
            score=np.array([each.score for each in left_rows.values()]),
            deepest=deepest,
            notes=notes | {self.table.name: self.table.notes},
        )

    def _numbers(self, row: Row) -> tuple[float, float | None, float | None]:
        """The left row's number, the rank and the score. An unmatched row has only the first."""
        cells = [row.cells[column] for column in self._own]
        number, rank, score = map(as_number, cells)
        is_unmatched = is_blank(cells[1]) and is_blank(cells[2])
        is_matched = bool(rank) and score is not None
        if number is None or not (is_matched or is_unmatched):
            cause = "left_row, rank or score is not a number"
            raise SoftsimError(cause, "Correct the cell", self.table.name, row.line)
        return number, rank, score


def judge_by_column(path: Path, same: str) -> Judged:
    """A match is right if both its rows have the same value in the column `same`."""
    matches = MatchFile(path)
    left, right = matches.pick("left", same), matches.pick("right", same)
    truth = {value: {value} for value in matches.ids(left) if value}
    return matches.judged(left, right, truth, notes={})


def judge_by_pairs(
    path: Path, truth_path: Path, flagged: tuple[str | None, str | None], options: ReadOptions
) -> Judged:
    """`flagged` are the matches' columns of left and right ids, if the user has named them."""
    matches = MatchFile(path)
    table, pairs = read_true_pairs(truth_path, options)

    def find_sides(pairs: list[IdPair]) -> tuple[_IdColumns, _IdColumns]:
        left = matches.id_columns("left", {pair[0] for pair in pairs}, flagged[0])
        right = matches.id_columns("right", {pair[1] for pair in pairs}, flagged[1])
        return left, right

    left, right = find_sides(pairs)
    if not (left.held and right.held) and options.text1 is None:
        # The true pairs may have the right ids first.
        swapped = [(second, first) for first, second in pairs]
        swapped_left, swapped_right = find_sides(swapped)
        if swapped_left.held > left.held:
            left, right, pairs = swapped_left, swapped_right, swapped
    if not left.held or not right.columns:
        cause = f"no two columns of {matches.table.name} hold these ids"
        raise SoftsimError(cause, _NAME_THEM, table.name)
    left_column = matches.only_column(left.columns)
    right_column = matches.only_column(right.columns)

    truth = defaultdict(set)
    for left_id, right_id in pairs:
        truth[left_id].add(right_id)
    present = set(matches.ids(left_column))
    usable = sum(left_id in present for left_id, _ in pairs)
    table.notes.facts.insert(0, f"{usable:,} true pairs")
    table.notes.counts["rows whose left id is not among the matches"] = len(pairs) - usable
    return matches.judged(left_column, right_column, dict(truth), {table.name: table.notes})
