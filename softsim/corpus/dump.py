"""MediaWiki XML dumps.

The dump is cut at page ends, and each page is parsed as a document of its own. No page can then
declare an entity, so entity expansion cannot happen.
"""

import bz2
import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from typing import IO
from xml.etree import ElementTree

from softsim.core.errors import SoftsimError
from softsim.corpus.pages import LONGEST_PAGE, PART_BYTES, Article, Page, Part
from softsim.corpus.wikitext import HIDDEN_NAMESPACES, clean
from softsim.tables.formats.streams import damaged

_OPEN = b"<page>"
_CLOSE = b"</page>"
_FOOTER = b"</mediawiki>"
_NAMESPACE = re.compile(r'<namespace key="(-?\d+)"[^<>]*>([^<>]+)</namespace>')
# The magic bytes of a bz2 stream and of its first block.
_STREAM_START = re.compile(rb"BZh[1-9]1AY&SY")
# The keys of these namespaces are the same on every wiki.
_FILE_AND_CATEGORY = ("6", "14")


@dataclass(frozen=True)
class Site:
    """What a dump's header says: its namespaces, and those whose links show no text."""

    path: Path
    namespaces: frozenset[str]
    hidden: frozenset[str]


def dump_parts(path: Path, blocks: Iterator[bytes], *, seekable_bz2: bool) -> Iterator[Part]:
    """Parts of the dump whose UTF-8 bytes are `blocks`."""
    first = next(blocks)
    header, _, _ = first.partition(_OPEN)
    site = _read_header(path, header.decode(errors="replace"))
    ranges = _stream_ranges(path) if seekable_bz2 else []
    if len(ranges) > 1:
        # Each worker then unpacks its own bytes of the file.
        _, size = ranges[-1]
        for start, end in ranges:
            yield partial(_read_streams, site, start, end, is_last=end == size)
    else:
        yield from _whole_pages(site, chain([first], blocks))


def _whole_pages(site: Site, blocks: Iterator[bytes]) -> Iterator[Part]:
    """Each block up to its last page end. The rest goes with the next block."""
    rest = b""
    line = 1
    for block in blocks:
        pages, last_close, rest = (rest + block).rpartition(_CLOSE)
        if last_close:
            yield partial(_read_pages, site, pages + last_close, line)
            line += pages.count(b"\n")
        if len(rest) > LONGEST_PAGE:
            raise _too_long(site, line)
    _check_end(site, rest)


def _too_long(site: Site, line: int | None = None) -> SoftsimError:
    cause = f"a page is longer than {LONGEST_PAGE >> 20} MB"
    return SoftsimError(cause, "Use a pages-articles dump, with no history", site.path, line)


def _check_end(site: Site, tail: bytes) -> None:
    after_pages = tail.rpartition(_CLOSE)[2]
    if _OPEN in after_pages or not after_pages.rstrip().endswith(_FOOTER):
        raise damaged(site.path, "the XML stops before </mediawiki>")


def _read_header(path: Path, header: str) -> Site:
    if "<!DOCTYPE" in header or "<!ENTITY" in header:
        cause = "the XML declares a DOCTYPE or entities, which no MediaWiki dump does"
        raise SoftsimError(cause, "Use a dump as MediaWiki exports it", path)
    if "<mediawiki" not in header:
        raise SoftsimError("expected <mediawiki>, found other XML", "Use a MediaWiki dump", path)
    names = {key: html.unescape(name).lower() for key, name in _NAMESPACE.findall(header)}
    hidden = {names[key] for key in _FILE_AND_CATEGORY if key in names}
    return Site(path, frozenset(names.values()), HIDDEN_NAMESPACES | hidden)


def _read_pages(site: Site, xml: bytes, first_line: int | None = None) -> Iterator[Page]:
    """`first_line` is that of `xml` in the dump, where it is known."""
    start = xml.find(_OPEN)
    while start >= 0:
        close = xml.find(_CLOSE, start)
        if close < 0:
            raise damaged(site.path, "a <page> never closes")
        end = close + len(_CLOSE)
        try:
            page = ElementTree.fromstring(xml[start:end])
        except ElementTree.ParseError as error:
            raise _malformed(site, xml, start, first_line, error) from None
        yield _read_page(site, page)
        start = xml.find(_OPEN, end)


def _malformed(
    site: Site, xml: bytes, start: int, first_line: int | None, error: ElementTree.ParseError
) -> SoftsimError:
    """The error for the page at `start`."""
    line = None
    if first_line is not None:
        line_in_page, _ = error.position
        line = first_line + xml.count(b"\n", 0, start) + line_in_page - 1
    _, _, from_title = xml[start : start + 300].partition(b"<title>")
    title = from_title.partition(b"<")[0].decode(errors="replace")
    reason = str(error).partition(":")[0]
    cause = f"page {title!r} is not well-formed XML ({reason})"
    return SoftsimError(cause, "Download the dump again", site.path, line)


def _read_page(site: Site, page: ElementTree.Element) -> Page:
    title = page.findtext("title", "")
    if not _in_main_namespace(site, title, page.findtext("ns")):
        return "namespace"
    revisions = page.findall("revision")
    wikitext = revisions[-1].findtext("text", "") if revisions else ""
    opening = wikitext[:40].lstrip().upper()
    if page.find("redirect") is not None or opening.startswith("#REDIRECT"):
        return "redirect"
    return Article(page.findtext("id", ""), title, clean(wikitext, site.hidden))


def _in_main_namespace(site: Site, title: str, namespace: str | None) -> bool:
    if namespace is not None:
        return namespace.strip() == "0"
    # Old schemas have no <ns>. There the title's prefix tells.
    prefix, colon, _ = title.partition(":")
    return not colon or prefix.lower() not in site.namespaces


def _stream_ranges(path: Path) -> list[tuple[int, int]]:
    """Byte ranges of whole bz2 streams, which cover the file. Empty if it cannot be cut so."""
    size = path.stat().st_size
    shortest = PART_BYTES // 4
    # The last range is left long enough to hold the whole footer.
    last_cut = size - shortest
    cuts = [0]
    with path.open("rb") as file:
        while cuts[-1] + shortest < last_cut:
            position = cuts[-1] + shortest
            file.seek(position)
            searched = file.read(min(8 * PART_BYTES, last_cut - position))
            found = _STREAM_START.search(searched)
            if found is None:
                break
            cuts.append(position + found.start())
    if size - cuts[-1] > 10 * PART_BYTES:
        # A long stretch with no stream start cannot be read as one part.
        return []
    return list(pairwise([*cuts, size]))


def _read_streams(site: Site, start: int, end: int, is_last: bool) -> Iterable[Page]:
    """The pages that start in bytes `start` to `end`."""
    with site.path.open("rb") as file:
        file.seek(start)
        try:
            xml = _decompress(site, file.read(end - start))
            own_length = len(xml)
            if is_last:
                _check_end(site, xml)
            elif not xml[-40:].rstrip().endswith(_CLOSE):
                xml += _rest_of_page(site, file)
        except (EOFError, OSError) as error:
            raise damaged(site.path, error) from None
    next_parts_page = xml.find(_OPEN, own_length)
    if next_parts_page >= 0:
        xml = xml[:next_parts_page]
    return _read_pages(site, xml)


def _rest_of_page(site: Site, file: IO[bytes]) -> bytes:
    """Unpack the streams that follow, until a page has ended in them."""
    xml = b""
    with bz2.open(file) as following:
        while _CLOSE not in xml:
            block = following.read(1 << 16)
            if not block:
                break
            xml += block
            if len(xml) > LONGEST_PAGE:
                raise _too_long(site)
    return xml


def _decompress(site: Site, data: bytes) -> bytes:
    """Unlike `bz2.decompress`, this refuses a damaged stream that follows a good one."""
    pieces = []
    room = 8 * LONGEST_PAGE
    while data:
        stream = bz2.BZ2Decompressor()
        piece = stream.decompress(data, max_length=room)
        pieces.append(piece)
        room -= len(piece)
        if room == 0:
            raise _too_long(site)
        if not stream.eof:
            raise EOFError("a bz2 stream stops before its end")
        data = stream.unused_data
    return b"".join(pieces)
