"""Names that differ, and names that only one text goes on with."""

from itertools import pairwise

from softsim.text.facts.compare.shown import conflict
from softsim.text.facts.fact import Conflict
from softsim.text.facts.names import can_be_one_name
from softsim.text.facts.reading import Facts
from softsim.text.facts.words import Word

# Each name is held against each word that only the other text has. This bounds the time.
_MOST_COMPARED = 40
_LONGEST_ACRONYM = 5
_FEW_WORDS = 2


def names(first: Facts, second: Facts) -> list[Conflict]:
    """Each text must have a name of its own, since `Obama` may well be `Barack Obama`."""
    first_own, second_own = _unmatched(first, second), _unmatched(second, first)
    if first_own and second_own:
        in_first = [word for word in first.names if word.key in first_own]
        in_second = [word for word in second.names if word.key in second_own]
        in_first = in_first or _in_the_place_of(in_second, second, first, first_own)
        in_second = in_second or _in_the_place_of(in_first, first, second, second_own)
        if in_first and in_second and _are_rivals(first, in_first, second, in_second):
            return [conflict("name", first, in_first, second, in_second)]
    in_first = _additions(first, first_own, second, second_own)
    in_second = _additions(second, second_own, first, first_own)
    if in_first or in_second:
        return [conflict("name", first, in_first, second, in_second)]
    return []


def _in_the_place_of(named: list[Word], other: Facts, facts: Facts, own: set[str]) -> list[Word]:
    """A word with a capital is a name where the other text has one, as `Brad` is for `Ravi`."""
    followed_by = {(before, after) for before, after in _places(other, named) if not before}
    followed_by.discard(("", "the end"))
    candidates = own - facts.language.small_words - facts.language.names.neutral
    found = []
    for word in facts.words:
        is_candidate = word.key in candidates and _has_capital(facts, word)
        if is_candidate and not followed_by.isdisjoint(facts.neighbours[word.key]):
            found.append(word)
    return found


def _are_rivals(first: Facts, in_first: list[Word], second: Facts, in_second: list[Word]) -> bool:
    """Whether the names stand in one place, or are about all that differs."""
    other_words = len(first.stems ^ second.stems) - len(in_first) - len(in_second)
    if other_words <= _FEW_WORDS:
        return True
    return not _places(first, in_first).isdisjoint(_places(second, in_second))


def _places(facts: Facts, chosen: list[Word]) -> set[tuple[str, str]]:
    places = set()
    for key in {word.key for word in chosen}:
        places |= facts.neighbours[key]
    return places


def _own_keys(facts: Facts, other: Facts) -> list[str]:
    keys = [word.key for word in facts.words if word.value is None and word.key not in other.keys]
    return list(dict.fromkeys(keys))[:_MOST_COMPARED]


def _unmatched(facts: Facts, other: Facts) -> set[str]:
    """The keys of the words that the other text has in no spelling."""
    own = _own_keys(facts, other)
    if not own:
        return set()
    language = facts.language
    rivals = [key for key in _own_keys(other, facts) if key not in language.small_words]
    unmatched = set()
    for key in own:
        if language.names.aliases.get(key, set()) & other.keys:
            continue
        if not any(can_be_one_name(key, rival, language) for rival in rivals):
            unmatched.add(key)
    if not unmatched:
        return unmatched
    matched = _compounds(facts, other.keys).keys() | set(_compounds(other, facts.keys).values())
    return unmatched - matched


def _compounds(facts: Facts, others: frozenset[str]) -> dict[str, str]:
    """Words that are one word of `others` together, each with that word.

    `Wal Mart` is `Walmart`, and `General Motors` is `GM`.
    """
    language = facts.language
    keys = [word.key for word in facts.words if word.key not in language.names.small_words]
    first_letters = {key[:1] for key in others - facts.keys}
    found: dict[str, str] = {}
    for start in range(len(keys) - 1):
        if keys[start][:1] not in first_letters:
            continue
        for end in range(start + 2, min(start + _LONGEST_ACRONYM, len(keys)) + 1):
            run = keys[start:end]
            initials = "".join(key[0] for key in run)
            for joined in ("".join(run), initials):
                is_own = joined in others and joined not in facts.keys
                if is_own and joined not in language.small_words - language.names.in_capitals:
                    found.update(dict.fromkeys(run, joined))
    return found


def _additions(facts: Facts, own: set[str], other: Facts, other_own: set[str]) -> list[Word]:
    """Words that make a shared name another, as in `iPhone 15 Pro` and `Kindle Paperwhite`."""
    if not own:
        return []
    language = facts.language
    passed_over = language.small_words | language.names.neutral
    differs_by_one_word = len(own - passed_over) == 1 and not other_own - passed_over
    found = []
    for place, (before, word) in enumerate(pairwise(facts.words), start=1):
        if word.key not in own or before.key not in other.keys:
            continue
        # `plus` joins two words, and `Plus` names a model.
        is_an_edition = word.key in language.names.editions and _has_capital(facts, word)
        if word.key in passed_over and not is_an_edition:
            continue
        if word.gap not in (" ", "-") or before.key in language.small_words:
            continue
        follows_a_name = before.value is not None or _has_capital(facts, before)
        if word.key in language.names.editions:
            is_added = follows_a_name or facts.text.islower()
        else:
            is_added = differs_by_one_word and follows_a_name and _ends_a_name(facts, place)
        if is_added:
            found.append(word)
    return found


def _has_capital(facts: Facts, word: Word) -> bool:
    return not facts.written(word).islower()


def _ends_a_name(facts: Facts, place: int) -> bool:
    """A middle name does not."""
    word = facts.words[place]
    if facts.language.names.dictionary is None or not _has_capital(facts, word):
        return False
    if place + 1 == len(facts.words):
        return True
    following = facts.words[place + 1]
    goes_on = following.gap in (" ", "-", ". ") and _has_capital(facts, following)
    return not goes_on or following.value is not None
