"""The saved model on disk: resources, regressors, and a manifest that vouches for every file."""

import json
import os
import shutil
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from softsim.core.artifact import MANIFEST, REBUILD, Artifact, save
from softsim.core.checksum import files
from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.measures.setup import FeatureSettings
from softsim.neural.spec import EncoderSpec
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
# A larger file, such as the ESA index of a whole Wikipedia, is checked by its size alone.
_CHECKSUMMED_BYTES = 1 << 28


class SavedSystem(Settings):
    """With no `learner`, the score is the mean of the columns. `trained_on`: pairs by set."""

    columns: list[str]
    learner: Svr | Ridge | None = None
    scale: list[float] | None = None
    trained_on: dict[str, int] | None = None
    training_checksum: str | None = None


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


def _fingerprint(path: Path) -> list[int]:
    size, crc = path.stat().st_size, 0
    if size <= _CHECKSUMMED_BYTES:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                crc = zlib.crc32(block, crc)
    return [size, crc]


def _seal(contents: object, listed: object) -> int:
    return zlib.crc32(json.dumps([contents, listed], sort_keys=True).encode())


def _link_or_copy(source: str, target: str) -> None:
    """Only a read-only file is shared: nobody then edits two models at once."""
    try:
        if not os.stat(source).st_mode & 0o222:
            return os.link(source, target)
    except OSError:
        pass
    shutil.copyfile(source, target)


def write_model(
    folder: Path,
    contents: Contents,
    regressors: Mapping[str, Regressor],
    resources: Mapping[str, Path],
) -> None:
    folder.mkdir(parents=True)
    for name, source in resources.items():
        shutil.copytree(source, folder / name, copy_function=_link_or_copy)
    for name, regressor in regressors.items():
        regressor.save(folder / "systems" / name)
    listed = {path.relative_to(folder).as_posix(): _fingerprint(path) for path in files(folder)}
    plain = contents.model_dump()
    facts = {"format": FORMAT, "contents": plain, "files": listed, "seal": _seal(plain, listed)}
    save(folder, KIND, facts)


def read_model(folder: Path) -> Contents:
    if not (folder / MANIFEST).exists() and not (folder / "systems").exists():
        raise SoftsimError(
            "there is no saved model here",
            "Build one with `./run`, or with `softsim init DIR` and `dvc repro` there, and name it "
            "with --model. The systems char_tfidf, token_cosine and the encoders need none",
            folder,
        )
    facts: dict[str, Any] = Artifact(folder, KIND, FORMAT).facts
    if facts.get("seal") != _seal(facts.get("contents"), facts.get("files")):
        raise SoftsimError("the manifest is damaged or was edited", REBUILD, folder / MANIFEST)
    for name, expected in facts["files"].items():
        if not (path := folder / name).is_file():
            raise SoftsimError("the model is damaged: this file is missing", REBUILD, path)
        if _fingerprint(path) != expected:
            raise SoftsimError("the model is damaged: this file has changed", REBUILD, path)
    return Contents.model_validate({"measure_versions": _VERSIONS_IN_FORMAT_1} | facts["contents"])
