"""Lines of a user's text file, decoded, with bounded length."""

import codecs
import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import IO

from softsim.core.errors import SoftsimError
from softsim.tables.streams import marked_encoding, peek

LONGEST_LINE = 1_000_000
_UNDECODED = re.compile("[\udc80-\udcff]")
_FOREIGN_RUN = re.compile("[\udc80-\udcff]{4}")
_REMEDY = "Save the file as UTF-8, or name its encoding with --encoding"


def read_lines(
    stream: IO[bytes], name: str, encoding: str | None, notes: Counter[str]
) -> Iterator[str]:
    """Lines with their ends. Unless marked or named, the encoding is UTF-8 or Windows-1252."""
    head, stream = peek(stream, 400)
    known = encoding or marked_encoding(head)
    try:
        codecs.lookup(known or "utf-8")
        text = io.TextIOWrapper(stream, known or "utf-8", "surrogateescape", newline="")
    except LookupError:
        raise SoftsimError(f"unknown encoding {encoding!r}", "Try utf-8 or cp1251", name) from None
    seen_utf8 = seen_windows = False
    number = 0
    try:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
            if len(line) > LONGEST_LINE:
                cause = f"the line is longer than {LONGEST_LINE:,} characters"
                raise SoftsimError(cause, "Put each pair on a line of its own", name, number)
            if "\0" in line:
                raise SoftsimError("expected text, found a zero byte", _REMEDY, name, number)
            if not line.isascii():
                if not _UNDECODED.search(line):
                    seen_utf8, line = True, line.removeprefix("\ufeff")
                elif known or _FOREIGN_RUN.search(line):
                    raise UnicodeError
                else:
                    seen_windows = True
                    line = line.encode(errors="surrogateescape").decode("cp1252")
                    notes["lines read as Windows-1252"] += 1
                if seen_utf8 and seen_windows:
                    raise SoftsimError("the file mixes two encodings", _REMEDY, name, number)
            yield line
    except UnicodeError:
        cause = f"the bytes are not {known or 'UTF-8 or Windows-1252'} text"
        raise SoftsimError(cause, _REMEDY, name, max(1, number)) from None
