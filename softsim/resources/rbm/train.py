"""Training an RBM with Gaussian visible and binary hidden units on a corpus's windows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt
from threadpoolctl import threadpool_limits

from softsim.core.artifact import Artifact
from softsim.core.errors import SoftsimError
from softsim.core.progress import counted
from softsim.core.settings import Settings
from softsim.corpus.store import Corpus
from softsim.resources.rbm.machine import Machine
from softsim.resources.rbm.steps import Trainer

_WINDOWS_PER_BLOCK = 1 << 14
_MOST_COPIED_TOKENS = 1 << 25
# Training has diverged when the error is this many times that of the start, or that of
# predicting the mean, which is 1.
_DIVERGED = 2.0


class RbmSettings(Settings):
    hidden: dict[Annotated[str, Field(pattern=r"^w\d+$")], PositiveInt]
    rate: PositiveFloat
    batch: PositiveInt
    epochs: PositiveInt


@dataclass(frozen=True)
class Windows:
    """Windows of `size` tokens at `starts`. A token's vector is `table[rows[token]]`.

    A row of -1 is an unknown word, which takes the mean vector.
    """

    table: np.ndarray
    rows: np.ndarray
    tokens: np.ndarray
    starts: np.ndarray
    size: int

    @classmethod
    def of(cls, corpus: Corpus, vectors: Artifact, starts: np.ndarray, size: int) -> Self:
        """A sample's token ids are copied out, or each epoch would page in the whole corpus."""
        tokens = corpus.tokens
        if len(starts) * size <= _MOST_COPIED_TOKENS:
            tokens = corpus.excerpts(starts, size).ravel()
            starts = np.arange(len(starts)) * size
        return cls(vectors.array("table"), vectors.array("corpus_rows"), tokens, starts, size)

    def blocks(self, rng: np.random.Generator | None = None) -> Iterator[np.ndarray]:
        """Table rows, (windows, size), a bounded block at a time; shuffled if given `rng`."""
        count = math.ceil(len(self.starts) / _WINDOWS_PER_BLOCK)
        order = np.arange(count) if rng is None else rng.permutation(count)
        for block in order:
            # A block strides over all the starts, so it is a spread of the whole corpus.
            starts = self.starts[block::count]
            if rng is not None:
                starts = rng.permutation(starts)
            places = starts[:, None] + np.arange(self.size)
            yield self.rows[self.tokens[places]]


def train_rbm(
    train: Windows, held_out: Windows, hidden: int, settings: RbmSettings, seed: int
) -> tuple[Machine, list[float]]:
    """The RBM, and its held-out error before training and after each epoch."""
    rng = np.random.default_rng([seed, train.size])
    mean, deviation = _moments(train)
    # The mean is the last row, so that row -1 finds it.
    table = np.vstack([train.table, mean]).astype(np.float32)
    standardised = (table - mean) / deviation
    trainer = Trainer(train.size * len(mean), hidden, settings.batch, rng)
    # The machine shares the trainer's arrays, so it changes as they are trained.
    rbm = Machine(
        weights=trainer.weights,
        visible_bias=trainer.visible_bias,
        hidden_bias=trainer.hidden_bias,
        mean=np.tile(mean, train.size),
        deviation=np.tile(deviation, train.size),
    )
    curve = [_mean_error(rbm, table, held_out)]
    limit = _DIVERGED * max(1.0, curve[0])
    epochs = range(1, settings.epochs + 1)
    for epoch in counted(epochs, f"Training the RBM for windows of {train.size}", "epochs"):
        for rows in train.blocks(rng):
            trainer.learn(standardised, rows, settings.rate, rng)
        error = _mean_error(rbm, table, held_out)
        if math.isnan(error) or error >= limit:
            raise SoftsimError(
                f"the RBM for windows of {train.size} diverged in epoch {epoch} at rate "
                f"{settings.rate:g} (held-out error went from {curve[0]:g} to {error:g})",
                f"Lower rbm.rate, to {settings.rate / 10:g} for example",
            )
        curve.append(error)
    return rbm, curve


def _mean_error(rbm: Machine, table: np.ndarray, windows: Windows) -> float:
    totals = []
    # BLAS threads would go on spinning, on the cores that training needs next.
    with np.errstate(all="ignore"), threadpool_limits(1):
        for rows in windows.blocks():
            vectors = table[rows].reshape(len(rows), -1)
            totals.append(rbm.error(vectors) * len(rows))
    return round(sum(totals) / len(windows.starts), 4)


def _moments(windows: Windows) -> tuple[np.ndarray, np.ndarray]:
    """Mean and deviation of each word-vector dimension, over the windows' known words."""
    counts = np.full(len(windows.table), 1e-9)
    for rows in windows.blocks():
        counts += np.bincount(rows[rows >= 0], minlength=len(counts))
    if counts.sum() < 1:
        raise SoftsimError("no word of the corpus has a vector", "Check vectors.path")
    shares = (counts / counts.sum()).astype(np.float32)
    mean = np.einsum("w,wd->d", shares, windows.table)
    variance = np.einsum("w,wd->d", shares, (windows.table - mean) ** 2)
    deviation = np.maximum(np.sqrt(variance), 1e-6)
    return mean.astype(np.float32), deviation.astype(np.float32)
