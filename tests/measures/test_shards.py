import numpy as np

from softsim.measures.base import Measure
from softsim.measures.shards import compute_all
from softsim.text import batch
from tests.helpers import ALONE


class Lengths(Measure):
    def __init__(self):
        self.texts, self.pairs = [], 0

    def analyse(self, texts):
        self.texts += texts.written
        return np.array(list(map(len, texts.written)))

    def compare(self, analysed, left, right):
        self.pairs += len(left)
        return {"length.sum": analysed[left] + analysed[right]}


def test_a_text_of_far_apart_pairs_is_analysed_once_and_a_repeated_pair_scored_once(monkeypatch):
    monkeypatch.setattr(batch, "BATCH_PAIRS", 2)
    pairs = [("a", "bb"), ("ccc", "dddd"), ("eeeee", "a"), ("dddd", "ffffff"), ("bb", "a")]
    found = compute_all(measure := Lengths(), pairs, "en", ALONE)
    assert found["length.sum"].tolist() == [3, 7, 6, 10, 3]
    assert (len(measure.texts), measure.pairs) == (6, 4)
