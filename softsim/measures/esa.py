"""TFIDF-ESA: the cosine of two texts' strongest concepts."""

from typing import ClassVar

import numpy as np
from scipy import sparse

from softsim.measures.base import Columns, Evidence, Measure
from softsim.resources.esa.read import TextIndex, cosines
from softsim.text.texts import Texts

_CONCEPTS_SHOWN = 5


class Concepts(Measure[sparse.csr_array]):
    families: ClassVar = {"esa": "Wikipedia concepts"}
    needs = ("esa",)
    uses = ("esa_top",)

    @property
    def index(self) -> TextIndex:
        return self.open(TextIndex, "esa")

    def _terms(self, texts: Texts) -> list[list[str]]:
        return texts.tokens if self.index.by_word else texts.lemmas

    def analyse(self, texts: Texts) -> sparse.csr_array:
        return self.index.text_vectors(self._terms(texts), self.settings["esa_top"])

    def compare(self, analysed: sparse.csr_array, left: np.ndarray, right: np.ndarray) -> Columns:
        return {"esa.cosine": cosines(analysed, left, right)}

    def evidence(self, analysed: sparse.csr_array, left: int, right: int) -> Evidence:
        """The shared articles with the largest share of the cosine."""
        first = analysed[[left]].sorted_indices()
        second = analysed[[right]].sorted_indices()
        products = first.multiply(second).tocsr()
        shares = {}
        for entry in np.argsort(-products.data, kind="stable")[:_CONCEPTS_SHOWN]:
            title = self.index.titles[products.indices[entry]]
            shares[title] = round(float(products.data[entry] / products.sum()), 4)
        return Evidence(concepts=shares)

    def known(self, texts: Texts) -> list[list[bool]]:
        return self.index.known(self._terms(texts))
