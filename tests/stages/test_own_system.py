"""A system is data: one that only params.yaml declares works in every command."""

import json

import numpy as np
import pandas as pd
import pytest

import softsim
from softsim.core.artifact import Artifact
from softsim.neural import loading
from tests.helpers import ROOT, cli, cli_json
from tests.search.test_match import table

pytest.importorskip("sentence_transformers", reason="the encoders extra is not installed")
from tests.tiny_models import tiny_model

TEXTS = ["owls hunt mice", "the fox sleeps in the rain", "Owls hunt mice!", "rain"]


def recipe(encoder):
    return {
        "features": ["meaning", "baseline.char_tfidf"],
        "models": {"encoder": encoder},
        "languages": ["en"],
        "candidates": {"encoder": encoder, "spelling": 0.25},
        "duplicates": 4.5,
        "regressor": "ridge",
        "training": "open",
    }


def test_systems_on_two_encoders_train_in_one_study_and_work_everywhere(
    study, tmp_path, write, monkeypatch
):
    tiny_model(study.folder / "inputs/first", "mean")
    tiny_model(tmp_path / "second", "first-token-dense")
    study.set(
        {
            "encoders.declared.first": {"model": "inputs/first"},
            "recipes.mine": recipe("first"),
            "recipes.other": recipe(str(tmp_path / "second")),
            "systems": ["mine", "other", "char_tfidf"],
        }
    )
    study.stages("protocol", "features", "train", "model")
    record = Artifact(study.folder / "data/training", "training record").facts["systems"]
    assert (record["mine"]["models"], record["char_tfidf"]["models"]) == (["first"], [])
    model, loaded, find_model = study.folder / "data/model", set(), loading.find_model
    monkeypatch.setattr(loading, "find_model", lambda s: loaded.add(s.model) or find_model(s))

    lee = pd.read_parquet(study.folder / "data/pairs/pairs.parquet").query("set == 'lee/test'")[:20]
    scores = {}
    for system in ("other", "mine"):
        loaded.clear()
        scores[system] = softsim.load(model, system=system).score(lee.text1, lee.text2)
        expected = np.loadtxt(study.folder / f"data/predictions/{system}/lee/STS.output.test.txt")
        assert scores[system] == pytest.approx(expected[:20], abs=1e-4)
    # Ten times the tolerance above, so neither system can pass with the other's encoder.
    assert np.abs(scores["mine"] - scores["other"]).max() > 1e-3

    # Texts like those that it was trained on, so that no score is held to the end of the scale.
    texts = [lee.text1.iloc[0], lee.text2.iloc[0], lee.text1.iloc[0].upper(), lee.text2.iloc[1]]
    mine = ("--model", model, "--system", "mine")
    score = float(cli("score", *texts[:2], *mine).stdout)
    explained = cli_json("explain", *texts[:2], *mine)
    assert explained["score"] == pytest.approx(score, abs=1e-5)
    assert "meaning" in explained["contributions"]

    cli("train", ROOT / "examples/pairs.csv", *mine, "--scale", 0, 10, "-o", tmp_path / "trained")
    path = write("list.csv", pd.DataFrame({"text": texts}).to_csv(index=False))
    for flags, threshold in [(mine, 4.5), (("--model", tmp_path / "trained"), 9)]:
        own_score = float(cli("score", *texts[:2], *flags).stdout)
        assert 0 < own_score < threshold
        matches = table("match", path, path, "--top", 4, *flags)
        (row,) = (row for row in matches if (row["left_row"], row["right_row"]) == ("1", "2"))
        assert float(row["score"]) == pytest.approx(own_score, abs=1e-5)
        said = cli("dedupe", path, *flags).stderr
        assert "1 of 4 rows repeat" in said and f"scored by mine at {threshold} or more" in said
        cli("index", path, *flags, "-o", tmp_path / "index")
        vectors = json.loads((tmp_path / "index/manifest.json").read_text())["vectors"]
        assert (vectors["model"], vectors["spelling"]) == ("first", 0.25)
        found = softsim.Index.load(tmp_path / "index").search(texts[0]).set_index("row")
        assert found.score[2] == pytest.approx(own_score, abs=1e-5)
    assert loaded == {str((study.folder / "inputs/first").resolve())}


def test_a_system_with_no_encoder_matches_without_one(model_folder, write, monkeypatch):
    monkeypatch.setattr(loading, "find_model", None)
    path = write("list.csv", "\n".join(["text", *TEXTS]))
    rows = table("match", path, path, "--model", model_folder, "--system", "classic")
    assert [row["right_row"] for row in rows] == ["1", "2", "1", "4"]


def test_a_recipe_can_be_corrected_on_the_studys_own_pairs(study, write):
    tiny_model(study.folder / "inputs/first", "mean")
    # What the pairs are about decides the rating, and only the encoder's states show that.
    rng, rows = np.random.default_rng(0), []
    for number in range(160):
        topic = ["owls", "fox"][number % 2]
        first, second = (" ".join(rng.choice(["hunt", "mice", "in", "rain"], 3)) for _ in "ab")
        rows.append(
            [f"{topic} {first}", f"{topic} the {second}", 1 + 3 * (number % 2) + rng.random()]
        )
    own = pd.DataFrame(rows, columns=["text1", "text2", "rating"])
    write("study/inputs/train.csv", own[:110].to_csv(index=False))
    write("study/inputs/test.csv", own[110:].to_csv(index=False))
    files = {"train": "inputs/train.csv", "test": "inputs/test.csv", "scale": [0, 5]}
    corrected = recipe("first") | {"regressor": "correction", "drop_shared": False}
    study.set(
        {
            "encoders.declared.first": {"model": "inputs/first"},
            "pairs.own": {"mine": files},
            "recipes.plain": recipe("first"),
            "recipes.corrected": corrected,
            "systems": ["plain", "corrected", "char_tfidf"],
            "ablations": {"corrected": ["mine"]},
            "sweep": {"recipes": {"corrected": {"regressor": ["ridge", "correction"]}}},
        }
    )
    study.stages("pairs", "protocol", "features", "validate", "train", "sweep", "model", "ablate")

    def predicted(system, name):
        (path,) = (study.folder / "data/predictions" / system / name).glob("STS.output.*")
        return np.loadtxt(path)

    validated = study.json("metrics/validation.json")["cv_mine"]
    assert validated["corrected"]["pearson"] > max(0.85, validated["plain"]["pearson"])
    swept = pd.read_csv(study.folder / "metrics/sweep.csv").query("benchmark == 'cv_mine'")
    expected = [validated[name]["pearson"] for name in ("plain", "corrected")]
    assert swept.pearson.tolist() == pytest.approx(expected, abs=1e-3)
    assert predicted("corrected", "lee") == pytest.approx(predicted("plain", "lee"), abs=0.05)
    saved = softsim.load(study.folder / "data/model", system="corrected")
    scores = saved.score(own.text1[110:], own.text2[110:])
    assert scores == pytest.approx(predicted("corrected", "mine"), abs=1e-3)
    assert softsim.evaluate(own.rating[110:], scores).pearson > 0.85
