"""Artifacts: a folder of arrays and string lists under a versioned JSON manifest. No pickle."""

import json
import mmap
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Any, Self

import numpy as np
from numpy.lib import format as npy
from numpy.typing import DTypeLike

from softsim.core.errors import SoftsimError

FORMAT = 1
MANIFEST = "manifest.json"
REBUILD = "Copy it again, or rebuild it with `dvc repro`"
_LARGEST_COPY_ON_WINDOWS = 1 << 28


def write_json(path: Path, value: object) -> None:
    text = json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False)
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


def save(folder: Path, kind: str, facts: dict[str, Any], **parts: np.ndarray | list[str]) -> None:
    """Write `parts` as `<name>.npy` or `<name>.json`, then the manifest.

    A kind whose format has changed gives its `format` among the facts.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for name, part in parts.items():
        if isinstance(part, np.ndarray):
            with ArrayWriter(folder / f"{name}.npy", part.dtype, part.shape[1:]) as writer:
                writer.append(part)
        else:
            (folder / f"{name}.json").write_text(json.dumps(part), encoding="ascii")
    write_json(folder / MANIFEST, {"kind": kind, "format": FORMAT, **facts})


def _is_mapped(path: Path) -> bool:
    """Whether a file is mapped into memory, rather than copied.

    Windows cannot replace a folder while one of its files is mapped. So there, only a file too
    large to copy is.
    """
    return sys.platform != "win32" or path.stat().st_size > _LARGEST_COPY_ON_WINDOWS


def contents(path: Path) -> mmap.mmap | bytes:
    if not _is_mapped(path):
        return path.read_bytes()
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


class Artifact:
    """A saved folder, opened read-only. `newest` is the highest format that the caller reads."""

    def __init__(self, folder: Path, kind: str, newest: int = FORMAT) -> None:
        self.folder = folder
        # The lists are held from the start, in case another folder later takes this one's place.
        self._held: dict[str, mmap.mmap | bytes] = {}
        for path in folder.glob("*.json"):
            # A file that cannot be read is reported if it is ever asked for.
            with suppress(OSError, ValueError):
                self._held[path.name] = contents(path)
        self.facts: dict[str, Any] = self._json(MANIFEST)
        self._check(kind, newest)

    def _check(self, kind: str, newest: int) -> None:
        facts = self.facts if isinstance(self.facts, dict) else {}
        if facts.get("kind") != kind or not isinstance(facts.get("format"), int):
            raise SoftsimError(f"this is not a softsim {kind}", REBUILD, self.folder / MANIFEST)
        if facts["format"] > newest:
            cause = f"a newer softsim wrote this {kind} (format {facts['format']}, not {newest})"
            raise SoftsimError(cause, "Upgrade softsim", self.folder)

    def array(self, name: str) -> np.ndarray:
        path = self.folder / f"{name}.npy"
        try:
            loaded = np.load(path, mmap_mode="r" if _is_mapped(path) else None, allow_pickle=False)
        except (OSError, ValueError, EOFError) as error:
            raise SoftsimError(f"missing or damaged ({error})", REBUILD, path) from None
        array = np.asarray(loaded)
        array.flags.writeable = False
        return array

    def strings(self, name: str) -> list[str]:
        return self._json(f"{name}.json")

    def _json(self, name: str) -> Any:
        path = self.folder / name
        try:
            if name in self._held:
                return json.loads(self._held[name][:])
            return json.loads(path.read_bytes())
        except OSError as error:
            raise SoftsimError(f"missing or damaged ({error.strerror})", REBUILD, path) from None
        except ValueError as error:
            raise SoftsimError(f"missing or damaged ({error})", REBUILD, path) from None


class ArrayWriter:
    """Writes a `.npy` file of unknown length, a block of rows at a time.

    It uses plain writes: a full disk is then an error, where a memory map dies of SIGBUS.
    """

    def __init__(self, path: Path, dtype: DTypeLike, row_shape: tuple[int, ...] = ()) -> None:
        self.dtype = np.dtype(dtype)
        self.row_shape = row_shape
        self.length = 0
        self.file = path.open("wb")
        self._write_header()

    def _write_header(self) -> None:
        # NumPy pads the header, so its size does not depend on the length.
        shape = (self.length, *self.row_shape)
        header = {"descr": npy.dtype_to_descr(self.dtype), "fortran_order": False, "shape": shape}
        npy.write_array_header_1_0(self.file, header)

    def append(self, rows: np.ndarray) -> None:
        self.file.write(np.ascontiguousarray(rows, self.dtype).reshape(-1).data)
        self.length += len(rows)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, error_type: type | None, _error: object, _traceback: TracebackType | None
    ) -> None:
        with self.file:
            if error_type is None:
                self.file.seek(0)
                self._write_header()


def offsets(lengths: Iterable[int] | np.ndarray) -> np.ndarray:
    """Where each run starts, and where the last one ends: shape (runs + 1,)."""
    if not isinstance(lengths, np.ndarray):
        lengths = np.fromiter(lengths, np.int64)
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def gathered(starts: np.ndarray, runs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Lay the chosen runs end to end. Return their new offsets, and each item's old place.

    `starts` has the offsets of all the runs, and `runs` the numbers of the chosen ones.
    The number -1 stands for an empty run.
    """
    old_starts = starts[runs]
    lengths = np.where(runs < 0, 0, starts[runs + 1] - old_starts)
    new_starts = offsets(lengths)
    # All the items of a run move by the same distance.
    distances = np.repeat(old_starts - new_starts[:-1], lengths)
    new_places = np.arange(new_starts[-1])
    return new_starts, new_places + distances
