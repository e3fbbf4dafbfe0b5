"""The lexicon's use of WordNet, on a WordNet small enough to work out by hand."""

import numpy as np
import pytest
from scipy import sparse

from softsim.matrices import unit
from softsim.resources.lexicon.build import LexiconSettings, build_lexicon, fit_to_wordnet
from softsim.resources.lexicon.read import Lexicon
from softsim.resources.wordnet.build import build_wordnet
from softsim.resources.wordnet.read import WordNet
from tests.helpers import ALONE, make_corpus

SYNSETS = {"elm": 1, "oak": 1, "tree": 2, "fox": 3, "rise": 4, "fall": 5}
NOUNS = """00000001 20 n 02 elm 0 oak 0 001 @ 00000002 n 0000 | x
00000002 20 n 01 tree 0 001 ~ 00000001 n 0000 | x
00000003 05 n 01 fox 0 000 | x
00000004 11 n 01 rise 0 001 ! 00000005 n 0101 | x
00000005 11 n 01 fall 0 000 | x
"""


@pytest.fixture
def wordnet(write, tmp_path):
    write("data.noun", NOUNS)
    write("index.sense", "".join(f"{w}%1:20:00:: 0000000{n} 1 0\n" for w, n in SYNSETS.items()))
    for part in ("verb", "adj", "adv"):
        write(f"data.{part}", "")
    build_wordnet(tmp_path, tmp_path / "wordnet")
    return WordNet(tmp_path / "wordnet")


def test_a_word_is_drawn_toward_its_synonyms_and_the_synsets_around_its_own(wordnet):
    # The corpus lacks oak, so it starts from nothing.
    elm, tree, fox = np.eye(3)
    vectors = np.array([elm, np.zeros(3), tree, fox])
    senses = sparse.csr_array(np.eye(5)[[0, 0, 1, 2]])
    around_elm, around_tree = tree + 0.15 * elm, 0.35 * elm + 0.15 * tree
    expected = unit(np.array([elm + 2 * around_elm, around_elm, tree + 2 * around_tree, fox]))
    assert fit_to_wordnet(vectors, senses, wordnet, 2) == pytest.approx(expected, abs=1e-6)


def test_the_built_lexicon_has_wordnets_synonyms_classes_and_antonyms(wordnet, tmp_path):
    corpus = make_corpus(tmp_path, ["elm bark leaf", "tree leaf root", "fox den cub", "fox cub"])
    settings = LexiconSettings(max_words=99, min_count=1, dimensions=6, context=2, wordnet_weight=2)
    build_lexicon(corpus, wordnet, settings, 0, ALONE, tmp_path / "lexicon")
    lexicon = Lexicon(tmp_path / "lexicon")
    found = lexicon.look_up(list(SYNSETS))
    assert found.vectors[1] @ found.vectors[2] > 0.9 > found.vectors[1] @ found.vectors[3]
    profiles = (found.profiles @ found.profiles.T).toarray()
    assert profiles[0, :4] == pytest.approx([1, 1, np.sqrt(0.3 / 1.3), 0], abs=1e-6)
    assert found.classes["thing"].tolist() == [1, 1, 1, 1, 0, 0]
    rise, fall, size = lexicon.rows["rise"], lexicon.rows["fall"], len(lexicon.rows)
    assert set(lexicon.opposites) == {-1, rise * size + fall, fall * size + rise}


def test_a_corpus_of_one_lemma_gives_it_a_zero_vector(wordnet, tmp_path):
    corpus = make_corpus(tmp_path, ["bark"])
    settings = LexiconSettings(max_words=99, min_count=1, dimensions=6, context=2, wordnet_weight=2)
    build_lexicon(corpus, wordnet, settings, 0, ALONE, tmp_path / "lexicon")
    lexicon = Lexicon(tmp_path / "lexicon")
    assert lexicon.vectors[lexicon.rows["bark"]].tolist() == [0, 0, 0, 0, 0, 0]
