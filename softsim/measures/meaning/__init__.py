"""The method of `quick`: one small encoder's token states, word order, numbers and negation."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from softsim.measures.base import Columns, Evidence, Measure, States, named, paired
from softsim.measures.meaning import facts, matches, roles
from softsim.measures.meaning.evidence import Readings, vector_states, word_evidence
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

    def read(self, left: np.ndarray, right: np.ndarray) -> tuple[Pieces, Readings]:
        pieces = self.cutter.pieces(list(paired(self.texts, left, right)))
        self.reader.read(piece for pair in pieces.pairs for piece in pair)
        return pieces, ((self.reader[a], self.reader[b]) for a, b in pieces.pairs)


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
        return ReadTexts(read.normalised, Reader(model, language, cutter.facts), cutter)

    def compare(self, analysed: ReadTexts, left: np.ndarray, right: np.ndarray) -> Columns:
        pieces, readings = analysed.read(left, right)
        rows = [_row(first, second) for first, second in readings]
        table = pieces.means(np.array(rows).reshape(-1, _WIDTH))
        columns: Columns = {}
        for family, names in _NAMES.items():
            columns |= named(family, names, table[:, : len(names)])
            table = table[:, len(names) :]
        return columns

    def states(self, analysed: ReadTexts, left: np.ndarray, right: np.ndarray) -> States:
        pieces, readings = analysed.read(left, right)
        return {"meaning.vectors": pieces.means(vector_states(readings))}

    def evidence(self, analysed: ReadTexts, left: int, right: int) -> Evidence:
        _, readings = analysed.read(np.array([left]), np.array([right]))
        return word_evidence(readings, {"roles": roles.reasons, "facts": facts.reasons})

    def unread(self, texts: Texts) -> np.ndarray:
        return texts.other_script & (texts.other_script.any() and self._model.latin_only)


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
