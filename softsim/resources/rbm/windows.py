"""Windows of the corpus. A window is a start offset; its vector is gathered when needed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from softsim.core.artifact import ArrayWriter, offsets, save
from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.corpus.store import Corpus

WindowSizes = Annotated[list[Annotated[int, Field(ge=2, le=100)]], Field(min_length=1)]

_SENTENCES_PER_BLOCK = 1 << 18
_HELD_OUT_ONE_IN = 20

# For each block of sentences: their start offsets, and how many windows each has.
_SentenceBlocks = Iterator[tuple[np.ndarray, np.ndarray]]


class SamplingSettings(Settings):
    max_windows: Annotated[int, Field(ge=10)] | None
    held_out: Annotated[int, Field(ge=1)]


def sample_windows(
    corpus: Corpus, size: int, settings: SamplingSettings, seed: int, folder: Path
) -> None:
    """Save `train` and `held_out` start offsets, drawn evenly from inside the sentences.

    The last twentieth of the sentences that are long enough is held out, so that no held-out
    window overlaps a training one.
    """
    every_sentence = range(len(corpus.sentences))
    usable = sum(len(starts) for starts, _ in _long_sentences(corpus, size, every_sentence))
    if usable < 2:
        cause = f"the corpus has {usable} sentences of {size} words or more, and needs two"
        raise SoftsimError(cause, f"Remove {size} from `windows`, or use a larger corpus")
    first_held_out = usable - max(1, usable // _HELD_OUT_ONE_IN)
    folder.mkdir(parents=True, exist_ok=True)
    facts = {"size": size}
    for name, sentences, limit in [
        ("train", range(first_held_out), settings.max_windows),
        ("held_out", range(first_held_out, usable), settings.held_out),
    ]:
        available = sum(int(counts.sum()) for _, counts in _long_sentences(corpus, size, sentences))
        chosen = None
        if limit is not None and limit < available:
            rng = np.random.default_rng([seed, size])
            chosen = np.sort(rng.choice(available, limit, replace=False))
        with ArrayWriter(folder / f"{name}.npy", np.int64) as writer:
            for starts in _window_starts(_long_sentences(corpus, size, sentences), chosen):
                writer.append(starts)
        facts[name] = writer.length
        facts[f"{name}_available"] = available
    save(folder, "windows", facts)


def _long_sentences(corpus: Corpus, size: int, wanted: range) -> _SentenceBlocks:
    """The sentences that have a window of this size. `wanted` counts only those."""
    seen = 0
    for first in range(0, len(corpus.sentences) - 1, _SENTENCES_PER_BLOCK):
        bounds = corpus.sentences[first : first + _SENTENCES_PER_BLOCK + 1]
        window_counts = np.diff(bounds) - size + 1
        long = np.flatnonzero(window_counts > 0)
        kept = long[max(0, wanted.start - seen) : max(0, wanted.stop - seen)]
        seen += len(long)
        yield bounds[kept], window_counts[kept]


def _window_starts(blocks: _SentenceBlocks, chosen: np.ndarray | None) -> Iterator[np.ndarray]:
    """The start offsets of the `chosen` windows, or of all of them.

    Windows are numbered from 0 through all the blocks. `chosen` is sorted.
    """
    first_number = 0
    for sentence_starts, window_counts in blocks:
        # The number of each sentence's first window, and last that of the next block's.
        bounds = first_number + offsets(window_counts)
        end_number = bounds[-1]
        if chosen is None:
            numbers = np.arange(first_number, end_number)
        else:
            start, end = np.searchsorted(chosen, [first_number, end_number])
            numbers = chosen[start:end]
        sentences = np.searchsorted(bounds, numbers, side="right") - 1
        yield sentence_starts[sentences] + numbers - bounds[sentences]
        first_number = end_number
