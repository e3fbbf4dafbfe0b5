"""A column is chosen by its content only when nothing else could be meant."""

import gzip
import io
import json
import random
import tarfile
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest

from softsim.core.errors import SoftsimError
from softsim.tables.pairs.read import read_pairs
from softsim.tables.table import ReadOptions
from tests.helpers import ROOT, cli, cli_json, refused

BASELINE = ("--system", "char_tfidf")
EXAMPLE = ROOT / "examples/pairs.csv"
TABLE = pd.read_csv(EXAMPLE)
PAIRS = list(zip(TABLE.text1, TABLE.text2, strict=True))
YES = np.where(TABLE.rating > 5, "Yes", "no")
SHUFFLED = random.Random(0).sample(range(1, 41), 40)


def columns(header=True, **given):
    return pd.DataFrame(given).to_csv(index=False, header=header)


def scores(path, *flags):
    return cli("score", path, *BASELINE, "--format", "lines", *flags).stdout.split()


@pytest.mark.parametrize(
    "ids",
    [
        {"ticket": range(1000, 1040)},
        {"case": range(5000, 5280, 7)},
        {"n": SHUFFLED},
        {"year": [2020, 2021] * 20},
        {"annotator": [1, 2, 3, 4] * 10},
        {"ref": [f"T-{n}" for n in range(40)]},
    ],
    ids=lambda ids: next(iter(ids)),
)
@pytest.mark.parametrize("first", [True, False])
def test_an_id_is_never_the_rating(write, ids, first):
    texts = {"question1": TABLE.text1, "question2": TABLE.text2}
    given = ids | texts if first else texts | ids
    found = read_pairs(write("p", columns(**given, duplicate=YES)))
    assert found.gold.tolist() == (TABLE.rating > 5).tolist()
    assert found.notes.facts == [
        "texts from columns 'question1', 'question2'",
        "ratings from column 'duplicate'",
    ]
    with pytest.raises(SoftsimError, match=r"no column of gold scores.*--gold"):
        read_pairs(write("p", columns(**given)))


@pytest.mark.parametrize("name", ["label", "verdict"])
def test_labels_in_other_words_do_not_give_way_to_a_count(write, name):
    labels = {name: np.where(TABLE.rating > 5, "similar", "different")}
    path = write("p", columns(a=TABLE.text1, b=TABLE.text2, words=TABLE.rating + 3, **labels))
    with pytest.raises(SoftsimError, match=r"cannot tell.*--gold"):
        read_pairs(path)


def test_our_own_scores_are_not_taken_for_ratings(write, tmp_path):
    path = write("p", columns(text1=TABLE.text1, text2=TABLE.text2, closeness=TABLE.rating))
    cli("score", path, *BASELINE, "-o", tmp_path / "s.csv")
    with pytest.raises(SoftsimError, match="'closeness', 'score' holds the gold"):
        read_pairs(tmp_path / "s.csv")


def test_two_lines_of_one_cell_are_the_pair(write):
    ids, both = [f"ENG-{n}" for n in range(40)], TABLE.text1 + "\n" + TABLE.text2
    found = read_pairs(write("p", columns(PairID=ids, Text=both, Score=TABLE.rating)))
    assert found.pairs == PAIRS and found.gold.tolist() == TABLE.rating.tolist()
    both[30] = "One line."
    assert "line 62" in refused("score", write("p", columns(PairID=ids, Text=both)), *BASELINE)


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize(
    "other",
    [
        {"category": ["billing", "login"] * 20},
        {"queue": ["lost or stolen", "late delivery"] * 20},
        {"when": ["2024-03-05 10:00", "2024-03-06 11:30"] * 20},
        {"url": [f"https://example.org/{n}" for n in range(40)]},
        {},
    ],
    ids=lambda other: next(iter(other), "alone"),
)
def test_a_list_of_texts_is_not_taken_for_pairs(write, other, header):
    path = write("p", columns(header, id=range(40), text=TABLE.text1, **other))
    said = refused("score", path, *BASELINE)
    assert "--text1 and --text2" in said and "dedupe" in said


@pytest.mark.parametrize(
    "names",
    ["name1,name2", "product_a,product_b", "Title Left,Title Right", "left_x,right_x", "0,1"],
)
def test_a_header_is_not_scored(write, names):
    assert len(scores(write("p", f"{names}\nAcme Ltd,Acme Limited\nBolt,Nut\n"))) == 2


def test_a_first_row_that_may_be_a_header_is_asked_about(write):
    path = write("p", columns(Hello=TABLE.text1, Hi=TABLE.text2))
    assert "--header or --no-header" in refused("score", path, *BASELINE)
    assert len(scores(path, "--header")) == 40 and len(scores(path, "--no-header")) == 41


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return data.getvalue()


CLEAN = TABLE.to_csv(index=False)
MRPC = "\ufeffQuality\t#1 ID\t#2 ID\t#1 String\t#2 String\n"
FORMS = {
    "array": TABLE.to_json(orient="records"),
    "indented array": TABLE.to_json(orient="records", indent=2),
    "zip": zipped(pairs_csv=CLEAN),
    "gzip": gzip.compress(CLEAN.encode()),
    "mrpc": MRPC + "".join(f"{r}\t{n + 700}\t{n}\t{a}\t{b}\n" for n, a, b, r in TABLE.itertuples()),
    "pandas": pd.DataFrame(TABLE.to_numpy()).to_csv(),
    "total": CLEAN + "Total,,218\n",
    "units": CLEAN.replace("\n", "\n,,(0 to 10)\n", 1),
    "no unit": CLEAN.replace("\n", "\n,,-\n", 1),
    "full-width digits": CLEAN.replace(",9\n", ",９．０\n"),
    "mean": CLEAN + ",,\n,Average:,5.45\n",
    "joined": TABLE[:9].to_csv(index=False) + TABLE[9:].to_csv(index=False),
    "binary": TABLE.assign(text1=TABLE.text1.map(str.encode)).to_parquet(),
}


@pytest.mark.parametrize("form", FORMS)
def test_ordinary_files_read_as_the_clean_one(write, form):
    found = read_pairs(path := write("p", FORMS[form]))
    assert found.pairs == PAIRS and found.gold.tolist() == TABLE.rating.tolist()
    assert scores(path) == scores(EXAMPLE)


def test_a_long_json_array_is_read_across_blocks(write):
    records = json.dumps(pd.concat([TABLE] * 60).to_dict("records"))
    assert read_pairs(write("p", records)).pairs == PAIRS * 60
    assert "end of the JSON array" in refused("score", write("p", records[:-9]), *BASELINE)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped(mimetype="x", content_xml="y"), "OpenDocument file (.ods). Save it as .xlsx"),
        (zipped(a_csv=CLEAN, b_csv=CLEAN), "zip archive of 2 files (a.csv, b.csv)"),
        (CLEAN + "Insgesamt,,218\n", "line 42: this row lacks a text"),
        ("text1,text2,rating\n", "no scores"),
        (CLEAN + "One\0,Another,1\n", "as one of them is zero"),
        (CLEAN + "One text,Another text,skipped\n", "--unrated"),
        ("a\x1b[2J,b\x07,c\n" + "x y,z w,1\n", r"a\x1b[2J, b\x07"),
    ],
    ids=["ods", "zip", "total", "no rows", "zero", "word", "escape"],
)
def test_a_refusal_names_the_cause(write, data, message):
    flags = ["--gold", "none"] * ("x1b" in message)
    said = refused("evaluate", write("p", data), write("run", "1\n2\n"), *flags)
    assert message in said and "damaged" not in said and said.isprintable()


@pytest.mark.parametrize("mark", ["n/a", "#DIV/0!", "NaN", "-"])
def test_the_usual_marks_of_no_rating_are_counted(write, mark):
    found = read_pairs(write("p", CLEAN + f"One text,Another text,{mark}\n"))
    assert np.isnan(found.gold).tolist() == [False] * 40 + [True]
    assert found.notes.counts[f"ratings of {mark!r} taken as unrated"] == 1


@pytest.mark.parametrize("mark", [-1, 99, -999])
def test_a_stand_in_for_a_rating_is_named_with_its_flag(write, mark):
    gold = write("g", TABLE.assign(rating=[mark] * 5 + [*TABLE.rating[5:]]).to_csv(index=False))
    run = write("run", "\n".join(scores(EXAMPLE)))
    assert f"--unrated={mark}" in cli("evaluate", gold, run).stderr
    assert cli_json("evaluate", gold, run, f"--unrated={mark}")["n"] == 35
    assert "warning" not in cli("evaluate", EXAMPLE, run).stderr


@pytest.mark.parametrize(
    ("text", "encoding", "named"),
    [
        ("Żółw śpi w ogrodzie", "cp1250", "Windows-1250"),
        ("Сова спит, а лиса бежит", "cp1251", "Windows-1251"),
        ("Müller’s café costs £20", "cp1252", "Windows-1252"),
        ("猫が庭で寝ている", "shift_jis", "cp932"),
        ("Żółw śpi w ogrodzie", "utf-8", None),
    ],
)
@pytest.mark.parametrize("rows_before", [0, 30_000])
def test_another_code_page_is_read_and_named(write, text, encoding, named, rows_before):
    data = "text1\ttext2\n" + "an owl\ta fox\n" * rows_before + f"{text}\t{text}\n"
    found = read_pairs(write("p", data.encode(encoding)), rated=False)
    assert found.pairs[-1] == (text, text)
    assert found.notes.facts[:-1] == ([f"read as {named}"] if named else [])


def test_the_flag_overrides_the_encoding(write):
    path = write("p", "naïve,café\n".encode("mac_roman"))
    assert read_pairs(path, ReadOptions(encoding="mac_roman"), False).pairs == [("naïve", "café")]
    with pytest.raises(SoftsimError, match="line 1: the bytes are not utf-8 text"):
        read_pairs(path, ReadOptions(encoding="utf-8"), False)


def test_a_sheets_escapes_empty_formulas_and_errors_are_not_text(write):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [
        ["text1", "text2"],
        ["rain fell_x000D_\ntoday", "warm loaf_x000D_\nhere"],
        ['=IF(A9="","",A9)', "IF A9"],
        ["#N/A", "#N/A"],
    ]:
        book.active.append(row)
    book.save(data)
    members = {name: zipfile.ZipFile(data).read(name) for name in zipfile.ZipFile(data).namelist()}
    with zipfile.ZipFile(path := write("p.xlsx", ""), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content.replace(b'<c r="A3"', b'<c r="A3" t="str"'))
    assert read_pairs(path, rated=False).pairs[:2] == [
        ("rain fell\r\ntoday", "warm loaf\r\nhere"),
        ("", "IF A9"),
    ]
    said = cli("score", path, *BASELINE, "--format", "lines")
    assert said.stdout.split() == ["0.000000"] * 3 and "#N/A taken as blank: 2" in said.stderr


@pytest.mark.parametrize("rows", [1, 40])
@pytest.mark.parametrize(
    "names",
    [
        "reference,answer",
        "ground_truth,prediction",
        "gold,pred",
        "foo,bar",
        "humanText,modelText",
        "эталон,ответ",
        "Gold Answer,Model Output",
    ],
)
def test_names_above_sentences_are_a_header(write, names, rows):
    data = TABLE[["text1", "text2"]][:rows].to_csv(index=False, header=False)
    assert read_pairs(write("p", f"{names}\n{data}"), rated=False).pairs == PAIRS[:rows]


@pytest.mark.parametrize("first", ["Frage,Antwort", "gpt-4o,llama3.1", "Good morning,Morning"])
def test_what_could_be_names_or_short_texts_is_not_guessed(write, first):
    path = write("p", f"{first}\n" + columns(header=False, a=TABLE.text1, b=TABLE.text2))
    assert "--header or --no-header" in refused("score", path, *BASELINE)


def test_words_above_words_are_a_pair(write):
    assert len(scores(write("p", "cat,kitten\ndog,puppy\nsun,moon\ncar,a fast car\n"))) == 4


@pytest.mark.parametrize("names", ["question,reference,answer", "prompt,gold,output", "x,y,z"])
@pytest.mark.parametrize("reference", [TABLE.text2[::-1].tolist(), TABLE.text2.str.split().str[-1]])
def test_three_texts_are_asked_about(write, names, reference):
    texts = dict(zip(names.split(","), [TABLE.text1, reference, TABLE.text2], strict=True))
    path = write("p", columns(**texts, label=YES))
    assert "--text1 and --text2" in refused("score", path, *BASELINE)
    assert scores(path, "--text1", "1", "--text2", "3") == scores(EXAMPLE)


def tarred(*names):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name in names:
            archive.add(EXAMPLE, name)
    return data.getvalue()


def test_a_tar_of_one_file_is_read_and_any_other_is_named(write):
    assert read_pairs(write("p.tar.gz", tarred("data/p.csv", "data/._p.csv"))).pairs == PAIRS
    said = refused("score", write("p.tar.gz", tarred("a.csv", "b.csv")), *BASELINE)
    assert "tar archive of 2 files (a.csv, b.csv)" in said
