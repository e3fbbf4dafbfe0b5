"""Results kept under a checksum of all that decides them: inputs, code and installed packages.

DVC reruns a whole stage. With this, the stage redoes only the parts that a change reaches.
"""

import hashlib
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from softsim.core.artifact import Artifact, save
from softsim.core.atomic import replacing
from softsim.core.checksum import sha256
from softsim.core.imports import ROOT, imported_files

FORMAT = 1


class ResultCache:
    """For results that the code of `modules` computes."""

    def __init__(self, folder: Path, *modules: str) -> None:
        self._folder = folder / f"v{FORMAT}"
        code = {ROOT / name for name in imported_files(*modules, stop_at=("softsim/core/",))}
        # Files beside the code, such as a list of words, may be read at run time.
        beside = (path for each in {path.parent for path in code} for path in each.iterdir())
        code |= {path for path in beside if path.is_file() and path.suffix != ".py"}
        packages = (path.name for entry in sys.path for path in Path(entry).glob("*.dist-info"))
        self._origin = [modules, [sha256(path) for path in sorted(code)], sorted(set(packages))]

    def folder(self, inputs: Iterable[object], write: Callable[[Path], None]) -> Path:
        """The folder that `write` fills. `inputs` are arrays, or values with a complete repr."""
        digest = hashlib.sha256()
        for part in (*self._origin, *inputs):
            if isinstance(part, np.ndarray):
                digest.update(np.ascontiguousarray(part).reshape(-1).view(np.uint8).data)
                part = part.dtype, part.shape
            digest.update(repr(part).encode())
        target = self._folder / digest.hexdigest()[:32]
        if not target.is_dir():
            with replacing(target) as partial:
                write(partial)
        return target

    def array(self, inputs: Iterable[object], compute: Callable[[], np.ndarray]) -> np.ndarray:
        folder = self.folder(inputs, lambda path: save(path, "result", {}, values=compute()))
        return np.array(Artifact(folder, "result").array("values"))
