"""Results kept with all that decides them: inputs, code, and the libraries that the code imports.

DVC reruns a whole stage. With this, the stage redoes only the parts that a change reaches.
"""

import hashlib
import json
from collections.abc import Callable, Iterable
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from filelock import FileLock

from softsim.core.artifact import Artifact, save, write_json
from softsim.core.atomic import replacing
from softsim.core.checksum import sha256
from softsim.core.imports import ROOT, imported_files, imported_libraries

FORMAT = 2
# These compute for other libraries too, so they count even where the code does not name them.
_ALWAYS_USED = {"numpy", "scipy", "numba"}
_PACKAGE_NAMES = {"sklearn": "scikit-learn"}
_LIBRARIES = "libraries.json"


class ResultCache:
    """For results that the code of `modules` computes.

    A result holds for as long as each library that was installed when it was computed keeps its
    version. A library that is installed later, such as torch, had no part in it.
    """

    def __init__(self, folder: Path, *modules: str) -> None:
        self._folder = folder / f"v{FORMAT}"
        code = imported_files(*modules, stop_at=("softsim/core/",))
        self._code = [modules, [sha256(path) for path in _with_data_files(code)]]
        self._versions: dict[str, str] = {}
        for library in sorted(imported_libraries(code) | _ALWAYS_USED):
            version = _version_of(library)
            if version is not None:
                self._versions[library] = version

    def folder(self, inputs: Iterable[object], write: Callable[[Path], None]) -> Path:
        """The folder that `write` fills. `inputs` are arrays, or values with a complete repr."""
        entry = self._entry(inputs)
        self._folder.mkdir(parents=True, exist_ok=True)
        # Others who want this result wait for it. Their own copy would replace it as it is read.
        with FileLock(entry.with_suffix(".lock")):
            if not self._is_valid(entry):
                with replacing(entry) as partial:
                    partial.mkdir()
                    write(partial / "result")
                    write_json(partial / _LIBRARIES, self._versions)
        return entry / "result"

    def array(self, inputs: Iterable[object], compute: Callable[[], np.ndarray]) -> np.ndarray:
        folder = self.folder(inputs, lambda path: save(path, "result", {}, values=compute()))
        return np.array(Artifact(folder, "result").array("values"))

    def holds(self, inputs: Iterable[object]) -> bool:
        return self._is_valid(self._entry(inputs))

    def _entry(self, inputs: Iterable[object]) -> Path:
        return self._folder / _checksum([*self._code, *inputs])

    def _is_valid(self, entry: Path) -> bool:
        if not (entry / _LIBRARIES).is_file():
            return False
        computed_with = json.loads((entry / _LIBRARIES).read_bytes())
        return all(self._versions.get(name) == version for name, version in computed_with.items())


def _with_data_files(code: set[str]) -> list[Path]:
    """Files beside the code, such as a list of words, may be read when it runs."""
    paths = {ROOT / name for name in code}
    for folder in {path.parent for path in paths}:
        paths.update(path for path in folder.iterdir() if path.is_file() and path.suffix != ".py")
    return sorted(paths)


def _checksum(parts: Iterable[object]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            digest.update(np.ascontiguousarray(part).reshape(-1).view(np.uint8).data)
            digest.update(repr((part.dtype, part.shape)).encode())
        else:
            digest.update(repr(part).encode())
    return digest.hexdigest()[:32]


def _version_of(library: str) -> str | None:
    """None if it is not installed."""
    if find_spec(library) is None:
        return None
    try:
        return metadata.version(_PACKAGE_NAMES.get(library, library))
    except metadata.PackageNotFoundError:
        return " ".join(metadata.version(name) for name in _packages().get(library, []))


@cache
def _packages() -> dict[str, list[str]]:
    """By the name that is imported. This reads every installed package's list of files."""
    return dict(metadata.packages_distributions())
