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
    """`first` keeps that many pairs, after `skip` of them.

    `text2_from` is a file whose second texts replace these.
    """

    file: str
    gold_file: str | None = None
    skip: NonNegativeInt = 0
    first: PositiveInt | None = None
    text2_from: str | None = None


# A file, a folder, a list of files, or files by subset.
Files = str | list[str] | dict[SubsetName, str | Subset]


class _Rated(ReadOptions):
    """`scale` is the lowest and highest rating. `systems` are those to run; by default, all."""

    scale: Annotated[list[float], Field(min_length=2, max_length=2)] | None = None
    systems: list[str] | None = None


class DataSet(_Rated):
    """`training` is the set that it is trained on by default. Sets of one `domain` share raters.

    `first` is for the subsets that give none. `rated_as` are the ratings, on 0..5, that its lowest
    and highest stand for: a look-alike labelled `no` is not unrelated.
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
    sources: list[str] = Field(default_factory=list)
    optional: bool = False

    @property
    def is_own(self) -> bool:
        """Whether it is read from the user's files."""
        return self.layout == "files" and not self.sources


class OwnSet(_Rated):
    """Short for two sets, `<name>-train` and `<name>`."""

    train: Files | None = None
    test: Files | None = None


class PairSettings(Settings):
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
        entry, changes = stored["sets"].get(name, {}), settings.sets.get(name)
        if changes and "files" in changes:
            entry = {}
        where = (f"pairs.sets.{name}", params) if changes else (f"sets.{name}", str(public))
        declared = validate(DataSet, entry | (changes or {}), *where)
        if not entry and not declared.files:
            raise SoftsimError(f"pairs.sets.{name} names no files", "Give it `files`", params)
        wanted = changes is not None or not declared.optional
        if wanted and {*declared.sources} <= {*settings.sources}:
            found[name] = declared
    for name, own in settings.own.items():
        if name in found:
            raise SoftsimError(f"pairs.own.{name} has a benchmark's name", "Rename it", params)
        if own.train is None and own.test is None:
            raise SoftsimError(
                f"pairs.own.{name} names no file", "Give train, test or both", params
            )
        common: dict[str, Any] = own.model_dump(exclude={"train", "test"}) | {"keep_unrated": True}
        if own.train is not None:
            files = own.train
            found[f"{name}-train"] = DataSet(**common, files=files, role="training", domain=name)
        if own.test is not None:
            training = f"{name}-train" if own.train is not None else None
            found[name] = DataSet(**common, files=own.test, training=training)
    if TRANSLATED in found:
        raise SoftsimError(
            f"a set is called {TRANSLATED}, as the translations are", "Rename it", params
        )
    return found
