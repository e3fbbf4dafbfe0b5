"""A table's titles, its header, and the rows under it, all of one width."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from softsim.core.errors import SoftsimError
from softsim.tables.cells import ERRORS, as_text, filled_texts, is_blank
from softsim.tables.formats.delimited import STSB_FIELDS, is_stsb
from softsim.tables.layout import asides
from softsim.tables.layout.header import find_header, usual_width
from softsim.tables.layout.sample import Sample
from softsim.tables.table import ABSENT, ListOptions, ReadOptions, Row, Table
from softsim.text.limits import check_length

ASIDES = "rows of totals, units or repeated headers passed over"

_SAMPLE_ROWS = 200
_FEWEST_SAMPLE_ROWS = 15
_SAMPLE_BYTES = 1 << 23
_UNDECODED = re.compile("[\udc80-\udcff]")


class Rows:
    """`titles` are the rows above the `header`. Empty rows are skipped and counted.

    `sample` holds the first rows of data. `stsb` says that this is the original STS-B file.
    """

    def __init__(self, table: Table, options: ReadOptions) -> None:
        self.table, self.name, self.notes = table, table.name, table.notes
        self._is_list = isinstance(options, ListOptions)
        self._rest = self._without_empty_rows()
        self._first = _first_rows(self._rest)
        self.titles: list[Row] = []
        self.header: Row | None = None
        names = self._read_names(options)

        first = [row.cells for row in self._first]
        self.stsb = names is None and any(map(is_stsb, first[:5]))
        width = self._width(names, first)
        if names:
            names = (names + [""] * width)[:width]

        self._leading_asides = self._count_leading_asides(first, width)
        likely_data = [
            cells
            for cells in first[self._leading_asides :]
            if not (asides.summary_word(cells) or self._repeats_header(cells))
        ]
        self.sample = Sample(self.name, names, likely_data or first, width)

    def _without_empty_rows(self) -> Iterator[Row]:
        for row in self.table.rows:
            # A record of JSON or Parquet is a row even when its values are blank.
            is_record = self.table.keys is not None and row.cells
            if is_record or not all(map(is_blank, row.cells)):
                yield row
            else:
                self.notes.counts["empty rows skipped"] += 1

    def _read_names(self, options: ReadOptions) -> list[str] | None:
        """Takes the titles and the header off the first rows."""
        if self.table.keys is not None:
            return list(self.table.keys)
        place = find_header(self.table, self._first, options)
        if place is None:
            return None
        self.titles, self.header = self._first[:place], self._first[place]
        self._first = self._first[place + 1 :]
        self.notes.counts["title rows skipped"] = place
        return [as_text(cell).strip() for cell in self.header.cells]

    def _width(self, names: list[str] | None, first: list[list]) -> int:
        if self.table.format == "xlsx":
            # A sheet stores no empty cell at the end of a row, unless that cell has a format.
            return max(map(_filled_width, [names or [], *first]))
        if names:
            return len(names)
        return STSB_FIELDS if self.stsb else usual_width(first)

    def _count_leading_asides(self, first: list[list], width: int) -> int:
        """A row of units; or titles, which `score` writes to JSON and Parquet as records."""
        if self.header and first:
            below = Sample(self.name, None, first[1:], width)
            return 1 if asides.are_units(first[0], below) else 0
        keys = self.table.keys
        if self._is_list or width < 3 or not keys or keys[-1] not in ("score", "softsim_score"):
            return 0
        count = 0
        for cells in first:
            if len(filled_texts(cells)) != 1 or cells[-1] is not None:
                break
            count += 1
        return count

    def _repeats_header(self, cells: list) -> bool:
        return self.header is not None and asides.repeats_header(cells, self.header.cells)

    def marked(self, texts: Sequence[int] = ()) -> Iterator[tuple[Row, bool]]:
        """Every row under the header, and whether it is data. They can be read only once.

        `texts` are the columns that are compared, where they are known.
        """
        texts = texts or self.sample.columns
        is_total = False
        for place, row in enumerate(chain(self._first, self._rest)):
            says_total = asides.says_total(row.cells, under_a_total=is_total)
            is_total = says_total and self._has_nothing_to_score(row.cells, texts)
            is_aside = is_total or place < self._leading_asides or self._repeats_header(row.cells)
            if is_aside:
                self.notes.counts[ASIDES] += 1
            yield self._of_full_width(row, may_be_short=is_aside or says_total), not is_aside

    def _has_nothing_to_score(self, cells: list, texts: Sequence[int]) -> bool:
        """A pair needs both its texts. A list joins its columns, so one of them is enough."""
        are_blank = [column >= len(cells) or is_blank(cells[column]) for column in texts]
        return all(are_blank) if self._is_list else any(are_blank)

    def data(self) -> list[Row]:
        return [row for row, is_data in self.marked() if is_data]

    def _of_full_width(self, row: Row, may_be_short: bool) -> Row:
        """In delimited text, another number of fields shows a quote or a delimiter astray."""
        cells, width = row.cells, self.sample.width
        if self.table.format in ("csv", "tsv") and len(cells) != width:
            too_few = len(cells) < width and not may_be_short
            # Some rows of the original STS-B file name their two sources as well.
            too_many = not self.stsb and not all(map(is_blank, cells[width:]))
            if too_few or too_many:
                cause = f"expected {width} fields, found {len(cells)}"
                remedy = (
                    f"Quote any text that holds {self.table.delimiter!r}, and give every row "
                    "the same columns; --delimiter and --header override what was detected"
                )
                raise SoftsimError(cause, remedy, self.name, row.line)
            if not self.stsb:
                cells = cells[:width]
        return Row(row.line, cells + [ABSENT] * (width - len(cells)), row.original)

    def text(self, cell: object, line: int, columns: Sequence[int]) -> str:
        """A cell of one of the `columns` that hold the texts."""
        text = as_text(cell)
        found = None
        if isinstance(cell, bytes) and _UNDECODED.search(text):
            found = "bytes that are not UTF-8"
        elif isinstance(cell, list | dict):
            found = text[:40]
        elif cell is ABSENT and self.table.keys is not None:
            found = "no such key"
        if found:
            remedy = f"Give every row {self.sample.show(columns)} as strings"
            raise SoftsimError(f"expected a text, found {found}", remedy, self.name, line)

        check_length(text, self.name, line)
        if text.strip() in ERRORS:
            self.notes.counts["error cells such as #N/A taken as blank"] += 1
            return ""
        return text.strip()


def _first_rows(rows: Iterator[Row]) -> list[Row]:
    """Bounded in number and in size."""
    taken, size = [], 0
    for row in rows:
        taken.append(row)
        size += row.size
        too_large = size > _SAMPLE_BYTES and len(taken) >= _FEWEST_SAMPLE_ROWS
        if too_large or len(taken) == _SAMPLE_ROWS:
            break
    return taken


def _filled_width(cells: list) -> int:
    return max((place for place, cell in enumerate(cells, 1) if not is_blank(cell)), default=0)
