"""A model's tokeniser and layers, run over many texts on every core."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, groupby

import numpy as np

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
        self._classify = classify
        self.layers: Bert | TorchLayers
        if runs_without_torch(files):
            self.layers = Bert(files, self.config, eight_bit, classify)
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
        batches = list(_equally_long([len(each) for each in inputs]))
        batch_inputs = [[inputs[row] for row in rows] for rows in batches]
        if len(batches) < 2:
            results = list(map(self._run_batch, batch_inputs))
        else:
            from joblib import cpu_count

            # A batch on each core is faster than all cores on one batch.
            with ThreadPoolExecutor(cpu_count()) as pool:
                results = list(pool.map(self._run_batch, batch_inputs))
        by_row = dict(zip(chain(*batches), chain(*results), strict=True))
        return [by_row[row] for row in range(len(inputs))]

    def _run_batch(self, inputs: list[Tokens]) -> np.ndarray:
        if not inputs[0].ids:
            # A blank text, to a tokeniser that adds no tokens of its own.
            return np.zeros((len(inputs), 0, self.layers.hidden), np.float32)
        ids = np.array([each.ids for each in inputs])
        types = np.array([each.types for each in inputs])
        outputs = self.layers.run(ids, types)
        if not self._classify:
            return outputs[0]
        logits, first, before_last = outputs
        return np.hstack([logits[:, 0], first[:, 0], before_last.mean(axis=1)])


def _equally_long(lengths: list[int]) -> Iterator[list[int]]:
    """Batches of rows, the longest first. Padding would cost time, and change the rounding."""
    order = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    for length, group in groupby(order, key=lengths.__getitem__):
        rows = list(group)
        size = max(1, _TOKENS_PER_BATCH // max(1, length))
        for start in range(0, len(rows), size):
            yield rows[start : start + size]
