"""Finished graphs in the user's cache, so that a model's weights are rounded to 8 bits once.

The cache only saves time. If a file is damaged or the folder cannot be written, the graph is
written anew.
"""

import hashlib
import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from softsim.core.atomic import replacing

FORMAT = 1
_MOST_BYTES = 1 << 30
# A file holds the CRC-32 of a graph, and then the graph.
_CHECK_BYTES = 4


def cached_graph(identity: Sequence[object], write: Callable[[], bytes]) -> bytes:
    """`identity` is all that decides the graph which `write` gives."""
    key = hashlib.sha256(repr(identity).encode()).hexdigest()[:20]
    path = _folder() / f"v{FORMAT}-{key}.graph"
    graph = _read(path)
    if graph is None:
        graph = write()
        with suppress(OSError):
            _store(path, graph)
    return graph


def _folder() -> Path:
    chosen = os.environ.get("SOFTSIM_CACHE")
    return Path(chosen or user_cache_path("softsim", appauthor=False)) / "graphs"


def _check_of(graph: bytes) -> bytes:
    return zlib.crc32(graph).to_bytes(_CHECK_BYTES, "little")


def _read(path: Path) -> bytes | None:
    try:
        with path.open("rb", buffering=0) as file:
            check, graph = file.read(_CHECK_BYTES), file.read()
    except OSError:
        return None
    if not graph or check != _check_of(graph):
        return None
    with suppress(OSError):
        # The time of its last use decides which graph gives way to a new one.
        os.utime(path)
    return graph


def _store(path: Path, graph: bytes) -> None:
    with replacing(path) as partial, partial.open("wb") as file:
        file.write(_check_of(graph))
        file.write(graph)
    # The pattern also takes in what a killed process left half written.
    files = {each: each.stat() for each in path.parent.glob("*v*-*.graph*")}
    total = 0
    for each in sorted(files, key=lambda each: files[each].st_mtime_ns, reverse=True):
        total += files[each].st_size
        if total > _MOST_BYTES and each != path:
            each.unlink(missing_ok=True)
