"""Writes scored rows as text. A cell comes through, or is refused."""

import csv
import io
import json
from itertools import chain
from typing import IO, Any

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, as_text, guarded
from softsim.tables.formats.scored import NewCells, Scored, of_width
from softsim.tables.table import ABSENT, Row

SCORE_FORMAT = ".6f"


def write_lines(out: IO[bytes], scored: Scored) -> None:
    for batch in scored.kept():
        scores = (new[-1] for _, new in batch if new[-1] is not None)
        out.write("".join(f"{score:{SCORE_FORMAT}}\n" for score in scores).encode())


def write_delimited(out: IO[bytes], scored: Scored, format: str) -> None:
    source, delimiter, comma = scored.source, {"csv": ",", "tsv": "\t"}[format], False
    if source and scored.format == format:
        delimiter = source.table.delimiter
        cells = (cell for row in source.sample.rows for cell in row if isinstance(cell, str))
        comma = delimiter != "," and any("," in c and as_number(c) is not None for c in cells)
    text = io.StringIO()
    # The writer quotes just the characters of its own line end, so that must have both.
    writer = csv.writer(text, delimiter=delimiter)

    def encoded(line: int, cells: list[Any]) -> bytes:
        text.seek(0)
        text.truncate()
        writer.writerow(guarded(as_text(cell)) for cell in cells)
        try:
            if b"\0" not in (data := text.getvalue().encode()):
                return data[:-2] + b"\n"
        except UnicodeError:
            pass
        raise scored.cannot_hold(format, "binary data, or half a character", line)

    pending = [encoded(1, scored.header)] if not source or source.sample.names else []
    for batch in scored.rectangular():
        for line, row, _ in batch:
            if scored.added and row[-1] is not None:
                row[-1] = f"{row[-1]:{SCORE_FORMAT}}".replace(".", "," if comma else ".")
            pending.append(encoded(line, row))
        out.write(b"".join(pending))
        pending = []


def write_json(out: IO[bytes], scored: Scored, format: str) -> None:
    names = scored.names

    def record(row: Row, added: NewCells) -> str:
        new = dict(zip(scored.new_names, added, strict=True))
        if isinstance(row.original, str):
            if len(row.cells) > len(names) and (used := new.keys() & json.loads(row.original)):
                cause = f"this record has the key {used.pop()!r}, which the first ones do not"
                raise SoftsimError(cause, "Rename it", scored.name, row.line)
            return f"{row.original[:-1].rstrip()}, {json.dumps(new)[1:]}"
        cells = zip(names, of_width(row, scored.width, scored.name), strict=True)
        values = {name: None if c != c else c for name, c in cells if c is not ABSENT}
        try:
            return json.dumps(values | new, ensure_ascii=False, allow_nan=False, default=_as_string)
        except ValueError:
            raise scored.cannot_hold("JSON", "binary data, NaN or infinity", row.line) from None

    starts = chain(["[\n"], iter(lambda: ",\n", None))
    for batch in scored.kept():
        records = (record(*each) for each in batch)
        lines = (next(starts) + each if format == "json" else f"{each}\n" for each in records)
        out.write("".join(lines).encode(errors="backslashreplace"))
    if format == "json":
        out.write(b"\n]\n" if next(starts) == ",\n" else b"[]\n")


def _as_string(value: object) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)
