"""`softsim diff`."""

import json
from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING

import click

from softsim.cli._shared import as_json, print_json, print_table, resampling, shown_p, with_bounds
from softsim.core.errors import SoftsimError, printable

if TYPE_CHECKING:
    from softsim.study.diff import Diff
    from softsim.study.experiments import Ranking


@click.command()
@click.argument("a", required=False)
@click.argument("b", required=False)
@click.option("--all", "rank_all", is_flag=True, help="Rank HEAD and all its experiments.")
@resampling
@as_json
def diff(
    a: str | None, b: str | None, rank_all: bool, resamples: int, seed: int, as_json: bool
) -> None:
    """Show what changed from A to B, with intervals and paired tests.

    Each is a commit or an experiment of the study in this folder: by default, HEAD and the
    workspace. Both are read from DVC's cache.
    """
    from softsim.study.diff import diff as diff_runs
    from softsim.study.experiments import rank_experiments
    from softsim.study.runs import open_runs

    if rank_all and a is not None:
        raise SoftsimError(f"--all is given with the name {a!r}", "Give names or --all, not both")
    if a is None:
        a = "HEAD"
    if b is None:
        b = "workspace"
    with open_runs() as runs:
        if rank_all:
            _show_ranking(rank_experiments(runs, resamples, seed), as_json)
        else:
            found = diff_runs(runs, runs.named(a), runs.named(b), resamples, seed)
            _show_diff(found, f"A is {a}, and B is {b}.", as_json)


def _tell(notes: list[str]) -> None:
    for note in notes:
        click.echo(printable(note), err=True)


def _show_diff(found: "Diff", heading: str, as_json: bool) -> None:
    _tell(found.notes)
    if as_json:
        return print_json(asdict(found))
    click.echo(printable(heading) + "\n")
    if found.params:
        rows = [["Param", "A", "B"]]
        for name, (before, after) in found.params.items():
            rows.append([name, json.dumps(before), json.dumps(after)])
        print_table(rows)
        click.echo()
    if found.comparisons:
        rows = [["Benchmark", "System", "Pearson A", "Pearson B", "B - A [95%]", "p", "p, Holm"]]
        for each in found.comparisons:
            scores = [with_bounds(each.a), with_bounds(each.b)]
            difference = with_bounds(each.difference, each.difference_ci, sign="+")
            p_values = shown_p(each.p_value, each.p_holm, found.resamples)
            rows.append([each.benchmark, each.system, *scores, difference, *p_values])
        print_table(rows)
        click.echo()
    click.echo(found.verdict)


def _show_ranking(ranking: "Ranking", as_json: bool) -> None:
    """A table for each system and benchmark."""
    _tell(ranking.notes)
    if as_json:
        return print_json(asdict(ranking))
    tables = groupby(ranking.experiments, key=lambda each: f"{each.system} on {each.benchmark}")
    for title, placings in tables:
        params = list(ranking.experiments[0].params)
        rows = [["Rank", "Experiment", *params, "Pearson", "From the best [95%]", "p, Holm"]]
        for each in placings:
            values = [json.dumps(value) for value in each.params.values()]
            row = [str(each.rank or "-"), each.name, *values, with_bounds(each.score)]
            if each.rank == 1:
                row += ["", ""]
            else:
                _, p_holm = shown_p(each.p_value, each.p_holm, ranking.resamples)
                row += [with_bounds(each.difference, each.difference_ci, sign="+"), p_holm]
            rows.append(row)
        click.echo(printable(title))
        print_table(rows)
        click.echo()
