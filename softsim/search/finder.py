"""What finds a text's candidates: an encoder's vectors, its spelling, or a mix of both."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np

from softsim.core.progress import Progress
from softsim.core.settings import Settings
from softsim.core.workers import Workers
from softsim.matrices import unit
from softsim.neural.spec import ENGLISH_ONLY, EncoderSpec, Precision, with_pin
from softsim.systems.folder import SavedCandidates
from softsim.text.facts import with_plain_values
from softsim.text.identify import ENGLISH
from softsim.text.precise import fold, precise_tokens
from softsim.text.texts import Texts
from softsim.text.tokens import UNSPACED

if TYPE_CHECKING:
    from softsim.neural.encoder import Encoder

Kind = Literal["mixed", "spelling", "encoder"]

TRUNCATED = "long texts whose candidates were found by their start"
_TEXTS_PER_TASK = 1024
_SAMPLED_TEXTS = 5000
# Spelling weighs this many times the share of words that are numbers or names, up to a limit.
_SPELLING_PER_NAME = 3
_MOST_SPELLING = 0.75
_LEAST_SPELLING_IN_ANOTHER_LANGUAGE = 0.15
_WORDS_OF_A_NAME = 4
_UNSPACED = re.compile(f"[{UNSPACED}]")


class Vectors(Settings):
    """All that decides a finder's vectors. An index stores it. `spelling` is a fixed weight."""

    kind: Kind
    model: str | None = None
    revision: str | None = None
    prompt: str | None = None
    precision: Precision | None = None
    spelling: float | None = None

    def __str__(self) -> str:
        if self.model is None:
            return "spelling alone"
        encoder = f"{self.model} at {(self.revision or '')[:15]}"
        return f"{encoder} with spelling" if self.kind == "mixed" else encoder


class Finder:
    """`truncated` counts the texts that were too long for the encoder.

    It reads texts in its system's `language`. A multilingual mix reads them in their own.
    """

    def __init__(
        self,
        candidates: SavedCandidates,
        language: str,
        scheduler: str | None,
        texts_language: str | None = None,
    ) -> None:
        self.truncated = 0
        self._spec = candidates.encoder
        self._spelling = candidates.spelling
        # On this machine the encoder takes every core by itself.
        self._workers = Workers(jobs=None if scheduler else 1, scheduler=scheduler)
        self.kind: Kind = "mixed"
        if candidates.encoder is None or candidates.spelling == 1:
            self.kind = "spelling"
        elif candidates.spelling == 0:
            self.kind = "encoder"
        # Whether a model code or a number is read the same, however it is written.
        # Spelling or an encoder by itself is a system's own score, so it reads as that system does.
        self.reads_labels = self.kind == "mixed"
        self.language = language
        self._reads_another_language = False
        is_multilingual = self._spec is not None and self._spec.model not in ENGLISH_ONLY
        if texts_language and self.kind == "mixed" and is_multilingual:
            self.language = texts_language
            self._reads_another_language = texts_language != ENGLISH

    @cached_property
    def vectors(self) -> Vectors:
        if self._spec is None or self.kind == "spelling":
            return Vectors(kind=self.kind)
        from softsim.neural.hub import find_model

        spec = with_pin(self._spec)
        is_fixed = self.kind == "mixed" and self._spelling != "auto"
        return Vectors(
            kind=self.kind,
            model=Path(spec.model).name,
            revision=spec.revision or find_model(spec).revision,
            prompt=spec.prompt,
            precision=spec.precision,
            spelling=float(self._spelling) if is_fixed else None,
        )

    @cached_property
    def _encoder(self) -> "Encoder":
        assert self._spec
        return _load(self._spec, self.kind)

    def spell(self, text: str) -> str:
        """The text's tokens in lower case, joined by spaces: a list takes much more memory."""
        return " ".join(precise_tokens(fold(text, self.language), self.language)).lower()

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, dimensions), unit rows. Spelling alone has no dimensions."""
        if self._spec is None or self.kind == "spelling" or not texts:
            return np.zeros((len(texts), 0), np.float32)
        if self.reads_labels:
            texts = [with_plain_values(text, self.language) for text in texts]
        if self._workers.scheduler:
            work = partial(_load_and_encode, self._spec, self.kind, self.language)
        else:
            work = partial(_encode, self._encoder, self.kind, self.language)
        starts = range(0, len(texts), _TEXTS_PER_TASK)
        tasks = (texts[start : start + _TEXTS_PER_TASK] for start in starts)
        results = self._workers.map(work, tasks)
        with Progress("Encoding", len(texts), "texts") as progress:
            for start, (found, truncated) in zip(starts, results, strict=True):
                if start == 0:
                    vectors = np.empty((len(texts), found.shape[1]), np.float32)
                vectors[start : start + len(found)] = found
                self.truncated += truncated
                progress.advance(len(found))
        return vectors

    def spelling_weight(self, spelt: Sequence[str]) -> float:
        """Names and codes are told apart by their letters, and sentences by their meaning."""
        if self.kind == "spelling":
            return 1.0
        if self._spelling != "auto":
            return self._spelling
        step = len(spelt) // _SAMPLED_TEXTS + 1
        sample = spelt[::step]
        words = Counter(word for text in sample for word in text.split())
        # An encoder cuts up the everyday words of most languages, so there only digits tell.
        if self._reads_another_language and _are_sentences(sample):
            names = sum(count for word, count in words.items() if any(map(str.isdigit, word)))
            least = _LEAST_SPELLING_IN_ANOTHER_LANGUAGE
        else:
            names = sum(count for word, count in words.items() if not self._is_everyday(word))
            least = 0.0
        weight = _SPELLING_PER_NAME * names / max(1, words.total())
        return min(_MOST_SPELLING, max(least, weight))

    def _is_everyday(self, word: str) -> bool:
        """Whether this is a word, not a number or a name, that the encoder has one token for."""
        if word[0].isdigit() or (not word.isascii() and self._encoder.latin_only):
            return False
        return self._encoder.length(word) <= self._encoder.length("a")


def _are_sentences(texts: Sequence[str]) -> bool:
    """In a script without spaces, two characters count as a word."""
    joined = " ".join(texts)
    words = len(joined.split()) + len(_UNSPACED.findall(joined)) / 2
    return words > _WORDS_OF_A_NAME * len(texts)


def _load(spec: EncoderSpec, kind: Kind) -> "Encoder":
    """An encoder by itself gives the score, so it keeps its exact weights."""
    from softsim.neural.loading import load_encoder

    return load_encoder(spec, "int8" if kind == "mixed" else "float32")


def _encode(
    encoder: "Encoder", kind: Kind, language: str, written: Sequence[str]
) -> tuple[np.ndarray, int]:
    """The vectors, and how many of the texts were cut short."""
    texts = Texts(written, language)
    # A multilingual encoder needs the accents that `precise` takes off.
    if kind == "mixed" and encoder.latin_only:
        texts = texts.precise
    found = encoder.encode(texts.normalised)
    encodings = [found[text] for text in texts.normalised]
    vectors = unit(np.array([each.vector for each in encodings]))
    return vectors, sum(each.truncated for each in encodings)


def _load_and_encode(
    spec: EncoderSpec, kind: Kind, language: str, written: Sequence[str]
) -> tuple[np.ndarray, int]:
    """For a worker of a cluster, which loads the model once for all its tasks."""
    return _encode(_load(spec, kind), kind, language, written)
