"""The words of two texts: how alike each two are, and which stands for which."""

from functools import cached_property

import numpy as np
from scipy.optimize import linear_sum_assignment

from softsim.measures.meaning.reading import Reading
from softsim.text.opposites import opposite_stems, stem

_LEAST_TO_LINK = 0.45
# Of a repeated word, the one with the same neighbours is the partner.
_SAME_NEIGHBOUR = 0.1


class Links:
    """Matrices are (words of the first text, words of the second). Neither text is blank.

    `opposed` are the words of opposite meaning, which do not match.
    """

    def __init__(self, first: Reading, second: Reading) -> None:
        self.first, self.second = first, second
        numbers: dict[str, int] = {}
        a, b = ([numbers.setdefault(w, len(numbers)) for w in x.words] for x in (first, second))
        self.same = np.equal.outer(a, b)
        apart = (first.literal[:, None] | second.literal) & ~self.same
        one, other = set(first.words), set(second.words)
        only1, only2 = sorted(one - other), sorted(other - one)
        self.opposed = _opposed(only1, only2)
        for x, y in self.opposed:
            apart |= np.outer(np.equal(a, numbers[x]), np.equal(b, numbers[y]))
        self.in_context = np.where(apart, 0, first.states @ second.states.T)
        self.plain = np.where(self.same, 1, np.where(apart, 0, first.plain @ second.plain.T))

    @cached_property
    def likeness(self) -> np.ndarray:
        return np.where(self.same, 1, (self.in_context + self.plain) / 2)

    @cached_property
    def partners(self) -> dict[int, int]:
        """One to one, from the first text's words to the second's, in order."""
        neighbours = np.zeros(self.same.shape)
        neighbours[1:, 1:] += self.same[:-1, :-1]
        neighbours[:-1, :-1] += self.same[1:, 1:]
        gain = self.likeness + _SAME_NEIGHBOUR * (neighbours + self.in_context)
        linkable = self.likeness >= _LEAST_TO_LINK
        rows, columns = linear_sum_assignment(gain * linkable, maximize=True)
        kept = linkable[rows, columns]
        return dict(zip(rows[kept].tolist(), columns[kept].tolist(), strict=True))

    def covered(self, similarities: np.ndarray, by: str = "rarity") -> list[float]:
        """Each text's mean best match, weighted by its words' `by`; the lower first."""
        sides = ((self.first, similarities.max(axis=1)), (self.second, similarities.max(axis=0)))
        return sorted(float(best @ getattr(x, by) / getattr(x, by).sum()) for x, best in sides)

    @cached_property
    def closeness(self) -> float:
        """Near 1 only for look-alikes, where one small change can decide the meaning."""
        return float(np.mean(self.covered(self.likeness))) ** 2

    @cached_property
    def cosine(self) -> float:
        """An encoder finds any two texts alike that are mostly words which it cannot read."""
        sides = self.first, self.second
        found = float(self.first.vector @ self.second.vector)
        if max(side.literal.mean() for side in sides) > 0.5:
            return min(found, float(np.mean(self.covered(self.likeness))))
        return found


def _opposed(first: list[str], second: list[str]) -> list[tuple[str, str]]:
    """Of the words that only one text has. Each is in at most one pair."""
    stems = [{stem(word): word for word in words} for words in (first, second)]
    found = [(x, stems[1][y]) for x in first for y in sorted(opposite_stems(x) & stems[1].keys())]
    found += [(stems[0][x], y) for y in second for x in sorted(opposite_stems(y) & stems[0].keys())]
    kept: dict[str, str] = {}
    for x, y in found:
        if x not in kept and y not in kept.values():
            kept[x] = y
    return list(kept.items())
