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
    seen = Seen(pair for read in _read(train, options, False) for pair in read.pairs)
    tests = _read(test, options, predictions is not None)
    overlap = seen.audit([pair for read in tests for pair in read.pairs])
    found: dict[str, Any] = dict(overlap.counts())
    rows = [[name.replace("_", " "), str(count)] for name, count in found.items()]
    if len(tests) == 1:
        found["shared_lines"] = np.array(tests[0].lines)[overlap.shared].tolist()
    if predictions is not None:
        if not test.is_file():
            gold = np.concatenate([read.gold for read in tests])
            run = read_predictions(
                predictions, ScoreFile(display_name(test), gold, Notes()), prediction
            )
        else:
            truth, (run,) = read_scores(test, [predictions], options, prediction)
            gold = truth.values
        tell(run.name, run.notes)
        for name, kept in [
            ("with_shared", gold),
            ("without_shared", np.where(overlap.shared, np.nan, gold)),
        ]:
            result = evaluate(kept, run.values)
            found[name] = vars(result)
            rows.append(
                [
                    f"Pearson {name.replace('_', ' ')}",
                    with_bounds(result.pearson, result.pearson_ci),
                ]
            )
    return print_json(found) if as_json else print_table(rows)


def _read(path: Path, options: ReadOptions, rated: bool) -> list[RatedPairs]:
    found = []
    for file in subset_files(path, "input").values() if path.is_dir() else [path]:
        found.append(read_pairs(file, options, rated))
        tell(display_name(file), found[-1].notes)
    return found
