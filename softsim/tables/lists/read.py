"""Reads a file with one text on each row."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from softsim.core.errors import SoftsimError
from softsim.tables.formats.opening import open_table
from softsim.tables.formats.scored import (
    Added,
    Column,
    NewCells,
    Scored,
    ScoredRow,
    columns_of,
    in_batches,
    of_width,
    title_as_row,
)
from softsim.tables.layout.asides import rows_that_add_up
from softsim.tables.layout.names import key
from softsim.tables.layout.rows import ASIDES, Rows
from softsim.tables.layout.text_columns import list_columns
from softsim.tables.lists.listing import Listing
from softsim.tables.table import ListOptions, Row
from softsim.text.limits import check_length


@dataclass(frozen=True)
class ListFile:
    """`every` row under the header, with whether it is data. `texts` are those of the data."""

    table: Rows
    columns: list[Column]
    every: list[tuple[Row, bool]]
    texts: list[str]
    text_columns: list[str]

    def listing(self) -> Listing:
        name = self.table.name
        data = []
        asides = [title_as_row(title, self.columns) for title in self.table.titles]
        for row, is_data in self.every:
            fitted = Row(row.line, of_width(row, len(self.columns), name))
            if is_data:
                data.append(fitted)
            else:
                asides.append(fitted)
        return Listing(name, self.columns, data, list(self.texts), self.text_columns, asides)

    def scored(
        self, added: Sequence[Added], new_cells: Iterable[NewCells | None], source: Rows | None
    ) -> Scored:
        """The file with more columns. `source` is the `table`, if it can be written as it was.

        `new_cells` has an item for each of the `texts`: None leaves that row out.
        A title or a total is never left out.
        """
        rest = iter(new_cells)
        unscored = [None] * len(added)

        def rows() -> Iterator[ScoredRow]:
            for row, is_data in self.every:
                yield row, next(rest) if is_data else unscored

        name, titles = self.table.name, self.table.titles
        return Scored(name, self.columns, in_batches(rows()), added, source, titles)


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
    with ExitStack() as stack:
        table = stack.enter_context(open_table(path, options))
        file = _read_list(Rows(table, options), options, flag, stored_columns)
        # Windows cannot replace a file that is open. Of a workbook, only a copy is open, and
        # the writer needs that.
        if table.format != "xlsx":
            stack.close()
        yield file


def _read_list(
    rows: Rows, options: ListOptions, flag: str, stored_columns: Sequence[str]
) -> ListFile:
    if not rows.sample.rows:
        raise SoftsimError("no rows", "Give a text on each row", rows.name)
    wanted = options.text or _stored_columns(rows, stored_columns, flag)
    chosen = list_columns(rows.sample, wanted, flag)
    every = _marked_rows(rows, chosen)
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
    return ListFile(rows, columns, every, texts, [columns[place].name for place in chosen])


def _marked_rows(rows: Rows, text_columns: list[int]) -> list[tuple[Row, bool]]:
    """A list is held whole, so a total that has a text can be told by its arithmetic."""
    every = list(rows.marked(text_columns))
    data_places = [place for place, (_, is_data) in enumerate(every) if is_data]
    data = [row for row, is_data in every if is_data]
    for total in rows_that_add_up([row.cells for row in data]):
        every[data_places[total]] = (data[total], False)
        rows.notes.counts[ASIDES] += 1
    return every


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
