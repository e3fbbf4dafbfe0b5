"""One system, ready to score: measures, and a head over their columns."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from softsim.measures.base import Measure
from softsim.measures.registry import compute, compute_with_states
from softsim.systems.correction import Readings
from softsim.systems.head import Head, fixed_ratings, reads_precisely
from softsim.systems.recipes import families_of
from softsim.text.batch import Batch, batched
from softsim.text.texts import Texts
from softsim.text.tokens import Pair

UNCOVERED = "uncovered pairs (a text with no known word)"
OTHER_SCRIPT = "pairs in a script that this system does not know (try `multilingual`)"


@dataclass(frozen=True)
class System:
    name: str
    columns: list[str]
    measures: list[Measure]
    language: str
    head: Head = field(default_factory=Head)

    @property
    def precise(self) -> bool:
        names = [name for measure in self.measures for name in measure.precise]
        return reads_precisely(self.columns, names)

    def reading(self, texts: Texts) -> Texts:
        """The texts as this system reads them."""
        return texts.precise if self.precise else texts

    def fixed(self, batch: Batch) -> np.ndarray:
        return fixed_ratings(batch, self.precise)

    def table(self, batch: Batch) -> np.ndarray:
        """(pairs, columns)"""
        found = compute(self.measures, batch)
        return np.column_stack([found[name] for name in self.columns])

    def read(self, batch: Batch, with_states: bool = False) -> Readings:
        """What the head needs; `with_states`, also what a correction to it could learn from."""
        if not (with_states or self.head.reads_states):
            return Readings(self.table(batch), self.fixed(batch))
        columns, states = compute_with_states(self.measures, batch)
        table = np.column_stack([columns[name] for name in self.columns])
        families = families_of(self.columns)
        own = {name: block for name, block in states.items() if name.partition(".")[0] in families}
        return Readings(table, self.fixed(batch), own)

    def score(self, batch: Batch) -> np.ndarray:
        return self.head.scores(self.read(batch))

    def score_all(self, pairs: Iterable[Pair]) -> np.ndarray:
        scores = [self.score(batch) for batch in batched(pairs, self.language)]
        return np.concatenate(scores) if scores else np.zeros(0)

    def known(self, texts: Texts) -> list[list[bool]]:
        """Whether each token is in the vocabulary of every measure that has one."""
        known = [[True] * len(tokens) for tokens in texts.tokens]
        for measure in self.measures:
            for number, own in enumerate(measure.known(texts) or []):
                known[number] = [a and b for a, b in zip(known[number], own, strict=True)]
        return known

    def unknown_words(self, texts: Texts) -> list[str]:
        texts = self.reading(texts)
        words = []
        for tokens, known in zip(texts.tokens, self.known(texts), strict=True):
            words += [word for word, is_known in zip(tokens, known, strict=True) if not is_known]
        return list(dict.fromkeys(words))

    def unread(self, texts: Texts) -> np.ndarray:
        """(texts,): whether the text is in a script that one of the measures cannot judge."""
        return np.any([measure.unread(self.reading(texts)) for measure in self.measures], axis=0)

    def doubts(self, batch: Batch) -> dict[str, np.ndarray]:
        """By the reason to doubt its score, whether it holds for each pair."""
        known = self.known(self.reading(batch.texts))
        no_known_word = np.array([not any(tokens) for tokens in known])
        return {
            UNCOVERED: batch.either(no_known_word),
            OTHER_SCRIPT: batch.either(self.unread(batch.texts)),
        }

    def notes(self) -> Counter[str]:
        notes: Counter[str] = Counter()
        for measure in self.measures:
            notes += Counter(measure.notes())
        return notes
