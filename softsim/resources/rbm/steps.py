"""The steps of contrastive divergence (CD-1), over one block of windows."""

import math
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import closing, suppress
from copy import copy, deepcopy
from queue import SimpleQueue
from typing import Self

import numpy as np
from threadpoolctl import threadpool_limits

from softsim.resources.rbm import kernels

# With fewer weights, a step is too short for two threads to meet twice in it.
_WORTH_HALVING = 1 << 16


class _Exchange:
    """One thread's end of the link between the two halves of a machine."""

    def __init__(self, outgoing: SimpleQueue, incoming: SimpleQueue) -> None:
        self._outgoing = outgoing
        self._incoming = incoming

    def add_other_half(self, hidden_inputs: np.ndarray) -> None:
        """Each half has only its own visible units' share of the hidden units' inputs."""
        self._outgoing.put(hidden_inputs.copy())
        other = self._incoming.get()
        if other is None:
            raise CancelledError
        hidden_inputs += other

    def close(self) -> None:
        """Without this, the other thread would wait for ever on one that has failed."""
        self._outgoing.put(None)


class Trainer:
    """The parameters, and the buffers that one step reuses.

    A step is three products and one update. The update stacks the data's and the
    reconstruction's statistics, so that one product gives their difference.
    """

    def __init__(self, visible: int, hidden: int, batch: int, rng: np.random.Generator) -> None:
        self.weights = 0.01 * rng.standard_normal((visible, hidden), np.float32)
        self.visible_bias = np.zeros(visible, np.float32)
        self.hidden_bias = np.zeros(hidden, np.float32)
        self.batch = batch
        self.make_buffers()

    def make_buffers(self) -> None:
        visible, hidden = self.weights.shape
        # The data's rows, then the reconstruction's.
        self.visibles = np.empty((2 * self.batch, visible), np.float32)
        self.hiddens = np.empty((2 * self.batch, hidden), np.float32)
        self.states = np.empty((self.batch, hidden), np.float32)
        self.change = np.empty_like(self.weights)

    def step(
        self, count: int, noise: np.ndarray, rate: float, exchange: _Exchange | None = None
    ) -> None:
        """Learn from the first `count` rows of `visibles`. noise: (count, hidden) of uint16."""
        visibles = self.visibles[: 2 * count]
        hiddens = self.hiddens[: 2 * count]
        states = self.states[:count]
        data, model = visibles[:count], visibles[count:]
        positive, negative = hiddens[:count], hiddens[count:]
        scale = np.float32(rate / count)

        np.matmul(data, self.weights, out=positive)
        if exchange:
            exchange.add_other_half(positive)
        kernels.sample(positive, self.hidden_bias, noise, states)

        np.matmul(states, self.weights.T, out=model)
        kernels.reconstruct(data, model, self.visible_bias, scale)

        np.matmul(model, self.weights, out=negative)
        if exchange:
            exchange.add_other_half(negative)
        kernels.contrast(positive, negative, self.hidden_bias, scale)

        self.weights += np.matmul(visibles.T, hiddens, out=self.change)

    def learn(
        self, table: np.ndarray, rows: np.ndarray, rate: float, rng: np.random.Generator
    ) -> None:
        """Learn from windows given as rows of `table`, a batch at a time. rows: (windows, size).

        BLAS divides such small products badly between cores. So a large machine is halved, and
        each half has a thread. It is two on any computer, so that the result stays the same.
        """
        even_dimensions = table.shape[1] % 2 == 0
        if even_dimensions and self.weights.size >= _WORTH_HALVING:
            self._learn_in_halves(table, rows, rate, rng)
        else:
            self.learn_batches(table, rows, rate, rng)

    def _learn_in_halves(
        self, table: np.ndarray, rows: np.ndarray, rate: float, rng: np.random.Generator
    ) -> None:
        # With each vector as two rows, a window of an odd size also has two equal halves.
        half_vectors = table.reshape(2 * len(table), -1)
        size = rows.shape[1]
        halves = [self._half(0), self._half(1)]
        # Both halves must draw the same hidden states.
        rngs = [rng, deepcopy(rng)]
        queues: list[SimpleQueue] = [SimpleQueue(), SimpleQueue()]

        def learn_half(which: int) -> None:
            exchange = _Exchange(outgoing=queues[which], incoming=queues[1 - which])
            with closing(exchange), suppress(CancelledError):
                # A window is 2 * size half vectors, and this thread takes `size` of them.
                places = np.arange(which * size, (which + 1) * size)
                own_rows = 2 * rows[:, places // 2] + places % 2
                halves[which].learn_batches(half_vectors, own_rows, rate, rngs[which], exchange)

        with threadpool_limits(1), ThreadPoolExecutor(2) as pool:
            list(pool.map(learn_half, [0, 1]))

    def _half(self, which: int) -> Self:
        """A trainer that moves this one's first (0) or second (1) half of the visible units."""
        half = copy(self)
        half.weights = np.split(self.weights, 2)[which]
        half.visible_bias = np.split(self.visible_bias, 2)[which]
        if which == 1:
            # Both halves move the hidden bias alike, and it must move only once.
            half.hidden_bias = self.hidden_bias.copy()
        half.make_buffers()
        return half

    def learn_batches(
        self,
        table: np.ndarray,
        rows: np.ndarray,
        rate: float,
        rng: np.random.Generator,
        exchange: _Exchange | None = None,
    ) -> None:
        # Divergence is reported after the epoch, with its remedy.
        with np.errstate(all="ignore"):
            for start in range(0, len(rows), self.batch):
                batch = rows[start : start + self.batch]
                count, size = batch.shape
                windows = self.visibles[:count].reshape(count, size, -1)
                # "wrap" writes straight into `out`, where the default mode makes a copy first.
                table.take(batch, axis=0, out=windows, mode="wrap")
                self.step(count, _noise(rng, count, len(self.hidden_bias)), rate, exchange)


def _noise(rng: np.random.Generator, rows: int, columns: int) -> np.ndarray:
    """Uniform uint16. Each 64-bit draw gives four, which is faster than drawing floats."""
    draws = rng.bit_generator.random_raw(math.ceil(rows * columns / 4))
    return draws.view(np.uint16)[: rows * columns].reshape(rows, columns)
