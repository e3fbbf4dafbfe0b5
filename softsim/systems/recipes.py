"""A system as data: its features, its regressor and its training sets."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Annotated, Literal

from pydantic import Field

from softsim.errors import SoftsimError
from softsim.settings import Settings

Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$")]
ENCODER_FAMILY = "encoder"


class Recipe(Settings):
    """`features` and `drop` name families, or columns such as `window.n2` or `*.n21`.

    With the regressor `none`, the score is the mean of the columns.
    """

    features: Annotated[list[str], Field(min_length=1)]
    drop: list[str] = Field(default_factory=list)
    regressor: Literal["svr", "ridge", "none"]
    training: str | None = None

    @property
    def families(self) -> list[str]:
        return families_of(self.features)

    def kept(self, offered: Iterable[str]) -> list[str]:
        return [c for c in offered if _matches(c, self.features) and not _matches(c, self.drop)]

    def columns(self, available: Iterable[str]) -> list[str]:
        """`kept`, but an error if a feature is misspelt or none is left."""
        offered = list(available)
        for pattern in self.features:
            if not any(_matches(column, [pattern]) for column in offered):
                near = [name for name in offered if _matches(name, families_of([pattern]))]
                raise SoftsimError(f"no feature is called {pattern}", f"Use {', '.join(near[:12])}")
        if not (kept := self.kept(offered)):
            raise SoftsimError(f"dropping {self.drop} leaves no feature", "Drop less")
        return kept


def families_of(columns: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(column.partition(".")[0] for column in columns))


def _matches(column: str, patterns: Iterable[str]) -> bool:
    return any(column.startswith(f"{each}.") or fnmatchcase(column, each) for each in patterns)
