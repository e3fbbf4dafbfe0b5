"""`softsim index`."""

from pathlib import Path

import click

from softsim.cli import _collections as shared
from softsim.cli._shared import PATH, tell
from softsim.core.artifact import MANIFEST
from softsim.search.collection import Collection
from softsim.search.stored import check_target, write_index
from softsim.tables.lists.listing import open_list
from softsim.tables.table import ListOptions


@click.command()
@click.argument("path", metavar="FILE", type=PATH)
@click.option("--out", "-o", "folder", metavar="DIR", type=PATH, required=True, help="The index.")
@click.option("--add", is_flag=True, help="Add the rows to the index that is there.")
@shared.choosing_a_method("a mix of meaning and spelling; with --add, the index's own")
@shared.reading_a_list
def index(
    path: Path, folder: Path, add: bool, methods: shared.Methods, options: ListOptions
) -> None:
    """Store the rows of FILE, ready for `search` and `match`."""
    check_target(folder)
    with open_list(path, options) as file:
        new = file.listing()
    tell(file.table.name, file.table.notes)
    if add:
        collection, old, origin = methods.open_index(folder)
        collection, listing = collection.with_more(new.texts), old.with_more(new)
        done = f"added {len(new.rows):,} rows to {len(old.rows):,}"
    else:
        collection, listing, origin = Collection(methods.open(), new.texts), new, None
        done = f"stored {len(new.rows):,} rows"
        done += ", in place of the index that was there" * (folder / MANIFEST).exists()
    write_index(folder, collection, listing, origin)
    collection.method.counts["blank texts, which match nothing"] = collection.distinct.blank
    shared.tell_result(f"{folder}: {done}", collection.method)
