"""The declared public sets, read from the mirror; and users' folders as benchmarks."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import spearmanr

import softsim
from softsim.core.sources import fetch, read_sources
from softsim.evaluation.overlap import Seen
from softsim.study.sets.declaration import DataSet, PairSettings, Subset, declared_sets
from softsim.study.sets.reading import read_set
from tests.helpers import ROOT, cli, cli_json, refused

SOURCES = read_sources(ROOT / "data/sources.yaml")
TABLE = pd.read_csv(ROOT / "examples/pairs.csv")


@pytest.fixture(scope="module")
def raw(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("raw")
    for name, source in SOURCES.items():
        if name not in ("wikipedia", "wordnet"):
            fetch(source, folder / name, [shared / "mirror"], folder / "downloads")
    return folder


@pytest.fixture(scope="module")
def public(raw):
    optional = {"sick-train": {}, "paws-dev": {}, "cannot-eval": {}}
    settings = PairSettings(sources=list(SOURCES), smt2013=None, own={}, sets=optional)
    declared = declared_sets(ROOT / "data/sets.yaml", settings, "params.yaml")
    return {name: read_set(each, raw.joinpath, {}) for name, each in declared.items()}


def pooled(read):
    parts = [read.rated(name) for name in read.subsets]
    return [pair for pairs, _ in parts for pair in pairs], np.concatenate([g for _, g in parts])


def test_each_set_has_its_rated_pairs_on_one_scale(public):
    sizes = {"sts2015": 3000, "sts2016": 1186, "sick": 4927, "sts2017": 2500, "paws": 8000}
    sizes |= {"cannot": 6878, "cannot-eval": 6878, "paws-dev": 8000, "sick-train": 5000}
    for name, size in sizes.items():
        gold = pooled(public[name])[1]
        assert (len(gold), gold.min(), gold.max()) == (size, 0, 5)
        assert public[name].labelled == name.startswith(("paws", "cannot"))
    tracks = {name: read.pairs[0] for name, read in public["sts2017"].subsets.items()}
    assert tracks["uk-en"] == (tracks["uk-uk"][0], tracks["en-en"][1])
    assert tracks["en-uk"] == (tracks["en-en"][0], tracks["uk-uk"][1])
    development = [name for name, read in public.items() if read.declared.role == "development"]
    assert development == ["sts2012", "sts2014", "stsb-dev"]


def test_known_overlaps_between_the_benchmarks(public):
    glosses = Seen(public["sts2012"].subsets["surprise.OnWN"].pairs)
    assert glosses.audit(public["sts2013"].subsets["OnWN"].pairs).shared.sum() == 32
    seen = Seen(pooled(public["stsb-train"])[0])
    names = ["sts2013", "sts2012", "sts2014", "stsb", "sts2015", "sts2016"]
    found = [seen.audit(pooled(public[name])[0]).shared.sum() for name in names]
    assert found == [597, 1003, 1861, 12, 1102, 197]


def test_smt_2013_joins_when_its_file_is_supplied(public, raw, write):
    def with_smt(text):
        subset = Subset(file=str(write("smt.txt", text)), gold_file="sts2013/STS.gs.SMT.txt")
        return read_set(public["sts2013"].declared, raw.joinpath, {"SMT": subset})

    assert len(with_smt("a b\tc d\n" * 750).rated("SMT")[1]) == 750
    with pytest.raises(softsim.SoftsimError, match="750 gold scores for the 2 pairs"):
        with_smt("a\tb\n" * 2)


@pytest.mark.parametrize(
    ("subset", "published"), [("headlines", 0.5399), ("OnWN", 0.2828), ("FNWN", 0.2146)]
)
def test_token_cosine_gives_the_organisers_figures(public, subset, published):
    pairs, gold = public["sts2013"].rated(subset)
    scores = softsim.load(None).score(*zip(*pairs, strict=True), system="token_cosine")
    assert np.corrcoef(gold, scores)[0, 1] == pytest.approx(published, abs=5e-5)


def test_the_organisers_folder_of_2016_is_scored_and_evaluated_whole(public, shared, tmp_path):
    folder = shared / "mirror/sts2016"
    cli("score", folder, "--system", "token_cosine", "--out", tmp_path / "run")
    found = cli_json("evaluate", folder, tmp_path / "run", "--aggregate", "pooled")
    pairs, gold = pooled(public["sts2016"])
    scores = softsim.load(None).score(*zip(*pairs, strict=True), system="token_cosine")
    assert (found["n"], len(found["subsets"])) == (1186, 5)
    assert found["spearman"] == pytest.approx(spearmanr(gold, scores.round(6))[0], abs=1e-6)


def test_a_folder_of_tables_is_one_benchmark(write, tmp_path):
    write("gold/first.csv", TABLE[:25].to_csv(index=False))
    write("gold/second.jsonl", TABLE[25:].to_json(orient="records", lines=True))
    flags = [tmp_path / "gold", "--system", "char_tfidf"]
    assert "Give --out a folder" in refused("score", *flags)
    cli("score", *flags, "--out", tmp_path / "run")
    found = cli_json("evaluate", tmp_path / "gold", tmp_path / "run", "--aggregate", "pooled")
    expected = TABLE.rating.corr(pd.Series(softsim.load(None).score(TABLE.text1, TABLE.text2)))
    assert {name: each["n"] for name, each in found["subsets"].items()} == {
        "first": 25,
        "second": 15,
    }
    assert found["pearson"] == pytest.approx(expected, abs=1e-5)
    write("gold/third.csv", "text1,text2\na,b,c\n")
    refused("score", *flags, "--out", tmp_path / "other")
    assert not list(tmp_path.glob("other/*"))


def test_a_run_may_leave_out_all_the_unrated_pairs(write):
    gold = write("gold", "5\n\n0\n\n3\n")
    assert (
        round(cli_json("evaluate", gold, write("run", "0.9\n0.1\n0.6\n"))["pearson"], 4) == 0.9996
    )
    assert "or for each of the 3 rated" in refused("evaluate", gold, write("run", "1\n2\n4\n3\n"))


def test_pawsx_leaves_out_what_was_not_translated_and_knows_the_english(public):
    read, english = public["pawsx"], set(pooled(public["paws-dev"])[0])
    assert {name: len(read.rated(name)[0]) for name in read.subsets} == {"de": 1968, "zh": 1975}
    assert read.subsets["de"].notes.counts["untranslated pairs left out"] == 32
    for name in read.subsets:
        assert len(read.rated_originals(name)) == len(read.rated(name)[0])
        assert english.issuperset(read.rated_originals(name))
    place = [pair[0].startswith("Der Tabaci") for pair in read.rated("de")[0]].index(True)
    assert "Tabaci" in read.rated_originals("de")[place][0]


def test_a_translation_needs_the_rows_of_its_original(write, tmp_path):
    write("en.csv", "text1,text2,gold\nAn owl,A bird,4\nA cat,A car,0\nA bus,A van,2\n")
    write("de.csv", "text1,text2,gold\nEine Eule,Ein Vogel,4\nEine Katze,Ein Auto,0\n")
    declared = DataSet(files={"de": {"file": "de.csv", "translates": "en.csv"}})
    with pytest.raises(softsim.SoftsimError, match="has 2 pairs, and translates the 3"):
        read_set(declared, tmp_path.joinpath, {})
