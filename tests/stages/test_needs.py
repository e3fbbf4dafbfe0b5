"""A study builds only what its listed systems need, and `./run paper` only what Table 2 needs."""

import time
from contextlib import ExitStack
from pathlib import Path

import pytest

import stages._stage
from softsim.core.progress import Progress
from softsim.study.create import set_params
from stages import needs, paper, preflight
from stages._needs import is_built, is_needed
from stages._schema import checked_params
from stages._stage import Stage

FROM_THE_CORPUS = {"wikipedia", "corpus"}


def in_this_process(work):
    with ExitStack() as outputs:
        return work(Stage(outputs))


def needed():
    in_this_process(needs.main)
    return {name for name in needs.BUILT_FROM if is_needed(name)} - {"pairs"}


@pytest.mark.parametrize(
    ("systems", "resources"),
    [
        (["system2"], {*FROM_THE_CORPUS, "vectors", "rbm", "esa"}),
        (["esa", "char_tfidf"], {*FROM_THE_CORPUS, "esa"}),
        (["quick", "careful"], set()),
    ],
)
def test_what_the_listed_systems_need(params, systems, resources):
    set_params(params, {"systems": systems})
    assert needed() == resources


def test_a_study_of_one_system_builds_and_saves_nothing_else(study):
    before = study.json("metrics/summary.json")["lee"]["esa"]
    study.set({"systems": ["esa"]})
    study.stage("needs")
    stale = study.stale()
    assert {"vectors", "windows", "thesaurus", "lexicon"} <= stale and not {"corpus", "esa"} & stale
    study.stages(
        *("vectors", "windows", "rbm 2", "rbm 3", "rbm 5", "rbm 10", "rbm 21"),
        *("thesaurus", "wordnet", "lexicon", "protocol", "features"),
        *("validate", "train", "model", "evaluate", "ablate", "phrases", "report"),
    )
    data = study.folder / "data"
    resources = ["corpus", "vectors", "rbm/w2", "esa", "thesaurus", "wordnet", "lexicon"]
    assert [name for name in resources if is_built(data / name)] == ["corpus", "esa"]
    for folder in ("features", "model"):
        assert [each.name for each in (data / folder).iterdir() if each.is_dir()] == ["esa"]
    assert study.json("metrics/summary.json")["lee"] == {"esa": before}


def test_the_papers_study_needs_no_pretrained_model_and_shares_the_cache(fresh, monkeypatch):
    monkeypatch.chdir(fresh.folder)
    in_this_process(paper.prepare)
    assert f'"{fresh.folder / ".dvc/cache"}"' in Path("paper/.dvc/config.local").read_text()
    monkeypatch.chdir("paper")
    settings = checked_params()
    assert settings.benchmarks == ["sts2013"] and "system3" in settings.systems
    assert in_this_process(lambda stage: preflight.listed_models(stage, settings)) == []
    assert needed() == {*FROM_THE_CORPUS, "vectors", "rbm", "esa", "thesaurus", "wordnet"}


def test_a_stage_logs_how_far_it_is_when_it_has_no_terminal(monkeypatch, capsys):
    monkeypatch.setattr(stages._stage, "SECONDS_BETWEEN_LINES", 0.01)
    said = ""
    with Progress("inference", 200, "pairs") as progress:
        progress.advance(50)
        with stages._stage._progress_lines():
            for _ in range(1000):
                said += capsys.readouterr().err
                if "\n" in said:
                    break
                time.sleep(0.01)
    assert "] inference: 50 of 200 pairs (25%), about " in said
