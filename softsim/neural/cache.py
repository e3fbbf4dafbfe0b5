"""Encodings on disk, so that no sentence is encoded twice and an interrupted run resumes."""

import hashlib
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError

FORMAT = 1


@dataclass(frozen=True)
class Encoding:
    """vector: (dimensions,). tokens, where asked for: (tokens, hidden), without special ones."""

    vector: np.ndarray
    truncated: bool
    tokens: np.ndarray | None = None


class EncodingCache:
    """One SQLite file for each `identity`: everything but the text that decides a vector."""

    def __init__(self, folder: Path, identity: Sequence[object]) -> None:
        key = hashlib.sha256(repr(tuple(identity)).encode()).hexdigest()[:20]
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

    def get(self, texts: Sequence[str], tokens: bool) -> dict[str, Encoding]:
        wanted = "hidden, tokens" if tokens else "0, null"
        query = f"select vector, truncated, {wanted} from encodings where text = ?"
        with self._transaction() as database:
            rows = {text: database.execute(query, [text.encode()]).fetchone() for text in texts}
        return {
            text: Encoding(
                np.frombuffer(row[0], "<f4"),
                bool(row[1]),
                np.frombuffer(row[3], "<f4").reshape(-1, row[2]) if tokens else None,
            )
            for text, row in rows.items()
            if row and (row[2] or not tokens)
        }

    def put(self, encodings: Mapping[str, Encoding]) -> None:
        def row(text: str, found: Encoding) -> tuple:
            tokens = found.tokens
            stored = (
                (0, None) if tokens is None else (tokens.shape[1], tokens.astype("<f4").tobytes())
            )
            return text.encode(), found.vector.astype("<f4").tobytes(), found.truncated, *stored

        with self._transaction() as database:
            rows = [row(*each) for each in encodings.items()]
            database.executemany("insert or replace into encodings values (?, ?, ?, ?, ?)", rows)
