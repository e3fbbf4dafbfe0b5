"""The report says what each figure rests on, and is written for a study of any size.

The studies here are made of training records and predictions alone. Nothing is fitted.
"""

import shutil
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest

from softsim.core.artifact import save
from softsim.study.create import set_params
from softsim.study.judging.ranking import SEVEN
from softsim.study.pair_sets import save_pair_sets
from softsim.study.predictions import save_predictions
from softsim.study.report import charts, results
from softsim.study.report.findings import Findings
from softsim.study.report.opening import headlines
from softsim.study.report.page import write_report
from softsim.study.report.papers import table_2
from softsim.study.validation import save_validation
from stages import evaluate
from stages._stage import Stage, read_params
from tests.helpers import ROOT

DATA = Path("data")
TITLES = {"paws": "PAWS", "stsb": "STS-B test", "sts2013": "STS 2013", "sts2017": "STS 2017"}
TRAINING_SETS = ["stsb-open", "paws-dev", "sts2012-train"]
MODELS = {"careful": ["inference_model"], "minilm": ["minilm"]}
PAIRS = 40


def set_name(benchmark):
    return f"{benchmark}/headlines" if benchmark == "sts2013" else f"{benchmark}/all"


def write_sets(benchmarks):
    sets, about = {}, {}
    for name in [*benchmarks, *TRAINING_SETS]:
        gold = np.arange(PAIRS) % 2 * 5.0 if name == "paws" else np.linspace(0, 5, PAIRS)
        sets[set_name(name)] = [(f"{name} {row}", f"{row} {name}") for row in range(PAIRS)], gold
        role = "training" if name in TRAINING_SETS else "test"
        about[name] = {"title": TITLES.get(name), "role": role, "domain": None}
        about[name]["labelled"] = name == "paws"
    save_pair_sets(DATA / "pairs", sets, about=about, credits={})
    save_pair_sets(DATA / "translations", {}, languages={}, split="test")
    return sets


def judged(folder, monkeypatch, systems):
    """`systems` maps each to its noise, its training sets and its benchmarks."""
    monkeypatch.chdir(folder)
    DATA.mkdir()
    shutil.copy(ROOT / "params.yaml", ".")
    shutil.copy(ROOT / "data/sets.yaml", DATA)
    set_params(Path("params.yaml"), {"evaluation.resamples": 400})
    benchmarks = list(dict.fromkeys(name for *_, names in systems.values() for name in names))
    sets = write_sets(benchmarks)
    random = np.random.default_rng(0)
    records, encoders = {}, {}
    for system, (noise, trained_on, scored_on) in systems.items():
        scored = [set_name(name) for name in scored_on]
        for name in scored:
            predictions = sets[name][1] + random.normal(0, noise, PAIRS)
            save_predictions(DATA / "predictions", system, name, predictions)
        records[system] = {
            "trained_on": {name: list(map(set_name, trained_on)) for name in scored},
            "dropped": dict.fromkeys(scored, 0),
            "encoder": None,
            "models": MODELS.get(system, []),
            "benchmarks": scored_on,
        }
        declared = read_params()["encoders"]["declared"].get(system)
        if declared:
            records[system]["encoder"] = system
            encoders[system] = {"model": declared["model"], "revision": "abc"}
    training = {
        "systems": records,
        "encoders": encoders,
        "skipped": {},
        "benchmarks": {name: [set_name(name)] for name in benchmarks},
        "headline": ["sts2013"],
    }
    save(DATA / "training", "training record", training)
    save_validation(DATA / "validation", {}, {})
    with ExitStack() as outputs:
        evaluate.main(Stage(outputs))
    return Findings(DATA, read_params())


@pytest.fixture
def found(tmp_path, monkeypatch):
    """`classic` is given the training that `careful` really has, and the other way round."""
    systems = {
        "classic": (0.3, ["stsb-open", "paws-dev"], [*SEVEN, "paws"]),
        "careful": (6, ["sts2012-train"], [*SEVEN, "paws"]),
        "minilm": (4, [], [*SEVEN, "paws", "sts2017"]),
    }
    return judged(tmp_path, monkeypatch, systems)


def test_what_a_lead_rests_on_is_said_wherever_systems_are_compared(found):
    said = "classic was trained on another split of PAWS (paws-dev); careful and minilm were not."
    sentences = headlines(found)
    (on_paws,) = [each for each in sentences if each.startswith("On PAWS, classic is best")]
    assert on_paws.endswith(said) and said in results.summary(found).note
    tables = [*results.by_benchmark(found), *results.paired_tests(found)]
    notes = {table.name: table.note for table in tables}
    assert notes["paws-auc"] == notes["paws-tests"] == said
    assert notes["stsb-tests"].startswith("classic was trained on another split of STS-B test")
    assert notes["sts2012-tests"].startswith("careful was trained on another split of sts2012")
    assert notes["sick-tests"] == ""

    text = " ".join(sentences)
    assert "But classic was fitted on rated pairs, and SimCSE saw no ratings." in text
    assert "The best that is not fitted here is minilm, with " in text
    assert "of careful and minilm learnt from SNLI, which is the source of 125 pairs" in text
    assert "of minilm learnt from Stack Exchange" in text


def test_the_first_figure_has_no_lone_dot_and_no_axis_past_one(found):
    chart = charts.intervals_chart(found)
    assert "STS 2017" not in chart.svg and chart.caption.endswith("such a score on STS 2017.")
    paws, lone = charts.intervals(found, ["paws", "sts2017"]).axes
    assert found.score("classic", "paws")["auc"] == 1 == paws.get_xlim()[1]
    assert [label.get_text() for label in lone.texts].count("not run") == 2


def test_a_study_of_one_system_and_no_resources_gets_its_report(tmp_path, monkeypatch):
    found = judged(tmp_path, monkeypatch, {"system2": (0, ["sts2012-train"], ["sts2013"])})
    assert table_2(found).rows == [["system2", "1.000 (0.636)", "1.000 (0.636)"]]
    write_report(found, tmp_path / "report")
    page = (tmp_path / "report/index.html").read_text()
    assert "On STS 2013 without SMT, system2 has Pearson 1.000" in page
    for absent in ("Resources were built", "RBM&#39;s", 'id="tests"', 'id="ablations"', "SNLI"):
        assert absent not in page
    assert table_2(found).markdown() in (tmp_path / "report/tables/paper1-table2.md").read_text()
