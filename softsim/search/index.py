"""`softsim.Index`."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from threading import RLock
from typing import Self

import numpy as np
import pandas as pd

from softsim.core.errors import SoftsimError
from softsim.search.collection import Collection
from softsim.search.duplicates import CONFIRMING_SYSTEM, find_duplicates
from softsim.search.matching import find_matches
from softsim.search.method import Method
from softsim.search.stored import Origin, read_index, read_manifest, write_index
from softsim.systems.catalogue import Catalogue, unnamed_model
from softsim.tables.lists.listing import Listing
from softsim.text.limits import checked_texts

Folder = str | PathLike[str]


class Index:
    """Texts to search. Rows are numbered from 1, as in the commands.

    With no `system`, a score is a similarity of meaning and spelling, up to 1. A `system`, from
    the saved `model` if one is named, scores the nearest rows on its own scale.
    """

    def __init__(
        self, texts: Iterable[str], *, system: str | None = None, model: Folder | None = None
    ) -> None:
        self._listing = Listing.of_texts(_checked(texts, "texts"))
        self._collection = Collection(_method(system, model), self._listing.texts)
        self._origin: Origin | None = None
        self._in_use = RLock()

    def __len__(self) -> int:
        return len(self._listing.texts)

    def __repr__(self) -> str:
        return f"<softsim.Index of {len(self):,} rows>"

    def search(
        self, queries: str | Iterable[str], top: int = 10, threshold: float | None = None
    ) -> pd.DataFrame:
        """A line for each match: `query`, `rank`, `score`, `row` and `text`."""
        queries = _checked([queries] if isinstance(queries, str) else queries, "queries")
        if not isinstance(top, int | np.integer) or top < 1:
            raise SoftsimError(f"top is {top!r}", "Give a whole number from 1")
        with self._in_use:
            found, texts = (
                find_matches(self._collection, queries, top, threshold),
                self._listing.texts,
            )
        lines = [
            (query, rank, score, row + 1, texts[row])
            for query, matches in zip(queries, found, strict=True)
            for rank, (row, score) in enumerate(matches, 1)
        ]
        return pd.DataFrame(lines, columns=["query", "rank", "score", "row", "text"])

    def duplicates(self, threshold: float | None = None) -> pd.DataFrame:
        """A line for each row: `row`, `text`, its representative's row as `group`, and `score`.

        An index with no system has `careful` confirm them, on 0..5.
        """
        with self._in_use:
            collection = self._collection
            if collection.method.name is None:
                method = _method(CONFIRMING_SYSTEM, None)
                same = method.vectors == collection.method.vectors
                collection = Collection(
                    method, collection.texts, collection.meaning if same else None
                )
            found = find_duplicates(collection, threshold)
        rows = {"row": np.arange(1, len(found.group) + 1), "text": collection.texts}
        return pd.DataFrame(rows | {"group": found.group + 1, "score": found.score})

    def add(self, texts: Iterable[str]) -> None:
        """Only the new texts are encoded."""
        new = _checked(texts, "texts")
        with self._in_use:
            self._collection = self._collection.with_more(new)
            self._listing = self._listing.with_texts(new)

    def save(self, path: Folder) -> None:
        with self._in_use:
            self._origin = write_index(Path(path), self._collection, self._listing, self._origin)

    @classmethod
    def load(cls, path: Folder, *, system: str | None = None, model: Folder | None = None) -> Self:
        """What `save` or `softsim index` wrote; by default, with its own system."""
        index = cls([], system="char_tfidf")
        cls._open(index, Path(path), system, model)
        return index

    def _open(self, folder: Path, system: str | None, model: Folder | None) -> None:
        manifest = read_manifest(folder)
        if system is None and model is None:
            system, model = manifest.system, manifest.model
        self._collection, self._listing = read_index(folder, manifest, _method(system, model))
        self._origin = Origin(folder.resolve(), manifest.contents)


def _method(system: str | None, model: Folder | None) -> Method:
    if model is not None:
        return Method(Catalogue(Path(model), system, False))
    return Method(Catalogue(*unnamed_model(system), False) if system else None)


def _checked(texts: Iterable[str], name: str) -> list[str]:
    if isinstance(texts, str | pd.DataFrame):
        kind = type(texts).__name__
        raise SoftsimError(f"{name} is one {kind}", "Give a list or a column of strings")
    return checked_texts(texts, name)
