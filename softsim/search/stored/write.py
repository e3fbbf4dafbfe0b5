"""Saves an index. It deletes only what it can show that an earlier save wrote."""

import re
import shutil
from pathlib import Path
from secrets import token_hex

import numpy as np
from filelock import FileLock

from softsim.core.artifact import MANIFEST, ArrayWriter, write_json
from softsim.core.atomic import replacing
from softsim.core.errors import SoftsimError
from softsim.core.stored_folder import list_files
from softsim.search.collection import Collection
from softsim.search.stored.manifest import GRAPH, MEANING, ROWS, Manifest, Origin, read_manifest
from softsim.systems.catalogue import Catalogue
from softsim.systems.copying import copy_system
from softsim.systems.folder import holds_only_a_model
from softsim.tables.lists.listing import Listing

_LOCK = ".lock"
_CONTENTS = re.compile(r"contents-[0-9a-f]{16}")
_MODEL = re.compile(r"model-[0-9a-f]{16}")
# What `replacing` leaves of one of ours when its process is killed.
_PARTIAL = re.compile(rf"\.({_CONTENTS.pattern}|{_MODEL.pattern}|{MANIFEST})\.[\d-]+\.partial")


def check_target(folder: Path) -> None:
    """Only an index, an empty folder or what a killed first save left may be written to."""
    if not folder.exists() or _is_index(folder):
        return
    if folder.is_dir():
        others = [path.name for path in folder.iterdir() if not _is_ours(path)]
        if not others:
            return
        has_contents = any(map(_is_contents, folder.iterdir()))
        if others == [MANIFEST] and has_contents:
            # An index whose manifest is damaged.
            return
    cause = "this is not an index, and writing one here could lose what it holds"
    raise SoftsimError(cause, "Name a new or empty folder", folder)


def write_index(
    folder: Path, collection: Collection, listing: Listing, origin: Origin | None
) -> Origin:
    """`origin` is where the index was read from or last saved, if anywhere."""
    check_target(folder)
    method = collection.method
    meaning = collection.meaning()
    graph = collection.neighbours().graph() if meaning.size else None
    name = f"contents-{token_hex(8)}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / _LOCK):
        _check_unchanged(folder, origin)
        with replacing(folder / name) as contents:
            contents.mkdir()
            (contents / ROWS).write_text(listing.as_json(), "ascii")
            with ArrayWriter(contents / MEANING, np.float32, meaning.shape[1:]) as writer:
                writer.append(meaning)
            if graph is not None:
                (contents / GRAPH).write_bytes(graph.save())
        manifest = Manifest(
            rows=len(listing.texts),
            vectors=method.finder.vectors,
            reads_labels=method.finder.reads_labels,
            system=method.catalogue.default if method.catalogue else None,
            as_a_mix=method.catalogue is not None and method.system is None,
            language=method.texts_language,
            language_is_stated=method.is_stated,
            model=_keep_system(method.catalogue, folder) if method.catalogue else None,
            contents=name,
            files=list_files(folder / name),
        )
        with replacing(folder / MANIFEST) as path:
            write_json(path, manifest.model_dump())
        for path in folder.iterdir():
            is_in_use = path.name in (manifest.contents, manifest.model)
            if path.is_dir() and not is_in_use and _is_ours(path):
                shutil.rmtree(path, ignore_errors=True)
    return Origin(folder.resolve(), name)


def _check_unchanged(folder: Path, origin: Origin | None) -> None:
    if origin is None or origin.folder != folder.resolve() or not (folder / MANIFEST).exists():
        return
    if read_manifest(folder).contents != origin.contents:
        cause = "the index has changed since it was opened, and saving would lose that change"
        raise SoftsimError(cause, "Open it again, and add to that", folder)


def _keep_system(catalogue: Catalogue, folder: Path) -> str:
    """The name of the index's own copy of the system. A copy that is in use stays as it is."""
    source = catalogue.setup.root.resolve()
    is_own_copy = source.parent == folder.resolve() and _MODEL.fullmatch(source.name)
    if is_own_copy and source.is_dir() and catalogue.default == catalogue.contents.default:
        return source.name
    name = f"model-{token_hex(8)}"
    with replacing(folder / name) as copy:
        copy_system(catalogue, copy)
    return name


def _is_index(folder: Path) -> bool:
    try:
        read_manifest(folder)
    except SoftsimError:
        return False
    return True


def _is_contents(path: Path) -> bool:
    if not _CONTENTS.fullmatch(path.name) or not path.is_dir():
        return False
    return all(each.name in (ROWS, MEANING, GRAPH) for each in path.iterdir())


def _is_ours(path: Path) -> bool:
    """By its name, which has a form that nobody types, and by what it holds."""
    if path.name == _LOCK:
        return path.is_file()
    if _MODEL.fullmatch(path.name):
        return holds_only_a_model(path)
    return _is_contents(path) or _PARTIAL.fullmatch(path.name) is not None
