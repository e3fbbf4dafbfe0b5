"""Predictions meet their own gold rows, in whatever order they come."""

import pandas as pd
import pytest

import softsim
from tests.helpers import ROOT, cli, cli_json, refused

GOLD = ROOT / "examples/pairs.csv"
TABLE = pd.read_csv(GOLD)
SCORES = softsim.load(None).score(TABLE.text1, TABLE.text2).round(6)
SCORED = TABLE.assign(score=SCORES)
SORTED = SCORED.sort_values("score")
TRUE = pytest.approx(TABLE.rating.corr(SCORED.score))


@pytest.mark.parametrize(
    "run",
    [
        SORTED.to_csv(index=False),
        SORTED.to_csv(index=False, header=False),
        SORTED.to_csv(),
        SORTED.to_json(orient="records", lines=True),
        SORTED.drop(columns="rating").set_axis(["x", "y", "mine"], axis=1).to_parquet(),
        SORTED.assign(text1=SORTED.text2, text2=SORTED.text1.str.lower()).to_csv(index=False),
        SCORED.score.to_csv(header=False, sep="\t"),
        SCORED.score.to_csv(header=False),
        pd.Series(SCORES).to_csv(),
        SCORED.score.to_csv(),
        "".join(f"{score}\t{n}\n" for n, score in enumerate(SCORES)),
    ],
    ids=range(11),
)
def test_every_form_of_a_run_gives_the_true_correlation(write, run):
    assert cli_json("evaluate", GOLD, write("run", run))["pearson"] == TRUE


def test_a_sorted_run_does_not_differ_from_itself(write):
    runs = [write(f"{n}.csv", t.to_csv(index=False)) for n, t in enumerate((SCORED, SORTED))]
    assert cli_json("compare", GOLD, *runs)["difference"] == 0
    found = cli_json("audit", write("t", "a b\tc d\n"), GOLD, "--predictions", runs[1])
    assert found["with_shared"]["pearson"] == TRUE
    said = cli("evaluate", GOLD, runs[1]).stderr
    assert "ratings from column 'rating'" in said and "column 'score'; paired by texts" in said


def test_rows_pair_by_their_ids_where_a_run_has_no_texts(write):
    gold = write("gold", TABLE.to_csv(index_label="id"))
    assert (
        cli_json("evaluate", gold, write("r", SORTED.score.to_csv(index_label="id")))["pearson"]
        == TRUE
    )


def test_a_row_with_no_partner_is_named(write):
    said = refused("evaluate", GOLD, write("run", SORTED.drop(2).to_csv(index=False)))
    assert "pairs.csv, line 4" in said and "The app crashes" in said and "no partner" in said
    extra = SCORED.to_csv(index=False) + "New one,New two,1,0.5\n"
    assert "run, line 42" in refused("evaluate", GOLD, write("run", extra))


def test_a_sorted_run_that_nothing_pairs_is_not_taken_in_silence(write):
    assert "out of order" in refused("evaluate", GOLD, write("run", SORTED.score.to_csv()))
    tabbed = SORTED.score.to_csv(header=False, sep="\t")
    assert "--prediction" in refused("evaluate", GOLD, write("run", tabbed))
    listed = write("run", SORTED.score.to_csv(index=False, header=False))
    assert "warning" in cli("evaluate", GOLD, listed).stderr


@pytest.mark.parametrize("name", ["rating", "score"])
def test_gold_is_not_its_own_prediction(write, name):
    table = TABLE.rename(columns={"rating": name})
    gold, listed = write("g.csv", table.to_csv(index=False)), write("g.txt", "1\n2\n4\n")
    for pair in [(gold, gold), (gold, write("copy", table[::-1].to_parquet())), (listed, listed)]:
        assert "no predictions" in refused("evaluate", *pair)
    cli("score", gold, "--system", "char_tfidf", "-o", gold)
    assert cli_json("evaluate", gold, gold)["pearson"] == TRUE


@pytest.mark.parametrize(
    "names",
    [
        ["text1", "text2", "rating", "score"],
        ["text1", "text2", "score", "softsim_score"],
        ["ground_truth", "prediction", "human", "score"],
    ],
    ids=",".join,
)
def test_one_file_with_ratings_and_scores_is_evaluated(write, names):
    path = write("scored.csv", SCORED.set_axis(names, axis=1).to_csv(index=False))
    assert cli_json("evaluate", path)["pearson"] == TRUE


def test_one_file_with_ratings_alone_is_refused():
    assert "no predictions, only the gold" in refused("evaluate", GOLD)
