"""`softsim diff`."""

import json
from dataclasses import asdict

import click

from softsim.cli._shared import as_json, print_json, print_table, resampling, shown_p, with_bounds
from softsim.core.errors import printable


@click.command()
@click.argument("a", default="HEAD")
@click.argument("b", default="workspace")
@resampling
@as_json
def diff(a: str, b: str, resamples: int, seed: int, as_json: bool) -> None:
    """Show what changed from A to B, with intervals and paired tests.

    Each is a commit or an experiment of the study in this folder: by default, HEAD and the
    workspace. Both are read from DVC's cache.
    """
    from softsim.study.diff import diff as diff_runs
    from softsim.study.runs import open_runs

    with open_runs(a, b) as (first, second):
        found = diff_runs(first, second, resamples, seed)
    for note in found.notes:
        click.echo(printable(note), err=True)
    if as_json:
        return print_json(asdict(found))
    click.echo(printable(f"A is {a}, and B is {b}.") + "\n")
    if found.params:
        rows = [[name, *map(json.dumps, values)] for name, values in found.params.items()]
        print_table([["Param", "A", "B"], *rows])
        click.echo()
    if found.comparisons:
        rows = [
            [
                *(each.benchmark, each.system, with_bounds(each.a), with_bounds(each.b)),
                with_bounds(each.difference, each.difference_ci, "+"),
                *shown_p(each.p_value, each.p_holm, found.resamples),
            ]
            for each in found.comparisons
        ]
        header = ["Benchmark", "System", "Pearson A", "Pearson B", "B - A [95%]", "p", "p, Holm"]
        print_table([header, *rows])
        click.echo()
    click.echo(found.verdict)
