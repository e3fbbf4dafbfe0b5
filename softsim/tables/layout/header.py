"""Finds a table's header. Whatever stands above it is a title.

A row is a header if it differs from the rows below it: it has words where they have numbers, or
names where they have sentences. Above short texts nothing may differ. There, a row is a header
only if it says what its columns hold. A row that could be either gets a question.
"""

from collections import Counter
from typing import Any

from softsim.core.errors import SoftsimError
from softsim.tables.cells import (
    as_label,
    as_number,
    as_text,
    count_words,
    filled_texts,
    is_blank,
    is_missing,
)
from softsim.tables.layout import names
from softsim.tables.layout.sample import Sample, is_code
from softsim.tables.table import ListOptions, ReadOptions, Row, Table

Cells = list[Any]

MOST_TITLE_ROWS = 12
MOST_WORDS_IN_A_NAME = 4
# Fewer rows than this can all be unlike the first by chance.
_ENOUGH_ROWS = 3
_MOST_ROWS = 2 / 3
_NEARLY_ALL_ROWS = 0.9
# A header this wide may have a name such as `2024`.
_WIDE = 8


def usual_width(rows: list[Cells]) -> int:
    widths = Counter(map(len, rows))
    return widths.most_common(1)[0][0] if widths else 0


def find_header(table: Table, first: list[Row], options: ReadOptions) -> int | None:
    """The header's place among the table's `first` rows."""
    if options.header is False or not first:
        return None
    rows = [row.cells for row in first]
    if isinstance(options, ListOptions) and max(map(len, rows)) == 1:
        place = _header_of_one_column(first, options, table.name)
    else:
        place = _header_of_several_columns(rows, options, table)
    if place is None and options.header:
        return 0
    return place


def _header_of_several_columns(rows: list[Cells], options: ReadOptions, table: Table) -> int | None:
    width = usual_width(rows)
    for place, row in enumerate(rows[:MOST_TITLE_ROWS]):
        below = Sample(table.name, None, rows[place + 1 :], len(row))
        if _has_flagged_names(row, options) or _names_a_pair(row) or _is_from_pandas(row, below):
            return place

        # A sheet stores no empty cell at the end of a row, so its header may be the widest.
        fits = len(row) == width or (table.format == "xlsx" and len(row) > width)
        if not fits:
            continue
        filled = len(filled_texts(row))
        if _is_header(row, below, options):
            # A title such as `Products,,` or labels such as `Texts,,Ratings` may look like one.
            has_fuller_row_below = below.rows and len(filled_texts(below.rows[0])) > filled
            if has_fuller_row_below and _says_what_columns_hold(below.rows[0], options):
                return place + 1
            return place

        # A subtitle such as `Exported; today` fills fewer cells than the rows of the table.
        is_subtitle = not _has_values(row) and filled < len(filled_texts(rows[-1]))
        if filled > 1 and not is_subtitle:
            break
    return None


def _is_header(row: Cells, below: Sample, options: ReadOptions) -> bool:
    if _says_what_columns_hold(row, options):
        return True
    if len(filled_texts(row)) == 1:
        # pandas gives its index no name, which may leave just one.
        return len(row) == 2 and is_blank(row[0]) and _stands_over_values(row, below)
    if options.header:
        return True
    if _has_values(row) or not _are_short(row):
        return False
    return _stands_over_values(row, below) or _differs_from_texts_below(row, below)


def _header_of_one_column(rows: list[Row], options: ReadOptions, source: str) -> int | None:
    """One cell is little to go by, and any line of a list may be a word such as `Summary`."""
    for place, row in enumerate(rows[:MOST_TITLE_ROWS]):
        if _has_flagged_names(row.cells, options):
            return place
    texts = [as_text(row.cells[0]).strip() for row in rows]
    if _is_heading(texts[0]):
        under_a_title = len(texts) > 1 and names.key(texts[1]) == "text"
        return 1 if under_a_title else 0
    for place in (1, 2):
        if _is_heading_under_a_title(rows, texts, place):
            return place

    first, others = texts[0], texts[1:]
    below = [row.cells for row in rows[1:]]
    if "_" in first and _is_identifier(first) and _share_of_sentences([first], below) == 1:
        return 0
    over_sentences = len(others) >= _ENOUGH_ROWS and min(map(count_words, others)) >= 3
    # pandas calls an unnamed column 0.
    could_be_a_name = (first.isidentifier() and count_words(first) < 3) or first == "0"
    if over_sentences and could_be_a_name and not options.header:
        raise _question(f"{first!r} is a header or a text", source)
    return None


def _is_heading(text: str) -> bool:
    """`No` or `Q` is more likely a text."""
    return len(text) > 2 and names.says_what_it_holds(text)


def _is_heading_under_a_title(rows: list[Row], texts: list[str], place: int) -> bool:
    """It is `text` above longer lines, or an empty line parts it from the title alone."""
    if place + 1 >= len(rows) or not _is_heading(texts[place]):
        return False
    if names.key(texts[place]) == "text":
        below = texts[place + 1 :]
        return sum(count_words(text) > 1 for text in below) > len(below) / 2
    above, own, under = rows[place - 1].line, rows[place].line, rows[place + 1].line
    return own > above + 1 and under == own + 1


def _question(doubt: str, source: str) -> SoftsimError:
    remedy = "Say which with --header or --no-header"
    return SoftsimError(f"cannot tell whether {doubt}", remedy, source)


# What a row says


def _has_flagged_names(row: Cells, options: ReadOptions) -> bool:
    flagged = [options.text1, options.text2, options.gold]
    if isinstance(options, ListOptions):
        flagged += options.text
    wanted = {names.key(name) for name in flagged if isinstance(name, str) and not name.isdecimal()}
    return bool(wanted) and wanted <= set(map(names.key, row))


def _names_a_pair(row: Cells) -> bool:
    if not (names.paired_texts(row) or names.related_texts(row)):
        return False
    return len(row) > _WIDE or not _has_values(row)


def _says_what_columns_hold(row: Cells, options: ReadOptions) -> bool:
    """A list needs the name of one column. In a table of pairs, one such word may be a text."""
    if _names_a_pair(row):
        return True
    if not _are_short(row):
        return False
    cells = filled_texts(row)
    if isinstance(options, ListOptions):
        if "text" in map(names.key, cells):
            return True
        if not _has_values(row) and any(map(_is_heading, cells)):
            return True
    if len(cells) < 2 or _has_values(row):
        return False
    known = [cell for cell in cells if _is_known_name(cell)]
    mostly_known = len(set(cells)) == len(cells) and len(known) > len(cells) / 2
    return mostly_known or bool(names.twins(row))


def _is_known_name(text: str) -> bool:
    is_other = len(names.words(text)) <= 2 and names.is_no_text(text)
    return is_other or names.says_what_it_holds(text)


def _is_from_pandas(row: Cells, below: Sample) -> bool:
    """pandas calls unnamed columns 0, 1, 2, and its index nothing."""
    texts = [as_text(cell) for cell in row]
    if len(texts) < 2:
        return False
    has_index = texts[0] == "" and below.kind(0) == "number"
    numbered = texts[1:] if has_index else texts
    if numbered != [str(number) for number in range(len(numbered))]:
        return False
    return has_index or below.kind(0) == "text"


# How a row differs from those below


def _is_value(cell: object) -> bool:
    """`y` and `n` are also common names of columns."""
    is_label = as_label(cell) is not None and len(as_text(cell)) > 1
    return is_label or as_number(cell) is not None


def _has_values(row: Cells) -> bool:
    return any(map(_is_value, row))


def _are_short(row: Cells) -> bool:
    return all(
        count_words(text) <= MOST_WORDS_IN_A_NAME and not names.ends_a_sentence(text)
        for text in filled_texts(row)
    )


def _stands_over_values(row: Cells, below: Sample) -> bool:
    """A word stands over a column of numbers, of yes and no, or of codes such as dates."""
    for column, cell in enumerate(row):
        if is_missing(cell) or _is_value(cell):
            continue
        if below.holds_values(column):
            return True
        is_word = as_text(cell).isidentifier() and not is_code(cell)
        if is_word and len(below.filled(column)) >= _ENOUGH_ROWS and below.kind(column) == "code":
            return True
    return False


def _differs_from_texts_below(row: Cells, below: Sample) -> bool:
    """Raises if it differs, but could still be two short texts such as `Hello,Hi`."""
    cells = filled_texts(row)
    if not below.rows or len(set(map(names.key, cells))) < len(cells):
        return False
    sentences = _share_of_sentences(cells, below.rows)
    ends_in_a_known_word = any(_is_heading(names.last_word(cell)) for cell in cells)
    if ends_in_a_known_word and sentences >= _MOST_ROWS:
        return True

    if all(map(_is_identifier, cells)):
        if sentences >= _NEARLY_ALL_ROWS or _is_written_unlike(cells, below):
            return True
        in_doubt = sentences >= _MOST_ROWS
    else:
        are_single_words = all(len(cell.split()) == 1 for cell in cells)
        in_doubt = sentences == 1 and (are_single_words or len(below.rows) >= _ENOUGH_ROWS)
    if in_doubt:
        raise _question(f"the row {row[:4]} is a header or data", below.source)
    return False


def _is_identifier(text: str) -> bool:
    """Written as a programmer names a column: `modelAnswer` or `Ground_Truth`, not `Hello`."""
    return text.isidentifier() and (text[0].islower() or "_" in text)


def _share_of_sentences(cells: list[str], rows: list[Cells]) -> float:
    """Of the `rows`, those with a sentence or a text over twice as long as any of the `cells`."""
    most_words = max(map(count_words, cells))

    def is_sentence(text: str) -> bool:
        if names.ends_a_sentence(text):
            return count_words(text) > most_words
        return count_words(text) > 2 * most_words

    found = [row for row in rows if any(map(is_sentence, filled_texts(row)))]
    return len(found) / max(1, len(rows))


def _is_written_unlike(identifiers: list[str], below: Sample) -> bool:
    """Only they have an underscore, or only they start with a small letter."""
    texts = []
    for row in below.rows:
        texts += filled_texts(row)
    if any("_" in name for name in identifiers) and not any("_" in text for text in texts):
        return True
    if len(below.rows) < _ENOUGH_ROWS or not all(name.islower() for name in identifiers):
        return False
    return not any(text[0].islower() or text.lower() in identifiers for text in texts)
