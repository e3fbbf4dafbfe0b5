"""One short text, word by word: what each word means alone, and where it stands."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from softsim.core.threads import one_ahead
from softsim.matrices import unit
from softsim.neural.sentence_model import SentenceModel
from softsim.neural.tokeniser import Tokens
from softsim.text.facts import Facts, read_facts
from softsim.text.facts.spelt_numbers import spelt_numbers
from softsim.text.languages import language_of
from softsim.text.languages.language import Language, Numbers
from softsim.text.precise import Located, located_tokens
from softsim.text.rarity import rarity

_PAUSE = re.compile(r"[,;:.!?()—/]| [-–] ")
_AMOUNT = re.compile(r"-?\d{1,12}(\.\d{1,9})?")
_LATIN_WORD = re.compile("['.A-Za-z\u00c0-\u024f]+")
_TEXTS_PER_CHUNK = 512


@dataclass(frozen=True)
class Reading:
    """`words` are as they are compared, and `shown` as written. Arrays have a row for each word.

    pause: whether punctuation comes before the word.
    literal: whether it matches only itself, as a number does.
    states, plain: its unit vector in context, and in the encoder's word table.
    energy: the squared norm of its state.
    vector: the unit vector of the whole text. mean_state: the mean of all its tokens' states.
    """

    language_code: str
    language: Language
    facts: Facts
    words: list[str]
    shown: list[str]
    pause: list[bool]
    literal: np.ndarray
    rarity: np.ndarray
    energy: np.ndarray
    states: np.ndarray
    plain: np.ndarray
    vector: np.ndarray
    mean_state: np.ndarray


class _Prepared(NamedTuple):
    """`spelt` is the text as the encoder gets it, and `pieces` are the encoder's own tokens."""

    text: str
    spelt: str
    tokens: list[Located]
    pieces: Tokens


class Reader:
    """It keeps what it has read, so that each text is encoded once.

    `facts` gives a text's facts, for a caller that has read them already.
    """

    def __init__(
        self, model: SentenceModel, language: str, facts: Callable[[str], Facts] | None = None
    ) -> None:
        self._model = model
        self._language = language
        self._facts = facts or partial(read_facts, language=language)
        self._read: dict[str, Reading] = {}
        self._coming: Iterator[tuple[list[_Prepared], list[np.ndarray]]] = iter([])

    def __getitem__(self, text: str) -> Reading:
        """Of a text that `read` was given."""
        while text not in self._read:
            chunk, states = next(self._coming)
            for prepared, own_states in zip(chunk, states, strict=True):
                self._read[prepared.text] = self._reading(prepared, own_states)
        return self._read[text]

    def read(self, texts: Iterable[str]) -> None:
        """Then ask for them in this order: the encoder works on later ones in the meantime."""
        missing = [text for text in dict.fromkeys(texts) if text not in self._read]
        chunks = _prepared_chunks(missing, self._model, self._language)
        self._coming = one_ahead(partial(_encode, self._model), chunks)

    @cached_property
    def _average_row(self) -> np.ndarray:
        """All rows of a word table share a direction, which would make any two words alike."""
        return self._model.network.layers.words[::16].mean(axis=0)

    def _reading(self, prepared: _Prepared, states: np.ndarray) -> Reading:
        """`states` has a row for each of the encoder's pieces."""
        text, pieces = prepared.spelt, prepared.pieces
        network, language = self._model.network, language_of(self._language)
        spans = self._model.spans(text, pieces)
        words = words_of(self.split(text, prepared.tokens, spans), text, language)
        names = [word.token for word in words]
        ids = np.array(pieces.ids, np.int64)
        within = _pieces_within(words, spans)
        counts = np.maximum(within.sum(axis=1, keepdims=True), 1)
        averaging = (within / counts).astype(np.float32)
        in_context = averaging @ states
        plain = averaging @ (network.layers.words[ids] - self._average_row)
        literal = np.array([self.is_literal(name) for name in names], bool)
        has_unknown_piece = within @ (ids == network.tokeniser.unknown)
        return Reading(
            language_code=self._language,
            language=language,
            facts=self._facts(prepared.text),
            words=names,
            shown=[text[word.start : word.end] for word in words],
            pause=pauses_before(words, text),
            literal=literal | has_unknown_piece,
            rarity=self.rarities(names, ids, within),
            energy=np.einsum("ij,ij->i", in_context, in_context) + 1e-9,
            states=unit(in_context),
            plain=unit(plain),
            vector=unit(self._model.vector(states)),
            mean_state=states.mean(axis=0),
        )

    def split(self, text: str, tokens: list[Located], spans: np.ndarray) -> list[Located]:
        """The tokens that count as words. `spans` are those of the encoder's pieces."""
        return tokens

    def rarities(self, words: list[str], ids: np.ndarray, within: np.ndarray) -> np.ndarray:
        """`ids` are the pieces', and `within` is (words, pieces): whether the two overlap."""
        return np.array([rarity(word) for word in words], np.float32)

    def is_literal(self, word: str) -> bool:
        if self._model.latin_only:
            return not _LATIN_WORD.fullmatch(word)
        return not word[-1].isalpha()


def _prepared_chunks(
    texts: list[str], model: SentenceModel, language: str
) -> Iterator[list[_Prepared]]:
    for start in range(0, len(texts), _TEXTS_PER_CHUNK):
        chunk = []
        for text in texts[start : start + _TEXTS_PER_CHUNK]:
            spelt, tokens = located_tokens(text, language)
            chunk.append(_Prepared(text, spelt, tokens, model.tokenise(spelt)))
        yield chunk


def _encode(model: SentenceModel, chunk: list[_Prepared]) -> list[np.ndarray]:
    return model.network.run([prepared.pieces for prepared in chunk])


def _pieces_within(words: list[Located], spans: np.ndarray) -> np.ndarray:
    """(words, pieces): whether the two overlap. `spans` is (pieces, start and end)."""
    starts = np.array([word.start for word in words])[:, None]
    ends = np.array([word.end for word in words])[:, None]
    return (spans[:, 1] > starts) & (spans[:, 0] < ends)


def pauses_before(words: list[Located], text: str) -> list[bool]:
    pauses = []
    previous_end = 0
    for word in words:
        pauses.append(bool(_PAUSE.search(text, previous_end, word.start)))
        previous_end = word.end
    return pauses


def words_of(tokens: Sequence[Located], text: str, language: Language) -> list[Located]:
    """In lower case, with `him` as `he`, and `twenty five thousand` as the one word `25000`."""
    spelt = _cardinals(tokens, text, language)
    words: list[Located] = []
    for token, start, end in tokens:
        if words and start < words[-1].end:
            continue
        word = token.lower()
        product = _product(words[-1], word, start, language.numbers) if words else None
        if product:
            words[-1] = Located(product, words[-1].start, end)
        elif start in spelt:
            words.append(spelt[start])
        else:
            words.append(Located(language.pronouns.get(word, word), start, end))
    return words


def _cardinals(tokens: Sequence[Located], text: str, language: Language) -> dict[int, Located]:
    """The numbers in words, by where they start. A `million` by itself stays a word."""
    numbers = language.numbers
    if numbers.words.keys().isdisjoint(token.token.lower() for token in tokens):
        return {}
    found = {}
    for start, end, digits in spelt_numbers(text, language):
        if digits.isdigit() and text[start:end].lower() not in numbers.multipliers:
            found[start] = Located(digits, start, end)
    return found


def _product(before: Located, word: str, start: int, numbers: Numbers) -> str | None:
    """The number that `2.5 million` or `a dozen` makes."""
    if word not in numbers.multipliers or start - before.end > 1:
        return None
    if before.token == numbers.article:
        return str(numbers.multipliers[word])
    if _AMOUNT.fullmatch(before.token):
        return f"{float(before.token) * numbers.multipliers[word]:.15g}"
    return None
