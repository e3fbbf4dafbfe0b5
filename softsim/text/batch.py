"""Pairs as indices into distinct texts, and the one batcher that makes them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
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
        left, right = [], []
        for one, other in pairs:
            first, second = numbers[one], numbers[other]
            if keys[first] > keys[second]:
                first, second = second, first
            left.append(first)
            right.append(second)
        self.left = np.array(left, np.int64)
        self.right = np.array(right, np.int64)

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
    taken: list[Row] = []
    pairs: list[Pair] = []
    characters = size = 0
    for row in rows:
        first, second = pair_of(row)
        taken.append(row)
        pairs.append((first, second))
        characters += len(first) + len(second)
        size += size_of(row)
        if len(pairs) == BATCH_PAIRS or characters > BATCH_CHARACTERS or size > BATCH_BYTES:
            yield taken, Batch(pairs, language)
            taken, pairs = [], []
            characters = size = 0
    if taken:
        yield taken, Batch(pairs, language)


def batched(pairs: Iterable[Pair], language: str) -> Iterator[Batch]:
    for _, batch in batches_of(pairs, lambda pair: pair, language):
        yield batch
