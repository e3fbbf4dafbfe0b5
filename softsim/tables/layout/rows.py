"""A table's data rows: under its header, and all of one width."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from softsim.core.errors import SoftsimError
from softsim.tables.cells import ERRORS, as_number, as_text, is_blank, unguarded
from softsim.tables.formats.delimited import STSB_FIELDS, is_stsb
from softsim.tables.layout.header import find_header, usual_width
from softsim.tables.layout.sample import Sample
from softsim.tables.table import ABSENT, ReadOptions, Row, Table
from softsim.text.limits import check_length

_SAMPLE_ROWS, _FEWEST_SAMPLE_ROWS, _SAMPLE_BYTES = 200, 15, 1 << 23
_UNDECODED = re.compile("[\udc80-\udcff]")
_SUMMARY = re.compile(
    r"(grand |sub ?)?(totals?|sum|mean|average|avg|median|count|min|max|std(ev)?|gesamt|summe)"
    r"( (score|rating)s?)?:?",
    re.IGNORECASE,
)


class Rows:
    """Titles and empty rows are skipped and counted. `header` is the header's row, if any."""

    def __init__(self, table: Table, options: ReadOptions) -> None:
        self.table, self.name, self.notes = table, table.name, table.notes
        self._rest = self._filled()
        self._first = _take(self._rest)
        self.header: Row | None = None
        names = None if table.keys is None else list(table.keys)
        if names is None:
            place = find_header([row.cells for row in self._first], options, self.name)
            if place is not None:
                self.header, self._first = self._first[place], self._first[place + 1 :]
                names = [as_text(cell).strip() for cell in self.header.cells]
                self.notes.counts["title rows skipped"] = place
        first = [row.cells for row in self._first]
        self.stsb = names is None and any(map(is_stsb, first[:5]))
        if table.format == "xlsx":
            # A sheet stores no empty cell at the end of a row, unless that cell has a format.
            width = max(map(_filled_width, [names or [], *first]))
            names = names and (names + [""] * width)[:width]
        else:
            width = len(names) if names else STSB_FIELDS if self.stsb else usual_width(first)
        below = Sample(self.name, names, first[1:], width)
        self._units = first[0] if self.header and first and _are_units(first[0], below) else None
        self.sample = Sample(self.name, names, [c for c in first if not self._is_aside(c)], width)

    def _filled(self) -> Iterator[Row]:
        for row in self.table.rows:
            # A record of a keyed format is a row even when its values are blank.
            if (row.cells and self.table.keys is not None) or not all(map(is_blank, row.cells)):
                yield row
            else:
                self.notes.counts["empty rows skipped"] += 1

    def _is_aside(self, cells: list) -> bool:
        """Units, the header again, or a row such as `Total,,218`: that word, blanks and numbers."""
        if cells is self._units or (self.header and cells == self.header.cells and len(cells) > 2):
            return True
        start = next((cell for cell in cells if not is_blank(cell)), "")
        if not (isinstance(start, str) and _SUMMARY.fullmatch(start.strip())):
            return False
        rest = [cell for cell in cells if cell is not start]
        numbers = sum(as_number(cell) is not None for cell in rest)
        return 0 < numbers < len(rest) == numbers + sum(map(is_blank, rest))

    def marked(self) -> Iterator[tuple[Row, bool]]:
        """Every row, and whether it is data: totals, units and repeated headers are not."""
        width = self.sample.width
        strict = self.table.format in ("csv", "tsv")
        for row in chain(self._first, self._rest):
            cells = row.cells
            if aside := self._is_aside(cells):
                self.notes.counts["rows of totals, units or repeated headers passed over"] += 1
            if strict and len(cells) != width:
                if len(cells) < width or not (self.stsb or all(map(is_blank, cells[width:]))):
                    raise SoftsimError(
                        f"expected {width} fields, found {len(cells)}",
                        f"Quote any text that holds {self.table.delimiter!r}, and give every row "
                        "the same columns; --delimiter and --header override what was detected",
                        self.name,
                        row.line,
                    )
                cells = cells if self.stsb else cells[:width]
            yield Row(row.line, cells + [ABSENT] * (width - len(cells)), row.original), not aside

    def __iter__(self) -> Iterator[Row]:
        return (row for row, is_data in self.marked() if is_data)

    def text(self, cell: object, line: int, columns: Sequence[int]) -> str:
        """A cell of one of the `columns` that hold the texts."""
        keyed, text = self.table.keys is not None, as_text(cell)
        binary = isinstance(cell, bytes) and _UNDECODED.search(text)
        if binary or isinstance(cell, list | dict) or (keyed and cell is ABSENT):
            found = "bytes that are not UTF-8" if binary else text[:40] or "no such key"
            remedy = f"Give every row {self.sample.show(columns)} as strings"
            raise SoftsimError(f"expected a text, found {found}", remedy, self.name, line)
        check_length(text, self.name, line)
        if text.strip() in ERRORS:
            self.notes.counts["error cells such as #N/A taken as blank"] += 1
            return ""
        return unguarded(text).strip()


def _are_units(cells: list, below: Sample) -> bool:
    """Words over columns of numbers, and nothing else but what is in brackets."""
    filled = {c: as_text(cell).strip() for c, cell in enumerate(cells) if not is_blank(cell)}
    numeric = [column for column in filled if below.kind(column) == "number"]
    worded = bool(numeric) and all(as_number(cells[column]) is None for column in numeric)
    return worded and all(
        c in numeric or text[0] + text[-1] in ("()", "[]") for c, text in filled.items()
    )


def _take(rows: Iterator[Row]) -> list[Row]:
    taken, size = [], 0
    for row in rows:
        taken.append(row)
        size += row.size
        full = size > _SAMPLE_BYTES and len(taken) >= _FEWEST_SAMPLE_ROWS
        if full or len(taken) == _SAMPLE_ROWS:
            break
    return taken


def _filled_width(cells: list) -> int:
    return max((place for place, cell in enumerate(cells, 1) if not is_blank(cell)), default=0)
