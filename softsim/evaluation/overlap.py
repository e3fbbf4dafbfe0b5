"""What a test set shares with a training set. Texts are compared as lower-case words and signs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from softsim.text.precise import fold, precise_tokens
from softsim.text.tokens import Pair

_INSIDE_A_WORD = re.compile(r"(?<=[^\W\d])\.|'")


@lru_cache(maxsize=1 << 17)
def _words(text: str) -> str:
    """`U.S.` is `u s`, as in the sets that were stored without their punctuation."""
    tokens = " ".join(precise_tokens(fold(text, "en"), "en")).lower()
    return " ".join(_INSIDE_A_WORD.sub(" ", tokens).split()) or tokens


def pair_key(pair: Pair) -> Pair:
    """The same for a pair in either order."""
    first, second = sorted(map(_words, pair))
    return first, second


@dataclass(frozen=True)
class Overlap:
    """Masks over the test rows. A row is in at most one, the first that holds."""

    same: np.ndarray
    swapped: np.ndarray
    sentence: np.ndarray

    @property
    def shared(self) -> np.ndarray:
        return self.same | self.swapped

    def counts(self) -> dict[str, int]:
        return {
            "test_pairs": len(self.same),
            "shared_pairs": int(self.shared.sum()),
            "same_order": int(self.same.sum()),
            "swapped": int(self.swapped.sum()),
            "shared_sentence_only": int(self.sentence.sum()),
        }


class Seen:
    """A training set, indexed for audits."""

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self.pairs = {(_words(a), _words(b)) for a, b in pairs}
        self.texts = {text for pair in self.pairs for text in pair}

    def audit(self, test: Sequence[Pair]) -> Overlap:
        keys = [(_words(a), _words(b)) for a, b in test]
        same = np.array([key in self.pairs for key in keys], bool)
        swapped = np.array([key[::-1] in self.pairs for key in keys], bool) & ~same
        sentence = np.array([not self.texts.isdisjoint(key) for key in keys], bool)
        return Overlap(same, swapped, sentence & ~same & ~swapped)
