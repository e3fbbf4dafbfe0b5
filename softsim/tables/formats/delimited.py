"""Delimited text: finding the delimiter, and whether quotes are syntax or part of the text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number
from softsim.tables.formats.lines import LONGEST_LINE

Record = tuple[int, list[str]]

STSB_FIELDS = 7
_DELIMITERS = "\t;|,"
_LOOKAHEAD = 500
_FIELD = r'(?:"(?:[^"]|"")*+"|[^"\t]*+)'
_CLOSED = re.compile(rf"{_FIELD}(?:\t{_FIELD})*+")
_LEFT_OPEN = re.compile(rf'(?:{_FIELD}\t)*+"(?:[^"]|"")*+')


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
    if sample and (hint := re.fullmatch(r"sep=(.)\s*", sample[0])):
        delimiter, sample[0] = delimiter or hint[1], "\n"
    delimiter = delimiter or max(_DELIMITERS, key=lambda each: _fit(sample, each))
    lines = chain(sample, lines)
    if delimiter == "\t" and quoted is None:
        return delimiter, _tabbed(lines, name, _tab_width(sample))
    if quoted is False:
        return delimiter, _split(lines, delimiter, 1)
    unquoted = re.sub('"[^"]*"', "x", "".join(sample))
    padded = unquoted.count(delimiter) == unquoted.count(delimiter + " ")
    return delimiter, _parsed(lines, name, delimiter, 1, padded)


def _take(lines: Iterator[str]) -> list[str]:
    """Lines to look ahead at, bounded in number and in size."""
    taken, size = [], 0
    for line in islice(lines, _LOOKAHEAD):
        taken.append(line)
        if (size := size + len(line)) > LONGEST_LINE:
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
        tabbed = ["\t" in line for line in sample if line.strip()]
        return 1.0 if all(tabbed) else max(share, 0.999 * (sum(tabbed) > len(tabbed) / 2))
    later = [cell for row in rows for cell in row[1:]]
    return share * (1 if sum(cell.startswith(" ") for cell in later) < len(later) / 3 else 0.99)


def _tab_width(sample: list[str]) -> int:
    rows = [line.split("\t") for line in sample if "\t" in line]
    if any(map(is_stsb, rows[:5])):
        return STSB_FIELDS
    # Quoted line breaks make many short lines, but hardly ever the first.
    return max(len(rows[0]), Counter(map(len, rows)).most_common(1)[0][0]) if rows else 1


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
            quoted = _quotes_are_syntax(ahead, width)
            yield from _parsed(rest, name, "\t", number) if quoted else _split(rest, "\t", number)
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
    if len({line.count("\t") for line in lines}) > 1 and _parses_evenly(ahead):
        return True
    for place, line in enumerate(lines):
        if _CLOSED.fullmatch(line):
            if '""' in line:
                return True
        else:
            # A quoted line break leaves one of the two lines short; a bare quote leaves both whole.
            short = any(each.count("\t") + 1 < width for each in lines[place : place + 2])
            closes = any('"' in each for each in lines[place + 1 :])
            return short and closes and _LEFT_OPEN.fullmatch(line) is not None
    return True
