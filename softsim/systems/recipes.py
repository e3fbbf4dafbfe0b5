"""A system as data: its features, models and training, and how it works on a collection."""

import re
from collections.abc import Iterable
from fnmatch import translate
from typing import Annotated, Literal

from pydantic import Field, field_validator

from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings

Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$")]
# The share of spelling in a similarity. With `auto`, it grows with the share of names and codes.
SpellingWeight = Literal["auto"] | Annotated[float, Field(ge=0, le=1)]
Languages = Literal["any"] | Annotated[list[str], Field(min_length=1)]
Role = Literal["encoder", "inference"]

# Of a saved model whose params name none.
DEFAULT_SYSTEM = "classic"
# Within a `feature_folder`: the family's hidden states, where a correction needs them.
STATES_FOLDER = "states"
# For each model that a measure can ask for: the key of a recipe's `models` that chooses it.
ROLES: dict[str, Role] = {
    "small_encoder": "encoder",
    "encoder": "encoder",
    "inference_model": "inference",
}


class Candidates(Settings):
    """What finds a text's neighbours in a collection. With no `encoder`, spelling alone does."""

    encoder: str | None = None
    spelling: SpellingWeight = "auto"


class Screen(Settings):
    """A cheaper `system`, which decides repeats by itself where its score is outside the `band`."""

    system: str
    band: Annotated[list[float], Field(min_length=2, max_length=2)]

    @field_validator("band")
    @classmethod
    def _rises(cls, band: list[float]) -> list[float]:
        if band[0] >= band[1]:
            raise ValueError("its lower end must come first")
        return band


class Recipe(Settings):
    """`features` and `drop` name families, or columns such as `window.n2` or `*.n21`.

    With the regressor `none`, the score is the mean of the columns. `correction` is `ridge`,
    corrected on the user's own sets. `drop_shared` leaves out training pairs that the scored
    benchmark has too; by default, all but the paper's protocol do.
    `languages` are those that the system can read. `duplicates` is the least score of a repeat.
    `benchmarks` are the public ones that it is scored on; by default, all.
    """

    features: Annotated[list[str], Field(min_length=1)]
    drop: list[str] = Field(default_factory=list)
    models: dict[Role, str] = Field(default_factory=dict)
    languages: Languages | None = None
    candidates: Candidates | None = None
    benchmarks: list[str] | None = None
    duplicates: Annotated[float, Field(gt=0, le=5)] | None = None
    screen: Screen | None = None
    regressor: Literal["svr", "ridge", "correction", "none"]
    training: str | None = None
    drop_shared: bool | None = None
    about: str | None = None

    @property
    def drops_shared(self) -> bool:
        if self.drop_shared is None:
            return self.training != "paper"
        return self.drop_shared

    @property
    def corrects(self) -> bool:
        return self.regressor == "correction"

    @property
    def is_scored_on_translations(self) -> bool:
        """A correction is for the user's own pairs."""
        return self.languages == "any" and not self.corrects

    @property
    def learner(self) -> str:
        """The section of params.yaml that has the settings of its regressor."""
        return "ridge" if self.corrects else self.regressor

    @property
    def families(self) -> list[str]:
        return families_of(self.features)

    def model_names(self, asked_for: Iterable[str]) -> dict[str, str]:
        """For each model that a measure asks for, the name of the one that it gets.

        Where the recipe chooses none, that is the name asked for: the study's own choice.
        """
        return {key: self.models.get(ROLES[key], key) for key in asked_for}

    def kept(self, offered: list[str]) -> list[str]:
        dropped = set(_matching(offered, self.drop))
        return [column for column in _matching(offered, self.features) if column not in dropped]

    def columns(self, available: Iterable[str]) -> list[str]:
        """`kept`, but an error if a feature is misspelt or none is left."""
        offered = list(available)
        for pattern in self.features:
            if not _matching(offered, [pattern]):
                near = _matching(offered, families_of([pattern]))
                raise SoftsimError(f"no feature is called {pattern}", f"Use {', '.join(near[:12])}")
        kept = self.kept(offered)
        if not kept:
            raise SoftsimError(f"dropping {self.drop} leaves no feature", "Drop less")
        return kept


def families_of(columns: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(column.partition(".")[0] for column in columns))


def feature_folder(family: str, model_names: dict[str, str]) -> str:
    """Where a study keeps the family's columns on these models, such as `meaning@mpnet`."""
    folder = family
    for key, name in model_names.items():
        if name != key:
            folder += "@" + re.sub(r"[^A-Za-z0-9_.-]", lambda found: f"%{ord(found[0]):x}", name)
    return folder


def _matching(columns: list[str], patterns: list[str]) -> list[str]:
    if not patterns:
        return []
    # A family's name stands for all its columns.
    forms = [*patterns, *(f"{pattern}.*" for pattern in patterns)]
    any_form = re.compile("|".join(map(translate, forms)))
    return [column for column in columns if any_form.match(column)]
