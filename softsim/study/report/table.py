"""A table of formatted cells, and its exports. In each, a user's text stays text."""

import csv
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from softsim.tables.cells import guarded

UNDEFINED = "undefined"
_FIGURE = re.compile(rf"[+-]?\d[\d.,]*(?: [\[(].*[\])])?|{UNDEFINED}|")
_LATEX = str.maketrans(
    {
        **{mark: f"\\{mark}" for mark in "&%$#_{}"},
        **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
        **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}"},
    }
)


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

        rows = [list(map(escaped, row)) for row in [self.header, *self.rows]]
        widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
        shapes = list(zip(widths, self.numeric, strict=True))
        rows.insert(1, ["-" * (width - 1) + (":" if right else "-") for width, right in shapes])
        lines = (
            " | ".join(
                c.rjust(w) if right else c.ljust(w)
                for c, (w, right) in zip(row, shapes, strict=True)
            )
            for row in rows
        )
        return "".join(f"| {line} |\n" for line in lines)

    def latex(self) -> str:
        header, *rows = (
            " & ".join(" ".join(cell.split()).translate(_LATEX) for cell in row) + r" \\"
            for row in [self.header, *self.rows]
        )
        shape = "".join("r" if right else "l" for right in self.numeric)
        lines = [rf"\begin{{tabular}}{{{shape}}}", r"\hline", header, r"\hline", *rows, r"\hline"]
        return "\n".join([*lines, r"\end{tabular}", ""])

    def export(self, folder: Path) -> None:
        text = "\n\n".join(filter(None, [f"## {self.title}", self.markdown().rstrip(), self.note]))
        (folder / f"{self.name}.md").write_text(text + "\n", encoding="utf-8")
        (folder / f"{self.name}.tex").write_text(self.latex(), encoding="utf-8")
        with (folder / f"{self.name}.csv").open("w", encoding="utf-8", newline="") as file:
            rows = ([guarded(cell) for cell in row] for row in [self.header, *self.rows])
            csv.writer(file, lineterminator="\n").writerows(rows)
