"""What users stored with a release opens whole, and gives the scores that it gave then."""

import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import softsim
from softsim.measures import encoder
from softsim.measures.alignment import Alignment
from softsim.measures.registry import measure_versions
from stages._schema import checked_params
from tests.helpers import ROOT, Study, cli, cli_json, refused

RELEASES = ["4e10929", "bd07fa4"]
SYSTEMS = "system1 system2 system3 nlpm esa lex_only token_cosine char_tfidf classic hybrid tiny"
# An 8-bit model rounds differently on another processor, which moves a score by up to 0.05.
EIGHT_BIT = 0.1


def unpack(release, folder):
    shutil.unpack_archive(ROOT / f"tests/released/{release}.tar.xz", folder, filter="data")
    return json.loads((folder / "scores.json").read_text())


@pytest.fixture(params=RELEASES)
def stored(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = unpack(request.param, tmp_path)
    return found["pairs"], found["scores"]


@pytest.fixture
def pretrained(shipped, tmp_path, monkeypatch):
    """What the first release with `careful`, `quick` and indexes stored."""
    monkeypatch.chdir(tmp_path)
    return unpack("bd07fa4", tmp_path)


@pytest.mark.parametrize("system", SYSTEMS.split())
def test_a_released_model_gives_the_scores_that_it_gave(stored, system):
    if system in ("hybrid", "tiny"):
        pytest.importorskip("sentence_transformers", reason="the encoders extra is not installed")
    pairs, scores = stored
    found = softsim.load("model").score(*zip(*pairs, strict=True), system=system)
    assert found == pytest.approx(scores[system], abs=1e-4)


def test_a_model_from_the_released_train_command_opens_and_trains_again(stored):
    pairs, scores = stored
    flags = ["--model", "trained", "--out", "again"]
    assert cli_json("train", ROOT / "examples/pairs.csv", *flags)["system"] == "classic"
    for folder in ("trained", "again"):
        found = softsim.load(folder).score(*zip(*pairs, strict=True))
        assert found == pytest.approx(scores["trained"], abs=1e-4)
    contents = json.loads(Path("again/manifest.json").read_text())["contents"]
    assert contents["measure_versions"] == measure_versions()


@pytest.mark.parametrize("system", ["careful", "quick"])
def test_a_released_trained_head_gives_the_scores_that_it_gave(pretrained, system):
    found = softsim.load(system).score(*zip(*pretrained["pairs"], strict=True))
    assert found == pytest.approx(pretrained["scores"][f"trained {system}"], abs=EIGHT_BIT)


@pytest.mark.parametrize(
    ("kind", "tolerance"),
    [
        *[("spelling", 1e-5), ("encoder", 1e-4), ("mixed", 0.02), ("graph", 0.02)],
        *[("rescored", EIGHT_BIT), ("own", EIGHT_BIT)],
    ],
)
def test_a_released_index_gives_its_scores_and_takes_more_rows(pretrained, kind, tolerance):
    index, expected = softsim.Index.load(f"indexes/{kind}"), pretrained["searches"][kind]
    found = index.search(pretrained["queries"], top=3)
    assert found.score.tolist() == pytest.approx(expected["score"], abs=tolerance)
    assert (found.row[0], found.text[0]) == (expected["row"][0], expected["text"][0])
    rows = len(index)
    index.add(["Owls hunt mice"])
    index.save(f"indexes/{kind}")
    assert softsim.Index.load(f"indexes/{kind}").search("Owls hunt mice").row[0] == rows + 1


def test_the_trust_flag_reaches_the_encoder_inside_hybrid(stored, monkeypatch):
    pytest.importorskip("sentence_transformers", reason="the encoders extra is not installed")
    asked, load = [], encoder.load_encoder
    monkeypatch.setattr(
        encoder, "load_encoder", lambda spec, **rest: asked.append(spec) or load(spec, **rest)
    )
    for flags in ([], ["--trust-remote-code"]):
        cli("explain", "a", "b", "--model", "model", "--system", "hybrid", *flags)
    assert [spec.trust_remote_code for spec in asked] == [False, True]


def test_a_model_fitted_before_a_correction_says_so(tmp_path):
    unpack("4e10929", tmp_path)
    said = cli("explain", "a", "b", "--model", tmp_path / "model").stderr
    assert "an earlier softsim made this model" in said


def test_a_released_pickle_predicts_as_it_did(stored):
    pairs, scores = stored
    pipeline = pickle.loads(Path("pipeline.pickle").read_bytes())
    assert pipeline.predict(pairs) == pytest.approx(scores["pipeline"], abs=1e-4)


def test_a_model_is_refused_once_its_measure_has_a_new_version(stored, monkeypatch):
    monkeypatch.setattr(Alignment, "version", 99)
    said = refused("explain", "a", "b", "--model", "model")
    assert "of the family align, and this softsim has version 99" in said
    assert cli_json("explain", "a", "a", "--model", "model", "--system", "token_cosine")["score"]


def test_released_params_have_every_key_that_the_pipeline_names(stored):
    assert checked_params().svr.C == 1
    shutil.copy(ROOT / "dvc.yaml", ".")
    subprocess.run(["dvc", "init", "--no-scm", "--quiet"], check=True)
    from dvc.repo import Repo

    with Repo() as repo:
        wanted = [dep for stage in repo.index.stages for dep in stage.params]
        assert len(wanted) > 20 and all(set(d.params) == set(d.read_params()) for d in wanted)


def test_a_released_study_still_runs_and_can_be_diffed(tmp_path):
    archive = subprocess.run(["git", "archive", RELEASES[0]], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this clone lacks the commit {RELEASES[0]}")
    subprocess.run(["tar", "-x", "-C", tmp_path], input=archive.stdout, check=True)
    Study(tmp_path).run(sys.executable, "-m", "softsim", "init", "study", "--sample")
    study = Study(tmp_path / "study")
    study.set({"systems": ["lex_only"]})
    stages = ["fetch@pairs", "pairs", "translations", "features_ngram", "train", "evaluate"]
    assert study.repro("--single-item", *stages) == stages
    assert study.json("metrics/summary.json")["lee"]["lex_only"] == pytest.approx(0.3335, abs=2e-4)
    study.commit()
    study.set({"svr.C": 30})
    study.repro("--single-item", "train")
    (change,) = json.loads(study.run("softsim", "diff", "--json", errors=False))["comparisons"]
    assert change["a"] == pytest.approx(0.3335, abs=2e-4) and change["difference"] != 0
