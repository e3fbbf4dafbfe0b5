"""A table with one text on each row, held whole: a collection."""

import json
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from softsim.tables.cells import is_blank
from softsim.tables.formats.scored import Column
from softsim.tables.layout.names import key
from softsim.tables.lists.stored_cells import restored, stored
from softsim.tables.table import ABSENT, Row


@dataclass
class Listing:
    """The data rows' cells, and their `texts`. `name` is for messages.

    `text_columns` names the columns that a text is made of, in the order that they are joined.
    `asides` are the file's titles and totals, which `match` writes back. They are not stored.
    `labels` are the index labels of rows from pandas, and `removed` the rows that were emptied.
    Both go by a row's place, from 0.
    """

    name: str
    columns: list[Column]
    rows: list[Row]
    texts: list[str]
    text_columns: list[str] = field(default_factory=list)
    asides: list[Row] = field(default_factory=list)
    labels: dict[int, Hashable] = field(default_factory=dict)
    removed: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        if not self.text_columns:
            self.text_columns = [column.name for column in self.columns if column.holds_text]

    @classmethod
    def of_texts(cls, texts: Sequence[str]) -> Self:
        listing = cls("the index", [Column("text", holds_text=True)], [], [])
        listing.append_texts(texts, labels={})
        return listing

    def kept_rows(self) -> list[int]:
        return [place for place in range(len(self.rows)) if place not in self.removed]

    def kept_texts(self) -> list[str | None]:
        """With None for each row that was removed."""
        return [None if place in self.removed else text for place, text in enumerate(self.texts)]

    def labels_of(self, places: Iterable[int]) -> list[Hashable]:
        """A row that came with no label has its place, as in pandas."""
        return [self.labels.get(place, place) for place in places]

    def remove(self, places: Collection[int]) -> None:
        for place in places:
            self.rows[place] = Row(self.rows[place].line, [ABSENT] * len(self.columns))
            self.texts[place] = ""
            self.labels.pop(place, None)
        self.removed.update(places)

    def append_texts(self, texts: Sequence[str], labels: Mapping[int, Hashable]) -> None:
        """Each goes in the first column of text, and the other columns are empty."""
        self._append_labels(labels)
        place = [column.name for column in self.columns].index(self.text_columns[0])
        for text in texts:
            cells: list[object] = [ABSENT] * len(self.columns)
            cells[place] = text
            self.rows.append(Row(len(self.rows) + 1, cells))
        self.texts.extend(texts)

    def append(self, other: "Listing") -> None:
        """Columns are matched by name. One that either side lacks is empty there."""
        self._append_labels(other.labels)
        places = self._places_in(other)
        own_names = {column.name for column in self.columns}
        new_columns = [other.columns[at] for name, at in places.items() if name not in own_names]
        if new_columns:
            self.columns = self.columns + new_columns
            padding = [ABSENT] * len(new_columns)
            self.rows = [Row(row.line, row.cells + padding) for row in self.rows]
        sources = [places.get(column.name) for column in self.columns]
        for row in other.rows:
            cells = [ABSENT if source is None else row.cells[source] for source in sources]
            self.rows.append(Row(len(self.rows) + 1, cells))
        self.texts.extend(other.texts)

    def _append_labels(self, labels: Mapping[int, Hashable]) -> None:
        for place, label in labels.items():
            self.labels[len(self.rows) + place] = label

    def _places_in(self, other: "Listing") -> dict[str, int]:
        """The other's columns by name. `Text` goes by our name `text`, unless it has that too."""
        places = {column.name: place for place, column in enumerate(other.columns)}
        own_names = {column.name for column in self.columns}
        own_by_key = {key(column.name): column.name for column in self.columns}
        for name in list(places):
            own_name = own_by_key.get(key(name))
            if name not in own_names and own_name is not None and own_name not in places:
                places[own_name] = places.pop(name)
        return places

    def as_json(self) -> str:
        return json.dumps(
            {
                "columns": [[each.name, each.holds_text, each.typed] for each in self.columns],
                "rows": [list(map(stored, row.cells)) for row in self.rows],
                "texts": self.texts,
                "text_columns": self.text_columns,
                "labels": [[place, stored(label)] for place, label in self.labels.items()],
                "removed": sorted(self.removed),
            }
        )

    @classmethod
    def from_json(cls, text: str, name: str) -> Self:
        found = json.loads(text)
        columns = [Column(*each) for each in found["columns"]]
        rows = []
        for number, cells in enumerate(found["rows"], 1):
            rows.append(Row(number, [restored(cell) for cell in cells]))
        listing = cls(name, columns, rows, found["texts"], found.get("text_columns", []))
        listing.removed = set(found.get("removed", []))
        for place, stored_label in found.get("labels", []):
            label = restored(stored_label)
            # The label of a MultiIndex is a tuple.
            listing.labels[place] = tuple(label) if isinstance(label, list) else label
        return listing

    def whole_columns(self) -> list[Column]:
        """With every filled cell as an example."""
        columns = []
        for place, column in enumerate(self.columns):
            filled = [row.cells[place] for row in self.rows if not is_blank(row.cells[place])]
            columns.append(replace(column, examples=filled))
        return columns
