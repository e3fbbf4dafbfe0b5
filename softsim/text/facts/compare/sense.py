"""Where one text denies what the other says: by a negation, an opposite or an alternative."""

from collections import Counter

from softsim.text.facts.fact import Conflict
from softsim.text.facts.negations import Negated
from softsim.text.facts.reading import Facts
from softsim.text.languages.language import Language

# Each word that only one text has is held against each of the other's. This bounds the time.
_MOST_COMPARED = 100
# A text with more than this share of words of its own is put differently, and not just negated.
_SHARE_OF_A_REWORDING = 0.25


def negations(first: Facts, second: Facts) -> list[Conflict]:
    """`does not work` conflicts with `works`, but not with `is broken` or `fails to work`."""
    if not first.negations and not second.negations:
        return []
    in_first, in_second = _denials(first, second), _denials(second, first)
    surplus = len(first.negations) - len(second.negations)
    if surplus > 0:
        differ = bool(in_first) and not _may_deny_otherwise(second, first)
    elif surplus < 0:
        differ = bool(in_second) and not _may_deny_otherwise(first, second)
    else:
        differ = _has_moved(in_first, in_second, first, second)
    if not differ:
        return []
    first_negator = first.written(in_first[0].negator) if in_first else ""
    second_negator = second.written(in_second[0].negator) if in_second else ""
    return [Conflict("negation", first_negator, second_negator)]


def _denials(facts: Facts, other: Facts) -> list[Negated]:
    """The negations of what the other text has too, but negates less often."""
    # Then nothing in the other text can stand for the negation, as `broken` could.
    has_no_word_of_its_own = other.stems <= facts.stems
    more = Counter(each.denied for each in facts.negations)
    more -= Counter(each.denied for each in other.negations)
    own = [each for each in facts.negations if each.denied in more]
    return [each for each in own if each.denied in other.stems or has_no_word_of_its_own]


def _may_deny_otherwise(facts: Facts, negated: Facts) -> bool:
    """Whether a text has words that could say what the `negated` one does."""
    language = facts.language
    own = facts.keys - negated.keys
    if not language.negation.implying.isdisjoint(own):
        return True
    own_stems = facts.stems - negated.stems
    if len(own_stems) > max(1, _SHARE_OF_A_REWORDING * len(facts.stems)):
        return True
    return bool(language.opposites.between(sorted(own), sorted(negated.keys - facts.keys)))


def _has_moved(
    in_first: list[Negated], in_second: list[Negated], first: Facts, second: Facts
) -> bool:
    """As in `tea but not coffee` and `coffee but not tea`."""
    if not in_first or not in_second or first.keys != second.keys:
        return False
    # `neither tea nor coffee` denies both.
    if not first.language.negation.continuing.isdisjoint(first.keys):
        return False
    coordinators = first.language.grammar.coordinators
    return not coordinators.isdisjoint(first.keys) or "," in first.text or "," in second.text


def opposites(first: Facts, second: Facts) -> list[Conflict]:
    """Two such words conflict where one stands in the other's place."""
    language = first.language
    first_own, second_own = _surplus(first, second), _surplus(second, first)
    if not first_own or not second_own:
        return []
    negation_differs = (len(first.negations) + len(second.negations)) % 2 == 1
    found = []
    for one in first_own:
        for other in second_own:
            if first.neighbours[one].isdisjoint(second.neighbours[other]):
                continue
            kind = _contrast(one, other, language)
            # `not available` agrees with `unavailable`.
            if kind == "alternatives" or (kind == "opposites" and not negation_differs):
                found.append(Conflict(kind, one, other))
    return found


def _surplus(facts: Facts, other: Facts) -> list[str]:
    """The words that this text has more often than the other, in any of their forms."""
    stem = facts.language.opposites.stem
    keys = [word.key for word in facts.words if word.value is None]
    own, others = Counter(map(stem, keys)), Counter([stem(word.key) for word in other.words])
    more = [key for key in dict.fromkeys(keys) if own[stem(key)] > others.get(stem(key), 0)]
    return more[:_MOST_COMPARED]


def _contrast(one: str, other: str, language: Language) -> str | None:
    opposites = language.opposites
    if opposites.are_alternatives(one, other):
        return "alternatives"
    return "opposites" if opposites.are_opposite(one, other) else None
