"""Trains word vectors on the corpus, or takes the user's, and rates them on word pairs."""

from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from joblib import cpu_count
from pydantic import Field, NonNegativeFloat, PositiveInt
from scipy.stats import spearmanr

from softsim.core.artifact import Artifact, numbered, save
from softsim.core.errors import SoftsimError
from softsim.core.packaged import gensim_file
from softsim.core.settings import Settings
from softsim.corpus.store import Corpus
from softsim.matrices import unit
from softsim.resources.vectors.word2vec import Word2Vec

_WORD_PAIRS = {"wordsim353": "wordsim353.tsv", "simlex999": "simlex999.txt"}


class VectorSettings(Settings):
    path: str | None
    sha256: str | None
    max_words: PositiveInt
    algorithm: Literal["cbow", "skipgram"]
    dimensions: Annotated[int, Field(ge=2, le=2000)]
    context: PositiveInt
    epochs: PositiveInt
    min_count: PositiveInt
    subsample: NonNegativeFloat
    threads: PositiveInt | None = 1


def train_vectors(
    corpus: Corpus, settings: VectorSettings, seed: int
) -> tuple[list[str], np.ndarray]:
    size = min(int((corpus.counts >= settings.min_count).sum()), settings.max_words)
    if size < 2:
        cause = f"the corpus has {size} words that occur {settings.min_count} times or more"
        raise SoftsimError(cause, "Lower vectors.min_count, or use a larger corpus")
    model = Word2Vec(corpus, size, settings.dimensions, settings.subsample, seed)
    model.train(
        context=settings.context,
        skipgram=settings.algorithm == "skipgram",
        epochs=settings.epochs,
        threads=settings.threads or cpu_count(),
    )
    return corpus.words()[:size], model.vectors.copy()


def save_vectors(folder: Path, words: list[str], table: np.ndarray, corpus_words: list[str]) -> int:
    """Save unit vectors under lower-case words; return how many repeats were left out.

    Of words that differ only in case, the first is kept: vector files list the frequent first.
    `corpus_rows` has each corpus word's row of the table, or -1.
    """
    first_rows: dict[str, int] = {}
    for row, word in enumerate(words):
        first_rows.setdefault(word.lower(), row)
    kept_words = list(first_rows)
    table = unit(table[list(first_rows.values())].astype(np.float32))
    rows = numbered(kept_words)
    save(
        folder,
        "vectors",
        {"words": len(table), "dimensions": table.shape[1]},
        words=kept_words,
        table=table,
        padding=-unit(table.mean(axis=0)),
        corpus_rows=np.array([rows.get(word, -1) for word in corpus_words], np.int32),
    )
    return len(words) - len(kept_words)


def rate_vectors(folder: Path) -> dict[str, float | None]:
    """Spearman on WordSim-353 and SimLex-999, over the pairs whose words are both known."""
    saved = Artifact(folder, "vectors")
    rows = numbered(saved.strings("words"))
    table = saved.array("table")
    ratings: dict[str, float | None] = {}
    for name, file in _WORD_PAIRS.items():
        lines = gensim_file(file).read_text(encoding="utf-8").lower().splitlines()
        pairs = [line.split("\t") for line in lines if not line.startswith("#")]
        cosines, gold = [], []
        for first, second, rating in pairs:
            if first in rows and second in rows:
                cosines.append(float(table[rows[first]] @ table[rows[second]]))
                gold.append(float(rating))
        ratings[name] = None
        if len(set(cosines)) > 1 and len(set(gold)) > 1:
            ratings[name] = round(float(spearmanr(gold, cosines).statistic), 4)
        ratings[f"{name}_coverage"] = round(len(gold) / len(pairs), 4)
    return ratings
