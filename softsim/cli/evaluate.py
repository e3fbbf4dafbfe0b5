"""`softsim evaluate`."""

from dataclasses import asdict
from pathlib import Path

import click

from softsim.cli._matches import judging_matches, print_matches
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
from softsim.tables.matches.read import holds_matches, judge_by_column, judge_by_pairs
from softsim.tables.table import ReadOptions

_WHICH_ARE_RIGHT = (
    "Say which matches are right: give the true pairs as GOLD, or name a column "
    "with --same or --gold."
)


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
    A table that has both ratings and predictions can be given alone.
    Yes/no labels also get AUC, average precision and a threshold.

    If PREDICTIONS is the output of `match`, GOLD has the true pairs of ids. With --same, give
    that output alone.
    """
    if same is not None:
        if predictions is not None:
            raise click.UsageError("With --same, give the output of `match` alone.")
        print_matches(judge_by_column(truth, same), as_json)
        return

    if predictions is None:
        if options.gold is None and holds_matches(truth):
            raise click.UsageError(_WHICH_ARE_RIGHT)
        predictions = truth
    elif left_id or right_id or holds_matches(truth) != holds_matches(predictions):
        # The matches and the true pairs may be given in either order.
        if holds_matches(truth):
            truth, predictions = predictions, truth
        print_matches(judge_by_pairs(predictions, truth, (left_id, right_id), options), as_json)
        return

    gold, (scores,) = read_aligned(truth, [predictions], options, prediction)
    found = api.evaluate(
        gold, scores, aggregate=aggregate, resamples=resamples, seed=seed, precision=precision
    )
    if as_json:
        print_json(asdict(found))
    else:
        _print_evaluation(found, predictions.name)


def _print_evaluation(found: api.Evaluation, name: str) -> None:
    parts = found.subsets | found.aggregates
    if not parts:
        parts = {name: found}
    rows = [["", "n", "unrated", "Pearson [95%]", "Spearman [95%]"]]
    for part_name, part in parts.items():
        pearson = with_bounds(part.pearson, part.pearson_ci)
        spearman = with_bounds(part.spearman, part.spearman_ci)
        rows.append([part_name, str(part.n), str(part.unrated), pearson, spearman])
    print_table(rows)
    print_labels(parts)
    if found.undefined:
        click.echo(f"Undefined because {found.undefined}.")
    click.echo(found.signature)
