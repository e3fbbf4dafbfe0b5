"""What every feature family is given, and how one is called.

A family is a module of this package with `compute(batch, setup)`, which returns named columns
with one value a pair, and `NEEDS`, the resource folders that it opens.
"""

import pkgutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from pydantic import Field, PositiveInt

from softsim.errors import SoftsimError, choices
from softsim.settings import Settings
from softsim.text.lemmas import lemmatiser
from softsim.text.tokens import cased_tokens, lower_case, normalise

T = TypeVar("T")
Pair = tuple[str, str]
Columns = dict[str, np.ndarray]


class FeatureSettings(Settings):
    rbm_code: Literal["centred", "probability"]
    esa_top: PositiveInt
    matrix_threshold: Annotated[float, Field(ge=0, le=1)]


@dataclass
class Setup:
    """The folder of resources (a study's `data`, or a saved model) and the settings for them."""

    root: Path
    language: str
    windows: list[int]
    settings: FeatureSettings
    opened: dict[tuple[object, str], Any] = field(default_factory=dict, repr=False, compare=False)

    def open(self, kind: Callable[[Path], T], name: str) -> T:
        if (kind, name) not in self.opened:
            self.opened[kind, name] = kind(self.root / name)
        return self.opened[kind, name]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"root": self.root.absolute(), "opened": {}}


def canonical(pair: Pair) -> Pair:
    """In the order of the normalised texts, which makes every score exactly symmetric."""
    first, second = sorted(pair, key=lambda text: (normalise(text).strip(), text))
    return first, second


class Batch:
    """Canonical pairs, analysed once for all families. Pair i is texts 2i and 2i + 1.

    `written` are the texts as given; `texts`, and all that follows from them, are normalised.
    """

    def __init__(self, pairs: Sequence[Pair], language: str) -> None:
        self.size, self.language = len(pairs), language
        self.written = [text for pair in pairs for text in pair]
        self.texts = [normalise(text).strip() for text in self.written]
        self._shared: dict[object, Any] = {}

    @cached_property
    def cased(self) -> list[list[str]]:
        return [cased_tokens(text) for text in self.texts]

    @cached_property
    def tokens(self) -> list[list[str]]:
        return [lower_case(text) for text in self.cased]

    @cached_property
    def lemmas(self) -> list[list[str]]:
        lemma = lemmatiser(self.language)
        return [list(map(lemma, text)) for text in self.tokens]

    @cached_property
    def blank(self) -> np.ndarray:
        """(pairs,): whether either text has no word at all."""
        return np.array([not (a and b) for a, b in paired(self.cased)], bool)

    def shared(self, analyse: Callable[["Batch", Setup], T], setup: Setup) -> T:
        """The result of an analysis that several families build on."""
        if analyse not in self._shared:
            self._shared[analyse] = analyse(self, setup)
        return self._shared[analyse]


def paired(values: Sequence[T]) -> Iterable[tuple[T, T]]:
    return zip(values[::2], values[1::2], strict=True)


def named(names: Sequence[str], rows: Iterable[Sequence[float] | np.ndarray]) -> Columns:
    return dict(zip(names, np.array(list(rows), np.float32).reshape(-1, len(names)).T, strict=True))


def family_names() -> list[str]:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return [module.name for module in modules if not module.name.startswith("_")]


def family(name: str) -> ModuleType:
    try:
        return import_module(f"{__package__}.{name}")
    except ModuleNotFoundError as error:
        if error.name != f"{__package__}.{name}":
            raise
    raise SoftsimError(f"no feature family is called {name!r}", choices(name, family_names()))


def compute(families: Iterable[str], batch: Batch, setup: Setup) -> Columns:
    """float32 columns called `<family>.<column>`."""
    return {
        f"{name}.{column}": np.asarray(values, np.float32)
        for name in families
        for column, values in family(name).compute(batch, setup).items()
    }
