"""Finds each term's best match in the other text.

Two terms are as similar as the highest of: their vectors' cosine, squared; their WordNet profiles'
cosine; and, if it is high, their spellings' cosine.
Antonyms, and different numbers or signs, never match.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from softsim.core.compiled import compiled
from softsim.measures.alignment.terms import Terms
from softsim.resources.lexicon.read import Lexicon

SPELLING_THRESHOLD = 0.4
# The least similarity at which a two-word phrase counts as a match for both its words.
PHRASE_THRESHOLD = 0.5
# Only a term and itself match in full.
_MOST_FOR_TWO_TERMS = 0.99
# The columns of the scores.
MATCH, EXACT, BY_WORDNET, OPPOSED = range(4)

# Offsets by text, and the values that they part. Pair i is texts 2i and 2i + 1.
Runs = tuple[np.ndarray, np.ndarray]


class _Rows(NamedTuple):
    """A sparse matrix, and a dense row into which one of its rows is spread at a time."""

    starts: np.ndarray
    columns: np.ndarray
    values: np.ndarray
    dense: np.ndarray


class _Opposites(NamedTuple):
    """`codes` are the lexicon's antonyms, sorted, each as `row * size + other row`.

    By term: its row in the lexicon, whether it is in any code, and the terms that it reverses.
    """

    codes: np.ndarray
    size: int
    rows: np.ndarray
    listed: np.ndarray
    reverses: np.ndarray


def align(
    items: Runs, phrases: Runs, terms: Terms, lexicon: Lexicon
) -> tuple[np.ndarray, np.ndarray]:
    """Each item's partner, and its scores, which are (items, 4).

    An item is a term. A phrase is a term and the places of its two words.
    """
    entries = terms.entries
    codes, size = np.array(lexicon.opposites), len(lexicon.rows)
    listed = np.isin(entries.rows, codes[1:] // size)
    opposites = _Opposites(codes, size, entries.rows, listed, terms.reverses)
    profiles, grams = _rows(entries.profiles), _rows(terms.grams)
    _, item_terms = items
    partner = np.full(len(item_terms), -1)
    scores = np.zeros((len(item_terms), 4))
    _match_words(
        items, entries.vectors, profiles, grams, entries.numbers, opposites, partner, scores
    )
    _match_phrases(items, phrases, profiles, partner, scores)
    return partner, scores


def _rows(matrix: sparse.csr_array) -> _Rows:
    return _Rows(
        starts=matrix.indptr.astype(np.uint64),
        columns=matrix.indices.astype(np.uint32),
        values=matrix.data,
        dense=np.zeros(matrix.shape[1], matrix.dtype),
    )


@compiled(nogil=True, inline="always")
def _spread(matrix: _Rows, row: int) -> None:
    for i in range(matrix.starts[row], matrix.starts[row + 1]):
        matrix.dense[matrix.columns[i]] = matrix.values[i]


@compiled(nogil=True, inline="always")
def _wipe(matrix: _Rows, row: int) -> None:
    for i in range(matrix.starts[row], matrix.starts[row + 1]):
        matrix.dense[matrix.columns[i]] = 0


@compiled(nogil=True, inline="always")
def _with_spread(matrix: _Rows, row: int) -> float:
    """The product of a row with the one that is spread."""
    total = 0.0
    for i in range(matrix.starts[row], matrix.starts[row + 1]):
        total += matrix.values[i] * matrix.dense[matrix.columns[i]]
    return total


@compiled(nogil=True, fastmath=True)
def _dense_product(vectors: np.ndarray, a: int, b: int) -> float:
    total = np.float32(0)
    for k in range(vectors.shape[1]):
        total += vectors[a, k] * vectors[b, k]
    return float(total)


@compiled(nogil=True, inline="always")
def _are_opposed(opposites: _Opposites, a: int, b: int) -> bool:
    for which in range(opposites.reverses.shape[1]):
        if opposites.reverses[a, which] == b or opposites.reverses[b, which] == a:
            return True
    if not (opposites.listed[a] and opposites.listed[b]):
        return False
    code = opposites.rows[a] * opposites.size + opposites.rows[b]
    place = np.searchsorted(opposites.codes, code)
    return place < len(opposites.codes) and opposites.codes[place] == code


@compiled(nogil=True, inline="always")
def _offer(partner: np.ndarray, scores: np.ndarray, item: int, place: int, match: float) -> None:
    """The item at `place` in the other text becomes this one's partner, if it is the best yet."""
    if match > scores[item, MATCH]:
        scores[item, MATCH] = match
        partner[item] = place


@compiled(nogil=True)
def _match_words(
    items: Runs,
    vectors: np.ndarray,
    profiles: _Rows,
    grams: _Rows,
    is_number: np.ndarray,
    opposites: _Opposites,
    partner: np.ndarray,
    scores: np.ndarray,
) -> None:
    starts, terms = items
    for first in range(0, len(starts) - 1, 2):
        second = first + 1
        for i in range(starts[first], starts[first + 1]):
            a = terms[i]
            _spread(profiles, a)
            _spread(grams, a)
            for j in range(starts[second], starts[second + 1]):
                b = terms[j]
                if a == b:
                    match = by_wordnet = 1.0
                    scores[i, EXACT] = scores[j, EXACT] = 1
                else:
                    by_vector = max(_dense_product(vectors, a, b), 0) ** 2
                    by_wordnet = _with_spread(profiles, b)
                    by_spelling = _with_spread(grams, b)
                    if by_spelling <= SPELLING_THRESHOLD:
                        by_spelling = 0.0
                    match = min(max(by_vector, by_wordnet, by_spelling), _MOST_FOR_TWO_TERMS)
                    if _are_opposed(opposites, a, b):
                        scores[i, OPPOSED] = scores[j, OPPOSED] = 1
                        match = 0.0
                    elif is_number[a] and is_number[b]:
                        match = 0.0
                _offer(partner, scores, i, j - starts[second], match)
                _offer(partner, scores, j, i - starts[first], match)
                scores[i, BY_WORDNET] = max(scores[i, BY_WORDNET], by_wordnet)
                scores[j, BY_WORDNET] = max(scores[j, BY_WORDNET], by_wordnet)
            _wipe(profiles, a)
            _wipe(grams, a)


@compiled(nogil=True)
def _match_phrases(
    items: Runs, phrases: Runs, profiles: _Rows, partner: np.ndarray, scores: np.ndarray
) -> None:
    """A phrase that matches a word of the other text is a match for both its own words."""
    starts, terms = items
    phrase_starts, phrase_table = phrases
    for own in range(len(starts) - 1):
        other = own + 1 if own % 2 == 0 else own - 1
        for phrase in range(phrase_starts[own], phrase_starts[own + 1]):
            term, first_word, second_word = phrase_table[phrase]
            _spread(profiles, term)
            for j in range(starts[other], starts[other + 1]):
                by_wordnet = 1.0 if term == terms[j] else _with_spread(profiles, terms[j])
                match = min(by_wordnet, _MOST_FOR_TWO_TERMS)
                if match > PHRASE_THRESHOLD:
                    _offer(partner, scores, starts[own] + first_word, j - starts[other], match)
                    _offer(partner, scores, starts[own] + second_word, j - starts[other], match)
                    _offer(partner, scores, j, first_word, match)
            _wipe(profiles, term)
