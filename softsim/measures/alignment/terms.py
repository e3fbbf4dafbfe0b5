"""Texts as weighted terms. A term is a lemma, or a number however it is spelt."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy import sparse

from softsim.core.artifact import offsets
from softsim.matrices import unit_rows
from softsim.measures.grams import count_grams, count_words
from softsim.resources.lexicon.read import Entries, Lexicon
from softsim.text.languages import language_of
from softsim.text.languages.language import Language
from softsim.text.texts import Texts

# The numbers whose words are one term with their digits. Stored models were fitted with these.
_SPELT_NUMBERS = {*range(2, 13), 20, 30, 40, 50, 100}
# A text with this share of capitalised terms is in Title Case.
_TITLE_CASE = 0.6


@dataclass(frozen=True)
class Terms:
    """A text has one item for each of its distinct terms, in order of first occurrence.

    By term: `names`, `entries`, `grams` and `reverses`.
    By item, in runs by text that begin at `starts`: `term`, `weight` and `capital`.

    reverses: (terms, 2), the terms that its prefix makes it the opposite of, or -1.
    phrases: (phrases, 3), a term and the places of its two words among the text's items. They
    are in runs by text that begin at `phrase_starts`.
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
        language = language_of(self.texts.language)
        found: dict[str, str] = {}
        for word, lemma in zip(self.texts.cased[text], self.texts.lemmas[text], strict=True):
            found.setdefault(_term_of(lemma, language), word)
        return list(found.values())


def _term_of(lemma: str, language: Language) -> str:
    """`twelve` and `12` are one term, as are `u.n.` and `un`."""
    value = language.numbers.words.get(lemma)
    if value in _SPELT_NUMBERS:
        return str(value)
    return lemma.replace(".", "") if lemma[0].isalpha() else lemma


def _packed(high: np.ndarray, low: np.ndarray) -> np.ndarray:
    """Two numbers as one key."""
    return (high << 32) | low


class _Items:
    """The distinct terms of each text. `text` and `term` are those of each token."""

    def __init__(self, text: np.ndarray, term: np.ndarray, text_count: int) -> None:
        _, first_token, sorted_item, repeats = np.unique(
            _packed(text, term), return_index=True, return_inverse=True, return_counts=True
        )
        by_occurrence = np.argsort(first_token)
        self.of_token = np.argsort(by_occurrence)[sorted_item]
        self.text = text[first_token[by_occurrence]]
        self.term = term[first_token[by_occurrence]]
        self.repeats = repeats[by_occurrence]
        self.starts = offsets(np.bincount(self.text, minlength=text_count))

    def capitals(self, text: np.ndarray, cased: list[list[str]]) -> np.ndarray:
        """Whether each item is written as a name. In Title Case, none is."""
        upper = np.array([token[0].isupper() for token in chain.from_iterable(cased)], bool)
        opens_a_text = np.diff(text, prepend=-1) != 0
        named = np.zeros(len(self.term), bool)
        named[self.of_token[upper & ~opens_a_text]] = True
        names_by_text = np.bincount(self.text, weights=named, minlength=len(cased))
        in_title_case = names_by_text >= _TITLE_CASE * np.diff(self.starts)
        return named & ~in_title_case[self.text]


def _phrases(
    text: np.ndarray, term: np.ndarray, names: list[str], known: dict[str, int]
) -> list[tuple[int, str]]:
    """Neighbours that are one term of the lexicon, such as `give up` and `sun flower`.

    Each is its first token and its name, and is found once in a text.
    """
    is_long = np.array([len(name) > 1 for name in names], bool)
    is_word = np.array([name[0].isalpha() for name in names], bool)
    can_begin = (is_long & is_word)[term[:-1]]
    can_follow = is_long[term[1:]] & (text[:-1] == text[1:])
    tokens = np.flatnonzero(can_begin & can_follow)
    # Each two terms are looked up once, however often they meet.
    _, example, pair_of_token = np.unique(
        _packed(term[tokens], term[tokens + 1]), return_index=True, return_inverse=True
    )
    spelt = np.array(names, object)
    first_words = spelt[term[tokens[example]]]
    second_words = spelt[term[tokens[example] + 1]]
    found: dict[tuple[int, int, str], tuple[int, str]] = {}
    for joined in (first_words + " " + second_words, first_words + second_words):
        is_listed = np.array([name in known for name in joined.tolist()], bool)
        for place in np.flatnonzero(is_listed[pair_of_token]):
            token, name = int(tokens[place]), joined[pair_of_token[place]]
            found.setdefault((text[token], term[token], name), (token, name))
    return sorted(found.values(), key=lambda phrase: phrase[0])


def _reverses(ids: dict[str, int], language: Language) -> np.ndarray:
    reverses = np.full((len(ids), 2), -1)
    for name, term in ids.items():
        for which, opposite in enumerate(language.opposites.reversed_words(name)):
            reverses[term, which] = ids.get(opposite, -1)
    return reverses


def find_terms(texts: Texts, lexicon: Lexicon) -> Terms:
    language = language_of(texts.language)
    ids: dict[str, int] = {}

    def numbered(names: list[str]) -> np.ndarray:
        return np.array([ids.setdefault(name, len(ids)) for name in names], np.int64)

    uses, lemmas = count_words(texts.lemmas)
    text_count = uses.shape[0]
    # These two are by token.
    term = numbered([_term_of(lemma, language) for lemma in lemmas])[uses.indices]
    text = np.repeat(np.arange(text_count), np.diff(uses.indptr))
    items = _Items(text, term, text_count)

    phrases = _phrases(text, term, list(ids), lexicon.rows)
    phrase_terms = numbered([name for _, name in phrases])
    first_tokens = np.array([token for token, _ in phrases], np.int64)
    place = items.of_token - items.starts[text]

    names = list(ids)
    entries = lexicon.look_up(names)
    grams = count_grams([[name] for name in names]).counts.sign()
    return Terms(
        texts=texts,
        names=names,
        entries=entries,
        grams=unit_rows(grams),
        reverses=_reverses(ids, language),
        starts=items.starts,
        term=items.term,
        weight=entries.weights[items.term] * np.sqrt(items.repeats),
        capital=items.capitals(text, texts.cased),
        phrase_starts=offsets(np.bincount(text[first_tokens], minlength=text_count)),
        phrases=np.column_stack([phrase_terms, place[first_tokens], place[first_tokens + 1]]),
    )
