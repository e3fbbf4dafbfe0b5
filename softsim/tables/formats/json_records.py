"""Records of a JSON Lines file or of a JSON array, each with its own text."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from softsim.core.errors import SoftsimError
from softsim.tables.formats.lines import LONGEST_LINE
from softsim.tables.table import ABSENT, Row

# Keys that first appear after this many records are not columns.
_RECORDS_WITH_NEW_KEYS = 200
_STRING = r'"(?:[^"\\\n]|\\.)*+"'
# An object, a list, or a string with more after it; or else one string at most, and nothing more.
_ARRAY_START = re.compile(
    rf'\s*\[\s*(?:[{{\[]\s*"|(?:{_STRING}|null)\s*,|(?:{_STRING}\s*)?\]\s*\Z)'
)
_OBJECT_START = re.compile(r'\s*\{\s*"')
_AFTER_A_GAP = re.compile(r"[^\s,]|\Z")
_DECODER = json.JSONDecoder()
_LINE_BREAK = re.compile(r"[\r\n]\s*")


class Record(NamedTuple):
    line: int
    values: dict[str, Any]
    text: str


def is_json_array(start: str) -> bool:
    return bool(_ARRAY_START.match(start))


def is_json_lines(lines: Sequence[str]) -> bool:
    """If most lines are objects, a first one that is not gets an error of its own."""
    objects = [line for line in lines if line.startswith('{"') and line.rstrip().endswith("}")]
    return bool(_OBJECT_START.match("".join(lines))) or len(objects) > len(lines) / 2


def line_records(lines: Iterable[str], name: str) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        text = line.strip().removeprefix("\ufeff")
        try:
            values = json.loads(text) if text else {}
        except (ValueError, RecursionError):
            values = None
        if not isinstance(values, dict):
            remedy = "Give JSON Lines, with one whole object a line, or a JSON array of objects"
            raise SoftsimError(f"expected a JSON object, found {text[:40]!r}", remedy, name, number)
        yield Record(number, values, text)


def array_records(blocks: Iterable[str], name: str) -> Iterator[Record]:
    """Holds one block at a time, where `json.load` would hold the file."""
    line, rest, opened = 1, "", False
    for block in blocks:
        if not opened:
            before, _, block = block.partition("[")
            line, opened = line + before.count("\n"), True
        text, position = rest + block, 0
        while True:
            start = _next_item(text, position)
            line += text.count("\n", position, start)
            item = _decoded_item(text, start)
            if item is None:
                break
            values, own_text, position = item
            yield Record(line, values, own_text)
            line += text.count("\n", start, position)
        # The next block may complete what is left.
        rest = text[start:]
        if len(rest) > LONGEST_LINE:
            break
    if rest.strip() != "]":
        cause = f"expected an object, a string or the end of the JSON array, found {rest[:40]!r}"
        raise SoftsimError(cause, "Give one array, of whole objects or of strings", name, line)


def _next_item(text: str, position: int) -> int:
    found = _AFTER_A_GAP.search(text, position)
    return found.start() if found else len(text)


def _decoded_item(text: str, start: int) -> tuple[dict[str, Any], str, int] | None:
    """The values of the object at `start`, its text on one line, and its end.

    A string or a null stands for an object with the one key `text`.
    """
    try:
        item, end = _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        return None
    own_text = _LINE_BREAK.sub(" ", text[start:end])
    if isinstance(item, dict):
        return item, own_text, end
    if item is None or isinstance(item, str):
        return {"text": item}, f'{{"text": {own_text}}}', end
    return None


def json_rows(records: Iterable[Record], keys: list[str]) -> Iterator[Row]:
    """Fills `keys` from the first records. A row's `original` is its text.

    The values of later keys follow the columns' cells, so a row costs no more than its text.
    """
    known: set[str] = set()
    count = 0
    for line, values, text in records:
        if not values:
            yield Row(line, [], text)
            continue
        count += 1
        new_keys = [key for key in values if key not in known]
        cells = [values.get(key, ABSENT) for key in keys + new_keys]
        if count <= _RECORDS_WITH_NEW_KEYS:
            keys.extend(new_keys)
            known.update(new_keys)
        yield Row(line, cells, text)
