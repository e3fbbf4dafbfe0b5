"""Look-alike pairs, generated from patterns and model-labelled: 1 for the same meaning, else 0.

Rated sets hardly ever change only a role, a fact or the voice, so a head that has seen nothing
else cannot tell a harmless reordering from a harmful one.
"""

import random

from softsim.core.errors import SoftsimError
from softsim.text.look_alikes import (
    chinese,
    dutch,
    english,
    french,
    german,
    italian,
    japanese,
    parallel_english,
    polish,
    portuguese,
    russian,
    spanish,
    ukrainian,
)
from softsim.text.look_alikes.patterns import Phrasebook, Wording, read_patterns
from softsim.text.tokens import Pair

_PHRASEBOOKS = {
    "en": parallel_english.PHRASEBOOK,
    "de": german.PHRASEBOOK,
    "es": spanish.PHRASEBOOK,
    "fr": french.PHRASEBOOK,
    "it": italian.PHRASEBOOK,
    "ja": japanese.PHRASEBOOK,
    "nl": dutch.PHRASEBOOK,
    "pl": polish.PHRASEBOOK,
    "pt": portuguese.PHRASEBOOK,
    "ru": russian.PHRASEBOOK,
    "uk": ukrainian.PHRASEBOOK,
    "zh": chinese.PHRASEBOOK,
}
_QUESTION_WORDS = ("how", "what", "where", "which")
_ENGLISH_FILLINGS = 12
_ENGLISH_FACT_FILLINGS = 4
_FILLINGS = 4
_FILLINGS_ACROSS = 2


def look_alikes(language: str = "en") -> dict[Pair, int]:
    if language == "en":
        return _in_english()
    book = _phrasebook(language)
    generator = random.Random(language)
    labels = _pairs(book.parallel, book.wording, _FILLINGS, generator)
    return labels | _pairs(book.own, book.wording, 1, generator)


def look_alikes_across(first: str, second: str) -> dict[Pair, int]:
    """Each pair is a sentence in the `first` language, and a variant of it in the `second`."""
    first_book, second_book = _phrasebook(first), _phrasebook(second)
    first_patterns = read_patterns(first_book.parallel)
    second_patterns = read_patterns(second_book.parallel)
    generator = random.Random(f"{first}-{second}")
    labels = {}
    for _ in range(_FILLINGS_ACROSS):
        for pattern, translation in zip(first_patterns, second_patterns, strict=True):
            draw = first_book.wording.draw(generator)
            sentence = first_book.wording.filled(pattern.sentence, draw)
            for variant, label in ({translation.sentence: 1} | translation.labels).items():
                labels[sentence, second_book.wording.filled(variant, draw)] = label
    return labels


def _phrasebook(language: str) -> Phrasebook:
    if language not in _PHRASEBOOKS:
        remedy = f"Choose one of {', '.join(_PHRASEBOOKS)}"
        raise SoftsimError(f"There are no look-alikes in the language {language}", remedy)
    return _PHRASEBOOKS[language]


def _in_english() -> dict[Pair, int]:
    generator = random.Random(0)
    wording = Wording(english.SLOTS, question_words=_QUESTION_WORDS)
    with_facts = Wording(english.SLOTS | english.FACT_SLOTS, question_words=_QUESTION_WORDS)
    labels = _pairs(english.PATTERNS, wording, _ENGLISH_FILLINGS, generator)
    return labels | _pairs(english.FACT_PATTERNS, with_facts, _ENGLISH_FACT_FILLINGS, generator)


def _pairs(
    patterns: str, wording: Wording, fillings: int, generator: random.Random
) -> dict[Pair, int]:
    labels = {}
    for _ in range(fillings):
        for pattern in read_patterns(patterns):
            draw = wording.draw(generator)
            sentence = wording.filled(pattern.sentence, draw)
            for variant, label in pattern.labels.items():
                labels[sentence, wording.filled(variant, draw)] = label
    return labels
