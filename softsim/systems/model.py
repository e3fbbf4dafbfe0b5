"""`softsim.load`: a saved model, or the systems that need none."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.systems.catalogue import DEFAULT_FOLDER, Catalogue
from softsim.systems.explain import Explanation, explain
from softsim.text.limits import check_length
from softsim.text.tokens import Pair


class Model:
    """Scores and explains pairs of texts. Get one from `softsim.load`."""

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
    def systems(self) -> list[str]:
        """The model's own systems, then the baselines and encoders that need no model."""
        return self._catalogue.names

    def score(
        self, texts1: Iterable[str], texts2: Iterable[str], *, system: str | None = None
    ) -> np.ndarray:
        """One score for each pair. A trained system answers on the scale of its ratings."""
        return self._catalogue.system(system).score_all(checked_pairs(texts1, texts2))

    def explain(self, a: str, b: str, *, system: str | None = None) -> Explanation:
        """The score, and the evidence for it."""
        return explain(self._catalogue, system, checked_pairs([a], [b])[0])


def load(
    path: str | PathLike[str] | None = DEFAULT_FOLDER,
    *,
    system: str | None = None,
    trust_remote_code: bool = False,
) -> Model:
    """Open a saved model, memory-mapped. With `path=None`, only the baselines and encoders."""
    return Model(None if path is None else Path(path), system, trust_remote_code)


def checked_pairs(texts1: Iterable[str], texts2: Iterable[str]) -> list[Pair]:
    if isinstance(texts1, str) or isinstance(texts2, str):
        raise SoftsimError("expected two lists of texts, found a string", "Write score([a], [b])")
    sides = {"texts1": list(texts1), "texts2": list(texts2)}
    for side, texts in sides.items():
        for place, text in enumerate(texts):
            if not isinstance(text, str):
                raise SoftsimError(f"{side}[{place}] is {text!r}", "Give strings; '' for no text")
            check_length(text, f"{side}[{place}]")
    first, second = sides.values()
    if len(first) != len(second):
        cause = f"texts1 has {len(first)} texts and texts2 has {len(second)}"
        raise SoftsimError(cause, "Give one of each for every pair")
    return list(zip(first, second, strict=True))
