"""Artifacts: a folder of arrays and string lists under a versioned JSON manifest. No pickle."""

import json
import mmap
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


def write_json(path: Path, value: object) -> None:
    text = json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False)
    path.write_text(text + "\n", encoding="utf-8")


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


class Artifact:
    """A saved folder, opened read-only.

    Its lists are mapped at once, so that one read later is not from a folder put in its place.
    """

    def __init__(self, folder: Path, kind: str, newest: int = FORMAT) -> None:
        self.folder = folder
        self._mapped: dict[str, mmap.mmap] = {}
        for path in folder.glob("*.json"):
            with suppress(OSError, ValueError), path.open("rb") as file:
                self._mapped[path.name] = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.facts: dict[str, Any] = self._json(MANIFEST)
        found = self.facts if isinstance(self.facts, dict) else {}
        if found.get("kind") != kind or not isinstance(found.get("format"), int):
            raise SoftsimError(f"this is not a softsim {kind}", REBUILD, folder / MANIFEST)
        if found["format"] > newest:
            cause = f"a newer softsim wrote this {kind} (format {found['format']}, not {newest})"
            raise SoftsimError(cause, "Upgrade softsim", folder)

    def array(self, name: str) -> np.ndarray:
        path = self.folder / f"{name}.npy"
        try:
            return np.asarray(np.load(path, mmap_mode="r", allow_pickle=False))
        except (OSError, ValueError, EOFError) as error:
            raise SoftsimError(f"missing or damaged ({error})", REBUILD, path) from None

    def strings(self, name: str) -> list[str]:
        return self._json(f"{name}.json")

    def _json(self, name: str) -> Any:
        try:
            mapped = self._mapped.get(name)
            return json.loads(mapped[:] if mapped else (self.folder / name).read_bytes())
        except (OSError, ValueError) as error:
            cause = f"missing or damaged ({getattr(error, 'strerror', error)})"
            raise SoftsimError(cause, REBUILD, self.folder / name) from None


class ArrayWriter:
    """Writes a `.npy` file of unknown length, a block of rows at a time.

    It uses plain writes: a full disk is then an error, where a memory map dies of SIGBUS.
    """

    def __init__(self, path: Path, dtype: DTypeLike, row_shape: tuple[int, ...] = ()) -> None:
        self.dtype, self.row_shape, self.length = np.dtype(dtype), row_shape, 0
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

    def __exit__(self, kind: type | None, _: object, __: TracebackType | None) -> None:
        with self.file:
            if kind is None:
                self.file.seek(0)
                self._write_header()


def offsets(lengths: Iterable[int] | np.ndarray) -> np.ndarray:
    """Where each run starts, and where the last one ends: shape (runs + 1,)."""
    sizes = lengths if isinstance(lengths, np.ndarray) else np.fromiter(lengths, np.int64)
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])


def numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def gathered(starts: np.ndarray, runs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """To lay the chosen `runs` end to end: their new offsets, and each item's old place.

    A run numbered -1 is empty.
    """
    first = starts[runs]
    lengths = np.where(runs < 0, 0, starts[runs + 1] - first)
    new_starts = offsets(lengths)
    return new_starts, np.repeat(first - new_starts[:-1], lengths) + np.arange(new_starts[-1])
