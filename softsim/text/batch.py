"""Pairs as indices into distinct texts, and the one batcher that makes them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeVar

import numpy as np

from softsim.core.artifact import numbered
from softsim.text.texts import Texts
from softsim.text.tokens import Pair

Row = TypeVar("Row")

BATCH_PAIRS = 2048
BATCH_CHARACTERS = 400_000
BATCH_BYTES = 1 << 23


class Batch:
    """Pair i is texts `left[i]` and `right[i]`.

    The text that sorts first is on the left, which makes every score exactly symmetric.
    """

    def __init__(self, pairs: Sequence[Pair], language: str) -> None:
        numbers = numbered(dict.fromkeys(chain.from_iterable(pairs)))
        self.texts = Texts(numbers, language)
        keys = list(zip(self.texts.normalised, self.texts.written, strict=True))
        given = ((numbers[a], numbers[b]) for a, b in pairs)
        sides = [(a, b) if keys[a] <= keys[b] else (b, a) for a, b in given]
        self.left, self.right = np.array(sides, np.int64).reshape(-1, 2).T.copy()

    def __len__(self) -> int:
        return len(self.left)

    def either(self, marked: np.ndarray) -> np.ndarray:
        """(pairs,): whether either text is `marked`, which is (texts,)."""
        return marked[self.left] | marked[self.right]


def batches_of(
    rows: Iterable[Row],
    pair_of: Callable[[Row], Pair],
    language: str,
    size_of: Callable[[Row], int] = lambda row: 0,
) -> Iterator[tuple[list[Row], Batch]]:
    """Bounded in pairs, in their characters and in the rows' bytes, so that memory is bounded."""
    remaining = iter(rows)
    while True:
        taken, pairs, characters, size = [], [], 0, 0
        for row in islice(remaining, BATCH_PAIRS):
            taken.append(row)
            pairs.append(pair_of(row))
            characters, size = characters + sum(map(len, pairs[-1])), size + size_of(row)
            if characters > BATCH_CHARACTERS or size > BATCH_BYTES:
                break
        if not taken:
            return
        yield taken, Batch(pairs, language)


def batched(pairs: Iterable[Pair], language: str) -> Iterator[Batch]:
    return (batch for _, batch in batches_of(pairs, lambda pair: pair, language))
