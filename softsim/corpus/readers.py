"""Finds what kind of corpus a path holds, by content, and cuts it into parts."""

import codecs
import html
import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from softsim.core.checksum import files
from softsim.core.errors import SoftsimError
from softsim.corpus.dump import dump_parts
from softsim.corpus.pages import LONGEST_PAGE, PART_BYTES, Article, Page, Part
from softsim.corpus.wikitext import clean_extracted
from softsim.tables.formats.streams import COMPRESSED, damaged, encoding_of, open_bytes

_ATTRIBUTE = re.compile(r'\b(id|title)="(.*?)"(?= \w+="|>)')
_TEXT_KEYS = ("text", "content", "body")
_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
_FILES_PER_PART = 256
_SNIFFED = 4096


def corpus_parts(path: Path) -> Iterator[Part]:
    """Parts of a dump, WikiExtractor output, JSON Lines or text: one file or a folder of them."""
    small: list[Path] = []
    size = 0
    for file in files(path.absolute()) if path.is_dir() else [path]:
        # Workers open small files themselves; a large one is cut up here.
        whole = file.is_file() and file.stat().st_size <= PART_BYTES and path.is_dir()
        if whole:
            small.append(file)
            size += file.stat().st_size
        if small and (not whole or size >= PART_BYTES or len(small) >= _FILES_PER_PART):
            yield partial(_read_files, small, path.absolute())
            small, size = [], 0
        if not whole:
            yield from _file_parts(file, path.absolute() if path.is_dir() else file.parent)
    if small:
        yield partial(_read_files, small, path.absolute())


def _read_files(paths: list[Path], root: Path) -> Iterator[Page]:
    for path in paths:
        for part in _file_parts(path, root):
            yield from part()


def _file_parts(path: Path, root: Path) -> Iterator[Part]:
    with open_bytes(path) as stream:
        blocks = iter(partial(stream.read, PART_BYTES), b"")
        first = next(blocks, b"")
        blocks = chain([first], blocks)
        if (encoding := encoding_of(first[:_SNIFFED])) != "utf-8":
            blocks = _as_utf8(blocks, encoding, path)
            blocks = chain([first := next(blocks, b"")], blocks)
        start = first.lstrip()[:12]
        suffix = next((each for each in path.suffixes[::-1] if each not in COMPRESSED), "")
        if start.startswith((b"<?xml", b"<mediawiki", b"<!DOCTYPE m")):
            seekable = encoding == "utf-8" and _is_bz2(path)
            yield from dump_parts(path.absolute() if seekable else path, blocks, seekable)
        elif start.startswith(b"<doc "):
            for data, line in _cut(blocks, b"\n</doc>", path):
                yield partial(_read_docs, path, data, line)
        elif suffix in _JSON_SUFFIXES or (start[:1] == b"{" and suffix != ".txt"):
            for data, line in _cut(blocks, b"\n", path):
                yield partial(_read_json_lines, path, data, line)
        else:
            for data, _ in _cut(blocks, None, path):
                yield partial(_read_text, path, data, path.relative_to(root).as_posix())


def _is_bz2(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(3) == b"BZh"


def _as_utf8(blocks: Iterator[bytes], encoding: str, path: Path) -> Iterator[bytes]:
    try:
        yield from map(str.encode, codecs.iterdecode(blocks, encoding))
    except UnicodeError as error:
        raise damaged(path, error) from None


def _cut(blocks: Iterator[bytes], end: bytes | None, path: Path) -> Iterator[tuple[bytes, int]]:
    """Runs of whole records, each with its first line's number. With no `end`, one record."""
    rest, line = b"", 1
    for block in blocks:
        rest += block
        if end and (cut := rest.rfind(end)) >= 0:
            whole, rest = rest[: cut + len(end)], rest[cut + len(end) :]
            yield whole, line
            line += whole.count(b"\n")
        if len(rest) > LONGEST_PAGE:
            cause = f"one document is longer than {LONGEST_PAGE >> 20} MB"
            raise SoftsimError(cause, "Give each article a file, or a JSON line", path, line)
    if rest.strip() or end is None:
        yield rest, line


def _decode(data: bytes, path: Path, first_line: int) -> str:
    try:
        text = data.decode()
        position = data.find(b"\0")
    except UnicodeDecodeError as error:
        text, position = "", error.start
    if position >= 0:
        line = first_line + data.count(b"\n", 0, position)
        cause = f"expected UTF-8 text, found byte {data[position]:#04x}"
        raise SoftsimError(cause, "Save it as UTF-8, or move it out of the corpus", path, line)
    return text.replace("\r\n", "\n")


def _read_text(path: Path, data: bytes, name: str) -> list[Page]:
    title = path.stem.removesuffix(".txt")
    return [Article(name, title, _decode(data, path, 1).strip())]


def _read_docs(path: Path, data: bytes, first_line: int) -> Iterator[Page]:
    head: dict[str, str] | None = None
    body: list[str] = []
    for number, line in enumerate(_decode(data, path, first_line).split("\n"), first_line):
        if head is None and line.startswith("<doc "):
            head, body = dict(_ATTRIBUTE.findall(line[:2000])), []
        elif head is not None and line.startswith("</doc>"):
            title = html.unescape(head.get("title", ""))
            repeats_title = bool(body) and html.unescape(body[0]).strip() == title
            text = clean_extracted("\n".join(body[repeats_title:]))
            yield Article(head.get("id", ""), title, text)
            head = None
        elif head is not None and not line.startswith("<doc id="):
            body.append(line)
        elif line.strip():
            cause = f"expected {'<doc>' if head is None else '</doc>'}, found {line[:40]!r}"
            raise SoftsimError(cause, "Run WikiExtractor again", path, number)
    if head is not None:
        raise damaged(path, "the last <doc> never closes")


def _read_json_lines(path: Path, data: bytes, first_line: int) -> Iterator[Page]:
    remedy = 'Give one JSON object a line, with a "text" string'
    for number, line in enumerate(_decode(data, path, first_line).split("\n"), first_line):
        if not line.strip():
            continue
        try:
            record = {key.lower(): value for key, value in json.loads(line).items()}
        except (ValueError, AttributeError, RecursionError):
            cause = f"expected a JSON object, found {line[:40]!r}"
            raise SoftsimError(cause, remedy, path, number) from None
        key = next((key for key in _TEXT_KEYS if key in record), None)
        if key is None or not isinstance(record[key], str | None):
            raise SoftsimError(f"no text among {', '.join(record)}", remedy, path, number)
        identity = str(record.get("id", number))
        text = (record[key] or "").strip()
        from_wikiextractor = "curid=" in str(record.get("url")) or "revid" in record
        text = clean_extracted(text) if from_wikiextractor else text
        yield Article(identity, str(record.get("title") or identity), text)
