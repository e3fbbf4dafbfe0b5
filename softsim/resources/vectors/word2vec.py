"""word2vec with negative sampling (Mikolov et al., 2013), straight from the corpus's token ids.

The constants are word2vec's usual ones. Threads update the same two tables without locks, so
only a run on one thread repeats itself.
"""

import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from softsim.core.artifact import offsets
from softsim.core.compiled import compiled
from softsim.core.progress import counted
from softsim.corpus.store import Corpus

_NEGATIVES = 5
_FIRST_RATE = 0.025
_LAST_RATE = 0.0001
_NOISE_POWER = 0.75
_NOISE_PER_WORD = 64
_TOKENS_PER_TASK = 1 << 17
# Rows are padded with zeros to a multiple of this, which the processor handles in whole steps.
_ROW_STEP = 32


class Word2Vec:
    """Learns vectors for the corpus's `size` most frequent words."""

    def __init__(
        self, corpus: Corpus, size: int, dimensions: int, subsample: float, seed: int
    ) -> None:
        self._corpus = corpus
        self._seed = seed
        rng = np.random.default_rng(seed)
        counts = corpus.counts[:size].astype(np.float64)

        self._inputs = _aligned_zeros(size, dimensions)
        self._outputs = _aligned_zeros(size, dimensions)
        self.vectors = self._inputs[:, :dimensions]
        self.vectors[:] = rng.uniform(-1, 1, self.vectors.shape) / dimensions

        # The last entry stands for every word past `size`.
        self._kept_share = np.append(kept_share(counts, subsample), 0).astype(np.float32)

        # Noise words are drawn once and shuffled. Training then reads them in order.
        weights = counts**_NOISE_POWER
        draws = rng.multinomial(_NOISE_PER_WORD * size, weights / weights.sum())
        self._noise = rng.permutation(np.repeat(np.arange(size, dtype=np.int32), draws))

    def train(self, *, context: int, skipgram: bool, epochs: int, threads: int) -> None:
        corpus = self._corpus
        tasks = []
        for _ in range(epochs):
            tasks += corpus.shards(_TOKENS_PER_TASK)
        # The rate falls evenly with the tokens read. These are its values between the tasks.
        tokens_read = offsets(len(corpus.span(shard)[0]) for shard in tasks)
        rates = np.interp(tokens_read, [0, tokens_read[-1]], [_FIRST_RATE, _LAST_RATE])

        def learn(task: int) -> None:
            rng = np.random.default_rng([self._seed, task])
            tokens, bounds = corpus.span(tasks[task])
            chances = self._kept_share.take(tokens, mode="clip")
            kept = np.flatnonzero(rng.random(len(tokens), np.float32) < chances)
            # Each word sees a random part of the context, so near words count for more.
            reach = rng.integers(1, context + 1, len(kept))
            noise_place = rng.integers(len(self._noise))
            _learn(
                inputs=self._inputs,
                outputs=self._outputs,
                words=tokens[kept].astype(np.int32),
                bounds=np.searchsorted(kept, bounds),
                reach=reach,
                rates=np.linspace(rates[task], rates[task + 1], len(kept), dtype=np.float32),
                noise_words=self._noise,
                noise_place=noise_place,
                skipgram=skipgram,
            )

        with ThreadPoolExecutor(threads) as pool:
            finished = pool.map(learn, range(len(tasks)))
            list(counted(finished, "Training word2vec", "blocks", len(tasks)))


def kept_share(counts: np.ndarray, subsample: float) -> np.ndarray:
    """The share of each word's occurrences that is trained on, as gensim has it."""
    if subsample == 0:
        return np.ones(len(counts))
    # From 1 up, `subsample` is a count. The factor then keeps words up to that count whole.
    factor = counts.sum() if subsample < 1 else (3 + 5**0.5) / 2
    threshold = subsample * factor
    return np.minimum(np.sqrt(threshold / counts) + threshold / counts, 1)


def _aligned_zeros(size: int, dimensions: int) -> np.ndarray:
    """Each row starts a cache line, so that no two threads share one for different words."""
    width = math.ceil(dimensions / _ROW_STEP) * _ROW_STEP
    buffer = np.zeros(size * width + _ROW_STEP, np.float32)
    address = buffer.ctypes.data // buffer.itemsize
    start = math.ceil(address / _ROW_STEP) * _ROW_STEP - address
    return buffer[start : start + size * width].reshape(size, width)


@compiled(nogil=True, fastmath=True, error_model="numpy")
def _learn(
    inputs: np.ndarray,
    outputs: np.ndarray,
    words: np.ndarray,
    bounds: np.ndarray,
    reach: np.ndarray,
    rates: np.ndarray,
    noise_words: np.ndarray,
    noise_place: int,
    skipgram: bool,
) -> None:
    """Each step learns to tell a word from noise words, by the mean of a group of its neighbours.

    CBOW has one group of all the neighbours. In skip-gram, each neighbour is a group.
    bounds: the sentences' offsets into `words`. reach, rates: one for each of `words`.
    """
    width = inputs.shape[1]
    mean = np.empty(width, np.float32)
    change = np.empty(width, np.float32)
    # The word itself, then the noise words.
    targets = np.empty(1 + _NEGATIVES, np.int32)
    products = np.empty(1 + _NEGATIVES, np.float32)
    for sentence in range(len(bounds) - 1):
        for place in range(bounds[sentence], bounds[sentence + 1]):
            first = max(bounds[sentence], place - reach[place])
            end = min(bounds[sentence + 1], place + reach[place] + 1)
            group_size = 1 if skipgram else end - first
            for group_start in range(first, end, group_size):
                group_end = group_start + group_size
                neighbours = group_size
                if group_start <= place < group_end:
                    neighbours -= 1
                if neighbours == 0:
                    continue

                targets[0] = words[place]
                for target in range(1, len(targets)):
                    noise_place += 1
                    if noise_place >= len(noise_words):
                        noise_place = 0
                    targets[target] = noise_words[noise_place]

                for k in range(width):
                    mean[k] = 0
                    change[k] = 0
                share = np.float32(1 / neighbours)
                for near in range(group_start, group_end):
                    if near != place:
                        row = words[near]
                        for k in range(width):
                            mean[k] += share * inputs[row, k]

                # All the products come first, so that their rows are fetched side by side.
                for target in range(len(targets)):
                    row = targets[target]
                    product = np.float32(0)
                    for k in range(width):
                        product += mean[k] * outputs[row, k]
                    products[target] = product

                for target in range(len(targets)):
                    row = targets[target]
                    is_noise = target > 0
                    if is_noise and row == targets[0]:
                        continue
                    label = 0 if is_noise else 1
                    clipped = min(max(products[target], -30), 30)
                    predicted = 1 / (1 + np.exp(-clipped))
                    step = np.float32((label - predicted) * rates[place])
                    for k in range(width):
                        change[k] += step * outputs[row, k]
                        outputs[row, k] += step * mean[k]

                for near in range(group_start, group_end):
                    if near != place:
                        row = words[near]
                        for k in range(width):
                            inputs[row, k] += change[k]
