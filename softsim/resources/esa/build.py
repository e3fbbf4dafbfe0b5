"""Builds the ESA index. A concept is an article, and a posting is a term's weight in a concept.

Terms are counted by range of articles. The postings are then gathered by range of terms.
"""

import shutil
from functools import partial
from pathlib import Path

import numpy as np
from pydantic import NonNegativeFloat, PositiveInt
from scipy import sparse

from softsim.core.artifact import ArrayWriter, offsets, save
from softsim.core.atomic import replacing
from softsim.core.progress import counted
from softsim.core.settings import Settings
from softsim.core.workers import Workers
from softsim.corpus.store import SHARD_TOKENS, Corpus, Shard, ranges_of_size
from softsim.matrices import strongest

# Postings are pruned after this many shards, which bounds the memory.
_SHARDS_PER_PRUNING = 32


class EsaSettings(Settings):
    min_articles: PositiveInt
    min_weight: NonNegativeFloat
    max_postings: PositiveInt | None


def build_esa(
    corpus: Corpus, folder: Path, settings: EsaSettings, workers: Workers, size: int = SHARD_TOKENS
) -> None:
    """An index of lemmas for the semantic matrix, and inside it one of words for TFIDF-ESA."""
    _build_index(corpus, folder, settings, workers, size, by_lemma=True)
    _build_index(corpus, folder / "by_word", settings, workers, size, by_lemma=False)


def _build_index(
    corpus: Corpus,
    folder: Path,
    settings: EsaSettings,
    workers: Workers,
    size: int,
    *,
    by_lemma: bool,
) -> None:
    """Weights are (1 + ln tf) ln(N / df), of unit length per article before pruning."""
    terms = corpus.lemmas() if by_lemma else corpus.words()
    concepts = len(corpus.articles) - 1
    shards = corpus.shards(size)
    # Workers get the results of earlier steps through this folder.
    scratch = (folder / "shards").absolute()
    scratch.mkdir(parents=True)

    df = np.zeros(len(terms), np.int64)
    count = partial(_count_shard, corpus=corpus, scratch=scratch, by_lemma=by_lemma)
    counts = counted(workers.map(count, shards), "Counting terms", "shards", len(shards))
    for shard_terms, shard_df in counts:
        df[shard_terms] += shard_df
    idf = np.log(concepts / df).astype(np.float32)
    save(scratch, "ESA shards", {}, idf=idf, wanted=df >= settings.min_articles)

    norms = list(workers.map(partial(_concept_norms, scratch=scratch), shards))
    save(scratch, "ESA shards", {}, norms=np.concatenate(norms))

    gather = partial(_postings, shards=shards, scratch=scratch, settings=settings)
    term_ranges = ranges_of_size(offsets(df), size)
    blocks = counted(workers.map(gather, term_ranges), "Indexing", "blocks", len(term_ranges))
    block_lengths = []
    with (
        ArrayWriter(folder / "columns.npy", np.int32) as columns,
        ArrayWriter(folder / "values.npy", np.float32) as values,
    ):
        for block in blocks:
            columns.append(block.indices)
            values.append(block.data)
            block_lengths.append(np.diff(block.indptr))
    shutil.rmtree(scratch)

    lengths = np.concatenate(block_lengths)
    # A term that is in every article weighs nothing, but is not an unknown word.
    kept = np.flatnonzero((lengths > 0) | (idf == 0))
    save(
        folder,
        "ESA index",
        {"concepts": concepts, "words": len(kept), "postings": columns.length},
        words=[terms[i] for i in kept.tolist()],
        titles=corpus.titles(),
        idf=idf[kept],
        starts=offsets(lengths[kept]),
    )


def _read(scratch: Path, name: str) -> np.ndarray:
    return np.load(scratch / f"{name}.npy", mmap_mode="r")


def _counts_name(shard: Shard) -> str:
    return f"counts_from_{shard[0]}"


def _count_shard(
    shard: Shard, corpus: Corpus, scratch: Path, by_lemma: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Write three rows: term, concept and tf, sorted by term. Return the terms and their df."""
    table = np.stack(corpus.term_counts(shard, by_lemma=by_lemma)).astype(np.int32)
    with (
        replacing(scratch / f"{_counts_name(shard)}.npy") as path,
        ArrayWriter(path, np.int32, row_shape=table.shape[1:]) as writer,
    ):
        writer.append(table)
    return np.unique(table[0], return_counts=True)


def _tfidf(terms: np.ndarray, tf: np.ndarray, scratch: Path) -> np.ndarray:
    return (1 + np.log(tf, dtype=np.float32)) * _read(scratch, "idf")[terms]


def _concept_norms(shard: Shard, scratch: Path) -> np.ndarray:
    """(the shard's concepts,): the length of each one's vector of weights."""
    first_concept, _ = shard
    terms, concepts, tf = _read(scratch, _counts_name(shard))
    squares = np.bincount(concepts - first_concept, weights=_tfidf(terms, tf, scratch) ** 2)
    return np.maximum(np.sqrt(squares), 1e-12).astype(np.float32)


def _postings(
    term_range: tuple[int, int], shards: list[Shard], scratch: Path, settings: EsaSettings
) -> sparse.csr_array:
    """(the range's terms, concepts), pruned as the shards come in."""
    first_term, end_term = term_range
    norms = _read(scratch, "norms")
    wanted = _read(scratch, "wanted")
    blocks: list[sparse.csr_array] = []
    for shard in shards:
        first_concept, end_concept = shard
        table = _read(scratch, _counts_name(shard))
        # In the table's own type, or NumPy would convert the whole row to search it.
        start, end = np.searchsorted(table[0], np.array(term_range, np.int32))
        terms, concepts, tf = table[:, start:end]
        weights = _tfidf(terms, tf, scratch) / norms[concepts]
        keep = wanted[terms] & (weights > settings.min_weight)
        rows = terms[keep] - first_term
        columns = concepts[keep] - first_concept
        shape = (end_term - first_term, end_concept - first_concept)
        blocks.append(sparse.csr_array((weights[keep], (rows, columns)), shape=shape))
        if len(blocks) == _SHARDS_PER_PRUNING:
            blocks = [_join_and_prune(blocks, settings.max_postings)]
    return _join_and_prune(blocks, settings.max_postings)


def _join_and_prune(blocks: list[sparse.csr_array], max_postings: int | None) -> sparse.csr_array:
    matrix = sparse.hstack(blocks, format="csr")
    if max_postings is None:
        return matrix
    return strongest(matrix, max_postings)
