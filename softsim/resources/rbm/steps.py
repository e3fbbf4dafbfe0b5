"""The steps of contrastive divergence (CD-1), over one block of windows."""

from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from copy import copy, deepcopy
from queue import SimpleQueue
from typing import Self

import numpy as np
from threadpoolctl import threadpool_limits

from softsim.resources.rbm import kernels

# With fewer weights, a step is too short for two threads to meet twice in it.
_WORTH_HALVING = 1 << 16


class Trainer:
    """The parameters, and the buffers that one step reuses.

    A step is three products and one update. The update stacks the data's and the
    reconstruction's statistics, so that one product gives their difference.
    """

    def __init__(self, visible: int, hidden: int, batch: int, rng: np.random.Generator) -> None:
        self.weights = 0.01 * rng.standard_normal((visible, hidden), np.float32)
        self.visible_bias = np.zeros(visible, np.float32)
        self.hidden_bias = np.zeros(hidden, np.float32)
        self.make_buffers(batch)

    def make_buffers(self, batch: int) -> None:
        visible, hidden = self.weights.shape
        self.visibles = np.empty((2 * batch, visible), np.float32)
        self.hiddens = np.empty((2 * batch, hidden), np.float32)
        self.states = np.empty((batch, hidden), np.float32)
        self.change = np.empty_like(self.weights)

    def half(self, which: int) -> Self:
        """A trainer that moves this one's first (0) or second (1) half of the visible units."""
        half = copy(self)
        half.weights = np.split(self.weights, 2)[which]
        half.visible_bias = np.split(self.visible_bias, 2)[which]
        if which:
            # Both halves move the hidden bias alike, and it must move only once.
            half.hidden_bias = self.hidden_bias.copy()
        half.make_buffers(len(self.states))
        return half

    def step(
        self,
        count: int,
        noise: np.ndarray,
        rate: float,
        add_other_half: Callable[[np.ndarray], None] = lambda inputs: None,
    ) -> None:
        """Learn from the first `count` rows of `visibles`. noise: (count, hidden) of uint16."""
        visibles, hiddens = self.visibles[: 2 * count], self.hiddens[: 2 * count]
        data, model = visibles[:count], visibles[count:]
        positive, negative = hiddens[:count], hiddens[count:]
        states, scale = self.states[:count], np.float32(rate / count)
        add_other_half(np.matmul(data, self.weights, positive))
        kernels.sample(positive, self.hidden_bias, noise, states)
        np.matmul(states, self.weights.T, model)
        kernels.reconstruct(data, model, self.visible_bias, scale)
        add_other_half(np.matmul(model, self.weights, negative))
        kernels.contrast(positive, negative, self.hidden_bias, scale)
        self.weights += np.matmul(visibles.T, hiddens, self.change)

    def learn(
        self, table: np.ndarray, rows: np.ndarray, rate: float, rng: np.random.Generator
    ) -> None:
        """Learn from windows given as rows of `table`, a batch at a time.

        BLAS divides such small products badly between cores. So a large machine is halved, and
        each half has a thread. It is two on any computer, so that the result stays the same.
        """
        if self.weights.size < _WORTH_HALVING or table.shape[1] % 2:
            self.learn_batches(table, rows, rate, rng, lambda inputs: None)
            return
        # With each vector as two rows, a window of an odd size also has two equal halves.
        table = table.reshape(2 * len(table), -1)
        halves, rngs = (self.half(0), self.half(1)), (rng, deepcopy(rng))
        sent: list[SimpleQueue[np.ndarray | None]] = [SimpleQueue(), SimpleQueue()]

        def learn_half(which: int) -> None:
            def add_other_half(inputs: np.ndarray) -> None:
                sent[which].put(inputs.copy())
                if (other := sent[1 - which].get()) is None:
                    raise CancelledError
                inputs += other

            try:
                word, part = np.divmod(np.arange(rows.shape[1]) + which * rows.shape[1], 2)
                own = 2 * rows[:, word] + part
                with suppress(CancelledError):
                    halves[which].learn_batches(table, own, rate, rngs[which], add_other_half)
            finally:
                # Or the other thread would wait for ever on one that has failed.
                sent[which].put(None)

        with threadpool_limits(1), ThreadPoolExecutor(2) as pool:
            list(pool.map(learn_half, (0, 1)))

    def learn_batches(
        self,
        table: np.ndarray,
        rows: np.ndarray,
        rate: float,
        rng: np.random.Generator,
        add_other_half: Callable[[np.ndarray], None],
    ) -> None:
        # Divergence is reported after the epoch, with its remedy.
        with np.errstate(all="ignore"):
            for at in range(0, len(rows), len(self.states)):
                batch = rows[at : at + len(self.states)]
                visible = self.visibles[: len(batch)].reshape(*batch.shape, -1)
                table.take(batch, axis=0, out=visible, mode="wrap")
                units = len(batch) * len(self.hidden_bias)
                noise = rng.bit_generator.random_raw(-(-units // 4)).view(np.uint16)[:units]
                self.step(len(batch), noise.reshape(len(batch), -1), rate, add_other_half)
