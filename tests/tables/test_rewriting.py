"""The user's cells, and whatever else is where we write, come through, or nothing is written."""

import csv
import gzip
import io
import json
import os
import signal
import subprocess
import sys
import time
import tracemalloc
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.styles import Font
from openpyxl.utils.escape import unescape
from pyarrow import parquet

from softsim.cli.main import softsim
from softsim.tables.cells import guarded
from tests.helpers import cli, cli_json, refused

BASELINE = ("--system", "char_tfidf")
FORMATS = ["csv", "tsv", "jsonl", "json", "parquet", "xlsx"]
NAMES = ["text1", "text2", "note", "amount"]
TRICKY = ["1,250", "1.10", "1234567890123456789", "007", "1e5", "-0", "12", "2.5", "TRUE", "NA"]
TRICKY += ["a\rb", "\r=1+1", "=A1", " padded ", 'a "b"', "a\tb;c", "2024-03-05", "é😀", "_x000D_"]
COLUMNS = [
    st.sampled_from(TRICKY) | st.text('a1.,"\n\r\t=_ ', min_size=1, max_size=6).map("x{}".format),
    st.integers(-(2**62), 2**62),
    st.floats(-1e9, 1e9),
    st.booleans(),
]


def save(path, rows):
    records = [dict(zip(NAMES, row, strict=True)) for row in rows]
    if path.suffix in (".csv", ".tsv"):
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=",\t"[path.suffix == ".tsv"]).writerows([NAMES, *rows])
    elif path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(each) + "\n" for each in records))
    elif path.suffix == ".json":
        path.write_text(json.dumps(records, indent=1))
    elif path.suffix == ".parquet":
        parquet.write_table(pa.Table.from_pylist(records), path)
    else:
        book = openpyxl.Workbook()
        for row in [NAMES, *rows]:
            book.active.append(row)
        for cell in (c for row in book.active.rows for c in row if isinstance(c.value, str)):
            cell.value = cell.value.replace("_x000D_", "x").replace("\r", "_x000D_")
            cell.data_type = "s"
        book.save(path)


def load(path):
    """By each format's own library, not by softsim."""
    if path.suffix in (".csv", ".tsv"):
        with path.open(newline="", encoding="utf-8") as file:
            return list(csv.reader(file, delimiter=",\t"[path.suffix == ".tsv"]))
    if path.suffix == ".xlsx":
        rows = openpyxl.load_workbook(path).active.values
        return [[unescape(c) if isinstance(c, str) else c for c in row] for row in rows]
    if path.suffix == ".parquet":
        records = parquet.read_table(path).to_pylist()
    elif path.suffix == ".json":
        records = json.loads(path.read_bytes())
    else:
        records = list(map(json.loads, path.read_bytes().splitlines()))
    return [list(records[0]), *(list(each.values()) for each in records)]


@pytest.mark.parametrize("target", FORMATS)
@pytest.mark.parametrize("source", FORMATS)
@settings(max_examples=12)
@given(data=st.data())
def test_every_cell_comes_through_or_nothing_is_written(tmp_path_factory, source, target, data):
    kinds = [COLUMNS[0], COLUMNS[0], *(data.draw(st.sampled_from(COLUMNS)) for _ in range(2))]
    folder = tmp_path_factory.mktemp("cells")
    path, out = folder / f"in.{source}", folder / f"out.{target}"
    save(path, data.draw(st.lists(st.tuples(*kinds).map(list), min_size=1, max_size=4)))
    result = CliRunner().invoke(
        softsim, ["score", str(path), *BASELINE, "-o", str(out), "--format", target]
    )
    if result.exit_code:
        # A sheet can mix whole and other numbers in a column, which Parquet may not hold exactly.
        assert (source, target) == ("xlsx", "parquet") and "cannot hold" in result.stderr
        assert list(folder.iterdir()) == [path]
        return
    for before, after in zip(load(path), load(out), strict=True):
        for old, new in zip(before, after[:-1], strict=True):
            if target in ("csv", "tsv"):
                assert new == guarded(str(old))
            elif target == "xlsx" and isinstance(old, str) != isinstance(new, str):
                untyped, too_long = source in ("csv", "tsv"), type(old) is int and abs(old) >= 1e15
                assert str(new) == str(old) and (untyped or too_long)
            else:
                assert new == old and isinstance(new, bool) == isinstance(old, bool)


def test_only_what_comes_back_the_same_becomes_a_number(write, tmp_path):
    path = write("p.csv", 'text1,text2,a,b,c,d,e\nx,y,"1,250",1.10,1234567890123456789,12,2.5\n')
    cli("score", path, *BASELINE, "-o", tmp_path / "o.xlsx")
    assert load(tmp_path / "o.xlsx")[1][2:-1] == ["1,250", "1.10", "1234567890123456789", 12, 2.5]


@pytest.fixture
def book(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Item", "Cost"], ["Tea", 3]):
        book.active.append(row)
    sheet = book.create_sheet("pairs")
    sheet.append(["Round two"])
    sheet.append(["text1", "text2", "code", "share", "day", "twice", "rating"])
    for n, text in enumerate(["owls hunt", "owls", "a fox"]):
        sheet.append(["owls hunt", text, 417, 0.25, date(2024, 3, 5), "=C3*2", 5 - 2 * n])
    sheet.append(["Total", None, None, None, None, None, 9])
    sheet["C3"].number_format, sheet["D3"].number_format = "00000", "0%"
    sheet["A3"].font = sheet["H4"].font = sheet["K4"].font = Font(bold=True)
    book.save(tmp_path / "book.xlsx")
    return tmp_path / "book.xlsx"


def test_a_workbook_scored_in_place_keeps_everything(book):
    def members():
        with zipfile.ZipFile(book) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    before, cells = members(), list(openpyxl.load_workbook(book)["pairs"].values)
    cli("score", book, *BASELINE, "--sheet", "pairs", "-o", book)
    after, sheet = members(), openpyxl.load_workbook(book)["pairs"]
    assert [name for name in before if before[name] != after[name]] == ["xl/worksheets/sheet2.xml"]
    assert [row[:7] for row in sheet.values] == [row[:7] for row in cells]
    assert [cell.value for cell in sheet["H"]][:3] == [None, "score", 1] and not sheet["H6"].value
    assert (sheet["C3"].number_format, sheet["D3"].number_format) == ("00000", "0%")
    assert sheet["A3"].font.b and sheet["K4"].font.b
    assert cli_json("evaluate", book, book, "--sheet", "pairs")["spearman"] == 1
    assert ",00417,0.25,2024-03-05," in cli("score", book, *BASELINE, "--sheet", "pairs").stdout


def test_nothing_else_is_lost_from_the_file_that_is_written(book, write, tmp_path):
    titled = write("titled.csv", "Round two\ntext1,text2\na,b\n")
    plain, before = write("p.csv", "text1,text2\na,b\n"), book.read_bytes()
    assert "its 2 sheets" in refused("score", plain, *BASELINE, "-o", book)
    cli("score", titled, *BASELINE, "-o", titled)
    assert titled.read_text() == "Round two\ntext1,text2,score\na,b,0.000000\n"
    assert "own format" in refused("score", plain, *BASELINE, "-o", plain, "--format", "lines")
    assert book.read_bytes() == before and plain.read_text() == "text1,text2\na,b\n"
    for _ in range(2):
        cli("score", book, *BASELINE, "--sheet", "pairs", "-o", tmp_path / "copy.xlsx")


def test_parquet_keeps_its_index_and_types(tmp_path):
    frame = pd.DataFrame(
        {
            **{"text1": ["a", "b"], "text2": ["c", "d"], "n": pd.array([1, None], "Int32")},
            "kind": pd.Categorical(["x", "y"], ["y", "x", "z"], ordered=True),
            "at": pd.to_datetime([1, 2], utc=True),
        },
        pd.Index(["k1", "k2"], name="key"),
    )
    frame.to_parquet(path := tmp_path / "p.parquet")
    expected = pd.read_parquet(path)
    cli("score", path, *BASELINE, "-o", path)
    pd.testing.assert_frame_equal(pd.read_parquet(path).drop(columns="score"), expected)


def test_json_keeps_its_own_spelling_and_late_keys(write):
    lines = [f'{{"text1":"a","text2":"a","n":1.10,"k{n}":1e400}}' for n in range(3000)]
    found = cli("score", write("p", "\n".join(lines)), *BASELINE).stdout.splitlines()
    assert found == [f'{line[:-1]}, "score": 1.0}}' for line in lines]


def test_a_byte_order_mark_is_kept_and_a_compressed_name_is_compressed(write, tmp_path):
    path, out = write("p.csv", "\ufefftext1,text2\né,é\n"), tmp_path / "out.csv.gz"
    cli("score", path, *BASELINE, "-o", out)
    assert gzip.decompress(out.read_bytes()).decode() == "\ufefftext1,text2,score\né,é,1.000000\n"


@pytest.mark.parametrize(
    ("value", "suffix"),
    [("\ufffe", "xlsx"), ("\ud83d", "xlsx"), ("\ud83d", "csv"), ("\0", "csv"), (7, "parquet")],
    ids=ascii,
)
def test_what_a_format_cannot_hold_is_refused_by_line(write, tmp_path, value, suffix):
    lines = [json.dumps({"text1": "a", "text2": "b", "note": each}) for each in ("x", value)]
    path = write("p", "\n".join(lines))
    assert "line 2" in refused("score", path, *BASELINE, "-o", tmp_path / f"o.{suffix}")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
@pytest.mark.parametrize("format", ["xlsx", "parquet", "csv"])
def test_a_full_disk_is_one_error(write, format):
    flags = [*BASELINE, "-o", "/dev/full", "--format", format]
    command = [sys.executable, "-m", "softsim", "score", write("p", "owl\tfox\n"), *flags]
    said = subprocess.run(command, capture_output=True, text=True).stderr
    assert "the disk is full" in said and said.count("\n") == 1


@pytest.mark.parametrize("sent", [signal.SIGHUP, signal.SIGKILL])
def test_the_next_run_clears_what_a_killed_one_left(write, tmp_path, sent):
    def heed_hang_ups():
        """Under nohup they are ignored, and the test would wait for ever."""
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    out = write("out/scores.csv", "precious")
    command = [sys.executable, "-m", "softsim", "score", "-", *BASELINE, "-o", out]
    with subprocess.Popen(command, stdin=subprocess.PIPE, preexec_fn=heed_hang_ups) as process:
        process.stdin.write(b"an owl\ta fox\n" * 20_000)
        while len(list(out.parent.iterdir())) < 2:
            assert process.poll() is None
            time.sleep(0.01)
        os.kill(process.pid, sent)
        process.wait()
    assert out.read_text() == "precious"
    cli("score", write("p", "owl\tfox\n"), *BASELINE, "-o", out)
    assert list(out.parent.iterdir()) == [out]


def test_wide_rows_are_scored_in_bounded_memory(write, tmp_path):
    def table(columns, rows):
        names = ",".join(f"e{n}" for n in range(columns))
        return write("p", f"text1,text2,{names}\n" + f"an owl,a fox{',0.25' * columns}\n" * rows)

    assert (
        len(next(csv.reader(io.StringIO(cli("score", table(50_000, 2), *BASELINE).stdout))))
        == 50_003
    )
    path = table(1000, 1200)
    tracemalloc.start()
    cli("score", path, *BASELINE, "--format", "lines")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    # All the rows at once would take 75 MB.
    assert peak < 45e6
