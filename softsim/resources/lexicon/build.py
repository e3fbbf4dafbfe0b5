"""Builds the lexicon: everything that `classic` knows about a lemma, worked out once."""

from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveInt
from scipy import sparse

from softsim.core.artifact import numbered, save
from softsim.core.settings import Settings
from softsim.core.workers import Workers
from softsim.corpus.store import Corpus
from softsim.matrices import as_arrays, scaled_rows, strongest, unit, unit_rows
from softsim.resources.contexts import cooccurrence, positive_pmi
from softsim.resources.lexicon.svd import left_singular_vectors
from softsim.resources.wordnet.read import WordNet

# WordNet's pointer symbols.
_BROADER, _NARROWER, _OPPOSITE = ("@", "@i"), ("~",), ("!",)
_RELATED = ("+", "\\", "&", "=", "$", "^")
_ENTAILED = ("*", ">")
# WordNet's lexicographer files. Things are animals, artifacts, people, plants, foods and such.
CLASSES = {
    "noun": list(range(3, 29)),
    "verb": list(range(29, 44)),
    "thing": [5, 6, 8, 13, 17, 18, 20, 27],
}
_SKIPPED_LEMMAS = 20
_CONTEXT_LEMMAS = 20_000
_COMMON_LEMMAS = 10_000
_SYNSETS_PER_WORD = 48


class LexiconSettings(Settings):
    max_words: PositiveInt
    min_count: PositiveInt
    dimensions: Annotated[int, Field(ge=2, le=2000)]
    context: PositiveInt
    wordnet_weight: NonNegativeFloat


def build_lexicon(
    corpus: Corpus,
    wordnet: WordNet,
    settings: LexiconSettings,
    seed: int,
    workers: Workers,
    folder: Path,
) -> None:
    """Rows: the corpus's frequent lemmas, WordNet's other words, then its two-word phrases."""
    size = max(1, min(int((corpus.lemma_counts >= settings.min_count).sum()), settings.max_words))
    lemmas = corpus.lemmas()
    single = list(dict.fromkeys([*lemmas[:size], *filter(str.isalpha, wordnet.words)]))
    phrases = [word.replace("_", " ") for word in wordnet.words if word.count("_") == 1]
    rows = numbered([*single, *phrases])
    row_of = np.array([rows.get(word.replace("_", " "), -1) for word in wordnet.words], np.int64)
    senses = _senses(wordnet, row_of, len(rows))

    vectors = np.zeros((len(single), settings.dimensions), np.float32)
    vectors[:size] = _distributional(corpus, size, settings, seed, workers)
    if wordnet.size:
        vectors = fit_to_wordnet(
            vectors, senses[: len(single)].sqrt(), wordnet, settings.wordnet_weight
        )
    in_corpus = numbered(lemmas)
    ids = np.array([in_corpus.get(word, -1) for word in single])
    counts, articles = (np.append(each, 0)[ids] for each in (corpus.lemma_counts, _df(corpus)))
    kinds = np.array([np.isin(wordnet.topics, each) for each in CLASSES.values()], np.float32).T
    opposites = row_of[_links(wordnet, *_OPPOSITE)[:, 3:]]
    opposites = opposites[(opposites >= 0).all(axis=1)]
    save(
        folder,
        "lexicon",
        {"tokens": len(corpus.tokens), "synsets": wordnet.size, "classes": list(CLASSES)},
        words=list(rows),
        vectors=vectors,
        counts=np.column_stack([counts, articles, np.diff(senses.indptr)[: len(single)]]),
        classes=(_shares(senses) @ kinds)[: len(single)],
        opposites=np.unique([*(opposites @ [len(rows), 1]), *(opposites @ [1, len(rows)]), -1]),
        **as_arrays(_synset_profiles(senses, wordnet)),
    )


def _links(wordnet: WordNet, *symbols: str) -> np.ndarray:
    wanted = [wordnet.symbols.index(each) for each in symbols if each in wordnet.symbols]
    return wordnet.links[np.isin(wordnet.links[:, 0], wanted)]


def _graph(wordnet: WordNet, *symbols: str) -> sparse.csr_array:
    """(synsets, synsets): 1 where a pointer of these kinds leads."""
    links = _links(wordnet, *symbols)
    cells = (np.ones(len(links), np.float32), (links[:, 1], links[:, 2]))
    return sparse.csr_array(cells, shape=(wordnet.size, wordnet.size)).sign()


def _shares(matrix: sparse.csr_array) -> sparse.csr_array:
    return scaled_rows(matrix.tocsr(), matrix.sum(axis=1))


def _senses(wordnet: WordNet, row_of: np.ndarray, size: int) -> sparse.csr_array:
    """(rows, synsets): how common each sense is, by its tagged count and its rank."""
    rows = np.repeat(row_of, np.diff(wordnet.starts))
    synset, rank, tagged = wordnet.senses[rows >= 0].T
    cells = (tagged + 1 / rank).astype(np.float32), (rows[rows >= 0], synset)
    return sparse.csr_array(cells, (size, wordnet.size))


def _df(corpus: Corpus) -> np.ndarray:
    """(lemmas,): in how many articles each occurs."""
    df = np.zeros(len(corpus.lemma_counts), np.int64)
    for shard in corpus.shards():
        cells = np.sort(corpus.cells(shard, by_lemma=True))
        df += np.bincount(cells[np.diff(cells, prepend=-1) > 0] >> 32, minlength=len(df))
    return df


def _distributional(
    corpus: Corpus, size: int, settings: LexiconSettings, seed: int, workers: Workers
) -> np.ndarray:
    """(size, dimensions): the left singular vectors of positive PMI, centred and of unit length."""
    weights = {d: 1 - (d - 1) / (settings.context + 2) for d in range(1, settings.context + 1)}
    skipped = min(_SKIPPED_LEMMAS, size // 50)
    counts = cooccurrence(corpus, size, weights, workers, skipped, _CONTEXT_LEMMAS)
    counts = counts[:, :_CONTEXT_LEMMAS] + counts[:_CONTEXT_LEMMAS].T
    information = positive_pmi(counts.tocsr(), smoothing=0.75)
    del counts
    information = unit_rows(information)
    information = scaled_rows(information, 1 / np.log1p(corpus.lemma_counts[:size]))
    rank = min(settings.dimensions, *information.shape)
    left = left_singular_vectors(information, rank, seed)
    seen = np.diff(information.indptr)[:, None] > 0
    vectors = unit(left * seen)
    vectors = unit(vectors - vectors[:_COMMON_LEMMAS].mean(axis=0)) * seen
    return np.pad(vectors, [(0, 0), (0, settings.dimensions - rank)])


def fit_to_wordnet(
    vectors: np.ndarray, senses: sparse.csr_array, wordnet: WordNet, weight: float
) -> np.ndarray:
    """Each word, drawn toward its synonyms and the synsets around its own.

    A WordNet word that the corpus lacks gets its whole vector this way.
    """
    senses = _shares(senses)
    synsets = unit(_shares(senses.T) @ vectors)
    around = unit(_graph(wordnet, *_BROADER, *_RELATED, *_ENTAILED) @ synsets)
    around += 0.35 * unit(_graph(wordnet, *_NARROWER) @ synsets) + 0.15 * synsets
    return unit(vectors + weight * (senses @ around))


def _synset_profiles(senses: sparse.csr_array, wordnet: WordNet) -> sparse.csr_array:
    """(rows, synsets), unit rows: a word's senses, related synsets, and their hypernyms."""
    profile = _shares(senses.sqrt())
    profile = profile + 0.7 * (profile @ _shares(_graph(wordnet, *_RELATED)))
    profile = profile + 0.3 * (profile @ _shares(_graph(wordnet, *_BROADER)))
    return unit_rows(strongest(profile.sqrt().sorted_indices(), _SYNSETS_PER_WORD))
