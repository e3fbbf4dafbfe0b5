"""`softsim dedupe`."""

from collections.abc import Iterator
from math import isnan
from pathlib import Path

import click

from softsim.cli import _collections as shared
from softsim.cli._shared import PATH, tell
from softsim.search.duplicates import Duplicates
from softsim.search.jobs import dedupe_texts
from softsim.systems.catalogue import DEFAULT_SHIPPED
from softsim.tables.formats.output import open_output, write_scored
from softsim.tables.formats.scored import SCORE, Added, NewCells
from softsim.tables.lists.read import open_list
from softsim.tables.table import ListOptions

GROUP = Added(("group", "softsim_group"), whole=True)


@click.command()
@click.argument("path", metavar="FILE", type=PATH)
@shared.thresholding("The least score of a duplicate. [default: by the system]")
@click.option("--keep", type=click.Choice(["first"]), help="Write only the rows that repeat none.")
@click.option("--against", metavar="OTHER", type=PATH, help="Look for them in this file or index.")
@click.option(
    "--ignore-facts", is_flag=True, help="Go by the score, even where a number or a name differs."
)
@shared.choosing_a_method(DEFAULT_SHIPPED)
@shared.writing
@shared.reading_two_lists
def dedupe(
    path: Path,
    threshold: float | None,
    keep: str | None,
    against: Path | None,
    ignore_facts: bool,
    methods: shared.Methods,
    out: Path | None,
    format: str | None,
    left_options: ListOptions,
    right_options: ListOptions,
) -> None:
    """Group the rows of FILE that say the same.

    Each row gets `group`, the number of its group's first row, and its `score` with that row.
    With --against, `group` is the row of OTHER that it repeats, or blank.
    """
    with open_list(path, left_options) as file:
        rows, table = file.table, file.table.table
        # A workbook cannot be copied with rows taken out, as its formulas would point elsewhere.
        source = None if keep and table.format == "xlsx" else rows
        format = shared.table_format(source, path, out, format, table.format)
        tell(rows.name, rows.notes)
        searched = None
        if against:
            shared.refuse_overwriting(out, against)
            searched, _ = methods.open_targets(against, right_options, needs_a_system=True)
        with open_output(out) as stream:
            found, method = dedupe_texts(
                file.texts, searched, methods, threshold, ignore_facts, keep
            )
            scored = file.scored((GROUP, SCORE), _new_cells(found, keep is not None), source)
            write_scored(stream, format, scored, marked=out is not None and table.marked)
    removed = found.removed_at()
    where = f"a row of {against}" if against else "an earlier row"
    done = f"{removed[found.threshold]:,} of {len(file.texts):,} rows repeat {where}"
    shared.tell_result(f"{done}, {shared.scored_by(method)} at {found.threshold:g} or more", method)
    click.echo("threshold  rows removed", err=True)
    for each_threshold, count in removed.items():
        is_exact = each_threshold == found.threshold or (against and not method.rules.screen)
        about = "" if is_exact else "about "
        click.echo(f"{each_threshold:<11g}{about}{count:,}", err=True)


def _new_cells(found: Duplicates, drop_repeats: bool) -> Iterator[NewCells | None]:
    """For each text, its group and its score; or None, which leaves its row out."""
    results = zip(found.group.tolist(), found.score.tolist(), found.is_repeat, strict=True)
    for group, score, is_repeat in results:
        if drop_repeats and is_repeat:
            yield None
        else:
            yield [None if group < 0 else group + 1, None if isnan(score) else score]
