"""One epoch of RBM training. Ours includes gathering the windows; the peer gets them ready.

`BernoulliRBM` is another model, of binary input, with the same amount of arithmetic in a step.
"""

from collections.abc import Iterator
from functools import partial
from statistics import median

import numpy as np
from sklearn.neural_network import BernoulliRBM

from benchmarks._timing import Row, lead, rates, seconds
from softsim.resources.rbm.steps import Trainer

SHAPES = {2: 50, 3: 50, 5: 50, 10: 200, 21: 200}
WINDOWS, BATCH, SQUARE = 51_200, 256, 3000
RATE = 0.02


def run() -> Iterator[Row]:
    rng = np.random.default_rng(0)
    table = rng.standard_normal((80_000, 50), np.float32)
    square = rng.random((SQUARE, SQUARE), np.float32)
    for size, hidden in SHAPES.items():
        rows = (rng.zipf(1.2, (WINDOWS, size)) % len(table)).astype(np.int32)
        binary_range = 1 / (1 + np.exp(-table[rows].reshape(WINDOWS, -1)))
        trainer = Trainer(size * 50, hidden, BATCH, rng)
        peer = BernoulliRBM(hidden, learning_rate=RATE, batch_size=BATCH, n_iter=1, random_state=0)
        trainer.learn(table, rows[:BATCH], RATE, rng)
        ours, theirs, product = seconds(
            partial(trainer.learn, table, rows, RATE, rng),
            partial(peer.fit, binary_range),
            partial(np.matmul, square, square),
        )
        yield rates(f"RBM, n = {size}", WINDOWS, "windows", ours, "BernoulliRBM", theirs)
        if size >= 10:
            # Five products of batch x visible x hidden, at two operations each.
            flops, square_flops = 10 * WINDOWS * size * 50 * hidden, 2 * SQUARE**3
            yield [
                f"RBM, n = {size}",
                f"{flops / median(ours) / 1e9:.0f} GFLOPS",
                f"a large float32 product: {square_flops / median(product) / 1e9:.0f}",
                lead(ours, [each * flops / square_flops for each in product]),
            ]
