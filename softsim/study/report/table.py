"""A table of formatted cells, and its exports. In each, a user's text stays text."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import pandas as pd

from softsim.tables.cells import guarded

UNDEFINED, NOT_RUN = "undefined", "–"
BEST, TIED = "best", "tied"
MARKS_NOTE = "Bold: the best. †: not significantly worse (paired bootstrap, Holm, 5%)."
_FIGURE = re.compile(rf"(?:< )?[+-]?\d[\d.,]*(?: [\[(].*[\])])?|{UNDEFINED}|{NOT_RUN}|")
_LATEX = str.maketrans(
    {
        **{mark: f"\\{mark}" for mark in "&%$#_{}"},
        **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
        **{
            "<": "$<$",
            ">": "$>$",
            "|": "$|$",
            "[": "{[}",
            "]": "{]}",
            "†": r"$\dagger$",
            "–": "--",
        },
    }
)
# A table with more columns of intervals than this would not fit a paper's page.
_MOST_INTERVALS = 3
# The font sizes, each with the characters that fit a line in it.
_SIZES = {"": 70, r"\small": 85}


def figure(value: float | None, format: str = ".3f") -> str:
    return UNDEFINED if value is None or value != value else f"{value:{format}}"


def interval(record: Mapping[str, Any], name: str, format: str = ".3f") -> str:
    low, high = (figure(record[f"{name}_{end}"], format) for end in ("low", "high"))
    return figure(record[name], format) + f" [{low}, {high}]" * (low != UNDEFINED)


def p_value(test: Mapping[str, Any], name: str, equals: str = "") -> str:
    """One that is as low as the resamples allow is only a bound."""
    if test.get("at_floor"):
        return f"< {max(test[name], 0.001):.3f}"
    return equals + figure(test[name])


@dataclass(frozen=True)
class ReportTable:
    """`marks` are BEST or TIED, by row and column. A `folded` table is shown on request."""

    name: str
    title: str
    header: list[str]
    rows: list[list[str]]
    note: str = ""
    folded: bool = False
    marks: dict[tuple[int, int], str] = field(default_factory=dict)

    @classmethod
    def of(cls, name: str, title: str, frame: pd.DataFrame, **more: Any) -> Self:
        """The frame's index becomes the first column."""
        cells = frame.fillna(NOT_RUN).reset_index(allow_duplicates=True)
        return cls(name, title, list(cells.columns), cells.to_numpy().tolist(), **more)

    @cached_property
    def frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.rows, columns=range(len(self.header)), dtype=object)

    @cached_property
    def numeric(self) -> list[bool]:
        return [all(map(_FIGURE.fullmatch, self.frame[column])) for column in self.frame]

    def markdown(self) -> str:
        def escaped(cell: str) -> str:
            plain = " ".join(cell.split())
            # Brackets that hold only figures make no link, and an underscore in a word no emphasis.
            marks = r"[\\`*|>&~$]|<(?! )|\[(?![\d+-][\d.,+ -]*\](?!\())|(?<!\w)_|_(?!\w)"
            return re.sub(marks, r"\\\g<0>", plain)

        sides = ["right" if numeric else "left" for numeric in self.numeric] if self.rows else None
        cells = self.frame.map(escaped).set_axis(list(map(escaped, self.header)), axis=1)
        return cells.to_markdown(index=False, disable_numparse=True, colalign=sides) + "\n"

    def latex(self) -> str:
        """A float that needs only the booktabs package."""
        cells = self.frame.copy()
        with_intervals = [c for c in cells if self.numeric[c] and any(" [" in x for x in cells[c])]
        if len(with_intervals) > _MOST_INTERVALS:
            cells[with_intervals] = cells[with_intervals].map(lambda cell: cell.partition(" [")[0])
        headers = [
            _wrapped(name, max(8, max(map(len, cells[c]), default=0)))
            for c, name in enumerate(self.header)
        ]
        widths = [max(map(len, [*headers[column], *cells[column]])) for column in cells]
        long = [width > 40 for width in widths]
        size = next(
            (s for s, fit in _SIZES.items() if sum(widths) + 2 * len(widths) <= fit), r"\scriptsize"
        )
        for column in cells:
            cells[column] = [
                _latex_cell(cell, self.numeric[column], self.marks.get((row, column)))
                for row, cell in enumerate(cells[column])
            ]
        paragraph = f"p{{{0.55 / max(1, sum(long)):.2f}\\linewidth}}"
        shape = (
            paragraph if wide else "r" if n else "l"
            for wide, n in zip(long, self.numeric, strict=True)
        )
        style = cells.style.hide(axis="index").format_index(
            lambda c: _latex_header(headers[c]), axis=1
        )
        caption = " ".join(
            filter(None, [f"{self.title}.", self.note, MARKS_NOTE * bool(self.marks)])
        )
        text = style.to_latex(
            column_format="".join(shape),
            environment="table*",
            position_float="centering",
            hrules=True,
            caption=_latex_text(caption),
            label="tab:" + re.sub(r"[^A-Za-z0-9-]", "-", self.name),
        )
        setup = size + r"\setlength{\tabcolsep}{3pt}" * bool(size)
        return text.replace("\\begin{tabular}", f"{setup}\n\\begin{{tabular}}".lstrip(), 1)

    def export(self, folder: Path) -> None:
        text = "\n\n".join(filter(None, [f"## {self.title}", self.markdown().rstrip(), self.note]))
        (folder / f"{self.name}.md").write_text(text + "\n", encoding="utf-8")
        (folder / f"{self.name}.tex").write_text(self.latex(), encoding="utf-8")
        header = list(map(guarded, self.header))
        self.frame.map(guarded).to_csv(
            folder / f"{self.name}.csv", header=header, index=False, lineterminator="\r\n"
        )


def _wrapped(name: str, width: int) -> list[str]:
    return textwrap.wrap(name, width, break_long_words=False, break_on_hyphens=False) or [""]


def _latex_text(text: str) -> str:
    return " ".join(text.split()).translate(_LATEX)


def _latex_header(lines: Sequence[str]) -> str:
    stacked = r" \\ ".join(map(_latex_text, lines))
    return rf"\shortstack{{{stacked}}}" if len(lines) > 1 else stacked


def _latex_cell(cell: str, numeric: bool, mark: str | None) -> str:
    if not numeric:
        return _latex_text(cell)
    value, space, rest = cell.partition(" ")
    value, rest = (re.sub(r"(?<!-)-(?=\d)", "$-$", _latex_text(each)) for each in (value, rest))
    marked = {BEST: rf"\textbf{{{value}}}", TIED: rf"{value}$^\dagger$"}
    return marked.get(mark or "", value) + space + rest
