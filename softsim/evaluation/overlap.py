"""What a test set shares with a training set."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from softsim.text.facts import conflicts, read_facts
from softsim.text.precise import fold, precise_tokens
from softsim.text.sameness import same_text_key
from softsim.text.tokens import Pair

_INSIDE_A_WORD = re.compile(r"(?<=[^\W\d])\.|'")
_LAST_ZEROS = re.compile(r"(?<=\d)\.0+\b|(?<=\d)(\.\d*?[1-9])0+\b")
# Lines of code may differ in their signs alone. This bounds the time for many such texts.
_MOST_COMPARED = 8

_key = lru_cache(maxsize=1 << 17)(same_text_key)


@lru_cache(maxsize=1 << 17)
def _words(text: str) -> str:
    """`U.S.` is `u s`, as in the sets that were stored without their punctuation."""
    tokens = " ".join(precise_tokens(fold(text, "en"), "en")).lower()
    tokens = _LAST_ZEROS.sub(r"\1", tokens)
    return " ".join(_INSIDE_A_WORD.sub(" ", tokens).split()) or tokens


def pair_key(pair: Pair) -> Pair:
    """The same for a pair in either order.

    It keeps test pairs out of training, so it would rather take `3.1` for `3.10` than miss one.
    """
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
    """A training set, indexed for audits.

    Two texts are one if they are the same text, or have the same words and no conflict of facts.
    """

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self._by_key: dict[str, str] = {}
        self._by_words: dict[str, list[str]] = defaultdict(list)
        self._pairs = {(self._added(a), self._added(b)) for a, b in pairs}

    def _added(self, text: str) -> str:
        found = self._found(text)
        if found is None:
            found = text
            self._by_words[_words(text)].append(text)
        return self._by_key.setdefault(_key(text), found)

    def _found(self, text: str) -> str | None:
        """The first training text that is one with this text."""
        if _key(text) in self._by_key:
            return self._by_key[_key(text)]
        for seen in self._by_words.get(_words(text), [])[:_MOST_COMPARED]:
            if not conflicts(read_facts(text, "en"), read_facts(seen, "en")):
                return seen
        return None

    def audit(self, test: Sequence[Pair]) -> Overlap:
        keys = [(self._found(a), self._found(b)) for a, b in test]
        same = np.array([key in self._pairs for key in keys], bool)
        swapped = np.array([key[::-1] in self._pairs for key in keys], bool) & ~same
        sentence = np.array([key != (None, None) for key in keys], bool)
        return Overlap(same, swapped, sentence & ~same & ~swapped)
