"""Texts as weighted terms, each aligned with its best match in the other text."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain, count, pairwise

import numpy as np
from scipy import sparse

from softsim.features._aligner import align
from softsim.features._base import Batch, Setup
from softsim.io.artifact import offsets
from softsim.resources.lexicon import Entries, Lexicon
from softsim.resources.sparse_rows import unit_rows

_NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve"
_SPELLED = {word: str(n) for n, word in enumerate(_NUMBER_WORDS.split(), 2)}
_SPELLED |= {"twenty": "20", "thirty": "30", "forty": "40", "fifty": "50", "hundred": "100"}
_THOUSANDS = re.compile(r",(?=\d{3}(?!\d))")


@dataclass(frozen=True)
class Terms:
    """One item for each distinct term of each text, in order of first occurrence.

    `names` and `entries` are by term; every other array is by item. `partner` is the
    place of the item's best match in the other text, and `match` its similarity, on 0..1.
    """

    names: list[str]
    entries: Entries
    starts: np.ndarray
    text: np.ndarray
    term: np.ndarray
    weight: np.ndarray
    capital: np.ndarray
    partner: np.ndarray
    match: np.ndarray
    exact: np.ndarray
    by_wordnet: np.ndarray
    opposed: np.ndarray

    def total(self, values: np.ndarray) -> np.ndarray:
        """(pairs, 2): the sum over each text's items."""
        return np.bincount(self.text, values, len(self.starts) - 1).reshape(-1, 2)

    def share(self, values: np.ndarray) -> np.ndarray:
        """(pairs, 2): the mean over each text's items, weighted by what they tell."""
        return self.total(self.weight * values) / np.maximum(self.total(self.weight), 1e-9)

    def bags(self, weights: np.ndarray) -> sparse.csr_array:
        """(texts, terms)"""
        shape = len(self.starts) - 1, len(self.names)
        return sparse.csr_array((weights.astype(np.float32), self.term, self.starts), shape)


def term_of(lemma: str) -> str:
    """`twelve` and `12` are one term, as are `1,000` and `1000`, or `u.n.` and `un`."""
    if lemma.isalpha():
        return _SPELLED.get(lemma, lemma)
    return _THOUSANDS.sub("", lemma) if lemma[0].isdigit() else lemma.replace(".", "")


def _grams(names: list[str]) -> sparse.csr_array:
    """(terms, character 3- and 4-grams), unit rows."""
    padded = [f" {name} " for name in names]
    found = [{p[i : i + n] for n in (3, 4) for i in range(len(p) - n + 1)} for p in padded]
    ids: dict[str, int] = defaultdict(count().__next__)
    columns = np.fromiter(map(ids.__getitem__, chain.from_iterable(map(sorted, found))), np.int64)
    cells = np.ones(len(columns), np.float32), columns, offsets(map(len, found))
    return unit_rows(sparse.csr_array(cells, (len(names), len(ids)))).sorted_indices()


def _spans(
    text: list[str], places: dict[str, int], known: dict[str, int]
) -> list[tuple[str, int, int]]:
    """Neighbours that are one term of the lexicon (`give up`, `sun flower`), and their places."""
    return list(
        dict.fromkeys(
            (joined, places[a], places[b])
            for a, b in pairwise(text)
            for joined in (f"{a} {b}", a + b)
            if joined in known and min(len(a), len(b)) > 1 and a[0].isalpha()
        )
    )


def _capitals(text: list[str], cased: list[str]) -> list[bool]:
    """For each distinct term, whether it is written as a name. In Title Case, none is."""
    names = {term for term, word in zip(text[1:], cased[1:], strict=True) if word[0].isupper()}
    distinct = dict.fromkeys(text)
    return [term in names and len(names) < 0.6 * len(distinct) for term in distinct]


def analyse(batch: Batch, setup: Setup) -> Terms:
    lexicon = setup.open(Lexicon, "lexicon")
    spelling = {lemma: term_of(lemma) for lemma in set(chain.from_iterable(batch.lemmas))}
    texts = [[spelling[lemma] for lemma in text] for text in batch.lemmas]
    counted = [Counter(text) for text in texts]
    ids: dict[str, int] = defaultdict(count().__next__)
    term = np.fromiter(map(ids.__getitem__, chain.from_iterable(counted)), np.int64)
    repeats = np.fromiter(chain.from_iterable(text.values() for text in counted), np.float64)
    spans = [
        _spans(text, {name: place for place, name in enumerate(distinct)}, lexicon.rows)
        for text, distinct in zip(texts, counted, strict=True)
    ]
    span_table = [(ids[name], first, second) for name, first, second in chain.from_iterable(spans)]
    capital = np.fromiter(chain.from_iterable(map(_capitals, texts, batch.cased)), bool)
    names, starts = list(ids), offsets(map(len, counted))
    entries = lexicon.look_up(names)
    partner, scores = align(
        (starts, term),
        (offsets(map(len, spans)), np.array(span_table, np.int64).reshape(-1, 3)),
        entries,
        _grams(names),
        lexicon,
    )
    owner = np.repeat(np.arange(len(texts)), np.diff(starts))
    weight = entries.weights[term] * np.sqrt(repeats)
    return Terms(names, entries, starts, owner, term, weight, capital, partner, *scores.T)
