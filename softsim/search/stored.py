"""An index on disk: a manifest, and the one folder of contents that it names. No pickle.

Saving writes a new folder of contents and then replaces the manifest, in one rename. So whenever
a save is killed, the manifest names contents that are whole.
"""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Any

import numpy as np
from filelock import FileLock
from pydantic import Field, ValidationError

from softsim.core.artifact import MANIFEST, ArrayWriter, write_json
from softsim.core.atomic import replacing
from softsim.core.checksum import fingerprint
from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.search.collection import Collection
from softsim.search.method import Method, Vectors
from softsim.search.neighbours import new_graph
from softsim.tables.lists.listing import Listing

KIND, FORMAT = "index", 1
_CONTENTS = "contents-"
_REBUILD = "Copy it again, or build it again with `softsim index`"


class Manifest(Settings):
    """`system`, of the saved `model` if any, scores a search that names no other."""

    kind: str = KIND
    format: int = FORMAT
    rows: int
    vectors: Vectors
    system: str | None
    model: str | None
    contents: Annotated[str, Field(pattern=rf"^{_CONTENTS}[0-9a-f]+$")]
    files: dict[Annotated[str, Field(pattern=r"^\w+\.\w+$")], list[int]]


@dataclass(frozen=True)
class Origin:
    """The folder that an index came from, and its contents then."""

    folder: Path
    contents: str


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        facts = json.loads(path.read_bytes()) if path.is_file() else {}
    except ValueError:
        raise SoftsimError("the index's manifest is damaged", _REBUILD, path) from None
    if not isinstance(facts, dict) or facts.get("kind") != KIND:
        remedy = "Make one with `softsim index FILE --out DIR`"
        raise SoftsimError("there is no index here", remedy, folder)
    if isinstance(facts.get("format"), int) and facts["format"] > FORMAT:
        cause = f"a newer softsim wrote this index (format {facts['format']}, not {FORMAT})"
        raise SoftsimError(cause, "Upgrade softsim", folder)
    try:
        return Manifest.model_validate(facts)
    except ValidationError:
        raise SoftsimError("the index's manifest is damaged", _REBUILD, path) from None


def read_index(folder: Path, manifest: Manifest, method: Method) -> tuple[Collection, Listing]:
    if manifest.vectors != method.vectors:
        wanted = f"{method.name or 'the default'} uses {method.vectors}"
        cause = f"the index is from another model: it was made by {manifest.vectors}, and {wanted}"
        raise SoftsimError(cause, "Leave out --system and --model, or build it again", folder)
    contents = folder / manifest.contents
    for name in {*manifest.files, "rows.json", "meaning.npy"}:
        if not (path := contents / name).is_file() or fingerprint(path) != manifest.files.get(name):
            raise SoftsimError("the index is damaged: this file has changed", _REBUILD, path)
    listing = Listing.from_json((contents / "rows.json").read_text("ascii"), str(folder))
    meaning: Any = np.load(contents / "meaning.npy", allow_pickle=False)
    graph = None
    if "graph.usearch" in manifest.files:
        graph = new_graph(meaning.shape[1])
        graph.load((contents / "graph.usearch").read_bytes())
    return Collection(method, listing.texts, meaning if len(meaning) else None, graph), listing


def check_target(folder: Path) -> None:
    """Only an index, an empty folder or what a killed first save left may be written to."""
    if not folder.exists():
        return
    ours = (_CONTENTS, f".{_CONTENTS}", ".lock", f".{MANIFEST}")
    if folder.is_dir() and all(path.name.startswith(ours) for path in folder.iterdir()):
        return
    try:
        read_manifest(folder)
    except SoftsimError:
        if not (folder.is_dir() and any(folder.glob(f"{_CONTENTS}*/meaning.npy"))):
            cause = "this is not an index, and writing one here could lose what it holds"
            raise SoftsimError(cause, "Name a new or empty folder", folder) from None


def write_index(
    folder: Path, collection: Collection, listing: Listing, origin: Origin | None
) -> Origin:
    check_target(folder)
    method, meaning, name = collection.method, collection.meaning, _CONTENTS + token_hex(8)
    graph = collection.neighbours.graph() if meaning.size else None
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        same = origin and origin.folder == folder.resolve() and (folder / MANIFEST).exists()
        if origin and same and read_manifest(folder).contents != origin.contents:
            cause = "the index has changed since it was opened, and saving would lose that change"
            raise SoftsimError(cause, "Open it again, and add to that", folder)
        with replacing(folder / name) as contents:
            contents.mkdir()
            (contents / "rows.json").write_text(listing.as_json(), "ascii")
            with ArrayWriter(contents / "meaning.npy", np.float32, meaning.shape[1:]) as writer:
                writer.append(meaning)
            if graph is not None:
                (contents / "graph.usearch").write_bytes(graph.save())
        saved = method.catalogue.folder if _is_saved(method) else None
        manifest = Manifest(
            rows=len(listing.texts),
            vectors=method.vectors,
            system=method.name,
            model=str(saved.resolve()) if saved else None,
            contents=name,
            files={path.name: fingerprint(path) for path in sorted((folder / name).iterdir())},
        )
        with replacing(folder / MANIFEST) as path:
            write_json(path, manifest.model_dump())
        for old in (*folder.glob(f"{_CONTENTS}*"), *folder.glob(f".{_CONTENTS}*")):
            if old.name != name:
                shutil.rmtree(old, ignore_errors=True)
    return Origin(folder.resolve(), name)


def _is_saved(method: Method) -> bool:
    """Whether the system comes from a saved model, and not with the package."""
    contents = method.catalogue.contents
    return method.name != "char_tfidf" and method.name in {*contents.systems, *contents.encoders}
