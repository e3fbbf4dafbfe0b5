"""Writes scored rows as text. A cell comes through, or is refused."""

import csv
import io
import json
from typing import IO, Any

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, as_text, guarded, is_nan
from softsim.tables.formats.scored import NewCells, Scored, of_width
from softsim.tables.layout.sample import Sample
from softsim.tables.table import ABSENT, Row

SCORE_FORMAT = ".6f"
_DELIMITERS = {"csv": ",", "tsv": "\t"}


def write_lines(out: IO[bytes], scored: Scored) -> None:
    """The scores alone."""
    for batch in scored.kept():
        scores = [new[-1] for _, new in batch if new[-1] is not None]
        out.write("".join(f"{score:{SCORE_FORMAT}}\n" for score in scores).encode())


def write_delimited(out: IO[bytes], scored: Scored, format: str) -> None:
    """In the input's own format, its delimiter and its decimal mark are kept."""
    source, delimiter, decimal_mark = scored.source, _DELIMITERS[format], "."
    if source and scored.format == format:
        delimiter = source.table.delimiter
        if delimiter != "," and _has_decimal_commas(source.sample):
            decimal_mark = ","
    text = io.StringIO()
    # The writer quotes just the characters of its own line end, so that must have both.
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\r\n")

    def encoded(row: Row) -> bytes:
        text.seek(0)
        text.truncate()
        writer.writerow(guarded(as_text(cell)) for cell in row.cells)
        line = text.getvalue().removesuffix("\r\n") + "\n"
        if "\0" in line:
            raise scored.cannot_hold(format, "binary data", row.line)
        try:
            return line.encode()
        except UnicodeError:
            raise scored.cannot_hold(format, "binary data, or half a character", row.line) from None

    # The top waits for the first batch, so that an early error leaves a pipe empty.
    lines = [encoded(title) for title in scored.titles]
    if source is None or source.sample.names:
        lines.append(encoded(Row(1, scored.header)))
    for batch in scored.rectangular():
        for row in batch:
            score = row.cells[-1] if scored.added else None
            if score is not None:
                row.cells[-1] = f"{score:{SCORE_FORMAT}}".replace(".", decimal_mark)
            lines.append(encoded(row))
        out.write(b"".join(lines))
        lines = []


def _has_decimal_commas(sample: Sample) -> bool:
    for cells in sample.rows:
        if any("," in as_text(cell) and as_number(cell) is not None for cell in cells):
            return True
    return False


def write_json_lines(out: IO[bytes], scored: Scored) -> None:
    for batch in scored.kept():
        out.write(b"".join(_record(scored, row, new) + b"\n" for row, new in batch))


def write_json_array(out: IO[bytes], scored: Scored) -> None:
    started = False
    for batch in scored.kept():
        if batch:
            records = b",\n".join(_record(scored, row, new) for row, new in batch)
            out.write(b",\n" if started else b"[\n")
            out.write(records)
            started = True
    out.write(b"\n]\n" if started else b"[]\n")


def _record(scored: Scored, row: Row, new: NewCells) -> bytes:
    added = dict(zip(scored.new_names, new, strict=True))
    if isinstance(row.original, str):
        text = _extended_record(scored, row, added)
    else:
        text = _new_record(scored, row, added)
    # Half a character becomes the escape that JSON has for it.
    return text.encode(errors="backslashreplace")


def _extended_record(scored: Scored, row: Row, added: dict[str, Any]) -> str:
    """The record's own text, with the new keys before its closing brace."""
    has_late_keys = len(row.cells) > scored.width
    if has_late_keys:
        for name in json.loads(row.original):
            if name in added:
                cause = f"this record has the key {name!r}, which the first ones do not"
                raise SoftsimError(cause, "Rename it", scored.name, row.line)
    own = row.original.removesuffix("}").rstrip()
    return f"{own}, {json.dumps(added, ensure_ascii=False).removeprefix('{')}"


def _new_record(scored: Scored, row: Row, added: dict[str, Any]) -> str:
    values = {}
    for name, cell in zip(scored.names, of_width(row, scored.width, scored.name), strict=True):
        if cell is not ABSENT:
            values[name] = None if is_nan(cell) else cell
    try:
        return json.dumps(values | added, ensure_ascii=False, allow_nan=False, default=_as_string)
    except ValueError:
        raise scored.cannot_hold("JSON", "binary data, NaN or infinity", row.line) from None


def _as_string(value: object) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)
