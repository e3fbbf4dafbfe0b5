"""The one reader of pair files, for every command and stage."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, as_text, is_blank, unguarded
from softsim.tables.columns import Sample, find_header, gold_column, text_columns, usual_width
from softsim.tables.delimited import STSB_FIELDS, is_stsb
from softsim.tables.formats import ABSENT, ReadOptions, Row, Table, open_table
from softsim.tables.lines import read_lines
from softsim.tables.score_lists import fit_gold, parse_score_list
from softsim.tables.streams import open_bytes
from softsim.text.limits import check_length

DEFAULTS = ReadOptions()
_SAMPLE_ROWS = 200
_STSB_TEXTS, STSB_GOLD = (5, 6), 4


@dataclass(frozen=True)
class PairRow:
    line: int
    text1: str
    text2: str
    cells: list[Any]


@dataclass(frozen=True)
class RatedPairs:
    """gold: (pairs,), NaN where a pair is unrated."""

    pairs: list[tuple[str, str]]
    gold: np.ndarray
    lines: list[int]
    notes: Counter[str]

    def scale(self, given: Sequence[float] | None, path: Path) -> tuple[float, float]:
        """The lowest and highest rating: `given`, once checked, or else those found."""
        gold = self.gold[~np.isnan(self.gold)]
        if len(gold) < 2 or np.ptp(gold) == 0:
            raise SoftsimError("the ratings are missing or all the same", "Rate more pairs", path)
        low, high = given or (float(gold.min()), float(gold.max()))
        if len(outside := np.flatnonzero((self.gold < low) | (self.gold > high))):
            cause = f"the rating {self.gold[outside[0]]:g} is outside the scale {low:g}..{high:g}"
            raise SoftsimError(cause, "Correct it, or the scale", path, self.lines[outside[0]])
        return low, high


class Rows:
    """A table's data rows, all of one width. Titles and empty rows are counted in `notes`."""

    def __init__(self, table: Table, options: ReadOptions) -> None:
        self.table, self.name, self.notes = table, table.name, table.notes
        self._rest = self._filled()
        self._sample = list(islice(self._rest, _SAMPLE_ROWS))
        names = None if table.keys is None else list(table.keys)
        if names is None:
            place = find_header([cells for _, cells in self._sample], options)
            if place is not None:
                names = [as_text(cell).strip() for cell in self._sample[place][1]]
                self.notes.update(["title rows skipped"] * place)
                self._sample = self._sample[place + 1 :]
        sample = [cells for _, cells in self._sample]
        self.stsb = names is None and any(map(is_stsb, sample[:5]))
        if table.format == "xlsx":
            # A sheet stores no empty cells at the end of a row.
            width = max(map(len, [names or [], *sample]))
            names = names and names + [""] * (width - len(names))
        else:
            width = len(names) if names else STSB_FIELDS if self.stsb else usual_width(sample)
        self.columns = Sample(self.name, names, sample, width)

    def _filled(self) -> Iterator[Row]:
        for line, cells in self.table.rows:
            # A record of a keyed format is a row even when its values are blank.
            if (cells and self.table.keys is not None) or not all(map(is_blank, cells)):
                yield line, cells
            else:
                self.notes["empty rows skipped"] += 1

    def __iter__(self) -> Iterator[Row]:
        width = self.columns.width
        strict = self.table.format in ("csv", "tsv")
        for line, cells in chain(self._sample, self._rest):
            if strict and len(cells) != width:
                if len(cells) < width or not (self.stsb or all(map(is_blank, cells[width:]))):
                    raise SoftsimError(
                        f"expected {width} fields, found {len(cells)}",
                        f"Quote any text that holds {self.table.delimiter!r}, and give every row "
                        "the same columns; --delimiter and --header override what was detected",
                        self.name,
                        line,
                    )
                cells = cells if self.stsb else cells[:width]
            yield line, cells + [ABSENT] * (width - len(cells))

    def number(self, cell: object, line: int, what: str) -> float:
        """NaN for a blank."""
        value = math.nan if is_blank(cell) else as_number(cell)
        if value is None:
            cause = f"expected a number as the {what}, found {as_text(cell)[:40]!r}"
            remedy = "Correct it; leave a gold score blank if the pair is unrated"
            raise SoftsimError(cause, remedy, self.name, line)
        return value


class PairFile:
    """Streams a file's pairs, each with the user's own cells."""

    def __init__(self, table: Table, options: ReadOptions) -> None:
        self.rows, self.options = Rows(table, options), options
        if not self.rows.columns.rows:
            raise SoftsimError("no pairs", "Give two texts on each row", table.name)
        stsb = self.rows.stsb and options.text1 is None and options.text2 is None
        self.texts = _STSB_TEXTS if stsb else text_columns(self.rows.columns, options)

    def gold_column(self) -> int:
        if self.rows.stsb and self.options.gold is None:
            return STSB_GOLD
        return gold_column(self.rows.columns, self.texts, self.options)

    def __iter__(self) -> Iterator[PairRow]:
        first, second = self.texts
        for line, cells in self.rows:
            yield PairRow(
                line, self._text(cells[first], line), self._text(cells[second], line), cells
            )

    def _text(self, cell: object, line: int) -> str:
        name, keyed = self.rows.name, self.rows.table.keys is not None
        if isinstance(cell, list | dict) or (keyed and cell is ABSENT):
            cause = f"expected a text, found {as_text(cell)[:40] or 'no such key'}"
            remedy = f"Give every row {self.rows.columns.show(list(self.texts))} as strings"
            raise SoftsimError(cause, remedy, name, line)
        text = as_text(cell)
        check_length(text, name, line)
        return unguarded(text).strip()


@contextmanager
def open_pairs(path: Path, options: ReadOptions = DEFAULTS) -> Iterator[PairFile]:
    with open_table(path, options) as table:
        yield PairFile(table, options)


def read_pairs(
    path: Path, options: ReadOptions = DEFAULTS, rated: bool = True, gold_file: Path | None = None
) -> RatedPairs:
    """A whole file. The organisers' `STS.input.x.txt` takes its scores from `STS.gs.x.txt`."""
    beside = path.with_name(path.name.replace("STS.input.", "STS.gs.")) if path.name else path
    if gold_file is None and beside != path and beside.is_file() and options.gold is None:
        gold_file = beside
    with open_pairs(path, options) as file:
        column = file.gold_column() if rated and gold_file is None else None
        rows = list(file)
    pairs, lines = [(row.text1, row.text2) for row in rows], [row.line for row in rows]
    gold = np.full(len(rows), math.nan)
    if column is not None:
        gold[:] = [file.rows.number(row.cells[column], row.line, "gold score") for row in rows]
    elif rated and gold_file is not None:
        with open_bytes(gold_file) as stream:
            listed = list(read_lines(stream, str(gold_file), None, file.rows.notes))
        gold = fit_gold(parse_score_list(listed, str(gold_file), blanks=True), len(rows))
        if len(gold) != len(rows):
            cause = f"{len(gold)} gold scores for the {len(rows)} pairs of {path}"
            line = min(len(gold), len(rows)) + 1
            raise SoftsimError(cause, "Give each pair one line, blank if unrated", gold_file, line)
    return RatedPairs(pairs, gold, lines, file.rows.notes)
