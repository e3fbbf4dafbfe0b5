"""How a collection is compared: vectors find candidates, and a system may rescore them."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Literal

import numpy as np
from tqdm import tqdm

from softsim.core.settings import Settings
from softsim.core.workers import Workers
from softsim.measures.base import Measure
from softsim.systems.catalogue import BASELINES, Catalogue
from softsim.systems.system import System
from softsim.text.batch import batched
from softsim.text.texts import Texts
from softsim.text.tokens import Pair

_TEXTS_PER_TASK = 1024
_PAIRS_PER_STEP = 256
_SAMPLED_TEXTS = 5000
# Spelling weighs this many times the share of words that are numbers or names, up to a limit.
_SPELLING_PER_NAME, _MOST_SPELLING = 3, 0.75


class Vectors(Settings):
    """What finds the candidates. `mixed` is the small encoder together with spelling."""

    kind: Literal["mixed", "spelling", "encoder"]
    model: str | None = None
    revision: str | None = None
    prompt: str | None = None

    def __str__(self) -> str:
        if self.model is None:
            return "spelling alone"
        encoder = f"{self.model} at {(self.revision or '')[:15]}"
        return encoder + " with spelling" * (self.kind == "mixed")


class Method:
    """With no `catalogue`, the score is the mixed vectors' own similarity."""

    def __init__(self, catalogue: Catalogue | None, scheduler: str | None = None) -> None:
        self.catalogue = catalogue or Catalogue(None, None, False)
        self.system: System | None = catalogue.system() if catalogue else None
        self.name = self.system.name if self.system else None
        self.language = self.system.language if self.system else "en"
        self.counts: Counter[str] = Counter()
        # On this machine the encoder takes every core by itself.
        self._workers = Workers(jobs=None if scheduler else 1, scheduler=scheduler)
        self.kind: Literal["mixed", "spelling", "encoder"] = "mixed"
        if self.name and self.catalogue.saved(self.name) is None:
            self.kind = "encoder"
        elif self.name in BASELINES or self.language != "en":
            self.kind = "spelling"
        own_vectors = self.name in (None, "char_tfidf") or self.kind == "encoder"
        self.rescores = not own_vectors

    @cached_property
    def vectors(self) -> Vectors:
        if self.kind == "spelling":
            return Vectors(kind=self.kind)
        from softsim.neural.hub import find_model
        from softsim.neural.spec import with_pin

        if self.kind == "encoder":
            encoder = self._measure.encoder  # type: ignore[attr-defined]
            spec, revision = encoder.spec, encoder.revision
        else:
            spec = with_pin(self._measure.settings["small_encoder"])
            revision = spec.revision or find_model(spec).revision
        name = Path(spec.model).name
        return Vectors(kind=self.kind, model=name, revision=revision, prompt=spec.prompt)

    @property
    def scale(self) -> tuple[float, float]:
        head = self.system.head if self.system else None
        return head.scale if head and head.regressor and not head.calibration else (0.0, 1.0)

    @cached_property
    def _measure(self) -> Measure:
        return _encoding_measure(self.catalogue, self.name)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, dimensions), unit rows. Spelling alone has no dimensions."""
        if self.kind == "spelling" or not texts:
            return np.zeros((len(texts), 0), np.float32)
        if self._workers.scheduler:
            work = partial(_encode_elsewhere, self.catalogue, self.name, self.language)
        else:
            work = partial(_encode, self._measure, self.language)
        starts, vectors = range(0, len(texts), _TEXTS_PER_TASK), np.zeros(0)
        results = self._workers.map(work, (texts[at : at + _TEXTS_PER_TASK] for at in starts))
        with progress("Encoding", len(texts), "texts") as shown:
            for at, (found, notes) in zip(starts, results, strict=True):
                if at == 0:
                    vectors = np.empty((len(texts), found.shape[1]), np.float32)
                vectors[at : at + len(found)] = found
                self.counts += notes
                shown.update(len(found))
        return vectors

    def spelling_weight(self, tokens: Sequence[Sequence[str]]) -> float:
        """Names and codes are told apart by their letters, and sentences by their meaning."""
        if self.kind != "mixed":
            return float(self.kind == "spelling")
        words = Counter(chain.from_iterable(tokens[:: len(tokens) // _SAMPLED_TEXTS + 1]))
        is_everyday = self._measure.is_everyday  # type: ignore[attr-defined]
        names = sum(count for word, count in words.items() if not is_everyday(word))
        return min(_MOST_SPELLING, _SPELLING_PER_NAME * names / max(1, words.total()))

    def score(self, pairs: Sequence[Pair], shown: tqdm | None = None) -> np.ndarray:
        assert self.system
        scores = [np.zeros(0)]
        parts = (pairs[at : at + _PAIRS_PER_STEP] for at in range(0, len(pairs), _PAIRS_PER_STEP))
        for batch in (batch for part in parts for batch in batched(part, self.language)):
            scores.append(self.system.score(batch))
            for doubt, marked in self.system.doubts(batch).items():
                self.counts[doubt] += int(marked.sum())
            if shown is not None:
                shown.update(len(batch))
        return np.concatenate(scores).round(6)


def progress(doing: str, total: int, unit: str) -> tqdm:
    return tqdm(desc=doing, total=total, unit=f" {unit}", leave=False, disable=None, delay=1)


def _encoding_measure(catalogue: Catalogue, system: str | None) -> Measure:
    from softsim.measures.meaning import Meaning

    if system and catalogue.saved(system) is None:
        return catalogue.system(system).measures[0]
    return Meaning(catalogue.holder(system or catalogue.default).setup)


def _encode(
    measure: Measure, language: str, texts: Sequence[str]
) -> tuple[np.ndarray, Counter[str]]:
    before = Counter(measure.notes())
    vectors = measure.vectors(measure.analyse(Texts(texts, language)))
    return vectors, Counter(measure.notes()) - before


def _encode_elsewhere(
    catalogue: Catalogue, system: str | None, language: str, texts: Sequence[str]
) -> tuple[np.ndarray, Counter[str]]:
    """A worker opens the model for itself, once for all its tasks."""
    return _encode(_encoding_measure(catalogue, system), language, texts)
