"""`softsim index`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from softsim.cli import _collections as shared
from softsim.cli._shared import PATH, tell
from softsim.core.artifact import MANIFEST
from softsim.core.errors import SoftsimError
from softsim.search.collection import Collection
from softsim.search.method import Method
from softsim.search.stored.read import OpenIndex
from softsim.search.stored.write import check_target, write_index
from softsim.systems.folder import SavedSystem
from softsim.tables.lists.listing import Listing
from softsim.tables.lists.read import open_list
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
    if add:
        stored = _open_to_add(folder, methods)
        new = _read(path, options, stored.listing.text_columns)
        done = f"added {len(new.rows):,} rows to {len(stored.listing.rows):,}"
        collection, listing, origin = stored.collection, stored.listing, stored.origin
        collection.method.warn_if_unread(new.texts, methods.language)
        collection.add(new.texts)
        listing.append(new)
    else:
        listing, origin = _read(path, options), None
        collection = Collection(methods.method(listing.texts), listing.texts)
        done = f"stored {len(listing.rows):,} rows"
        if (folder / MANIFEST).exists():
            done += ", in place of the index that was there"
    write_index(folder, collection, listing, origin)
    collection.method.counts["blank texts, which match nothing"] = collection.distinct.blank
    shared.tell_result(f"{folder}: {done}", collection.method)


def _read(path: Path, options: ListOptions, stored_columns: Sequence[str] = ()) -> Listing:
    with open_list(path, options, stored_columns=stored_columns) as file:
        listing = file.listing()
    tell(file.table.name, file.table.notes)
    return listing


def _open_to_add(folder: Path, methods: shared.Methods) -> OpenIndex:
    """With its own system. The user may name that one again, but no other."""
    stored = replace(methods, system=None, model=None).open_index(folder)
    own = stored.collection.method
    if methods.model:
        named = methods.method()
        is_same = named.name == own.name and _saved(named) == _saved(own)
    else:
        is_same = methods.system in (None, own.name)
    if not is_same:
        cause = f"this index is {shared.scored_by(own)}, and --add cannot change that"
        raise SoftsimError(cause, "Leave out --system and --model, or build it again", folder)
    return stored


def _saved(method: Method) -> SavedSystem | None:
    return method.catalogue.saved(method.catalogue.default) if method.catalogue else None
