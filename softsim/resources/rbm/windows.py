"""Windows of the corpus. A window is a start offset; its vector is gathered when needed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from softsim.core.artifact import ArrayWriter, save
from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.corpus.store import Corpus

WindowSizes = Annotated[list[Annotated[int, Field(ge=2, le=100)]], Field(min_length=1)]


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
    usable = sum(len(starts) for starts, _ in _long_sentences(corpus, size, 0, None))
    if usable < 2:
        cause = f"the corpus has {usable} sentences of {size} words or more, and needs two"
        raise SoftsimError(cause, f"Remove {size} from `windows`, or use a larger corpus")
    cut = usable - max(1, usable // 20)
    folder.mkdir(parents=True, exist_ok=True)
    facts = {"size": size}
    for name, span, cap in [
        ("train", (0, cut), settings.max_windows),
        ("held_out", (cut, None), settings.held_out),
    ]:
        total = sum(int(counts.sum()) for _, counts in _long_sentences(corpus, size, *span))
        rng = np.random.default_rng([seed, size])
        chosen = np.sort(rng.choice(total, cap, replace=False)) if cap and cap < total else None
        with ArrayWriter(folder / f"{name}.npy", np.int64) as writer:
            seen = 0
            for starts, counts in _long_sentences(corpus, size, *span):
                ends = seen + np.cumsum(counts)
                last = seen + int(counts.sum())
                if chosen is None:
                    picks = np.arange(seen, last)
                else:
                    picks = chosen[slice(*np.searchsorted(chosen, [seen, last]))]
                sentence = np.searchsorted(ends, picks, side="right")
                writer.append(starts[sentence] + picks - (ends - counts)[sentence])
                seen = last
        facts |= {name: writer.length, f"{name}_available": total}
    save(folder, "windows", facts)


def _long_sentences(
    corpus: Corpus, size: int, first: int, last: int | None
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """In blocks: the start and window count of sentences `first` to `last` among the long ones."""
    seen, step = 0, 1 << 18
    for at in range(0, len(corpus.sentences) - 1, step):
        bounds = corpus.sentences[at : at + step + 1]
        counts = np.diff(bounds) - size + 1
        long = np.flatnonzero(counts > 0)
        wanted = long[max(0, first - seen) : None if last is None else max(0, last - seen)]
        seen += len(long)
        yield bounds[wanted], counts[wanted]
