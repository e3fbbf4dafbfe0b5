"""Which columns hold the texts.

A flag decides, then a name. Content decides only where nothing else could be meant.
"""

from collections.abc import Sequence

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_text
from softsim.tables.layout import names
from softsim.tables.layout.sample import Sample
from softsim.tables.table import ReadOptions

_USE_TEXT_FLAGS = "Name them with --text1 and --text2, by name or by number"
_FOR_A_LIST = (
    f"{_USE_TEXT_FLAGS}. For a list of single texts, use the commands for collections: "
    "`softsim match`, `softsim dedupe` or `softsim index`"
)


def two_lines(cell: object) -> list[str] | None:
    lines = [line for line in as_text(cell).splitlines() if line.strip()]
    return lines if len(lines) == 2 else None


def pair_columns(table: Sample, options: ReadOptions) -> tuple[int, int]:
    """The same column twice means that each of its cells holds both texts, a line each."""
    given = [table.pick(flag) for flag in (options.text1, options.text2) if flag is not None]
    if len(given) == 2:
        return given[0], given[1]

    taken = set(given)
    if options.gold is not None:
        taken.add(table.pick(options.gold))
    if options.positive is not None and not given and table.width > 2:
        # A column with two values may hold the labels.
        taken.update(column for column in table.columns if table.distinct(column) <= 2)
    free = [column for column in table.columns if column not in taken]

    header = table.names or []
    paired = names.paired_texts(header) or _twins(table)
    named = paired or names.related_texts(header)
    if named and set(given) <= set(named):
        chosen = [column for column in named if column not in given]
    else:
        paired, chosen = None, _by_content(table, free, given)
    if not paired:
        _refuse_a_third_text(table, given + chosen, free)
    if options.text2 is not None:
        return chosen[0], given[0]
    first, second = given + chosen
    return first, second


def list_columns(table: Sample, flagged: Sequence[str], flag: str) -> list[int]:
    """The columns that make up each row's one text. `flag` is the one that names them."""
    if flagged:
        return [table.pick(name) for name in flagged]
    if table.width == 1:
        return [0]
    for column in table.columns:
        if names.key(table.name(column)) == "text":
            return [column]

    worded = _worded(table, table.columns)
    longest = max(worded, key=table.mean_words, default=0)
    texts = [column for column in worded if _may_be_a_text(table, column, longest)]
    if len(texts) == 1:
        return texts
    cause = f"cannot tell which of the columns {table.show(texts or table.columns)} holds the text"
    raise SoftsimError(cause, f"Name it with {flag}, by name or by number", table.source)


def _twins(table: Sample) -> tuple[int, int] | None:
    def may_hold_texts(column: int) -> bool:
        return not names.is_no_text(table.name(column)) and not table.holds_values(column)

    twins = [pair for pair in names.twins(table.names or []) if all(map(may_hold_texts, pair))]
    return twins[0] if len(twins) == 1 else None


def _refuse_a_third_text(table: Sample, chosen: list[int], free: list[int]) -> None:
    """In `question,reference,answer`, neither the names nor the lengths tell the pair."""
    rivals = [
        column
        for column in _worded(table, free)
        if column not in chosen
        and not names.is_remark(table.name(column))
        and not _is_repeated_phrase(table, column)
    ]
    if rivals:
        raise _too_many_texts(table, sorted({*chosen, *rivals}))


def _too_many_texts(table: Sample, columns: list[int]) -> SoftsimError:
    cause = f"cannot tell which of the columns {table.show(columns)} hold the two texts"
    return SoftsimError(cause, _USE_TEXT_FLAGS, table.source)


def _by_content(table: Sample, free: list[int], given: list[int]) -> list[int]:
    """Of the `free` columns, the one or two that the `given` ones lack."""
    wanted = 2 - len(given)
    worded = _worded(table, free)
    longest = max(worded + given, key=table.mean_words, default=0)
    texts = [column for column in worded if not _is_category(table, column, longest)]
    if wanted == 2 and len(texts) == 1 and _holds_both_texts(table, texts[0]):
        return [texts[0], texts[0]]
    if table.width < 2:
        cause = "expected two columns of text, found one column"
        remedy = "Separate the texts by a tab or a comma, or name the separator with --delimiter"
        raise SoftsimError(cause, remedy, table.source, 1)
    if len(texts) > wanted:
        raise _too_many_texts(table, texts)
    if len(texts) == wanted:
        return texts

    # Short texts may be blank, or look like numbers or codes. In a narrow table their place tells.
    leftmost = free[:wanted]
    if table.width <= 3 and len(leftmost) == wanted and set(worded) <= set(leftmost):
        are_other = [
            names.is_no_text(table.name(column)) or table.holds_ids(column) for column in leftmost
        ]
        are_plain = [column in texts or table.kind(column) == "empty" for column in leftmost]
        all_short = not (worded or given) or table.mean_words(longest) <= 2
        if not any(are_other) and (all(are_plain) or all_short or len(table.rows) == 1):
            return leftmost
    cause = f"expected two columns of text, found {len(texts) + len(given)}"
    raise SoftsimError(cause, _FOR_A_LIST if texts else _USE_TEXT_FLAGS, table.source)


def _worded(table: Sample, columns: Sequence[int]) -> list[int]:
    """Those that hold words, and neither ids nor categories nor labels."""
    return [
        column
        for column in columns
        if table.kind(column) == "text" and not _is_named_as_no_text(table, column)
    ]


def _is_named_as_no_text(table: Sample, column: int) -> bool:
    """Under `gold` or `prediction`, words that repeat are labels, and others are texts."""
    key = names.key(table.name(column))
    if names.SURE_GOLD.fullmatch(key) or names.SURE_PREDICTION.fullmatch(key):
        return _is_repeated_phrase(table, column)
    return names.is_no_text(table.name(column))


def _is_repeated_phrase(table: Sample, column: int) -> bool:
    return table.mean_words(column) <= 4 and _repeats_its_values(table, column)


def _repeats_its_values(table: Sample, column: int) -> bool:
    return table.distinct(column) <= len(table.filled(column)) / 2


def _may_be_a_text(table: Sample, column: int, longest: int) -> bool:
    return names.says_what_it_holds(table.name(column)) or not _is_category(table, column, longest)


def _is_category(table: Sample, column: int, longest: int) -> bool:
    """Beside the longest column: a word or two against sentences, or a few repeated phrases."""
    own_words, other_words = table.mean_words(column), table.mean_words(longest)
    if len(table.rows) > 1 and own_words <= 2 and other_words >= max(4, 2.5 * own_words):
        return True
    is_shorter = own_words <= 4 and other_words >= 1.5 * own_words
    is_few = table.distinct(column) <= len(table.rows) / 3
    return is_shorter and is_few and not _repeats_its_values(table, longest)


def _holds_both_texts(table: Sample, column: int) -> bool:
    cells = table.filled(column)
    return sum(two_lines(cell) is not None for cell in cells) >= 0.9 * len(cells)
