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
from softsim.tables.formats.streams import display_name
from softsim.tables.pairs.read import read_pairs
from softsim.tables.table import ReadOptions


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

    read = read_pairs(pairs, options)
    low, high = read.scale(scale, pairs)
    rated = np.flatnonzero(~np.isnan(read.gold))
    read.notes.counts["unrated pairs left out"] = len(read.gold) - len(rated)
    read.notes.facts.insert(0, f"{len(rated):,} pairs rated on {low:g}..{high:g}")
    tell(display_name(pairs), read.notes)
    gold, model = read.gold[rated], _shared.open_model(folder, system, trust_remote_code)
    check_target(out, model.default)
    probability = probability or precision is not None
    if probability and not (api.are_labels(gold) and (low, high) == (0, 1)):
        raise SoftsimError("a probability needs yes/no labels", "Leave out the flag", pairs)
    if api.are_labels(gold) and not probability:
        click.echo("These are yes/no labels: --probability would also fit a threshold.", err=True)
    training = Training(
        Path(display_name(pairs)).name,
        [read.pairs[i] for i in rated],
        gold,
        (low, high),
        probability,
        precision,
    )
    predictions = retrain(model, training, folds, seed, out, partial(click.echo, err=True))
    ours = next(iter(predictions.values()))
    scores = {
        name: api.evaluate(gold, each, seed=seed, precision=precision)
        for name, each in predictions.items()
    }
    tests = {
        name: api.compare(gold, ours, each, seed=seed)
        for name, each in list(predictions.items())[1:]
    }
    if as_json:
        plain = [{name: asdict(each) for name, each in group.items()} for group in (scores, tests)]
        return print_json(
            {"system": model.default, "scale": [low, high], "scores": plain[0], "tests": plain[1]}
        )
    rows = [["", "Pearson [95%]", "Spearman [95%]", "new model's lead in Pearson [95%]"]]
    for name, found in scores.items():
        test = tests.get(name)
        lead = with_bounds(test.difference, test.difference_ci, "+") if test else ""
        rows.append(
            [
                name,
                with_bounds(found.pearson, found.pearson_ci),
                with_bounds(found.spearman, found.spearman_ci),
                lead,
            ]
        )
    print_table(rows)
    print_labels(scores)
    click.echo(f"\nSaved in {out}. Score with it by passing it as --model.")
