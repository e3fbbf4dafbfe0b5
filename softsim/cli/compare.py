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
    shown_p,
    with_bounds,
)
from softsim.evaluation.api import COMPARED, are_labels, compare_all
from softsim.tables.table import ReadOptions


@click.command()
@click.argument("truth", metavar="GOLD", type=PATH)
@click.argument("first", metavar="A", type=PATH)
@click.argument("others", metavar="B...", type=PATH, nargs=-1, required=True)
@click.option("--measure", type=click.Choice(COMPARED), default="pearson", help="What to test.")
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
    systems = dict(zip(names, scores, strict=True))
    # Yes/no labels get the test of AUC as well.
    measures = dict.fromkeys([measure, *["auc"] * are_labels(gold)])
    found = {m: compare_all(gold, systems, m, aggregate, resamples, seed) for m in measures}
    if as_json:
        plain = {
            m: [{"name_a": a, "name_b": b, **asdict(test), "p_holm": p} for a, b, test, p in tests]
            for m, tests in found.items()
        }
        listed = plain.pop(measure)
        for each, by_auc in zip(listed, plain.get("auc", []), strict=False):
            each["auc"] = by_auc
        return print_json(listed[0] if len(listed) == 1 else {"comparisons": listed})
    for name, tests in found.items():
        title = name.upper() if name == "auc" else name.title()
        rows = [["A", "B", f"{title} A", f"{title} B", "A - B [95%]", "p", "p, Holm"]]
        for a, b, test, p in tests:
            lead = with_bounds(test.difference, test.difference_ci, "+")
            chances = shown_p(test.p_value, p, resamples)
            rows.append([a, b, with_bounds(test.a), with_bounds(test.b), lead, *chances])
        print_table(rows if len(tests) > 1 else [row[:-1] for row in rows])
    for reason in {test.undefined for _, _, test, _ in found[measure]} - {None}:
        click.echo(f"Undefined because {reason}.")
    click.echo(f"n = {tests[0][2].n}; {tests[0][2].signature}")
