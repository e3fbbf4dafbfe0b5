"""Writes a pair file's rows back with a score column. A cell comes through, or is refused."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import IO, Any

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, as_text, guarded, is_blank
from softsim.tables.names import key
from softsim.tables.pairs import PairFile
from softsim.tables.table import ABSENT, Row

SCORE_FORMAT = ".6f"

# A row that is no pair, such as a total, has no score.
Batches = Iterable[list[tuple[Row, float | None]]]


def width_of(source: PairFile) -> int:
    """Some rows of the original STS-B file name their two sources as well."""
    return source.rows.sample.width + 2 * source.rows.stsb


def column_names(source: PairFile) -> list[str]:
    """Distinct names for the user's columns, then one for the score that is none of theirs."""
    texts = dict(zip(source.columns, ("text1", "text2"), strict=True))
    given = source.rows.sample.names or []
    taken, names = set(given), dict[str, None]()
    for place in range(width_of(source)):
        name = given[place] if place < len(given) else ""
        if (not name and source.rows.table.keys is None) or name in names:
            made = chain([texts.get(place, f"column{place + 1}")], (f"column{n}" for n in count(1)))
            name = next(each for each in made if each not in taken and each not in names)
        names[name] = None
    keys = set(map(key, names))
    candidates = chain(["score", "softsim_score"], (f"softsim_score{n}" for n in count(2)))
    return [*names, next(name for name in candidates if key(name) not in keys)]


def header_cells(source: PairFile) -> list[Any]:
    """The header as it was written, or the made-up names of a file that had none."""
    names, header = column_names(source), source.rows.header
    written = [as_text(cell) for cell in header.cells] if header else names[:-1]
    return [*(written + [""] * len(names))[: len(names) - 1], names[-1]]


def check_width(source: PairFile, row: Row) -> None:
    if not all(map(is_blank, row.cells[width_of(source) :])):
        cause = "this row has a column that the first rows do not"
        remedy = "Give every row the same columns; JSON can also stay JSON"
        raise SoftsimError(cause, remedy, source.rows.name, row.line)


def rectangular(source: PairFile, batch: list[tuple[Row, float | None]]) -> Iterator[Row]:
    """Rows of one width, with the score as their last cell."""
    width = width_of(source)
    for row, score in batch:
        check_width(source, row)
        yield Row(row.line, [*(row.cells + [ABSENT] * (width - len(row.cells)))[:width], score])


def cannot_hold(source: PairFile, format: str, what: str, line: int) -> SoftsimError:
    remedy = "Correct the cell, or keep the input's format"
    return SoftsimError(f"{format} cannot hold {what}", remedy, source.rows.name, line)


def write_lines(out: IO[bytes], source: PairFile, batches: Batches) -> None:
    for batch in batches:
        out.write("".join(f"{s:{SCORE_FORMAT}}\n" for _, s in batch if s is not None).encode())


def write_delimited(out: IO[bytes], source: PairFile, batches: Batches, format: str) -> None:
    table, sample = source.rows.table, source.rows.sample
    same = table.format == format
    delimiter = table.delimiter if same else {"csv": ",", "tsv": "\t"}[format]
    cells = (cell for row in sample.rows for cell in row if isinstance(cell, str))
    comma = same and delimiter != "," and any("," in c and as_number(c) is not None for c in cells)

    def encoded(line: int, cells: list[Any]) -> bytes:
        text = io.StringIO()
        # The writer quotes just the characters of its own line end, so that must have both.
        csv.writer(text, delimiter=delimiter).writerow(guarded(as_text(cell)) for cell in cells)
        try:
            if b"\0" not in (data := text.getvalue().encode()):
                return data[:-2] + b"\n"
        except UnicodeError:
            pass
        raise cannot_hold(source, format, "binary data, or half a character", line)

    pending = [encoded(1, header_cells(source))] if sample.names else []
    for batch in batches:
        for line, (*row, score), _ in rectangular(source, batch):
            shown = "" if score is None else f"{score:{SCORE_FORMAT}}"
            pending.append(encoded(line, [*row, shown.replace(".", "," if comma else ".")]))
        out.write(b"".join(pending))
        pending = []


def write_json(out: IO[bytes], source: PairFile, batches: Batches, format: str) -> None:
    *names, column = column_names(source)

    def record(row: Row, score: float | None) -> str:
        if isinstance(row.original, str):
            if len(row.cells) > len(names) and column in json.loads(row.original):
                cause = f"this record has the key {column!r}, which the first ones do not"
                raise SoftsimError(cause, "Rename it", source.rows.name, row.line)
            return f'{row.original[:-1].rstrip()}, "{column}": {json.dumps(score)}}}'
        check_width(source, row)
        cells = zip(names, row.cells, strict=False)
        values = {name: None if c != c else c for name, c in cells if c is not ABSENT}
        try:
            return json.dumps(
                {**values, column: score}, ensure_ascii=False, allow_nan=False, default=_as_string
            )
        except ValueError:
            raise cannot_hold(source, "JSON", "binary data, NaN or infinity", row.line) from None

    starts = chain(["[\n"], iter(lambda: ",\n", None))
    for batch in batches:
        records = (record(*each) for each in batch)
        lines = (next(starts) + each if format == "json" else f"{each}\n" for each in records)
        out.write("".join(lines).encode(errors="backslashreplace"))
    if format == "json":
        out.write(b"\n]\n")


def _as_string(value: object) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)
