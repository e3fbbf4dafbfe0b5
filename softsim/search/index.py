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
from softsim.search.duplicates import find_duplicates
from softsim.search.matching import find_matches
from softsim.search.method import Method
from softsim.search.stored.manifest import Origin
from softsim.search.stored.read import OpenIndex, read_index
from softsim.search.stored.write import write_index
from softsim.systems.catalogue import DEFAULT_SHIPPED, Catalogue, unnamed_model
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
            found = find_matches(self._collection, queries, top, threshold)
        lines = []
        for query, matches in zip(queries, found, strict=True):
            for rank, (row, score) in enumerate(matches, 1):
                lines.append((query, rank, score, row + 1, self._listing.texts[row]))
        return pd.DataFrame(lines, columns=["query", "rank", "score", "row", "text"])

    def duplicates(
        self, threshold: float | None = None, *, ignore_facts: bool = False
    ) -> pd.DataFrame:
        """A line for each row: `row`, `text`, its representative's row as `group`, and `score`.

        An index with no system has the default system confirm them, on 0..5. Rows whose facts
        conflict stay apart, unless `ignore_facts` is set.
        """
        with self._in_use:
            collection, texts = self._collection, list(self._listing.texts)
            if collection.method.system is None:
                method = _method(DEFAULT_SHIPPED, None)
                is_shared = method.use_vectors(collection.method.finder.vectors)
                collection = Collection(method, texts, collection.meaning() if is_shared else None)
            found = find_duplicates(collection, threshold, ignore_facts)
        rows = np.arange(1, len(texts) + 1)
        return pd.DataFrame(
            {"row": rows, "text": texts, "group": found.group + 1, "score": found.score}
        )

    def add(self, texts: Iterable[str]) -> None:
        """Only the new texts are encoded, when the index is next searched or saved."""
        new = _checked(texts, "texts")
        with self._in_use:
            self._collection.add(new)
            self._listing.append_texts(new)

    def save(self, path: Folder) -> None:
        with self._in_use:
            self._origin = write_index(Path(path), self._collection, self._listing, self._origin)

    @classmethod
    def load(cls, path: Folder, *, system: str | None = None, model: Folder | None = None) -> Self:
        """What `save` or `softsim index` wrote; by default, with its own system."""

        def choose_method(own_system: str | None, own_model: Path | None) -> Method:
            if system is None and model is None:
                return _method(own_system, own_model)
            return _method(system, model)

        index = cls([])
        cls._take(index, read_index(Path(path), choose_method))
        return index

    def _take(self, opened: OpenIndex) -> None:
        self._collection = opened.collection
        self._listing = opened.listing
        self._origin = opened.origin


def _method(system: str | None, model: Folder | None) -> Method:
    if model is not None:
        return Method(Catalogue(Path(model), system, trust_remote_code=False))
    if system is not None:
        return Method(Catalogue(*unnamed_model(system), trust_remote_code=False))
    return Method(None)


def _checked(texts: Iterable[str], name: str) -> list[str]:
    if isinstance(texts, str | pd.DataFrame):
        kind = type(texts).__name__
        raise SoftsimError(f"{name} is one {kind}", "Give a list or a column of strings")
    return checked_texts(texts, name)
