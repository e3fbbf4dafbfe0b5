"""Reads the output of `softsim match`, and which of its matches are right."""

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_label, as_number, as_text, is_blank, unguarded
from softsim.tables.formats.opening import open_table
from softsim.tables.layout import names
from softsim.tables.layout.rows import Rows
from softsim.tables.layout.sample import Sample
from softsim.tables.matches.write import OWN_COLUMNS
from softsim.tables.notes import Notes
from softsim.tables.table import DEFAULTS, ReadOptions, Row

_NAME_THEM = "Name the matches' id columns with --left-id and --right-id"


@dataclass(frozen=True)
class Judged:
    """By left row. `first_right` is the rank of its first right match, or infinity; `score` is
    that of its match at rank 1, or NaN. `deepest` is the highest rank in the file."""

    has_truth: np.ndarray
    first_right: np.ndarray
    score: np.ndarray
    deepest: int
    notes: dict[str, Notes]


def _id(cell: object) -> str:
    """A sheet may hold the id 7 as the number 7.0."""
    whole = isinstance(cell, float) and cell.is_integer()
    return unguarded(as_text(int(cell) if whole else cell)).strip()  # type: ignore[call-overload]


def _read(path: Path, options: ReadOptions) -> tuple[Rows, list[Row]]:
    with open_table(path, options, any_sheet=True) as table:
        rows = Rows(table, options)
        return rows, list(rows)


def holds_matches(path: Path) -> bool:
    """A pipe is not looked into, as it can be read only once."""
    if not path.is_file():
        return False
    try:
        with open_table(path, DEFAULTS) as table:
            found = Rows(table, DEFAULTS).sample.names or []
    except SoftsimError:
        return False
    return {*OWN_COLUMNS} <= {*found}


class MatchFile:
    def __init__(self, path: Path) -> None:
        self.table, self.rows = _read(path, DEFAULTS)
        self.sample = self.table.sample
        if not {*OWN_COLUMNS} <= {*(self.sample.names or [])} or not self.rows:
            cause = f"expected rows under the columns {', '.join(OWN_COLUMNS)}"
            raise SoftsimError(cause, "Give the output of `softsim match`", path)

    def pick(self, side: str, wanted: str) -> int:
        prefixed = wanted.startswith(f"{side}_") and wanted in (self.sample.names or [])
        return self.sample.pick(wanted if prefixed else f"{side}_{wanted}")

    def ids(self, column: int) -> list[str]:
        return [_id(row.cells[column]) for row in self.rows]

    def holding(self, side: str, ids: set[str]) -> tuple[list[int], int]:
        """The side's columns that hold the most of the `ids`, and how many."""
        own = [c for c in range(self.sample.width) if self.sample.name(c).startswith(f"{side}_")]
        held = {column: len(ids.intersection(self.ids(column))) for column in own}
        found = [column for column in own if held[column] > 0]
        # Small whole numbers are in many columns by chance.
        numbers = self.sample.pick(f"{side}_row")
        named = [c for c in found if c != numbers and names.is_id(self.sample.name(c))]
        most = max((held[column] for column in named or found), default=0)
        return [column for column in named or found if held[column] == most], most

    def judged(
        self, columns: list[int], truth: dict[str, set[str]], notes: dict[str, Notes]
    ) -> Judged:
        places: dict[float, int] = {}
        has_truth, first_right, score, deepest = [], [], list[float](), 1
        own = [self.sample.pick(name) for name in ("left_row", "rank", "score")]
        for row, left, right in zip(self.rows, *map(self.ids, columns), strict=True):
            number, rank, value = (as_number(row.cells[column]) for column in own)
            unmatched = is_blank(row.cells[own[1]]) and is_blank(row.cells[own[2]])
            if number is None or (not unmatched and (not rank or value is None)):
                cause = "left_row, rank or score is not a number"
                raise SoftsimError(cause, "Correct the cell", self.table.name, row.line)
            if (at := places.setdefault(number, len(places))) == len(score):
                has_truth.append(left in truth)
                first_right.append(np.inf)
                score.append(np.nan)
            if rank and value is not None:
                deepest = max(deepest, int(rank))
                score[at] = value if rank == 1 else score[at]
                if right in truth.get(left, ()):
                    first_right[at] = min(first_right[at], rank)
        self.table.notes.facts.append(f"ids from columns {self.sample.show(columns)}")
        notes[self.table.name] = self.table.notes
        return Judged(np.array(has_truth), np.array(first_right), np.array(score), deepest, notes)


def judge_by_column(path: Path, same: str) -> Judged:
    """A match is right if both its rows have the same value in the column `same`."""
    matches = MatchFile(path)
    columns = [matches.pick(side, same) for side in ("left", "right")]
    return matches.judged(columns, {v: {v} for v in matches.ids(columns[0]) if v}, {})


def judge_by_pairs(
    path: Path, truth_path: Path, flagged: tuple[str | None, str | None], options: ReadOptions
) -> Judged:
    matches = MatchFile(path)
    table, pairs = _true_pairs(truth_path, options)

    def found(pairs: list[tuple[str, str]]) -> list[tuple[list[int], int]]:
        sides = []
        for side, wanted, ids in zip(
            ("left", "right"), flagged, zip(*pairs, strict=True), strict=True
        ):
            if wanted is None:
                sides.append(matches.holding(side, set(ids)))
            else:
                column = matches.pick(side, wanted)
                sides.append(([column], len({*ids} & {*matches.ids(column)})))
        return sides

    sides = found(pairs)
    if not all(held for _, held in sides) and options.text1 is None:
        swapped = [(b, a) for a, b in pairs]
        if (other := found(swapped))[0][1] > sides[0][1]:
            sides, pairs = other, swapped
    if not sides[0][1] or not sides[1][0]:
        cause = f"no two columns of {matches.table.name} hold these ids"
        raise SoftsimError(cause, _NAME_THEM, table.name)
    for rivals in (
        columns for columns, _ in sides if len({(*matches.ids(c),) for c in columns}) > 1
    ):
        cause = f"cannot tell which of the columns {matches.sample.show(rivals)} holds the ids"
        raise SoftsimError(cause, _NAME_THEM, matches.table.name)
    columns, truth = [columns[0] for columns, _ in sides], defaultdict(set)
    for left, right in pairs:
        truth[left].add(right)
    present = set(matches.ids(columns[0]))
    table.notes.facts.insert(0, f"{sum(left in present for left, _ in pairs):,} true pairs")
    absent = sum(left not in present for left, _ in pairs)
    table.notes.counts["rows whose left id is not among the matches"] = absent
    return matches.judged(columns, dict(truth), {table.name: table.notes})


def _true_pairs(path: Path, options: ReadOptions) -> tuple[Rows, list[tuple[str, str]]]:
    """If the file has a column of yes/no labels, only its yeses."""
    table, rows = _read(path, options)
    if not rows:
        raise SoftsimError("no true pairs", "Give a left id and a right id on each row", path)
    sample = table.sample
    if sample.names is None and options.header is None and all(map(_names_ids, rows[0].cells[:2])):
        sample = replace(sample, names=list(map(as_text, rows.pop(0).cells)), rows=sample.rows[1:])
    labels = [c for c in range(sample.width) if sample.width > 2 and _is_label(sample, c)]
    labels = labels if options.gold is None else [sample.pick(options.gold)]
    columns = [c for c in range(sample.width) if c not in labels]
    if options.text1 is not None and options.text2 is not None:
        columns = [sample.pick(options.text1), sample.pick(options.text2)]
    elif len(columns) > 2:
        columns = [c for c in columns if "id" in names.words(sample.name(c))]
    if len(columns) != 2 or len(labels) > 1:
        remedy = "Name them with --text1 and --text2, and any column of labels with --gold"
        raise SoftsimError("cannot tell which two columns hold the true pairs' ids", remedy, path)
    if "right" in names.words(sample.name(columns[0])) and options.text1 is None:
        columns.reverse()
    table.notes.facts.append(f"ids from columns {sample.show(columns)}")
    if labels:
        marks = [_label(row, labels[0], table.name) for row in rows]
        table.notes.counts["rows labelled no"] = marks.count(False)
        rows = [row for row, yes in zip(rows, marks, strict=True) if yes]
    pairs = [(_id(row.cells[columns[0]]), _id(row.cells[columns[1]])) for row in rows]
    whole = [pair for pair in pairs if all(pair)]
    table.notes.counts["rows that lack an id"] = len(pairs) - len(whole)
    if not whole:
        raise SoftsimError("no true pairs", "Give a left id and a right id on each row", path)
    return table, whole


def _names_ids(name: object) -> bool:
    """Such as `idAmazon` or `left_id`, and not the id `ID-17`."""
    return "id" in names.words(name) and not any(map(str.isdigit, as_text(name)))


def _is_label(sample: Sample, column: int) -> bool:
    binary = sample.kind(column) == "number" and {*sample.numbers(column)} <= {0, 1}
    return sample.kind(column) == "label" or (
        binary and "id" not in names.words(sample.name(column))
    )


def _label(row: Row, column: int, source: str) -> bool:
    cell = row.cells[column]
    if (value := as_number(cell) if as_label(cell) is None else as_label(cell)) not in (0, 1):
        cause = f"expected yes or no, found {as_text(cell)[:40]!r}"
        raise SoftsimError(cause, "Write 1 or 0", source, row.line)
    return value == 1
