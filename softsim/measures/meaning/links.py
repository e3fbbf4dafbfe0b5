"""The words of two texts: how alike each two are, and which stands for which."""

from functools import cached_property

import numpy as np
from scipy.optimize import linear_sum_assignment

from softsim.measures.meaning.reading import Reading

_LEAST_TO_LINK = 0.45
# Of a repeated word, the one with the same neighbours is the partner.
_SAME_NEIGHBOUR = 0.1


class Links:
    """Matrices are (words of the first text, words of the second). Neither text is blank.

    same: whether two words are one word.
    in_context, plain: the cosines of their states, and of their rows in the word table.
    opposed: the pairs of words of opposite meaning. They do not match.
    """

    def __init__(self, first: Reading, second: Reading) -> None:
        self.first = first
        self.second = second
        first_words = np.array(first.words)[:, None]
        second_words = np.array(second.words)
        self.same = first_words == second_words
        only_first = sorted(set(first.words) - set(second.words))
        only_second = sorted(set(second.words) - set(first.words))
        self.opposed = first.language.opposites.between(only_first, only_second)

        never_match = (first.literal[:, None] | second.literal) & ~self.same
        for one, other in self.opposed:
            never_match |= (first_words == one) & (second_words == other)
        self.in_context = np.where(never_match, 0, first.states @ second.states.T)
        plain = np.where(never_match, 0, first.plain @ second.plain.T)
        self.plain = np.where(self.same, 1, plain)

    @property
    def across_languages(self) -> bool:
        return self.first.language_code != self.second.language_code

    @cached_property
    def likeness(self) -> np.ndarray:
        return np.where(self.same, 1, (self.in_context + self.plain) / 2)

    @cached_property
    def partners(self) -> dict[int, int]:
        """One to one, from the first text's words to the second's, in order."""
        same_neighbours = np.zeros(self.same.shape)
        same_neighbours[1:, 1:] += self.same[:-1, :-1]
        same_neighbours[:-1, :-1] += self.same[1:, 1:]
        gain = self.likeness + _SAME_NEIGHBOUR * (same_neighbours + self.in_context)
        linkable = self.likeness >= _LEAST_TO_LINK
        rows, columns = linear_sum_assignment(gain * linkable, maximize=True)
        kept = linkable[rows, columns]
        return dict(zip(rows[kept].tolist(), columns[kept].tolist(), strict=True))

    def covered(self, similarities: np.ndarray, by: str = "rarity") -> list[float]:
        """Each text's mean best match, the lower first. Words weigh by `rarity` or `energy`."""
        first = _weighted_mean(similarities.max(axis=1), getattr(self.first, by))
        second = _weighted_mean(similarities.max(axis=0), getattr(self.second, by))
        return sorted([first, second])

    @cached_property
    def _matched_share(self) -> float:
        return sum(self.covered(self.likeness)) / 2

    @property
    def closeness(self) -> float:
        """Near 1 only for look-alikes, where one small change can decide the meaning."""
        return self._matched_share**2

    @property
    def cosine(self) -> float:
        """The cosine of the texts' vectors.

        An encoder finds any two texts alike that are mostly words which it cannot read. For
        those, it is at most the share that matches.
        """
        cosine = float(self.first.vector @ self.second.vector)
        if self.first.literal.mean() > 0.5 or self.second.literal.mean() > 0.5:
            return min(cosine, self._matched_share)
        return cosine


def _weighted_mean(values: np.ndarray, weights: np.ndarray) -> float:
    return float(values @ weights / weights.sum())
