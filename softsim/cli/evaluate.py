"""`softsim evaluate`."""

from dataclasses import asdict
from pathlib import Path

import click

from softsim.cli._matches import evaluate_matches, is_about_matches, judging_matches
from softsim.cli._scores import aggregated, precise, prediction_column, print_labels, read_aligned
from softsim.cli._shared import (
    PATH,
    as_json,
    print_json,
    print_table,
    reading,
    resampling,
    with_bounds,
)
from softsim.evaluation import api
from softsim.tables.table import ReadOptions


@click.command()
@click.argument("truth", metavar="GOLD", type=PATH)
@click.argument("predictions", type=PATH, required=False)
@aggregated
@precise
@resampling
@as_json
@prediction_column
@judging_matches
@reading
def evaluate(
    truth: Path,
    predictions: Path | None,
    aggregate: api.Aggregate,
    precision: float | None,
    resamples: int,
    seed: int,
    as_json: bool,
    prediction: str | None,
    same: str | None,
    left_id: str | None,
    right_id: str | None,
    options: ReadOptions,
) -> None:
    """Correlate PREDICTIONS with GOLD, with 95% intervals.

    Each is a file of one score a line, a table, or a folder in the STS organisers' layout.
    Yes/no labels also get AUC, average precision and a threshold.

    If PREDICTIONS is the output of `match`, GOLD has the true pairs of ids. With --same, give
    that output alone.
    """
    ids = left_id, right_id
    if (same is None) == (predictions is None):
        raise click.UsageError("Give GOLD and PREDICTIONS, or the output of `match` and --same.")
    if predictions is None or any(ids) or is_about_matches(truth, predictions):
        return evaluate_matches(truth, predictions, same, ids, options, as_json)
    gold, (scores,) = read_aligned(truth, [predictions], options, prediction)
    found = api.evaluate(
        gold, scores, aggregate=aggregate, resamples=resamples, seed=seed, precision=precision
    )
    if as_json:
        return print_json(asdict(found))
    parts = found.subsets | found.aggregates or {predictions.name: found}
    rows = [
        [
            name,
            str(p.n),
            str(p.unrated),
            with_bounds(p.pearson, p.pearson_ci),
            with_bounds(p.spearman, p.spearman_ci),
        ]
        for name, p in parts.items()
    ]
    print_table([["", "n", "unrated", "Pearson [95%]", "Spearman [95%]"], *rows])
    print_labels(parts)
    if found.undefined:
        click.echo(f"Undefined because {found.undefined}.")
    click.echo(found.signature)
