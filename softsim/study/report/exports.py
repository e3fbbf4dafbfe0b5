"""A table as Markdown, LaTeX and CSV files. In each, a user's text stays text."""

import csv
import re
import textwrap
from pathlib import Path

from softsim.study.report.table import BEST, MARKS_NOTE, TIED, ReportTable
from softsim.tables.cells import guarded

_LATEX_ESCAPES = str.maketrans(
    {
        "&": r"\&",
        "%": r"\%",
        "$": r"\$",
        "#": r"\#",
        "_": r"\_",
        "{": r"\{",
        "}": r"\}",
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": "$<$",
        ">": "$>$",
        "|": "$|$",
        "[": "{[}",
        "]": "{]}",
        "†": r"$\dagger$",
        "–": "--",
    }
)
# A table with more columns of intervals than this would not fit a paper's page.
_MOST_INTERVALS = 3
# In characters: a heading wraps at its column's width, or at the first of these if that is more.
# A column that is wider than the second is set as a paragraph.
_NARROWEST_HEADING = 8
_WIDEST_LINE = 40


def export(table: ReportTable, folder: Path) -> None:
    markdown = f"## {table.title}\n\n{table.markdown()}"
    if table.note:
        markdown += f"\n{table.note}\n"
    (folder / f"{table.name}.md").write_text(markdown, encoding="utf-8")
    (folder / f"{table.name}.tex").write_text(latex(table), encoding="utf-8")
    with (folder / f"{table.name}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        for row in [table.header, *table.rows]:
            writer.writerow([guarded(cell) for cell in row])


def latex(table: ReportTable) -> str:
    """A float that needs only the booktabs package."""
    columns = _columns_that_fit(table)
    headings, widths = [], []
    for name, cells in zip(table.header, columns, strict=True):
        widest_cell = max(map(len, cells), default=0)
        lines = _wrapped(name, max(_NARROWEST_HEADING, widest_cell))
        headings.append(_heading(lines))
        widths.append(max(widest_cell, *map(len, lines)))
    rows = []
    for row, row_cells in enumerate(zip(*columns, strict=True)):
        shown = []
        for column, cell in enumerate(row_cells):
            if table.numeric[column]:
                shown.append(_figure(cell, table.marks.get((row, column))))
            else:
                shown.append(_text(cell))
        rows.append(_row(shown))
    caption = f"{table.title}. {table.note}"
    if table.marks:
        caption += f" {MARKS_NOTE}"
    label = re.sub(r"[^A-Za-z0-9-]", "-", table.name)
    lines = [
        r"\begin{table*}",
        r"\centering",
        rf"\caption{{{_text(caption)}}}",
        rf"\label{{tab:{label}}}",
        *_size_commands(widths),
        rf"\begin{{tabular}}{{{_column_format(widths, table.numeric)}}}",
        r"\toprule",
        _row(headings),
        r"\midrule",
        *rows,
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{table*}",
    ]
    return "\n".join(lines) + "\n"


def _columns_that_fit(table: ReportTable) -> list[list[str]]:
    """The cells by column, without their intervals if too many columns have them."""
    columns = [table.column(place) for place in range(len(table.header))]
    with_intervals = []
    for place, cells in enumerate(columns):
        if table.numeric[place] and any(" [" in cell for cell in cells):
            with_intervals.append(place)
    if len(with_intervals) > _MOST_INTERVALS:
        for place in with_intervals:
            columns[place] = [cell.partition(" [")[0] for cell in columns[place]]
    return columns


def _size_commands(widths: list[int]) -> list[str]:
    """A smaller font, where a line would not fit the page."""
    characters = sum(widths) + 2 * len(widths)
    if characters <= 70:
        return []
    size = r"\small" if characters <= 85 else r"\scriptsize"
    return [size + r"\setlength{\tabcolsep}{3pt}"]


def _column_format(widths: list[int], numeric: list[bool]) -> str:
    """The paragraph columns share a little over half of the line."""
    paragraphs = sum(width > _WIDEST_LINE for width in widths)
    formats = []
    for width, is_numeric in zip(widths, numeric, strict=True):
        if width > _WIDEST_LINE:
            formats.append(rf"p{{{0.55 / paragraphs:.2f}\linewidth}}")
        else:
            formats.append("r" if is_numeric else "l")
    return "".join(formats)


def _wrapped(name: str, width: int) -> list[str]:
    return textwrap.wrap(name, width, break_long_words=False, break_on_hyphens=False) or [""]


def _row(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"


def _text(text: str) -> str:
    return " ".join(text.split()).translate(_LATEX_ESCAPES)


def _heading(lines: list[str]) -> str:
    if len(lines) == 1:
        return _text(lines[0])
    stacked = r" \\ ".join(map(_text, lines))
    return rf"\shortstack{{{stacked}}}"


def _figure(cell: str, mark: str | None) -> str:
    """The mark goes on the number, and not on the interval after it."""
    with_minus_signs = re.sub(r"(?<!-)-(?=\d)", "$-$", _text(cell))
    value, space, rest = with_minus_signs.partition(" ")
    if mark == BEST:
        value = rf"\textbf{{{value}}}"
    elif mark == TIED:
        value = rf"{value}$^\dagger$"
    return value + space + rest
