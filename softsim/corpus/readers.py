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

# A title may hold quotes, so a value ends only before the next attribute or the `>`.
_ATTRIBUTE = re.compile(r'\b(id|title)="(.*?)"(?= \w+="|>)')
_TEXT_KEYS = ("text", "content", "body")
_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
_FILES_PER_PART = 256
_BYTES_TO_FIND_ENCODING = 4096


def corpus_parts(path: Path) -> Iterator[Part]:
    """Parts of a dump, WikiExtractor output, JSON Lines or text: one file or a folder of them."""
    if path.is_dir():
        yield from _folder_parts(path.absolute())
    else:
        yield from _file_parts(path, path.parent)


def _folder_parts(root: Path) -> Iterator[Part]:
    """Small files go to workers in groups, unopened. A large file is cut up here."""
    group: list[Path] = []
    group_bytes = 0
    for file in files(root):
        is_small = file.is_file() and file.stat().st_size <= PART_BYTES
        if is_small:
            group.append(file)
            group_bytes += file.stat().st_size
        is_full = group_bytes >= PART_BYTES or len(group) >= _FILES_PER_PART
        # The files before a large one go first, which keeps the order.
        if group and (is_full or not is_small):
            yield partial(_read_files, group, root)
            group = []
            group_bytes = 0
        if not is_small:
            yield from _file_parts(file, root)
    if group:
        yield partial(_read_files, group, root)


def _read_files(paths: list[Path], root: Path) -> Iterator[Page]:
    for path in paths:
        for part in _file_parts(path, root):
            yield from part()


def _file_parts(path: Path, root: Path) -> Iterator[Part]:
    with open_bytes(path) as stream:
        first, blocks = _peek(iter(partial(stream.read, PART_BYTES), b""))
        encoding = encoding_of(first[:_BYTES_TO_FIND_ENCODING])
        if encoding != "utf-8":
            first, blocks = _peek(_as_utf8(blocks, encoding, path))
        start = first.lstrip()[:12]
        suffix = _suffix_when_unpacked(path)
        if start.startswith((b"<?xml", b"<mediawiki", b"<!DOCTYPE m")):
            if encoding == "utf-8" and _is_bz2(path):
                # Workers may open the file, and they may have another working folder.
                yield from dump_parts(path.absolute(), blocks, seekable_bz2=True)
            else:
                yield from dump_parts(path, blocks, seekable_bz2=False)
        elif start.startswith(b"<doc "):
            for data, line in _records(blocks, b"\n</doc>", path):
                yield partial(_read_docs, path, data, line)
        elif suffix in _JSON_SUFFIXES or (start.startswith(b"{") and suffix != ".txt"):
            for data, line in _records(blocks, b"\n", path):
                yield partial(_read_json_lines, path, data, line)
        else:
            name = path.relative_to(root).as_posix()
            yield partial(_read_text, path, _whole_file(blocks, path), name)


def _peek(blocks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """The first block, and all the blocks."""
    first = next(blocks, b"")
    return first, chain([first], blocks)


def _suffix_when_unpacked(path: Path) -> str:
    for suffix in reversed(path.suffixes):
        if suffix not in COMPRESSED:
            return suffix
    return ""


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


def _records(blocks: Iterator[bytes], ending: bytes, path: Path) -> Iterator[tuple[bytes, int]]:
    """Runs of whole records, each run with the number of its first line."""
    rest = b""
    line = 1
    for block in blocks:
        records, last_ending, rest = (rest + block).rpartition(ending)
        if last_ending:
            records += last_ending
            yield records, line
            line += records.count(b"\n")
        _check_length(rest, path, line)
    if rest.strip():
        yield rest, line


def _whole_file(blocks: Iterator[bytes], path: Path) -> bytes:
    data = b""
    for block in blocks:
        data += block
        _check_length(data, path, line=1)
    return data


def _check_length(document: bytes, path: Path, line: int) -> None:
    if len(document) > LONGEST_PAGE:
        cause = f"one document is longer than {LONGEST_PAGE >> 20} MB"
        raise SoftsimError(cause, "Give each article a file, or a JSON line", path, line)


def _decode(data: bytes, path: Path, first_line: int) -> str:
    def not_text(position: int) -> SoftsimError:
        line = first_line + data.count(b"\n", 0, position)
        cause = f"expected UTF-8 text, found byte {data[position]:#04x}"
        return SoftsimError(cause, "Save it as UTF-8, or move it out of the corpus", path, line)

    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        raise not_text(error.start) from None
    if b"\0" in data:
        raise not_text(data.index(b"\0"))
    return text.replace("\r\n", "\n")


def _numbered_lines(data: bytes, path: Path, first_line: int) -> Iterator[tuple[int, str]]:
    return enumerate(_decode(data, path, first_line).split("\n"), first_line)


def _read_text(path: Path, data: bytes, name: str) -> list[Page]:
    title = path.stem.removesuffix(".txt")
    return [Article(name, title, _decode(data, path, first_line=1).strip())]


def _read_docs(path: Path, data: bytes, first_line: int) -> Iterator[Page]:
    """WikiExtractor's `<doc>` elements."""
    # Those of the open <doc>, or None between two.
    attributes: dict[str, str] | None = None
    body: list[str] = []
    for number, line in _numbered_lines(data, path, first_line):
        if attributes is None:
            if line.startswith("<doc "):
                attributes = dict(_ATTRIBUTE.findall(line[:2000]))
                body = []
            elif line.strip():
                raise _unexpected(line, "<doc>", path, number)
        elif line.startswith("</doc>"):
            yield _doc_article(attributes, body)
            attributes = None
        elif line.startswith("<doc id="):
            raise _unexpected(line, "</doc>", path, number)
        else:
            body.append(line)
    if attributes is not None:
        raise damaged(path, "the last <doc> never closes")


def _unexpected(line: str, expected: str, path: Path, number: int) -> SoftsimError:
    cause = f"expected {expected}, found {line[:40]!r}"
    return SoftsimError(cause, "Run WikiExtractor again", path, number)


def _doc_article(attributes: dict[str, str], body: list[str]) -> Article:
    title = html.unescape(attributes.get("title", ""))
    if body and html.unescape(body[0]).strip() == title:
        body = body[1:]
    return Article(attributes.get("id", ""), title, clean_extracted("\n".join(body)))


def _read_json_lines(path: Path, data: bytes, first_line: int) -> Iterator[Page]:
    for number, line in _numbered_lines(data, path, first_line):
        if line.strip():
            yield _json_article(line, path, number)


def _json_article(line: str, path: Path, number: int) -> Article:
    remedy = 'Give one JSON object a line, with a "text" string'
    try:
        parsed = json.loads(line)
    except (ValueError, RecursionError):
        parsed = None
    if not isinstance(parsed, dict):
        raise SoftsimError(f"expected a JSON object, found {line[:40]!r}", remedy, path, number)
    record = {key.lower(): value for key, value in parsed.items()}
    texts = [record[key] for key in _TEXT_KEYS if key in record]
    if not texts or not isinstance(texts[0], str | None):
        raise SoftsimError(f"no text among {', '.join(record)}", remedy, path, number)
    text = (texts[0] or "").strip()
    from_wikiextractor = "curid=" in str(record.get("url")) or "revid" in record
    if from_wikiextractor:
        text = clean_extracted(text)
    article_id = str(record.get("id", number))
    return Article(article_id, str(record.get("title") or article_id), text)
