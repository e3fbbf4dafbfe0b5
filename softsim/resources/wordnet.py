"""WordNet 3.0: its database files as arrays."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy import sparse

from softsim.io.artifact import Artifact, numbered, offsets, save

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


class WordNet:
    """senses: (senses, 3) synset, rank and tagged count, in runs by word that begin at `starts`.

    links: (pointers, 5) symbol, from and to synset, from and to word (-1 between synsets).
    topics: (synsets,) lexicographer file numbers. Glosses are not read: STS sets quote them.
    """

    def __init__(self, folder: Path) -> None:
        self.artifact = Artifact(folder, "wordnet")
        self.size: int = self.artifact.facts["synsets"]
        self.starts = self.artifact.array("starts")
        self.senses = self.artifact.array("senses")
        self.topics = self.artifact.array("topics")
        self.links = self.artifact.array("links")

    @cached_property
    def words(self) -> dict[str, int]:
        return numbered(self.artifact.strings("words"))

    def synsets(self, word: str) -> np.ndarray:
        number = self.words.get(word)
        start, end = (0, 0) if number is None else self.starts[number : number + 2]
        return self.senses[start:end, 0]

    def links_of(self, *symbols: str) -> np.ndarray:
        known = self.artifact.facts["symbols"]
        return self.links[
            np.isin(self.links[:, 0], [known.index(s) for s in symbols if s in known])
        ]

    def graph(self, *symbols: str) -> sparse.csr_array:
        """(synsets, synsets): 1 where a pointer of these kinds, or with none of any kind, leads."""
        links = self.links_of(*symbols) if symbols else self.links
        cells = (np.ones(len(links), np.float32), (links[:, 1], links[:, 2]))
        return sparse.csr_array(cells, shape=(self.size, self.size)).sign()
