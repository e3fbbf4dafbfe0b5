"""A table of formatted cells, and its exports. In each, a user's text stays text."""

import csv
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabulate import tabulate

from softsim.tables.cells import guarded

UNDEFINED = "undefined"
_FIGURE = re.compile(rf"[+-]?\d[\d.,]*(?: [\[(].*[\])])?|{UNDEFINED}|")


def figure(value: float | None, format: str = ".3f") -> str:
    return UNDEFINED if value is None else f"{value:{format}}"


def interval(record: Mapping[str, Any], name: str, format: str = ".3f") -> str:
    low, high = record[f"{name}_low"], record[f"{name}_high"]
    bounds = "" if low is None else f" [{low:{format}}, {high:{format}}]"
    return figure(record[name], format) + bounds


@dataclass(frozen=True)
class ReportTable:
    """A `folded` table is detail, which the page shows on request."""

    name: str
    title: str
    header: list[str]
    rows: list[list[str]]
    note: str = ""
    folded: bool = False

    @property
    def numeric(self) -> list[bool]:
        return [
            all(_FIGURE.fullmatch(row[i]) for row in self.rows) for i in range(len(self.header))
        ]

    def markdown(self) -> str:
        def escaped(cell: str) -> str:
            plain = " ".join(cell.split())
            # Brackets that hold only figures make no link, and an underscore in a word no emphasis.
            return re.sub(
                r"[\\`*|<>&~$]|\[(?![\d+-][\d.,+ -]*\](?!\())|(?<!\w)_|_(?!\w)", r"\\\g<0>", plain
            )

        return self._text("pipe", escaped)

    def latex(self) -> str:
        # After a line's end, LaTeX would read an opening bracket as that line's option.
        text = self._text("latex", lambda cell: " ".join(cell.split()))
        return re.sub(r"(?m)^ *\[", " {[}", text).replace("|", r"\textbar{}")

    def _text(self, format: str, prepared: Callable[[str], str]) -> str:
        header, *rows = (list(map(prepared, row)) for row in [self.header, *self.rows])
        sides = ["right" if numeric else "left" for numeric in self.numeric] if rows else None
        return tabulate(rows, header, format, disable_numparse=True, colalign=sides) + "\n"

    def export(self, folder: Path) -> None:
        text = "\n\n".join(filter(None, [f"## {self.title}", self.markdown().rstrip(), self.note]))
        (folder / f"{self.name}.md").write_text(text + "\n", encoding="utf-8")
        (folder / f"{self.name}.tex").write_text(self.latex(), encoding="utf-8")
        with (folder / f"{self.name}.csv").open("w", encoding="utf-8", newline="") as file:
            rows = ([guarded(cell) for cell in row] for row in [self.header, *self.rows])
            csv.writer(file).writerows(rows)
