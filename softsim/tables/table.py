"""A user's table as rows of cells, and the options that say how to read one."""

from collections.abc import Iterator
from dataclasses import dataclass
from sys import getsizeof
from typing import Any, NamedTuple

from pydantic import Field

from softsim.core.settings import Settings
from softsim.tables.notes import Notes


class ReadOptions(Settings):
    """Overrides for what the reader would find out. A column is a name, or a number from 1."""

    text1: str | int | None = None
    text2: str | int | None = None
    gold: str | int | None = None
    unrated: list[str | float] = Field(default_factory=list)
    positive: str | int | None = None
    header: bool | None = None
    delimiter: str | None = None
    quoting: bool | None = None
    encoding: str | None = None
    sheet: str | None = None


class ListOptions(ReadOptions):
    """For a table with one text on each row, which is its columns `text` joined."""

    text: list[str] = Field(default_factory=list)


DEFAULTS = ReadOptions()


class Row(NamedTuple):
    """`original` is the row as its format has it, so that it can be written back untouched."""

    line: int
    cells: list[Any]
    original: Any = None

    @property
    def size(self) -> int:
        """Roughly, its bytes in memory."""
        return sum(map(getsizeof, self.cells)) + getsizeof(self.original)


@dataclass
class Table:
    """`keys` are the column names where the format itself has them.

    `source` is the `TextFile`, the Parquet schema or the `Sheet` that the rows come from.
    """

    name: str
    format: str
    rows: Iterator[Row]
    notes: Notes
    source: Any
    keys: list[str] | None = None
    delimiter: str = ","

    @property
    def marked(self) -> bool:
        """Whether it is text that starts with a byte-order mark."""
        return getattr(self.source, "marked", False)


class _Absent(str):
    """A key that a JSON record does not have: blank, but not written back."""


ABSENT = _Absent()
