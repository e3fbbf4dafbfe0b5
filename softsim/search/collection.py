"""Rows of text that can be searched. Each distinct text is encoded once."""

from collections.abc import Sequence, Set
from typing import Any

import numpy as np

from softsim.search.finder import Finder
from softsim.search.method import Method
from softsim.search.neighbours import Neighbours
from softsim.search.points import Points, Space
from softsim.text.sameness import same_text_key


class Distinct:
    """The distinct `texts` that are not blank, how each is `spelt`, and the `rows` that have it.

    Texts that differ only in case, spacing or the punctuation of prose are distinct, but the
    same: `first_same` has, for each, the first text that is the same as it.
    A row that was removed has the text None.
    """

    def __init__(self, finder: Finder, texts: Sequence[str | None]) -> None:
        self.row_count = 0
        self._blank_rows: set[int] = set()
        self._finder = finder
        self._forget_texts()
        self.add(texts)

    def _forget_texts(self) -> None:
        self.texts: list[str] = []
        self.spelt: list[str] = []
        self.rows: list[list[int]] = []
        self.first_same: list[int] = []
        self._numbers: dict[str, int] = {}
        self._keys: list[str] = []
        self._first_by_key: dict[str, int] = {}

    @property
    def blank(self) -> int:
        return len(self._blank_rows)

    def add(self, texts: Sequence[str | None]) -> None:
        for written in texts:
            if written is not None:
                self._add_row(written.strip())
            self.row_count += 1

    def _add_row(self, text: str) -> None:
        if text in self._numbers:
            self.rows[self._numbers[text]].append(self.row_count)
        elif spelt := self._finder.spell(text):
            self._add_distinct(text, spelt, same_text_key(text), [self.row_count])
        else:
            self._blank_rows.add(self.row_count)

    def _add_distinct(self, text: str, spelt: str, key: str, rows: list[int]) -> None:
        number = len(self.texts)
        self._numbers[text] = number
        self.texts.append(text)
        self.spelt.append(spelt)
        self.rows.append(rows)
        self._keys.append(key)
        self.first_same.append(self._first_by_key.setdefault(key, number))

    def remove(self, removed: Set[int]) -> list[int]:
        """As if these rows had always been None. For each text that is left, its old number."""
        self._blank_rows -= removed
        texts, spelt, keys = self.texts, self.spelt, self._keys
        kept_rows = [[row for row in rows if row not in removed] for rows in self.rows]
        numbers = [number for number, rows in enumerate(kept_rows) if rows]
        numbers.sort(key=lambda number: kept_rows[number][0])
        self._forget_texts()
        for number in numbers:
            self._add_distinct(texts[number], spelt[number], keys[number], kept_rows[number])
        return numbers

    def same_as(self, text: str) -> int | None:
        """The first of the texts that is the same as this one."""
        return self._first_by_key.get(same_text_key(text))


class Collection:
    """`meaning` and `graph` are what is already known of the first distinct texts."""

    def __init__(
        self,
        method: Method,
        texts: Sequence[str | None],
        meaning: np.ndarray | None = None,
        graph: Any = None,
    ) -> None:
        self.method = method
        self.distinct = Distinct(method.finder, texts)
        self._meaning = meaning
        self._room = np.empty(0)
        self._graph = graph
        self._space: Space | None = None
        self._neighbours: Neighbours | None = None

    def add(self, texts: Sequence[str]) -> None:
        """They are encoded, and the weights of spelling are set again, when next needed."""
        self.distinct.add(texts)
        if self._neighbours is not None:
            self._graph = self._neighbours.known_graph
        self._space = None
        self._neighbours = None

    def remove(self, rows: Set[int]) -> None:
        """No text is encoded again, but a graph is built again when next needed."""
        known = self.meaning() if self._meaning is not None else None
        numbers = self.distinct.remove(rows)
        self._meaning = None if known is None else known[numbers]
        self._room = np.empty(0)
        self._graph = None
        self._space = None
        self._neighbours = None

    def meaning(self) -> np.ndarray:
        """(distinct texts, dimensions)"""
        texts, finder = self.distinct.texts, self.method.finder
        if self._meaning is None or len(self._meaning) == 0:
            self._meaning = finder.encode(texts)
        elif len(self._meaning) < len(texts):
            known = len(self._meaning)
            # With room to spare, adding a row at a time does not copy all the others each time.
            if len(self._room) < len(texts):
                self._room = np.empty((2 * len(texts), self._meaning.shape[1]), np.float32)
                self._room[:known] = self._meaning
            self._room[known : len(texts)] = finder.encode(texts[known:])
            self._meaning = self._room[: len(texts)]
        return self._meaning

    def space(self) -> Space:
        if self._space is None:
            texts, spelt = self.distinct.texts, self.distinct.spelt
            self._space = Space(self.method.finder, texts, spelt, self.meaning())
        return self._space

    def neighbours(self) -> Neighbours:
        if self._neighbours is None:
            points = self.space().points
            self._neighbours = Neighbours(points, np.arange(len(points)), self._graph)
        return self._neighbours

    def place(self, queries: Distinct, numbers: Sequence[int]) -> Points:
        """Some of the queries, as points of this collection's space."""
        texts = [queries.texts[number] for number in numbers]
        spelt = [queries.spelt[number] for number in numbers]
        return self.space().place(texts, spelt, self.method.finder.encode(texts))
