"""Stored indexes, and the approximate search."""

import json
import random
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import numpy as np
import pytest
from scipy import sparse

import softsim
from softsim.matrices import unit
from softsim.search import neighbours
from softsim.search.finder import Finder
from softsim.search.neighbours import Neighbours
from softsim.search.points import Points
from softsim.tables.formats.scored import Column
from softsim.tables.lists.listing import Listing
from softsim.tables.table import ABSENT, Row
from tests.helpers import cli, refused
from tests.search.test_match import BY_SPELLING, RIGHT, table

QUESTIONS = ["I forgot my password", "Where is my parcel?", "Can I pay in cash?", "Is it raining?"]


@pytest.fixture
def stored(write, tmp_path):
    cli("index", write("right.csv", RIGHT), "-o", tmp_path / "index", *BY_SPELLING)
    return tmp_path / "index"


def test_an_index_keeps_its_columns_its_system_and_grows(stored, write):
    cli("index", write("more.csv", "Text,colour\nTeapot,blue\n"), "-o", stored, "--add")
    hose, teapot = table("search", stored, "garden hose", "=teapot", "--top", 1)
    assert (hose["right_sku"], hose["right_price"], hose["right_colour"]) == ("007", "1.10", "")
    assert (teapot["right_row"], teapot["right_text"], teapot["left_text"]) == (
        "4",
        "Teapot",
        "'=teapot",
    )
    found = softsim.Index.load(stored).search("garden hose", top=1)
    assert found.values.tolist() == [
        ["garden hose", 1, float(hose["score"]), 1, hose["right_text"], 0, "007", "1.10", None]
    ]
    assert {path.suffix for path in stored.rglob("*.*")} <= {".json", ".npy", ""}


def test_adding_encodes_only_new_texts_and_equals_building_at_once(shipped, tmp_path, monkeypatch):
    monkeypatch.setattr(neighbours, "EXACT_POINTS", 1)
    expected = softsim.Index(QUESTIONS).search("lost login")
    softsim.Index(QUESTIONS[:2]).save(tmp_path / "index")
    index, encoded, encode = softsim.Index.load(tmp_path / "index"), [], Finder.encode
    monkeypatch.setattr(
        Finder, "encode", lambda m, texts: encoded.extend(texts) or encode(m, texts)
    )
    index.add(QUESTIONS[2:])
    index.save(tmp_path / "index")
    found = softsim.Index.load(tmp_path / "index").search("lost login")
    assert found.equals(expected) and found.text[0] == QUESTIONS[0] and len(found) == 4
    assert encoded == [*QUESTIONS[2:], "lost login"] and any(tmp_path.rglob("graph.usearch"))
    assert "from another model" in refused("search", tmp_path / "index", "x", *BY_SPELLING)
    manifest = json.loads((path := tmp_path / "index/manifest.json").read_text())
    manifest["vectors"]["revision"] = "0" * 40
    path.write_text(json.dumps(manifest))
    assert "from another model" in refused("search", tmp_path / "index", "x")


@pytest.mark.parametrize("renames", [0, 1])
def test_a_kill_while_adding_leaves_the_old_index_whole(stored, write, renames):
    code = f"""
import os, pathlib, softsim
replace, done = pathlib.Path.replace, []
def dying(self, target):
    if len(done) == {renames}:
        os.kill(os.getpid(), 9)
    done.append(replace(self, target))
index = softsim.Index.load({str(stored)!r})
index.add(["Teapot"])
pathlib.Path.replace = dying
index.save({str(stored)!r})
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == -9
    assert len(softsim.Index.load(stored)) == 3
    cli("index", write("more.csv", "text\nKettle\n"), "-o", stored, "--add")
    assert len(softsim.Index.load(stored)) == 4 and len(list(stored.glob("*contents*"))) == 1


def test_of_two_who_add_at_once_the_second_is_told(stored):
    first, second = softsim.Index.load(stored), softsim.Index.load(stored)
    for text in ("Teapot", "Kettle"):
        first.add([text])
        first.save(stored)
    with pytest.raises(softsim.SoftsimError, match="changed since it was opened"):
        second.save(stored)


def test_a_damaged_newer_or_missing_index_is_one_error(stored, tmp_path):
    assert "not an index" in refused("index", tmp_path / "right.csv", "-o", tmp_path, *BY_SPELLING)
    assert "no index here" in refused(
        "index", tmp_path / "right.csv", "-o", tmp_path / "x", "--add"
    )
    next(stored.rglob("rows.json")).write_text("[]")
    assert "rows.json: the index is damaged" in refused("search", stored, "x")
    (stored / "manifest.json").write_text('{"kind": "index", "format": 99}')
    assert "Upgrade softsim" in refused("search", stored, "x")


def test_cells_of_every_type_are_stored_as_they_are():
    cells = [None, True, 2**70, 1.0, "7", Decimal("1.10"), b"\xff", date(2024, 3, 5), ABSENT]
    cells += [datetime(2024, 3, 5, 1, tzinfo=UTC), timedelta(1, 2), {"a": [date.min]}, ["date", 1]]
    listing = Listing("x", [Column(str(n)) for n in range(len(cells))], [Row(1, cells)], ["\ud800"])
    found = Listing.from_json(listing.as_json(), "x")
    assert found == listing and list(map(type, found.rows[0].cells)) == list(map(type, cells))


def test_python_callers_are_told_of_bad_arguments():
    with pytest.raises(softsim.SoftsimError, match=r"texts\[1\] is nan"):
        softsim.Index(["a", float("nan")])
    with pytest.raises(softsim.SoftsimError, match="one str"):
        softsim.Index("a text")
    empty = softsim.Index([], system="char_tfidf")
    assert empty.search("a").empty and empty.duplicates().empty


def test_the_shortlist_by_spelling_finds_the_exact_neighbours(monkeypatch):
    rng = random.Random(0)
    words = ["".join(rng.choices("abcdefghijklmnopqrstu", k=6)) for _ in range(300)]
    index = softsim.Index(
        [" ".join(rng.sample(words, 3)) for _ in range(3000)], system="char_tfidf"
    )
    queries = [" ".join(rng.sample(words, 3)) for _ in range(50)]
    exact = index.search(queries)
    monkeypatch.setattr(neighbours, "EXACT_POINTS", 100)
    monkeypatch.setattr(neighbours, "_POSTINGS", 1000)
    assert len(exact.merge(index.search(queries), on=["query", "row"])) >= 0.98 * len(exact) == 490


def test_the_graph_finds_the_exact_neighbours(monkeypatch):
    rng = np.random.default_rng(0)
    vectors = unit(rng.normal(size=(2100, 12)) @ rng.normal(size=(12, 64))).astype(np.float32)
    points = Points(vectors, sparse.csr_array((2100, 1), dtype=np.float32), 0)
    monkeypatch.setattr(neighbours, "EXACT_POINTS", 100)
    near = Neighbours(points, np.arange(100, 2100))
    exact = 100 + np.argsort(-vectors[:100] @ vectors[100:].T)[:, :10]
    assert (near.nearest(points[:100], 10)[0] == exact).mean() >= 0.98 and len(near.graph()) == 2000
