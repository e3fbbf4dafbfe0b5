"""Finds each term's best match in the other text.

Two terms are as similar as the highest of: their vectors' cosine, squared; their WordNet profiles'
cosine; and, if it is high, their spellings' cosine.
Antonyms, and different numbers or signs, never match.
"""

import numpy as np
from scipy import sparse

from softsim.core.compiled import compiled
from softsim.measures.alignment.terms import Terms
from softsim.resources.lexicon.read import Lexicon

SPELLING_THRESHOLD = 0.4
# The least similarity at which a two-word phrase counts as a match for both its words.
PHRASE_THRESHOLD = 0.5

Rows = tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]
Runs = tuple[np.ndarray, np.ndarray]


def align(
    items: Runs, phrases: Runs, terms: Terms, lexicon: Lexicon
) -> tuple[np.ndarray, np.ndarray]:
    """Each item's partner, and (items, 4): match, exact, by WordNet, opposed.

    Pair i is texts 2i and 2i + 1.
    items: offsets by text, and terms. phrases: offsets by text, and (term, place, next place).
    """

    def rows(matrix: sparse.csr_array) -> Rows:
        starts, columns = matrix.indptr.astype(np.uint64), matrix.indices.astype(np.uint32)
        return starts, columns, matrix.data, np.zeros(matrix.shape[1], matrix.dtype)

    entries, grams = terms.entries, terms.grams
    opposites = np.array(lexicon.opposites), entries.rows, len(lexicon.rows), terms.reverses
    has_opposite = np.isin(entries.rows, opposites[0][1:] // opposites[2])
    facts = entries.vectors, rows(entries.profiles), rows(grams), entries.numbers, has_opposite
    return _align(items, phrases, facts, opposites)


@compiled(nogil=True, inline="always")
def _spread(matrix: Rows, row: int, factor: int) -> None:
    """Write a row into the matrix's dense scratch row; or with a factor of 0, wipe it."""
    starts, columns, values, dense = matrix
    for i in range(starts[row], starts[row + 1]):
        dense[columns[i]] = values[i] * factor


@compiled(nogil=True, inline="always")
def _with_spread(matrix: Rows, row: int) -> float:
    """The product of a row with the one that is spread."""
    starts, columns, values, dense = matrix
    total = 0.0
    for i in range(starts[row], starts[row + 1]):
        total += values[i] * dense[columns[i]]
    return total


@compiled(nogil=True, fastmath=True)
def _dense_product(vectors: np.ndarray, a: int, b: int) -> float:
    total = np.float32(0)
    for k in range(vectors.shape[1]):
        total += vectors[a, k] * vectors[b, k]
    return float(total)


@compiled(nogil=True)
def _align(
    items: Runs, phrases: Runs, facts: tuple, opposites: tuple
) -> tuple[np.ndarray, np.ndarray]:
    (starts, terms), (phrase_starts, phrase_table) = items, phrases
    vectors, profiles, grams, numbers, has_opposite = facts
    codes, rows, size, reverses = opposites
    partner, scores = np.full(len(terms), -1), np.zeros((len(terms), 4))
    for first in range(0, len(starts) - 1, 2):
        for i in range(starts[first], starts[first + 1]):
            a = terms[i]
            _spread(profiles, a, 1)
            _spread(grams, a, 1)
            for j in range(starts[first + 1], starts[first + 2]):
                b = terms[j]
                match = by_wordnet = exact = 1.0
                opposed = 0.0
                if a != b:
                    by_vector = _dense_product(vectors, a, b)
                    by_wordnet = _with_spread(profiles, b)
                    spelling = _with_spread(grams, b)
                    spelling *= spelling > SPELLING_THRESHOLD
                    match, exact = min(max(max(by_vector, 0) ** 2, by_wordnet, spelling), 0.99), 0.0
                    if has_opposite[a] and has_opposite[b]:
                        code = rows[a] * size + rows[b]
                        opposed = 1.0 * (
                            codes[min(np.searchsorted(codes, code), len(codes) - 1)] == code
                        )
                    if b in (reverses[a, 0], reverses[a, 1]) or a in (
                        reverses[b, 0],
                        reverses[b, 1],
                    ):
                        opposed = 1.0
                    if opposed or (numbers[a] and numbers[b]):
                        match = 0.0
                for item, place in ((i, j - starts[first + 1]), (j, i - starts[first])):
                    if match > scores[item, 0]:
                        scores[item, 0], partner[item] = match, place
                    scores[item, 1] = max(scores[item, 1], exact)
                    scores[item, 2] = max(scores[item, 2], by_wordnet)
                    scores[item, 3] = max(scores[item, 3], opposed)
            _spread(profiles, a, 0)
            _spread(grams, a, 0)
        for own, other in ((first, first + 1), (first + 1, first)):
            for phrase in range(phrase_starts[own], phrase_starts[own + 1]):
                a, left, right = (
                    phrase_table[phrase, 0],
                    phrase_table[phrase, 1],
                    phrase_table[phrase, 2],
                )
                _spread(profiles, a, 1)
                for j in range(starts[other], starts[other + 1]):
                    match = min(1.0 if a == terms[j] else _with_spread(profiles, terms[j]), 0.99)
                    if match > PHRASE_THRESHOLD:
                        there = j - starts[other]
                        for item, place in (
                            (starts[own] + left, there),
                            (starts[own] + right, there),
                            (j, left),
                        ):
                            if match > scores[item, 0]:
                                scores[item, 0], partner[item] = match, place
                _spread(profiles, a, 0)
    return partner, scores
