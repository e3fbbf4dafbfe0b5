"""A model's outputs on disk, so that no text is run twice and an interrupted run resumes."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import numpy as np

from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError

FORMAT = 1
_INPUTS_PER_CHUNK = 512

# A text, or a pair of texts.
Input = TypeVar("Input", bound=str | tuple[str, str])


@dataclass(frozen=True)
class Encoding:
    """vector: (dimensions,). tokens, where asked for: (tokens, hidden), without special ones."""

    vector: np.ndarray
    truncated: bool
    tokens: np.ndarray | None = None


def code_version() -> list[str]:
    """Changes with the code that runs a model, and with the runtime."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return [version("onnxruntime"), *map(sha256, sources)]


class EncodingCache:
    """One SQLite file for each `identity`: the model and the settings that it is run with."""

    def __init__(self, folder: Path, identity: Sequence[object]) -> None:
        described = repr([*identity, *code_version()])
        key = hashlib.sha256(described.encode()).hexdigest()[:20]
        self.path = folder / f"v{FORMAT}-{key}.sqlite"
        folder.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=120)) as database, database:
                database.execute(
                    "create table if not exists encodings"
                    " (text primary key, vector, truncated, hidden, tokens)"
                )
                yield database
        except sqlite3.Error as error:
            remedy = "Free some disk space, or delete this file"
            raise SoftsimError(f"the encoding cache failed ({error})", remedy, self.path) from None

    def get(self, inputs: Iterable[Input], with_tokens: bool) -> dict[Input, Encoding]:
        if with_tokens:
            query = "select vector, truncated, hidden, tokens from encodings"
            query += " where text = ? and tokens is not null"
        else:
            query = "select vector, truncated, 0, null from encodings where text = ?"
        found = {}
        with self._transaction() as database:
            for each in inputs:
                row = database.execute(query, [_key(each)]).fetchone()
                if row:
                    found[each] = _from_row(*row)
        return found

    def put(self, encodings: Mapping[Input, Encoding]) -> None:
        rows = [(_key(given), *_as_row(encoding)) for given, encoding in encodings.items()]
        with self._transaction() as database:
            database.executemany("insert or replace into encodings values (?, ?, ?, ?, ?)", rows)


def run_each_once(
    inputs: Iterable[Input],
    run: Callable[[list[Input]], list[Encoding]],
    cache: EncodingCache | None,
    with_tokens: bool = False,
) -> dict[Input, Encoding]:
    """Calls `run` on the distinct inputs that the cache lacks, a chunk at a time."""
    distinct = list(dict.fromkeys(inputs))
    found = cache.get(distinct, with_tokens) if cache else {}
    # Inputs of like length make full batches.
    missing = sorted((each for each in distinct if each not in found), key=_characters)
    for start in range(0, len(missing), _INPUTS_PER_CHUNK):
        chunk = missing[start : start + _INPUTS_PER_CHUNK]
        new = dict(zip(chunk, run(chunk), strict=True))
        if cache:
            cache.put(new)
        found.update(new)
    return found


def _characters(text_or_pair: str | tuple[str, str]) -> int:
    if isinstance(text_or_pair, str):
        return len(text_or_pair)
    return sum(map(len, text_or_pair))


def _key(text_or_pair: str | tuple[str, str]) -> bytes:
    if isinstance(text_or_pair, str):
        return text_or_pair.encode()
    return repr(text_or_pair).encode()


def _as_row(encoding: Encoding) -> tuple[bytes, bool, int, bytes | None]:
    vector = encoding.vector.astype("<f4").tobytes()
    if encoding.tokens is None:
        return vector, encoding.truncated, 0, None
    tokens = encoding.tokens.astype("<f4").tobytes()
    return vector, encoding.truncated, encoding.tokens.shape[1], tokens


def _from_row(vector: bytes, truncated: int, hidden: int, tokens: bytes | None) -> Encoding:
    states = None if tokens is None else np.frombuffer(tokens, "<f4").reshape(-1, hidden)
    return Encoding(np.frombuffer(vector, "<f4"), bool(truncated), states)
