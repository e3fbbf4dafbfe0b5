"""`softsim.load`: a saved model, or the systems that need none."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import overload

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.systems.catalogue import DEFAULT_FOLDER, Catalogue, unnamed_model
from softsim.systems.choice import languages_of, texts_of, warn_if_unread
from softsim.systems.copying import copy_system, new_model
from softsim.systems.explain import Explanation, explain
from softsim.systems.report import Report
from softsim.systems.system import System
from softsim.text.limits import checked_texts
from softsim.text.tokens import Pair

_UNNAMED = Path(DEFAULT_FOLDER)


class Model:
    """Scores and explains pairs of texts. Get one from `softsim.load` or `softsim.train`."""

    # The systems that have warned of a language.
    _has_warned: frozenset[str] = frozenset()

    def __init__(self, folder: Path | None, system: str | None, trust_remote_code: bool) -> None:
        self._catalogue = Catalogue(folder, system, trust_remote_code)

    def __repr__(self) -> str:
        folder = self._catalogue.folder
        return f"softsim.load({folder and str(folder)!r}, system={self.system!r})"

    @property
    def system(self) -> str:
        """The system that answers when a call names none."""
        return self._catalogue.default

    @property
    def folder(self) -> Path | None:
        """Where it lies. That of a model trained with no `out` lasts only as long as the model."""
        return self._catalogue.stored.root if self._catalogue.stored else None

    @property
    def systems(self) -> list[str]:
        """The model's own systems, then those that need no saved model."""
        return self._catalogue.names

    @overload
    def score(self, texts1: str, texts2: str, *, system: str | None = None) -> float: ...  # type: ignore[overload-overlap]

    @overload
    def score(
        self, texts1: Iterable[str], texts2: Iterable[str], *, system: str | None = None
    ) -> np.ndarray: ...

    def score(
        self, texts1: Iterable[str], texts2: Iterable[str], *, system: str | None = None
    ) -> np.ndarray | float:
        """One score for each pair; for two strings, one number.

        A trained system answers on the scale of its ratings.
        """
        if isinstance(texts1, str) and isinstance(texts2, str):
            return float(self.score([texts1], [texts2], system=system)[0])
        pairs = checked_pairs(texts1, texts2)
        return self._system_for(pairs, system).score_all(pairs)

    def explain(
        self, a: str, b: str, *, system: str | None = None, everything: bool = False
    ) -> Explanation:
        """The score and its evidence; with `everything`, also what played no part in it."""
        pairs = checked_pairs([a], [b])
        return explain(self._catalogue, self._system_for(pairs, system), pairs[0], everything)

    def _system_for(self, pairs: list[Pair], name: str | None) -> System:
        """It warns, once, if the texts are in a language that it was not made for."""
        system = self._catalogue.system(name)
        if system.name not in self._has_warned:
            languages = languages_of(self._catalogue, system.name)
            if warn_if_unread(system.name, languages, texts_of(pairs), None):
                self._has_warned |= {system.name}
        return system

    def save(self, folder: str | PathLike[str]) -> None:
        """Write `system` as a model of its own, for `softsim.load` and `--model`.

        Only an empty folder is replaced, or a model that has nothing but the same system.
        """
        with new_model(Path(folder), self.system) as partial:
            copy_system(self._catalogue, partial, to_explain=True)


class TrainedModel(Model):
    """What `softsim.train` gives. `report` says what training found."""

    def __init__(self, catalogue: Catalogue, report: Report) -> None:
        self._catalogue = catalogue
        self.report = report

    def __repr__(self) -> str:
        return f"<softsim.Model: {self.system}, trained>"


def load(
    path: str | PathLike[str] | None = _UNNAMED,
    *,
    system: str | None = None,
    trust_remote_code: bool = False,
) -> Model:
    """Open a saved model, memory-mapped: by default `data/model`, or if there is none, `careful`.

    With `path=None`, only the systems that need no saved model, and `char_tfidf` by default.
    A `system` may also be an encoder's hub name or folder.
    """
    if path is _UNNAMED:
        return Model(*unnamed_model(system), trust_remote_code)
    return Model(None if path is None else Path(path), system, trust_remote_code)


def checked_pairs(texts1: Iterable[str], texts2: Iterable[str]) -> list[Pair]:
    if isinstance(texts1, str) or isinstance(texts2, str):
        raise SoftsimError("found a string beside a list of texts", "Give two of either")
    first, second = checked_texts(texts1, "texts1"), checked_texts(texts2, "texts2")
    if len(first) != len(second):
        cause = f"texts1 has {len(first)} texts and texts2 has {len(second)}"
        raise SoftsimError(cause, "Give one of each for every pair")
    return list(zip(first, second, strict=True))
