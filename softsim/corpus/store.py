"""The corpus as token ids with sentence and article offsets, memory-mapped."""

from itertools import pairwise
from pathlib import Path

import numpy as np

from softsim.core.artifact import Artifact

SHARD_TOKENS = 1 << 22
_ARTICLE_BITS = 32

# A range of articles: the first, and the one after the last.
Shard = tuple[int, int]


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

    def count_frequent_lemmas(self, min_count: int) -> int:
        """How many lemmas occur at least `min_count` times."""
        return int((self.lemma_counts >= min_count).sum())

    def shards(self, size: int = SHARD_TOKENS) -> list[Shard]:
        """Ranges of whole articles, of about `size` tokens each."""
        return ranges_of_size(self.sentences[self.articles], size)

    def span(self, shard: Shard) -> tuple[np.ndarray, np.ndarray]:
        """A shard's tokens, and its sentence offsets into them."""
        first, end = shard
        bounds = self.sentences[self.articles[first] : self.articles[end] + 1]
        return self.tokens[bounds[0] : bounds[-1]], bounds - bounds[0]

    def excerpts(self, starts: np.ndarray, size: int) -> np.ndarray:
        """(starts, size): the tokens from each of the sorted `starts`."""
        stretch_ends = np.arange(SHARD_TOKENS, len(self.tokens), SHARD_TOKENS)
        excerpts = []
        for in_stretch in np.split(starts, np.searchsorted(starts, stretch_ends)):
            # The file is mapped anew, so that no more than one stretch stays in memory.
            tokens = self.artifact.array("tokens")
            excerpts.append(tokens[in_stretch[:, None] + np.arange(size)])
        return np.concatenate(excerpts)

    def term_counts(
        self, shard: Shard, *, by_lemma: bool
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Terms, articles, and how often that term is in that article. Sorted by term.

        A term is a lemma or a word.
        """
        first, end = shard
        tokens, _ = self.span(shard)
        terms = self.lemma_of[tokens] if by_lemma else tokens
        lengths = np.diff(self.sentences[self.articles[first : end + 1]])
        # One number holds a token's term and its article, so that one sort counts the pairs.
        packed = terms.astype(np.int64) << _ARTICLE_BITS
        packed |= np.repeat(np.arange(first, end), lengths)
        packed, counts = np.unique(packed, return_counts=True)
        article_mask = (1 << _ARTICLE_BITS) - 1
        return packed >> _ARTICLE_BITS, packed & article_mask, counts


def ranges_of_size(starts: np.ndarray, size: int) -> list[tuple[int, int]]:
    """Group runs into ranges of about `size` items. starts: (runs + 1,), the runs' offsets."""
    cuts = np.searchsorted(starts, np.arange(0, starts[-1], size))
    cuts = np.unique(np.append(cuts, len(starts) - 1))
    return list(pairwise(cuts.tolist()))
