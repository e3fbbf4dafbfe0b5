"""Finds a table's header, and which columns hold the two texts and the gold score."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from softsim.core.errors import SoftsimError, choices
from softsim.tables.cells import as_number, as_text, is_blank
from softsim.tables.formats import ReadOptions

_STEM = "sentence|sent|text|question|string|phrase|document|doc|word|term|input|[sqt]"
_NUMBERED = re.compile(rf"(?:{_STEM})([12ab]|one|two)|(first|second)(?:{_STEM})")
_SIDES = {"1": 0, "a": 0, "one": 0, "first": 0, "2": 1, "b": 1, "two": 1, "second": 1}
_NAMED_PAIRS = [
    *[("premise", "hypothesis"), ("source", "target"), ("left", "right"), ("first", "second")],
    *[("reference", "candidate"), ("reference", "hypothesis"), ("query", "document")],
    *[("query", "passage"), ("original", "paraphrase"), ("anchor", "positive")],
    *[("question", "answer"), ("src", "tgt"), ("a", "b")],
]
_SURE_GOLD = re.compile(r"(gold|human|relatedness)(score|rating|label|standard)?|gs")
_LIKELY_GOLD = re.compile(r"(similarity|sim|mean)?(score|rating|label|similarity|sim)")
_NOT_GOLD = re.compile(r"(pair|row|q)?(id|idx|index|no|nr)\d?|year|softsimscore\d*|unnamed\d+")
_TITLE_ROWS = 12
_USE_TEXT_FLAGS = "Name them with --text1 and --text2, by name or by number"

Cells = list[Any]


@dataclass(frozen=True)
class Sample:
    """A table's first rows, with their header if they have one."""

    source: str
    names: list[str] | None
    rows: list[Cells]
    width: int

    def pick(self, wanted: str | int) -> int:
        keys = [key(name) for name in self.names or []]
        if wanted in (self.names or []):
            return (self.names or []).index(str(wanted))
        if str(wanted).isdecimal() and 1 <= int(wanted) <= self.width:
            return int(wanted) - 1
        if key(wanted) in keys:
            return keys.index(key(wanted))
        allowed = [*(self.names or []), f"a number from 1 to {self.width}"]
        raise SoftsimError(f"no column is called {wanted!r}", choices(wanted, allowed), self.source)

    def filled(self, column: int) -> Cells:
        return [row[column] for row in self.rows if column < len(row) and not is_blank(row[column])]

    def numeric(self, column: int) -> bool:
        """Mostly numbers, so that one bad value is reported with its line."""
        cells = self.filled(column)
        return bool(cells) and sum(as_number(cell) is not None for cell in cells) >= len(cells) / 2

    def show(self, columns: list[int]) -> str:
        return ", ".join(repr(self.names[c]) if self.names else str(c + 1) for c in columns)


def key(name: object) -> str:
    """A name without case, spacing, punctuation or a unit in brackets."""
    return re.sub(r"\([^()]*\)|[\W_]", "", as_text(name)[:200].casefold())


def usual_width(rows: list[Cells]) -> int:
    widths = Counter(map(len, rows))
    return max(widths, key=widths.__getitem__, default=0)


def _named_texts(cells: Cells) -> tuple[int, int] | None:
    keys = [key(cell) for cell in cells]
    sides: list[list[int]] = [[], []]
    for column, name in enumerate(keys):
        if found := _NUMBERED.fullmatch(name):
            sides[_SIDES[found[1] or found[2]]].append(column)
    if len(sides[0]) == len(sides[1]) == 1:
        return sides[0][0], sides[1][0]
    return next(
        ((keys.index(a), keys.index(b)) for a, b in _NAMED_PAIRS if {a, b} <= {*keys}), None
    )


def find_header(rows: list[Cells], options: ReadOptions) -> int | None:
    """The header's place among the first rows; what stands above it is a title."""
    if options.header is False or not rows:
        return None
    flagged = {key(c) for c in (options.text1, options.text2, options.gold) if isinstance(c, str)}
    flagged = {name for name in flagged if not name.isdecimal()}
    width = usual_width(rows)
    for place, row in enumerate(rows[:_TITLE_ROWS]):
        cells = [cell for cell in row if not is_blank(cell)]
        worded = all(as_number(cell) is None for cell in cells)
        if (flagged and flagged <= set(map(key, row))) or (worded and _named_texts(row)):
            return place
        if len(cells) < 2 or (len(row) != width and worded):
            continue
        below = Sample("", None, rows[place + 1 :], len(row))
        over_numbers = any(below.numeric(c) and not is_blank(row[c]) for c in range(len(row)))
        like_names = all(
            len(as_text(c).split()) <= 4 and as_text(c)[-1] not in ".!?" for c in cells
        )
        if options.header or (worded and like_names and over_numbers):
            # A row of group labels, such as `Texts,,Ratings`, may stand above the names.
            grouped = len(cells) < len(row) and below.rows and _named_texts(below.rows[0])
            return place + 1 if grouped else place
        # A subtitle such as `Exported; today` fills fewer cells than the header under it.
        if not worded or len(cells) >= sum(not is_blank(c) for c in rows[-1]):
            break
    return 0 if options.header else None


def text_columns(table: Sample, options: ReadOptions) -> tuple[int, int]:
    given = [table.pick(each) for each in (options.text1, options.text2) if each is not None]
    if len(given) == 2:
        return given[0], given[1]
    if not given and (named := _named_texts(table.names or [])):
        return named
    if table.width < 2:
        remedy = "Separate the texts by a tab or a comma, or name the separator with --delimiter"
        raise SoftsimError(
            "expected two columns of text, found one column", remedy, table.source, 1
        )
    taken = given if options.gold is None else [*given, table.pick(options.gold)]
    free, wanted = [c for c in range(table.width) if c not in taken], 2 - len(given)
    worded = [c for c in free if table.filled(c) and not table.numeric(c)]

    def words(column: int) -> float:
        cells = table.filled(column)
        return sum(len(as_text(cell).split()) for cell in cells) / len(cells)

    ranked = sorted(worded, key=words, reverse=True)
    if len(ranked) > wanted and words(ranked[wanted - 1]) < 2 * words(ranked[wanted]):
        cause = f"cannot tell which of the columns {table.show(worded)} hold the two texts"
        raise SoftsimError(cause, _USE_TEXT_FLAGS, table.source)
    if len(ranked) < wanted:
        # Texts may be blank or look like numbers; in a narrow table their place still tells.
        names = [key(table.names[c]) for c in free[:wanted]] if table.names else []
        other = any(p.fullmatch(n) for n in names for p in (_NOT_GOLD, _SURE_GOLD, _LIKELY_GOLD))
        if len(free) < wanted or table.width > 3 or other or not set(worded) <= set(free[:wanted]):
            cause = f"expected two columns of text, found {len(worded) + len(given)}"
            raise SoftsimError(cause, _USE_TEXT_FLAGS, table.source)
        ranked = free
    first, second = [*given, *sorted(ranked[:wanted])]
    return (second, first) if options.text2 is not None else (first, second)


def gold_column(table: Sample, texts: tuple[int, ...], options: ReadOptions) -> int:
    if options.gold is not None:
        return table.pick(options.gold)
    keys = [key(name) for name in table.names or [""] * table.width]
    free = [c for c in range(table.width) if c not in texts and not _NOT_GOLD.fullmatch(keys[c])]
    numeric = [c for c in free if table.numeric(c)]
    for found in (
        [c for c in free if _SURE_GOLD.fullmatch(keys[c])],
        [c for c in numeric if _LIKELY_GOLD.fullmatch(keys[c])],
        [c for c in numeric if not (c < min(texts, default=0) and _counts_up(table.filled(c)))],
        [c for c in free if _LIKELY_GOLD.fullmatch(keys[c])],
    ):
        if len(found) == 1:
            return found[0]
        if found:
            cause = f"cannot tell which of the columns {table.show(found)} holds the gold scores"
            raise SoftsimError(cause, "Name it with --gold", table.source)
    remedy = "Add a column of ratings, or name it with --gold"
    raise SoftsimError("no column of gold scores", remedy, table.source)


def _counts_up(cells: Cells) -> bool:
    numbers = [as_number(cell) or 0 for cell in cells]
    return all(b - a == 1 for a, b in pairwise(numbers))
