"""Which columns hold the ratings and the predictions.

A flag decides, then a name. Content decides only where nothing else could be meant.
"""

import re
from collections.abc import Collection

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_text
from softsim.tables.layout import names
from softsim.tables.layout.sample import Sample, counts_up
from softsim.tables.table import ReadOptions

# People give no more decimals than this, and softsim writes six.
_MOST_DECIMALS_OF_A_RATING = 4


def gold_column(table: Sample, taken: Collection[int], options: ReadOptions) -> int:
    """`taken` are the columns that hold something else."""
    if options.gold is not None:
        return table.pick(options.gold)
    ours = _named_like(names.OUR_COLUMN, table, table.columns)
    free = [column for column in table.columns if column not in taken and column not in ours]
    if options.positive is not None:
        labelled = [column for column in free if _holds_label(table, column, options.positive)]
        if len(labelled) == 1:
            return labelled[0]

    found = _named_like(names.SURE_GOLD, table, free) or _likely_gold(table, free, taken)
    if not found:
        remedy = "Add a column of ratings, or name it with --gold"
        raise SoftsimError("no column of gold scores", remedy, table.source)
    return _only_one(table, found, "gold scores", "--gold")


def _likely_gold(table: Sample, free: list[int], taken: Collection[int]) -> list[int]:
    """The values named like ratings; or else all that could be ratings."""
    first_taken = min(taken, default=0)
    measured = []
    for column in _measured(table, free):
        numbers_the_rows = column < first_taken and counts_up(table.numbers(column))
        if len(table.rows) == 1 or not numbers_the_rows:
            measured.append(column)

    named = _named_like(names.LIKELY_GOLD, table, free)
    named_values = [column for column in named if table.holds_values(column)]
    if named_values == [table.width - 1] and _ends_in_our_score(table):
        named_values = measured
    if named_values:
        return named_values

    rivals = set(measured + named)
    if measured:
        rivals.update(column for column in free if _holds_two_words(table, column))
    return sorted(rivals)


def prediction_column(table: Sample, taken: Collection[int] = ()) -> int | None:
    """Ours, one named like a prediction, or the only numbers. With no header, the last column."""
    free = [column for column in table.columns if column not in taken]
    ours = _named_like(names.OUR_SCORE, table, free)
    if ours:
        return ours[-1]
    # A column called `prediction` may hold one of the two texts.
    wordless = [column for column in free if table.kind(column) != "text"]
    found = (
        _named_like(names.SURE_PREDICTION, table, wordless)
        or _named_like(names.LIKELY_PREDICTION, table, wordless)
        or _unnamed_predictions(table, free)
    )
    return _only_one(table, found, "predictions", "--prediction") if found else None


def _unnamed_predictions(table: Sample, free: list[int]) -> list[int]:
    if table.width == 1:
        return free
    measured = _measured(table, free)
    if table.names is None and any(table.kind(column) == "text" for column in free):
        return [column for column in measured if column == table.width - 1]
    return measured


def _only_one(table: Sample, columns: list[int], what: str, flag: str) -> int:
    if len(columns) > 1:
        cause = f"cannot tell which of the columns {table.show(columns)} holds the {what}"
        raise SoftsimError(cause, f"Name it with {flag}", table.source)
    return columns[0]


def _named_like(pattern: re.Pattern[str], table: Sample, columns: Collection[int]) -> list[int]:
    return [column for column in columns if pattern.fullmatch(names.key(table.name(column)))]


def _measured(table: Sample, columns: Collection[int]) -> list[int]:
    """Those that hold numbers or yes/no labels, and neither ids nor categories."""
    return [
        column
        for column in columns
        if table.holds_values(column)
        and not table.holds_ids(column)
        and not names.is_category(table.name(column))
    ]


def _holds_label(table: Sample, column: int, label: str | int) -> bool:
    present = {as_text(cell).strip().casefold() for cell in table.filled(column)}
    return str(label).casefold() in present and not table.holds_ids(column)


def _holds_two_words(table: Sample, column: int) -> bool:
    """Such as `similar` and `different`, in enough rows to be labels."""
    if names.is_no_text(table.name(column)) or table.kind(column) != "text":
        return False
    return table.distinct(column) == 2 and len(table.rows) > 4


def _ends_in_our_score(table: Sample) -> bool:
    last = table.width - 1
    numbers = table.numbers(last)
    fine = [number for number in numbers if round(number, _MOST_DECIMALS_OF_A_RATING) != number]
    return table.name(last) == "score" and len(fine) > len(numbers) / 2
