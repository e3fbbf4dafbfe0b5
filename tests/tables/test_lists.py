"""A table with one text on each row, however it is saved."""

import json

import pandas as pd
import pytest

from softsim.core.errors import SoftsimError
from softsim.tables.lists.read import open_list
from softsim.tables.table import ListOptions
from tests.helpers import cli, refused

TEXTS = ["Hi, where is my card?", 'It says "1,250"; why', "How do I top up"]
QUOTED = ['"Hi, where is my card?"', '"It says ""1,250""; why"', "How do I top up"]


def texts(path, **options):
    with open_list(path, ListOptions(**options)) as file:
        return file.texts


def numbered(delimiter):
    return [f"{n}{delimiter}{text}" for n, text in enumerate(QUOTED, 1)]


@pytest.mark.parametrize(
    "lines",
    [
        TEXTS,
        QUOTED,
        ["text", *TEXTS],
        ["\ufeffQuestion", "", *QUOTED, ""],
        ["Exported on Monday", "TEXT", *QUOTED],
        ["customer_message", *TEXTS],
        numbered(","),
        ["id,text", *numbered(",")],
        ["id, text", *numbered(", ")],
        ["Questions", "", "ID;Question", *numbered(";")],
        ["Report, March", "no\tText ", *numbered("\t")],
        ["text,category", *(f"{text},card_arrival" for text in QUOTED)],
        ["question,team", *(f"{text},Cards" for text in QUOTED)],
    ],
    ids=lambda lines: lines[0],
)
def test_a_list_reads_the_same_however_it_is_saved(write, lines):
    assert texts(write("list.csv", "\r\n".join(lines))) == TEXTS


def test_a_comma_on_every_line_is_still_punctuation(write):
    names = ["Smith, John", "Doe, Jane", "Roe, Richard"]
    assert texts(write("names.txt", "\n".join(names))) == names


def test_columns_are_joined_in_the_order_named(write):
    path = write("p.csv", "maker,thing\nAcme,Drill\n,Hose\n")
    assert texts(path, text=["thing", "Maker"]) == ["Drill Acme", "Hose"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("title,description\nA red pen,It writes in red ink on any paper\n", "cannot tell which"),
        ("frage\n" + "\n".join(TEXTS), "whether 'frage' is a header"),
        ("id,text\n1,Hi there, you\n2,Fine\n3,Good\n", "line 2: expected 2 fields"),
        ("text\n" + "x" * 100_001, "line 2: a text has 100,001 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_unclear_is_asked(write, content, message):
    with pytest.raises(SoftsimError, match=message):
        texts(write("list.csv", content))


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array_of_strings_is_a_list(write, indent):
    assert texts(write("list.json", json.dumps(TEXTS, indent=indent))) == TEXTS
    assert texts(write("list.json", json.dumps([None, *TEXTS], indent=indent))) == ["", *TEXTS]


@pytest.mark.parametrize("word", ["Summary", "Description", "Name"])
def test_a_line_that_could_be_a_name_makes_no_title_of_the_one_above(write, word):
    lines = ["Sales rose in March", word, *TEXTS]
    assert texts(write("list.txt", "\n".join(lines))) == lines


def test_a_cell_that_looks_like_a_formula_is_read_back_as_it_was(write, tmp_path):
    ids = ["-abc_1", "+44 20 7946 0958", "=1+1", "@ann", "'tis"]
    path = write("p.csv", "id,text\n" + "".join(f"{id},Owl\n" for id in ids))
    for _ in range(2):
        cli("dedupe", path, "--system", "char_tfidf", "--out", path)
    assert texts(path, text=["id"]) == ids
    assert "\n'=1+1," in path.read_text()


def test_each_side_has_its_own_sheet(tmp_path):
    book = tmp_path / "book.xlsx"
    with pd.ExcelWriter(book) as writer:
        pd.Series(["Acme Ltd"], name="name").to_excel(writer, sheet_name="new", index=False)
        pd.Series(["Bolt", "Acme Ltd"], name="name").to_excel(writer, sheet_name="old", index=False)
    flags = ["--system", "char_tfidf", "--left-sheet", "new", "--right-sheet", "old"]
    assert cli("match", book, book, *flags).stdout.splitlines()[1:] == [
        "1,2,1,1.0,Acme Ltd,Acme Ltd"
    ]
    assert cli("dedupe", book, "--against", book, *flags).stdout.endswith("Acme Ltd,2,1.000000\n")
    assert "--left-sheet" in refused("match", book, book, "--system", "char_tfidf")
