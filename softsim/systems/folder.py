"""The saved model on disk: resources, regressors, and a manifest that vouches for every file."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import Field

from softsim.core.artifact import MANIFEST, REBUILD, Artifact, save
from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.core.stored_folder import StoredFolder, copy_folder, list_files
from softsim.measures.registry import measure_of
from softsim.measures.setup import FeatureSettings
from softsim.neural.spec import EncoderSpec
from softsim.systems.head import Calibration
from softsim.systems.learners import Ridge, Svr
from softsim.systems.recipes import Languages, SpellingWeight, families_of
from softsim.systems.regressors import Regressor

KIND = "model"
FORMAT = 3
# Format 1 recorded no versions. It had these families, each at its first version.
_FAMILIES_IN_FORMAT_1 = [
    *("align", "missing", "cues", "topic", "baseline", "encoder", "esa"),
    *("lexical", "matrix", "ngram", "pos", "rbm", "window"),
]


class SavedCandidates(Settings):
    """A recipe's `candidates`, with the encoder's entry in place of its name."""

    encoder: EncoderSpec | None = None
    spelling: SpellingWeight = "auto"


class SavedSystem(Settings):
    """With no `learner`, the score is the mean of the columns. `trained_on`: pairs by set.

    `models` has the entry of each model that its measures ask for. One that is not there is the
    saved model's own: in its `features`, or in its folder `encoder`.
    """

    columns: list[str]
    models: dict[str, EncoderSpec] = Field(default_factory=dict)
    languages: Languages | None = None
    candidates: SavedCandidates = SavedCandidates()
    duplicates: float | None = None
    learner: Svr | Ridge | None = None
    scale: list[float] | None = None
    trained_on: dict[str, int] | None = None
    training_checksum: str | None = None
    calibration: Calibration | None = None

    @property
    def resources(self) -> set[str]:
        """The folders of a saved model that the system opens."""
        needed: set[str] = set()
        for family in families_of(self.columns):
            needed.update(measure_of(family).needs)
        return needed - self.models.keys()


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

    def only(self, systems: Mapping[str, SavedSystem]) -> "Contents":
        """With these systems, and no encoders."""
        default = self.default
        if default not in systems:
            default = next(iter(systems), "char_tfidf")
        changes = {"default": default, "systems": dict(systems)}
        return self.model_copy(update=changes | {"encoders": {}, "bundled_encoder": None})


def write_model(
    folder: Path,
    contents: Contents,
    regressors: Mapping[str, Regressor],
    resources: Mapping[str, Path],
) -> None:
    folder.mkdir(parents=True)
    for name, source in resources.items():
        copy_folder(source, folder / name)
    for name, regressor in regressors.items():
        regressor.save(folder / "systems" / name)
    listed = list_files(folder)
    plain = contents.model_dump()
    facts = {"format": FORMAT, "contents": plain, "files": listed, "seal": _seal(plain, listed)}
    save(folder, KIND, facts)


def is_model(folder: Path) -> bool:
    """Whether softsim wrote a model here, though it may since have been damaged."""
    try:
        facts = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return (folder / "systems").is_dir()
    return isinstance(facts, dict) and facts.get("kind") == KIND and "seal" in facts


def holds_only_a_model(folder: Path) -> bool:
    """Whether the folder has a model's manifest, and nothing that the manifest does not list."""
    try:
        listed = Artifact(folder, KIND, FORMAT).facts.get("files", {})
    except SoftsimError:
        return False
    expected = {Path(MANIFEST)}
    for name in listed:
        expected.update([Path(name), *Path(name).parents])
    return all(path.relative_to(folder) in expected for path in folder.rglob("*"))


class ModelFolder(StoredFolder):
    """`seal` tells this model from any other."""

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
        super().__init__(folder, facts["files"], KIND, REBUILD)
        self.seal: int = facts["seal"]
        self.contents = _brought_up_to_date(facts["contents"], facts["format"])


def _seal(contents: object, listed: object) -> int:
    return zlib.crc32(json.dumps([contents, listed], sort_keys=True).encode())


def _brought_up_to_date(stored: dict[str, Any], stored_format: int) -> Contents:
    versions = {"measure_versions": dict.fromkeys(_FAMILIES_IN_FORMAT_1, 1)}
    contents = Contents.model_validate(versions | stored)
    if stored_format >= 3 or contents.language != "en":
        return contents
    # Before format 3, the small encoder found candidates for all English systems but baselines.
    mixed = {"candidates": SavedCandidates(encoder=contents.features.small_encoder)}
    systems = dict(contents.systems)
    for name, saved in contents.systems.items():
        if families_of(saved.columns) != ["baseline"]:
            systems[name] = saved.model_copy(update=mixed)
    return contents.model_copy(update={"systems": systems})
