import random

import numpy as np
import openpyxl
import pytest

import softsim
from softsim.search import duplicates
from tests.helpers import cli, refused
from tests.search.test_match import BY_SPELLING, table
from tests.tables.test_rewriting import save


def groups(*arguments):
    return [row["group"] for row in table("dedupe", *arguments)]


def test_careful_joins_paraphrases_and_keeps_look_alikes_apart(shipped, write):
    texts = [
        *("How do I activate my card?", "How do I deactivate my card?"),
        *("How can I activate my card?", "how do i activate my card"),
        *("Send 5 euros to Ann.", "Send 50 euros to Ann.", "The dog chased the cat."),
        *("The cat chased the dog.", "My card works.", "My card doesn't work."),
    ]
    rows = table("dedupe", write("q.txt", "\n".join(["text", *texts])))
    assert [int(row["group"]) for row in rows] == [1, 2, 1, 1, 5, 6, 7, 8, 9, 10]
    assert float(rows[2]["score"]) == pytest.approx(shipped.score(texts[0], texts[2]), abs=1e-6)
    assert softsim.Index(texts[:4]).duplicates().group.tolist() == [1, 2, 1, 1]
    other = write("other.txt", f"text\n{texts[6]}\n{texts[2]}")
    assert groups(
        write("q.txt", "\n".join(["text", *texts[:2], *texts[6:8]])), "--against", other
    ) == ["2", "", "1", ""]


def test_exact_repeats_need_no_model_and_blanks_join_nothing(write, monkeypatch):
    monkeypatch.setattr("softsim.measures.meaning.load_word_encoder", None)
    monkeypatch.setattr("softsim.measures.inference.load_cross_encoder", None)
    monkeypatch.setattr("softsim.neural.loading.load_encoder", None)
    path = write("q.csv", "id,text,group\n1,Why?,a\n2,,b\n3, why ,c\n4,,d\n")
    rows = table("dedupe", path, "--system", "careful")
    found = [(row["group"], row["softsim_group"], row["score"]) for row in rows]
    assert found == [("a", "1", "5.000000"), ("b", "2", ""), ("c", "1", "5.000000"), ("d", "4", "")]


@pytest.mark.parametrize("system", ["char_tfidf", "token_cosine"])
def test_groups_are_those_of_the_slow_obvious_way(monkeypatch, system):
    """Texts that drift a word at a time, so that chains would join them all."""
    monkeypatch.setattr(duplicates, "_TEXTS_PER_BLOCK", 16)
    monkeypatch.setattr(duplicates.judge, "_CONFIRMED", 8)
    rng = random.Random(0)
    words = ["".join(rng.choices("abcdefghijklmnop", k=rng.randint(5, 9))) for _ in range(70)]
    texts = [" ".join(words[start : start + 9]) for start in rng.choices(range(60), k=90)]
    found = softsim.Index(texts, system=system).duplicates(0.7, ignore_facts=True)
    model, leaders = softsim.load(None, system=system), []
    for row, text in enumerate(texts):
        first = texts.index(text)
        earlier = [leader for leader in leaders if leader < first]
        scores = model.score([text] * len(earlier), [texts[n] for n in earlier])
        if scores.max(initial=0) < 0.7:
            leaders += [row] * (row == first)
            assert (found.group[row], found.score[row]) == (first + 1, 1)
        else:
            assert found.score[row] == pytest.approx(scores.max(), abs=2e-6)
            assert scores[earlier.index(found.group[row] - 1)] == pytest.approx(scores.max())
    assert 5 < len(leaders) < 30


def test_many_rows_that_are_nearly_the_same_make_one_group():
    texts = [
        f"Your monthly statement for the savings account is ready, number {n}" for n in range(3000)
    ]
    found = softsim.Index(texts, system="char_tfidf").duplicates(0.6, ignore_facts=True)
    assert np.unique(found.group) == [1]


def test_keep_and_against_and_the_summary(write):
    path = write(
        "a.csv", "text\nAcme Tools Limited\nTeapot\nacme tools limited\nAcme Tool Limited\n"
    )
    said = cli("dedupe", path, *BY_SPELLING, "--keep", "first")
    assert [line.split(",")[0] for line in said.stdout.splitlines()] == [
        "text",
        "Acme Tools Limited",
        "Teapot",
    ]
    assert "2 of 4 rows repeat" in said.stderr and "at 0.75 or more" in said.stderr
    stricter = cli("dedupe", path, *BY_SPELLING, "--threshold", "0.8").stderr
    assert "0.8        2" in stricter and "0.9        about 1" in stricter
    other = write("b.csv", "name\nKettle\nACME Tools Limited\n")
    assert groups(path, *BY_SPELLING, "--against", other) == ["2", "", "2", "2"]
    kept = table("dedupe", path, *BY_SPELLING, "--against", other, "--keep", "first")
    assert [row["text"] for row in kept] == ["Teapot"]
    assert "outside the scale" in refused("dedupe", path, *BY_SPELLING, "--threshold", 4)
    assert "lose the input" in refused(
        "dedupe", path, *BY_SPELLING, "--against", other, "-o", other
    )


def test_a_workbook_keeps_its_sheets_or_is_not_written_over(tmp_path):
    save(path := tmp_path / "book.xlsx", [["Red pen", "x", "y", 1]] * 2)
    book = openpyxl.load_workbook(path)
    book.create_sheet("notes")["A1"] = "Mine"
    book.save(path)
    asked = ("dedupe", path, *BY_SPELLING, "--text", "text1", "-o", path)
    assert "would lose" in refused(*asked, "--keep", "first")
    cli(*asked)
    book = openpyxl.load_workbook(path)
    assert book["notes"]["A1"].value == "Mine" and list(book.active.values)[2][-2:] == (1, 1)
