"""Links that see one word under two endings, with no stemmer."""

from functools import cached_property, lru_cache
from unicodedata import normalize

import numpy as np

from softsim.measures.meaning.links import Links

# In letters.
_SHORTEST_STEM = 3
_LONGEST_ENDING = 4
_MOST_COMPARED = 24
_LIKENESS = 0.95


class StemLinks(Links):
    """To the encoder, `teacher` is as like `pupil` in the same role as itself in another case.

    That would hide a swap of roles, so words with one stem are taken for nearly the same.
    """

    @cached_property
    def reinflected(self) -> np.ndarray:
        """Whether two words differ, but only in their endings."""
        first = np.array([_letters(word) for word in self.first.words])[:, None]
        second = np.array([_letters(word) for word in self.second.words])[None]
        agree = (first == second) & (first > 0)
        stem = np.logical_and.accumulate(agree, axis=2).sum(axis=2)
        longer = np.maximum(np.count_nonzero(first, axis=2), np.count_nonzero(second, axis=2))
        ending = longer - stem
        share_a_stem = (stem >= _SHORTEST_STEM) & (ending <= np.minimum(stem, _LONGEST_ENDING))
        # Numbers, and opposites, have been set to 0.
        return share_a_stem & ~self.same & (self.plain > 0)

    @cached_property
    def likeness(self) -> np.ndarray:
        return np.maximum(super().likeness, _LIKENESS * self.reinflected)


@lru_cache(maxsize=1 << 16)
def _letters(word: str) -> np.ndarray:
    """Their code points, padded with 0. A Korean syllable counts as the letters within it."""
    letters = normalize("NFD", word)[:_MOST_COMPARED].ljust(_MOST_COMPARED, "\0")
    return np.array([ord(letter) for letter in letters], np.int32)
