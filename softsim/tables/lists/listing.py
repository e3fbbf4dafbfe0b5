"""A table with one text on each row, held whole: a collection."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any, Self

from softsim.core.errors import SoftsimError
from softsim.tables.cells import is_blank
from softsim.tables.formats.opening import open_table
from softsim.tables.formats.scored import Column, columns_of, of_width
from softsim.tables.layout.columns import list_columns
from softsim.tables.layout.names import key
from softsim.tables.layout.rows import Rows
from softsim.tables.table import ABSENT, ListOptions, Row
from softsim.text.limits import check_length


@dataclass(frozen=True)
class Listing:
    """The data rows' cells, and their `texts`. `name` is for messages."""

    name: str
    columns: list[Column]
    rows: list[Row]
    texts: list[str]

    @classmethod
    def of_texts(cls, texts: Sequence[str]) -> Self:
        return cls("the index", [Column("text", holds_text=True)], [], []).with_texts(texts)

    def with_texts(self, texts: Sequence[str]) -> Self:
        """Each goes in the first column of text, and the others are empty."""
        at = next(place for place, column in enumerate(self.columns) if column.holds_text)
        before, after = [ABSENT] * at, [ABSENT] * (len(self.columns) - at - 1)
        rows = [Row(n, [*before, t, *after]) for n, t in enumerate(texts, len(self.rows) + 1)]
        return replace(self, rows=self.rows + rows, texts=[*self.texts, *texts])

    def with_more(self, other: "Listing") -> Self:
        """Columns are matched by name. One that either side lacks is empty there."""
        theirs = {column.name: place for place, column in enumerate(other.columns)}
        ours = {key(column.name): column.name for column in self.columns}
        known = {column.name for column in self.columns}
        for name in [name for name in theirs if name not in known and key(name) in ours]:
            if ours[key(name)] not in theirs:
                theirs[ours[key(name)]] = theirs.pop(name)
        new = [other.columns[place] for name, place in theirs.items() if name not in known]
        columns = [*self.columns, *new]
        places = [theirs.get(column.name) for column in columns]
        rows = [Row(row.line, row.cells + [ABSENT] * len(new)) for row in self.rows]
        for row in other.rows:
            rows.append(Row(len(rows) + 1, [ABSENT if p is None else row.cells[p] for p in places]))
        return replace(self, columns=columns, rows=rows, texts=self.texts + other.texts)

    def as_json(self) -> str:
        columns = [[each.name, each.holds_text, each.typed] for each in self.columns]
        rows = [list(map(_stored, row.cells)) for row in self.rows]
        return json.dumps({"columns": columns, "rows": rows, "texts": self.texts})

    @classmethod
    def from_json(cls, text: str, name: str) -> Self:
        found = json.loads(text)
        rows = [Row(n, list(map(_restored, cells))) for n, cells in enumerate(found["rows"], 1)]
        return cls(name, [Column(*each) for each in found["columns"]], rows, found["texts"])

    def whole_columns(self) -> list[Column]:
        """With every filled cell as an example."""
        return [
            replace(each, examples=[r.cells[at] for r in self.rows if not is_blank(r.cells[at])])
            for at, each in enumerate(self.columns)
        ]


@dataclass(frozen=True)
class ListFile:
    """`every` row of the `table`, with whether it is data. `texts` are those of the data rows."""

    table: Rows
    columns: list[Column]
    every: list[tuple[Row, bool]]
    texts: list[str]

    def listing(self) -> Listing:
        width, name = len(self.columns), self.table.name
        rows = [Row(r.line, of_width(r, width, name)) for r, is_data in self.every if is_data]
        return Listing(name, self.columns, rows, self.texts)


@contextmanager
def open_list(path: Path, options: ListOptions, flag: str = "--text") -> Iterator[ListFile]:
    """`flag` is the one that names this file's columns."""
    if path.is_dir():
        raise SoftsimError("this is a folder", "Give one of its files", path)
    with open_table(path, options) as table:
        rows = Rows(table, options)
        if not rows.sample.rows:
            raise SoftsimError("no rows", "Give a text on each row", rows.name)
        chosen, every, texts = (
            list_columns(rows.sample, options.text, flag),
            list(rows.marked()),
            [],
        )
        for row in (row for row, is_data in every if is_data):
            parts = (rows.text(row.cells[column], row.line, chosen) for column in chosen)
            texts.append(" ".join(filter(None, parts)))
            check_length(texts[-1], rows.name, row.line)
        shown = f"column{'s' * (len(chosen) > 1)} {rows.sample.show(chosen)}"
        if not any(texts):
            raise SoftsimError(f"no text in {shown}", f"Name another with {flag}", rows.name)
        no_header = ", no header" * (rows.sample.names is None)
        rows.notes.facts.insert(0, f"{len(texts):,} rows, text from {shown}{no_header}")
        yield ListFile(rows, columns_of(rows, dict.fromkeys(chosen, "text")), every, texts)


# JSON has strings, numbers, booleans and null. Any other cell is stored as [its type, its value].
_TIMES: dict[str, Any] = {"datetime": datetime, "date": date, "time": time}


def _stored(cell: Any) -> Any:
    if cell is ABSENT:
        return ["absent", None]
    if cell is None or isinstance(cell, str | int | float):
        return cell
    if isinstance(cell, dict):
        return ["object", {name: _stored(value) for name, value in cell.items()}]
    if isinstance(cell, list | tuple):
        return ["list", list(map(_stored, cell))]
    if isinstance(cell, bytes):
        return ["bytes", cell.hex()]
    if isinstance(cell, timedelta):
        return ["duration", [cell.days, cell.seconds, cell.microseconds]]
    for name in (name for name, kind in _TIMES.items() if isinstance(cell, kind)):
        return [name, cell.isoformat()]
    return ["decimal", str(cell)] if isinstance(cell, Decimal) else str(cell)


def _restored(cell: Any) -> Any:
    if not isinstance(cell, list):
        return cell
    match cell:
        case "absent", _:
            return ABSENT
        case "object", values:
            return {name: _restored(value) for name, value in values.items()}
        case "list", values:
            return list(map(_restored, values))
        case "bytes", digits:
            return bytes.fromhex(digits)
        case "duration", parts:
            return timedelta(*parts)
        case "decimal", digits:
            return Decimal(digits)
    return _TIMES[cell[0]].fromisoformat(cell[1])
