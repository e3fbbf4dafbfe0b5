"""A table with one text on each row, held whole: a collection."""

import json
from collections.abc import Sequence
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
    """

    name: str
    columns: list[Column]
    rows: list[Row]
    texts: list[str]
    text_columns: list[str] = field(default_factory=list)
    asides: list[Row] = field(default_factory=list)

    def __post_init__(self) -> None:
        if not self.text_columns:
            self.text_columns = [column.name for column in self.columns if column.holds_text]

    @classmethod
    def of_texts(cls, texts: Sequence[str]) -> Self:
        listing = cls("the index", [Column("text", holds_text=True)], [], [])
        listing.append_texts(texts)
        return listing

    def append_texts(self, texts: Sequence[str]) -> None:
        """Each goes in the first column of text, and the other columns are empty."""
        place = [column.name for column in self.columns].index(self.text_columns[0])
        for text in texts:
            cells: list[object] = [ABSENT] * len(self.columns)
            cells[place] = text
            self.rows.append(Row(len(self.rows) + 1, cells))
        self.texts.extend(texts)

    def append(self, other: "Listing") -> None:
        """Columns are matched by name. One that either side lacks is empty there."""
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
            }
        )

    @classmethod
    def from_json(cls, text: str, name: str) -> Self:
        found = json.loads(text)
        columns = [Column(*each) for each in found["columns"]]
        rows = []
        for number, cells in enumerate(found["rows"], 1):
            rows.append(Row(number, [restored(cell) for cell in cells]))
        return cls(name, columns, rows, found["texts"], found.get("text_columns", []))

    def whole_columns(self) -> list[Column]:
        """With every filled cell as an example."""
        columns = []
        for place, column in enumerate(self.columns):
            filled = [row.cells[place] for row in self.rows if not is_blank(row.cells[place])]
            columns.append(replace(column, examples=filled))
        return columns
