"""`softsim compare`."""

from dataclasses import asdict
from pathlib import Path

import click

from softsim.cli._scores import aggregated, prediction_column, read_aligned
from softsim.cli._shared import (
    PATH,
    as_json,
    print_json,
    print_table,
    reading,
    resampling,
    with_bounds,
)
from softsim.evaluation.api import compare_all
from softsim.evaluation.correlation import MEASURES
from softsim.tables.table import ReadOptions


@click.command()
@click.argument("truth", metavar="GOLD", type=PATH)
@click.argument("first", metavar="A", type=PATH)
@click.argument("others", metavar="B...", type=PATH, nargs=-1, required=True)
@click.option(
    "--measure", type=click.Choice(MEASURES), default="pearson", help="The correlation to test."
)
@aggregated
@resampling
@as_json
@prediction_column
@reading
def compare(
    truth: Path,
    first: Path,
    others: tuple[Path, ...],
    measure: str,
    aggregate: str,
    resamples: int,
    seed: int,
    as_json: bool,
    prediction: str | None,
    options: ReadOptions,
) -> None:
    """Test whether A correlates better with GOLD than B does.

    With three or more systems, every two are tested, and Holm's correction is applied.
    """
    runs = [first, *others]
    gold, scores = read_aligned(truth, runs, options, prediction)
    names = [f"{run}{f' ({i + 1})' * (run in runs[:i])}" for i, run in enumerate(runs)]
    tests = compare_all(
        gold, dict(zip(names, scores, strict=True)), measure, aggregate, resamples, seed
    )
    if as_json:
        plain = [{"name_a": a, "name_b": b, **asdict(test), "p_holm": p} for a, b, test, p in tests]
        return print_json(plain[0] if len(plain) == 1 else {"comparisons": plain})
    rows = [
        ["A", "B", f"{measure.title()} A", f"{measure.title()} B", "A - B [95%]", "p", "p, Holm"]
    ]
    for a, b, test, p in tests:
        own = [with_bounds(each) for each in (test.a, test.b)]
        chances = [with_bounds(each) for each in (test.p_value, p)]
        rows.append([a, b, *own, with_bounds(test.difference, test.difference_ci, "+"), *chances])
    print_table(rows if len(tests) > 1 else [row[:-1] for row in rows])
    for reason in {test.undefined for _, _, test, _ in tests} - {None}:
        click.echo(f"Undefined because {reason}.")
    click.echo(f"n = {tests[0][2].n}; {tests[0][2].signature}")
