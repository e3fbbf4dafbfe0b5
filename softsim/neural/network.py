"""A model's tokeniser and layers, run over many texts on every core."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import numpy as np
from joblib import cpu_count

from softsim.core.errors import SoftsimError
from softsim.neural.bert import Bert, is_bert
from softsim.neural.hub import WEIGHTS, ModelFiles
from softsim.neural.tokeniser import TOKENISER, Tokeniser, Tokens
from softsim.neural.with_torch import TorchLayers

_TOKENS_PER_BATCH = 256


def runs_without_torch(files: ModelFiles) -> bool:
    config = files.json("config.json") or {}
    return is_bert(config) and files.has(TOKENISER) and files.has(WEIGHTS)


class Network:
    """`limit` is the most tokens that it reads of one input, special ones included."""

    def __init__(
        self, files: ModelFiles, eight_bit: bool, classify: bool = False, limit: int | None = None
    ) -> None:
        if not files.has(TOKENISER):
            cause = f"the model {files.name} has no {TOKENISER}"
            raise SoftsimError(cause, "Use one that transformers has saved with a fast tokeniser")
        self.config = files.json("config.json") or {}
        self._eight_bit = eight_bit
        self._classify = classify
        self.layers: Bert | TorchLayers
        if runs_without_torch(files):
            self.layers = Bert(files.folder, self.config, eight_bit, classify)
        else:
            self.layers = TorchLayers(files, classify)
        if limit is None:
            tokeniser_config = files.json("tokenizer_config.json") or {}
            limit = tokeniser_config.get("model_max_length")
        self.limit = int(min(limit or self.layers.limit, self.layers.limit))
        self.tokeniser = Tokeniser(files.folder / TOKENISER, self.limit)

    def run(self, inputs: Sequence[Tokens]) -> list[np.ndarray]:
        """For each: its states (tokens, hidden), or a classifier's (classes + 2 * hidden,).

        A classifier joins its logits, the first token's last state, and the mean of the tokens'
        states before the last layer.
        """

        def run_batch(rows: list[int]) -> list[np.ndarray]:
            if self._eight_bit:
                # One at a time, or a text's numbers would depend on its neighbours.
                return [self._run_padded([inputs[row]])[0] for row in rows]
            return self._run_padded([inputs[row] for row in rows])

        batches = list(_batches_by_length([len(each) for each in inputs]))
        if len(batches) < 2:
            results = [run_batch(rows) for rows in batches]
        else:
            # A batch on each core is faster than all cores on one batch.
            with ThreadPoolExecutor(cpu_count()) as pool:
                results = list(pool.map(run_batch, batches))
        by_row = dict(zip(chain(*batches), chain(*results), strict=True))
        return [by_row[row] for row in range(len(inputs))]

    def _run_padded(self, inputs: list[Tokens]) -> list[np.ndarray]:
        lengths = np.array([len(each) for each in inputs])
        shape = (len(inputs), max(1, lengths.max()))
        ids = np.zeros(shape, np.int64)
        types = np.zeros(shape, np.int64)
        for row, each in enumerate(inputs):
            ids[row, : len(each)] = each.ids
            types[row, : len(each)] = each.types
        *summaries, padded = self.layers.run(ids, types, lengths)
        states = [each[:length] for each, length in zip(padded, lengths, strict=True)]
        if not self._classify:
            return states
        logits, first = summaries
        means = np.array([each.mean(axis=0) for each in states])
        return list(np.hstack([logits[:, 0], first[:, 0], means]))


def _batches_by_length(lengths: list[int]) -> Iterator[list[int]]:
    """Longest first. Such batches carry almost no padding, and fit the processor's cache."""
    order = sorted(range(len(lengths)), key=lambda row: -lengths[row])
    done = 0
    while done < len(order):
        longest = max(1, lengths[order[done]])
        size = max(1, _TOKENS_PER_BATCH // longest)
        yield order[done : done + size]
        done += size
