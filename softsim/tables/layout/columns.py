"""Which columns hold the texts, the ratings and the predictions.

A flag decides, then a name. Content decides only where nothing else could be meant.
"""

from collections.abc import Collection, Sequence

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_text
from softsim.tables.layout import names
from softsim.tables.layout.sample import Sample, counts_up
from softsim.tables.table import ReadOptions

_USE_TEXT_FLAGS = "Name them with --text1 and --text2, by name or by number"
_FOR_A_LIST = (
    f"{_USE_TEXT_FLAGS}. For a list of single texts, use the commands for collections: "
    "`softsim match`, `softsim dedupe` or `softsim index`"
)


def two_lines(cell: object) -> list[str] | None:
    lines = [line for line in as_text(cell).splitlines() if line.strip()]
    return lines if len(lines) == 2 else None


def text_columns(table: Sample, options: ReadOptions) -> tuple[int, int]:
    """The same column twice means that each of its cells holds both texts, a line each."""
    given = [table.pick(each) for each in (options.text1, options.text2) if each is not None]
    if len(given) == 2:
        return given[0], given[1]
    taken = given if options.gold is None else [*given, table.pick(options.gold)]
    if options.positive is not None and not (given or _named(table)):
        taken = [
            *taken,
            *(c for c in range(table.width) if table.width > 2 and table.distinct(c) <= 2),
        ]
    named = _named(table)
    if named and {*given} <= {*named}:
        chosen = [column for column in named if column not in given]
    else:
        chosen = _by_content(table, [c for c in range(table.width) if c not in taken], given)
    first, second = [*given, *chosen]
    return (second, first) if options.text2 is not None else (first, second)


def list_columns(table: Sample, flagged: Sequence[str], flag: str) -> list[int]:
    """The columns that make up each row's one text."""
    if flagged:
        return [table.pick(each) for each in flagged]
    every = range(table.width)
    if table.width == 1 or (called := [c for c in every if names.key(table.name(c)) == "text"]):
        return [0] if table.width == 1 else called[:1]
    free = [c for c in every if not _is_other(table, c)]
    worded = [c for c in free if table.kind(c) == "text"]
    longest = max(worded, key=table.mean_words, default=0)
    texts = [
        c for c in worded if names.is_heading(table.name(c)) or not _is_category(table, c, longest)
    ]
    if len(texts) == 1:
        return texts
    cause = f"cannot tell which of the columns {table.show(texts or list(every))} holds the text"
    raise SoftsimError(cause, f"Name it with {flag}, by name or by number", table.source)


def _is_other(table: Sample, column: int) -> bool:
    name = table.name(column)
    return names.is_id(name) or names.is_category(name) or names.is_rating(name)


def _named(table: Sample) -> tuple[int, int] | None:
    twins = [
        pair
        for pair in names.twins(table.names or [])
        if not any(_is_other(table, c) or table.kind(c) in ("number", "label") for c in pair)
    ]
    return names.named_texts(table.names or []) or (twins[0] if len(twins) == 1 else None)


def _by_content(table: Sample, free: list[int], given: list[int]) -> list[int]:
    wanted = 2 - len(given)
    worded = [c for c in free if not _is_other(table, c) and table.kind(c) == "text"]
    lengths = {column: table.mean_words(column) for column in [*worded, *given]}
    longest = max(lengths, key=lengths.__getitem__, default=0)
    texts = [c for c in worded if not _is_category(table, c, longest)]
    if len(texts) == 1 < wanted and _holds_both(table, texts[0]):
        return texts * 2
    if table.width < 2:
        remedy = "Separate the texts by a tab or a comma, or name the separator with --delimiter"
        cause = "expected two columns of text, found one column"
        raise SoftsimError(cause, remedy, table.source, 1)
    if len(texts) > wanted:
        cause = f"cannot tell which of the columns {table.show(texts)} hold the two texts"
        raise SoftsimError(cause, _USE_TEXT_FLAGS, table.source)
    if len(texts) == wanted:
        return texts
    # Short texts may be blank, or look like numbers or codes. In a narrow table their place tells.
    first = free[:wanted]
    fits = len(first) == wanted and table.width <= 3 and {*worded} <= {*first}
    if fits and not any(_is_other(table, c) or table.holds_ids(c) for c in first):
        rest = [c for c in first if c not in texts and table.kind(c) != "empty"]
        if not rest or lengths.get(longest, 0) <= 2 or len(table.rows) == 1:
            return first
    cause = f"expected two columns of text, found {len(texts) + len(given)}"
    raise SoftsimError(cause, _FOR_A_LIST if texts else _USE_TEXT_FLAGS, table.source)


def _is_category(table: Sample, column: int, longest: int) -> bool:
    """Beside the longest column: a word or two against sentences, or a few repeated phrases."""
    own, other, rows = table.mean_words(column), table.mean_words(longest), len(table.rows)
    if rows > 1 and own <= 2 and other >= max(4, 2.5 * own):
        return True
    repeats = table.distinct(column) <= rows / 3 and table.distinct(longest) > rows / 2
    return repeats and own <= 4 and other >= 1.5 * own


def _holds_both(table: Sample, column: int) -> bool:
    cells = table.filled(column)
    return sum(two_lines(cell) is not None for cell in cells) >= 0.9 * len(cells)


def _only(table: Sample, tiers: Sequence[list[int]], what: str, flag: str) -> int | None:
    """The one column of the first tier that has any."""
    found = next(filter(None, tiers), [])
    if len(found) > 1:
        cause = f"cannot tell which of the columns {table.show(found)} holds the {what}"
        raise SoftsimError(cause, f"Name it with {flag}", table.source)
    return found[0] if found else None


def _measured(table: Sample, columns: Collection[int]) -> list[int]:
    """Those that hold numbers or yes/no labels, and neither ids nor categories."""
    return [
        column
        for column in columns
        if table.kind(column) in ("number", "label")
        and not (table.holds_ids(column) or names.is_category(table.name(column)))
    ]


def gold_column(table: Sample, taken: Collection[int], options: ReadOptions) -> int:
    """`taken` are the columns that hold something else."""
    if options.gold is not None:
        return table.pick(options.gold)
    keys = {c: names.key(table.name(c)) for c in range(table.width) if c not in taken}
    keys = {c: name for c, name in keys.items() if not names.OURS.fullmatch(name)}
    if options.positive is not None:
        wanted = str(options.positive).casefold()
        holding = [
            c for c in keys if wanted in {as_text(x).strip().casefold() for x in table.filled(c)}
        ]
        if len(labelled := [c for c in holding if not table.holds_ids(c)]) == 1:
            return labelled[0]
    likely = [c for c, name in keys.items() if names.LIKELY_GOLD.fullmatch(name)]
    by_name = [c for c in likely if table.kind(c) in ("number", "label")]
    before_texts = [c for c in keys if c < min(taken, default=0) and counts_up(table.numbers(c))]
    measured = _measured(table, [c for c in keys if c not in before_texts or len(table.rows) == 1])
    if by_name == [table.width - 1] and _is_our_score(table):
        by_name = measured
    # Labels in other words, such as `similar` and `different`, are rivals to a column of numbers.
    worded = [c for c in keys if table.kind(c) == "text" and not _is_other(table, c)]
    two_valued = [c for c in worded if table.distinct(c) == 2 < len(table.rows) / 2]
    rivals = sorted({*measured, *likely, *(two_valued if measured else [])})
    sure = [c for c, name in keys.items() if names.SURE_GOLD.fullmatch(name)]
    if (found := _only(table, [sure, by_name, rivals], "gold scores", "--gold")) is None:
        remedy = "Add a column of ratings, or name it with --gold"
        raise SoftsimError("no column of gold scores", remedy, table.source)
    return found


def _is_our_score(table: Sample) -> bool:
    """A last column called `score`, with more decimals than a person gives."""
    numbers = table.numbers(table.width - 1)
    fine = sum(round(number, 4) != number for number in numbers)
    return table.name(table.width - 1) == "score" and fine > len(numbers) / 2


def prediction_column(table: Sample, taken: Collection[int] = ()) -> int | None:
    """Ours, one named like a prediction, or the only numbers. With no header, the last column."""
    free = [column for column in range(table.width) if column not in taken]
    for pattern in names.PREDICTIONS:
        if named := [c for c in free if pattern.fullmatch(names.key(table.name(c)))]:
            return named[-1] if pattern is names.PREDICTIONS[0] else _one_prediction(table, named)
    if table.width == 1:
        return _one_prediction(table, free)
    measured = _measured(table, free)
    if table.names is None and any(table.kind(c) == "text" for c in free):
        measured = [column for column in measured if column == table.width - 1]
    return _one_prediction(table, measured)


def _one_prediction(table: Sample, found: list[int]) -> int | None:
    return _only(table, [found], "predictions", "--prediction")
