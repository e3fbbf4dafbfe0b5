"""`softsim.load`: a saved model, or the systems that need none."""

from collections.abc import Callable, Iterable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from softsim.encoders.spec import KNOWN
from softsim.errors import SoftsimError, choices
from softsim.features._base import FeatureSettings, Pair, Setup, compute, family
from softsim.systems.folder import Contents, SavedSystem, read_model
from softsim.systems.recipes import ENCODER_FAMILY, families_of
from softsim.systems.regressors import Regressor
from softsim.systems.system import System, batched
from softsim.text.limits import check_length
from softsim.version import __version__

if TYPE_CHECKING:
    from softsim.systems.explain import Explanation

DEFAULT_FOLDER = "data/model"
BASELINES = {n: SavedSystem(columns=[f"baseline.{n}"]) for n in ("char_tfidf", "token_cosine")}
_NO_MODEL = Contents(
    softsim=__version__,
    language="en",
    windows=[],
    features=FeatureSettings(rbm_code="centred", esa_top=1, matrix_threshold=1),
    default="char_tfidf",
    systems={},
    encoders={},
    bundled_encoder=None,
)


class Model:
    """Scores and explains pairs of texts. Get one from `softsim.load`."""

    def __init__(self, folder: Path | None, system: str | None, trust_remote_code: bool) -> None:
        self._folder, self._trust = folder, trust_remote_code
        self._contents = found = read_model(folder) if folder else _NO_MODEL
        self._setup = Setup(
            (folder or Path()).absolute(), found.language, found.windows, found.features
        )
        self._opened: dict[str, System] = {}
        self._default = self._checked(system or found.default)

    def __repr__(self) -> str:
        return f"softsim.load({self._folder and str(self._folder)!r}, system={self.system!r})"

    @property
    def system(self) -> str:
        """The system that answers when a call names none."""
        return self._default

    @property
    def systems(self) -> list[str]:
        """The model's own systems, then the baselines and encoders that need no model."""
        return list(self._contents.systems | self._contents.encoders | BASELINES | KNOWN)

    def score(
        self, texts1: Iterable[str], texts2: Iterable[str], *, system: str | None = None
    ) -> np.ndarray:
        """One score for each pair. A trained system answers on the scale of its ratings."""
        chosen = self._open(system)
        batches = batched(checked_pairs(texts1, texts2), self._setup.language)
        return np.concatenate([np.zeros(0), *map(chosen.score, batches)])

    def explain(self, a: str, b: str, *, system: str | None = None) -> "Explanation":
        """The score, and the evidence for it."""
        from softsim.systems.explain import explain

        return explain(self._open(system), checked_pairs([a], [b])[0], self._folder is not None)

    def _checked(self, name: str) -> str:
        if name in self.systems:
            return name
        remedy = choices(name, self.systems)
        if self._folder is None:
            remedy += ". The others need a saved model, which `./run` or `dvc repro` builds"
        raise SoftsimError(f"no system is called {name!r} here", remedy, self._folder)

    def _saved(self, name: str) -> SavedSystem | None:
        """None for an encoder."""
        return (BASELINES | self._contents.systems).get(name)

    def _open(self, name: str | None) -> System:
        name = self._checked(name or self._default)
        if name not in self._opened:
            saved = self._saved(name)
            self._opened[name] = self._system(name, saved) if saved else self._encoder(name)
        return self._opened[name]

    def _system(self, name: str, saved: SavedSystem) -> System:
        setup, families = self._setup, families_of(saved.columns)
        low, high = saved.scale or (0.0, 1.0)

        def truncated() -> int:
            from softsim.encoders.encoder import Encoder

            return setup.open(Encoder.load, "encoder").truncated

        return System(
            name,
            saved.columns,
            setup,
            partial(compute, families, setup=setup),
            Regressor.load(setup.root / "systems" / name) if saved.learner else None,
            (low, high),
            _vocabulary(families, setup),
            truncated if ENCODER_FAMILY in families else int,
        )

    def _encoder(self, name: str) -> System:
        from softsim.encoders.encoder import Encoder
        from softsim.features.encoder import encode_columns

        if name == self._contents.bundled_encoder:
            encoder = self._setup.open(Encoder.load, "encoder")
        else:
            spec = (KNOWN | self._contents.encoders)[name]
            encoder = Encoder(spec.model_copy(update={"trust_remote_code": self._trust}))
        return System(
            name,
            ["cosine"],
            self._setup,
            lambda batch: encode_columns(encoder, batch.texts, align=False),
            truncated=lambda: encoder.truncated,
        )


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


def _vocabulary(families: list[str], setup: Setup) -> Callable[[str, str], bool] | None:
    """Knows a word if the first resource that the system reads words from does."""
    needs = {need for name in families for need in family(name).NEEDS}
    if "lexicon" in needs:
        from softsim.resources.lexicon import Lexicon

        lemmas = setup.open(Lexicon, "lexicon").rows
        return lambda token, lemma: lemma in lemmas or token[0].isdigit()
    if "vectors" in needs:
        from softsim.resources.vectors import WordVectors

        words = setup.open(WordVectors, "vectors").rows
        return lambda token, _: token in words
    if "esa" in needs:
        from softsim.resources.esa import Esa

        indexed = setup.open(Esa, "esa").rows
        return lambda _, lemma: lemma in indexed
    return None
