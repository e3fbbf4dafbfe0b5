"""Passive clauses put in the active order, so that a change of voice is not taken for a swap."""

from softsim.measures.meaning.reading import Reading
from softsim.text.english import AUXILIARIES, BE, COORDINATORS, PREPOSITIONS, SUBORDINATORS

_PASSIVE = BE | {"get", "gets", "got"}
_ENDS_THE_AGENT = (PREPOSITIONS - {"of", "'s"}) | SUBORDINATORS | AUXILIARIES
_BEGINS_A_CLAUSE = (SUBORDINATORS | COORDINATORS) - {"and", "or"}
_TIMES = {"yesterday", "today", "tomorrow", "tonight", "last", "every", "twice", "again"}
# From `was` to `by`, as in `was quickly handed over by`.
_LONGEST_VERB = 4


def passives(text: Reading) -> list[tuple[int, int]]:
    """Where each passive verb begins, and where its `by` is."""
    words, found = text.words, []
    for by in (place for place, word in enumerate(words[:-1]) if word == "by"):
        near = range(max(1, by - _LONGEST_VERB), by - 1)
        verb = next((place for place in near if words[place] in _PASSIVE), None)
        if verb is not None and not any(text.pause[verb + 1 : by + 1]):
            while verb > 1 and words[verb - 1] in AUXILIARIES | {"not", "can", "must", "should"}:
                verb -= 1
            found.append((verb, by))
    return found


def active_order(text: Reading) -> list[int]:
    """The words' places, with each `A was seen by B` as `B was seen A`."""
    words, order, done = text.words, [], 0
    for verb, by in passives(text):
        if verb <= done:
            continue
        start, end = verb - 1, by + 2
        while start > done and not text.pause[start] and words[start - 1] not in _BEGINS_A_CLAUSE:
            start -= 1
        while (
            end < len(words) and not text.pause[end] and words[end] not in _ENDS_THE_AGENT | _TIMES
        ):
            end += 1
        order += [*range(done, start), *range(by + 1, end), *range(verb, by), *range(start, verb)]
        done = end
    return order + list(range(done, len(words)))
