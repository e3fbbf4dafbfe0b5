"""A text as a row of words, in which a value such as `12 km` counts as one."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from softsim.text.facts.fact import Value, any_of
from softsim.text.forms import without_accents
from softsim.text.languages.language import Language
from softsim.text.tokens import MARKS, UNSPACED, split_negations

_LETTERS = rf"(?:[^\W\d_]|[{MARKS}])+"
_WORD = re.compile(rf"(?:[^\W\d_]\.){{2,}}+|{_LETTERS}(?:'{_LETTERS})?")


class Word(NamedTuple):
    """`key` is how it is compared. `gap` is what stands between it and the word before."""

    key: str
    start: int
    end: int
    gap: str
    value: Value | None = None


@cache
def _word_pattern(language: Language) -> re.Pattern[str]:
    """Without spaces, a word is one that the language lists, or else one character."""
    if not language.unspaced:
        return _WORD
    listed = any_of(word for word in language.small_words if len(word) > 1)
    false_negators = language.negation.false_negators or any_of([])
    return re.compile(rf"{false_negators}|{listed}|[^\W\d_{UNSPACED}]+|[^\W\d_]")


def read_words(text: str, values: list[Value], language: Language) -> list[Word]:
    words: list[Word] = []
    done = 0

    def add(key: str, start: int, end: int, value: Value | None = None) -> None:
        gap = text[words[-1].end if words else 0 : start]
        words.append(Word(key, start, end, gap, value))

    def add_words_until(end: int) -> None:
        for found in _word_pattern(language).finditer(text, done, end):
            start, stop = found.span()
            elided, apostrophe, _ = found[0].partition("'")
            if apostrophe and elided.lower() in language.elided:
                add(elided.lower(), start, start + len(elided))
                start += len(elided) + 1
            for key in _keys(text[start:stop], language):
                add(key, start, stop)

    for value in values:
        add_words_until(value.start)
        add(value.key, value.start, value.end, value)
        done = value.end
    add_words_until(len(text))
    return words


def _keys(written: str, language: Language) -> list[str]:
    """`U.S.` is `us`, `Ann's` is `ann`, and `dont` is `do` and `not`."""
    word = written.lower().replace(".", "")
    if language.plain_latin:
        word = without_accents(word)
    ending = language.contractions.get(word)
    if ending:
        word = f"{word.removesuffix(ending)}'{ending}"
    if "'" not in word:
        return [word]
    if word.endswith("n't"):
        return split_negations(word).split()
    start, _, ending = word.partition("'")
    return [start if f"'{ending}" in language.grammar.function_words else start + ending]


def neighbours_of(words: list[Word], language: Language) -> dict[str, set[tuple[str, str]]]:
    """Each is a word before and a word after. For a word that is not small, either may be blank."""
    keys = [word.key for word in words if word.key not in language.grammar.determiners]
    padded = ["the start", *keys, "the end"]
    found = defaultdict(set)
    for before, key, after in zip(padded, keys, padded[2:], strict=False):
        found[key].add((before, after))
        if key not in language.small_words:
            found[key].update([(before, ""), ("", after)])
    return found
