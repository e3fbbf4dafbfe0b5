"""Finished graphs in the user's cache, so that a model's weights are rounded to 8 bits once.

The cache only saves time. If a file is damaged or the folder cannot be written, the graph is
written anew. A file's name holds the format, a key and the CRC-32 of its content.
"""

import hashlib
import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from softsim.core.artifact import contents
from softsim.core.atomic import replacing

FORMAT = 1
_MOST_BYTES = 1 << 30

Session = TypeVar("Session")


def load_cached(
    identity: Sequence[object], write: Callable[[], bytes], load: Callable[[Path | bytes], Session]
) -> Session:
    """`identity` is all that decides the graph which `write` gives. `load` takes it or its file."""
    key = hashlib.sha256(repr(identity).encode()).hexdigest()[:20]
    folder = _folder()
    # The runtime has no common class for its errors.
    with suppress(Exception):
        for path in folder.glob(f"v{FORMAT}-{key}-*.onnx"):
            if path.name == _name(key, zlib.crc32(contents(path))):
                with suppress(OSError):
                    # The time of its last use decides which graph gives way to a new one.
                    os.utime(path)
                return load(path)
    graph = write()
    with suppress(OSError):
        _store(folder / _name(key, zlib.crc32(graph)), graph)
    return load(graph)


def _folder() -> Path:
    chosen = os.environ.get("SOFTSIM_CACHE")
    return Path(chosen or user_cache_path("softsim", appauthor=False)) / "graphs"


def _name(key: str, crc: int) -> str:
    return f"v{FORMAT}-{key}-{crc:08x}.onnx"


def _store(path: Path, graph: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(graph)
    # The pattern also takes in what a killed process left half written.
    files = {each: each.stat() for each in path.parent.glob("*v[0-9]*-*-*.onnx*")}
    total = 0
    for each in sorted(files, key=lambda each: files[each].st_mtime_ns, reverse=True):
        total += files[each].st_size
        if total > _MOST_BYTES and each != path:
            each.unlink(missing_ok=True)
