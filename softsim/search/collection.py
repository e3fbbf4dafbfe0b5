"""Rows of text that can be searched. Each distinct text is encoded once."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from softsim.search.method import Method
from softsim.search.neighbours import Neighbours
from softsim.search.points import Points, Space, spellings


class Distinct:
    """The distinct `texts` that are not blank, how each is `spelt`, and the `rows` that have it."""

    def __init__(self, texts: Sequence[str], language: str) -> None:
        rows: dict[str, list[int]] = {}
        for row, text in enumerate(texts):
            rows.setdefault(text.strip(), []).append(row)
        spelt = zip(rows, spellings(list(rows), language), strict=True)
        filled = {text: spelling for text, spelling in spelt if spelling}
        self.texts, self.spelt = list(filled), list(filled.values())
        self.rows = [rows[text] for text in filled]
        self.blank = len(texts) - sum(map(len, self.rows))


class Collection:
    """`meaning` and `graph` are what is already known of the first distinct texts."""

    def __init__(
        self,
        method: Method,
        texts: Sequence[str],
        meaning: np.ndarray | None = None,
        graph: Any = None,
    ) -> None:
        self.method, self.texts = method, list(texts)
        self.distinct = Distinct(self.texts, method.language)
        self._known, self._graph = meaning, graph

    def with_more(self, texts: Sequence[str]) -> "Collection":
        """It takes over this collection's graph."""
        graph = self.neighbours.graph() if "neighbours" in vars(self) else self._graph
        known = self.meaning if len(self.meaning) else None
        return Collection(self.method, [*self.texts, *texts], known, graph)

    @cached_property
    def meaning(self) -> np.ndarray:
        known, self._known = self._known, None
        if known is None:
            return self.method.encode(self.distinct.texts)
        new = self.method.encode(self.distinct.texts[len(known) :])
        return np.concatenate([known, new]) if len(new) else known

    @cached_property
    def _space(self) -> Space:
        return Space(self.method, self.distinct.spelt, self.meaning)

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours(self._space.points, np.arange(len(self.meaning)), self._graph)

    @cached_property
    def by_spelling(self) -> dict[str, int]:
        """The first distinct text that is spelt each way."""
        return {spelt: n for n, spelt in reversed(list(enumerate(self.distinct.spelt)))}

    @cached_property
    def first_alike(self) -> np.ndarray:
        """(distinct texts,): the first that is spelt as each is."""
        return np.array([self.by_spelling[spelt] for spelt in self.distinct.spelt], np.int64)

    def place(self, texts: Sequence[str], spelt: Sequence[str]) -> Points:
        return self._space.place(spelt, self.method.encode(texts))
