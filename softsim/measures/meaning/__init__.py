"""The method of `quick`: one small encoder's token states, word order, numbers and negation."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from softsim.measures.base import Columns, Evidence, Match, Measure, States, named, paired
from softsim.measures.meaning import facts, matches, roles
from softsim.measures.meaning.links import Links
from softsim.measures.meaning.reading import Reader, Reading
from softsim.measures.pieces import Cutter, Pieces
from softsim.neural.loading import load_word_encoder
from softsim.neural.sentence_model import SentenceModel
from softsim.text.texts import Texts

_NAMES = {"meaning": matches.NAMES, "roles": roles.NAMES, "facts": facts.NAMES}
_WIDTH = sum(map(len, _NAMES.values()))


@dataclass(frozen=True)
class ReadTexts:
    """A long text is read when it is compared, as only then is it known what must be cut."""

    texts: list[str]
    reader: Reader
    cutter: Cutter

    def pieces(self, left: np.ndarray, right: np.ndarray) -> Pieces:
        pieces = self.cutter.pieces(list(paired(self.texts, left, right)))
        self.reader.read(piece for pair in pieces.pairs for piece in pair)
        return pieces


class Meaning(Measure[ReadTexts]):
    families: ClassVar = {
        "meaning": "words matched in context",
        "roles": "word order and roles",
        "facts": "values, names, signs and negation",
    }
    models = ("small_encoder",)
    version = 2
    corrects: ClassVar = {2: (1,)}
    precise = tuple(families)

    @cached_property
    def _model(self) -> SentenceModel:
        return load_word_encoder(self.settings["small_encoder"])

    def analyse(self, texts: Texts) -> ReadTexts:
        model, language = self._model, texts.language
        cutter = Cutter(lambda text: len(model.tokenise(text)), model.network.limit, language)
        # A multilingual encoder needs the accents that `precise` takes off.
        read = texts.precise if model.latin_only else texts
        return ReadTexts(read.normalised, Reader(model, language), cutter)

    def compare(self, analysed: ReadTexts, left: np.ndarray, right: np.ndarray) -> Columns:
        pieces, reader = analysed.pieces(left, right), analysed.reader
        rows = [_row(reader[a], reader[b]) for a, b in pieces.pairs]
        table = pieces.means(np.array(rows).reshape(-1, _WIDTH))
        columns: Columns = {}
        for family, names in _NAMES.items():
            columns |= named(family, names, table[:, : len(names)])
            table = table[:, len(names) :]
        return columns

    def states(self, analysed: ReadTexts, left: np.ndarray, right: np.ndarray) -> States:
        """|u - v| and u * v of the two texts' vectors, as in Conneau et al. (2017)."""
        pieces, reader = analysed.pieces(left, right), analysed.reader
        first = np.array([reader[a].vector for a, _ in pieces.pairs])
        second = np.array([reader[b].vector for _, b in pieces.pairs])
        return {"meaning.vectors": pieces.means(np.hstack([abs(first - second), first * second]))}

    def evidence(self, analysed: ReadTexts, left: int, right: int) -> Evidence:
        """Of long texts, only the pieces that differ."""
        pairs = analysed.pieces(np.array([left]), np.array([right])).pairs
        differing = [(a, b) for a, b in pairs if a != b]
        matched: list[Match] = []
        first_unmatched: list[str] = []
        second_unmatched: list[str] = []
        reasons: dict[str, list[str]] = {"roles": [], "facts": []}
        for a, b in differing or pairs:
            first, second = analysed.reader[a], analysed.reader[b]
            if not first.words or not second.words:
                continue
            links = Links(first, second)
            for i, j in links.partners.items():
                likeness = round(float(links.likeness[i, j]), 3)
                matched.append(Match(first.shown[i], second.shown[j], likeness))
            first_unmatched += _all_but(first.shown, set(links.partners))
            second_unmatched += _all_but(second.shown, set(links.partners.values()))
            reasons["roles"] += roles.reasons(links)
            reasons["facts"] += facts.reasons(links)
        return Evidence(matched, first_unmatched, second_unmatched, reasons=reasons)

    def unread(self, texts: Texts) -> np.ndarray:
        return texts.other_script & (texts.other_script.any() and self._model.latin_only)


def _all_but(words: list[str], places: set[int]) -> list[str]:
    return [word for place, word in enumerate(words) if place not in places]


def _row(first: Reading, second: Reading) -> list[float]:
    if not first.words or not second.words:
        return [0.0] * _WIDTH
    links = Links(first, second)
    values = {
        "meaning": matches.meaning(links),
        "roles": roles.roles(links),
        "facts": facts.facts(links),
    }
    return [values[family][name] for family, names in _NAMES.items() for name in names]
