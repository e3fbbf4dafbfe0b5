"""An index as a cache: `lookup` and `remove`."""

import random

import numpy as np
import pandas as pd
import pytest

import softsim
from softsim.search import neighbours
from softsim.search.finder import Finder
from softsim.search.method import Method
from softsim.search.points import Space
from tests.helpers import cli
from tests.search.test_index import QUESTIONS
from tests.search.test_match import table

STORED = pd.DataFrame(
    {
        "question": [
            "How do I activate my card?",
            "How do I get my card activated?",
            "Send 5 euros to Ann.",
            "The dog chased the cat.",
        ],
        "answer": ["In the app.", "Call us.", "Sent.", "Poor cat."],
    }
)


@pytest.fixture
def asked(monkeypatch):
    """Every pair that a system scores."""
    pairs, score = [], Method.score

    def counted(method, new, **options):
        pairs.extend(new)
        return score(method, new, **options)

    monkeypatch.setattr(Method, "score", counted)
    return pairs


@pytest.mark.parametrize("system", ["careful", None])
def test_a_paraphrase_is_a_hit_after_one_question(shipped, asked, system):
    index = softsim.Index(STORED, text="question", system=system)
    hit = index.lookup("How can I activate my card?")
    assert len(asked) == 1 and (hit["row"], hit["answer"]) == (1, "In the app.")
    assert hit.score == pytest.approx(shipped.score(*asked[0]), abs=1e-6)
    assert index.lookup("How can I activate my card?", threshold=5) is None
    assert index.lookup("The cat chased the dog.") is None


def test_the_same_text_a_conflict_and_a_stranger_need_no_question(shipped, asked):
    index = softsim.Index(STORED, text="question", system="careful")
    assert index.lookup("how do i activate my card").score == 5
    for query in ("Send 50 euros to Ann.", "Owls hunt mice.", " "):
        assert index.lookup(query) is None
    assert asked == []


def test_a_removed_row_is_gone_and_no_number_shifts(tmp_path, write):
    texts = ["Red kettle", "Garden hose", "", "Red kettle", "garden hose!", "Oak ladder"]
    index = softsim.Index(texts, system="char_tfidf")
    index.remove(1)
    index.remove(np.array([2, 3, 6]))
    index.save(folder := tmp_path / "index")
    assert "Oak" not in next(folder.rglob("rows.json")).read_text()
    for each in (index, softsim.Index.load(folder)):
        assert len(each) == 2 and each.lookup("Oak ladder") is None
        assert (each.lookup("Red kettle").row, each.lookup("Garden hose").row) == (4, 5)
        assert each.duplicates().group.to_dict() == {3: 4, 4: 5}
        each.add(["Oak ladder"])
        assert each.search("Oak ladder").row.tolist() == [7, 4, 5]
    said = cli("search", folder, "kettle").stderr
    assert "2 rows searched" in said and "blank" not in said
    cli("index", write("more.csv", "text\nTeapot\n"), "-o", folder, "--add")
    assert table("search", folder, "Teapot", "--top", 1)[0]["right_row"] == "7"


@pytest.mark.parametrize("rows", [[1, 0], [1, 4], [1, 2], "1", [True], 1.0])
def test_one_bad_number_removes_nothing(rows):
    index = softsim.Index(["Red kettle", "Garden hose", "Oak ladder"], system="char_tfidf")
    index.remove(2)
    with pytest.raises(softsim.SoftsimError, match=r"no row|removed already"):
        index.remove(rows)
    assert index.lookup("Red kettle").row == 1


def test_removing_encodes_nothing_and_equals_never_adding(shipped, tmp_path, monkeypatch):
    monkeypatch.setattr(neighbours, "EXACT_POINTS", 1)
    texts = [*QUESTIONS, QUESTIONS[0]]
    expected = softsim.Index(["", "", *texts[2:]]).search("lost login")
    softsim.Index(texts).save(tmp_path / "index")
    index, encoded, encode = softsim.Index.load(tmp_path / "index"), [], Finder.encode
    monkeypatch.setattr(Finder, "encode", lambda m, new: encoded.extend(new) or encode(m, new))
    index.remove([1, 2])
    index.save(tmp_path / "index")
    found = softsim.Index.load(tmp_path / "index").search("lost login")
    assert found.equals(expected) and found.row[0] == 5 and encoded == ["lost login"]
    index.remove([3, 4, 5])
    index.save(tmp_path / "index")
    assert softsim.Index.load(tmp_path / "index").search("lost login").empty


def test_a_cache_that_grows_and_shrinks_answers_as_one_built_at_once(monkeypatch):
    rng = random.Random(0)
    names = [" ".join("".join(rng.choices("abcdefgh", k=7)) for _ in "123") for _ in range(200)]
    index, kept = softsim.Index(system="char_tfidf"), {}
    weighed, weigh = [], Space.__init__

    def counted(space, finder, texts, *rest, **options):
        weighed.append(len(texts))
        weigh(space, finder, texts, *rest, **options)

    monkeypatch.setattr(Space, "__init__", counted)
    for row, name in enumerate(names, 1):
        index.add([name])
        kept[name] = row
        if row % 40 == 0:
            index.remove(kept.pop(rng.choice(list(kept))))
        asked = rng.choice(names[:row])
        hit = index.lookup(asked + "s")
        assert (hit and hit.row) == kept.get(asked)
    assert sum(size > 64 for size in weighed) < 10
    for name in set(names) - set(kept):
        assert index.lookup(name + "s") is None
