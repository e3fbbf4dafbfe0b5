"""The corpus as token ids with sentence and article offsets, memory-mapped."""

from itertools import pairwise
from pathlib import Path

import numpy as np

from softsim.core.artifact import Artifact

SHARD_TOKENS = 1 << 22


class Corpus:
    """Words and lemmas are numbered from the most frequent down.

    tokens: (tokens,) word ids. sentences: (sentences + 1,) offsets into tokens.
    articles: (articles + 1,) offsets into sentences. lemma_of: (words,) lemma ids.
    """

    def __init__(self, folder: Path) -> None:
        self.artifact = Artifact(folder, "corpus")
        self.folder = folder.absolute()
        self.language: str = self.artifact.facts["language"]
        self.tokens = self.artifact.array("tokens")
        self.sentences = self.artifact.array("sentences")
        self.articles = self.artifact.array("articles")
        self.counts = self.artifact.array("counts")
        self.lemma_of = self.artifact.array("lemma_of")
        self.lemma_counts = self.artifact.array("lemma_counts")

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        """A worker is sent the path, and maps the files for itself."""
        return Corpus, (self.folder,)

    def words(self) -> list[str]:
        return self.artifact.strings("words")

    def lemmas(self) -> list[str]:
        return self.artifact.strings("lemmas")

    def titles(self) -> list[str]:
        return self.artifact.strings("titles")

    def shards(self, size: int = SHARD_TOKENS) -> list[tuple[int, int]]:
        """Ranges of whole articles, of about `size` tokens each."""
        starts = self.sentences[self.articles]
        cuts = np.searchsorted(starts, np.arange(0, len(self.tokens), size))
        return list(pairwise(np.unique([*cuts, len(starts) - 1]).tolist()))

    def span(self, shard: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
        """A shard's tokens, and its sentence offsets into them."""
        first, last = self.articles[list(shard)]
        bounds = self.sentences[first : last + 1]
        return self.tokens[bounds[0] : bounds[-1]], bounds - bounds[0]

    def excerpts(self, starts: np.ndarray, size: int) -> np.ndarray:
        """(starts, size): the tokens from each of the sorted `starts`.

        The file is mapped anew for each stretch, so no more than one stretch stays in memory.
        """
        cuts = np.searchsorted(starts, np.arange(SHARD_TOKENS, len(self.tokens), SHARD_TOKENS))
        places = (part[:, None] + np.arange(size) for part in np.split(starts, cuts))
        return np.concatenate([self.artifact.array("tokens")[each] for each in places])

    def cells(self, shard: tuple[int, int], by_lemma: bool) -> np.ndarray:
        """For each token: its lemma or word in the high 32 bits, and its article in the low."""
        first, last = shard
        lengths = np.diff(self.sentences[self.articles[first : last + 1]])
        tokens = self.span(shard)[0]
        terms = (self.lemma_of[tokens] if by_lemma else tokens).astype(np.int64)
        return terms << 32 | np.repeat(np.arange(first, last), lengths)
