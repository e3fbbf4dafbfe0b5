"""One system, ready to score: feature columns, and perhaps a regressor over them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

import numpy as np

from softsim.features._base import Batch, Columns, Pair, Setup, canonical
from softsim.systems.regressors import TOP, Regressor

Row = TypeVar("Row")

BATCH_PAIRS = 2048
BATCH_CHARACTERS = 400_000


def batches_of(
    rows: Iterable[Row], pair_of: Callable[[Row], Pair], language: str
) -> Iterator[tuple[list[Row], Batch]]:
    """Bounded in pairs and in characters, so that memory is bounded whatever the texts."""
    remaining = iter(rows)
    while True:
        taken, pairs, size = [], [], 0
        for row in islice(remaining, BATCH_PAIRS):
            taken.append(row)
            pairs.append(canonical(pair_of(row)))
            if (size := size + sum(map(len, pairs[-1]))) > BATCH_CHARACTERS:
                break
        if not taken:
            return
        yield taken, Batch(pairs, language)


def batched(pairs: Iterable[Pair], language: str) -> Iterator[Batch]:
    return (batch for _, batch in batches_of(pairs, lambda pair: pair, language))


@dataclass(frozen=True)
class System:
    """`knows` tells whether the system's resources have anything on a (token, lemma)."""

    name: str
    columns: list[str]
    setup: Setup
    compute: Callable[[Batch], Columns]
    regressor: Regressor | None = None
    scale: tuple[float, float] = (0.0, TOP)
    knows: Callable[[str, str], bool] | None = None
    truncated: Callable[[], int] = int

    def table(self, batch: Batch) -> np.ndarray:
        """(pairs, columns)"""
        found = self.compute(batch)
        return np.column_stack([found[name] for name in self.columns])

    def on_scale(self, scores: np.ndarray) -> np.ndarray:
        low, high = self.scale
        return low + scores * ((high - low) / TOP)

    def scores(self, table: np.ndarray, blank: np.ndarray) -> np.ndarray:
        if self.regressor is None:
            return table.mean(axis=1).astype(np.float64)
        return self.on_scale(self.regressor.predict(table, blank))

    def score(self, batch: Batch) -> np.ndarray:
        return self.scores(self.table(batch), batch.blank)

    def unknown_words(self, batch: Batch, text: int) -> Iterator[str]:
        if self.knows:
            words = zip(batch.tokens[text], batch.lemmas[text], strict=True)
            yield from (token for token, lemma in words if not self.knows(token, lemma))

    def uncovered(self, batch: Batch) -> int:
        """How many pairs have a text with no word that the system knows."""
        knows = self.knows
        if knows is None:
            return int(batch.blank.sum())
        covered = [any(map(knows, *each)) for each in zip(batch.tokens, batch.lemmas, strict=True)]
        return int((~np.reshape(covered, (-1, 2)).all(axis=1)).sum())
