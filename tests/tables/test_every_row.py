"""A guess never removes a row. A title or a total reaches the output too, with no score."""

import csv
import io
import json
from collections import Counter

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import cli, cli_json
from tests.tables.test_rewriting import BASELINE, FORMATS, load

NAMES = ["text1", "text2", "amount"]
# Each could be taken for a total, a title, a header or a row of units.
WORDS = ["Max", "Min", "Total", "Sum", "Mean", "Count", "Summary", "text1", "Text", "(kg)", "Ann"]
ROWS = st.lists(
    st.tuples(
        st.sampled_from(WORDS),
        st.sampled_from([None, None, "text2", "The owl hunts at night."]),
        st.integers(1, 3).map(str),
    ).map(list),
    max_size=5,
)
PLAIN_ROW = ["An elm grows here.", "A tall tree.", "4"]
TITLE = "Staff of the second floor"


def save(path, titles, rows):
    """JSON and Parquet have no place for titles. Returns the rows that were saved."""
    frame = pd.DataFrame(rows, columns=NAMES)
    if path.suffix in (".json", ".jsonl"):
        frame.to_json(path, orient="records", lines=path.suffix == ".jsonl")
        return rows
    if path.suffix == ".parquet":
        frame.to_parquet(path)
        return rows
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in [*titles, NAMES, *rows]:
            book.active.append(row)
        book.save(path)
    else:
        with path.open("w", newline="") as file:
            delimiter = "\t" if path.suffix == ".tsv" else ","
            csv.writer(file, delimiter=delimiter).writerows([*titles, NAMES, *rows])
    return titles + rows


def filled(cells):
    return tuple(str(cell) for cell in cells if cell not in (None, ""))


def users_rows(path, first_column):
    """The user's own cells in each row of an output, but for its header."""
    rows = [filled(row[first_column : first_column + len(NAMES)]) for row in load(path)]
    headers = [tuple(NAMES), tuple(f"left_{name}" for name in NAMES)]
    return [row for row in rows if row not in headers]


@pytest.mark.parametrize("source", FORMATS)
@pytest.mark.parametrize("command", ["score", "match", "dedupe", "dedupe --keep"])
@settings(max_examples=10)
@given(above=ROWS, below=ROWS, has_title=st.booleans(), target=st.sampled_from(FORMATS))
def test_every_row_reaches_the_output(
    tmp_path_factory, command, source, above, below, has_title, target
):
    folder = tmp_path_factory.mktemp("rows")
    path, out = folder / f"in.{source}", folder / f"out.{target}"
    saved = save(path, [[TITLE]] if has_title else [], [*above, PLAIN_ROW, *below])
    arguments = {
        "score": ["score", path],
        "match": ["match", path, path, "--text", "text1"],
        "dedupe": ["dedupe", path, "--text", "text1"],
        "dedupe --keep": ["dedupe", path, "--text", "text1", "--keep", "first"],
    }
    cli(*arguments[command], *BASELINE, "--out", out, "--format", target)

    expected = [filled(row) for row in saved]
    found = users_rows(out, first_column=4 if command == "match" else 0)
    if command != "dedupe --keep":
        assert found == expected
        return
    assert not Counter(found) - Counter(expected)
    # A text may only go if a row with that text stays. `Text` and `text1` are not the same.
    assert {row[0] for row in found} == {row[0] for row in expected}


@settings(max_examples=40)
@given(lines=st.lists(st.sampled_from(WORDS), max_size=4), as_json=st.booleans())
def test_every_line_of_a_list_reaches_the_output(tmp_path_factory, lines, as_json):
    lines = [TITLE, *lines, "Oak"]
    path = tmp_path_factory.mktemp("lines") / "list"
    path.write_text(json.dumps(lines, indent=1) if as_json else "\n".join(lines))
    written = cli("dedupe", path, *BASELINE, "--format", "csv").stdout
    found = [row[0] for row in csv.reader(io.StringIO(written))]
    assert found == (["text", *lines] if as_json else lines)


PEOPLE = """Staff, March

name,age,email
Ann,30,ann@example.org
Max,41,
Min,22,
Sum,35,
ann,31,ann@example.org
Total,159,
"""


@pytest.mark.parametrize("columns", [["--text", "name"], ["--text", "name", "--text", "email"]])
def test_people_are_data_and_a_true_total_is_unscored(write, columns):
    path = write("p.csv", PEOPLE)
    cli("dedupe", path, *BASELINE, *columns, "--keep", "first", "--out", path)
    assert path.read_text().splitlines() == [
        "Staff, March",
        "name,age,email,group,score",
        "Ann,30,ann@example.org,1,1.000000",
        "Max,41,,2,1.000000",
        "Min,22,,3,1.000000",
        "Sum,35,,4,1.000000",
        "Total,159,,,",
    ]


@pytest.mark.parametrize("format", FORMATS)
def test_a_scored_title_and_total_are_not_evaluated(write, tmp_path, format):
    pairs = "an owl,an owl,5\nan owl,an old owl,3\nan owl,a fox,0\n"
    path = write("p.csv", f"Round two\ntext1,text2,rating\n{pairs}Total,,8\n")
    cli("score", path, *BASELINE, "--out", tmp_path / "scored", "--format", format)
    found = cli_json("evaluate", tmp_path / "scored")
    assert (found["n"], found["unrated"], found["spearman"]) == (3, 0, 1)
