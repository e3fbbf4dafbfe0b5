"""Turns the database files of WordNet 3.0 into the arrays that `read.py` reads."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from softsim.core.artifact import numbered, offsets, save

_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


def _lines(path: Path) -> Iterator[str]:
    """The licence at the top of each file is indented."""
    with path.open(encoding="utf-8") as file:
        yield from (line for line in file if not line.startswith(" "))


def build_wordnet(source: Path | None, folder: Path) -> None:
    """With no source, an empty WordNet: every reader then works, and finds nothing."""
    numbers: dict[tuple[str, str], int] = {}
    members: list[list[str]] = []
    pointers: list[tuple[int, list[str]]] = []
    topics = []
    senses: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    if source is not None:
        for part, name in _PARTS.items():
            for line in _lines(source / f"data.{name}"):
                fields = line.partition(" | ")[0].split()
                end = 4 + 2 * int(fields[3], 16)
                numbers[part, fields[0]] = len(members)
                topics.append(int(fields[1]))
                for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
                    pointers.append((len(members), fields[at : at + 4]))
                members.append([word.partition("(")[0].lower() for word in fields[4:end:2]])
        for line in _lines(source / "index.sense"):
            key, offset, rank, tagged = line.split()
            word, _, rest = key.partition("%")
            senses[word].append(
                (numbers[_SENSE_KEY_PARTS[rest[0]], offset], int(rank), int(tagged))
            )
    words = numbered(senses)
    symbols = sorted({pointer[0] for _, pointer in pointers})
    links = []
    for synset, (symbol, offset, part, ends) in pointers:
        target = numbers[part.replace("s", "a"), offset]
        first, second = int(ends[:2], 16), int(ends[2:], 16)
        # A lexical pointer joins two words of the synsets; a semantic one, the synsets themselves.
        joined = [members[synset][first - 1], members[target][second - 1]] if first else ["", ""]
        links.append((symbols.index(symbol), synset, target, *(words.get(w, -1) for w in joined)))
    save(
        folder,
        "wordnet",
        {"synsets": len(members), "symbols": symbols},
        words=list(words),
        topics=np.array(topics, np.int8),
        starts=offsets(map(len, senses.values())),
        senses=np.array([each for word in senses.values() for each in word], np.int32).reshape(
            -1, 3
        ),
        links=np.array(links, np.int32).reshape(-1, 5),
    )
