"""Users' word vectors: GloVe, word2vec text and binary, fastText `.vec`, and Huang's pair."""

import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from statistics import multimode
from typing import IO

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.formats.streams import encoding_of, open_bytes, peek
from softsim.text.tokens import normalise

_HUANG_WORDS = "vocab.txt"
_HUANG_VECTORS = "wordVectors.txt"
_HUANG_UNKNOWN = "UUUNKKK"
# word2vec's first line: the number of words, and of dimensions.
_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?(\d{1,10})[ \t]+(\d{1,5})[ \t\r]*\n")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")
# The first bytes of a fastText `.bin`.
_FASTTEXT_MODEL = (793712314).to_bytes(4, "little")
_LONGEST_LINE = 1 << 20
_LONGEST_WORD = 1000
_LINES_TO_FIND_WIDTH = 100
_REMEDY = "Give a word and its numbers on each line, separated by spaces"

# A word and its vector.
Row = tuple[str, np.ndarray]
# A line's number and its text.
Line = tuple[int, str]


def read_vectors(path: Path, limit: int | None = None) -> tuple[list[str], np.ndarray]:
    """The first `limit` words as written, and their vectors: (words, dimensions)."""
    if path.is_dir():
        rows = _huang_rows(path)
    elif path.name in (_HUANG_WORDS, _HUANG_VECTORS):
        rows = _huang_rows(path.parent)
    else:
        rows = _file_rows(path)
    words, vectors = [], []
    for word, vector in islice(rows, limit):
        # Normalising would change a no-break space or an invisible mark, and so the word.
        words.append(normalise(word) if word.isprintable() else word)
        vectors.append(vector)
    if not words:
        raise SoftsimError("no vectors", _REMEDY, path)
    return words, np.stack(vectors)


def _file_rows(path: Path) -> Iterator[Row]:
    with open_bytes(path) as raw:
        head, stream = peek(raw, 1 << 14)
        if head.startswith(_FASTTEXT_MODEL):
            raise SoftsimError("this is a fastText model (.bin)", "Give its .vec file", path)
        header = _HEADER.match(head)
        if header and _is_binary(head[header.end() :], dimensions=int(header[2])):
            count, dimensions = map(int, header.groups())
            stream.readline()
            yield from _counted(_binary_rows(stream, dimensions, path), count, path)
        else:
            yield from _text_file_rows(_lines(stream, encoding_of(head), path), path)


def _text_file_rows(lines: Iterator[Line], path: Path) -> Iterator[Row]:
    first = next(lines, None)
    if first is None:
        return
    _, text = first
    header = _HEADER.match(text.lstrip().encode() + b"\n")
    if header:
        count, dimensions = map(int, header.groups())
        yield from _counted(_text_rows(lines, dimensions, path), count, path)
    else:
        # A word may hold spaces and digits (`route 66`), so no one line can give the width.
        opening = [first, *islice(lines, _LINES_TO_FIND_WIDTH - 1)]
        commonest_widths = multimode(len(_fields(line)) - 1 for _, line in opening)
        yield from _text_rows(chain(opening, lines), min(commonest_widths), path)


def _counted(rows: Iterator[Row], promised: int, path: Path) -> Iterator[Row]:
    """The rows, and then an error if they were not as many as the header says."""
    count = 0
    for row in rows:
        count += 1
        yield row
    if count != promised:
        cause = f"the header promises {promised} vectors, but {count} were found"
        raise SoftsimError(cause, "Download the file again, or correct its header", path, line=1)


def _is_binary(body: bytes, dimensions: int) -> bool:
    """Text has a word and then digits. The word itself may be any bytes."""
    fields = body.lstrip(b"\r\n").split(b"\n")[0].split()
    enough_fields = dimensions > 0 and len(fields) >= dimensions
    if enough_fields and all(map(_is_number, fields[-dimensions:])):
        return False
    _, _, after_word = body.partition(b" ")
    vector = after_word[: 4 * dimensions]
    return bool(_CONTROL.search(vector)) or not vector.isascii()


def _is_number(field: str | bytes) -> bool:
    try:
        float(field)
    except ValueError:
        return False
    return True


def _lines(stream: IO[bytes], encoding: str, path: Path) -> Iterator[Line]:
    """The lines that are not blank."""
    # word2vec cuts long words in mid-character, so a bad byte in a word is no reason to stop.
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    number = 0
    while line := text.readline(_LONGEST_LINE):
        number += 1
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


def _text_rows(lines: Iterator[Line], dimensions: int, path: Path) -> Iterator[Row]:
    for number, line in lines:
        fields = _fields(line)
        # A line that starts with a space may be the vector of that space.
        fewest_word_fields = 0 if line.startswith(" ") else 1
        word_fields = max(fewest_word_fields, len(fields) - dimensions)
        word = " ".join(fields[:word_fields]) or " "
        yield word, _numbers(fields[word_fields:], dimensions, path, number)


def _binary_rows(stream: IO[bytes], dimensions: int, path: Path) -> Iterator[Row]:
    """Each row is a word, a space, and four bytes a dimension."""
    while True:
        word = bytearray()
        byte = stream.read(1)
        while byte not in (b" ", b"") and len(word) < _LONGEST_WORD:
            word += byte
            byte = stream.read(1)
        at_end = byte == b""
        if at_end and not word.strip():
            return
        name = word.lstrip(b"\r\n").decode(errors="replace")
        data = stream.read(4 * dimensions)
        if byte != b" " or not dimensions or len(data) < 4 * dimensions:
            raise _damaged_vector(name, path)
        vector = np.frombuffer(data, "<f4")
        if not np.isfinite(vector).all():
            raise _damaged_vector(name, path)
        yield name, vector


def _damaged_vector(word: str, path: Path) -> SoftsimError:
    cause = f"the vector of {word[:40]!r} is cut short or damaged"
    return SoftsimError(cause, "Download the file again", path)


def _huang_rows(folder: Path) -> Iterator[Row]:
    words = _all_lines(folder / _HUANG_WORDS)
    vectors = _all_lines(folder / _HUANG_VECTORS)
    if len(words) != len(vectors):
        cause = f"{_HUANG_WORDS} has {len(words)} lines but {_HUANG_VECTORS} has {len(vectors)}"
        raise SoftsimError(cause, "The two files must be line-aligned", folder)
    if not vectors:
        return
    _, first_line = vectors[0]
    dimensions = len(_fields(first_line))
    for (_, word), (number, line) in zip(words, vectors, strict=True):
        word = word.lstrip()
        # One vector for all unknown words would make any two of them match.
        if word != _HUANG_UNKNOWN:
            yield word, _numbers(_fields(line), dimensions, folder / _HUANG_VECTORS, number)


def _all_lines(path: Path) -> list[Line]:
    with open_bytes(path) as raw:
        head, stream = peek(raw, 400)
        return list(_lines(stream, encoding_of(head), path))
