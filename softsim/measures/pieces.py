"""Long texts, cut into pieces that a model can read whole.

Of a pair with a long text, the sentences that both texts have are set aside. The rest is packed
into pieces, each compared with the closest piece of the other text, and the pair's columns are a
weighted mean. A piece looks only at those near its own place, so time is linear in length.
"""

import textwrap
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from sentencex import segment

from softsim.measures.matching import cosine
from softsim.text.rarity import rarity
from softsim.text.tokens import Pair, tokens

# Sentence models are trained on texts of up to about this many tokens.
_SHORT = 128
_MOST_TOKENS = 256
_MOST_CHARACTERS = 8 * _MOST_TOKENS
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
        starts = np.flatnonzero(np.diff(self.owner, prepend=-1))
        return np.add.reduceat(rows * self.share[:, None], starts) if len(rows) else rows


class Cutter:
    """`length` counts a text's tokens, of which the model reads at most `limit`.

    Two texts that share a sentence are cut too, if one has over `shared_from` tokens.
    """

    def __init__(
        self, length: Callable[[str], int], limit: int, language: str, shared_from: int = _SHORT
    ) -> None:
        self._shared_from = shared_from
        self._length, self._limit, self._language = (
            cache(length),
            min(limit, _MOST_TOKENS),
            language,
        )
        self.sentences = cache(self._sentences)

    def is_short(self, text: str) -> bool:
        return len(text.encode()) < min(_SHORT, self._limit) // 2 or self._fits(text, _SHORT)

    def _stays_whole(self, pair: Pair) -> bool:
        if not all(map(self.is_short, pair)):
            return False
        few = (
            len(text) < self._shared_from or self._length(text) <= self._shared_from
            for text in pair
        )
        return all(few) or {*self.sentences(pair[0])}.isdisjoint(self.sentences(pair[1]))

    def pieces(self, pairs: Sequence[Pair]) -> Pieces:
        found = [{p: 1.0} if self._stays_whole(p) else self._shares(*p) for p in pairs]
        return Pieces(
            [pair for each in found for pair in each],
            np.repeat(np.arange(len(found)), list(map(len, found))),
            np.array([share for each in found for share in each.values()]),
        )

    def packed(self, sentences: list[str]) -> list[str]:
        """Runs of sentences that fit the model, of about equal length."""
        sizes = list(map(self._length, sentences))
        even = sum(sizes) / (sum(sizes) // self._limit + 1)
        runs: list[list[str]] = [[]]
        filled = 0
        for sentence, size in zip(sentences, sizes, strict=True):
            if runs[-1] and (filled >= even or filled + size >= self._limit):
                runs.append([])
                filled = 0
            runs[-1].append(sentence)
            filled += size
        return [" ".join(run) for run in runs]

    def _fits(self, text: str, most: int = _MOST_TOKENS) -> bool:
        return len(text) <= _MOST_CHARACTERS and self._length(text) < min(most, self._limit)

    def _sentences(self, text: str) -> list[str]:
        lines = filter(str.strip, text.split("\n"))
        found = (each.strip() for line in lines for each in segment(self._language, line))
        return [piece for each in found if each for piece in self._shortened(each)] or [""]

    def _shortened(self, sentence: str) -> list[str]:
        if len(sentence) < 2 or self._fits(sentence, _SHORT):
            return [sentence]
        width = min(_MOST_CHARACTERS // 4, len(sentence) * 2 // 3)
        return [piece for part in textwrap.wrap(sentence, width) for piece in self._shortened(part)]

    def _shares(self, one: str, other: str) -> dict[Pair, float]:
        """Each text has half the weight, which its sentences share by their length."""
        texts = self.sentences(one), self.sentences(other)
        common = set(texts[0]) & set(texts[1])
        rests = [[each for each in text if each not in common] for text in texts]
        shares: dict[Pair, float] = defaultdict(float)
        for side in (side for side in (0, 1) if rests[side]):
            own, total = self.packed(rests[side]), sum(len(each) + 1 for each in texts[side])
            # Sentences that were only added have no counterpart but among the common ones.
            others = self.packed(rests[1 - side]) if rests[1 - side] else texts[1 - side]
            for piece, partner in zip(own, _partners(own, others), strict=True):
                shares[(partner, piece) if side else (piece, partner)] += (
                    (len(piece) + 1) / total / 2
                )
        if not common:
            return dict(shares)
        # One changed sentence matters more than its length says: a share of 1% counts as 22%.
        changed = sum(shares.values())
        # One of ordinary length stands for all the common sentences.
        same = min(sorted(common), key=lambda each: abs(len(each) - _ORDINARY_CHARACTERS))
        weighted = {pair: share / changed ** (2 / 3) for pair, share in shares.items()}
        return weighted | {(same, same): 1 - changed ** (1 / 3)}


def _partners(own: list[str], other: list[str]) -> list[str]:
    """By shared rare words; with none, the piece at the same place."""
    bag, found = cache(weighted_words), []
    for number, piece in enumerate(own):
        middle = (2 * number + 1) * len(other) // (2 * len(own))
        near = range(max(0, middle - _REACH), min(len(other), middle + _REACH + 1))
        closeness = {n: (cosine(bag(piece), bag(other[n])), -abs(n - middle)) for n in near}
        found.append(other[max(near, key=closeness.__getitem__)])
    return found


def weighted_words(text: str) -> dict[str, float]:
    return {word: rarity(word) for word in tokens(text)}
