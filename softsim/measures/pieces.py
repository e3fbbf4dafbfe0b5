"""Long texts, cut into pieces that a model can read whole.

Of a pair with a long text, the sentences that both texts have are set aside. The rest is packed
into pieces, each compared with the closest piece of the other text, and the pair's columns are a
weighted mean. A piece looks only at those near its own place, so time is linear in length.
"""

import textwrap
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from sentencex import segment

from softsim.measures.matching import cosine
from softsim.text.facts import read_facts, spelt_alike
from softsim.text.rarity import rarity
from softsim.text.tokens import Pair, tokens

# In tokens. Sentence models are trained on texts of up to about `_SHORT`.
_SHORT = 128
_MOST_TOKENS = 256
# A text of more characters than this is long, with no need to count its tokens.
_MOST_CHARACTERS = 8 * _MOST_TOKENS
# How many pieces before and after its own place a piece looks at.
_REACH = 20
_ORDINARY_CHARACTERS = 60


@dataclass(frozen=True)
class Pieces:
    """For each of `pairs`: the number of the whole pair that it is from, and its share of that."""

    pairs: list[Pair]
    owner: np.ndarray
    share: np.ndarray

    def means(self, rows: np.ndarray) -> np.ndarray:
        """From (pairs of pieces, columns) to (whole pairs, columns)."""
        if len(rows) == 0:
            return rows
        first_of_each_owner = np.flatnonzero(np.diff(self.owner, prepend=-1))
        return np.add.reduceat(rows * self.share[:, None], first_of_each_owner)


class Cutter:
    """`length` counts a text's tokens, of which the model reads at most `limit`.

    Two texts that share a sentence are cut too, if one has over `shared_from` tokens.
    A value that both texts have gets one spelling, as no model knows that `14:30` is `2:30 pm`.
    `facts` gives those of a text, and reads each text once.
    """

    def __init__(
        self, length: Callable[[str], int], limit: int, language: str, shared_from: int = _SHORT
    ) -> None:
        self._length = cache(length)
        self._limit = min(limit, _MOST_TOKENS)
        self._short = min(limit, _SHORT)
        self._language = language
        self._shared_from = shared_from
        self._sentences = cache(self._split)
        self.facts = cache(partial(read_facts, language=language))

    def pieces(self, pairs: Sequence[Pair]) -> Pieces:
        cut, owners, shares = [], [], []
        for owner, written in enumerate(pairs):
            pair = spelt_alike(written, *map(self.facts, written))
            found = {pair: 1.0} if self._stays_whole(pair) else self._shares(pair)
            for pieces, share in found.items():
                cut.append(pieces)
                owners.append(owner)
                shares.append(share)
        return Pieces(cut, np.array(owners, np.int64), np.array(shares))

    def _stays_whole(self, pair: Pair) -> bool:
        if not all(self._is_short(text) for text in pair):
            return False
        if all(self._has_few_tokens(text) for text in pair):
            return True
        first, second = pair
        return set(self._sentences(first)).isdisjoint(self._sentences(second))

    def _is_short(self, text: str) -> bool:
        # Counting bytes is quicker than counting tokens, and settles most texts.
        if len(text.encode()) < self._short // 2:
            return True
        return len(text) <= _MOST_CHARACTERS and self._length(text) < self._short

    def _has_few_tokens(self, text: str) -> bool:
        return len(text) < self._shared_from or self._length(text) <= self._shared_from

    def _split(self, text: str) -> list[str]:
        """Its sentences, with each long one in parts. A blank text is one blank sentence."""
        found = []
        for line in text.split("\n"):
            for sentence in segment(self._language, line):
                if sentence.strip():
                    found += self._shortened(sentence.strip())
        return found or [""]

    def _shortened(self, sentence: str) -> list[str]:
        if len(sentence) < 2 or self._is_short(sentence):
            return [sentence]
        width = min(_MOST_CHARACTERS // 4, len(sentence) * 2 // 3)
        return [piece for part in textwrap.wrap(sentence, width) for piece in self._shortened(part)]

    def _packed(self, sentences: list[str]) -> list[str]:
        """Runs of sentences that fit the model, of about equal length."""
        sizes = [self._length(sentence) for sentence in sentences]
        run_count = sum(sizes) // self._limit + 1
        even_size = sum(sizes) / run_count
        runs: list[list[str]] = [[]]
        filled = 0
        for sentence, size in zip(sentences, sizes, strict=True):
            if runs[-1] and (filled >= even_size or filled + size >= self._limit):
                runs.append([])
                filled = 0
            runs[-1].append(sentence)
            filled += size
        return [" ".join(run) for run in runs]

    def _shares(self, pair: Pair) -> dict[Pair, float]:
        """Each text has half the weight."""
        first, second = self._sentences(pair[0]), self._sentences(pair[1])
        shares: dict[Pair, float] = defaultdict(float)
        for piece, partner, share in self._own_pieces(first, second):
            shares[piece, partner] += share / 2
        for piece, partner, share in self._own_pieces(second, first):
            shares[partner, piece] += share / 2
        common = set(first) & set(second)
        if not common:
            return dict(shares)
        # One changed sentence matters more than its length says: a share of 1% counts as 22%.
        changed = sum(shares.values())
        counted = changed ** (1 / 3)
        weighted = {pieces: share / changed * counted for pieces, share in shares.items()}
        # One of ordinary length stands for all the common sentences.
        ordinary = min(sorted(common), key=lambda each: abs(len(each) - _ORDINARY_CHARACTERS))
        weighted[ordinary, ordinary] = 1 - counted
        return weighted

    def _own_pieces(self, text: list[str], other: list[str]) -> list[tuple[str, str, float]]:
        """What only `text` has: each piece, its partner in `other`, and its share of `text`."""
        common = set(text) & set(other)
        own_rest = [sentence for sentence in text if sentence not in common]
        other_rest = [sentence for sentence in other if sentence not in common]
        if not own_rest:
            return []
        pieces = self._packed(own_rest)
        # Sentences that were only added have no counterpart but among the common ones.
        counterparts = self._packed(other_rest) if other_rest else other
        characters = sum(len(sentence) + 1 for sentence in text)
        return [
            (piece, partner, (len(piece) + 1) / characters)
            for piece, partner in zip(pieces, _partners(pieces, counterparts), strict=True)
        ]


def _partners(own: list[str], other: list[str]) -> list[str]:
    """By shared rare words; with none, the piece at the same place."""
    bag_of = cache(weighted_words)
    found = []
    for number, piece in enumerate(own):
        same_place = (2 * number + 1) * len(other) // (2 * len(own))
        near = range(max(0, same_place - _REACH), min(len(other), same_place + _REACH + 1))
        nearest_first = sorted(near, key=lambda place: abs(place - same_place))
        candidates = [other[place] for place in nearest_first]
        shared = [cosine(bag_of(piece), bag_of(candidate)) for candidate in candidates]
        found.append(candidates[shared.index(max(shared))])
    return found


def weighted_words(text: str) -> dict[str, float]:
    return {word: rarity(word) for word in tokens(text)}
