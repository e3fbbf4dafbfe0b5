"""One system, ready to score: measures, and a head over their columns."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import compress

import numpy as np

from softsim.measures.base import Measure
from softsim.measures.registry import compute
from softsim.systems.head import Head, fixed_ratings, reads_precisely
from softsim.text.batch import Batch, batched
from softsim.text.texts import Texts
from softsim.text.tokens import Pair

UNCOVERED = "uncovered pairs (a text with no known word)"
OTHER_SCRIPT = "pairs in a script that this system does not know (try the multilingual `minilm`)"


@dataclass(frozen=True)
class System:
    name: str
    columns: list[str]
    measures: list[Measure]
    language: str
    head: Head = field(default_factory=Head)

    @property
    def precise(self) -> bool:
        return reads_precisely(self.columns, (n for each in self.measures for n in each.precise))

    def reading(self, texts: Texts) -> Texts:
        """The texts as this system reads them."""
        return texts.precise if self.precise else texts

    def fixed(self, batch: Batch) -> np.ndarray:
        return fixed_ratings(batch, self.precise)

    def table(self, batch: Batch) -> np.ndarray:
        """(pairs, columns)"""
        found = compute(self.measures, batch)
        return np.column_stack([found[name] for name in self.columns])

    def score(self, batch: Batch) -> np.ndarray:
        return self.head.scores(self.table(batch), self.fixed(batch))

    def score_all(self, pairs: Iterable[Pair]) -> np.ndarray:
        return np.concatenate([np.zeros(0), *map(self.score, batched(pairs, self.language))])

    def known(self, texts: Texts) -> list[list[bool]]:
        """Whether each token is in the vocabulary of every measure that has one."""
        known = [[True] * len(text) for text in texts.tokens]
        for found in filter(None, (measure.known(texts) for measure in self.measures)):
            known = [list(map(bool.__and__, *each)) for each in zip(known, found, strict=True)]
        return known

    def unknown_words(self, texts: Texts) -> list[str]:
        texts = self.reading(texts)
        words = (
            word
            for tokens, known in zip(texts.tokens, self.known(texts), strict=True)
            for word in compress(tokens, np.logical_not(known))
        )
        return list(dict.fromkeys(words))

    def doubts(self, batch: Batch) -> dict[str, np.ndarray]:
        """By the reason to doubt its score, whether it holds for each pair."""
        texts = self.reading(batch.texts)
        unread = np.any([measure.unread(texts) for measure in self.measures], axis=0)
        return {
            UNCOVERED: batch.either(np.array([not any(text) for text in self.known(texts)])),
            OTHER_SCRIPT: batch.either(unread),
        }

    def notes(self) -> Counter[str]:
        return sum((Counter(measure.notes()) for measure in self.measures), Counter())
