"""How look-alikes are written down, and how their patterns are filled.

A pattern is a sentence; then, after `=`, those that mean the same, and after `!` those that do
not. A blank line parts the patterns. A slot's choices are parted by `|`, and the forms of one
choice by `/`. `{verb.1}` is a second form, and `{who2}` another choice than `{who}`.
"""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

_SLOT = re.compile(r"\{(?P<name>[a-z]+)(?P<choice>\d?)(?:\.(?P<form>\d))?\}")

# For each slot, the order in which its choices are taken.
Draw = dict[str, list[int]]


class Pattern(NamedTuple):
    sentence: str
    labels: dict[str, int]


def read_patterns(written: str) -> list[Pattern]:
    patterns = []
    for pattern in written.strip().split("\n\n"):
        sentence, *variants = pattern.splitlines()
        labels = {}
        for line in variants:
            mark, variant = line.split(" ", maxsplit=1)
            labels[variant] = 1 if mark == "=" else 0
        patterns.append(Pattern(sentence, labels))
    return patterns


@dataclass(frozen=True)
class Wording:
    """The slots of a language, and how its sentences end."""

    slots: Mapping[str, str]
    full_stop: str = "."
    question_words: tuple[str, ...] = ()

    def draw(self, generator: random.Random) -> Draw:
        # Of a seeded generator, only `random` is the same in every version of Python.
        return {
            slot: sorted(range(len(choices.split("|"))), key=lambda _: generator.random())
            for slot, choices in self.slots.items()
        }

    def filled(self, sentence: str, draw: Draw) -> str:
        def filling(slot: re.Match[str]) -> str:
            place = draw[slot["name"]][int(slot["choice"] or 1) - 1]
            choice = self.slots[slot["name"]].split("|")[place]
            return choice.split("/")[int(slot["form"] or 0)]

        text = _SLOT.sub(filling, sentence)
        if not text.endswith(("?", "？")):
            text += "?" if text.startswith(self.question_words) else self.full_stop
        return text[0].upper() + text[1:]


@dataclass(frozen=True)
class Phrasebook:
    """parallel: patterns whose sentences, and the choices of whose slots, translate those of
        `parallel_english.py` in its order. Their variants are the language's own.
    own: patterns with no slots, which translate nothing.
    """

    wording: Wording
    parallel: str
    own: str = ""
