"""`softsim train`."""

from dataclasses import asdict
from functools import partial
from pathlib import Path

import click
import numpy as np

from softsim.cli import _shared
from softsim.cli._scores import precise, print_labels
from softsim.cli._shared import PATH, print_json, print_table, tell, with_bounds
from softsim.core.errors import SoftsimError
from softsim.evaluation import api
from softsim.evaluation.scale import Scale
from softsim.tables.formats.streams import display_name
from softsim.tables.pairs.read import read_pairs
from softsim.tables.table import ReadOptions
from softsim.text.tokens import Pair


@click.command()
@click.argument("pairs", type=PATH)
@click.option("--out", "-o", type=PATH, required=True, help="The folder for the new model.")
@_shared.choosing_a_system
@_shared.trusting
@click.option(
    "--scale", type=(float, float), metavar="LOW HIGH", help="[default: the ratings' range]"
)
@click.option("--folds", type=click.IntRange(2), default=5, help="Cross-validation folds.")
@click.option(
    "--probability", is_flag=True, help="For yes/no labels: fit a probability, and a threshold."
)
@precise
@_shared.seeded
@_shared.as_json
@_shared.reading
def train(
    pairs: Path,
    out: Path,
    system: str | None,
    folder: Path | None,
    trust_remote_code: bool,
    scale: tuple[float, float] | None,
    folds: int,
    probability: bool,
    precision: float | None,
    seed: int,
    as_json: bool,
    options: ReadOptions,
) -> None:
    """Fit a system on the rated PAIRS, and cross-validate it beside the baselines."""
    from softsim.systems.retrain import Training, check_target, retrain

    probability = probability or precision is not None
    rated_pairs, gold, scale = _read_rated(pairs, options, scale)
    model = _shared.open_model(folder, system, trust_remote_code)
    check_target(out, model.default)
    are_labels = api.are_labels(gold)
    if probability and not (are_labels and scale == (0, 1)):
        raise SoftsimError("a probability needs yes/no labels", "Leave out the flag", pairs)
    if are_labels and not probability:
        click.echo("These are yes/no labels: --probability would also fit a threshold.", err=True)
    source = Path(display_name(pairs)).name
    training = Training(source, rated_pairs, gold, scale, probability, precision)
    predictions = retrain(model, training, folds, seed, out, partial(click.echo, err=True))

    scores = {}
    for name, predicted in predictions.items():
        scores[name] = api.evaluate(gold, predicted, seed=seed, precision=precision)
    new_model, *others = predictions
    tests = {}
    for name in others:
        tests[name] = api.compare(gold, predictions[new_model], predictions[name], seed=seed)
    if as_json:
        print_json(
            {
                "system": model.default,
                "scale": list(scale),
                "scores": {name: asdict(each) for name, each in scores.items()},
                "tests": {name: asdict(each) for name, each in tests.items()},
            }
        )
        return
    _print_scores(scores, tests)
    click.echo(f"\nSaved in {out}. Score with it by passing it as --model.")


def _read_rated(
    path: Path, options: ReadOptions, scale: Scale | None
) -> tuple[list[Pair], np.ndarray, Scale]:
    """The pairs that have a rating, their ratings, and the scale of those."""
    read = read_pairs(path, options)
    low, high = read.scale(scale, path)
    rated = np.flatnonzero(~np.isnan(read.gold))
    read.notes.counts["unrated pairs left out"] = len(read.gold) - len(rated)
    read.notes.facts.insert(0, f"{len(rated):,} pairs rated on {low:g}..{high:g}")
    tell(display_name(path), read.notes)
    return [read.pairs[row] for row in rated], read.gold[rated], (low, high)


def _print_scores(scores: dict[str, api.Evaluation], tests: dict[str, api.Comparison]) -> None:
    rows = [["", "Pearson [95%]", "Spearman [95%]", "new model's lead in Pearson [95%]"]]
    for name, found in scores.items():
        pearson = with_bounds(found.pearson, found.pearson_ci)
        spearman = with_bounds(found.spearman, found.spearman_ci)
        lead = ""
        if name in tests:
            lead = with_bounds(tests[name].difference, tests[name].difference_ci, "+")
        rows.append([name, pearson, spearman, lead])
    print_table(rows)
    print_labels(scores)
