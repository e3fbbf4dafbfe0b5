"""The method of `multilingual`: a multilingual encoder's token states, word order and facts.

No column needs a `Language`. Where a text's language has one, its small words, negators and
number words sharpen them.
"""

from functools import cached_property
from typing import ClassVar

import numpy as np

from softsim.measures.any_language import details, places, words
from softsim.measures.any_language.reading import PairReader
from softsim.measures.any_language.stems import StemLinks
from softsim.measures.base import Columns, Evidence, Measure, States, named
from softsim.measures.meaning import roles
from softsim.measures.meaning.evidence import vector_states, word_evidence
from softsim.measures.meaning.links import Links
from softsim.measures.meaning.reading import Reading
from softsim.neural.loading import load_word_encoder
from softsim.neural.sentence_model import SentenceModel
from softsim.text.texts import Texts

_NAMES = {
    "words": words.NAMES,
    "order": (*roles.NAMES, *places.NAMES),
    "details": details.NAMES,
}


class AnyLanguage(Measure[PairReader]):
    families: ClassVar = {
        "words": "words matched in context, in any language",
        "order": "word order and roles, within a language",
        "details": "values, names and negation",
    }
    models = ("small_encoder",)
    precise = tuple(families)
    threaded = True

    @cached_property
    def _model(self) -> SentenceModel:
        return load_word_encoder(self.settings["small_encoder"])

    def analyse(self, texts: Texts) -> PairReader:
        return PairReader(self._model, texts)

    def compare(self, analysed: PairReader, left: np.ndarray, right: np.ndarray) -> Columns:
        pieces, readings = analysed.read(left, right)
        rows = [_values(first, second) for first, second in readings]
        columns: Columns = {}
        for family, names in _NAMES.items():
            table = np.array([[row[family].get(name, 0) for name in names] for row in rows])
            columns |= named(family, names, pieces.means(table))
        return columns

    def states(self, analysed: PairReader, left: np.ndarray, right: np.ndarray) -> States:
        pieces, readings = analysed.read(left, right)
        return {"words.vectors": pieces.means(vector_states(readings))}

    def evidence(self, analysed: PairReader, left: int, right: int) -> Evidence:
        _, readings = analysed.read(np.array([left]), np.array([right]))
        reasons = {"order": _order_reasons, "details": details.reasons}
        return word_evidence(readings, reasons, StemLinks)

    def unread(self, texts: Texts) -> np.ndarray:
        return texts.other_script & (texts.other_script.any() and self._model.latin_only)


def _values(first: Reading, second: Reading) -> dict[str, dict[str, float]]:
    """By family. A column that is left out is 0."""
    values: dict[str, dict[str, float]] = {family: {} for family in _NAMES}
    if not first.words or not second.words:
        return values
    links = StemLinks(first, second)
    values["words"] = words.word_columns(links)
    values["details"] = details.detail_columns(links)
    # Two languages put the same roles in different orders.
    if not links.across_languages:
        values["order"] = roles.roles(links) | places.place_columns(links)
    return values


def _order_reasons(links: Links) -> list[str]:
    return [] if links.across_languages else roles.reasons(links)
