import numpy as np
import pytest

from softsim.matrices import unit
from softsim.resources.vectors import word2vec
from softsim.resources.vectors.train import VectorSettings, train_vectors
from tests.helpers import make_corpus

TOPICS = [[f"{topic}{letter}" for letter in "abcdefghij"] for topic in ("owl", "elm", "cod", "tin")]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Each sentence keeps to one topic, and its neighbours are on others."""
    rng = np.random.default_rng(0)
    lines = [" ".join(rng.choice(TOPICS[n % 4], 6)) for n in range(4000)]
    articles = ["\n".join(lines[at : at + 40]) for at in range(0, len(lines), 40)]
    return make_corpus(tmp_path_factory.mktemp("topics"), [*articles, "rare\nrarer owla"])


def train(corpus, seed=0, **changes):
    settings = {"path": None, "sha256": None, "max_words": 500, "algorithm": "cbow"}
    settings |= {"dimensions": 10, "context": 8, "epochs": 3, "min_count": 2, "subsample": 0.01}
    return train_vectors(corpus, VectorSettings(**settings | changes), seed)


@pytest.mark.parametrize(
    "changes",
    [{}, {"algorithm": "skipgram"}, {"threads": 2}, {"dimensions": 70}, {"subsample": 0.0}],
)
def test_the_words_of_a_topic_are_nearest_to_each_other(corpus, changes, monkeypatch):
    monkeypatch.setattr(word2vec, "_TOKENS_PER_TASK", 2000)
    words, table = train(corpus, **changes)
    assert table.shape == (40, changes.get("dimensions", 10)) and "rare" not in words
    same = np.array([[a[:3] == b[:3] for b in words] for a in words])
    cosines = unit(table) @ unit(table).T
    assert cosines[same].min() > 0.9 and cosines[~same].max() < 0.5


def test_training_repeats_from_the_seed(corpus):
    first, again, other = (train(corpus, seed)[1] for seed in (1, 1, 2))
    assert np.array_equal(first, again) and not np.array_equal(first, other)


@pytest.mark.parametrize("subsample", [0.0, 1e-3, 100.0])
def test_frequent_words_are_thinned_as_gensim_thins_them(subsample):
    from gensim.models import Word2Vec

    counts = {"the": 90_000, "of": 9000, "owl": 700, "elm": 5}
    theirs = Word2Vec(sample=subsample, min_count=1)
    theirs.build_vocab_from_freq(counts)
    expected = [theirs.wv.get_vecattr(word, "sample_int") / 2**32 for word in counts]
    found = word2vec.kept_share(np.array([*counts.values()], float), subsample)
    assert found == pytest.approx(expected, rel=0.01)
