"""The `facts` columns that come from `softsim.text.facts`: where two texts' facts conflict."""

from itertools import pairwise, product

import numpy as np

from softsim.measures.meaning.links import Links
from softsim.text.facts import Conflict, Facts, conflicts
from softsim.text.facts.names import is_slip
from softsim.text.tokens import tokens

_COLUMN_OF_KIND = {
    **dict.fromkeys(["number", "quantity", "date", "time"], "other_value"),
    "order": "other_order",
    **dict.fromkeys(["code", "identifier", "sign"], "other_mark"),
    "name": "other_name",
    # `facts.py` has the columns for negation.
    "negation": "conflict",
    **dict.fromkeys(["opposites", "alternatives"], "contrast"),
}
NAMES = (*dict.fromkeys(_COLUMN_OF_KIND.values()), "longer_name", "slips", "same_words")

# Texts whose words match less than this differ in any case, so their facts are not compared.
_LEAST_MATCHED = 0.4
# It leaves a weight only where nearly all the other words match.
_POWER = 4
# In a longer text, one fact is less of what is said.
_WORDS_AT_FULL_WEIGHT = 10


def conflict_columns(links: Links) -> dict[str, float]:
    """A conflict counts by how well all the other words match.

    `slips` is the share of the texts that fails to match only because of a misspelling.
    `same_words` holds for texts that differ at most in how they spell their words and values.
    """
    values = dict.fromkeys(NAMES, 0.0)
    best = np.concatenate([links.likeness.max(axis=1), links.likeness.max(axis=0)])
    rarity = np.concatenate([links.first.rarity, links.second.rarity])
    mended = np.where(_slips(links), 1, best)
    matched = _mean(mended, rarity)
    if matched < _LEAST_MATCHED:
        return values
    first, second = links.first.facts, links.second.facts
    found = [each for each in conflicts(first, second) if not _only_adds(each, first, second)]
    if found:
        weight = _mean(mended, rarity * ~_quoted(links, found)) ** _POWER
        mean_length = len(best) / 2
        weight *= min(1, _WORDS_AT_FULL_WEIGHT / mean_length)
        values |= dict.fromkeys([*map(_column, found), "conflict"], weight)
    else:
        values["slips"] = (matched - _mean(best, rarity)) * matched**_POWER
        values["same_words"] = float(links.first.words == links.second.words)
    return values


def reasons(links: Links) -> list[str]:
    return [str(conflict) for conflict in conflicts(links.first.facts, links.second.facts)]


def _column(conflict: Conflict) -> str:
    column = _COLUMN_OF_KIND[conflict.kind]
    is_one_sided = not conflict.first or not conflict.second
    if is_one_sided and column in ("other_value", "other_name"):
        return "longer_name"
    return column


def _only_adds(conflict: Conflict, first: Facts, second: Facts) -> bool:
    """`in 2014` on one side only says more. The `II` of `Rocky II` names something else."""
    if _COLUMN_OF_KIND[conflict.kind] != "other_value" or (conflict.first and conflict.second):
        return False
    facts = first if conflict.first else second
    for before, word in pairwise(facts.words):
        if facts.written(word) == (conflict.first or conflict.second):
            is_a_name = not facts.written(before).islower() or facts.text.islower()
            is_telling = before.key not in facts.language.small_words
            return not (conflict.kind == "number" and is_a_name and is_telling)
    return True


def _slips(links: Links) -> np.ndarray:
    """For the words of both texts: whether the other text has it only in another spelling."""
    first, second = links.first.words, links.second.words
    slips = set()
    for one, other in product(set(first) - set(second), set(second) - set(first)):
        if is_slip(one, other, links.first.language):
            slips.update([one, other])
    return np.array([word in slips for word in first + second])


def _quoted(links: Links, found: list[Conflict]) -> np.ndarray:
    """For the words of both texts: whether it is part of a conflict."""
    quoted = {word for each in found for word in tokens(f"{each.first} {each.second}")}
    shown = links.first.shown + links.second.shown
    return np.array([quoted.issuperset(tokens(word)) for word in shown])


def _mean(matches: np.ndarray, weights: np.ndarray) -> float:
    """Where no word counts, none fails to match."""
    if not weights.any():
        return 1.0
    return max(float(matches @ weights / weights.sum()), 0.0)
