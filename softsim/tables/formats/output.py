"""Where scored rows go: the format, the compression, and nothing of the user's lost on the way."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZipFile, is_zipfile

from xopen import xopen

from softsim.core.atomic import replacing
from softsim.core.errors import SoftsimError
from softsim.tables.formats.scored import Scored
from softsim.tables.formats.streams import COMPRESSED
from softsim.tables.formats.writers import write_delimited, write_json, write_lines
from softsim.tables.layout.rows import Rows

FORMATS = ("csv", "tsv", "jsonl", "json", "parquet", "xlsx", "lines")
_BINARY = ("parquet", "xlsx")
_BY_SUFFIX = {f".{name}": name for name in FORMATS} | {".txt": "lines", ".ndjson": "jsonl"}
_NOT_WRITTEN = (".zip", ".xls", ".xlsb", ".ods")


def choose_format(
    source: Rows | None, given: Path, out: Path | None, wanted: str | None, own: str | None = None
) -> str:
    """Refuses an `out` whose content would be lost. `given` is the input.

    `source` is its rows, if the output is a copy of them; else `own` is its format.
    """
    own = source.table.format if source else own or "csv"
    if out is None:
        format = wanted or ("csv" if own in _BINARY else "jsonl" if own == "json" else own)
        if format in _BINARY and sys.stdout.isatty():
            raise SoftsimError(f"{format} cannot be shown in a terminal", "Give --out a file")
        return format
    if out.is_dir():
        raise SoftsimError("this is a folder", "Give --out a file", out)
    suffix = (out.with_suffix("") if _compression(out) else out).suffix.lower()
    if suffix in _NOT_WRITTEN:
        raise SoftsimError(f"softsim does not write {suffix}", "Use .xlsx, .csv or .csv.gz", out)
    in_place = out.is_file() and given.is_file() and out.samefile(given)
    keeps_own = in_place or (suffix, own) == (".json", "jsonl")
    format = wanted or (own if keeps_own else _BY_SUFFIX.get(suffix, own))
    lost = _lost_in_place(source, format) if in_place else _lost_sheets(source, out, format)
    if lost:
        raise SoftsimError(
            f"writing over this file would lose {lost}", "Give --out a new file", out
        )
    return format


def _compression(out: Path) -> str | None:
    return out.suffix.lower()[1:] if out.suffix.lower() in COMPRESSED else None


def _lost_in_place(source: Rows | None, format: str) -> str | None:
    if source is None:
        return "the input"
    if format != source.table.format:
        return f"its own format, {source.table.format}"
    titled = source.notes.counts["title rows skipped"] and format != "xlsx"
    return "the rows above its header" if titled else None


def _lost_sheets(source: Rows | None, out: Path, format: str) -> str | None:
    """An earlier output has at most one sheet that the input lacks: the one with the scores."""

    def sheets(file: Path | IO[bytes]) -> set[tuple[str, int]]:
        with ZipFile(file) as book:
            found = (each for each in book.infolist() if each.filename.endswith(".xml"))
            return {(each.filename, each.CRC) for each in found if "sheets/" in each.filename}

    if not out.is_file() or not is_zipfile(out):
        return None
    lost = sheets(out)
    if source and format == source.table.format == "xlsx":
        lost -= sheets(source.table.source.file)
    return f"its {len(lost)} sheets" if len(lost) > 1 else None


@contextmanager
def open_output(out: Path | None) -> Iterator[IO[bytes]]:
    """A file is replaced once it is whole. A pipe or a device, such as /dev/null, is written to."""
    if out is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    with ExitStack() as stack:
        special = out.exists() and not out.is_file()
        path = out if special else stack.enter_context(replacing(out.resolve()))
        stream: IO[bytes] = stack.enter_context(path.open("wb"))
        if compression := _compression(out):
            stream = stack.enter_context(xopen(stream, "wb", threads=0, format=compression))
        yield stream


def write_scored(stream: IO[bytes], format: str, scored: Scored, marked: bool) -> None:
    """Delimited text that is `marked` starts with a byte-order mark."""
    if format == "lines":
        write_lines(stream, scored)
    elif format in ("json", "jsonl"):
        write_json(stream, scored, format)
    elif format in _BINARY:
        # These libraries clean up badly after a failed write, so they get a file of their own.
        with TemporaryFile() as file:
            _write_binary(file, format, scored)
            file.seek(0)
            copyfileobj(file, stream)
    else:
        # Excel takes a file without the mark for the local code page.
        stream.write(codecs.BOM_UTF8 if marked else b"")
        write_delimited(stream, scored, format)


def _write_binary(out: IO[bytes], format: str, scored: Scored) -> None:
    if format == "parquet":
        from softsim.tables.formats.parquet_writer import write_parquet as write
    elif scored.format == "xlsx":
        from softsim.tables.formats.workbook_copy import copy_workbook as write
    else:
        from softsim.tables.formats.workbook_writer import write_workbook as write
    write(out, scored)
