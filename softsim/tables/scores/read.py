"""Gold scores and their predictions, from a list, a table or a folder in the organisers' layout."""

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
from softsim.tables.layout.columns import gold_column, prediction_column
from softsim.tables.layout.rows import Rows
from softsim.tables.layout.sample import Sample, counts_up
from softsim.tables.notes import Notes
from softsim.tables.pairs.folders import gold_file_beside
from softsim.tables.pairs.read import PairFile, RatedPairs, column_ratings, read_pairs
from softsim.tables.scores.pairing import WholeTable, pair_rows
from softsim.tables.scores.score_lists import (
    fit_gold,
    is_score_list,
    parse_gold_list,
    parse_prediction_list,
    prediction,
    read_list,
)
from softsim.tables.table import ReadOptions, Row

_FEWEST_TO_LOOK_SORTED = 10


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
    """The gold, and each file's predictions in the gold's order."""
    same = [path.is_file() and gold_path.is_file() and path.samefile(gold_path) for path in paths]
    with _rereadable(gold_path) as file:
        gold = _read_gold(file, display_name(gold_path), options, any(same), column)
    runs = []
    for path, is_gold in zip(paths, same, strict=True):
        with _rereadable(path) as file:
            runs.append(_read_run(file, display_name(path), gold, options, column, is_gold))
    if not len(gold.values):
        remedy = "Give one number a line, or a table with ratings"
        raise SoftsimError("no scores", remedy, gold.name)
    gold = replace(gold, values=fit_gold(gold.values, max(len(run.values) for run in runs)))
    return gold, [_fitted(run, gold) for run in runs]


def as_gold(read: RatedPairs, name: str) -> ScoreFile:
    rows = [Row(line, [*pair]) for line, pair in zip(read.lines, read.pairs, strict=True)]
    table = WholeTable(Sample(name, None, [row.cells for row in rows[:1]], 2), rows)
    return ScoreFile(name, read.gold, read.notes, table, None, (0, 1))


def read_predictions(path: Path, gold: ScoreFile, column: str | None) -> ScoreFile:
    """For gold scores that are already read."""
    with _rereadable(path) as file:
        run = _read_run(file, display_name(path), gold, ReadOptions(), column, False)
    return _fitted(run, gold)


def _fitted(run: ScoreFile, gold: ScoreFile) -> ScoreFile:
    """One prediction for each pair. A run may leave out every unrated pair, but not just some."""
    found, expected, rated = len(run.values), len(gold.values), ~np.isnan(gold.values)
    if found == expected:
        return run
    if found == rated.sum():
        values = np.zeros(expected)
        values[rated] = run.values
        run.notes.facts.append("one prediction for each rated pair")
        return replace(run, values=values)
    cause = f"expected {expected} predictions, as {gold.name} has, found {found}"
    remedy = "Give one for each pair" + f", or for each of the {rated.sum()} rated" * (
        not rated.all()
    )
    if found == expected + 1 and run.values[0] == 0:
        remedy = "If the first line is pandas' header `0`, save it with header=False"
    raise SoftsimError(cause, remedy, run.name, min(found, expected) + 1)


@contextmanager
def _rereadable(path: Path) -> Iterator[Path]:
    """A list and a table are told apart by a first reading, which would drain a pipe."""
    if str(path) != "-" and (path.is_file() or not path.exists()):
        yield path
        return
    with TemporaryDirectory() as folder, open_bytes(path) as stream:
        with (copy := Path(folder) / "input").open("wb") as file:
            copyfileobj(stream, file)
        try:
            yield copy
        except SoftsimError as error:
            where = display_name(path) if str(error.path) == str(copy) else error.path
            raise SoftsimError(error.cause, error.remedy, where, error.line) from None


@contextmanager
def _open_rows(path: Path, options: ReadOptions, any_sheet: bool = False) -> Iterator[Rows]:
    with open_table(path, options, any_sheet) as table:
        first = list(islice(table.rows, 20))
        table.rows = chain(first, table.rows)
        # One column that starts with a word has a header, or it would have been a list.
        narrow = all(len(row.cells) <= 1 for row in first) and options.header is None
        worded = bool(first) and any(as_number(cell) is None for cell in first[0].cells)
        headed = narrow and worded and table.keys is None
        yield Rows(table, options.model_copy(update={"header": True}) if headed else options)


def _read_gold(
    path: Path, name: str, options: ReadOptions, with_predictions: bool, predicted: str | None
) -> ScoreFile:
    notes = Notes()
    lines = read_list(path, options.encoding, notes) if options.gold is None else None
    if lines is not None and (is_score_list(lines) or _is_word_list(lines, options)):
        return ScoreFile(name, parse_gold_list(lines, options, name, notes), notes)
    if options.gold is None and gold_file_beside(path):
        return as_gold(read_pairs(path, options), name)
    with _open_rows(path, options) as rows:
        table, sample = WholeTable(rows.sample, list(rows)), rows.sample
    taken = _own_predictions(sample, predicted, options) if with_predictions else []
    file = None
    # Only the scores are needed here, so a table may leave open which columns are the texts.
    with suppress(SoftsimError):
        file = PairFile(rows, options)
    if file is None or (sample.width <= 2 and file.columns[0] != file.columns[1]):
        column = gold_column(sample, taken, options)
        texts = [c for c in range(sample.width) if c != column and sample.kind(c) == "text"]
        values = column_ratings(rows, table.rows, column, options)
        return ScoreFile(name, values, rows.notes, table, column, texts)
    column = file.gold_column(taken)
    values = file.rated(table.rows, column).gold
    return ScoreFile(name, values, rows.notes, table, column, sorted({*file.columns}))


def _is_word_list(lines: list[str], options: ReadOptions) -> bool:
    """Nothing but two labels, one of which is the positive one."""
    words = {line.strip().casefold() for line in lines} - {""}
    return len(words) <= 2 and str(options.positive).casefold() in words


def _own_predictions(sample: Sample, predicted: str | None, options: ReadOptions) -> list[int]:
    """In a file that is both gold and predictions: the column that cannot be the gold."""
    if predicted is not None:
        return [sample.pick(predicted)]
    valued = [c for c in range(sample.width) if sample.kind(c) in ("number", "label")]
    valued = [column for column in valued if not sample.holds_ids(column)]
    with suppress(SoftsimError):
        if len(valued) > 1 and (found := prediction_column(sample)) is not None:
            return [found]
    return []


def _read_run(
    path: Path, name: str, gold: ScoreFile, options: ReadOptions, wanted: str | None, is_gold: bool
) -> ScoreFile:
    notes, remedy = (
        Notes(),
        "Give the output of `softsim score`, or name a column with --prediction",
    )
    no_predictions = SoftsimError("no predictions, only the gold scores", remedy, name)
    lines = read_list(path, None, notes) if wanted is None else None
    if lines is not None and is_score_list(lines):
        if is_gold:
            raise no_predictions
        return _by_position(ScoreFile(name, parse_prediction_list(lines, name, notes), notes), gold)
    reading = options if is_gold else ReadOptions(sheet=options.sheet)
    with _open_rows(path, reading, any_sheet=True) as rows:
        table, sample = WholeTable(rows.sample, list(rows)), rows.sample
    order, how = pair_rows(gold.table, gold.texts, table) if gold.table else (None, "position")
    ordered = table.rows if order is None else [table.rows[place] for place in order]
    copies = [c for c in range(sample.width) if _is_gold_column(gold, sample.name(c), ordered, c)]
    column = prediction_column(sample, copies) if wanted is None else sample.pick(wanted)
    if column is None:
        raise no_predictions if copies else SoftsimError("no predictions", remedy, name)
    values = np.array([prediction(row.cells[column], name, row.line) for row in ordered])
    rows.notes.facts += [f"predictions from column {sample.show([column])}", f"paired by {how}"]
    found = ScoreFile(name, values, rows.notes, table, column)
    return _by_position(found, gold) if order is None else found


def _is_gold_column(gold: ScoreFile, name: str, rows: list[Row], column: int) -> bool:
    """The same ratings, under the same name or under no prediction's name."""
    if gold.table is None or gold.column is None:
        values = (as_number(row.cells[column]) for row in rows)
        given = [None if np.isnan(value) else value for value in gold.values]
        named = names.is_rating(name) and not any(p.fullmatch(name) for p in names.PREDICTIONS)
        return named and list(values) == given
    if names.key(name) != names.key(gold.table.sample.name(gold.column)):
        return False
    return WholeTable(gold.table.sample, rows).keys([column]) == gold.table.keys([gold.column])


def _by_position(run: ScoreFile, gold: ScoreFile) -> ScoreFile:
    """Nothing but their order ties these predictions to the gold, so look for signs of sorting."""
    if run.table and run.column != 0 and run.table.sample.holds_ids(0):
        numbers = [as_number(row.cells[0]) or 0 for row in run.table.rows]
        if min(numbers) in (0, 1) and counts_up(sorted(numbers)) and not counts_up(numbers):
            cause = f"the row numbers are out of order, and {gold.name} has none to pair them with"
            raise SoftsimError(cause, "Sort the rows by their numbers, or remove those", run.name)

    def in_order(values: np.ndarray) -> bool:
        return bool((np.diff(values) >= 0).all() or (np.diff(values) <= 0).all())

    many = len(np.unique(run.values)) >= _FEWEST_TO_LOOK_SORTED
    if many and in_order(run.values) and not in_order(gold.values):
        run.notes.warnings.append("the predictions are sorted, but are paired by their position")
    return run
