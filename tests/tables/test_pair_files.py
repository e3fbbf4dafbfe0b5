import csv
import io
import json

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from softsim.core.errors import SoftsimError
from softsim.tables.pairs.read import read_pairs
from softsim.tables.table import ReadOptions
from tests.helpers import cli, refused

NAMES = ["sentence1", "sentence2", "score"]
ROWS = [
    ["The café is shut; go home.", 'She said "no", twice.', 2.5],
    ["NA", "null", 0.0],
    ["007", "One line\nand another", 4.25],
    ["=1+1", "Elms grow tall here.", 1.0],
]
BASELINE = ("--system", "char_tfidf")


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for place, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{place}")
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


CLEAN = table([NAMES, *ROWS], lineterminator="\n")
COMMAS = [[a, b, str(score).replace(".", ",")] for a, b, score in ROWS]
FORMS = {
    "csv": CLEAN,
    "crlf": table([NAMES, *ROWS]),
    "no header": table(ROWS),
    "spreadsheet tsv": table([NAMES, *ROWS], delimiter="\t"),
    "all quoted tsv": table(ROWS, delimiter="\t", quoting=csv.QUOTE_ALL),
    "semicolons and decimal commas": table([NAMES, *COMMAS], delimiter=";"),
    "sep line": "sep=;\n" + table(COMMAS, delimiter=";"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "empty rows": table([[], NAMES, ROWS[0], ["", "", ""], *ROWS[1:], []]),
    "title": table([["Ratings, round two"], ["", "", ""], NAMES, *ROWS]),
    "grouped header": table([["Texts", "", "Ratings"], NAMES, *ROWS]),
    "other case": table([["Sentence A", " SENTENCE_B", "Gold"], *ROWS]),
    "unusual names": table([["before", "after", "closeness"], *ROWS]),
    "sick": table(
        [["pair_ID", "sentence_A", "sentence_B", "relatedness_score", "entailment_judgment"]]
        + [[n, *row, "NEUTRAL"] for n, row in enumerate(ROWS)],
        delimiter="\t",
    ),
    "reordered": table([["label", "text2", "id", "text1"], *([c, b, 5, a] for a, b, c in ROWS)]),
    "jsonl": "".join(json.dumps(dict(zip(NAMES, row, strict=True))) + "\n" for row in ROWS),
    "parquet": pd.DataFrame(ROWS, columns=NAMES).to_parquet(),
    "xlsx": workbook([["A title"], [], NAMES, *ROWS]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_clean_file(write, form):
    found = read_pairs(write("pairs", FORMS[form]))
    assert [[*pair, gold] for pair, gold in zip(found.pairs, found.gold, strict=True)] == ROWS


@pytest.mark.parametrize("form", ["csv", "utf-16", "parquet", "xlsx"])
def test_standard_input(write, form):
    expected = cli("score", write("p.csv", CLEAN), *BASELINE, "--format", "lines").stdout
    assert cli("score", "-", *BASELINE, "--format", "lines", input=FORMS[form]).stdout == expected


def stsb(*rows):
    return "".join(f"g\tf\t2012\t{n}\t{n}.0\t{row}\n" for n, row in enumerate(rows, 1))


@pytest.mark.parametrize("nail", ['A 2" pin', 'A 2"'])
def test_a_bare_quote_swallows_no_row(write, nail):
    found = read_pairs(
        write(
            "s.csv",
            stsb('"Shut the gate\tClose the gate', f"{nail}\tA cold pie", "Snow fell\tIt snowed"),
        )
    )
    assert [a for a, _ in found.pairs] == ['"Shut the gate', nail, "Snow fell"]
    assert found.gold.tolist() == [1, 2, 3]


def test_a_quoted_cell_may_hold_tabs_and_a_line_break(write):
    rows = [["x\ta\ta", 'x"\ra', 1], ["b", "c", 2]]
    found = read_pairs(write("p", table([NAMES, *rows], delimiter="\t")))
    assert found.pairs == [("x\ta\ta", 'x"\ra'), ("b", "c")]


def test_ragged_stsb_rows(write):
    assert read_pairs(write("s", stsb("a\tb", "Hot\tWarm\tsrcA\tsrcB", "c\td"))).pairs[1] == (
        "Hot",
        "Warm",
    )
    with pytest.raises(SoftsimError, match="line 2: expected 7 fields, found 6"):
        read_pairs(write("s", stsb("a\tb", "alone", "c\td")))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("id,text2,score\n1,Elms grow,2\n2,Oaks fall,3\n", "two columns of text, found 1"),
        ("// exported\n" + FORMS["jsonl"], "line 1: expected a JSON object"),
    ],
)
def test_a_file_that_is_not_pairs_is_not_guessed_at(write, data, message):
    assert message in refused("score", write("p", data), *BASELINE)


def test_the_original_stsb_file(shared):
    assert len(read_pairs(shared / "samples/sts-dev.csv").pairs) == 1500


def test_the_organisers_layout_finds_its_gold_file(write):
    write("STS.gs.x.txt", "4\n\n1\n")
    found = read_pairs(write("STS.input.x.txt", '"Go," he said.\tb\nc\td\ne\tf\n'))
    assert found.pairs[0][0] == '"Go," he said.' and str(found.gold.tolist()) == "[4.0, nan, 1.0]"


@pytest.mark.parametrize(
    ("data", "message", "settles"),
    [
        ("a b,c d,e f,1\ng h,i j,k l,3\n", "--text1", {"text1": 1, "text2": 3}),
        ("text1,text2,ann,bob\na,b,1,2\nc,d,4,3\n", "--gold", {"gold": "bob"}),
        ('a,b,1\n"c,d,2\ne,f,3\n', "line 2.*--no-quoting", {"quoting": False}),
        (workbook(ROWS, ROWS), "--sheet", {"sheet": "S1"}),
    ],
    ids=["texts", "gold", "quote", "sheet"],
)
def test_an_ambiguous_file_names_the_flag_that_settles_it(write, data, message, settles):
    with pytest.raises(SoftsimError, match=message):
        read_pairs(write("p", data))
    assert read_pairs(write("p", data), ReadOptions(**settles)).pairs


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no pairs"),
        ("text1,text2\na,b\nc,d,e\nf,g\n", "line 3: expected 2 fields, found 3"),
        ('{"text1": "a", "text2": "b"}\n{"text1": "a"}\n', "line 2: expected a text"),
        ("a\tb\n" + "x" * 100_001 + "\tb\n", "line 2: a text has 100,001 characters"),
        ("a\tb\n" + "x" * 1_000_001, "line 2: the line is longer than 1,000,000"),
        (FORMS["xlsx"][:-30], "damaged"),
        (FORMS["parquet"][:-30], "damaged"),
    ],
    ids=["empty", "ragged", "missing key", "long text", "long line", "xlsx", "parquet"],
)
def test_a_bad_file_gets_one_error_and_the_old_output_stays(write, tmp_path, data, message):
    out = write("out/scores.csv", "precious")
    assert message in refused("score", write("p", data), *BASELINE, "--out", out)
    assert out.read_text() == "precious" and list(out.parent.iterdir()) == [out]


def test_a_late_error_leaves_no_output(write, tmp_path):
    assert "line 3001" in refused(
        "score", write("p", "a\tb\n" * 3000 + "c\n"), *BASELINE, "-o", tmp_path / "o.xlsx"
    )
    assert [path.name for path in tmp_path.iterdir()] == ["p"]


@pytest.mark.parametrize(
    "source", ["csv", "semicolons and decimal commas", "jsonl", "parquet", "xlsx"]
)
@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "parquet", "xlsx"])
def test_outputs_keep_the_users_columns_and_add_one(write, tmp_path, source, suffix):
    path, out = write("p", FORMS[source]), tmp_path / f"out.{suffix}"
    cli("score", path, *BASELINE, "--out", out)
    found = read_pairs(out)
    assert [[*pair, gold] for pair, gold in zip(found.pairs, found.gold, strict=True)] == ROWS
    scores = list(map(float, cli("score", path, *BASELINE, "--format", "lines").stdout.split()))
    assert read_pairs(out, ReadOptions(gold="softsim_score")).gold.tolist() == scores


def test_formulas_stay_text(write, tmp_path):
    path = write("p.csv", "text1,text2,=note,n\n=1+1,@x,+a,-2\n")
    assert (
        cli("score", path, *BASELINE).stdout
        == "text1,text2,'=note,n,score\n'=1+1,'@x,'+a,-2,0.000000\n"
    )
    cli("score", path, *BASELINE, "--out", tmp_path / "o.xlsx")
    header, row = openpyxl.load_workbook(tmp_path / "o.xlsx").active
    assert [(c.value, c.data_type) for c in (header[2], row[0], row[3])] == [
        ("=note", "s"),
        ("=1+1", "s"),
        (-2, "n"),
    ]


def test_skipped_rows_are_counted(write):
    said = cli("score", write("p", "Title\n\ntext1,text2\na,b\n,\n,c\n"), *BASELINE).stderr
    assert "2 pairs" in said and "empty rows skipped: 2" in said and "title rows skipped: 1" in said
    assert "no known word): 1" in said


@settings(max_examples=300)
@given(st.data())
def test_a_mangled_file_is_read_or_refused(tmp_path_factory, data):
    source = FORMS[data.draw(st.sampled_from(list(FORMS)))]
    source = source.encode() if isinstance(source, str) else source
    at = data.draw(st.integers(0, 1000)) * len(source) // 1000
    noise = data.draw(
        st.binary(max_size=3) | st.sampled_from([b'"', b"\n", b"\t", b",", b";", b"\r"])
    )
    path = tmp_path_factory.getbasetemp() / "mangled"
    path.write_bytes(source[:at] + noise + source[at + data.draw(st.integers(0, 30)) :])
    try:
        found = read_pairs(path)
        assert len(found.pairs) == len(found.gold) > 0
    except SoftsimError as error:
        assert "mangled" in str(error)


@given(
    st.lists(
        st.tuples(*[st.text('ab ,;"\t\n', max_size=8).map(lambda s: f"x{s}y")] * 2),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from(",;\t"),
)
def test_what_a_csv_writer_wrote_comes_back(tmp_path_factory, pairs, delimiter):
    path = tmp_path_factory.getbasetemp() / "written"
    path.write_text(
        table([NAMES, *([a, b, 1] for a, b in pairs)], delimiter=delimiter, lineterminator="\n")
    )
    assert read_pairs(path).pairs == pairs
