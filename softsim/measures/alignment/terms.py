"""Texts as weighted terms. A term is a lemma, or a number however it is spelt."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain, count, pairwise

import numpy as np
from scipy import sparse

from softsim.core.artifact import numbered, offsets
from softsim.matrices import unit_rows
from softsim.resources.lexicon import Entries, Lexicon
from softsim.text.prefixes import reversed_words
from softsim.text.texts import Texts

_NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve"
_SPELLED = {word: str(n) for n, word in enumerate(_NUMBER_WORDS.split(), 2)}
_SPELLED |= {"twenty": "20", "thirty": "30", "forty": "40", "fifty": "50", "hundred": "100"}


@dataclass(frozen=True)
class Terms:
    """One item for each distinct term of each text, in order of first occurrence.

    By term: `names`, `entries`, `grams`, and `reverses`, (terms, 2), the terms that its prefix
    makes it the opposite of, or -1. By item, in runs by text that begin at `starts`: `term`,
    `weight` and `capital`. `phrases`, (phrases, 3), has a term and the places of its two words
    among the text's items, in runs that begin at `phrase_starts`.
    """

    texts: Texts
    names: list[str]
    entries: Entries
    grams: sparse.csr_array
    reverses: np.ndarray
    starts: np.ndarray
    term: np.ndarray
    weight: np.ndarray
    capital: np.ndarray
    phrase_starts: np.ndarray
    phrases: np.ndarray

    def written(self, text: int) -> list[str]:
        """Each item of a text, as it is first written there."""
        found: dict[str, str] = {}
        for word, lemma in zip(self.texts.cased[text], self.texts.lemmas[text], strict=True):
            found.setdefault(term_of(lemma), word)
        return list(found.values())


def term_of(lemma: str) -> str:
    """`twelve` and `12` are one term, as are `u.n.` and `un`."""
    if lemma.isalpha():
        return _SPELLED.get(lemma, lemma)
    return lemma.replace(".", "") if lemma[0].isalpha() else lemma


def _grams(names: list[str]) -> sparse.csr_array:
    """(terms, character 3- and 4-grams), unit rows."""
    padded = [f" {name} " for name in names]
    found = [{p[i : i + n] for n in (3, 4) for i in range(len(p) - n + 1)} for p in padded]
    ids: dict[str, int] = defaultdict(count().__next__)
    columns = np.fromiter(map(ids.__getitem__, chain.from_iterable(map(sorted, found))), np.int64)
    cells = np.ones(len(columns), np.float32), columns, offsets(map(len, found))
    return unit_rows(sparse.csr_array(cells, (len(names), len(ids)))).sorted_indices()


def _phrases(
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


def find_terms(texts: Texts, lexicon: Lexicon) -> Terms:
    spelling = {lemma: term_of(lemma) for lemma in set(chain.from_iterable(texts.lemmas))}
    in_order = [[spelling[lemma] for lemma in text] for text in texts.lemmas]
    counted = [Counter(text) for text in in_order]
    ids: dict[str, int] = defaultdict(count().__next__)
    term = np.fromiter(map(ids.__getitem__, chain.from_iterable(counted)), np.int64)
    repeats = np.fromiter(chain.from_iterable(text.values() for text in counted), np.float64)
    phrases = [
        _phrases(text, numbered(distinct), lexicon.rows)
        for text, distinct in zip(in_order, counted, strict=True)
    ]
    table = [(ids[name], first, second) for name, first, second in chain.from_iterable(phrases)]
    names = list(ids)
    entries = lexicon.look_up(names)
    reverses = np.full((len(names), 2), -1)
    for place, name in enumerate(names if texts.language == "en" else []):
        for which, opposite in enumerate(reversed_words(name)):
            reverses[place, which] = ids.get(opposite, -1)
    return Terms(
        texts=texts,
        names=names,
        entries=entries,
        grams=_grams(names),
        reverses=reverses,
        starts=offsets(map(len, counted)),
        term=term,
        weight=entries.weights[term] * np.sqrt(repeats),
        capital=np.fromiter(chain.from_iterable(map(_capitals, in_order, texts.cased)), bool),
        phrase_starts=offsets(map(len, phrases)),
        phrases=np.array(table, np.int64).reshape(-1, 3),
    )
