"""Each feature on a case small enough to work out by hand."""

from math import log, sqrt, tanh

import numpy as np
import pytest
from scipy import sparse

from softsim.core.artifact import save
from softsim.matrices import as_arrays
from softsim.measures.registry import all_measures, compute, measure_of
from softsim.measures.setup import FeatureSettings, Setup
from softsim.resources.esa.build import EsaSettings, build_esa
from softsim.resources.rbm.machine import Machine
from softsim.resources.thesaurus.build import save_thesaurus
from softsim.resources.vectors.train import save_vectors
from softsim.resources.wordnet.build import build_wordnet
from softsim.text.batch import Batch
from softsim.text.rarity import word_counts
from softsim.text.texts import Texts
from tests.helpers import ALONE, make_corpus

WORDNET = {
    "data.noun": "  licence\n00000001 20 n 02 elm 0 oak 0 001 @ 00000002 n 0000 | x\n"
    "00000002 20 n 01 tree 0 000 | x\n00000003 05 n 01 fox 0 000 | x\n",
    "index.sense": "".join(
        f"{w}%1:20:00:: 0000000{n} 1 0\n"
        for w, n in [("elm", 1), ("oak", 1), ("tree", 2), ("fox", 3)]
    ),
    **dict.fromkeys(["data.verb", "data.adj", "data.adv"], ""),
}


def save_lexicon(folder):
    """Words of equal counts: elm and oak at cosine 0.6; rise and fall opposed; quit = give up."""
    words = ["elm", "oak", "rise", "fall", "quit", "give", "up", "give up"]
    vectors = np.eye(7, 64, dtype=np.float32)
    vectors[1, :2], vectors[3, 2:4] = (0.6, 0.8), (0.8, 0.6)
    profiles = sparse.csr_array(([1.0, 1.0], ([4, 7], [0, 0])), (8, 1))
    save(
        folder,
        "lexicon",
        {"tokens": 10**7, "synsets": 1, "classes": ["noun", "verb", "thing"]},
        words=words,
        vectors=vectors,
        counts=np.array([[0, 1, 1]] * 7),
        classes=np.array([[1, 0, 0]] * 2 + [[0, 1, 0]] * 5, np.float32),
        opposites=np.array([-1, 2 * 8 + 3, 3 * 8 + 2]),
        **as_arrays(profiles),
    )


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("resources")
    save_vectors(
        root / "vectors", ["elm", "oak", "fox"], np.array([[1, 0], [0.6, 0.8], [0, 1]]), []
    )
    Machine(np.eye(4, 2), np.zeros(4), np.array([0, -1]), np.zeros(4), np.ones(4)).save(
        root / "rbm/w2", []
    )
    corpus = make_corpus(root, ["elm oak", "fox", "tree elm oak fox", "ash"])
    build_esa(
        corpus, root / "esa", EsaSettings(min_articles=1, min_weight=0, max_postings=None), ALONE
    )
    neighbours = sparse.csr_array(
        np.array([[0, 0, 3, 4], [0, 0, 4, 3], [1, 0, 0, 0], [0, 0, 0, 0.0]])
    )
    save_thesaurus(root / "thesaurus", ["elm", "oak", "fox", "tree"], neighbours)
    for name, text in WORDNET.items():
        (root / name).write_text(text)
    build_wordnet(root, root / "wordnet")
    save_lexicon(root / "lexicon")
    return root


def setup_in(root, code="centred"):
    return Setup(root, "en", [2], FeatureSettings(rbm_code=code, esa_top=9, matrix_threshold=0.9))


@pytest.fixture(scope="module")
def features(root):
    def features(family, a, b, code="centred"):
        found = compute([measure_of(family)(setup_in(root, code))], Batch([(a, b)], "en"))
        columns = {name.removeprefix(f"{family}."): values for name, values in found.items()}
        return {name: float(values[0]) for name, values in columns.items() if "." not in name}

    return features


def close(expected):
    return pytest.approx(expected, abs=1e-5)


def cos(a, b):
    return np.dot(a, b) / np.linalg.norm(a) / np.linalg.norm(b)


def test_windows_take_the_mean_of_best_cosines_both_ways(features):
    words = ((1 + 0.8 + 1) / 3 + 1) / 2
    windows = (((1 + 0.8) / 2 + (0.6 + 1) / 2) / 2 + (1 + 0.8) / 2) / 2
    assert features("window", "elm oak fox", "elm fox") == close({"n1": words, "n2": windows})


@pytest.mark.parametrize("pair", [("zzqx", "elm"), ("", "elm"), ("zzqx", "vvkw"), ("", "")])
def test_unknown_texts_do_not_match_through_padding(features, pair):
    for family in ("window", "rbm", "esa", "ngram", "matrix", "lexical"):
        found = features(family, *pair)
        assert max(value for name, value in found.items() if name != "bleu1") == 0


def test_rbm_codes_are_centred_unless_asked(features):
    elm, fox = np.array([tanh(0.5), tanh(-0.5)]), np.array([0, 0.0])
    oak = np.array([tanh(0.3), tanh(-0.1)])
    assert features("rbm", "elm elm", "oak elm") == close({"n2": cos(elm, oak)})
    assert features("rbm", "elm elm", "fox elm", "probability") == close(
        {"n2": cos(elm + 1, fox + 1)}
    )


def test_esa(features):
    # Article 2 has three words of IDF ln 2 and one of ln 4: each of the three weighs 1 / sqrt 7.
    elm, fox = [1 / sqrt(2), 0, 1 / sqrt(7)], [0, 1, 1 / sqrt(7)]
    assert features("esa", "Elm", "fox") == close({"cosine": cos(elm, fox)})
    assert features("esa", "elms", "fox") == {"cosine": 0}


def test_lex_only(features):
    assert features("ngram", "a b c", "a b d e") == close(
        {"n1": (2 / 3 + 2 / 4) / 2, "n2": (1 / 2 + 1 / 3) / 2}
    )


def test_token_cosine_keeps_case_and_punctuation(features):
    assert features("baseline", "The owl owl flew.", "the owl flew")["token_cosine"] == close(1 / 3)


def test_char_tfidf(features):
    def idf(gram):
        uses = sum(count * f" {word} ".count(gram) for word, count in word_counts().items())
        return 1 + log(sum(word_counts().values()) / 10 / (uses + 10))

    weight = {g: idf(g) ** 2 for g in (" ox", "ox ", " ox ", " fo", "fox", " fox", "fox ")}
    ox, fox = weight[" ox"] + weight[" ox "], sum(list(weight.values())[3:])
    expected = weight["ox "] / sqrt((ox + weight["ox "]) * (fox + weight["ox "]))
    assert features("baseline", "Ox", "fox")["char_tfidf"] == close(expected)


def test_semantic_matrix(features):
    # elm and oak share their synset and their articles; their neighbour lists have cosine 0.96.
    found = features("matrix", "elm elm fox", "oak fox zzqx")
    assert found == close(
        {"pagerank": 2 / sqrt(6), "esa": 2 / sqrt(6), "thesaurus": 1.96 / sqrt(6)}
    )
    assert features("matrix", "elm", "fox") == {"pagerank": 0, "esa": 0, "thesaurus": 0}


def test_lemma_cosine_bleu_and_skip_bigrams(features):
    found = features("lexical", "cats chase the cat", "cat chased mice")
    assert found["cosine"] == close(3 / sqrt(6 * 3))
    assert found["bleu1"] == close((3 / 5 + 3 / 4) / 2)
    assert found["bleu2"] == close((sqrt(3 / 5 * 2 / 4) + sqrt(3 / 4 * 2 / 3)) / 2)
    assert found["bleu3"] == close(
        ((3 / 5 * 2 / 4 * 1 / 3) ** (1 / 3) + (3 / 4 * 2 / 3 * 1 / 2) ** (1 / 3)) / 2
    )
    assert found["bleu4"] == 0
    assert found["skip_bigram"] == close((2 / 7 + 2 / 4) / 2)


def test_pos_features(features):
    found = {name: v for name, v in features("pos", "the big dog", "the dog").items() if v}
    both = (1 / 3 + 1 / 2) / 2
    bleu = {"bleu1": (3 / 4 + 1) / 2, "bleu2": (sqrt(3 / 4 * 1 / 3) + sqrt(1 / 2)) / 2}
    assert found == close(
        bleu | {"match_DT": both, "match_NN": both, "miss_JJ": 1 / 6, "skip_DT_NN": both}
    )
    assert features("pos", "the dog" + " ran" * 9, "the dog")["skip_DT_NN"] == 0


def test_alignment(features):
    weight = 1.15**3
    expected = {
        "weighted": 0.68,
        "plain": 0.68,
        "wordnet": 0.5,
        "in_order": 0.18,
        "evidence": log(1 + 1.36 * weight),
    }
    assert features("align", "elm rise", "oak rises") == close(expected)
    assert features("missing", "elm rise", "oak rises") == close(
        {"noun": 0.32, "verb": 0, "thing": 0, "name": 0}
    )
    assert features("missing", "rise Elm", "rise")["name"] == close(0.25)


def test_a_phrase_matches_one_word_and_antonyms_match_nothing(features):
    assert features("align", "give up", "quit")["plain"] == close(0.99)
    assert features("align", "rise", "fall")["plain"] == 0


def test_cues(features):
    expected = {"numbers_changed": log(2), "numbers_unshared": log(3), "negation": 1, "antonyms": 1}
    assert features("cues", "twelve 1,000 5 don't rise", "12 1000 6 7 do fall") == close(expected)


def test_mean_vectors(features):
    assert features("topic", "elm rise", "oak rise") == close({"whole": 0.8, "rest": 0.6})


@pytest.mark.parametrize("kind", [kind for kind in all_measures() if "encoder" not in kind.needs])
def test_one_analysis_serves_any_pairs_of_its_texts(root, kind):
    texts = ["elm oak fox", "give up the Oak", "", "quit", "zzqx 12 rise", "fox don't fall"]
    measure, (left, right) = kind(setup_in(root)), np.indices((6, 6)).reshape(2, -1)
    found = measure.compare(measure.analyse(Texts(texts, "en")), left, right)
    assert {name.partition(".")[0] for name in found} == set(kind.families)
    for place, (a, b) in enumerate(zip(left, right, strict=True)):
        alone = measure.compare(
            measure.analyse(Texts([texts[a], texts[b]], "en")), *np.eye(2, 1, -1, int)
        )
        assert [each[place] for each in found.values()] == close(
            [each[0] for each in alone.values()]
        )


def test_a_batch_holds_each_distinct_text_once():
    batch = Batch([("b", "a"), ("a", "c"), ("a", "a")], "en")
    assert batch.texts.written == ["b", "a", "c"]
    assert (batch.left.tolist(), batch.right.tolist()) == ([1, 1, 1], [0, 2, 1])
