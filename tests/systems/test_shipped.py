"""`careful` and `quick` as they come with the package, on their real models."""

import hashlib
import json
import os
import subprocess
import sys

import numpy as np
import pytest
import yaml

import softsim
from softsim.core.checksum import files
from softsim.core.packaged import gensim_file
from softsim.neural.spec import PINNED
from softsim.systems.catalogue import HEADS, SHIPPED
from tests.committed import committed
from tests.helpers import ROOT, cli, cli_json, closed_address, refused
from tests.systems.behaviour import CHANGES, HARMLESS, KNOWN_MISSES
from tests.text.fact_cases import AGREEING_VALUES, DIFFERING
from tests.text.test_precise import DIFFERENT, SAME

OPEN_SETS = {"stsb-open", "stsb-translated", "paws-dev", "pawsx-dev", "cannot-eval"}
OPEN_SETS |= {"look-alikes", "look-alikes-multi"}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_heads_are_those_that_the_pipeline_wrote():
    """DVC names a folder by the MD5 of the list of its files' MD5s."""
    listed = [
        {"md5": hashlib.md5(committed(path)).hexdigest(), "relpath": name}
        for name, path in sorted((p.relative_to(HEADS).as_posix(), p) for p in files(HEADS))
    ]
    outputs = yaml.safe_load(committed(ROOT / "dvc.lock"))["stages"]["model"]["outs"]
    (locked,) = (each["md5"] for each in outputs if each["path"] == "data/heads")
    assert hashlib.md5(json.dumps(listed).encode()).hexdigest() + ".dir" == locked


def test_the_heads_pin_their_models_and_saw_only_open_data():
    contents = json.loads((HEADS / "manifest.json").read_text())["contents"]
    pins = set()
    for name in SHIPPED:
        system = contents["systems"][name]
        for spec in [*system["models"].values(), system["candidates"]["encoder"]]:
            pins.add((spec["model"], spec["revision"]))
        sets = {each.partition("/")[0] for each in system["trained_on"]}
        assert "stsb-open" in sets
        assert sets <= OPEN_SETS
    assert pins == set(PINNED.items())


@pytest.mark.parametrize("kind", CHANGES)
def test_a_changed_meaning_scores_a_point_under_a_paraphrase(shipped, kind):
    texts, paraphrases, changed = zip(*CHANGES[kind], strict=True)
    gaps = shipped.score(texts, paraphrases) - shipped.score(texts, changed)
    assert {text for text, gap in zip(texts, gaps, strict=True) if gap < 1} <= KNOWN_MISSES


@pytest.mark.parametrize("system", SHIPPED)
def test_facts_that_conflict_score_low_and_two_spellings_of_a_value_high(shipped, system):
    def scores(pairs):
        found = shipped.score(*zip(*pairs, strict=True), system=system)
        return dict(zip(pairs, found.round(2), strict=True))

    differing = scores([pair for pairs in DIFFERING.values() for pair in pairs])
    assert {pair: score for pair, score in differing.items() if score >= 4.2} == {}
    assert {pair: score for pair, score in scores(AGREEING_VALUES).items() if score < 4.2} == {}


def test_a_misspelt_name_scores_a_point_over_another_name(shipped):
    others = ["Northwind Tradres Limited", "Eastgate Traders Limited"]
    misspelt, other = shipped.score(["Northwind Traders Limited"] * 2, others)
    assert misspelt > 4.2 and misspelt > other + 1


def test_a_harmless_reordering_stays_at_four(shipped):
    scores = shipped.score(*zip(*HARMLESS, strict=True))
    assert {a for (a, _), score in zip(HARMLESS, scores, strict=True) if score < 4} <= KNOWN_MISSES


@pytest.mark.parametrize("system", SHIPPED)
def test_scores_are_symmetric_and_independent_of_other_rows(shipped, system):
    a, b = zip(*HARMLESS[:4], ("", "x"), ("猫 \0", "?"), ("Take 3.", "No, 4!"), strict=True)
    scores = shipped.score(a, b, system=system)
    assert np.array_equal(scores, shipped.score(b, a, system=system))
    alone = [shipped.score(*pair, system=system) for pair in zip(a, b, strict=True)]
    assert alone == pytest.approx(scores, abs=1e-6) and np.ptp(scores) > 4


@pytest.mark.parametrize("system", ["careful", "quick"])
def test_what_matters_in_a_text_counts_and_nothing_else(shipped, system):
    def score(*pairs):
        return shipped.score(*zip(*pairs, strict=True), system=system).tolist()

    same = [(text, text) for text in ("chair", "Why?", "👍")] + [("Yes, it is.", "yes it is")]
    assert score(*same, (" ", "")) == [5] * len(same) + [0]
    assert min(score(*([f"The note says {t} today." for t in p] for p in SAME))) > 4.2
    assert max(score(*([f"The note says {t} today." for t in p] for p in DIFFERENT))) < 4.3
    spaced, larger = score(
        *(("Phone 128GB black", f"Phone {n} black") for n in ("128 GB", "256GB"))
    )
    kept, lost = score(("I dont want it", "I don't want it"), ("I dont want it", "I want it"))
    assert spaced > larger + 1 and kept > lost + 1 and score(("猫咪睡觉", "股票暴跌"))[0] < 1.5


@pytest.mark.parametrize("words", [70, 1000])
def test_a_long_text_is_read_to_its_end(shipped, words):
    start = " ".join(gensim_file("lee_background.cor").read_text().split()[:words])
    start = start.rpartition(". ")[0] + "."
    ends = ["The council approved the plan.", "The council has approved the plan."]
    ends.append("The council rejected the plan.")
    kept, changed = shipped.score([f"{start} {ends[0]}"] * 2, [f"{start} {e}" for e in ends[1:]])
    assert changed < kept - 0.2 and kept > 4.5


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        ("The dog chased the cat.", "The cat chased the dog.", "roles swapped: dog, cat"),
        ("Take 3 tablets.", "Take 300 tablets.", "3 against 300"),
        ("It is 12 km long.", "It is 12 miles long.", "12 km against 12 miles"),
        ("Ravi Shah is away.", "Rahul Shah is away.", "Ravi against Rahul"),
        ("The code works.", "The code does not work.", "negated on one side"),
        ("The soup was hot.", "The soup was cold.", "the second contradicts the first"),
    ],
)
def test_an_explanation_leads_with_its_reasons(shipped, a, b, reason):
    found = cli_json("explain", a, b)
    assert reason in found["reasons"] and found["words"]
    assert not found["windows"] and not found["concepts"]
    assert found["base"] + sum(found["contributions"].values()) == pytest.approx(
        shipped.score(a, b), abs=1e-3
    )
    assert reason in cli("explain", a, b).stdout.split("Matched words")[0]


def test_once_downloaded_two_texts_are_scored_with_no_network_and_no_torch(shipped):
    code = (
        "import sys; from softsim.cli.main import softsim;"
        "softsim(['score', 'The code works.', 'It does not.'], standalone_mode=False);"
        "print({'torch', 'transformers', 'sklearn', 'pandas'} & set(sys.modules))"
    )
    offline = os.environ | {"HF_ENDPOINT": closed_address()}
    score, heavy = subprocess.check_output([sys.executable, "-c", code], env=offline).split()
    assert float(score) == pytest.approx(shipped.score("The code works.", "It does not."), abs=1e-6)
    assert heavy == b"set()"


def test_the_names_of_two_files_are_not_scored():
    assert "name of a file" in refused("score", "pairs.csv", "scored.csv")


def test_train_needs_no_saved_model(shipped, write):
    lines = (ROOT / "examples/pairs.csv").read_text().splitlines(keepends=True)
    found = cli_json("train", write("rated.csv", "".join(lines[:31])), "--out", "mine")
    mine = softsim.load("mine")
    assert found["system"] == mine.system == "careful"
    same, other = mine.score(["I forgot my password"] * 2, ["I lost my password", "Owls hunt"])
    assert same > other + 3


def test_the_default_is_careful_unless_no_model_is_asked_for(model_folder):
    assert (softsim.load().system, softsim.load(None).system) == ("careful", "char_tfidf")
    listed = cli_json("systems")
    assert listed["default"] == "careful" and listed["systems"]["char_tfidf"]["needs"] == "nothing"
    assert "nli-MiniLM2" in listed["systems"]["careful"]["needs"]
    assert "classic" not in listed["systems"]
    assert "classic (default)" in cli("systems", "--model", model_folder).stdout
