"""Turns the database files of WordNet 3.0 into the arrays that `read.py` reads."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from softsim.core.artifact import numbered, offsets, save

_FILE_SUFFIXES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# A sense key gives the part of speech as a digit. 5 is an adjective satellite.
_SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

# A synset's part of speech, and its offset in that part's data file.
_Address = tuple[str, str]


@dataclass(frozen=True, slots=True)
class _Synset:
    """A line of a data file. Each pointer is four fields: symbol, offset, part of speech, words."""

    topic: int
    words: list[str]
    pointers: list[list[str]]


def build_wordnet(source: Path | None, folder: Path) -> None:
    """With no source, an empty WordNet: every reader then works, and finds nothing."""
    synsets = _read_synsets(source) if source else {}
    synset_numbers = {address: number for number, address in enumerate(synsets)}
    senses = _read_senses(source, synset_numbers) if source else {}
    word_numbers = numbered(senses)
    symbols = sorted({pointer[0] for synset in synsets.values() for pointer in synset.pointers})

    links = []
    for number, synset in enumerate(synsets.values()):
        for symbol, offset, part, word_places in synset.pointers:
            # Adjective satellites are in the adjectives' file.
            target = ("a" if part == "s" else part, offset)
            # Two hexadecimal places, counted from 1. Both are 0 if whole synsets are joined.
            from_place, to_place = int(word_places[:2], 16), int(word_places[2:], 16)
            from_word = to_word = -1
            if from_place:
                from_word = word_numbers.get(synset.words[from_place - 1], -1)
                to_word = word_numbers.get(synsets[target].words[to_place - 1], -1)
            links.append(
                (symbols.index(symbol), number, synset_numbers[target], from_word, to_word)
            )

    all_senses = [sense for word_senses in senses.values() for sense in word_senses]
    save(
        folder,
        "wordnet",
        {"synsets": len(synsets), "symbols": symbols},
        words=list(senses),
        topics=np.array([synset.topic for synset in synsets.values()], np.int8),
        starts=offsets(map(len, senses.values())),
        senses=np.array(all_senses, np.int32).reshape(-1, 3),
        links=np.array(links, np.int32).reshape(-1, 5),
    )


def _lines(path: Path) -> Iterator[str]:
    """Without the licence at the top of the file, which is indented."""
    with path.open(encoding="utf-8") as file:
        for line in file:
            if not line.startswith(" "):
                yield line


def _read_synsets(source: Path) -> dict[_Address, _Synset]:
    synsets = {}
    for part, suffix in _FILE_SUFFIXES.items():
        for line in _lines(source / f"data.{suffix}"):
            before_gloss = line.partition(" | ")[0]
            offset, topic, _, word_count, *fields = before_gloss.split()
            # A word is two fields. It may end in a marker, such as `(p)`.
            words_end = 2 * int(word_count, 16)
            words = [word.partition("(")[0].lower() for word in fields[:words_end:2]]
            pointer_count, *fields = fields[words_end:]
            pointers = [fields[4 * n : 4 * n + 4] for n in range(int(pointer_count))]
            synsets[part, offset] = _Synset(int(topic), words, pointers)
    return synsets


def _read_senses(
    source: Path, synset_numbers: dict[_Address, int]
) -> dict[str, list[tuple[int, int, int]]]:
    """By word: each sense's synset, rank and tagged count."""
    senses = defaultdict(list)
    for line in _lines(source / "index.sense"):
        key, offset, rank, tagged_count = line.split()
        word, _, code = key.partition("%")
        part = _SENSE_KEY_PARTS[code[0]]
        senses[word].append((synset_numbers[part, offset], int(rank), int(tagged_count)))
    return senses
