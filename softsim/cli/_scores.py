"""Reads gold scores and predictions that must line up, from files or from folders of them."""

from collections.abc import Mapping, Sequence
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
        ranking = (each.auc, each.auc_ci), (each.average_precision, each.average_precision_ci)
        decision = ["none", "", "", ""]
        if each.threshold is not None:
            merits = each.precision, each.recall, each.f1
            decision = [f"{each.threshold:.7g}", *map(with_bounds, merits)]
        rows.append([name, *(with_bounds(*pair) for pair in ranking), *decision])
    click.echo()
    print_table(rows)
    click.echo("Precision, recall and F1 are estimated on rows that did not choose the threshold.")
    for name, each in found.items():
        if each.no_threshold:
            click.echo(printable(f"{name}: {each.no_threshold}."))


def read_aligned(
    gold: Path, runs: Sequence[Path], options: ReadOptions, column: str | None
) -> tuple[Aligned, list[Aligned]]:
    if any(run.is_dir() != gold.is_dir() for run in runs if run.exists() and gold.exists()):
        raise SoftsimError(
            "a file and a folder cannot be compared", "Give all files or all folders"
        )
    if not gold.is_dir():
        truth, scores = _read_files(gold, runs, options, column)
        return truth, list(scores)
    golds, outputs = subset_files(gold, "gs"), [subset_files(run, "output") for run in runs]
    scored = list(dict.fromkeys(name for files in outputs for name in files))
    for files, folder, kind in [
        (golds, gold, "gs"),
        *((f, r, "output") for f, r in zip(outputs, runs, strict=True)),
    ]:
        if missing := [name for name in scored if name not in files]:
            raise SoftsimError(
                f"STS.{kind}.{missing[0]}.txt, or a table called {missing[0]}, is missing",
                "Give each folder the same subsets",
                folder,
            )
    if unscored := [name for name in golds if name not in scored]:
        click.echo(
            f"{gold}: no predictions for {', '.join(unscored)}; aggregates are without", err=True
        )
    found = {
        n: _read_files(golds[n], [files[n] for files in outputs], options, column) for n in scored
    }
    by_run: list[Aligned] = [{n: found[n][1][i] for n in scored} for i in range(len(runs))]
    return {name: found[name][0] for name in scored}, by_run


def _read_files(
    path: Path, runs: Sequence[Path], options: ReadOptions, column: str | None
) -> tuple[np.ndarray, list[np.ndarray]]:
    gold, found = read_scores(path, runs, options, column)
    for each in (gold, *found):
        tell(each.name, each.notes)
    return gold.values, [run.values for run in found]
