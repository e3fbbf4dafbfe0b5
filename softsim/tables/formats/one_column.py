"""Text files with one text a line, whose commas are punctuation."""

import csv
import re
from collections.abc import Iterator, Sequence

from softsim.tables.formats.delimited import Record, read_delimited
from softsim.tables.layout.names import is_heading, key

_TITLE_LINES = 12
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
# A separator with a space after it is punctuation, and so is the comma in 1,250.
_SEPARATOR = re.compile(r"\t|[;|](?! )|,(?! |\d{3}(?![\w-]))|^\d+,(?! )")


def is_one_column(lines: Sequence[str], flagged: Sequence[str]) -> bool:
    """`flagged` are the columns that the user has named."""
    filled = [line.rstrip("\r\n") for line in lines if line.strip()]
    if any(each.isdecimal() and int(each) > 1 for each in flagged):
        return False
    wanted = set(map(key, flagged))
    for place, line in enumerate(filled[:_TITLE_LINES]):
        cells = [cell.strip(' "') for cell in re.split("[\t;|,]", line)]
        names = [cell for cell in cells if key(cell) in wanted or is_heading(cell)]
        tight = _SEPARATOR.search(line) and all(len(cell.split()) <= 4 for cell in cells)
        if len(cells) > 1 and names and (tight or len(names) > len(cells) / 2):
            return False
        if names and len(cells) == 1 and not _SEPARATOR.search("".join(filled[place:][1:2])):
            return True
    unquoted = _QUOTED.sub("x", "\n".join(filled)).split("\n")
    separated = sum(bool(_SEPARATOR.search(line)) for line in unquoted)
    return separated <= len(unquoted) / 2


def read_one_column(lines: Iterator[str], name: str, quoted: bool | None) -> Iterator[Record]:
    """Quotes are syntax if the whole file is then one column, as a CSV writer would leave it."""
    every = list(lines)
    if quoted is None:
        try:
            widths = map(len, csv.reader(every, strict=True))
            quoted = max(widths, default=0) <= 1
        except csv.Error:
            quoted = False
    if quoted:
        return read_delimited(iter(every), name, ",", True)[1]
    return ((number, [line.rstrip("\r\n")]) for number, line in enumerate(every, 1))
