"""word2vec with negative sampling (Mikolov et al., 2013), straight from the corpus's token ids.

The constants are word2vec's usual ones. Threads update the same two tables without locks, so
only a run on one thread repeats itself.
"""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from tqdm import tqdm

from softsim.core.compiled import compiled
from softsim.corpus.store import Corpus

_NEGATIVES = 5
_FIRST_RATE, _LAST_RATE = 0.025, 0.0001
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
        self._corpus, self._seed = corpus, seed
        counts, rng = corpus.counts[:size].astype(np.float64), np.random.default_rng(seed)
        self._inputs, self._outputs = _zero_rows(size, dimensions), _zero_rows(size, dimensions)
        self.vectors = self._inputs[:, :dimensions]
        self.vectors[:] = rng.uniform(-1, 1, self.vectors.shape) / dimensions
        # The last entry stands for every word past `size`.
        self._kept_share = np.append(kept_share(counts, subsample), 0).astype(np.float32)
        weights = counts**_NOISE_POWER
        draws = rng.multinomial(_NOISE_PER_WORD * size, weights / weights.sum())
        self._noise = rng.permutation(np.repeat(np.arange(size, dtype=np.int32), draws))

    def train(self, context: int, skipgram: bool, epochs: int, threads: int) -> None:
        corpus = self._corpus
        tasks = corpus.shards(_TOKENS_PER_TASK) * epochs
        done = np.cumsum([0, *(len(corpus.span(shard)[0]) for shard in tasks)])
        rates = np.interp(done, [0, done[-1]], [_FIRST_RATE, _LAST_RATE])

        def learn(task: int) -> None:
            rng = np.random.default_rng([self._seed, task])
            tokens, bounds = corpus.span(tasks[task])
            kept = rng.random(len(tokens), np.float32) < self._kept_share.take(tokens, mode="clip")
            places = np.flatnonzero(kept)
            text = tokens[places].astype(np.int32), np.searchsorted(places, bounds)
            # Each word sees a random part of the context, so near words count for more.
            reach = rng.integers(1, context + 1, len(places))
            falling = np.linspace(rates[task], rates[task + 1], len(places), dtype=np.float32)
            noise = self._noise, rng.integers(len(self._noise))
            _learn(self._inputs, self._outputs, text, reach, falling, noise, skipgram)

        with ThreadPoolExecutor(threads) as pool:
            results = pool.map(learn, range(len(tasks)))
            list(tqdm(results, "word2vec", len(tasks), leave=False, disable=None))


def kept_share(counts: np.ndarray, subsample: float) -> np.ndarray:
    """How much of each word is trained on. As in gensim, a `subsample` from 1 up is a count."""
    if not subsample:
        return np.ones(len(counts))
    threshold = subsample * (counts.sum() if subsample < 1 else (3 + 5**0.5) / 2)
    return np.minimum(np.sqrt(threshold / counts) + threshold / counts, 1)


def _zero_rows(size: int, dimensions: int) -> np.ndarray:
    """Each row starts a cache line, so that no two threads share one for different words."""
    width = -(-dimensions // _ROW_STEP) * _ROW_STEP
    room = np.zeros(size * width + _ROW_STEP, np.float32)
    start = -(room.ctypes.data // room.itemsize) % _ROW_STEP
    return room[start : start + size * width].reshape(size, width)


@compiled(nogil=True, fastmath=True, error_model="numpy")
def _learn(
    inputs: np.ndarray,
    outputs: np.ndarray,
    text: tuple[np.ndarray, np.ndarray],
    reach: np.ndarray,
    rates: np.ndarray,
    noise: tuple[np.ndarray, int],
    skipgram: bool,
) -> None:
    """A step tells a word from noise words: by the mean of its neighbours, or by one of them.

    text: words, and sentence offsets. noise: shuffled words, and where to start among them.
    """
    (words, bounds), (noise_words, next_noise), width = text, noise, inputs.shape[1]
    mean, change = np.empty(width, np.float32), np.empty(width, np.float32)
    targets, steps = np.empty(1 + _NEGATIVES, np.int32), np.empty(1 + _NEGATIVES, np.float32)
    for sentence in range(len(bounds) - 1):
        for place in range(bounds[sentence], bounds[sentence + 1]):
            first = max(bounds[sentence], place - reach[place])
            end = min(bounds[sentence + 1], place + reach[place] + 1)
            together = 1 if skipgram else end - first
            for start in range(first, end, together):
                neighbours = together - (start <= place < start + together)
                if not neighbours:
                    continue
                targets[0] = words[place]
                for target in range(1, len(targets)):
                    next_noise = next_noise + 1 if next_noise + 1 < len(noise_words) else 0
                    targets[target] = noise_words[next_noise]
                for k in range(width):
                    mean[k] = change[k] = 0
                share = np.float32(1 / neighbours)
                for near in range(start, start + together):
                    if near != place:
                        row = words[near]
                        for k in range(width):
                            mean[k] += share * inputs[row, k]
                # All the products come first, so that their rows are fetched side by side.
                for target in range(len(targets)):
                    row, product = targets[target], np.float32(0)
                    for k in range(width):
                        product += mean[k] * outputs[row, k]
                    steps[target] = product
                for target in range(len(targets)):
                    row = targets[target]
                    if target and row == targets[0]:
                        continue
                    chance = 1 / (1 + np.exp(-min(max(steps[target], -30), 30)))
                    step = np.float32(((target == 0) - chance) * rates[place])
                    for k in range(width):
                        change[k] += step * outputs[row, k]
                        outputs[row, k] += step * mean[k]
                for near in range(start, start + together):
                    if near != place:
                        row = words[near]
                        for k in range(width):
                            inputs[row, k] += change[k]
