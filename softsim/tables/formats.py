"""Rows of a user's table, whatever its format, which is told from its content."""

import json
import shutil
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from softsim.core.errors import SoftsimError, choices
from softsim.core.settings import Settings
from softsim.tables.cells import is_blank
from softsim.tables.delimited import read_delimited
from softsim.tables.lines import read_lines
from softsim.tables.streams import damaged, display_name, open_bytes, peek

Row = tuple[int, list[Any]]


class ReadOptions(Settings):
    """Overrides for what the reader would find out. A column is a name, or a number from 1."""

    text1: str | int | None = None
    text2: str | int | None = None
    gold: str | int | None = None
    header: bool | None = None
    delimiter: str | None = None
    quoting: bool | None = None
    encoding: str | None = None
    sheet: str | None = None


@dataclass
class Table:
    """`keys` are the column names where the format itself has them; JSON may add more later."""

    name: str
    format: str
    rows: Iterator[Row]
    notes: Counter[str] = field(default_factory=Counter)
    keys: list[str] | None = None
    delimiter: str = ","
    schema: Any = None


@contextmanager
def open_table(path: Path, options: ReadOptions) -> Iterator[Table]:
    name = display_name(path)
    with open_bytes(path) as raw, ExitStack() as stack:
        head, stream = peek(raw, 5)
        if head.startswith(b"\xd0\xcf\x11\xe0"):
            raise SoftsimError("this is an old or locked Excel file", "Save it as .xlsx", name)
        if head not in (b"PAR1\x15", b"PAR1\x00") and not head.startswith(b"PK\x03\x04"):
            yield _text_table(stream, name, options)
            return
        # Both formats keep their index at the end, so a pipe has to be spooled.
        if path.is_file() and path.suffix not in (".gz", ".bz2", ".xz"):
            file: IO[bytes] = stack.enter_context(path.open("rb"))
        else:
            file = stack.enter_context(TemporaryFile())
            shutil.copyfileobj(stream, file)
        with _damage_reported(name):
            table = _parquet(file, name) if head[:2] == b"PA" else _xlsx(file, name, options.sheet)
        yield table


@contextmanager
def _damage_reported(name: str) -> Iterator[None]:
    """pyarrow and openpyxl raise nearly any kind of error on a damaged file."""
    try:
        yield
    except SoftsimError:
        raise
    except Exception as error:
        raise damaged(name, error) from None


def _text_table(stream: IO[bytes], name: str, options: ReadOptions) -> Table:
    notes: Counter[str] = Counter()
    lines = read_lines(stream, name, options.encoding, notes)
    first = list(islice(lines, 10))
    lines = chain(first, lines)
    start = "".join("".join(line[:200] for line in first).split())
    if start.startswith('[{"'):
        raise SoftsimError("this is a JSON array", "Give JSON Lines: one object a line", name, 1)
    objects = sum(line.startswith('{"') and line.rstrip().endswith("}") for line in first)
    if (start.startswith('{"') or objects > len(first) / 2) and options.delimiter is None:
        keys: list[str] = []
        return Table(name, "jsonl", _json_rows(lines, name, keys), notes, keys)
    wanted = {"tab": "\t", "\\t": "\t"}.get(options.delimiter or "", options.delimiter)
    if wanted is not None and (len(wanted) != 1 or wanted in '"\r\n'):
        raise SoftsimError(f"the delimiter is {wanted!r}", "Give one character, or `tab`", name)
    delimiter, rows = read_delimited(lines, name, wanted, options.quoting)
    return Table(name, "tsv" if delimiter == "\t" else "csv", rows, notes, delimiter=delimiter)


class _Absent(str):
    """A key that a JSON record does not have: blank, but not written back."""


ABSENT = _Absent()


def _json_rows(lines: Iterator[str], name: str, keys: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        try:
            record = json.loads(line) if line.strip() else {}
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            cause = f"expected a JSON object, found {line.strip()[:40]!r}"
            raise SoftsimError(cause, "Give one whole object a line", name, number)
        known = set(keys)
        keys += [key for key in record if key not in known]
        yield number, [record.get(key, ABSENT) for key in keys] if record else []


def _parquet(file: IO[bytes], name: str) -> Table:
    from pyarrow.parquet import ParquetFile

    source = ParquetFile(file)

    def rows() -> Iterator[list[Any]]:
        with _damage_reported(name):
            for batch in source.iter_batches(2048):
                yield from map(
                    list, zip(*(each.to_pylist() for each in batch.columns), strict=True)
                )

    schema = source.schema_arrow
    return Table(name, "parquet", enumerate(rows(), 1), keys=schema.names, schema=schema)


def _xlsx(file: IO[bytes], name: str, wanted: str | None) -> Table:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        values, formulas = (load_workbook(file, True, data_only=only) for only in (True, False))
    for each in (*values.worksheets, *formulas.worksheets):
        # Some programs record the wrong size, which would hide rows.
        each.reset_dimensions()
    if wanted is None:
        visible = [sheet for sheet in formulas.worksheets if sheet.sheet_state == "visible"]
        tables = [sheet.title for sheet in visible if _holds_table(sheet)]
        if len(tables) > 1:
            cause = f"several sheets hold a table: {', '.join(tables)}"
            raise SoftsimError(cause, "Name one with --sheet", name)
        wanted = (tables or values.sheetnames)[0]
    elif wanted not in values.sheetnames:
        raise SoftsimError(
            f"no sheet is called {wanted!r}", choices(wanted, values.sheetnames), name
        )

    def rows() -> Iterator[list[Any]]:
        with _damage_reported(name):
            for shown, typed in zip(values[wanted].values, formulas[wanted].values, strict=True):
                # A formula that was never computed is a text that starts with `=`.
                yield [b if a is None else a for a, b in zip(shown, typed, strict=True)]

    return Table(name, "xlsx", enumerate(rows(), 1))


def _holds_table(sheet: Any) -> bool:
    return any(sum(not is_blank(cell) for cell in row) > 1 for row in islice(sheet.values, 50))
