"""A model's tokeniser and layers, run over many texts on every core."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import numpy as np
from joblib import cpu_count

from softsim.core.errors import SoftsimError
from softsim.neural.bert import WEIGHTS, Bert, is_bert
from softsim.neural.hub import ModelFiles
from softsim.neural.tokeniser import TOKENISER, Tokeniser, Tokens
from softsim.neural.with_torch import TorchLayers

_TOKENS_PER_BATCH = 256


def runs_without_torch(files: ModelFiles) -> bool:
    config = files.json("config.json") or {}
    return is_bert(config) and files.bytes_to_fetch([TOKENISER, WEIGHTS]) is not None


class Network:
    """`limit` is the most tokens that it reads of one input, special ones included."""

    def __init__(
        self, files: ModelFiles, eight_bit: bool, classify: bool = False, limit: int | None = None
    ) -> None:
        self.config, self.eight_bit = files.json("config.json") or {}, eight_bit
        self.layers: Bert | TorchLayers
        if runs_without_torch(files):
            files.fetch([TOKENISER, WEIGHTS])
            self.layers = Bert(files.folder, self.config, eight_bit, classify)
        elif files.fetch([TOKENISER]):
            self.layers = TorchLayers(files, classify)
        else:
            cause = f"the model {files.repository or files.folder} has no {TOKENISER}"
            raise SoftsimError(cause, "Use one that transformers has saved with a fast tokeniser")
        limit = limit or (files.json("tokenizer_config.json") or {}).get("model_max_length")
        self.limit = int(min(limit or self.layers.limit, self.layers.limit))
        self.tokeniser = Tokeniser(files.folder / TOKENISER, self.limit)

    def run(self, inputs: Sequence[Tokens]) -> list[np.ndarray]:
        """For each: its states (tokens, hidden), or a classifier's logits (1, classes)."""

        def work(rows: list[int]) -> list[np.ndarray]:
            if self.eight_bit:
                return [self._padded([inputs[row]])[0] for row in rows]
            return self._padded([inputs[row] for row in rows])

        batches = list(_by_length([len(each) for each in inputs]))
        if len(batches) < 2:
            results = list(map(work, batches))
        else:
            # A batch on each core is faster than all cores on one batch.
            with ThreadPoolExecutor(cpu_count()) as pool:
                results = list(pool.map(work, batches))
        found = dict(zip(chain(*batches), chain(*results), strict=True))
        return [found[row] for row in range(len(inputs))]

    def _padded(self, inputs: list[Tokens]) -> list[np.ndarray]:
        lengths = np.array([len(each) for each in inputs])
        ids, types = np.zeros((2, len(inputs), max(1, len(inputs[0]))), np.int64)
        for row, each in enumerate(inputs):
            ids[row, : len(each)], types[row, : len(each)] = each.ids, each.types
        states = self.layers.run(ids, types, lengths)
        return [each[:length] for each, length in zip(states, lengths, strict=True)]


def _by_length(lengths: list[int]) -> Iterator[list[int]]:
    """Longest first. Such batches carry almost no padding, and fit the processor's cache."""
    order, done = sorted(range(len(lengths)), key=lambda row: -lengths[row]), 0
    while done < len(order):
        size = max(1, _TOKENS_PER_BATCH // max(1, lengths[order[done]]))
        yield order[done : done + size]
        done += size
