"""`softsim score --threshold --reasons`."""

import csv
import io
import json

import openpyxl
import pandas as pd
import pytest

import softsim
from tests.helpers import cli, cli_json, refused

BASELINE = ("--system", "char_tfidf")
ROWS = [
    ("An owl hunts mice", "An owl hunts mice", 1, "the same text"),
    ("An owl hunts mice", "An owl hunts mice at night", 1, "the second adds “night”"),
    ("A grey owl hunts mice", "An owl hunts mice", 1, "the first adds “grey”"),
    (
        "An owl hunts voles",
        "An owl eats",
        0,
        "only the first has “hunts, voles”, and only the second “eats”",
    ),
    ("An owl hunts mice", "The market fell", 0, "nothing in common"),
    ("Grey owls", "Greyish owlets", 0, "no words in common"),
    ("Mice, an owl hunts", "An owl hunts mice", 1, "the same words"),
    ("The owl hunts mice", "An owl hunts mice", 1, "only small words differ: “the, an”"),
    ("An owl hunts mice", "", 0, "no words"),
]
TABLE = pd.DataFrame([row[:2] for row in ROWS], columns=["text1", "text2"])
READERS = {"csv": pd.read_csv, "parquet": pd.read_parquet, "xlsx": pd.read_excel}
READERS["jsonl"] = lambda path: pd.read_json(path, lines=True)


@pytest.mark.parametrize("format", READERS)
def test_every_row_gets_a_decision_and_a_reason(write, tmp_path, format):
    given, out = write("pairs.csv", TABLE.to_csv(index=False)), tmp_path / f"out.{format}"
    cli("score", given, *BASELINE, "--threshold", 0.6, "--reasons", "--out", out)
    scored = READERS[format](out)
    assert scored.softsim_decision.tolist() == [row[2] for row in ROWS]
    assert scored.softsim_reasons.tolist() == [row[3] for row in ROWS]


def test_a_score_at_the_threshold_is_a_yes():
    said = cli("score", "An owl", "an owl", *BASELINE, "--threshold", 1, "--reasons").stdout
    assert said == "1.0\t1\tthe same text\n"


def test_explain_gives_the_same_reason():
    first, second, _, reason = ROWS[1]
    assert softsim.load(None).explain(first, second).reasons == [reason]


def test_a_reason_is_text_in_the_users_own_workbook(tmp_path):
    book = tmp_path / "pairs.xlsx"
    pd.DataFrame({"text1": ["x < 3 & y", "An owl"], "text2": ["x > 3 & y", "A bat"]}).to_excel(
        book, index=False
    )
    cli("score", book, *BASELINE, "--reasons", "--out", book)
    cell = openpyxl.load_workbook(book).active["C2"]
    assert cell.value == "only the first has “<”, and only the second “>”"


def test_scored_output_is_scored_and_evaluated_again(write):
    rated = TABLE.assign(label=[row[2] for row in ROWS]).rename(
        columns={"text1": "a", "text2": "b"}
    )
    given = write("pairs.csv", rated.to_csv(index=False))
    once = write("once.csv", cli("score", given, *BASELINE, "--threshold", 0.6, "--reasons").stdout)
    twice = list(csv.DictReader(io.StringIO(cli("score", once, *BASELINE).stdout)))
    assert [row["softsim_score"] for row in twice] == [row["score"] for row in twice]
    assert "auc" in json.dumps(cli_json("evaluate", once))


def test_a_threshold_off_the_scale_is_refused():
    said = refused("score", "An owl", "A bat", *BASELINE, "--threshold", 4)
    assert "the threshold is 4, and char_tfidf scores on" in said
    assert "threshold is nan" in refused("score", "a", "b", *BASELINE, "--threshold", "nan")


def test_a_list_of_scores_has_no_place_for_reasons(write):
    given = write("pairs.csv", TABLE.to_csv(index=False))
    assert "--format csv" in refused("score", given, *BASELINE, "--reasons", "--format", "lines")
