"""An index loses nothing of the user's, and keeps what it was made with."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import softsim
from softsim.neural.spec import EncoderSpec
from softsim.search import postings
from softsim.search.stored import read
from softsim.systems.catalogue import Catalogue
from softsim.systems.collection_rules import rules_of
from softsim.systems.folder import SavedSystem, write_model
from tests.helpers import cli, refused
from tests.search.test_match import BY_SPELLING, table

ROWS = "id,title,text\n1,Red kettle,It boils water quickly\n2,Garden hose,It is long and green\n"
RATED = [
    ("red kettle", "a red kettle", 5),
    ("garden hose", "hose for a garden", 4),
    ("red kettle", "garden hose", 0),
    ("blue teapot", "red teapot", 3),
    ("long ladder", "small spoon", 1),
]


@pytest.mark.parametrize(
    "name", ["contents-2024/report.txt", "contents-0123456789abcdef/report.txt", "manifest.json"]
)
def test_a_folder_of_the_users_is_refused_and_left_whole(write, tmp_path, name):
    mine = write(f"mine/{name}", "Mine")
    asked = "index", write("a.csv", ROWS), "-o", tmp_path / "mine", *BY_SPELLING
    assert "not an index" in refused(*asked) and mine.read_text() == "Mine"


def test_what_the_user_has_put_in_an_index_outlives_replacing_it(write, tmp_path):
    asked = "index", write("a.csv", ROWS), "-o", tmp_path / "index", *BY_SPELLING
    cli(*asked)
    mine = write("index/contents-2024/report.txt", "Mine")
    cli(*asked)
    assert mine.read_text() == "Mine"


def test_adding_keeps_the_stored_column_and_system(write, tmp_path):
    index = tmp_path / "index"
    cli("index", write("a.csv", ROWS), "--text", "title", "-o", index, *BY_SPELLING)
    more = write("b.csv", "id,title,text\n3,Oak ladder,It has nine steps\n")
    assert "cannot change" in refused("index", more, "-o", index, "--add", "--system", "careful")
    lacking = write("c.csv", "id,text\n4,It is blue\n")
    assert "'title'" in refused("index", lacking, "-o", index, "--add")
    cli("index", more, "-o", index, "--add")
    assert softsim.Index.load(index).search("oak ladder", top=1).text[0] == "Oak ladder"


def test_an_index_keeps_its_head_when_the_model_is_retrained_or_moved(write, tmp_path):
    def train(rate):
        rows = [f"{a} {n},{b} {n},{rate(gold)}" for n in "abcdef" for a, b, gold in RATED]
        rated = write("rated.csv", "\n".join(["text1,text2,gold", *rows]))
        cli("train", rated, "-o", tmp_path / "model", "--system", "token_cosine")

    train(lambda gold: gold)
    index = tmp_path / "index"
    cli(
        "index", write("a.csv", ROWS), "--text", "title", "-o", index, "--model", tmp_path / "model"
    )
    before = table("search", index, "a red kettle")
    train(lambda gold: 5 - gold)
    assert table("search", index, "a red kettle") == before
    assert table("search", index, "a red kettle", "--model", tmp_path / "model") != before
    shutil.rmtree(tmp_path / "model")
    assert table("search", index.rename(tmp_path / "moved"), "a red kettle") == before


def test_a_reader_that_a_save_overtakes_gets_the_new_index(tmp_path, monkeypatch):
    writer = softsim.Index(["Red kettle"], system="char_tfidf")
    writer.save(tmp_path / "index")
    read_manifest = read.read_manifest

    def overtaken(folder):
        monkeypatch.undo()
        manifest = read_manifest(folder)
        writer.add(["Garden hose"])
        writer.save(folder)
        return manifest

    monkeypatch.setattr(read, "read_manifest", overtaken)
    assert len(softsim.Index.load(tmp_path / "index")) == 2


def test_readers_during_many_saves_get_the_old_index_or_the_new(tmp_path):
    folder = tmp_path / "index"
    softsim.Index(["Row 0"], system="char_tfidf").save(folder)

    def add_rows():
        for number in range(1, 25):
            index = softsim.Index.load(folder)
            index.add([f"Row {number}"])
            index.save(folder)

    sizes = []
    with ThreadPoolExecutor(1) as pool:
        adding = pool.submit(add_rows)
        while not adding.done():
            sizes.append(len(softsim.Index.load(folder).search("Row", top=99)))
    adding.result()
    assert sizes == sorted(sizes) and len(softsim.Index.load(folder)) == 25


def test_spelling_is_searched_where_sparse_dot_topn_has_no_wheel(monkeypatch):
    texts = ["Acme Tools Limited", "Teapot", "Acme Tool Limited", "Zenith Paper"]
    expected = softsim.Index(texts, system="char_tfidf").duplicates()
    monkeypatch.setattr(postings, "_HAS_TOP_N", False)
    found = softsim.Index(texts, system="char_tfidf").duplicates()
    assert found.equals(expected) and found.group.tolist() == [1, 2, 1, 4]


def test_a_saved_model_cannot_let_the_encoder_of_its_candidates_run_code(tmp_path):
    encoder = EncoderSpec(model="some/encoder", trust_remote_code=True)
    system = SavedSystem(columns=["baseline.token_cosine"], candidates={"encoder": encoder})
    contents = Catalogue(None, None, False).contents.only({"mine": system})
    write_model(tmp_path / "model", contents, {}, {})
    for is_trusted in (False, True):
        rules = rules_of(Catalogue(tmp_path / "model", None, is_trusted))
        assert rules.candidates.encoder.trust_remote_code == is_trusted
