"""`softsim diff`, on real experiments of the sample."""

import json
import re
import shutil

import pandas as pd
import pytest

import softsim
from tests.helpers import ROOT, cli, cli_json, refused

WITH_SVR = {"system1", "system2", "system3", "nlpm", "lex_only"}


@pytest.fixture
def inside(study, monkeypatch):
    monkeypatch.chdir(study.folder)
    return study


def test_the_sweep_of_the_docs_runs_on_the_sample(inside):
    guide = (ROOT / "docs/studies.md").read_text().partition("## A sweep")[2].partition("\n## ")[0]
    commands = re.findall(r"^\$ (.*)", guide.replace("\\\n", ""), re.MULTILINE)
    commands = [each.replace("sts2013", "lee").replace("0.1,10", "10") for each in commands]
    said = {each: inside.run("bash", "-c", each) for each in commands}
    ran = "".join(said.values())
    assert "Refitted: system1, system2, system3, nlpm, lex_only\n" in ran
    assert "Running stage 'train'" not in ran and "cv_lee.system2.pearson" in ran
    shown = next(text for command, text in said.items() if command.startswith("softsim diff"))
    assert "svr.C" in shown and "test scores are not compared" in shown

    before = inside.run("git", "status", "--porcelain")
    found, back = cli_json("diff", "HEAD", "low"), cli_json("diff", "low", "HEAD")
    assert inside.run("git", "status", "--porcelain") == before
    assert found["params"] == {"svr.C": [1, 0.3]}
    assert {(c["system"], c["benchmark"]) for c in found["comparisons"]} == {
        (system, "cv_lee") for system in WITH_SVR
    }
    then = inside.json("metrics/summary.json")["cv_lee"]
    now = json.loads(inside.run("dvc", "metrics", "diff", "HEAD", "low", "--json"))
    for each, other in zip(found["comparisons"], back["comparisons"], strict=True):
        change = now["metrics/validation.json"][f"cv_lee.{each['system']}.pearson"]["diff"]
        assert each["a"] == pytest.approx(then[each["system"]], abs=1e-4)
        assert each["difference"] == pytest.approx(change, abs=2e-4) == -other["difference"]
        assert each["p_holm"] >= each["p_value"] == other["p_value"]


def test_the_workspace_is_tested_against_the_last_commit(inside):
    def predictions():
        return pd.read_csv("data/predictions/classic/lee/STS.output.test.txt", header=None)[0]

    assert cli("diff").stdout.endswith("No prediction changed.\n")
    old = predictions()
    inside.set({"recipes.classic.features": ["cues"]})
    assert "has not been run with the params of workspace" in refused("diff")
    said = inside.run("dvc", "repro", "evaluate")
    assert said.count("Refitted: classic\n") == 2
    found = cli_json("diff")
    assert [each["benchmark"] for each in found["comparisons"]] == ["cv_lee", "lee"]
    gold = pd.read_parquet("data/pairs/pairs.parquet").query("set == 'lee/test'").gold
    expected, test = softsim.compare(gold, predictions(), old), found["comparisons"][1]
    assert [test["b"], test["a"], *test["difference_ci"], test["p_value"]] == pytest.approx(
        [expected.a, expected.b, *expected.difference_ci, expected.p_value], abs=1e-5
    )
    assert cli("diff").stdout.endswith("\nB is worse for classic on cv_lee and lee.\n")


def test_other_test_data_an_unknown_name_and_missing_outputs_are_errors(inside, monkeypatch):
    assert "no commit or experiment is called 'nowhere'" in refused("diff", "nowhere")
    assert "not been run with the params of HEAD~1" in refused("diff", "HEAD~1")
    pairs = pd.read_parquet("data/pairs/pairs.parquet")
    pairs.loc[pairs.index[-1], "gold"] += 1
    (inside.folder / "data/pairs/pairs.parquet").unlink()
    pairs.to_parquet("data/pairs/pairs.parquet")
    inside.run("dvc", "commit", "--force")
    assert "HEAD and workspace have different test data for lee" in refused("diff")
    shutil.rmtree(".dvc/cache/files")
    assert re.search(r"of HEAD is not in DVC's cache.*dvc fetch", refused("diff"))
    monkeypatch.chdir(inside.folder.parent)
    assert "not in a study" in refused("diff")
