"""`softsim match`."""

from pathlib import Path

import click

from softsim.cli import _collections as shared
from softsim.cli._shared import PATH, tell
from softsim.search.jobs import match_texts
from softsim.tables.formats.output import open_output, write_scored
from softsim.tables.lists.read import open_list
from softsim.tables.matches.write import match_table
from softsim.tables.table import ListOptions


@click.command()
@click.argument("left", type=PATH)
@click.argument("right", type=PATH)
@click.option("--top", type=click.IntRange(1, 1000), default=1, help="Matches for each left row.")
@shared.thresholding("The least score of a match. A row with none is kept, unmatched.")
@click.option("--one-to-one", is_flag=True, help="Give each right row to at most one left row.")
@shared.choosing_a_method("a mix of meaning and spelling, up to 1")
@shared.writing
@shared.reading_two_lists
def match(
    left: Path,
    right: Path,
    top: int,
    threshold: float | None,
    one_to_one: bool,
    methods: shared.Methods,
    out: Path | None,
    format: str | None,
    left_options: ListOptions,
    right_options: ListOptions,
) -> None:
    """For each row of LEFT, its best rows of RIGHT, which may be an index."""
    shared.refuse_overwriting(out, right)
    with open_list(left, left_options, "--text or --left-text") as file:
        queries, table = file.listing(), file.table.table
    format = shared.table_format(None, left, out, format, table.format)
    tell(table.name, table.notes)
    searched, targets = methods.open_targets(right, right_options)
    with open_output(out) as stream:
        found, method = match_texts(queries.texts, searched, methods, top, threshold, one_to_one)
        matches = match_table(queries, targets, found)
        write_scored(stream, format, matches, marked=out is not None and table.marked)
    matched = [rows for rows in found if rows]
    done = f"{len(matched):,} of {len(found):,} rows matched"
    shared.tell_result(f"{done}, {shared.scored_by(method)}", method)
