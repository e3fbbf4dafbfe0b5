"""Look-alikes by what differs in them: what training keeps, and what it checks afterwards."""

import random
import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

from softsim.core.errors import SoftsimError
from softsim.text.facts import conflicts, read_facts
from softsim.text.look_alikes import look_alikes
from softsim.text.tokens import Pair

KINDS = ("negation", "roles", "numbers", "opposites")
_NUMBERS = {"number", "quantity", "date", "time"}
_MOST_OF_A_KIND = 35
# A word's first letters stand for all its forms. In Chinese and Japanese, each character does.
_STEM = re.compile(r"[\u3040-\u9fff]|\b[^\W\d]{3}(?=\w)")


@dataclass(frozen=True)
class Contrast:
    """A sentence, one that means the same, and one that differs from it in `kind`."""

    kind: str
    sentence: str
    same: str
    changed: str


@dataclass(frozen=True)
class Contrasts:
    """No sentence of `checks` is in `guards`."""

    language: str
    guards: list[Contrast]
    checks: list[Contrast]


def pairs_of(found: list[Contrast]) -> list[Pair]:
    """Two for each contrast: the pair that means the same, then the one that does not."""
    pairs = []
    for each in found:
        pairs += [(each.sentence, each.same), (each.sentence, each.changed)]
    return pairs


@cache
def contrasts(language: str) -> Contrasts:
    """In English, if there are no look-alikes in the language."""
    try:
        labels = look_alikes(language)
    except SoftsimError:
        return contrasts("en")
    guards: list[Contrast] = []
    checks: list[Contrast] = []
    guarded: set[str] = set()
    checked: set[str] = set()
    guard_count: Counter[str] = Counter()
    check_count: Counter[str] = Counter()
    for each in _shuffled_contrasts(labels, language):
        sentences = {each.sentence, each.same, each.changed}
        may_guard = guard_count[each.kind] < _MOST_OF_A_KIND and checked.isdisjoint(sentences)
        may_check = check_count[each.kind] < _MOST_OF_A_KIND and guarded.isdisjoint(sentences)
        has_fewer_checks = check_count[each.kind] <= guard_count[each.kind]
        if may_check and (has_fewer_checks or not may_guard):
            checks.append(each)
            checked |= sentences
            check_count[each.kind] += 1
        elif may_guard:
            guards.append(each)
            guarded |= sentences
            guard_count[each.kind] += 1
    return Contrasts(language, guards, checks)


def _shuffled_contrasts(labels: dict[Pair, int], language: str) -> list[Contrast]:
    variants: dict[str, dict[str, int]] = defaultdict(dict)
    for (sentence, variant), label in labels.items():
        variants[sentence][variant] = label
    found = []
    for sentence, own in variants.items():
        same = [variant for variant, label in own.items() if label == 1]
        changed = [variant for variant, label in own.items() if label == 0]
        if not same:
            continue
        for place, variant in enumerate(changed):
            kind = _kind(sentence, same, variant, language)
            if kind:
                found.append(Contrast(kind, sentence, same[place % len(same)], variant))
    generator = random.Random(0)
    # Of a seeded generator, only `random` is the same in every version of Python.
    return sorted(found, key=lambda _: generator.random())


def _kind(sentence: str, same: list[str], changed: str, language: str) -> str | None:
    """None for what is of none of `KINDS`, such as another name."""
    facts = read_facts(sentence, language), read_facts(changed, language)
    differing = {conflict.kind for conflict in conflicts(*facts)}
    if "negation" in differing:
        return "negation"
    if differing & _NUMBERS:
        return "numbers"
    if differing - {"opposites", "order"}:
        return None
    new_words = _stems(changed) - _stems(" ".join([sentence, *same]))
    if new_words or "opposites" in differing:
        return "opposites"
    return "roles"


def _stems(text: str) -> set[str]:
    # A word may lose an accent in some of its forms.
    letters = unicodedata.normalize("NFD", text.lower())
    return set(_STEM.findall("".join(each for each in letters if not unicodedata.combining(each))))
