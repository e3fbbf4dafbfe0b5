"""`softsim search`."""

from pathlib import Path

import click

from softsim.cli import _collections as shared
from softsim.cli._shared import PATH
from softsim.search.jobs import check_threshold
from softsim.search.matching import find_matches
from softsim.tables.formats.output import open_output, write_scored
from softsim.tables.lists.listing import Listing
from softsim.tables.matches.write import match_table
from softsim.text.limits import checked_texts


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.argument("queries", metavar="QUERY...", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(1, 1000), default=10, help="Rows for each query.")
@shared.thresholding("The least score of a row.")
@shared.choosing_a_method("the index's own")
@shared.writing
def search(
    folder: Path,
    queries: tuple[str, ...],
    top: int,
    threshold: float | None,
    methods: shared.Methods,
    out: Path | None,
    format: str | None,
) -> None:
    """The nearest rows of the index DIR to each QUERY, in the columns that `match` writes."""
    shared.refuse_overwriting(out, folder)
    format = shared.table_format(None, folder, out, format)
    asked = Listing.of_texts(checked_texts(queries, "QUERY"))
    index = methods.open_index(folder)
    collection, targets = index.collection, index.listing
    check_threshold(collection.method, threshold)
    collection.method.warn_if_unread(asked.texts, methods.language)
    with open_output(out) as stream:
        found = find_matches(collection, asked.texts, top, threshold)
        write_scored(stream, format, match_table(asked, targets, found), False)
    done = f"{len(targets.kept_rows()):,} rows searched, {shared.scored_by(collection.method)}"
    shared.tell_result(done, collection.method)
