"""Finds a table's header."""

from collections import Counter
from typing import Any

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_label, as_number, as_text, is_blank, is_missing
from softsim.tables.layout.names import is_common, is_heading, key, named_texts, twins
from softsim.tables.layout.sample import Sample
from softsim.tables.table import ListOptions, ReadOptions

_TITLE_ROWS = 12


def usual_width(rows: list[list[Any]]) -> int:
    widths = Counter(map(len, rows))
    return max(widths, key=widths.__getitem__, default=0)


def find_header(rows: list[list[Any]], options: ReadOptions, source: str) -> int | None:
    """The header's place among the first rows; what stands above it is a title."""
    if options.header is False or not rows:
        return None
    listed = options.text if isinstance(options, ListOptions) else []
    named_columns = options.text1, options.text2, options.gold, *listed
    flagged = {key(c) for c in named_columns if isinstance(c, str) and not c.isdecimal()}
    width = usual_width(rows)
    if isinstance(options, ListOptions) and max(map(len, rows)) == 1:
        return _header_of_one_column(
            [as_text(row[0]).strip() for row in rows], flagged, options, source
        )
    for place, row in enumerate(rows[:_TITLE_ROWS]):
        cells = [cell for cell in row if not is_blank(cell)]
        below = Sample(source, None, rows[place + 1 :], len(row))
        worded = not any(map(_is_value, cells))
        named = bool(named_texts(row)) and (worded or len(row) > 8)
        if isinstance(options, ListOptions) and len(row) == width and _are_short(row):
            headed = worded and any(
                len(cell) > 2 and is_heading(cell) for cell in map(as_text, row)
            )
            named = named or headed or "text" in map(key, row)
        if (flagged and flagged <= set(map(key, row))) or named or _is_pandas(row, below):
            return place
        if len(cells) < 2 or (len(row) != width and worded):
            # A blank name, as pandas gives its index, may leave just one.
            if len(row) == width == 2 and is_blank(row[0]) and _over_values(row, below):
                return place
            continue
        if options.header or (worded and _are_names(row, below)):
            # A row of group labels, such as `Texts,,Ratings`, may stand above the names.
            grouped = len(cells) < len(row) and below.rows and named_texts(below.rows[0])
            return place + 1 if grouped else place
        # A subtitle such as `Exported; today` fills fewer cells than the header under it.
        if not worded or len(cells) >= sum(not is_blank(c) for c in rows[-1]):
            if worded and _stands_out(row, below):
                cause = f"cannot tell whether the row {row[:4]} is a header or data"
                raise SoftsimError(cause, "Say which with --header or --no-header", source)
            break
    return 0 if options.header else None


def _header_of_one_column(
    cells: list[str], flagged: set[str], options: ReadOptions, source: str
) -> int | None:
    for place, cell in enumerate(cells[:_TITLE_ROWS]):
        if key(cell) in flagged:
            return place
    for place, cell in enumerate(cells[:3]):
        below = cells[place + 1 :]
        longer = sum(len(each.split()) > len(cell.split()) for each in below) > len(below) / 2
        # Under a title, a heading has to stand out, or the rows above it would be lost.
        if is_heading(cell) and len(cell) > 2 and (place == 0 or longer):
            return place + (key("".join(below[:1])) == "text")
    if options.header:
        return 0
    sentences = len(cells) > 3 and all(len(cell.split()) >= 3 for cell in cells[1:])
    if sentences and (cells[0].isidentifier() or cells[0] == "0"):
        cause = f"cannot tell whether {cells[0]!r} is a header or a text"
        raise SoftsimError(cause, "Say which with --header or --no-header", source)
    return None


def _is_value(cell: object) -> bool:
    return as_number(cell) is not None or (as_label(cell) is not None and len(str(cell)) > 1)


def _over_values(row: list[Any], below: Sample) -> bool:
    named = (c for c, cell in enumerate(row) if not is_missing(cell) and not _is_value(cell))
    return any(below.kind(column) in ("number", "label") for column in named)


def _are_short(row: list[Any]) -> bool:
    names = [as_text(cell).strip() for cell in row if not is_blank(cell)]
    return all(len(name.split()) <= 4 and name[-1] not in ".!?" for name in names)


def _are_names(row: list[Any], below: Sample) -> bool:
    names = [as_text(cell).strip() for cell in row if not is_blank(cell)]
    if not _are_short(row):
        return False
    usual = len(set(names)) == len(names) and sum(map(is_common, names)) > len(names) / 2
    return usual or bool(twins(row)) or _over_values(row, below)


def _is_pandas(row: list[Any], below: Sample) -> bool:
    """pandas calls unnamed columns 0, 1, 2, and its index nothing."""
    names = [as_text(cell) for cell in row]
    indexed = names[:1] == [""] and below.kind(0) == "number"
    numbered = names[indexed:] == [str(n) for n in range(len(names) - indexed)]
    return len(names) > 1 and numbered and (indexed or below.kind(0) == "text")


def _stands_out(row: list[Any], below: Sample) -> bool:
    """Distinct single words, over columns that hold nothing but sentences."""
    names = [as_text(cell).strip() for cell in row]
    if len(below.rows) < 3 or len(set(names)) < len(names) or not all(map(str.isidentifier, names)):
        return False
    return all(len(as_text(cell).split()) >= 3 for each in below.rows for cell in each)
