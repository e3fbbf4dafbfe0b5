"""Reads a list, a Series or a frame with one text on each row."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import pandas as pd

from softsim.core.errors import SoftsimError, choices
from softsim.tables.cells import as_text
from softsim.tables.formats.scored import Column
from softsim.tables.layout.sample import Sample
from softsim.tables.layout.text_columns import list_columns
from softsim.tables.lists.listing import Listing
from softsim.tables.table import Row
from softsim.text.limits import check_length, checked_texts

Given: TypeAlias = Iterable[str] | pd.Series | pd.DataFrame
# A column's name, or a list of those to join.
TextColumns = Hashable | list[Hashable] | None

_ROWS_SAMPLED = 1000


@dataclass(frozen=True)
class GivenRows:
    """A caller's rows as a `frame`. Their `texts` are its columns at `text_places`, joined.

    The index of a plain list is each text's place. That, like pandas' default, is no label.
    """

    frame: pd.DataFrame
    texts: list[str]
    text_places: list[int]
    has_labels: bool

    def listing(self) -> Listing:
        names = [str(name) for name in self.frame.columns]
        columns = [Column(name, place in self.text_places) for place, name in enumerate(names)]
        rows = [Row(number, cells) for number, cells in enumerate(_cells(self.frame), 1)]
        text_columns = [names[place] for place in self.text_places]
        listing = Listing("the index", columns, rows, list(self.texts), text_columns)
        if self.has_labels:
            listing.labels = dict(enumerate(self.frame.index.tolist()))
        return listing


def read_rows(given: Given, name: str, text: TextColumns, option: str = "text=") -> GivenRows:
    """Errors call the argument `name`, and its columns' `option`. A missing value is no text."""
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        cause = f"{name} is one {type(given).__name__}"
        raise SoftsimError(cause, "Give a list of strings, a Series or a DataFrame")
    if isinstance(given, pd.DataFrame):
        _check_column_names(given, name)
        frame, places = given, _text_places(given, name, text, option)
    elif isinstance(given, pd.Series):
        frame, places = given.to_frame("text" if given.name is None else given.name), [0]
    else:
        texts = checked_texts(given, name)
        return GivenRows(pd.DataFrame({"text": texts}, dtype=object), texts, [0], has_labels=False)

    texts = []
    for label, cells in zip(frame.index, _cells(frame.iloc[:, places]), strict=True):
        texts.append(" ".join(part for part in map(as_text, cells) if part))
        check_length(texts[-1], f"{name}[{label!r}]")
    has_labels = not frame.index.equals(pd.RangeIndex(len(frame)))
    return GivenRows(frame, texts, places, has_labels)


def check_labels(rows: GivenRows, name: str) -> None:
    """Results name a row by its label, so no two may share one."""
    index = rows.frame.index
    if not index.is_unique:
        label = index[index.duplicated()].tolist()[0]
        cause = f"the index of {name} has the label {label!r} more than once"
        raise SoftsimError(cause, f"Give {name}.reset_index(drop=True)")


def _check_column_names(frame: pd.DataFrame, name: str) -> None:
    names = pd.Index([str(each) for each in frame.columns])
    if names.empty:
        raise SoftsimError(f"{name} has no columns", "Give a frame with a column of text")
    if not names.is_unique:
        cause = f"{name} has more than one column called {names[names.duplicated()][0]!r}"
        raise SoftsimError(cause, "Rename or drop one")


def _text_places(frame: pd.DataFrame, name: str, text: TextColumns, option: str) -> list[int]:
    """With no `text`, the column is found as it is in a file."""
    names = [str(each) for each in frame.columns]
    if text is None or (isinstance(text, list) and not text):
        sample = Sample(name, names, _cells(frame.head(_ROWS_SAMPLED)), len(names))
        try:
            return list_columns(sample, [], option)
        except SoftsimError as error:
            raise SoftsimError(error.cause, f"Name it with {option}", name) from None
    wanted: Sequence[Hashable] = text if isinstance(text, list) else [text]
    for each in wanted:
        if str(each) not in names:
            raise SoftsimError(f"no column is called {each!r}", choices(each, names), name)
    return [names.index(str(each)) for each in wanted]


def _cells(frame: pd.DataFrame) -> list[list[Any]]:
    """Row by row, as Python's own values, with None for every kind of missing value."""
    cells = frame.astype(object).to_numpy(copy=True)
    cells[frame.isna().to_numpy(bool)] = None
    return cells.tolist()
