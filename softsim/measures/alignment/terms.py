"""Texts as weighted terms. A term is a lemma, or a number however it is spelt."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, count
from operator import itemgetter

import numpy as np
from scipy import sparse

from softsim.core.artifact import offsets
from softsim.matrices import unit_rows
from softsim.measures.grams import count_grams, count_words
from softsim.resources.lexicon.read import Entries, Lexicon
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
    return unit_rows(count_grams(list(zip(names))).counts.sign())


class _Items:
    """The distinct terms of each text. Arguments are by token: its `text` and its `term`."""

    def __init__(self, text: np.ndarray, term: np.ndarray, texts: int) -> None:
        _, first, distinct, repeats = np.unique(text << 32 | term, True, True, True)
        order = np.argsort(first)
        self.of_token = np.argsort(order)[distinct]
        self.text, self.term, self.repeats = text[first[order]], term[first[order]], repeats[order]
        self.starts = offsets(np.bincount(self.text, minlength=texts))

    def capitals(self, text: np.ndarray, cased: list[list[str]]) -> np.ndarray:
        """Whether each is written as a name. In Title Case, none is."""
        upper = np.fromiter(map(str.isupper, map(itemgetter(0), chain.from_iterable(cased))), bool)
        named = np.zeros(len(self.term), bool)
        named[self.of_token[upper & (np.diff(text, prepend=-1) == 0)]] = True
        return (
            named
            & (np.bincount(self.text, named, len(cased)) < 0.6 * np.diff(self.starts))[self.text]
        )


def _phrases(
    text: np.ndarray, term: np.ndarray, names: list[str], known: dict[str, int]
) -> list[tuple[int, str]]:
    """Neighbours that are one term of the lexicon (`give up`, `sun flower`), by first token."""
    long = np.array([len(name) > 1 for name in names], bool)
    word = np.array([name[0].isalpha() for name in names], bool)
    at = np.flatnonzero((text[:-1] == text[1:]) & (long & word)[term[:-1]] & long[term[1:]])
    pairs, which = np.unique(term[at] << 32 | term[at + 1], return_inverse=True)
    spelt = np.array(names, object)
    first, second = spelt[pairs >> 32], spelt[pairs & 0xFFFFFFFF]
    found: dict[tuple, tuple[int, str]] = {}
    for joined in (first + " " + second, first + second):
        listed = np.fromiter(map(known.__contains__, joined.tolist()), bool, len(joined))[which]
        for token, name in zip(at[listed].tolist(), joined[which[listed]].tolist(), strict=True):
            found.setdefault((text[token], term[token], name), (token, name))
    return sorted(found.values(), key=itemgetter(0))


def find_terms(texts: Texts, lexicon: Lexicon) -> Terms:
    uses, lemmas = count_words(texts.lemmas)
    ids: dict[str, int] = defaultdict(count().__next__)
    term = np.array([ids[term_of(lemma)] for lemma in lemmas], np.int64)[uses.indices]
    text = np.repeat(np.arange(uses.shape[0]), np.diff(uses.indptr))
    items, phrases = (
        _Items(text, term, uses.shape[0]),
        _phrases(text, term, list(ids), lexicon.rows),
    )
    at, place = (
        np.array([token for token, _ in phrases], np.int64),
        items.of_token - items.starts[text],
    )
    table = np.array([[ids[name] for _, name in phrases], place[at], place[at + 1]], np.int64).T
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
        starts=items.starts,
        term=items.term,
        weight=entries.weights[items.term] * np.sqrt(items.repeats),
        capital=items.capitals(text, texts.cased),
        phrase_starts=offsets(np.bincount(text[at], minlength=uses.shape[0])),
        phrases=table,
    )
