"""The four families of columns that are read off one alignment."""

from itertools import compress

import numpy as np

from softsim.matrices import unit
from softsim.measures.alignment.links import ItemLinks
from softsim.measures.base import NEGATED, Columns, against
from softsim.text.languages import language_of

# About the weight of a long sentence. Past it, more matched words are no further evidence.
_MOST_EVIDENCE = 20
_MOST_NUMBERS = 4


def align(links: ItemLinks) -> Columns:
    """How much of each text has a match in the other."""
    match = links.match
    # Neighbours whose partners are neighbours too, in the same order.
    in_step = (np.diff(links.side) == 0) & (np.diff(links.partner) == 1)
    # An item has half the match of each such neighbour.
    support = np.zeros(len(match))
    support[1:] += in_step * match[:-1] / 2
    support[:-1] += in_step * match[1:] / 2
    evidence = links.total(links.weight * match).mean(axis=1)
    lengths = np.maximum(links.total(np.ones(len(match))), 1)
    return {
        "weighted": links.share(match).mean(axis=1),
        "plain": (links.total(match) / lengths).mean(axis=1),
        "wordnet": links.share(links.by_wordnet).mean(axis=1),
        "in_order": links.share(match * support).mean(axis=1),
        "evidence": np.log1p(np.minimum(evidence, _MOST_EVIDENCE)),
    }


def missing(links: ItemLinks) -> Columns:
    """What kind of word is left without a match. The regressor learns what each kind costs."""
    kinds = {name: shares[links.term] for name, shares in links.terms.entries.classes.items()}
    kinds["name"] = links.capital
    return {
        name: links.share((1 - links.match) * kind).mean(axis=1) for name, kind in kinds.items()
    }


def cues(links: ItemLinks) -> Columns:
    """Small differences that change the meaning: numbers, negation and antonyms."""
    unshared = 1 - links.exact
    numbers = links.total(links.terms.entries.numbers[links.term] * unshared)
    numbers = np.log1p(np.minimum(numbers, _MOST_NUMBERS))
    negators = language_of(links.terms.texts.language).negation.negators
    is_negator = np.array([name in negators for name in links.terms.names], bool)
    negated = links.total(is_negator[links.term]) > 0
    return {
        "numbers_changed": numbers.min(axis=1),
        "numbers_unshared": numbers.max(axis=1),
        "negation": negated[:, 0] != negated[:, 1],
        "antonyms": np.minimum(links.total(links.opposed * unshared).mean(axis=1), 1),
    }


def cue_reasons(links: ItemLinks, shown: list[str]) -> list[str]:
    """What `cues` found in one pair, in words. `shown` are the items as written."""

    def unshared(marked: np.ndarray) -> list[list[str]]:
        found = (marked > 0) & (links.exact == 0)
        return [list(compress(shown, found & (links.side == side))) for side in (0, 1)]

    first_numbers, second_numbers = unshared(links.terms.entries.numbers[links.term])
    said = against(first_numbers, second_numbers)
    first_opposed, second_opposed = unshared(links.opposed)
    if first_opposed or second_opposed:
        said.append("opposites: " + ", ".join(first_opposed + second_opposed))
    if cues(links)["negation"][0]:
        said.append(NEGATED)
    return said


def topic(links: ItemLinks) -> Columns:
    """Cosines of weighted mean vectors: of all the words, and of those that are not shared."""

    def cosine(weights: np.ndarray) -> np.ndarray:
        means = unit(links.bags(weights) @ links.terms.entries.vectors)
        return np.einsum("ij,ij->i", means[::2], means[1::2])

    unshared = 1 - links.exact
    # The rest counts in full only where it is half of both texts or more.
    extent = np.minimum(1, 2 * links.share(unshared).min(axis=1))
    return {"whole": cosine(links.weight), "rest": cosine(links.weight * unshared) * extent}
