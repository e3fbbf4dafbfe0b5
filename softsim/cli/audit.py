"""`softsim audit`."""

from pathlib import Path
from typing import Any

import click
import numpy as np

from softsim.cli._scores import prediction_column
from softsim.cli._shared import PATH, as_json, print_json, print_table, reading, tell, with_bounds
from softsim.evaluation.api import evaluate
from softsim.evaluation.overlap import Seen
from softsim.tables.formats.streams import display_name
from softsim.tables.notes import Notes
from softsim.tables.pairs.folders import subset_files
from softsim.tables.pairs.read import RatedPairs, read_pairs
from softsim.tables.scores.read import ScoreFile, read_predictions, read_scores
from softsim.tables.table import ReadOptions
from softsim.text.tokens import Pair


@click.command()
@click.argument("train", type=PATH)
@click.argument("test", type=PATH)
@click.option(
    "--predictions",
    type=PATH,
    help="For a TEST file: score them with and without the shared pairs.",
)
@as_json
@prediction_column
@reading
def audit(
    train: Path,
    test: Path,
    predictions: Path | None,
    as_json: bool,
    prediction: str | None,
    options: ReadOptions,
) -> None:
    """Count the rows of TEST that TRAIN also has: the same pair, swapped, or one sentence.

    Each is a pair file, or a folder in the STS organisers' layout.
    """
    seen = Seen(_all_pairs(_read(train, options, rated=False)))
    tests = _read(test, options, rated=predictions is not None)
    overlap = seen.audit(_all_pairs(tests))
    found: dict[str, Any] = dict(overlap.counts())
    rows = [[name.replace("_", " "), str(count)] for name, count in found.items()]
    if len(tests) == 1:
        found["shared_lines"] = np.array(tests[0].lines)[overlap.shared].tolist()

    if predictions is not None:
        if test.is_file():
            gold, (run,) = read_scores(test, [predictions], options, prediction)
        else:
            ratings = np.concatenate([read.gold for read in tests])
            gold = ScoreFile(display_name(test), ratings, Notes())
            run = read_predictions(predictions, gold, prediction)
        tell(run.name, run.notes)
        unshared = np.where(overlap.shared, np.nan, gold.values)
        for name, ratings in {"with_shared": gold.values, "without_shared": unshared}.items():
            result = evaluate(ratings, run.values)
            found[name] = vars(result)
            title = f"Pearson {name.replace('_', ' ')}"
            rows.append([title, with_bounds(result.pearson, result.pearson_ci)])

    if as_json:
        print_json(found)
    else:
        print_table(rows)


def _read(path: Path, options: ReadOptions, rated: bool) -> list[RatedPairs]:
    files = list(subset_files(path, "input").values()) if path.is_dir() else [path]
    subsets = []
    for file in files:
        subset = read_pairs(file, options, rated)
        tell(display_name(file), subset.notes)
        subsets.append(subset)
    return subsets


def _all_pairs(subsets: list[RatedPairs]) -> list[Pair]:
    return [pair for subset in subsets for pair in subset.pairs]
