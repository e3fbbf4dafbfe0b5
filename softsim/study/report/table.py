"""A table of formatted cells, and how figures are written in them."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tabulate import tabulate

UNDEFINED, NOT_RUN = "undefined", "–"
BEST, TIED = "best", "tied"
MARKS_NOTE = "Bold: the best. †: not significantly worse (paired bootstrap, Holm, 5%)."

# A number or a bound, and perhaps an interval or a published figure after it.
_FIGURE = re.compile(r"(?:< )?[+-]?\d[\d.,]*(?: [\[(].*[\])])?")
_MARKDOWN_MARKS = re.compile(
    r"""
    [\\`*|>&~$]
    | <(?![ ])                              # `< 0.001` opens no tag
    | \[(?![\d+-][\d.,+\ -]*\](?!\())       # an interval is no link, unless `(` follows
    | (?<!\w)_ | _(?!\w)                    # inside a word, an underscore is no emphasis
    """,
    re.VERBOSE,
)


def figure(value: float | None, format: str = ".3f") -> str:
    if value is None or math.isnan(value):
        return UNDEFINED
    return f"{value:{format}}"


def interval(record: Mapping[str, Any], name: str, format: str = ".3f") -> str:
    """The record's figure of this name, with its bounds if it has any."""
    value = figure(record[name], format)
    low, high = record[f"{name}_low"], record[f"{name}_high"]
    if low is None:
        return value
    return f"{value} [{figure(low, format)}, {figure(high, format)}]"


def p_value(test: Mapping[str, Any], name: str, equals: str = "") -> str:
    """One that is as low as the resamples allow is only a bound."""
    if test.get("at_floor"):
        return f"< {max(test[name], 0.001):.3f}"
    return equals + figure(test[name])


TEST_HEADER = ["difference", "p", "p, Holm"]


def cells_of_test(test: Mapping[str, Any]) -> list[str]:
    """Under TEST_HEADER."""
    return [interval(test, "difference", "+.3f"), p_value(test, "p_value"), p_value(test, "p_holm")]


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

    def column(self, place: int) -> list[str]:
        return [row[place] for row in self.rows]

    @cached_property
    def numeric(self) -> list[bool]:
        """For each column, whether it holds only figures."""
        return [all(map(_is_figure, self.column(place))) for place in range(len(self.header))]

    def markdown(self) -> str:
        header = [_markdown_text(cell) for cell in self.header]
        rows = [list(map(_markdown_text, row)) for row in self.rows]
        sides = ["right" if numeric else "left" for numeric in self.numeric]
        table = tabulate(
            rows, header, tablefmt="pipe", disable_numparse=True, colalign=sides if rows else None
        )
        return table + "\n"


def _is_figure(cell: str) -> bool:
    return cell in (UNDEFINED, NOT_RUN, "") or _FIGURE.fullmatch(cell) is not None


def _markdown_text(text: str) -> str:
    one_line = " ".join(text.split())
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", one_line)
