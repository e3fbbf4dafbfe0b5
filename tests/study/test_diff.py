"""`softsim diff`, on real experiments of the sample."""

import hashlib
import json
import re
import shlex
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from dvc.repo import Repo

import softsim
from softsim.study.experiments import placings
from softsim.study.scored import Key, Scored, weighted_pearson
from tests.helpers import ROOT, Study, cli, cli_json, refused

WITH_SVR = {"system1", "system2", "system3", "nlpm", "lex_only"}
LOCAL = "of HEAD are from a local run of its code and params"
NOT_CACHED = r"of HEAD is not in DVC's cache.*dvc fetch"


def commit_another_machines_lock(study):
    """HEAD gets other checksums for all that is built. The workspace keeps this machine's."""
    lock = study.folder / "dvc.lock"
    own = lock.read_text()

    def other(found):
        return found[1] + hashlib.md5(found[2].encode()).hexdigest()

    built = r"(path: data/(?!raw|sets|sources)\S+\s+hash: md5\s+md5: )(\w{32})"
    foreign, count = re.subn(built, other, own)
    assert count > 50
    lock.write_text(foreign)
    study.commit()
    lock.write_text(own)


@pytest.fixture
def inside(study, monkeypatch):
    monkeypatch.chdir(study.folder)
    return study


@pytest.fixture(scope="module")
def followed_guide(sample, tmp_path_factory):
    """A clone from another machine, after the guide's commands; and what each printed."""
    study = Study(tmp_path_factory.mktemp("guide") / "study")
    subprocess.run(["cp", "-a", sample.folder, study.folder], check=True)
    commit_another_machines_lock(study)
    said = {}
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(study.folder)
        for line in re.findall(r"^\$ (.*)", (ROOT / "docs/experiments.md").read_text(), re.M):
            program, *arguments = shlex.split(line.replace("0.1,10", "10"))
            if program == "softsim":
                said[line] = cli(*arguments).output
            else:
                said[line] = study.run(program, *arguments)
    yield study, said
    shutil.rmtree(study.folder, ignore_errors=True)


@pytest.fixture
def swept(followed_guide, monkeypatch):
    study, _ = followed_guide
    monkeypatch.chdir(study.folder)
    return study


def test_the_guides_commands_work_when_the_lock_is_another_machines(sample, followed_guide):
    _, said = followed_guide
    ran = "".join(said.values())
    assert "Refitted: system1, system2, system3, nlpm, lex_only\n" in ran
    assert "Running stage 'train'" not in ran
    shown = said["softsim diff HEAD low"]
    assert "svr.C" in shown and "test scores are not compared" in shown
    assert f"The cross-validated scores {LOCAL}" in shown
    assert "system2 on cv_lee\nRank  Experiment" in said["softsim diff --all"]


def test_a_diff_agrees_with_the_metrics_and_with_its_reverse(sample, swept):
    before = swept.run("git", "status", "--porcelain")
    found, back = cli_json("diff", "HEAD", "low"), cli_json("diff", "low", "HEAD")
    assert swept.run("git", "status", "--porcelain") == before
    assert found["params"] == {"svr.C": [1, 0.3]}
    assert {(c["system"], c["benchmark"]) for c in found["comparisons"]} == {
        (system, "cv_lee") for system in WITH_SVR
    }
    then = swept.json("metrics/summary.json")["cv_lee"]
    now = json.loads(swept.run("dvc", "metrics", "diff", "HEAD", "low", "--json"))
    for each, other in zip(found["comparisons"], back["comparisons"], strict=True):
        change = now["metrics/validation.json"][f"cv_lee.{each['system']}.pearson"]["diff"]
        assert each["a"] == pytest.approx(then[each["system"]], abs=1e-4)
        assert each["difference"] == pytest.approx(change, abs=2e-4) == -other["difference"]
        assert each["p_holm"] >= each["p_value"] == other["p_value"]


def test_all_ranks_head_and_its_experiments_against_the_best(sample, swept):
    found = cli_json("diff", "--all")
    assert {each["system"] for each in found["experiments"]} == WITH_SVR
    rows = [each for each in found["experiments"] if each["system"] == "system2"]
    assert [each["rank"] for each in rows] == [1, 2, 3]
    assert rows[0]["score"] > rows[1]["score"] > rows[2]["score"]
    values = {each["name"]: each["params"]["svr.C"] for each in rows}
    assert (values.pop("HEAD"), values.pop("low"), *values.values()) == (1, 0.3, 10)
    pair = cli_json("diff", rows[0]["name"], rows[2]["name"])["comparisons"]
    (expected,) = [each for each in pair if each["system"] == "system2"]
    for key in ("benchmark", "difference", "difference_ci", "p_value"):
        assert rows[2][key] == expected[key]
    assert any(LOCAL in note for note in found["notes"])
    assert "not both" in refused("diff", "--all", "low")


def test_a_diff_loads_no_library_that_is_slow_to_start(sample, swept):
    script = (
        "import sys; from softsim.cli.main import softsim;"
        "softsim(['diff', 'HEAD', 'low'], standalone_mode=False); print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    loaded = set(done.stdout.split())
    assert "softsim.study.diff" in loaded
    assert loaded.isdisjoint({"numba", "scipy", "pandas", "pydantic", "dvc.repo"})


def test_equal_scores_share_a_rank_and_an_undefined_one_has_none():
    gold = np.arange(50.0)
    noise = np.random.default_rng(0).normal(0, 5, 50)
    runs = {"flat": gold * 0, "poor": gold + 9 * noise, "top": gold + noise, "twin": gold + noise}
    sides = {name: Scored({"s": gold}, {"s": scores}, {}) for name, scores in runs.items()}
    found = placings(Key("s", "b"), weighted_pearson(sides, 999, 0), {name: {} for name in runs})
    assert [(each.name, each.rank, each.p_holm) for each in found] == [
        ("top", 1, 1),
        ("twin", 1, 1),
        ("poor", 3, 0.004),
        ("flat", None, None),
    ]


def test_the_workspace_is_tested_against_the_last_commit(inside):
    def predictions():
        return pd.read_csv("data/predictions/classic/lee/STS.output.test.txt", header=None)[0]

    unchanged = cli("diff")
    assert unchanged.stdout.endswith("No prediction changed.\n") and not unchanged.stderr
    assert "HEAD has no experiments" in cli("diff", "--all").stderr
    commit_another_machines_lock(inside)
    old = predictions()
    inside.set({"recipes.classic.features": ["cues"]})
    assert "has not been run with the params of workspace" in refused("diff")
    said = inside.run("dvc", "repro", "validate", "train")
    assert said.count("Refitted: classic\n") == 2
    found = cli_json("diff")
    assert [each["benchmark"] for each in found["comparisons"]] == ["cv_lee", "lee"]
    assert f"scores and test scores {LOCAL}" in found["notes"][0]
    gold = pd.read_parquet("data/pairs/pairs.parquet").query("set == 'lee/test'").gold
    expected, test = softsim.compare(gold, predictions(), old), found["comparisons"][1]
    assert [test["b"], test["a"], *test["difference_ci"], test["p_value"]] == pytest.approx(
        [expected.a, expected.b, *expected.difference_ci, expected.p_value], abs=1e-5
    )
    assert cli("diff").stdout.endswith("\nB is worse for classic on cv_lee and lee.\n")


def test_no_run_of_other_code_inputs_or_params_stands_in(inside):
    commit_another_machines_lock(inside)
    inside.run("git", "checkout", "dvc.lock")
    inside.run("git", "tag", "start")
    assert "of workspace are from a local run" in cli("diff").stderr
    # An early stage's script, a folder of code, and a folder of the user's files.
    for name in ("stages/rbm.py", "softsim/corpus/build.py", "inputs/README.md"):
        inside.edit(name)
        assert "of workspace is not in DVC's cache" in refused("diff")
        inside.commit()
        assert re.search(NOT_CACHED, refused("diff", "HEAD", "start"))
        inside.run("git", "reset", "--hard", "start")
    inside.set({"rbm.epochs": 4})
    inside.commit()
    assert "not been run with the params of HEAD" in refused("diff", "HEAD", "start")


def test_a_commit_with_no_lock_is_read_from_a_moved_cache_in_any_folder(inside, monkeypatch):
    shutil.move(".dvc/cache", "../elsewhere")
    (inside.folder / ".dvc/config.local").write_text("[cache]\ndir = ../../elsewhere\n")
    monkeypatch.chdir("inputs")
    said = cli("diff", "HEAD~1", "HEAD")
    assert "of HEAD~1 are from a local run" in said.stderr
    assert said.stdout.endswith("No prediction changed.\n")


def test_other_test_data_an_unknown_name_and_missing_outputs_are_errors(inside, monkeypatch):
    assert "no commit or experiment is called 'nowhere'" in refused("diff", "nowhere")
    pairs = pd.read_parquet("data/pairs/pairs.parquet")
    pairs.loc[pairs.index[-1], "gold"] += 1
    (inside.folder / "data/pairs/pairs.parquet").unlink()
    pairs.to_parquet("data/pairs/pairs.parquet")
    with Repo() as repo:
        repo.commit(None, force=True)
    assert "HEAD and workspace have different test data for lee" in refused("diff")
    shutil.rmtree(".dvc/cache/files")
    assert re.search(NOT_CACHED, refused("diff"))
    inside.run("git", "rm", "--quiet", "dvc.yaml")
    inside.commit()
    assert "HEAD does not hold a study (dvc.yaml is missing" in refused("diff")
    monkeypatch.chdir(inside.folder.parent)
    assert "not in a study" in refused("diff")
