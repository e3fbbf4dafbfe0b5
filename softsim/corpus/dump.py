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
from xml.etree import ElementTree

from softsim.core.errors import SoftsimError
from softsim.corpus.pages import LONGEST_PAGE, PART_BYTES, Article, Page, Part
from softsim.corpus.wikitext import HIDDEN_NAMESPACES, clean
from softsim.tables.formats.streams import damaged

_OPEN, _CLOSE, _FOOTER = b"<page>", b"</page>", b"</mediawiki>"
_NAMESPACE = re.compile(r'<namespace key="(-?\d+)"[^<>]*>([^<>]+)</namespace>')
_STREAM_START = re.compile(rb"BZh[1-9]1AY&SY")
_FILE_AND_CATEGORY = ("6", "14")
_NO_FOOTER = "the XML stops before </mediawiki>"


@dataclass(frozen=True)
class Site:
    """What a dump's header says: its namespaces, and those whose links show no text."""

    path: Path
    namespaces: frozenset[str]
    hidden: frozenset[str]


def dump_parts(path: Path, blocks: Iterator[bytes], seekable_bz2: bool) -> Iterator[Part]:
    """Parts of the dump whose UTF-8 bytes are `blocks`."""
    first = next(blocks)
    site = _read_header(path, first.partition(_OPEN)[0].decode(errors="replace"))
    cuts = _stream_cuts(path) if seekable_bz2 else []
    if len(cuts) > 2:
        for start, end in pairwise(cuts):
            yield partial(_read_streams, site, start, end, end == cuts[-1])
        return
    rest, line = b"", 1
    for block in chain([first], blocks):
        whole, close, rest = (rest + block).rpartition(_CLOSE)
        if close:
            yield partial(_read_pages, site, whole + close, line)
            line += whole.count(b"\n")
        if len(rest) > LONGEST_PAGE:
            raise _too_long(site, line)
    _check_end(site, rest)


def _too_long(site: Site, line: int | None) -> SoftsimError:
    cause = f"a page is longer than {LONGEST_PAGE >> 20} MB"
    return SoftsimError(cause, "Use a pages-articles dump, with no history", site.path, line)


def _check_end(site: Site, tail: bytes) -> None:
    after_pages = tail.rpartition(_CLOSE)[2]
    if _OPEN in after_pages or not after_pages.rstrip().endswith(_FOOTER):
        raise damaged(site.path, _NO_FOOTER)


def _read_header(path: Path, header: str) -> Site:
    if "<!DOCTYPE" in header or "<!ENTITY" in header:
        cause = "the XML declares a DOCTYPE or entities, which no MediaWiki dump does"
        raise SoftsimError(cause, "Use a dump as MediaWiki exports it", path)
    if "<mediawiki" not in header:
        raise SoftsimError("expected <mediawiki>, found other XML", "Use a MediaWiki dump", path)
    names = {key: html.unescape(name).lower() for key, name in _NAMESPACE.findall(header)}
    hidden = {names[key] for key in _FILE_AND_CATEGORY if key in names}
    return Site(path, frozenset(names.values()), HIDDEN_NAMESPACES | hidden)


def _read_pages(site: Site, xml: bytes, first_line: int | None) -> Iterator[Page]:
    position = 0
    while (start := xml.find(_OPEN, position)) >= 0:
        if (end := xml.find(_CLOSE, start)) < 0:
            raise damaged(site.path, "a <page> never closes")
        position = end + len(_CLOSE)
        try:
            page = ElementTree.fromstring(xml[start:position])
        except ElementTree.ParseError as error:
            line = first_line and first_line + xml.count(b"\n", 0, start) + error.position[0] - 1
            title = xml[start : start + 300].partition(b"<title>")[2].partition(b"<")[0]
            reason = str(error).partition(":")[0]
            cause = f"page {title.decode(errors='replace')!r} is not well-formed XML ({reason})"
            raise SoftsimError(cause, "Download the dump again", site.path, line) from None
        yield _read_page(site, page)


def _read_page(site: Site, page: ElementTree.Element) -> Page:
    title = page.findtext("title", "")
    # Old schemas have no <ns>; there the title's prefix tells.
    prefix, colon, _ = title.partition(":")
    namespace = page.findtext("ns", "1" if colon and prefix.lower() in site.namespaces else "0")
    if namespace.strip() != "0":
        return "namespace"
    revisions = page.findall("revision")
    wikitext = revisions[-1].findtext("text", "") if revisions else ""
    if page.find("redirect") is not None or wikitext[:40].lstrip().upper().startswith("#REDIRECT"):
        return "redirect"
    return Article(page.findtext("id", ""), title, clean(wikitext, site.hidden))


def _stream_cuts(path: Path) -> list[int]:
    """Offsets at which a multistream file can be cut, from 0 to its size."""
    size, step, cuts = path.stat().st_size, PART_BYTES // 4, [0]
    with path.open("rb") as file:
        # The last part is left long enough to hold the whole footer.
        while (position := cuts[-1] + step) < size - step:
            file.seek(position)
            found = _STREAM_START.search(file.read(min(8 * PART_BYTES, size - step - position)))
            if found is None:
                break
            cuts.append(position + found.start())
    # A long stretch with no stream start cannot be read as one part.
    return [*cuts, size] if size - cuts[-1] <= 10 * PART_BYTES else []


def _read_streams(site: Site, start: int, end: int, last: bool) -> Iterable[Page]:
    """The pages that start in bytes `start` to `end`, read on past `end` to finish the last."""
    with site.path.open("rb") as file:
        file.seek(start)
        try:
            xml = _decompress(site, file.read(end - start))
            owned = len(xml)
            if last:
                _check_end(site, xml)
            elif not xml[-40:].rstrip().endswith(_CLOSE):
                with bz2.open(file) as following:
                    while xml.find(_CLOSE, owned) < 0 and (more := following.read(1 << 16)):
                        xml += more
                        if len(xml) > owned + LONGEST_PAGE:
                            raise _too_long(site, None)
        except (EOFError, OSError) as error:
            raise damaged(site.path, error) from None
    beyond = xml.find(_OPEN, owned)
    return _read_pages(site, xml if beyond < 0 else xml[:beyond], None)


def _decompress(site: Site, data: bytes) -> bytes:
    """Unlike `bz2.decompress`, this refuses a damaged stream that follows a good one."""
    pieces, room = [], 8 * LONGEST_PAGE
    while data:
        stream = bz2.BZ2Decompressor()
        pieces.append(stream.decompress(data, room))
        room -= len(pieces[-1])
        if not room:
            raise _too_long(site, None)
        if not stream.eof:
            raise EOFError("a bz2 stream stops before its end")
        data = stream.unused_data
    return b"".join(pieces)
