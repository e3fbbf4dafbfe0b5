"""What `careful` adds: whether either text follows from the other, or contradicts it."""

from functools import cached_property
from textwrap import shorten
from typing import ClassVar

import numpy as np
from scipy.special import softmax

from softsim.measures.base import Columns, Evidence, Measure, named, paired
from softsim.measures.matching import cosine
from softsim.measures.pieces import Cutter, Pieces, weighted_words
from softsim.neural.eight_bit import CLASSES, CrossEncoder
from softsim.text.texts import Texts
from softsim.text.tokens import Pair

# The model is nearly always sure. Softened, its probabilities tell degrees apart.
_TEMPERATURE = 3
_NAMES = [f"{name}_{side}" for name in CLASSES for side in ("low", "high")]
_NAMES += ["both_follow", "close_contradiction"]
_ENTAILMENT, _CONTRADICTION = map(CLASSES.index, ("entailment", "contradiction"))
# An inference model also calls unrelated texts a contradiction. Below this, `explain` does not.
_LEAST_SHARED = 0.2
_QUOTED = 80
# In tokens. The model knows single sentences, and may find a paragraph to contradict itself.
_ONE_SENTENCE = 40


class Inference(Measure[Texts]):
    families: ClassVar = {"inference": "entailment and contradiction"}
    models = ("inference_model",)
    precise = ("inference",)
    threaded = True

    @cached_property
    def _model(self) -> CrossEncoder:
        return CrossEncoder(self.settings["inference_model"], self._setup.cache)

    def analyse(self, texts: Texts) -> Texts:
        """A cross-encoder knows nothing of a text without its partner."""
        return texts.precise

    def _logits(
        self, texts: Texts, left: np.ndarray, right: np.ndarray
    ) -> tuple[Pieces, np.ndarray]:
        """The logits are (pairs of pieces, the two directions, `CLASSES`)."""
        cutter = Cutter(self._model.length, self._model.limit // 2, texts.language, _ONE_SENTENCE)
        pieces = cutter.pieces(list(paired(texts.normalised, left, right)))
        logits = self._model.logits([each for a, b in pieces.pairs for each in ((a, b), (b, a))])
        return pieces, logits.reshape(-1, 2, len(CLASSES))

    def compare(self, analysed: Texts, left: np.ndarray, right: np.ndarray) -> Columns:
        pieces, logits = self._logits(analysed, left, right)
        soft = np.sort(softmax(logits / _TEMPERATURE, axis=2), axis=1)
        sure = softmax(logits, axis=2).mean(axis=1)
        shared = np.array([_shared(pair) for pair in pieces.pairs])
        table = np.column_stack(
            [
                soft.transpose(0, 2, 1).reshape(-1, 2 * len(CLASSES)),
                sure[:, _ENTAILMENT],
                sure[:, _CONTRADICTION] * shared,
            ]
        )
        table = pieces.means(table)
        # To a model that cannot read the texts, they follow from each other. It is not believed.
        wordless = np.array([not any(map(str.isalnum, text)) for text in analysed.normalised], bool)
        unread = wordless | self.unread(analysed)
        for pair in np.flatnonzero(unread[left] | unread[right]):
            same = _shared((analysed.normalised[left[pair]], analysed.normalised[right[pair]])) ** 2
            table[pair] = [same, same, *[(1 - same) / 2] * 4, same, 0]
        return named("inference", _NAMES, table)

    def evidence(self, analysed: Texts, left: int, right: int) -> Evidence:
        if self.unread(analysed)[[left, right]].any():
            return Evidence()
        pieces, logits = self._logits(analysed, np.array([left]), np.array([right]))
        said = []
        for (a, b), classes in zip(pieces.pairs, logits.argmax(axis=2).tolist(), strict=True):
            if (verdict := _verdict(classes, _shared((a, b)))) and len(pieces.pairs) == 1:
                said.append(verdict)
            elif "contradicts" in verdict:
                said.append(f"{verdict}: “{shorten(a, _QUOTED)}” against “{shorten(b, _QUOTED)}”")
        return Evidence(reasons={"inference": said})

    def unread(self, texts: Texts) -> np.ndarray:
        return texts.other_script & (texts.other_script.any() and self._model.latin_only)


def _shared(pair: Pair) -> float:
    return cosine(*map(weighted_words, pair))


def _verdict(classes: list[int], shared: float) -> str:
    """`classes`: with the first text as the premise, then with the second."""
    if _CONTRADICTION in classes:
        one, other = ("second", "first") if classes[0] == _CONTRADICTION else ("first", "second")
        return f"the {one} contradicts the {other}" * (shared >= _LEAST_SHARED)
    return {
        (True, True): "each follows from the other",
        (True, False): "the second follows from the first, which says more",
        (False, True): "the first follows from the second, which says more",
        (False, False): "neither follows from the other",
    }[classes[0] == _ENTAILMENT, classes[1] == _ENTAILMENT]
