"""ESA, the thesaurus and PageRank, each against a slow and obvious computation."""

import numpy as np
import pytest
from scipy import sparse

from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError
from softsim.matrices import unit
from softsim.resources.contexts import cooccurrence
from softsim.resources.esa.build import EsaSettings, build_esa
from softsim.resources.esa.read import Esa, cosines
from softsim.resources.thesaurus.build import lin_neighbours, read_lsp
from softsim.resources.wordnet.build import build_wordnet
from softsim.resources.wordnet.pagerank import DAMPING, PageRank, personalized_pagerank
from tests.helpers import ALONE, make_corpus, unpacked

UNPRUNED = EsaSettings(min_articles=1, min_weight=0, max_postings=None)


@pytest.fixture(scope="module")
def articles(tmp_path_factory):
    rng = np.random.default_rng(0)
    texts = [[f"w{n}" for n in rng.zipf(1.3, rng.integers(20, 80)) % 150] for _ in range(90)]
    return texts, make_corpus(tmp_path_factory.mktemp("c"), map(" ".join, texts))


def slow_index(texts, words):
    tf = np.array([[text.count(word) for text in texts] for word in words])
    idf = np.log(len(texts) / (tf > 0).sum(axis=1))
    weights = np.where(tf > 0, 1 + np.log(np.maximum(tf, 1)), 0) * idf[:, None]
    return weights / np.linalg.norm(weights, axis=0), idf


@pytest.mark.parametrize(("top", "texts_per_core"), [(1, 100), (7, 100), (7, 5), (1000, 100)])
def test_esa_equals_the_dense_formula(articles, tmp_path, monkeypatch, top, texts_per_core):
    monkeypatch.setattr("softsim.resources.esa.read._TEXTS_PER_CORE", texts_per_core)
    texts, corpus = articles
    build_esa(corpus, tmp_path, UNPRUNED, ALONE, size=600)
    words = corpus.lemmas()
    index, idf = slow_index(texts, words)
    queries = [text[: 1 + n % 20] for n, text in enumerate(texts[:40])] + [["absent"], []]
    dense = np.array([[query.count(word) for word in words] for query in queries]) * idf @ index
    np.put_along_axis(dense, np.argsort(-dense, kind="stable")[:, top:], 0, axis=1)
    expected = (unit(dense[::2]) * unit(dense[1::2])).sum(axis=1)
    vectors, left = Esa(tmp_path).text_vectors(queries, top), np.arange(0, len(queries), 2)
    assert cosines(vectors, left, left + 1) == pytest.approx(expected, abs=1e-5)


def test_pruning_keeps_the_strongest_postings_whatever_the_shards(articles, tmp_path):
    texts, corpus = articles
    settings = EsaSettings(min_articles=2, min_weight=0.02, max_postings=5)
    for size in (110, 10**6):
        build_esa(corpus, tmp_path / str(size), settings, ALONE, size)
    assert sha256(tmp_path / "110") == sha256(tmp_path / "1000000")
    esa, index = Esa(tmp_path / "110"), slow_index(texts, corpus.lemmas())[0]
    for word, weights in zip(corpus.lemmas(), index, strict=True):
        expected = np.sort(weights[weights > 0.02])[-5:] if (weights > 0).sum() > 1 else []
        assert np.sort(esa.index.take([esa.rows.get(word, -1)]).data) == pytest.approx(
            expected, abs=1e-6
        )


def test_cooccurrence_stays_inside_sentences(tmp_path):
    corpus = make_corpus(tmp_path, ["Elm oak elm.\nOak ash."])
    assert corpus.lemmas() == ["elm", "oak", "ash"]
    counts = cooccurrence(corpus, 3, {1: 1, 2: 0.5}, ALONE).toarray()
    assert counts.tolist() == [[0.5, 1, 0], [1, 0, 1], [0, 0, 0]]


def test_lins_measure_by_hand():
    information = sparse.csr_array(np.array([[1, 2, 0], [3, 0, 4], [0, 1, 1]], np.float32))
    expected = [[0, 4 / 10, 3 / 5], [4 / 10, 0, 5 / 9], [3 / 5, 5 / 9, 0]]
    assert lin_neighbours(information, 2).toarray() == pytest.approx(np.array(expected))
    assert lin_neighbours(information, 1).indices.tolist() == [2, 2, 0]


def test_lins_files_are_read(write):
    text = '(Elm (desc 12.5) (sims\noak\t0.3\n"red ash"\t0.1\n))\n'
    text += '("red ash" (desc 2) (sims\nelm\t0.1\n))\n'
    words, scores = read_lsp(write("simN.lsp", text), 200)
    assert words == ["elm", "oak", "red ash"]
    assert scores.toarray() == pytest.approx(np.array([[0, 0.3, 0.1], [0, 0, 0], [0.1, 0, 0]]))
    with pytest.raises(SoftsimError, match="line 2"):
        read_lsp(write("bad.lsp", text.replace("0.3", "high")), 200)


def exact_pagerank(graph, seeds):
    restart = np.bincount(seeds, minlength=graph.shape[0]) / len(seeds)
    edges = graph.sign()
    degree, rank = edges.sum(axis=1), restart
    for _ in range(100):
        moved = edges @ (rank / np.maximum(degree, 1)) + rank * (degree == 0)
        rank = (1 - DAMPING) * restart + DAMPING * moved
    return rank


def test_pagerank_is_within_its_bound_of_the_exact_result():
    graph = sparse.random_array((300, 300), density=0.005, rng=0)
    graph = (graph + graph.T).tocsr()
    seeds = [np.array([0, 5, 9]), np.array([7]), np.flatnonzero(np.diff(graph.indptr) == 0)[:1]]
    for found, each in zip(personalized_pagerank(graph, seeds, 1e-5).toarray(), seeds, strict=True):
        assert (
            abs(exact_pagerank(graph, each) - found) <= 1e-5 * np.diff(graph.indptr) + 1e-6
        ).all()


def test_pagerank_cosines_on_wordnet_match_the_exact_ones(shared, tmp_path):
    for path in (shared / "mirror/wordnet").iterdir():
        unpacked(path, tmp_path)
    build_wordnet(tmp_path, tmp_path / "out")
    pagerank = PageRank(tmp_path / "out")
    words = ["otter", "swim", "car", "automobile", "sofa", "couch"]
    found = pagerank.word_vectors([*words, "zzqx"])
    products = (found @ found.T).toarray()
    seeds = [pagerank.wordnet.synsets(word) for word in words]
    exact = unit(np.array([exact_pagerank(pagerank.graph, each) for each in seeds]))
    assert pagerank.wordnet.size == 117_659
    assert products[:-1, :-1] == pytest.approx(exact @ exact.T, abs=0.005)
    assert products[0, 1] == products[1, 0] and not products[-1].any()
