"""One epoch of word2vec on the study's corpus, or a quarter of it for gensim; and its quality."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from gensim.models import Word2Vec
from joblib import cpu_count
from ruamel.yaml import YAML

from benchmarks._timing import DATA, Row, durations, say, seconds
from softsim.corpus.store import Corpus
from softsim.resources.vectors.train import (
    VectorSettings,
    rate_vectors,
    save_vectors,
    train_vectors,
)


def _by_gensim(corpus: Corpus, settings: VectorSettings, text: Path, tokens: int) -> None:
    """From a file, which is its fastest way to use every core."""
    model = Word2Vec(
        vector_size=settings.dimensions,
        window=settings.context,
        sg=int(settings.algorithm == "skipgram"),
        sample=settings.subsample,
        workers=cpu_count(),
    )
    size = (corpus.counts >= settings.min_count).sum()
    model.build_vocab_from_freq(dict(zip(corpus.words()[:size], corpus.counts, strict=False)))
    model.train(corpus_file=str(text), total_words=tokens, epochs=1)


def run() -> Iterator[Row]:
    params = YAML(typ="safe").load(Path("params.yaml"))
    settings = VectorSettings(**params["vectors"] | {"threads": None})
    whole, quarter = Corpus(DATA / "corpus"), Corpus(DATA / "corpus")
    quarter.articles = whole.articles[: len(whole.articles) // 4]
    tokens, bounds = quarter.span((0, len(quarter.articles) - 1))
    quarter.tokens, words = tokens, np.array(whole.words(), object)

    def epoch(corpus: Corpus, threads: int | None) -> None:
        train_vectors(corpus, settings.model_copy(update={"threads": threads, "epochs": 1}), 0)

    with TemporaryDirectory() as name:
        with (text := Path(name, "sentences.txt")).open("w", encoding="utf-8") as file:
            file.writelines(" ".join(words[tokens[a:b]]) + "\n" for a, b in pairwise(bounds))
        peer = partial(_by_gensim, whole, settings, text, len(tokens))
        ours, theirs = seconds(partial(epoch, quarter, None), peer)
        every, one = seconds(partial(epoch, whole, None), partial(epoch, whole, 1))
        say("  training for every epoch")
        save_vectors(Path(name), *train_vectors(whole, settings, params["seed"]), [])
        found = rate_vectors(Path(name))["wordsim353"]
    study = json.loads(Path("metrics/vectors.json").read_text())["wordsim353"]
    yield durations("word2vec on every core", every, "one thread", one)
    yield durations("the same on a quarter", ours, "gensim on every core", theirs)
    yield ["WordSim-353", f"{found} on every core", f"the study's own: {study}", ""]
