"""A table with one text on each row, held whole: a collection."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from softsim.core.errors import SoftsimError
from softsim.tables.cells import is_blank
from softsim.tables.formats.opening import open_table
from softsim.tables.formats.scored import Column, columns_of, of_width
from softsim.tables.layout.columns import list_columns
from softsim.tables.layout.names import key
from softsim.tables.layout.rows import Rows
from softsim.tables.lists.stored_cells import restored, stored
from softsim.tables.table import ABSENT, ListOptions, Row
from softsim.text.limits import check_length


@dataclass
class Listing:
    """The data rows' cells, and their `texts`. `name` is for messages.

    `text_columns` names the columns that a text is made of, in the order that they are joined.
    """

    name: str
    columns: list[Column]
    rows: list[Row]
    texts: list[str]
    text_columns: list[str] = field(default_factory=list)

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

    def copy(self) -> Self:
        return replace(self, rows=list(self.rows), texts=list(self.texts))

    def with_texts(self, texts: Sequence[str]) -> Self:
        longer = self.copy()
        longer.append_texts(texts)
        return longer

    def with_more(self, other: "Listing") -> Self:
        longer = self.copy()
        longer.append(other)
        return longer

    def as_json(self) -> str:
        return json.dumps(
            {
                "columns": [[each.name, each.holds_text, each.typed] for each in self.columns],
                "rows": [[stored(cell) for cell in row.cells] for row in self.rows],
                "texts": self.texts,
                "text_columns": self.text_columns,
            }
        )

    @classmethod
    def from_json(cls, text: str, name: str) -> Self:
        found = json.loads(text)
        columns = [Column(*each) for each in found["columns"]]
        rows = [
            Row(number, [restored(cell) for cell in cells])
            for number, cells in enumerate(found["rows"], 1)
        ]
        return cls(name, columns, rows, found["texts"], found.get("text_columns", []))

    def whole_columns(self) -> list[Column]:
        """With every filled cell as an example."""
        columns = []
        for place, column in enumerate(self.columns):
            filled = [row.cells[place] for row in self.rows if not is_blank(row.cells[place])]
            columns.append(replace(column, examples=filled))
        return columns


@dataclass(frozen=True)
class ListFile:
    """`every` row of the `table`, with whether it is data. `texts` are those of the data rows."""

    table: Rows
    columns: list[Column]
    every: list[tuple[Row, bool]]
    texts: list[str]
    text_columns: list[str]

    def listing(self) -> Listing:
        width, name = len(self.columns), self.table.name
        data = [row for row, is_data in self.every if is_data]
        rows = [Row(row.line, of_width(row, width, name)) for row in data]
        return Listing(name, self.columns, rows, list(self.texts), self.text_columns)


@contextmanager
def open_list(
    path: Path, options: ListOptions, flag: str = "--text", stored_columns: Sequence[str] = ()
) -> Iterator[ListFile]:
    """`flag` is the one that names this file's columns.

    `stored_columns` are the `text_columns` of an index that the rows will be added to. Unless
    the user names others, a file with a header and several columns must have them.
    """
    if path.is_dir():
        raise SoftsimError("this is a folder", "Give one of its files", path)
    with open_table(path, options) as table:
        rows = Rows(table, options)
        if not rows.sample.rows:
            raise SoftsimError("no rows", "Give a text on each row", rows.name)
        wanted = options.text or _stored_columns(rows, stored_columns, flag)
        chosen = list_columns(rows.sample, wanted, flag)
        every = list(rows.marked())
        texts = [_joined_text(rows, row, chosen) for row, is_data in every if is_data]

        noun = "column" if len(chosen) == 1 else "columns"
        shown = f"{noun} {rows.sample.show(chosen)}"
        if not any(texts):
            raise SoftsimError(f"no text in {shown}", f"Name another with {flag}", rows.name)
        fact = f"{len(texts):,} rows, text from {shown}"
        if rows.sample.names is None:
            fact += ", no header"
        rows.notes.facts.insert(0, fact)

        columns = columns_of(rows, dict.fromkeys(chosen, "text"))
        yield ListFile(rows, columns, every, texts, [columns[place].name for place in chosen])


def _stored_columns(rows: Rows, stored_columns: Sequence[str], flag: str) -> Sequence[str]:
    names = rows.sample.names or []
    if len(names) < 2:
        return []
    present = {key(name) for name in names}
    for name in stored_columns:
        if key(name) not in present:
            cause = f"the index has its text from the column {name!r}, which this file lacks"
            raise SoftsimError(cause, f"Name this file's column with {flag}", rows.name)
    return stored_columns


def _joined_text(rows: Rows, row: Row, columns: Sequence[int]) -> str:
    parts = [rows.text(row.cells[column], row.line, columns) for column in columns]
    text = " ".join(part for part in parts if part)
    check_length(text, rows.name, row.line)
    return text
