"""Passive clauses put in the active order, so that a change of voice is not taken for a swap."""

from typing import NamedTuple

from softsim.measures.meaning.reading import Reading

# From `was` to `by`, as in `was quickly handed over by`.
_LONGEST_VERB = 4


class Passive(NamedTuple):
    """The places of a passive verb's first word, and of its `by`."""

    verb: int
    by: int


def passives(text: Reading) -> list[Passive]:
    words, voice = text.words, text.language.voice
    found = []
    for by, word in enumerate(words[:-1]):
        if word not in voice.agent_markers:
            continue
        nearby = range(max(1, by - _LONGEST_VERB), by - 1)
        verbs = [place for place in nearby if words[place] in voice.verbs]
        if not verbs or any(text.pause[verbs[0] + 1 : by + 1]):
            continue
        verb = verbs[0]
        while verb > 1 and words[verb - 1] in voice.helpers:
            verb -= 1
        found.append(Passive(verb, by))
    return found


def active_order(text: Reading) -> list[int]:
    """The words' places, with each `A was seen by B` as `B was seen A`."""
    order: list[int] = []
    done = 0
    for verb, by in passives(text):
        if verb <= done:
            continue
        start = _start_of_subject(text, verb, earliest=done)
        end = _end_of_agent(text, by)
        order += range(done, start)
        order += range(by + 1, end)
        order += range(verb, by)
        order += range(start, verb)
        done = end
    order += range(done, len(text.words))
    return order


def _start_of_subject(text: Reading, verb: int, earliest: int) -> int:
    start = verb - 1
    while start > earliest:
        if text.pause[start] or text.words[start - 1] in text.language.voice.before_clause:
            break
        start -= 1
    return start


def _end_of_agent(text: Reading, by: int) -> int:
    end = by + 2
    while end < len(text.words):
        if text.pause[end] or text.words[end] in text.language.voice.after_agent:
            break
        end += 1
    return end
