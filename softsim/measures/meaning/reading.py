"""One short text, word by word: what each word means alone, and where it stands."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from softsim.matrices import unit
from softsim.neural.sentence_model import SentenceModel
from softsim.neural.tokeniser import Tokens
from softsim.text.english import AS_SUBJECT, MULTIPLIERS, NUMBER_WORDS
from softsim.text.precise import located_tokens
from softsim.text.rarity import rarity

_PAUSE = re.compile(r"[,;:.!?()—/]| [-–] ")
_AMOUNT = re.compile(r"-?\d{1,12}(\.\d{1,9})?")
_LATIN_WORD = re.compile("['.A-Za-z\u00c0-\u024f]+")
_TEXTS_PER_CHUNK = 512


@dataclass(frozen=True)
class Reading:
    """`words` are as they are compared, and `shown` as written. Arrays have a row for each word.

    `states` are unit vectors in context, and `plain` those of the encoder's word table. `energy`
    is a state's squared norm. A `literal` word, such as a number, matches only itself. `pause`
    says whether punctuation comes before the word.
    """

    words: list[str]
    shown: list[str]
    pause: list[bool]
    literal: np.ndarray
    rarity: np.ndarray
    energy: np.ndarray
    states: np.ndarray
    plain: np.ndarray
    vector: np.ndarray


@dataclass
class _Word:
    name: str
    start: int
    end: int


class Reader:
    """It keeps what it has read, so that each text is encoded once."""

    def __init__(self, model: SentenceModel, language: str) -> None:
        self._model, self._language = model, language
        self._read: dict[str, Reading] = {}

    def __getitem__(self, text: str) -> Reading:
        return self._read[text]

    def read(self, texts: Iterable[str]) -> None:
        missing = [text for text in dict.fromkeys(texts) if text not in self._read]
        for at in range(0, len(missing), _TEXTS_PER_CHUNK):
            chunk = missing[at : at + _TEXTS_PER_CHUNK]
            located = [located_tokens(text, self._language) for text in chunk]
            inputs = [self._model.tokenise(spelt) for spelt, _ in located]
            found = zip(chunk, located, inputs, self._model.network.run(inputs), strict=True)
            for text, (spelt, tokens), pieces, states in found:
                self._read[text] = self._reading(spelt, _words(tokens), pieces, states)

    @cached_property
    def _average_row(self) -> np.ndarray:
        """All rows of a word table share a direction, which would make any two words alike."""
        return self._model.network.layers.words[::16].mean(axis=0)

    def _reading(
        self, text: str, words: list[_Word], pieces: Tokens, states: np.ndarray
    ) -> Reading:
        network, ids = self._model.network, np.array(pieces.ids, np.int64)
        spans = self._model.spans(text, pieces)
        bounds = np.array([(word.start, word.end) for word in words]).reshape(-1, 2)
        # (words, the encoder's tokens)
        within = (spans[:, 1] > bounds[:, :1]) & (spans[:, 0] < bounds[:, 1:])
        mixing = (within / np.maximum(within.sum(axis=1, keepdims=True), 1)).astype(np.float32)
        in_context = mixing @ states
        names = [word.name for word in words]
        literal = np.array([self._is_literal(name) for name in names], bool)
        ends = [0, *(word.end for word in words)]
        return Reading(
            words=names,
            shown=[text[word.start : word.end] for word in words],
            pause=[bool(_PAUSE.search(text, ends[n], word.start)) for n, word in enumerate(words)],
            literal=literal | (within @ (ids == network.tokeniser.unknown)),
            rarity=np.array([rarity(name) for name in names], np.float32),
            energy=np.einsum("ij,ij->i", in_context, in_context) + 1e-9,
            states=unit(in_context),
            plain=unit(mixing @ (network.layers.words[ids] - self._average_row)),
            vector=unit(self._model.vector(states)),
        )

    def _is_literal(self, word: str) -> bool:
        if self._model.latin_only:
            return not _LATIN_WORD.fullmatch(word)
        return not word[-1].isalpha()


def _words(tokens: Sequence[tuple[str, int, int]]) -> list[_Word]:
    """In lower case, with `him` as `he`, and `twenty five thousand` as the one word `25000`."""
    words: list[_Word] = []
    for token, start, end in tokens:
        name = AS_SUBJECT.get(lower := token.lower(), lower)
        name, last = NUMBER_WORDS.get(name, name), words[-1] if words else None
        beside = last is not None and start - last.end <= 1
        if last and beside and (joined := _joined(last.name, lower)):
            last.name, last.end = joined, end
        else:
            words.append(_Word(name, start, end))
    return words


def _joined(number: str, word: str) -> str | None:
    """The one number that these two make, if they do."""
    if word not in MULTIPLIERS and word not in NUMBER_WORDS:
        return None
    if not (number == "a" or _AMOUNT.fullmatch(number)):
        return None
    value = 1 if number == "a" else float(number)
    if word in MULTIPLIERS:
        return f"{value * MULTIPLIERS[word]:.15g}"
    more = int(NUMBER_WORDS[word])
    room = 10 if more < 10 else 100
    return f"{value + more:.15g}" if value >= 20 and value % room == 0 else None
