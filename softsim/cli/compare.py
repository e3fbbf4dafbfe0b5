"""`softsim compare`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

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
from softsim.evaluation.api import COMPARED, Comparison, are_labels, compare_all
from softsim.tables.table import ReadOptions

# For every two systems: their names, their test, and its p-value after Holm's correction.
Tests = list[tuple[str, str, Comparison, float | None]]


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
    systems = dict(zip(_distinct_names(runs), scores, strict=True))

    found = {measure: compare_all(gold, systems, measure, aggregate, resamples, seed)}
    if measure != "auc" and are_labels(gold):
        found["auc"] = compare_all(gold, systems, "auc", aggregate, resamples, seed)

    if as_json:
        records = _records(found[measure])
        if len(found) > 1:
            for record, by_auc in zip(records, _records(found["auc"]), strict=True):
                record["auc"] = by_auc
        print_json(records[0] if len(records) == 1 else {"comparisons": records})
        return

    for name, tests in found.items():
        _print_tests(name, tests, resamples)
    for reason in {test.undefined for _, _, test, _ in found[measure] if test.undefined}:
        click.echo(f"Undefined because {reason}.")
    _, _, test, _ = found.get("auc", found[measure])[0]
    click.echo(f"n = {test.n}; {test.signature}")


def _distinct_names(runs: list[Path]) -> list[str]:
    """A file that is given again gets its place after its name."""
    names: list[str] = []
    for place, run in enumerate(runs, 1):
        names.append(f"{run} ({place})" if str(run) in names else str(run))
    return names


def _records(tests: Tests) -> list[dict[str, Any]]:
    return [
        {"name_a": name_a, "name_b": name_b, **asdict(test), "p_holm": p_holm}
        for name_a, name_b, test, p_holm in tests
    ]


def _print_tests(measure: str, tests: Tests, resamples: int) -> None:
    title = "AUC" if measure == "auc" else measure.title()
    rows = [["A", "B", f"{title} A", f"{title} B", "A - B [95%]", "p", "p, Holm"]]
    for name_a, name_b, test, p_holm in tests:
        lead = with_bounds(test.difference, test.difference_ci, "+")
        p_values = shown_p(test.p_value, p_holm, resamples)
        rows.append([name_a, name_b, with_bounds(test.a), with_bounds(test.b), lead, *p_values])
    if len(tests) == 1:
        # Holm's correction changes nothing in a single test.
        rows = [row[:-1] for row in rows]
    print_table(rows)
