"""A system as data: its features, its regressor and its training sets."""

import re
from collections.abc import Iterable
from fnmatch import translate
from typing import Annotated, Literal

from pydantic import Field

from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings

Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$")]
# Of a saved model whose params name none.
DEFAULT_SYSTEM = "classic"


class Recipe(Settings):
    """`features` and `drop` name families, or columns such as `window.n2` or `*.n21`.

    With the regressor `none`, the score is the mean of the columns. `drop_shared` leaves out
    training pairs that the scored benchmark has too; by default, all but the paper's protocol do.
    """

    features: Annotated[list[str], Field(min_length=1)]
    drop: list[str] = Field(default_factory=list)
    regressor: Literal["svr", "ridge", "none"]
    training: str | None = None
    drop_shared: bool | None = None
    about: str | None = None

    @property
    def drops_shared(self) -> bool:
        return self.training != "paper" if self.drop_shared is None else self.drop_shared

    @property
    def families(self) -> list[str]:
        return families_of(self.features)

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
        if not (kept := self.kept(offered)):
            raise SoftsimError(f"dropping {self.drop} leaves no feature", "Drop less")
        return kept


def families_of(columns: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(column.partition(".")[0] for column in columns))


def _matching(columns: list[str], patterns: list[str]) -> list[str]:
    either = "|".join(translate(form) for each in patterns for form in (each, f"{each}.*"))
    return list(filter(re.compile(either).match, columns)) if patterns else []
