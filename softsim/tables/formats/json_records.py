"""Records of a JSON Lines file or of a JSON array, each with its own text."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from softsim.core.errors import SoftsimError
from softsim.tables.formats.lines import LONGEST_LINE
from softsim.tables.table import ABSENT, Row

# The line, the record, and its text.
Record = tuple[int, dict[str, Any], str]

# Keys that first appear after this many records are not columns.
_RECORDS_WITH_NEW_KEYS = 200
_BETWEEN_RECORDS = re.compile(r"[\s,]*")


def line_records(lines: Iterable[str], name: str) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        text = line.strip().removeprefix("\ufeff")
        try:
            record = json.loads(text) if text else {}
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            remedy = "Give JSON Lines, with one whole object a line, or a JSON array of objects"
            raise SoftsimError(f"expected a JSON object, found {text[:40]!r}", remedy, name, number)
        yield number, record, text


def array_records(blocks: Iterator[str], name: str) -> Iterator[Record]:
    """Holds one block at a time, where `json.load` would hold the file."""
    before, _, text = next(blocks).partition("[")
    line, decode = 1 + before.count("\n"), json.JSONDecoder().raw_decode
    for block in chain([""], blocks):
        text, end = text + block, 0
        while True:
            start = _BETWEEN_RECORDS.match(text, end).end()  # type: ignore[union-attr]
            line += text.count("\n", end, start)
            try:
                record, end = decode(text, start)
            except (ValueError, RecursionError):
                break
            if not isinstance(record, dict):
                break
            yield line, record, re.sub(r"[\r\n]\s*", " ", text[start:end])
            line += text.count("\n", start, end)
        if len(text := text[start:]) > LONGEST_LINE:
            break
    if text.strip() != "]":
        cause = f"expected an object or the end of the JSON array, found {text[:40]!r}"
        raise SoftsimError(cause, "Give one array of whole objects", name, line)


def json_rows(records: Iterable[Record], keys: list[str]) -> Iterator[Row]:
    """Fills `keys` from the first records. A row's `original` is its text.

    The values of later keys follow the columns' cells, so a row costs no more than its text.
    """
    known: set[str] = set()
    filled = 0
    for line, record, text in records:
        new = [key for key in record if key not in known]
        if (filled := filled + bool(record)) <= _RECORDS_WITH_NEW_KEYS:
            keys += new
            known.update(new)
            new = []
        cells = [record.get(key, ABSENT) for key in (*keys, *new)] if record else []
        yield Row(line, cells, text)
