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
from softsim.tables.formats import text_writers
from softsim.tables.formats.scored import Scored
from softsim.tables.formats.streams import COMPRESSED
from softsim.tables.layout.rows import Rows

FORMATS = ("csv", "tsv", "jsonl", "json", "parquet", "xlsx", "lines")
_BINARY = ("parquet", "xlsx")
_BY_SUFFIX = {f".{name}": name for name in FORMATS} | {".txt": "lines", ".ndjson": "jsonl"}
_ON_STANDARD_OUTPUT = {"parquet": "csv", "xlsx": "csv", "json": "jsonl"}
_NOT_WRITTEN = (".zip", ".tar", ".tgz", ".xls", ".xlsb", ".ods")


def choose_format(
    source: Rows | None, given: Path, out: Path | None, wanted: str | None, own: str | None = None
) -> str:
    """Refuses an `out` whose content would be lost. `given` is the input.

    `source` is its rows, if the output is a copy of them; else `own` is its format.
    """
    if source:
        own = source.table.format
    own = own or "csv"
    if out is None:
        format = wanted or _ON_STANDARD_OUTPUT.get(own, own)
        if format in _BINARY and sys.stdout.isatty():
            raise SoftsimError(f"{format} cannot be shown in a terminal", "Give --out a file")
        return format

    if out.is_dir():
        raise SoftsimError("this is a folder", "Give --out a file", out)
    uncompressed = out.with_suffix("") if _compression(out) else out
    suffix = uncompressed.suffix.lower()
    if suffix in _NOT_WRITTEN:
        raise SoftsimError(f"softsim does not write {suffix}", "Use .xlsx, .csv or .csv.gz", out)

    in_place = out.is_file() and given.is_file() and out.samefile(given)
    if wanted:
        format = wanted
    elif in_place or (suffix == ".json" and own == "jsonl"):
        format = own
    else:
        format = _BY_SUFFIX.get(suffix, own)
    lost = _lost_in_place(source, format) if in_place else _lost_sheets(source, out, format)
    if lost:
        cause = f"writing over this file would lose {lost}"
        raise SoftsimError(cause, "Give --out a new file", out)
    return format


def _compression(out: Path) -> str | None:
    suffix = out.suffix.lower()
    return suffix.removeprefix(".") if suffix in COMPRESSED else None


def _lost_in_place(source: Rows | None, format: str) -> str | None:
    if source is None:
        return "the input"
    if format != source.table.format:
        return f"its own format, {source.table.format}"
    return None


def _lost_sheets(source: Rows | None, out: Path, format: str) -> str | None:
    """An earlier output has at most one sheet that the input lacks: the one with the scores."""
    if not out.is_file() or not is_zipfile(out):
        return None
    lost = _sheets(out)
    if source and source.table.format == "xlsx" and format == "xlsx":
        lost -= _sheets(source.table.source.file)
    return f"its {len(lost)} sheets" if len(lost) > 1 else None


def _sheets(workbook: Path | IO[bytes]) -> set[tuple[str, int]]:
    """Each sheet's name in the zip, and its checksum."""
    with ZipFile(workbook) as archive:
        return {
            (member.filename, member.CRC)
            for member in archive.infolist()
            if "sheets/" in member.filename and member.filename.endswith(".xml")
        }


@contextmanager
def open_output(out: Path | None) -> Iterator[IO[bytes]]:
    """A file is replaced once it is whole. A pipe or a device, such as /dev/null, is written to.

    Standard output gets bytes, so its text is UTF-8 whatever the terminal's code page.
    """
    if out is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    with ExitStack() as stack:
        is_special = out.exists() and not out.is_file()
        path = out if is_special else stack.enter_context(replacing(out.resolve()))
        stream: IO[bytes] = stack.enter_context(path.open("wb"))
        compression = _compression(out)
        if compression:
            stream = stack.enter_context(xopen(stream, "wb", threads=0, format=compression))
        yield stream


def write_scored(stream: IO[bytes], format: str, scored: Scored, marked: bool) -> None:
    """Delimited text that is `marked` starts with a byte-order mark."""
    if format == "lines":
        text_writers.write_lines(stream, scored)
    elif format == "jsonl":
        text_writers.write_json_lines(stream, scored.with_titles_as_rows())
    elif format == "json":
        text_writers.write_json_array(stream, scored.with_titles_as_rows())
    elif format in _BINARY:
        # These libraries clean up badly after a failed write, so they get a file of their own.
        with TemporaryFile() as file:
            _write_binary(file, format, scored)
            file.seek(0)
            copyfileobj(file, stream)
    else:
        # Excel takes a file without the mark for the local code page.
        if marked:
            stream.write(codecs.BOM_UTF8)
        text_writers.write_delimited(stream, scored, format)


def _write_binary(out: IO[bytes], format: str, scored: Scored) -> None:
    """pyarrow and openpyxl are slow to import, so each waits until it is needed."""
    if format == "parquet":
        from softsim.tables.formats.parquet_writer import write_parquet

        write_parquet(out, scored.with_titles_as_rows())
    elif scored.format == "xlsx":
        from softsim.tables.formats.workbook_copy import copy_workbook

        copy_workbook(out, scored)
    else:
        from softsim.tables.formats.workbook_writer import write_workbook

        write_workbook(out, scored)
