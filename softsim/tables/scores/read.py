"""Gold scores and their predictions, each from a list of scores or from a table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number
from softsim.tables.formats.opening import open_table
from softsim.tables.formats.streams import display_name, open_bytes
from softsim.tables.layout import names
from softsim.tables.layout.rows import Rows
from softsim.tables.layout.sample import Sample, counts_up
from softsim.tables.layout.value_columns import gold_column, prediction_column
from softsim.tables.notes import Notes
from softsim.tables.pairs.folders import gold_file_beside
from softsim.tables.pairs.read import PairFile, RatedPairs, column_ratings, read_pairs
from softsim.tables.scores import score_lists
from softsim.tables.scores.pairing import WholeTable, pair_rows
from softsim.tables.table import DEFAULTS, ReadOptions, Row

_FEWEST_TO_LOOK_SORTED = 10
_ROWS_THAT_TELL_THE_WIDTH = 20


@dataclass(frozen=True)
class ScoreFile:
    """A table has the `column` of its values, and `texts`: the columns that tell its rows apart."""

    name: str
    values: np.ndarray
    notes: Notes
    table: WholeTable | None = None
    column: int | None = None
    texts: Sequence[int] = ()


def read_scores(
    gold_path: Path, paths: Sequence[Path], options: ReadOptions, column: str | None
) -> tuple[ScoreFile, list[ScoreFile]]:
    """The gold, and each file's predictions in the gold's order. `column` names the predictions.

    One of the `paths` may be the gold's own file.
    """
    runs = []
    with _rereadable(gold_path) as gold_file:
        holds_predictions = any(_is_same_file(path, gold_path) for path in paths)
        gold = _read_gold(gold_file, display_name(gold_path), options, holds_predictions, column)
        if len(gold.values) == 0:
            raise _no_scores(gold.name)
        for path in paths:
            name = display_name(path)
            if _is_same_file(path, gold_path):
                runs.append(_read_run(gold_file, name, gold, options, column, is_gold=True))
                continue
            # The flags are about the gold's file. Only the sheet may be named alike in both.
            own_options = ReadOptions(sheet=options.sheet)
            with _rereadable(path) as file:
                runs.append(_read_run(file, name, gold, own_options, column, is_gold=False))
    longest = max(len(run.values) for run in runs)
    gold = replace(gold, values=score_lists.without_padding(gold.values, longest))
    return gold, [_one_for_each_pair(run, gold) for run in runs]


def as_gold(read: RatedPairs, name: str) -> ScoreFile:
    rows = [Row(line, list(pair)) for line, pair in zip(read.lines, read.pairs, strict=True)]
    sample = Sample(name, names=None, rows=[row.cells for row in rows[:1]], width=2)
    return ScoreFile(name, read.gold, read.notes, WholeTable(sample, rows), texts=(0, 1))


def read_predictions(path: Path, gold: ScoreFile, column: str | None) -> ScoreFile:
    """For gold scores that are already read."""
    with _rereadable(path) as file:
        run = _read_run(file, display_name(path), gold, DEFAULTS, column, is_gold=False)
    return _one_for_each_pair(run, gold)


def _is_same_file(path: Path, other: Path) -> bool:
    return path == other or (path.is_file() and other.is_file() and path.samefile(other))


def _one_for_each_pair(run: ScoreFile, gold: ScoreFile) -> ScoreFile:
    """A run may leave out every unrated pair, but not just some."""
    found, expected = len(run.values), len(gold.values)
    if found == expected:
        return run
    is_rated = ~np.isnan(gold.values)
    if found == is_rated.sum():
        values = np.zeros(expected)
        values[is_rated] = run.values
        run.notes.facts.append("one prediction for each rated pair")
        return replace(run, values=values)

    cause = f"expected {expected} predictions, as {gold.name} has, found {found}"
    if found == expected + 1 and run.values[0] == 0:
        remedy = "If the first line is pandas' header `0`, save it with header=False"
    elif is_rated.all():
        remedy = "Give one for each pair"
    else:
        remedy = f"Give one for each pair, or for each of the {is_rated.sum()} rated"
    raise SoftsimError(cause, remedy, run.name, min(found, expected) + 1)


@contextmanager
def _rereadable(path: Path) -> Iterator[Path]:
    """A list and a table are told apart by a first reading, which would drain a pipe."""
    is_pipe = str(path) == "-" or (path.exists() and not path.is_file())
    if not is_pipe:
        yield path
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "input"
        with open_bytes(path) as stream, copy.open("wb") as file:
            copyfileobj(stream, file)
        try:
            yield copy
        except SoftsimError as error:
            where = display_name(path) if str(error.path) == str(copy) else error.path
            raise SoftsimError(error.cause, error.remedy, where, error.line) from None


@contextmanager
def _open_rows(path: Path, options: ReadOptions, any_sheet: bool = False) -> Iterator[Rows]:
    """One column of scores that starts with a word has a header."""
    with open_table(path, options, any_sheet) as table:
        first = list(islice(table.rows, _ROWS_THAT_TELL_THE_WIDTH))
        table.rows = chain(first, table.rows)
        is_one_column = bool(first) and all(len(row.cells) <= 1 for row in first)
        if is_one_column and options.header is None:
            starts_with_a_word = any(as_number(cell) is None for cell in first[0].cells)
            if starts_with_a_word:
                options = options.model_copy(update={"header": True})
        yield Rows(table, options)


def _read_gold(
    path: Path, name: str, options: ReadOptions, holds_predictions: bool, predicted: str | None
) -> ScoreFile:
    """If the file `holds_predictions` too, `predicted` may name their column."""
    if options.gold is None:
        notes = Notes()
        lines = score_lists.read_list(path, options.encoding, notes)
        if lines is not None and _is_gold_list(lines, options):
            return ScoreFile(name, score_lists.parse_gold_list(lines, options, name, notes), notes)
        if gold_file_beside(path):
            return as_gold(read_pairs(path, options), name)

    with _open_rows(path, options) as rows:
        if not rows.sample.rows:
            raise _no_scores(name)
        file = _as_pair_file(rows, options)
        table = WholeTable(rows.sample, file.data() if file else rows.data())
    sample = table.sample
    taken = _own_predictions(sample, predicted) if holds_predictions else []
    if file:
        column = file.gold_column(taken)
        values = file.rated(table.rows, column).gold
        texts = sorted(set(file.columns))
    else:
        column = gold_column(sample, taken, options)
        values = column_ratings(rows, table.rows, column, options)
        texts = [each for each in sample.columns if each != column and sample.kind(each) == "text"]
    return ScoreFile(name, values, rows.notes, table, column, texts)


def _no_scores(name: str) -> SoftsimError:
    return SoftsimError("no scores", "Give one number a line, or a table with ratings", name)


def _is_gold_list(lines: list[str], options: ReadOptions) -> bool:
    """Scores, or nothing but two labels, one of which is the positive one."""
    if score_lists.is_score_list(lines):
        return True
    labels = {line.strip().casefold() for line in lines if line.strip()}
    return len(labels) <= 2 and str(options.positive).casefold() in labels


def _as_pair_file(rows: Rows, options: ReadOptions) -> PairFile | None:
    """Only the scores are needed here, so a table may leave open which columns are the texts."""
    try:
        file = PairFile(rows, options)
    except SoftsimError:
        return None
    leaves_a_column = rows.sample.width > 2 or file.columns[0] == file.columns[1]
    return file if leaves_a_column else None


def _own_predictions(sample: Sample, predicted: str | None) -> list[int]:
    """In a file that is both gold and predictions: the column that cannot be the gold."""
    if predicted is not None:
        return [sample.pick(predicted)]
    valued = [
        column
        for column in sample.columns
        if sample.holds_values(column) and not sample.holds_ids(column)
    ]
    found = None
    if len(valued) > 1:
        # Once the gold is known, the predictions may be plain.
        with suppress(SoftsimError):
            found = prediction_column(sample)
    return [] if found is None else [found]


def _read_run(
    path: Path, name: str, gold: ScoreFile, options: ReadOptions, wanted: str | None, is_gold: bool
) -> ScoreFile:
    """`wanted` names the column. `is_gold` says that this is the gold's own file."""
    notes = Notes()
    lines = score_lists.read_list(path, options.encoding, notes) if wanted is None else None
    if lines is not None and score_lists.is_score_list(lines):
        if is_gold:
            raise _no_predictions(name, has_gold=True)
        run = ScoreFile(name, score_lists.parse_prediction_list(lines, name, notes), notes)
        _check_order(run, gold)
        return run

    with _open_rows(path, options, any_sheet=True) as rows:
        table = WholeTable(rows.sample, rows.data())
    order, how = None, "position"
    if gold.table:
        order, how = pair_rows(gold.table, gold.texts, table)
    ordered = table.rows if order is None else [table.rows[place] for place in order]

    column = _run_column(WholeTable(table.sample, ordered), gold, wanted, name)
    values = [score_lists.prediction(row.cells[column], name, row.line) for row in ordered]
    rows.notes.facts.append(f"predictions from column {table.sample.show([column])}")
    rows.notes.facts.append(f"paired by {how}")
    run = ScoreFile(name, np.array(values), rows.notes, table, column)
    if order is None:
        _check_order(run, gold)
    return run


def _run_column(run: WholeTable, gold: ScoreFile, wanted: str | None, name: str) -> int:
    """The rows of `run` are in the gold's order."""
    if wanted is not None:
        return run.sample.pick(wanted)
    copies = [column for column in run.sample.columns if _repeats_the_gold(run, column, gold)]
    column = prediction_column(run.sample, copies)
    if column is None:
        raise _no_predictions(name, has_gold=bool(copies))
    return column


def _no_predictions(name: str, has_gold: bool) -> SoftsimError:
    cause = "no predictions, only the gold scores" if has_gold else "no predictions"
    remedy = "Give the output of `softsim score`, or name a column with --prediction"
    return SoftsimError(cause, remedy, name)


def _repeats_the_gold(run: WholeTable, column: int, gold: ScoreFile) -> bool:
    """The same ratings, under the gold's name; if it has none, under a name for ratings."""
    name = run.sample.name(column)
    if gold.table is None or gold.column is None:
        if not names.is_rating(name) or names.is_prediction(name):
            return False
        ratings = [None if np.isnan(value) else value for value in gold.values]
        return [as_number(row.cells[column]) for row in run.rows] == ratings
    if names.key(name) != names.key(gold.table.sample.name(gold.column)):
        return False
    return run.keys([column]) == gold.table.keys([gold.column])


def _check_order(run: ScoreFile, gold: ScoreFile) -> None:
    """Nothing but their order ties these predictions to the gold, so look for signs of sorting."""
    if run.table and run.column != 0 and run.table.sample.holds_ids(0):
        numbers = [as_number(row.cells[0]) or 0 for row in run.table.rows]
        are_row_numbers = min(numbers) in (0, 1) and counts_up(sorted(numbers))
        if are_row_numbers and not counts_up(numbers):
            cause = f"the row numbers are out of order, and {gold.name} has none to pair them with"
            raise SoftsimError(cause, "Sort the rows by their numbers, or remove those", run.name)

    are_many = len(np.unique(run.values)) >= _FEWEST_TO_LOOK_SORTED
    if are_many and _is_sorted(run.values) and not _is_sorted(gold.values):
        run.notes.warnings.append("the predictions are sorted, but are paired by their position")


def _is_sorted(values: np.ndarray) -> bool:
    steps = np.diff(values)
    return bool((steps >= 0).all() or (steps <= 0).all())
