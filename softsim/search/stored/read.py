"""Opens an index, also while another program is adding to it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.core.stored_folder import StoredFolder
from softsim.search.collection import Collection
from softsim.search.graph import new_graph
from softsim.search.method import Method
from softsim.search.stored.manifest import (
    GRAPH,
    KIND,
    MEANING,
    REBUILD,
    ROWS,
    Manifest,
    Origin,
    read_manifest,
)
from softsim.tables.lists.listing import Listing


@dataclass(frozen=True)
class OwnSystem:
    """The system that an index was made with, if any, and its texts' language, if known."""

    name: str | None
    folder: Path | None
    as_a_mix: bool
    language: str | None
    is_stated: bool


ChooseMethod = Callable[[OwnSystem], Method]


@dataclass(frozen=True)
class OpenIndex:
    collection: Collection
    listing: Listing
    origin: Origin


def read_index(folder: Path, choose_method: ChooseMethod) -> OpenIndex:
    manifest = read_manifest(folder)
    while True:
        try:
            return _read(folder, manifest, choose_method)
        except (OSError, SoftsimError):
            # A save deletes the old contents once the manifest names the new.
            now = read_manifest(folder)
            if now.contents == manifest.contents:
                raise
            manifest = now


def _read(folder: Path, manifest: Manifest, choose_method: ChooseMethod) -> OpenIndex:
    contents = StoredFolder(folder / manifest.contents, manifest.files, KIND, REBUILD).root
    rows = (contents / ROWS).read_text("ascii")
    meaning = np.load(contents / MEANING, allow_pickle=False)
    graph = None
    if GRAPH in manifest.files:
        graph = new_graph(meaning.shape[1])
        graph.load((contents / GRAPH).read_bytes())

    model = manifest.model_folder(folder)
    own = OwnSystem(
        manifest.system, model, manifest.as_a_mix, manifest.language, manifest.language_is_stated
    )
    method = choose_method(own)
    if not method.use_vectors(manifest.vectors):
        wanted = f"{method.name or 'the default'} uses {method.finder.vectors}"
        cause = f"the index is from another model: it was made by {manifest.vectors}, and {wanted}"
        raise SoftsimError(cause, "Leave out --system and --model, or build it again", folder)
    method.finder.reads_labels = manifest.reads_labels
    listing = Listing.from_json(rows, str(folder))
    collection = Collection(method, listing.kept_texts(), meaning, graph)
    return OpenIndex(collection, listing, Origin(folder.resolve(), manifest.contents))
