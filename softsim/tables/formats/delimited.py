"""Delimited text: finding the delimiter, and whether quotes are syntax or part of the text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from statistics import mode

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number
from softsim.tables.formats.lines import LONGEST_LINE

Record = tuple[int, list[str]]

STSB_FIELDS = 7
_DELIMITERS = "\t;|,"
_LOOKAHEAD = 500
# A field of a line with tabs: in quotes, with inner ones doubled, or with no quote at all.
_FIELD = r'(?:"(?:[^"]|"")*+"|[^"\t]*+)'
_WHOLE_FIELDS = re.compile(rf"{_FIELD}(?:\t{_FIELD})*+")
_LAST_FIELD_LEFT_OPEN = re.compile(rf'(?:{_FIELD}\t)*+"(?:[^"]|"")*+')
# Excel's way to name the delimiter, on the first line.
_HINT = re.compile(r"sep=(.)\s*")
# These are just under 1, so that they only break a tie between delimiters.
_FIT_OF_MOSTLY_TABS = 0.999
_DISCOUNT_FOR_PUNCTUATION = 0.99


def is_stsb(cells: list) -> bool:
    """The original STS-B row: genre, file, year, id, score, two texts, and perhaps two sources."""
    return (
        len(cells) >= STSB_FIELDS
        and re.fullmatch(r"20[01]\d[a-z-]*", str(cells[2])) is not None
        and str(cells[3]).isdigit()
        and as_number(cells[4]) is not None
    )


def read_delimited(
    lines: Iterator[str], name: str, delimiter: str | None, quoted: bool | None
) -> tuple[str, Iterator[Record]]:
    """The delimiter, and the records with their line numbers."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
    sample = _take(lines)
    hint = _HINT.fullmatch(sample[0]) if sample else None
    if hint:
        delimiter = delimiter or hint[1]
        # An empty line in its place keeps the numbers of the others.
        sample[0] = "\n"
    if delimiter is None:
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(sample, candidate))

    lines = chain(sample, lines)
    if delimiter == "\t" and quoted is None:
        return delimiter, _tabbed(lines, name, _tab_width(sample))
    if quoted is False:
        return delimiter, _split(lines, delimiter, first=1)
    unquoted = re.sub('"[^"]*"', "x", "".join(sample))
    padded = unquoted.count(delimiter) == unquoted.count(delimiter + " ")
    return delimiter, _parsed(lines, name, delimiter, first=1, padded=padded)


def _take(lines: Iterator[str]) -> list[str]:
    """Lines to look ahead at, bounded in number and in size."""
    taken, size = [], 0
    for line in islice(lines, _LOOKAHEAD):
        taken.append(line)
        size += len(line)
        if size > LONGEST_LINE:
            break
    return taken


def _fit(sample: list[str], delimiter: str) -> float:
    """The share of records with one width; a little less if the delimiter reads as punctuation."""
    try:
        rows = [row for row in csv.reader(sample, delimiter=delimiter) if "".join(row).strip()]
    except csv.Error:
        rows = []
    widths = Counter(len(row) for row in rows if len(row) > 1)
    share = max(widths.values(), default=0) / max(1, len(rows))

    if delimiter == "\t":
        # Prose rarely has tabs, so they win even in a ragged file, whose error then names the line.
        has_tab = ["\t" in line for line in sample if line.strip()]
        if all(has_tab):
            return 1.0
        if sum(has_tab) > len(has_tab) / 2:
            return max(share, _FIT_OF_MOSTLY_TABS)
        return share

    later_cells = [cell for row in rows for cell in row[1:]]
    after_a_space = [cell for cell in later_cells if cell.startswith(" ")]
    if len(after_a_space) >= len(later_cells) / 3:
        return share * _DISCOUNT_FOR_PUNCTUATION
    return share


def _tab_width(sample: list[str]) -> int:
    rows = [line.split("\t") for line in sample if "\t" in line]
    if not rows:
        return 1
    if any(map(is_stsb, rows[:5])):
        return STSB_FIELDS
    # Quoted line breaks make many short lines, but hardly ever the first.
    return max(len(rows[0]), mode(map(len, rows)))


def _split(lines: Iterator[str], delimiter: str, first: int) -> Iterator[Record]:
    for number, line in enumerate(lines, first):
        yield number, line.rstrip("\r\n").split(delimiter)


def _parsed(
    lines: Iterator[str], name: str, delimiter: str, first: int, padded: bool = False
) -> Iterator[Record]:
    reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=padded)
    number = first
    try:
        for cells in reader:
            yield number, cells
            number = first + reader.line_num
    except csv.Error as error:
        raise SoftsimError(
            f"a quoted field does not close properly ({error})",
            'Write a quote inside a field as "", or pass --no-quoting if quotes are plain text',
            name,
            number,
        ) from None


def _tabbed(lines: Iterator[str], name: str, width: int) -> Iterator[Record]:
    """Both readings agree up to the first quote; the lines from there on decide between them."""
    for number, line in enumerate(lines, 1):
        if '"' in line:
            ahead = [line, *_take(lines)]
            rest = chain(ahead, lines)
            if _quotes_are_syntax(ahead, width):
                yield from _parsed(rest, name, "\t", number)
            else:
                yield from _split(rest, "\t", number)
            return
        yield number, line.rstrip("\r\n").split("\t")


def _parses_evenly(lines: list[str]) -> bool:
    try:
        rows = list(csv.reader(lines, delimiter="\t", strict=True))
    except csv.Error:
        return False
    return len({len(row) for row in rows if row}) == 1


def _quotes_are_syntax(ahead: list[str], width: int) -> bool:
    lines = [line.rstrip("\r\n") for line in ahead if line.strip()]
    is_ragged = len({line.count("\t") for line in lines}) > 1
    if is_ragged and _parses_evenly(ahead):
        return True
    for place, line in enumerate(lines):
        if not _WHOLE_FIELDS.fullmatch(line):
            return _starts_a_quoted_line_break(lines[place:], width)
        if '""' in line:
            return True
    return True


def _starts_a_quoted_line_break(lines: list[str], width: int) -> bool:
    """That leaves one of the first two lines short of fields. A bare quote leaves both whole."""
    if not _LAST_FIELD_LEFT_OPEN.fullmatch(lines[0]):
        return False
    one_is_short = any(line.count("\t") + 1 < width for line in lines[:2])
    closes_later = any('"' in line for line in lines[1:])
    return one_is_short and closes_later
