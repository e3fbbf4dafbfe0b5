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
from softsim.systems.head import Calibration, Head
from softsim.systems.learners import Ridge, Svr
from softsim.systems.recipes import Languages, SpellingWeight, families_of
from softsim.systems.regressors import Regressor

KIND = "model"
FORMAT = 4
# A model in which no system has any of these is written in format 3, which earlier releases read.
_NEW_IN_FORMAT_4 = ("corrections", "threshold", "screen")
# Format 1 recorded no versions. It had these families, each at its first version.
_FAMILIES_IN_FORMAT_1 = [
    *("align", "missing", "cues", "topic", "baseline", "encoder", "esa"),
    *("lexical", "matrix", "ngram", "pos", "rbm", "window"),
]


class SavedCandidates(Settings):
    """A recipe's `candidates`, with the encoder's entry in place of its name."""

    encoder: EncoderSpec | None = None
    spelling: SpellingWeight = "auto"


class SavedScreen(Settings):
    """A recipe's `screen`, with the columns of its system. Its regressor is in `screen_folder`."""

    columns: list[str]
    band: list[float]


class SavedSystem(Settings):
    """With no `learner`, the score is the mean of the columns. `trained_on`: pairs by set.

    `models` has the entry of each model that its measures ask for. One that is not there is the
    saved model's own: in its `features`, or in its folder `encoder`.
    `corrections` counts those of its head. `threshold` is the least score of a yes, where no
    `calibration` gives one.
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
    corrections: int = 0
    threshold: float | None = None
    screen: SavedScreen | None = None

    def with_head(self, head: Head) -> "SavedSystem":
        """With all of the head but its arrays. A screen was chosen for the old head, so it goes."""
        changes = {
            "scale": None if head.regressor is None else list(head.scale),
            "calibration": head.calibration,
            "corrections": len(head.corrections),
            "threshold": head.cut,
            "screen": None,
        }
        return self.model_copy(update=changes)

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


def correction_folder(system: str, number: int) -> str:
    """The first correction has the number 1."""
    return f"systems/{system}/correction{number}"


def screen_folder(system: str) -> str:
    """It is inside the system's own folder, so that a copy of the system has it."""
    return f"systems/{system}/screen"


def write_model(
    folder: Path,
    contents: Contents,
    heads: Mapping[str, Head],
    resources: Mapping[str, Path],
    screens: Mapping[str, Regressor] | None = None,
) -> None:
    folder.mkdir(parents=True)
    for name, source in resources.items():
        copy_folder(source, folder / name)
    for name, head in heads.items():
        if head.regressor is not None:
            head.regressor.save(folder / "systems" / name)
        for number, correction in enumerate(head.corrections, 1):
            correction.save(folder / correction_folder(name, number))
    for name, screen in (screens or {}).items():
        screen.save(folder / screen_folder(name))
    listed = list_files(folder)
    oldest, plain = _in_the_oldest_format(contents)
    facts = {"format": oldest, "contents": plain, "files": listed, "seal": _seal(plain, listed)}
    save(folder, KIND, facts)


def _in_the_oldest_format(contents: Contents) -> tuple[int, dict[str, Any]]:
    plain, oldest = contents.model_dump(), 3
    for system in plain["systems"].values():
        for key in _NEW_IN_FORMAT_4:
            if system[key] == SavedSystem.model_fields[key].default:
                del system[key]
            else:
                oldest = FORMAT
    return oldest, plain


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
