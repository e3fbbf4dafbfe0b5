"""Text files with one text a line, whose commas are punctuation."""

import csv
import re
from collections.abc import Iterator, Sequence

from softsim.tables.formats.delimited import Record, read_delimited
from softsim.tables.layout.header import MOST_TITLE_ROWS, MOST_WORDS_IN_A_NAME
from softsim.tables.layout.names import key, says_what_it_holds

_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
# A separator with a space after it is punctuation, and so is the comma in 1,250.
_SEPARATOR = re.compile(r"\t|[;|](?! )|,(?! |\d{3}(?![\w-]))|^\d+,(?! )")


def is_one_column(lines: Sequence[str], flagged: Sequence[str]) -> bool:
    """A header decides; else most lines do. `flagged` are the columns that the user has named."""
    if any(column.isdecimal() and int(column) > 1 for column in flagged):
        return False
    filled = [line.rstrip("\r\n") for line in lines if line.strip()]
    flagged_keys = set(map(key, flagged))
    for place, line in enumerate(filled[:MOST_TITLE_ROWS]):
        cells = [cell.strip(' "') for cell in re.split("[\t;|,]", line)]
        names = [cell for cell in cells if key(cell) in flagged_keys or says_what_it_holds(cell)]
        if not names:
            continue
        if len(cells) == 1:
            next_line = filled[place + 1] if place + 1 < len(filled) else ""
            if not _SEPARATOR.search(next_line):
                return True
            continue
        are_short = all(len(cell.split()) <= MOST_WORDS_IN_A_NAME for cell in cells)
        if len(names) > len(cells) / 2 or (are_short and _SEPARATOR.search(line)):
            return False

    unquoted = _QUOTED.sub("x", "\n".join(filled)).split("\n")
    separated = [line for line in unquoted if _SEPARATOR.search(line)]
    return len(separated) <= len(unquoted) / 2


def read_one_column(lines: Iterator[str], name: str, quoted: bool | None) -> Iterator[Record]:
    every = list(lines)
    if quoted is None:
        quoted = _quotes_are_syntax(every)
    if quoted:
        _, records = read_delimited(iter(every), name, delimiter=",", quoted=True)
        return records
    return ((number, [line.rstrip("\r\n")]) for number, line in enumerate(every, 1))


def _quotes_are_syntax(lines: list[str]) -> bool:
    """They are if the whole file is then one column, as a CSV writer would leave it."""
    try:
        return all(len(cells) <= 1 for cells in csv.reader(lines, strict=True))
    except csv.Error:
        return False
