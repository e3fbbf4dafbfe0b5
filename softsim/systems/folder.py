"""The saved model on disk: resources, regressors, and a manifest that vouches for every file."""

import json
import os
import shutil
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from softsim.core.artifact import MANIFEST, REBUILD, Artifact, save
from softsim.core.checksum import files, fingerprint
from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.measures.setup import FeatureSettings
from softsim.neural.spec import EncoderSpec
from softsim.systems.head import Calibration
from softsim.systems.learners import Ridge, Svr
from softsim.systems.regressors import Regressor

KIND = "model"
FORMAT = 2
# Format 1 recorded no versions. It had these families, each at its first version.
_VERSIONS_IN_FORMAT_1 = dict.fromkeys(
    [
        *("align", "missing", "cues", "topic", "baseline", "encoder", "esa"),
        *("lexical", "matrix", "ngram", "pos", "rbm", "window"),
    ],
    1,
)


class SavedSystem(Settings):
    """With no `learner`, the score is the mean of the columns. `trained_on`: pairs by set."""

    columns: list[str]
    learner: Svr | Ridge | None = None
    scale: list[float] | None = None
    trained_on: dict[str, int] | None = None
    training_checksum: str | None = None
    calibration: Calibration | None = None


class Contents(Settings):
    """`bundled_encoder` is the encoder whose weights lie in the folder.

    `measure_versions` has, by family, the version of the measure that the heads were fitted on.
    """

    softsim: str
    language: str
    windows: list[int]
    features: FeatureSettings
    default: str
    systems: dict[str, SavedSystem]
    encoders: dict[str, EncoderSpec]
    bundled_encoder: str | None
    measure_versions: dict[str, int]

    def only(self, names: list[str]) -> "Contents":
        """With no other systems, and no encoders."""
        default = self.default if self.default in names else [*names, "char_tfidf"][0]
        kept = {"default": default, "systems": {name: self.systems[name] for name in names}}
        return self.model_copy(update=kept | {"encoders": {}, "bundled_encoder": None})


def _seal(contents: object, listed: object) -> int:
    return zlib.crc32(json.dumps([contents, listed], sort_keys=True).encode())


def _copy_folder(source: Path, target: Path) -> None:
    """Only a read-only file is shared by a link: nobody then edits two models at once."""
    for path in files(source):
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):
            if not path.stat().st_mode & 0o222:
                os.link(path, copy)
                continue
        shutil.copyfile(path, copy)


def write_model(
    folder: Path,
    contents: Contents,
    regressors: Mapping[str, Regressor],
    resources: Mapping[str, Path],
) -> None:
    folder.mkdir(parents=True)
    for name, source in resources.items():
        _copy_folder(source, folder / name)
    for name, regressor in regressors.items():
        regressor.save(folder / "systems" / name)
    listed = {path.relative_to(folder).as_posix(): fingerprint(path) for path in files(folder)}
    plain = contents.model_dump()
    facts = {"format": FORMAT, "contents": plain, "files": listed, "seal": _seal(plain, listed)}
    save(folder, KIND, facts)


class ModelFolder:
    """A saved model as it was when opened. `seal` tells it from any other."""

    def __init__(self, folder: Path) -> None:
        if not (folder / MANIFEST).exists() and not (folder / "systems").exists():
            raise SoftsimError(
                "there is no saved model here",
                "Build one with `./run`, or with `softsim init DIR` and `dvc repro` there, and "
                "name it with --model. `softsim systems` lists the systems that need none",
                folder,
            )
        facts: dict[str, Any] = Artifact(folder, KIND, FORMAT).facts
        if facts.get("seal") != _seal(facts.get("contents"), facts.get("files")):
            raise SoftsimError("the manifest is damaged or was edited", REBUILD, folder / MANIFEST)
        self.root, self.seal, self._files = folder.absolute(), facts["seal"], facts["files"]
        self._stamps = {name: _stamp(folder / name) for name in self._files}
        for name, expected in self._files.items():
            if not (path := folder / name).is_file():
                raise SoftsimError("the model is damaged: this file is missing", REBUILD, path)
            if fingerprint(path) != expected:
                raise SoftsimError("the model is damaged: this file has changed", REBUILD, path)
        self._in_use: dict[str, tuple[int, ...]] = {}
        versions = {"measure_versions": _VERSIONS_IN_FORMAT_1}
        self.contents = Contents.model_validate(versions | facts["contents"])

    def holds(self, part: str) -> bool:
        return any(name.startswith(f"{part}/") for name in self._files)

    def check_part(self, part: str) -> None:
        """For a part that has just been read: it must still have been this model's."""
        for name in (name for name in self._files if name.startswith(f"{part}/")):
            stamp = _stamp(self.root / name)
            if stamp != self._stamps[name] and not (stamp and self._is_whole(name)):
                raise self.changed()
            self._in_use[name] = stamp

    def check_in_use(self) -> None:
        """A mapped file outlives being removed or replaced, but not being written over."""
        for name, stamp in list(self._in_use.items()):
            now = _stamp(self.root / name)
            if now != stamp and now[:1] == stamp[:1] and not self._is_whole(name):
                raise self.changed()

    def _is_whole(self, name: str) -> bool:
        return fingerprint(self.root / name) == self._files[name]

    def changed(self) -> SoftsimError:
        return SoftsimError("the model has changed since it was loaded", "Load it again", self.root)


def _stamp(path: Path) -> tuple[int, ...]:
    """Which file this is, then its size and time; nothing if it is gone."""
    try:
        found = os.stat(path)
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns
