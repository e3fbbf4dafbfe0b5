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
from softsim.resources.wordnet.read import WordNet

# WordNet's pointer symbols.
_BROADER = ["@", "@i"]
_NARROWER = ["~"]
_OPPOSITE = ["!"]
_RELATED = ["+", "\\", "&", "=", "$", "^"]
_ENTAILED = ["*", ">"]
# WordNet's lexicographer files. Things are animals, artifacts, people, plants, foods and such.
CLASSES = {
    "noun": list(range(3, 29)),
    "verb": list(range(29, 44)),
    "thing": [5, 6, 8, 13, 17, 18, 20, 27],
}
# Lemmas are ranked by frequency. The first few are too common to say anything as contexts.
_SKIPPED_LEMMAS = 20
_CONTEXT_LEMMAS = 20_000
# The mean of this many lemmas' vectors is taken from every vector.
_CENTRING_LEMMAS = 10_000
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
    frequent = max(1, min(corpus.count_frequent_lemmas(settings.min_count), settings.max_words))
    wordnet_words = [word for word in wordnet.words if word.isalpha()]
    words = list(dict.fromkeys(corpus.lemmas()[:frequent] + wordnet_words))
    phrases = [word.replace("_", " ") for word in wordnet.words if word.count("_") == 1]
    rows = numbered(words + phrases)
    # For each entry of WordNet, its row of the lexicon or -1.
    row_of = np.array([rows.get(word.replace("_", " "), -1) for word in wordnet.words], np.int64)
    senses = _senses(wordnet, row_of, len(rows))
    word_senses = senses[: len(words)]

    vectors = np.zeros((len(words), settings.dimensions), np.float32)
    vectors[:frequent] = _corpus_vectors(corpus, frequent, settings, seed, workers)
    if wordnet.size:
        vectors = fit_to_wordnet(vectors, word_senses.sqrt(), wordnet, settings.wordnet_weight)

    occurrences, articles = _corpus_counts(corpus, words)
    sense_counts = np.diff(senses.indptr)[: len(words)]
    save(
        folder,
        "lexicon",
        {"tokens": len(corpus.tokens), "synsets": wordnet.size, "classes": list(CLASSES)},
        words=list(rows),
        vectors=vectors,
        counts=np.column_stack([occurrences, articles, sense_counts]),
        classes=_class_shares(senses, wordnet)[: len(words)],
        opposites=_opposites(wordnet, row_of, len(rows)),
        **as_arrays(_synset_profiles(senses, wordnet)),
    )


def _links(wordnet: WordNet, symbols: list[str]) -> np.ndarray:
    """The rows of `wordnet.links` whose pointer is one of `symbols`."""
    wanted = [wordnet.symbols.index(each) for each in symbols if each in wordnet.symbols]
    return wordnet.links[np.isin(wordnet.links[:, 0], wanted)]


def _graph(wordnet: WordNet, symbols: list[str]) -> sparse.csr_array:
    return wordnet.graph(_links(wordnet, symbols))


def _shares(matrix: sparse.csr_array) -> sparse.csr_array:
    """Rows scaled to sum to 1."""
    return scaled_rows(matrix.tocsr(), matrix.sum(axis=1))


def _senses(wordnet: WordNet, row_of: np.ndarray, size: int) -> sparse.csr_array:
    """(rows, synsets): how common each sense is, by its tagged count and its rank."""
    rows = np.repeat(row_of, np.diff(wordnet.starts))
    kept = rows >= 0
    synsets, ranks, tagged_counts = wordnet.senses[kept].T
    weights = (tagged_counts + 1 / ranks).astype(np.float32)
    return sparse.csr_array((weights, (rows[kept], synsets)), shape=(size, wordnet.size))


def _class_shares(senses: sparse.csr_array, wordnet: WordNet) -> np.ndarray:
    """(rows, classes): the share of each row's senses that is in each of `CLASSES`."""
    in_class = [np.isin(wordnet.topics, topics) for topics in CLASSES.values()]
    return _shares(senses) @ np.array(in_class, np.float32).T


def _opposites(wordnet: WordNet, row_of: np.ndarray, size: int) -> np.ndarray:
    """`row * size + other row` for antonyms, both ways round and sorted."""
    word_pairs = _links(wordnet, _OPPOSITE)[:, 3:]
    row_pairs = row_of[word_pairs]
    first, second = row_pairs[(row_pairs >= 0).all(axis=1)].T
    # With -1, the array is never empty, so it can always be searched.
    return np.unique(np.concatenate([[-1], first * size + second, second * size + first]))


def _corpus_counts(corpus: Corpus, words: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """(words,) twice: how often each occurs as a lemma, and in how many articles."""
    df = np.zeros(len(corpus.lemma_counts), np.int64)
    for shard in corpus.shards():
        lemmas, _, _ = corpus.term_counts(shard, by_lemma=True)
        df += np.bincount(lemmas, minlength=len(df))
    numbers = numbered(corpus.lemmas())
    ids = np.array([numbers.get(word, -1) for word in words])
    known = ids >= 0
    return np.where(known, corpus.lemma_counts[ids], 0), np.where(known, df[ids], 0)


def _corpus_vectors(
    corpus: Corpus, size: int, settings: LexiconSettings, seed: int, workers: Workers
) -> np.ndarray:
    """(size, dimensions): the left singular vectors of positive PMI, centred and of unit length."""
    # scikit-learn is slow to import, and every check of the params imports this module.
    from sklearn.utils.extmath import randomized_svd

    information = _information(corpus, size, settings.context, workers)
    information = unit_rows(information)
    # Frequent lemmas have more say in the directions that are found.
    information = scaled_rows(information, 1 / np.log1p(corpus.lemma_counts[:size]))
    rank = min(settings.dimensions, *information.shape)
    vectors, _, _ = randomized_svd(information, rank, n_oversamples=40, n_iter=3, random_state=seed)
    # A lemma that has no contexts keeps a zero vector.
    has_contexts = np.diff(information.indptr)[:, None] > 0
    vectors = unit(vectors * has_contexts)
    centre = vectors[:_CENTRING_LEMMAS].mean(axis=0)
    vectors = unit(vectors - centre) * has_contexts
    return np.pad(vectors, [(0, 0), (0, settings.dimensions - rank)])


def _information(corpus: Corpus, size: int, reach: int, workers: Workers) -> sparse.csr_array:
    """(size, contexts): positive PMI with the lemmas up to `reach` places away, on either side."""
    weights = {distance: 1 - (distance - 1) / (reach + 2) for distance in range(1, reach + 1)}
    skip = min(_SKIPPED_LEMMAS, size // 50)
    counts = cooccurrence(corpus, size, weights, workers, skip=skip, contexts=_CONTEXT_LEMMAS)
    # Contexts after the lemma, plus contexts before it.
    counts = counts[:, :_CONTEXT_LEMMAS] + counts[:_CONTEXT_LEMMAS].T
    return positive_pmi(counts.tocsr(), smoothing=0.75)


def fit_to_wordnet(
    vectors: np.ndarray, senses: sparse.csr_array, wordnet: WordNet, weight: float
) -> np.ndarray:
    """Each word, drawn toward its synonyms and the synsets around its own.

    A WordNet word that the corpus lacks gets its whole vector this way.
    """
    senses = _shares(senses)
    synset_vectors = unit(_shares(senses.T) @ vectors)
    around = unit(_graph(wordnet, _BROADER + _RELATED + _ENTAILED) @ synset_vectors)
    around += 0.35 * unit(_graph(wordnet, _NARROWER) @ synset_vectors) + 0.15 * synset_vectors
    return unit(vectors + weight * (senses @ around))


def _synset_profiles(senses: sparse.csr_array, wordnet: WordNet) -> sparse.csr_array:
    """(rows, synsets), unit rows: a word's senses, related synsets, and their hypernyms."""
    to_related = _shares(_graph(wordnet, _RELATED))
    to_broader = _shares(_graph(wordnet, _BROADER))
    profiles = _shares(senses.sqrt())
    profiles = profiles + 0.7 * (profiles @ to_related)
    profiles = profiles + 0.3 * (profiles @ to_broader)
    profiles = profiles.sqrt().sorted_indices()
    return unit_rows(strongest(profiles, _SYNSETS_PER_WORD))
