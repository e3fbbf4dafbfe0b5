"""Reads gold scores and predictions that must line up, from files or from folders of them."""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path

import click
import numpy as np

from softsim.cli._shared import print_table, tell, with_bounds
from softsim.core.errors import SoftsimError, printable
from softsim.evaluation.api import Evaluation, LabelEvaluation
from softsim.evaluation.bootstrap import AGGREGATES
from softsim.tables.pairs.folders import subset_files
from softsim.tables.scores.read import read_scores
from softsim.tables.table import ReadOptions

Aligned = np.ndarray | dict[str, np.ndarray]

aggregated = click.option(
    "--aggregate",
    type=click.Choice(AGGREGATES),
    default="weighted",
    help="How a folder's subsets combine.",
)
prediction_column = click.option(
    "--prediction", metavar="COLUMN", help="The column of predictions, in a table."
)
precise = click.option(
    "--precision",
    type=click.FloatRange(0, 1, min_open=True),
    help="For yes/no labels: the precision that the threshold must reach. [default: the best F1]",
)


def print_labels(results: Mapping[str, Evaluation]) -> None:
    """The table for yes/no labels, if these are results on such."""
    found = {name: each for name, each in results.items() if isinstance(each, LabelEvaluation)}
    if not found:
        return
    rows = [["", "AUC [95%]", "Average precision [95%]", "threshold", "precision", "recall", "F1"]]
    for name, each in found.items():
        row = [
            name,
            with_bounds(each.auc, each.auc_ci),
            with_bounds(each.average_precision, each.average_precision_ci),
        ]
        if each.threshold is None:
            row += ["none", "", "", ""]
        else:
            row.append(f"{each.threshold:.7g}")
            row += [with_bounds(each.precision), with_bounds(each.recall), with_bounds(each.f1)]
        rows.append(row)
    click.echo()
    print_table(rows)
    click.echo("Precision, recall and F1 are estimated on rows that did not choose the threshold.")
    for name, each in found.items():
        if each.no_threshold:
            click.echo(printable(f"{name}: {each.no_threshold}."))


def read_aligned(
    gold: Path, runs: Sequence[Path], options: ReadOptions, column: str | None
) -> tuple[Aligned, list[Aligned]]:
    """The gold, and each run's predictions. A folder gives an array for each subset."""
    for run in runs:
        if run.exists() and gold.exists() and run.is_dir() != gold.is_dir():
            cause = "a file and a folder cannot be compared"
            raise SoftsimError(cause, "Give all files or all folders")
    if gold.is_dir():
        return _read_folders(gold, runs, options, column)
    ratings, predictions = _read_files(gold, runs, options, column)
    return ratings, list(predictions)


def _read_folders(
    gold: Path, runs: Sequence[Path], options: ReadOptions, column: str | None
) -> tuple[Aligned, list[Aligned]]:
    gold_files = subset_files(gold, "gs")
    run_files = [subset_files(run, "output") for run in runs]
    subsets = list(dict.fromkeys(chain.from_iterable(run_files)))
    _require_subsets(subsets, gold_files, gold, "gs")
    for run, files in zip(runs, run_files, strict=True):
        _require_subsets(subsets, files, run, "output")
    unscored = [subset for subset in gold_files if subset not in subsets]
    if unscored:
        note = f"{gold}: no predictions for {', '.join(unscored)}; aggregates are without"
        click.echo(printable(note), err=True)

    ratings = {}
    by_run: list[dict[str, np.ndarray]] = [{} for _ in runs]
    for subset in subsets:
        paths = [files[subset] for files in run_files]
        ratings[subset], predictions = _read_files(gold_files[subset], paths, options, column)
        for by_subset, values in zip(by_run, predictions, strict=True):
            by_subset[subset] = values
    return ratings, list(by_run)


def _require_subsets(subsets: list[str], files: dict[str, Path], folder: Path, kind: str) -> None:
    for subset in subsets:
        if subset not in files:
            cause = f"STS.{kind}.{subset}.txt, or a table called {subset}, is missing"
            raise SoftsimError(cause, "Give each folder the same subsets", folder)


def _read_files(
    path: Path, runs: Sequence[Path], options: ReadOptions, column: str | None
) -> tuple[np.ndarray, list[np.ndarray]]:
    gold, found = read_scores(path, runs, options, column)
    for each in (gold, *found):
        tell(each.name, each.notes)
    return gold.values, [run.values for run in found]
