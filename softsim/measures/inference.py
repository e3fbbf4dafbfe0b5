"""What `careful` adds: whether either text follows from the other, or contradicts it."""

from dataclasses import dataclass
from functools import cached_property
from textwrap import shorten
from typing import ClassVar

import numpy as np
from scipy.special import softmax

from softsim.measures.base import Columns, Evidence, Measure, States, named, paired, wordless
from softsim.measures.matching import cosine
from softsim.measures.pieces import Cutter, Pieces, weighted_words
from softsim.neural.cross_encoder import CLASSES, CrossEncoder
from softsim.neural.loading import load_cross_encoder
from softsim.text.texts import Texts
from softsim.text.tokens import Pair

# The model is nearly always sure. Softened, its probabilities tell degrees apart.
_TEMPERATURE = 3
_NAMES = [f"{name}_{side}" for name in CLASSES for side in ("low", "high")]
_NAMES += ["both_follow", "close_contradiction"]
_ENTAILMENT = CLASSES.index("entailment")
_CONTRADICTION = CLASSES.index("contradiction")
# An inference model also calls unrelated texts a contradiction. Below this, `explain` does not.
_LEAST_SHARED = 0.2
_QUOTED = 80
# In tokens. The model knows single sentences, and may find a paragraph to contradict itself.
_ONE_SENTENCE = 40


@dataclass
class ReadPairs:
    """A cross-encoder knows nothing of a text without its partner.

    states: (pairs, width), of the pairs that were last compared.
    """

    texts: Texts
    states: np.ndarray


class Inference(Measure[ReadPairs]):
    families: ClassVar = {"inference": "entailment and contradiction"}
    models = ("inference_model",)
    version = 2
    corrects: ClassVar = {2: (1,)}
    precise = ("inference",)
    threaded = True

    @cached_property
    def _model(self) -> CrossEncoder:
        return load_cross_encoder(self.settings["inference_model"], cache=self._setup.cache)

    def analyse(self, texts: Texts) -> ReadPairs:
        return ReadPairs(texts.precise, states=np.zeros((0, 0)))

    def _outputs(
        self, texts: Texts, left: np.ndarray, right: np.ndarray
    ) -> tuple[Pieces, np.ndarray, np.ndarray]:
        """The logits and the states are each (pairs of pieces, the two directions, their width)."""
        cutter = Cutter(self._model.length, self._model.limit // 2, texts.language, _ONE_SENTENCE)
        pieces = cutter.pieces(list(paired(texts.normalised, left, right)))
        both_ways = []
        for first, second in pieces.pairs:
            both_ways += [(first, second), (second, first)]
        logits, states = self._model.outputs(both_ways)
        width = self._model.dimensions
        return pieces, logits.reshape(-1, 2, len(CLASSES)), states.reshape(-1, 2, width)

    def compare(self, analysed: ReadPairs, left: np.ndarray, right: np.ndarray) -> Columns:
        texts = analysed.texts
        pieces, logits, states = self._outputs(texts, left, right)
        analysed.states = pieces.means(states.mean(axis=1))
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
        unread = wordless(texts) | self.unread(texts)
        for pair in np.flatnonzero(unread[left] | unread[right]):
            both = texts.normalised[left[pair]], texts.normalised[right[pair]]
            table[pair] = _guessed_from_words(both)
        return named("inference", _NAMES, table)

    def states(self, analysed: ReadPairs, left: np.ndarray, right: np.ndarray) -> States:
        return {"inference.states": analysed.states}

    def evidence(self, analysed: ReadPairs, left: int, right: int) -> Evidence:
        if self.unread(analysed.texts)[[left, right]].any():
            return Evidence()
        pieces, logits, _ = self._outputs(analysed.texts, np.array([left]), np.array([right]))
        said = []
        for (a, b), classes in zip(pieces.pairs, logits.argmax(axis=2).tolist(), strict=True):
            forward, backward = classes
            verdict = _verdict(forward, backward, _shared((a, b)))
            if verdict and len(pieces.pairs) == 1:
                said.append(verdict)
            elif verdict and _CONTRADICTION in classes:
                said.append(f"{verdict}: “{shorten(a, _QUOTED)}” against “{shorten(b, _QUOTED)}”")
        return Evidence(reasons={"inference": said})

    def unread(self, texts: Texts) -> np.ndarray:
        # The model is loaded only if the answer depends on it.
        if texts.other_script.any() and self._model.latin_only:
            return texts.other_script
        return super().unread(texts)


def _shared(pair: Pair) -> float:
    return cosine(weighted_words(pair[0]), weighted_words(pair[1]))


def _guessed_from_words(pair: Pair) -> list[float]:
    """The columns of texts that follow from each other only as far as they share their words."""
    follows = _shared(pair) ** 2
    guessed = dict.fromkeys(_NAMES, (1 - follows) / 2)
    guessed.update(entailment_low=follows, entailment_high=follows, both_follow=follows)
    guessed.update(close_contradiction=0)
    return list(guessed.values())


def _verdict(forward: int, backward: int, shared: float) -> str | None:
    """`forward` is the class with the first text as the premise, `backward` with the second."""
    if _CONTRADICTION in (forward, backward):
        if shared < _LEAST_SHARED:
            return None
        if forward == _CONTRADICTION:
            return "the second contradicts the first"
        return "the first contradicts the second"
    if forward == _ENTAILMENT and backward == _ENTAILMENT:
        return "each follows from the other"
    if forward == _ENTAILMENT:
        return "the second follows from the first, which says more"
    if backward == _ENTAILMENT:
        return "the first follows from the second, which says more"
    return "neither follows from the other"
