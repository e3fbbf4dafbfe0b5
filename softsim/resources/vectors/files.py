"""Users' word vectors: GloVe, word2vec text and binary, fastText `.vec`, and Huang's pair."""

import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.formats.streams import encoding_of, open_bytes, peek
from softsim.text.tokens import normalise

HUANG_FILES = ("vocab.txt", "wordVectors.txt")
HUANG_UNKNOWN = "UUUNKKK"
_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?(\d{1,10})[ \t]+(\d{1,5})[ \t\r]*\n")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_FASTTEXT_MODEL = (793712314).to_bytes(4, "little")
_LONGEST_LINE = 1 << 20
_REMEDY = "Give a word and its numbers on each line, separated by spaces"

Row = tuple[str, np.ndarray]


def read_vectors(path: Path, limit: int | None = None) -> tuple[list[str], np.ndarray]:
    """The first `limit` words as written, and their vectors: (words, dimensions)."""
    if path.is_dir() or path.name in HUANG_FILES:
        rows = _huang_rows(path if path.is_dir() else path.parent)
    else:
        rows = _file_rows(path)
    found = list(islice(rows, limit))
    if not found:
        raise SoftsimError("no vectors", _REMEDY, path)
    return [normalise(w) if w.isprintable() else w for w, _ in found], np.stack(
        [v for _, v in found]
    )


def _file_rows(path: Path) -> Iterator[Row]:
    with open_bytes(path) as raw:
        head, stream = peek(raw, 1 << 14)
        if head.startswith(_FASTTEXT_MODEL):
            raise SoftsimError("this is a fastText model (.bin)", "Give its .vec file", path)
        header = _HEADER.match(head)
        if header and _is_binary(head[header.end() :], int(header[2])):
            stream.readline()
            promised, rows = int(header[1]), _binary_rows(stream, int(header[2]), path)
        else:
            lines = _lines(stream, encoding_of(head), path)
            first = list(islice(lines, 1))
            header = _HEADER.match(first[0][1].lstrip().encode() + b"\n") if first else None
            promised = int(header[1]) if header else -1
            dimensions = int(header[2]) if header else None
            rows = _text_rows(lines if header else chain(first, lines), dimensions, path)
        count = 0
        for row in rows:
            count += 1
            yield row
        if header and count != promised:
            cause = f"the header promises {promised} vectors, but {count} were found"
            raise SoftsimError(cause, "Download the file again, or correct its header", path, 1)


def _is_binary(body: bytes, dimensions: int) -> bool:
    """Text has a word and then digits. The word itself may be any bytes."""
    first = body.lstrip(b"\r\n").split(b"\n")[0].split()
    if len(first) >= dimensions > 0 and all(map(_is_number, first[-dimensions:])):
        return False
    vector = body.partition(b" ")[2][: 4 * dimensions]
    return bool(_CONTROL.search(vector)) or not vector.isascii()


def _is_number(field: str | bytes) -> bool:
    try:
        float(field)
    except ValueError:
        return False
    return True


def _lines(stream: IO[bytes], encoding: str, path: Path) -> Iterator[tuple[int, str]]:
    # word2vec cuts long words in mid-character, so a bad byte in a word is no reason to stop.
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
        if len(line) == _LONGEST_LINE:
            raise SoftsimError("the line is over a million characters long", _REMEDY, path, number)
        if line.strip(" \t\n"):
            yield number, line.rstrip(" \t\n")


def _fields(line: str) -> list[str]:
    """Split at spaces and tabs only: a no-break space belongs to its word."""
    return [field for field in line.replace("\t", " ").split(" ") if field]


def _numbers(fields: list[str], dimensions: int, path: Path, line: int) -> np.ndarray:
    if len(fields) != dimensions or not dimensions:
        cause = f"expected {dimensions or 'some'} numbers, found {len(fields)}"
        raise SoftsimError(cause, _REMEDY, path, line)
    try:
        with np.errstate(over="ignore"):
            vector = np.array(fields, np.float32)
    except ValueError:
        bad = next(field for field in fields if not _is_number(field))
        cause = f"expected {dimensions} numbers, found {bad[:40]!r} among them"
        raise SoftsimError(cause, _REMEDY, path, line) from None
    if not np.isfinite(vector).all():
        raise SoftsimError("a value is NaN or infinite", "Remove or correct the line", path, line)
    return vector


def _text_rows(
    lines: Iterator[tuple[int, str]], dimensions: int | None, path: Path
) -> Iterator[Row]:
    if dimensions is None:
        # A word may hold spaces and digits (`route 66`), so the shortest lines give the width.
        first = list(islice(lines, 100))
        widths = [len(_fields(line)) - 1 for _, line in first]
        dimensions = max(sorted(set(widths)), key=widths.count, default=0)
        lines = chain(first, lines)
    for number, line in lines:
        fields = _fields(line)
        # A line that starts with a space may be the vector of that space.
        cut = max(0 if line[0] == " " else 1, len(fields) - dimensions)
        yield " ".join(fields[:cut]) or " ", _numbers(fields[cut:], dimensions, path, number)


def _binary_rows(stream: IO[bytes], dimensions: int, path: Path) -> Iterator[Row]:
    while True:
        word = bytearray()
        while (byte := stream.read(1)) not in (b" ", b"") and len(word) < 1000:
            word += byte
        if not byte and not word.strip():
            return
        data, name = stream.read(4 * dimensions), word.lstrip(b"\r\n").decode(errors="replace")
        whole = byte == b" " and len(data) == 4 * dimensions > 0
        if not whole or not np.isfinite(vector := np.frombuffer(data, "<f4")).all():
            cause = f"the vector of {name[:40]!r} is cut short or damaged"
            raise SoftsimError(cause, "Download the file again", path)
        yield name, vector


def _huang_rows(folder: Path) -> Iterator[Row]:
    def read(name: str) -> list[tuple[int, str]]:
        with open_bytes(folder / name) as raw:
            head, stream = peek(raw, 400)
            return list(_lines(stream, encoding_of(head), folder / name))

    words, vectors = map(read, HUANG_FILES)
    if len(words) != len(vectors):
        cause = f"vocab.txt has {len(words)} lines but wordVectors.txt has {len(vectors)}"
        raise SoftsimError(cause, "The two files must be line-aligned", folder)
    dimensions = len(_fields(vectors[0][1])) if vectors else 0
    for (_, word), (number, line) in zip(words, vectors, strict=True):
        # One vector for all unknown words would make any two of them match.
        if (word := word.lstrip()) != HUANG_UNKNOWN:
            yield word, _numbers(_fields(line), dimensions, folder / HUANG_FILES[1], number)
