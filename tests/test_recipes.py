"""docs/recipes.md runs from top to bottom, and does what it says."""

import shlex

import pandas as pd

from tests.helpers import ROOT, cli
from tests.readme import blocks

PAGE = ROOT / "docs/recipes.md"


def run(holding):
    """The variables of the Python block that has these words."""
    (code,) = [block for block in blocks(PAGE, "python") if holding in block]
    variables = {}
    exec(code, variables)
    return variables


def test_answers_are_graded_with_reasons(shipped, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("answers.csv")
    (command,) = blocks(PAGE, "sh")
    cli(*shlex.split(command)[1:])
    graded = pd.read_csv("graded.csv")
    assert graded.softsim_decision.tolist() == [1, 0, 0]
    assert graded.softsim_reasons.notna().all()
    assert "negated on one side" in graded.softsim_reasons[1]


def test_a_frame_is_cleaned(shipped, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = run("softsim.dedupe")
    assert found["grouped"].groupby("group").votes.sum().to_dict() == {101: 7, 102: 1}
    assert found["clean"].index.tolist() == [101, 102]


def test_a_cache_is_guarded(shipped, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    cache = run("cache.lookup")["cache"]
    assert capsys.readouterr().out.splitlines() == ["Reply 1", "Reply 1", "Reply 2"]
    assert len(cache) == 1 and cache.lookup("How do I send 5 euros to Ann?") is None


def test_a_model_is_trained_on_labels(shipped, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = run("softsim.train")
    saved = found["softsim"].load("routing")
    pairs = ["My card was stolen."] * 2, ["The ATM kept my card.", "Extend my loan."]
    same_team, other_team = saved.score(*pairs)
    assert same_team > other_team
    assert saved.score(*pairs).tolist() == found["model"].score(*pairs).tolist()
