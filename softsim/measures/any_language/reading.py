"""Pairs of texts read word by word, each text in its own language and in any script."""

import re
from functools import cache

import numpy as np

from softsim.measures.base import paired
from softsim.measures.meaning.evidence import Readings
from softsim.measures.meaning.reading import Reader
from softsim.measures.pieces import Cutter, Pieces
from softsim.neural.sentence_model import SentenceModel
from softsim.text.forms import plain_forms
from softsim.text.identify import ENGLISH, languages_of_pair
from softsim.text.precise import Located
from softsim.text.texts import Texts

_UNDETERMINED = "und"
# Thai, Lao, Tibetan, Burmese, Khmer, Japanese and Chinese put no spaces between words.
_UNSPACED = re.compile("[\u0e00-\u0e4f\u0e80-\u109f\u1780-\u17d3\u3040-\u30ff\u3400-\u9fff]+")
# A word's rarity rises from 0 to 1 between these sums of its pieces' log ranks.
_COMMONEST = 3.0
_RAREST = 12.0
_LEAST_RARITY = 0.05


class PairReader:
    """A pair's languages are identified from that pair alone, so no other row changes its score."""

    def __init__(self, model: SentenceModel, texts: Texts) -> None:
        self._texts = [plain_forms(text) for text in texts.written]
        # Texts are in English wherever no language was stated.
        self._stated = None if texts.language == ENGLISH else texts.language

        def length(text: str) -> int:
            return len(model.tokenise(text))

        self._cutter = cache(lambda language: Cutter(length, model.network.limit, language))
        self._reader = cache(lambda language: VocabularyReader(model, language))

    def read(self, left: np.ndarray, right: np.ndarray) -> tuple[Pieces, Readings]:
        """The pieces that long texts are cut into, and the readings of each two."""
        parts, sides = [], []
        for pair in paired(self._texts, left, right):
            first, second = languages_of_pair(*pair, self._stated)
            part = self._cutter(first if first == second else _UNDETERMINED).pieces([pair])
            parts.append(part)
            for one, other in part.pairs:
                sides += [(first, one), (second, other)]
        for language in {language for language, _ in sides}:
            self._reader(language).read(text for own, text in sides if own == language)
        readings = [self._reader(language)[text] for language, text in sides]
        return _joined(parts), list(zip(readings[::2], readings[1::2], strict=True))


def _joined(parts: list[Pieces]) -> Pieces:
    """Each part is of one pair."""
    owners = np.repeat(np.arange(len(parts)), [len(part.pairs) for part in parts])
    shares = np.concatenate([part.share for part in parts])
    return Pieces([pair for part in parts for pair in part.pairs], owners, shares)


class VocabularyReader(Reader):
    """The encoder's vocabulary stands in for a word splitter, and for word counts."""

    def split(self, text: str, tokens: list[Located], spans: np.ndarray) -> list[Located]:
        """In a script with no spaces, each of the encoder's pieces counts as a word."""
        if not _UNSPACED.search(text):
            return tokens
        words = {token for token in tokens if not _UNSPACED.search(token.token)}
        for start, end in spans.tolist():
            for found in _UNSPACED.finditer(text, start, end):
                words.add(Located(found[0], *found.span()))
        return sorted(words, key=lambda word: (word.start, -word.end))

    def rarities(self, words: list[str], ids: np.ndarray, within: np.ndarray) -> np.ndarray:
        """A vocabulary lists its pieces from the commonest down, so a piece's id is its rank."""
        log_ranks = within @ np.log(ids + 1)
        rising = (log_ranks - _COMMONEST) / (_RAREST - _COMMONEST)
        return (np.clip(rising, _LEAST_RARITY, 1) ** 2).astype(np.float32)

    def is_literal(self, word: str) -> bool:
        return any(map(str.isdigit, word)) or not any(map(str.isalpha, word))
