"""A data set as data: its files, layout, scale and role."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt, PositiveInt
from ruamel.yaml import YAML

from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings, validate
from softsim.evaluation.scale import MAX_RATING
from softsim.study.pair_sets import TRANSLATED
from softsim.tables.table import ReadOptions

FORMAT = 1
Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$")]
Rating = Annotated[float, Field(ge=0, le=MAX_RATING)]
SubsetName = Annotated[str, Field(pattern=r"^\w[\w .+-]*$")]


class Subset(Settings):
    """One file of a data set, or a part of one.

    `skip` pairs are passed over, and then the `first` so many are kept.
    `text2_from` is a file whose second texts replace these.
    `translates` is the file that has these pairs in another language: on the same rows, or else
    under the same value of the column `by`.
    """

    file: str
    gold_file: str | None = None
    skip: NonNegativeInt = 0
    first: PositiveInt | None = None
    text2_from: str | None = None
    translates: str | None = None
    by: str | None = None


# A file, a folder, a list of files, or files by subset.
Files = str | list[str] | dict[SubsetName, str | Subset]


class _Rated(ReadOptions):
    """`scale` is the lowest and highest rating. `systems` are those to run; by default, all."""

    scale: Annotated[list[float], Field(min_length=2, max_length=2)] | None = None
    systems: list[str] | None = None


class DataSet(_Rated):
    """An entry of data/sets.yaml, or of `pairs.sets`.

    `training` is the set that systems are trained on for this one, by default.
    Sets of one `domain` have the same raters.
    `first` is the number of pairs to keep, for each subset that does not give its own.
    `rated_as` are the ratings on 0..5 that the lowest and the highest label stand for. A look-alike
    that is labelled `no` is not unrelated, so it should not be trained on as 0.
    `untranslated` is a text that stands for a missing translation. Its pair is left out.
    `languages` are those of generated look-alikes, each a subset.
    An `optional` set is read only if `pairs.sets` names it.
    """

    files: Files = Field(default_factory=list)
    title: str | None = None
    role: Literal["training", "development", "test"] = "test"
    training: str | None = None
    domain: str | None = None
    where: dict[str, str] = Field(default_factory=dict)
    keep_unrated: bool = False
    first: PositiveInt | None = None
    rated_as: Annotated[list[Rating], Field(min_length=2, max_length=2)] | None = None
    layout: Literal["files", "lee", "look-alikes"] = "files"
    untranslated: str | None = None
    languages: list[str] = Field(default_factory=list)
    sources: list[str] = Field(default_factory=list)
    optional: bool = False

    @property
    def is_own(self) -> bool:
        """Whether it is read from the user's files."""
        return self.layout == "files" and not self.sources

    def read_options(self) -> ReadOptions:
        return ReadOptions(**self.model_dump(include=set(ReadOptions.model_fields)))


class OwnSet(_Rated):
    """Short for two sets, `<name>-train` and `<name>`."""

    train: Files | None = None
    test: Files | None = None


class PairSettings(Settings):
    """`pairs` of params.yaml."""

    sources: list[str]
    smt2013: str | None
    own: dict[Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")], OwnSet]
    sets: dict[Name, dict[str, Any]] = Field(default_factory=dict)
    outside: dict[Name, str | dict[Name, str]] = Field(default_factory=dict)


def declared_sets(public: Path, settings: PairSettings, params: str) -> dict[str, DataSet]:
    """The sets that the study reads: the public ones, then the user's. `params` names that file."""
    stored = YAML(typ="safe").load(public)
    if stored["format"] > FORMAT:
        raise SoftsimError("a newer softsim wrote this file", "Upgrade softsim", public)
    found = {}
    for name in stored["sets"] | settings.sets:
        entry = stored["sets"].get(name, {})
        if settings.sets.get(name) or not entry:
            declared = _changed_set(name, entry, settings.sets.get(name, {}), params)
        else:
            declared = validate(DataSet, entry, f"sets.{name}", str(public))
        wanted = name in settings.sets or not declared.optional
        if wanted and set(declared.sources).issubset(settings.sources):
            found[name] = declared
    for name, own in settings.own.items():
        if name in found:
            raise SoftsimError(f"pairs.own.{name} has a benchmark's name", "Rename it", params)
        found.update(_own_sets(name, own, params))
    if TRANSLATED in found:
        cause = f"a set is called {TRANSLATED}, as the translations are"
        raise SoftsimError(cause, "Rename it", params)
    return found


def _changed_set(
    name: str, public: dict[str, Any], changes: dict[str, Any], params: str
) -> DataSet:
    """An entry of `pairs.sets`. With `files` it is the user's own; else it changes a public set."""
    if "files" in changes:
        public = {}
    declared = validate(DataSet, public | changes, f"pairs.sets.{name}", params)
    if not public and not declared.files:
        raise SoftsimError(f"pairs.sets.{name} names no files", "Give it `files`", params)
    return declared


def _own_sets(name: str, own: OwnSet, params: str) -> dict[str, DataSet]:
    """The training set and the test set that an entry of `pairs.own` is short for."""
    if own.train is None and own.test is None:
        raise SoftsimError(f"pairs.own.{name} names no file", "Give train, test or both", params)
    common: dict[str, Any] = own.model_dump(exclude={"train", "test"}) | {"keep_unrated": True}
    sets = {}
    training = None
    if own.train is not None:
        training = f"{name}-train"
        sets[training] = DataSet(**common, files=own.train, role="training", domain=name)
    if own.test is not None:
        sets[name] = DataSet(**common, files=own.test, training=training)
    return sets
