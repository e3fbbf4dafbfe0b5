"""`softsim match`, and `softsim evaluate` on what it writes."""

import csv
import io

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

import softsim
from softsim.tables.cells import guarded
from tests.helpers import cli, cli_json, refused
from tests.tables.test_rewriting import COLUMNS, FORMATS, load, save

BY_SPELLING = ("--system", "char_tfidf")
LEFT = "id,text\na,Acme drill 18V\nb,Acme drill 18 V kit\nc,Garden hose\nd,\ne,Teapot\n"
RIGHT = "sku,text,price\n007,Hose for the garden,1.10\n008,ACME Drill 18V,9\n009,Drill kit,5\n"


def table(*arguments):
    return list(csv.DictReader(io.StringIO(cli(*arguments).stdout)))


@pytest.fixture
def sides(write):
    return write("left.csv", LEFT), write("right.csv", RIGHT)


def chosen(rows):
    return [(row["left_id"], row["right_sku"]) for row in rows]


def test_each_match_has_its_rows_its_rank_and_the_systems_own_score(sides):
    rows = table("match", *sides, *BY_SPELLING, "--top", 2)
    assert list(rows[0]) == [
        *("left_row", "right_row", "rank", "score", "left_id", "left_text"),
        *("right_sku", "right_text", "right_price"),
    ]
    assert [list(row.values())[:3] for row in rows[:2]] == [["1", "2", "1"], ["1", "3", "2"]]
    rows = [row for row in rows if row["rank"]]
    expected = softsim.load(None).score(
        *([r[f"{s}_text"] for r in rows] for s in ("left", "right"))
    )
    assert [float(row["score"]) for row in rows] == pytest.approx(expected, abs=2e-6)


def test_an_unmatched_row_is_kept_and_one_to_one_gives_a_row_once(sides):
    asked = ("match", *sides, *BY_SPELLING, "--threshold", 0.3)
    rest = [("c", "007"), ("d", ""), ("e", "")]
    assert chosen(table(*asked)) == [("a", "008"), ("b", "008"), *rest]
    assert chosen(table(*asked, "--one-to-one")) == [("a", "008"), ("b", "009"), *rest]
    assert "3 of 5 rows matched" in (said := cli(*asked).stderr) and "match nothing: 1" in said


def test_repeated_texts_are_rows_of_their_own(write):
    files = write("l.csv", "text\n" + "Red pen\n" * 3), write("r.csv", "text\n" + "Red pen\n" * 2)
    asked = ("match", *files, *BY_SPELLING)
    assert [row["right_row"] for row in table(*asked, "--one-to-one")] == ["1", "2", ""]
    assert [row["right_row"] for row in table(*asked, "--top", 5)] == ["1", "2"] * 3


def test_the_default_matches_names_by_spelling_and_questions_by_meaning(shipped, write):
    def best(left, right, *flags):
        files = (write(n, "\n".join(["text", *t])) for n, t in (("l", left), ("r", right)))
        return table("match", *files, *flags)

    printers = [f"Canon PIXMA {name} printer" for name in ("MX492", "MG3620", "TS3322", "MG3600")]
    rows = best(["canon mg3620", "TS3322 inkjet", "canon pixma mx492 printer!"], printers)
    assert [row["right_row"] for row in rows] == ["2", "3", "1"] and rows[2]["score"] == "1.0"
    questions = ["Where is the nearest bank?", "I forgot my password", "How do I get to the shop?"]
    asked = ["How do I get into my account without the login details?"]
    assert best(asked, questions)[0]["right_row"] == "2"
    assert best(asked, questions, *BY_SPELLING)[0]["right_row"] == "3"
    (row,) = best(
        ["The dog bit a man"],
        ["A man bit the dog", "A man was bitten by the dog"],
        "--system",
        "careful",
    )
    assert row["right_row"] == "2"
    assert float(row["score"]) == pytest.approx(
        shipped.score(row["left_text"], row["right_text"]), abs=1e-6
    )


def test_a_saved_system_rescores_on_its_own_scale(shipped, model, model_folder, sides):
    row = table("match", *sides, "--model", model_folder, "--system", "system1")[1]
    expected = model.score(row["left_text"], row["right_text"], system="system1")
    assert float(row["score"]) == pytest.approx(expected, abs=1e-6) and expected > 1


@pytest.mark.parametrize("target", FORMATS)
@pytest.mark.parametrize("source", FORMATS)
@settings(max_examples=2, phases=[Phase.generate])
@given(data=st.data())
def test_cells_come_through_each_command(tmp_path_factory, source, target, data):
    cells = [COLUMNS[0], COLUMNS[0], st.integers(-(2**40), 2**40), st.booleans()]
    rows = data.draw(st.lists(st.tuples(*cells).map(list), min_size=2, max_size=2))
    rows = [[text, *row[1:]] for text, row in zip(("Red pen", "Blue ink"), rows, strict=True)]
    folder = tmp_path_factory.mktemp("cells")
    path, out, index = folder / f"in.{source}", folder / f"out.{target}", folder / "index"
    save(path, [rows[0], rows[0], rows[1]])
    flags = (*BY_SPELLING, "--text", "text1")
    _, first, _, last = load(path)
    cli("index", path, *flags, "-o", index)
    for command, columns, expected in [
        (("match", path, index), slice(4, None), [first * 2, first * 2, last * 2]),
        (("dedupe", path), slice(4), [first, first, last]),
        (("dedupe", path, "--keep", "first"), slice(4), [first, last]),
    ]:
        cli(*command, *flags, "-o", out, "--format", target)
        for before, after in zip(expected, load(out)[1:], strict=True):
            if target in ("csv", "tsv"):
                assert after[columns] == [guarded(str(cell)) for cell in before]
            elif target == "xlsx" and source in ("csv", "tsv"):
                assert list(map(str, after[columns])) == before
            else:
                assert after[columns] == before


def test_bad_input_is_one_error_and_nothing_is_lost(sides, write):
    left, right = sides
    for arguments, message in [
        ((write("empty.csv", ""), right), "empty.csv: no rows"),
        ((left, write("header.csv", "id,text\n")), "header.csv: no rows"),
        ((left, write("blank.csv", "id,text\n1,\n")), "no text in column 'text'"),
        ((left, right, "--right-text", "prize"), "Did you mean price?"),
        ((left, write("two.csv", "question,answer\nWhy so?,Because it is.\n")), "--right-text"),
        ((left, right, "--threshold", 4), "above the highest score, 1"),
        ((left, right, "-o", left), "would lose the input"),
        ((left, right, "-o", right), "would lose the input"),
        ((left, left.parent), "there is no index here"),
    ]:
        assert message in refused("match", *arguments, *BY_SPELLING)
    assert (left.read_text(), right.read_text()) == (LEFT, RIGHT)


MATCHES = """left_row,right_row,rank,score,left_id,left_kind,right_id,right_kind
1,1,1,0.9,a,x,p,x
1,2,2,0.5,a,x,q,y
2,1,1,0.8,b,y,p,x
2,2,2,0.7,b,y,q,y
3,3,1,0.6,c,z,r,x
4,,,,d,x,,
"""


@pytest.mark.parametrize(
    "truth",
    [
        "idLeft,idRight\na,p\nb,q\nd,r\n",
        "p;a\nq;b\nr;d\n",
        "ltable_id,rtable_id,label\na,p,1\nb,p,0\nb,q,1\nc,r,0\nd,r,1\n",
    ],
)
def test_matches_are_rated_against_true_pairs(write, truth):
    files = write("truth.csv", truth), write("matches.csv", MATCHES)
    found = cli_json("evaluate", *files)
    assert found == cli_json("evaluate", *files[::-1])
    assert (found["rows"], found["n"], found["rank1"]) == (4, 3, 1 / 3)
    assert found["rank1_ci"] == pytest.approx([0.0615, 0.7923], abs=1e-4)
    assert [(each["k"], each["recall"]) for each in found["recall_at"]] == [(1, 1 / 3), (2, 2 / 3)]
    merits = {(each["matched"], each["precision"], each["recall"]) for each in found["thresholds"]}
    assert merits == {(3, 1 / 3, 1 / 3), (2, 1 / 2, 1 / 3), (1, 1, 1 / 3)}
    assert "right at rank 1  0.3333 [0.0615, 0.7923]" in cli("evaluate", *files).stdout


def test_matches_are_rated_by_a_shared_column(write):
    path = write("matches.csv", MATCHES)
    found = cli_json("evaluate", path, "--same", "kind")
    assert (found["n"], found["rank1"], found["recall_at"][1]["recall"]) == (4, 0.25, 0.5)
    assert np.allclose(found["rank1_ci"], binomtest(1, 4).proportion_ci(method="wilson"))
    assert "--left-id" in refused("evaluate", write("truth.csv", "k,l\nm,n\n"), path)


def test_spelling_ranks_the_version_that_was_asked_for_first():
    index = softsim.Index(["Install Python 3.1", "Install Python 3.10"], system="char_tfidf")
    found = index.search("Python 3.10 install", top=2)
    assert found.text[0] == "Install Python 3.10" and found.score[0] > found.score[1]
