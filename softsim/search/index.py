"""`softsim.Index`."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from threading import RLock
from typing import Any, Self

import pandas as pd

from softsim.core.errors import SoftsimError
from softsim.search.collection import Collection
from softsim.search.duplicates import find_duplicates
from softsim.search.duplicates.lookup import Lookup
from softsim.search.jobs import check_top
from softsim.search.matching import find_matches
from softsim.search.request import GivenModel, Request
from softsim.search.results import frame_of, stored_cells
from softsim.search.stored.manifest import Origin
from softsim.search.stored.read import OpenIndex
from softsim.search.stored.write import write_index
from softsim.tables.lists.frames import Given, TextColumns, check_labels, read_rows
from softsim.tables.lists.listing import Listing
from softsim.text.limits import check_length

Folder = str | PathLike[str]


class Hit(dict[str, Any]):
    """A stored row. `hit["score"]` and `hit.score` are the same."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


class Index:
    """Rows to search: a list of texts, a Series, or a frame whose column `text` names.

    Rows are numbered from 1, as in the commands, and keep their numbers for good.
    With no `system`, a score is a similarity of meaning and spelling, up to 1. A `system`, from
    the saved `model` if one is named, scores the nearest rows on its own scale. The `language`,
    such as `de`, is guessed from the first rows unless it is given.
    """

    def __init__(
        self,
        texts: Given = (),
        *,
        text: TextColumns = None,
        system: str | None = None,
        model: GivenModel = None,
        language: str | None = None,
    ) -> None:
        self._listing = _listing_of(texts, text)
        self._request = Request(system, model, language)
        method = self._request.method(self._listing.texts)
        self._use(Collection(method, self._listing.texts))
        self._origin: Origin | None = None
        self._in_use = RLock()

    def __len__(self) -> int:
        """Without the rows that were removed."""
        return len(self._listing.texts) - len(self._listing.removed)

    def __repr__(self) -> str:
        return f"<softsim.Index of {len(self):,} rows>"

    def search(
        self,
        queries: str | Given,
        top: int = 10,
        threshold: float | None = None,
        *,
        text: TextColumns = None,
    ) -> pd.DataFrame:
        """A line for each match: `query`, `rank`, `score`, `row`, `text`, and the stored columns.

        `query_index` is the query's index label, or its place in a list. `row_index` is the
        row's label, if the index was given any.
        """
        asked = read_rows([queries] if isinstance(queries, str) else queries, "queries", text)
        check_top(top)
        if threshold is not None and not isinstance(threshold, Real):
            raise SoftsimError(f"the threshold is {threshold!r}", "Give a number")
        with self._in_use:
            self._collection.method.warn_if_unread(asked.texts, self._request.language)
            found = find_matches(self._settled(), asked.texts, top, threshold)
            places = [place for place, matches in enumerate(found) for _ in matches]
            rows = [row for matches in found for row, _ in matches]
            columns = {
                "query": [asked.texts[place] for place in places],
                "rank": [rank for matches in found for rank in range(1, len(matches) + 1)],
                "score": [score for matches in found for _, score in matches],
                **self._numbers_and_texts(rows),
                "query_index": asked.frame.index.to_flat_index()[places],
                **self._row_labels(rows),
            }
            return frame_of(columns | stored_cells(self._listing, rows, columns), range(len(rows)))

    def lookup(self, query: str, threshold: float | None = None) -> Hit | None:
        """The stored row that means the same, as `duplicates` would judge it; or None.

        It is a dict of `row`, `text`, `score` and the stored columns.
        """
        if not isinstance(query, str):
            raise SoftsimError(f"the query is a {type(query).__name__}", "Give one string")
        check_length(query, "the query")
        with self._in_use:
            self._collection.method.warn_if_unread([query], self._request.language)
            found = self._lookup.find(query, threshold)
            if found is None:
                return None
            row, score = found
            columns = self._numbers_and_texts([row]) | {"score": [score]} | self._row_labels([row])
            columns |= stored_cells(self._listing, [row], columns)
        return Hit({name: cells[0] for name, cells in columns.items()})

    def duplicates(
        self, threshold: float | None = None, *, ignore_facts: bool = False
    ) -> pd.DataFrame:
        """A line for each row, under the index label that it came with.

        It has `row`, `text`, its representative's row as `group`, `score`, and the stored columns.
        An index with no system has the default system confirm them, on 0..5. Rows whose facts
        conflict stay apart, unless `ignore_facts` is set.
        """
        with self._in_use:
            found = find_duplicates(self._settled(), threshold, ignore_facts)
            rows = self._listing.kept_rows()
            columns: dict[str, Any] = self._numbers_and_texts(rows)
            columns |= {"group": found.group[rows] + 1, "score": found.score[rows]}
            columns |= stored_cells(self._listing, rows, columns)
            return frame_of(columns, self._listing.labels_of(rows))

    def add(self, texts: Given, *, text: TextColumns = None) -> None:
        """Only the new texts are encoded, when the index is next searched or saved.

        A frame's text is in the columns that the index was made from, unless `text` names others.
        """
        with self._in_use:
            is_a_table = isinstance(texts, pd.DataFrame)
            has_several_columns = isinstance(texts, pd.DataFrame) and len(texts.columns) > 1
            if has_several_columns and text is None and self._listing.rows:
                text = list(self._listing.text_columns)
            new = _listing_of(texts, text)
            is_the_first = not self._listing.rows and self._origin is None
            if is_the_first and self._request.language is None:
                self._use(Collection(self._request.method(new.texts), []))
            self._collection.method.warn_if_unread(new.texts, self._request.language)
            self._collection.add(new.texts)
            if is_a_table and not self._listing.rows:
                self._listing = new
            elif is_a_table:
                self._listing.append(new)
            else:
                self._listing.append_texts(new.texts, new.labels)

    def remove(self, rows: int | Iterable[int]) -> None:
        """Forget the rows with these numbers, and their cells. No other row's number changes."""
        numbers = [rows] if isinstance(rows, str) or not isinstance(rows, Iterable) else list(rows)
        with self._in_use:
            places = {self._place_of(number) for number in numbers}
            self._lookup.remove(places)
            self._listing.remove(places)

    def save(self, path: Folder) -> None:
        with self._in_use:
            self._origin = write_index(Path(path), self._settled(), self._listing, self._origin)

    @classmethod
    def load(cls, path: Folder, *, system: str | None = None, model: GivenModel = None) -> Self:
        """What `save` or `softsim index` wrote; by default, with its own system."""
        request = Request(system, model)
        index = cls([])
        cls._take(index, request, request.open_index(Path(path)))
        return index

    @contextmanager
    def held(self) -> Iterator[tuple[Collection, pd.DataFrame]]:
        """Internal, for `match` and `dedupe`: its collection, and its rows under their numbers."""
        with self._in_use:
            rows = range(len(self._listing.rows))
            cells = stored_cells(self._listing, rows, own=())
            self._collection.method.forget_counts()
            yield self._settled(), frame_of(cells, [row + 1 for row in rows])

    def _use(self, collection: Collection) -> None:
        self._collection = collection
        self._lookup = Lookup(collection)

    def _settled(self) -> Collection:
        """The collection, without the rows that were removed."""
        self._lookup.settle()
        return self._collection

    def _take(self, request: Request, opened: OpenIndex) -> None:
        self._request = request
        self._use(opened.collection)
        self._listing = opened.listing
        self._origin = opened.origin

    def _place_of(self, number: Any) -> int:
        last = len(self._listing.rows)
        is_whole = isinstance(number, Integral) and not isinstance(number, bool)
        if not is_whole or not 1 <= number <= last:
            remedy = f"Give the `row` of a result; they go from 1 to {last:,}"
            raise SoftsimError(f"the index has no row {number!r}", remedy)
        if int(number) - 1 in self._listing.removed:
            raise SoftsimError(f"row {number} has been removed already", "Leave it out")
        return int(number) - 1

    def _numbers_and_texts(self, rows: Sequence[int]) -> dict[str, list]:
        texts = self._listing.texts
        return {"row": [row + 1 for row in rows], "text": [texts[row] for row in rows]}

    def _row_labels(self, rows: Sequence[int]) -> dict[str, list]:
        return {"row_index": self._listing.labels_of(rows)} if self._listing.labels else {}


def _listing_of(texts: Given, text: TextColumns) -> Listing:
    if isinstance(texts, pd.Series):
        texts = texts.rename("text")
    rows = read_rows(texts, "texts", text)
    # A Series with a repeated label has always been taken. Its results keep its order.
    if isinstance(texts, pd.DataFrame):
        check_labels(rows, "texts")
    if isinstance(texts, pd.Series | pd.DataFrame) and "" in rows.texts:
        message = f"blank texts, which match nothing: {rows.texts.count(''):,}"
        logging.getLogger("softsim").warning(message)
    return rows.listing()
