"""Builds the ESA index in shards: counts by range of articles, then postings by range of words."""

import shutil
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from pydantic import NonNegativeFloat, PositiveInt
from scipy import sparse

from softsim.core.artifact import ArrayWriter, offsets, save
from softsim.core.atomic import replacing
from softsim.core.settings import Settings
from softsim.core.workers import Workers
from softsim.corpus.store import SHARD_TOKENS, Corpus
from softsim.matrices import strongest

Shard = tuple[int, int]


class EsaSettings(Settings):
    min_articles: PositiveInt
    min_weight: NonNegativeFloat
    max_postings: PositiveInt | None


def build_esa(
    corpus: Corpus, folder: Path, settings: EsaSettings, workers: Workers, size: int = SHARD_TOKENS
) -> None:
    """An index of lemmas for the semantic matrix, and in it one of words for TFIDF-ESA."""
    _build_index(corpus, corpus.lemmas(), folder, settings, workers, size, by_lemma=True)
    _build_index(
        corpus, corpus.words(), folder / "by_word", settings, workers, size, by_lemma=False
    )


def _build_index(
    corpus: Corpus,
    terms: list[str],
    folder: Path,
    settings: EsaSettings,
    workers: Workers,
    size: int,
    by_lemma: bool,
) -> None:
    """Weights are (1 + ln tf) ln(N / df), of unit length per article before pruning."""
    scratch = (folder / "shards").absolute()
    scratch.mkdir(parents=True)
    shards, concepts = corpus.shards(size), len(corpus.articles) - 1
    df = np.zeros(len(terms), np.int64)
    count = partial(_count, corpus=corpus, scratch=scratch, by_lemma=by_lemma)
    for words, counts in workers.map(count, shards):
        df[words] += counts
    idf = np.log(concepts / df).astype(np.float32)
    save(scratch, "ESA shards", {}, idf=idf, wanted=df >= settings.min_articles)
    norms = np.concatenate(list(workers.map(partial(_norms, scratch=scratch), shards)))
    save(scratch, "ESA shards", {}, norms=norms)

    cuts = np.searchsorted(offsets(df), np.arange(0, df.sum(), size))
    ranges = pairwise(np.unique([*cuts, len(df)]).tolist())
    gather = partial(_postings, shards=shards, scratch=scratch, settings=settings)
    lengths = []
    with (
        ArrayWriter(folder / "columns.npy", np.int32) as columns,
        ArrayWriter(folder / "values.npy", np.float32) as values,
    ):
        for block in workers.map(gather, ranges):
            columns.append(block.indices)
            values.append(block.data)
            lengths.append(np.diff(block.indptr))
    shutil.rmtree(scratch)
    length = np.concatenate(lengths)
    # A term that is in every article weighs nothing, but is not an unknown word.
    kept = np.flatnonzero((length > 0) | (idf == 0))
    save(
        folder,
        "ESA index",
        {"concepts": concepts, "words": len(kept), "postings": columns.length},
        words=[terms[i] for i in kept.tolist()],
        titles=corpus.titles(),
        idf=idf[kept],
        starts=offsets(length[kept]),
    )


def _read(scratch: Path, name: object) -> np.ndarray:
    return np.load(scratch / f"{name}.npy", mmap_mode="r")


def _count(
    shard: Shard, corpus: Corpus, scratch: Path, by_lemma: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Write the shard's (term, concept, tf), sorted by term; return its terms and their df."""
    cells, tf = np.unique(corpus.cells(shard, by_lemma), return_counts=True)
    table = np.stack([cells >> 32, cells & 0xFFFFFFFF, tf]).astype(np.int32)
    with (
        replacing(scratch / f"{shard[0]}.npy") as path,
        ArrayWriter(path, np.int32, tf.shape) as out,
    ):
        out.append(table)
    return np.unique(table[0], return_counts=True)


def _weights(words: np.ndarray, tf: np.ndarray, scratch: Path) -> np.ndarray:
    return (1 + np.log(tf, dtype=np.float32)) * _read(scratch, "idf")[words]


def _norms(shard: Shard, scratch: Path) -> np.ndarray:
    words, concepts, tf = _read(scratch, shard[0])
    squares = np.bincount(concepts - shard[0], _weights(words, tf, scratch) ** 2)
    return np.maximum(np.sqrt(squares), 1e-12).astype(np.float32)


def _postings(
    span: tuple[int, int], shards: list[Shard], scratch: Path, settings: EsaSettings
) -> sparse.csr_array:
    """(words of `span`, concepts), pruned as the shards come in."""
    norms, wanted = _read(scratch, "norms"), _read(scratch, "wanted")
    blocks: list[sparse.csr_array] = []

    def joined() -> sparse.csr_array:
        matrix = sparse.hstack(blocks, format="csr")
        return strongest(matrix, settings.max_postings) if settings.max_postings else matrix

    for first, last in shards:
        table = _read(scratch, first)
        words, concepts, tf = table[:, slice(*np.searchsorted(table[0], np.array(span, np.int32)))]
        weights = _weights(words, tf, scratch) / norms[concepts]
        keep = wanted[words] & (weights > settings.min_weight)
        cells = words[keep] - span[0], concepts[keep] - first
        blocks.append(sparse.csr_array((weights[keep], cells), (span[1] - span[0], last - first)))
        if len(blocks) == 32:
            blocks = [joined()]
    return joined()
