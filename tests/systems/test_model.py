"""The sample's saved model, through the commands and through Python."""

import json
import os
import pickle
import shutil
import subprocess
import sys
import unicodedata

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline

import softsim
from tests.helpers import cli, cli_json, refused

SYSTEMS = [
    "classic",
    "system1",
    "system2",
    "system3",
    "nlpm",
    "esa",
    "lex_only",
    "token_cosine",
    "char_tfidf",
]
WORDS = st.sampled_from(["The", "war", "of", "not", "12", "Apollo", "zzqx", "n't", "café", "="])
TEXTS = st.text(st.characters(), max_size=12) | st.lists(WORDS, max_size=12).map(" ".join)


@pytest.fixture
def lee(sample, tmp_path):
    table = pd.read_parquet(sample.folder / "data/pairs/pairs.parquet").query("set == 'lee/test'")
    table[["text1", "text2", "gold"]].to_csv(tmp_path / "lee.csv", index=False)
    return tmp_path / "lee.csv"


@pytest.mark.parametrize("system", SYSTEMS)
def test_score_gives_the_pipelines_own_predictions(sample, model_folder, lee, system):
    found = cli(
        "score", lee, "--system", system, "--model", model_folder, "--format", "lines"
    ).stdout
    expected = np.loadtxt(sample.folder / f"data/predictions/{system}/lee/STS.output.test.txt")
    assert np.array(found.split(), float) == pytest.approx(expected, abs=2e-6)


@pytest.mark.parametrize("system", ["classic", "system3", "lex_only", "token_cosine", "char_tfidf"])
@settings(max_examples=40)
@given(pairs=st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=4))
def test_scores_are_finite_symmetric_and_independent_of_other_rows(model, system, pairs):
    a, b = zip(*pairs, strict=True)
    scores = model.score(a, b, system=system)
    assert np.isfinite(scores).all()
    assert np.array_equal(scores, model.score(b, a, system=system))
    assert model.score(a[-1:], b[-1:], system=system)[0] == pytest.approx(scores[-1], abs=1e-6)


@pytest.mark.parametrize("system", SYSTEMS)
def test_accents_and_apostrophes_score_the_same_in_either_form(model, system):
    text = "The café's owner didn't go"
    other = unicodedata.normalize("NFD", text)
    if system != "token_cosine":
        other = other.replace("'", "’")
    first, second = model.score([text, other], ["The café's gone"] * 2, system=system)
    assert first == pytest.approx(second, abs=1e-9)


def test_unknown_and_empty_texts_are_kept_and_counted(model_folder, write):
    path = write("p.tsv", "zzqx\twar\n\twar\nzzqx\tvvkw\nwar\twar\n")
    result = cli("score", path, "--model", model_folder, "--format", "lines")
    *uncovered, same = map(float, result.stdout.split())
    assert len(uncovered) == 3 and max(uncovered) < same
    assert "uncovered pairs (a text with no known word): 3" in result.stderr


def test_long_texts_are_scored_and_longer_ones_refused(model, lee):
    words = " ".join(pd.read_csv(lee).text2).split()
    for system in ("classic", "esa", "system3"):
        text, other = " ".join(words[:3000]), " ".join(["Owls hunt mice."] * 1000)
        near, far = model.score([text] * 2, [" ".join(words[5:3005]), other], system=system)
        back = model.score([other], [text], system=system)[0]
        assert near > far == pytest.approx(back) and far > 0
    with pytest.raises(softsim.SoftsimError, match=r"texts2\[0\].*100,000"):
        model.score(["a"], ["b" * 100_001])


@pytest.mark.parametrize("system", ["classic", "system2", "esa"])
def test_an_explanation_adds_up_to_the_score(model, model_folder, system):
    a, b = "The astronauts landed on the Moon zzqx", "An astronaut walked on the Moon"
    found = cli_json("explain", a, b, "--model", model_folder, "--system", system)
    assert found["score"] == pytest.approx(model.score([a], [b], system=system)[0], abs=1e-6)
    assert found["base"] + sum(found["contributions"].values()) == pytest.approx(
        found["score"], abs=1e-4
    )
    aligned = {"text1": "astronauts", "text2": "astronaut", "similarity": 1}
    assert (aligned in found["words"]) == (system == "classic")
    assert found["unknown_words"] == ["zzqx"]
    asked = ["explain", a, b, "--model", model_folder, "--system", system]
    assert ("Apollo 11" in cli(*asked).stdout) == (system != "classic")
    assert ("on the Moon  " in cli(*asked).stdout) == (system == "system2")
    found = cli_json(*asked, "--all")
    assert {"text1": "on the Moon", "text2": "on the Moon", "similarity": 1} in found["windows"]
    assert "Apollo 11" in found["concepts"] and aligned in found["words"]


@pytest.mark.parametrize("system", ["classic", "esa"])
def test_train_answers_on_the_users_scale_and_stands_alone(model_folder, lee, tmp_path, system):
    table = pd.read_csv(lee)
    table.assign(gold=table.gold * 20 + 100).to_csv(lee, index=False)
    flags = [
        "--model",
        model_folder,
        "--system",
        system,
        "--out",
        tmp_path / "mine",
        "--scale",
        100,
        200,
    ]
    found = cli_json("train", lee, *flags)
    ours = found["scores"][f"{system}, cross-validated"]
    assert (
        ours["pearson_ci"][0] < ours["pearson"] < ours["pearson_ci"][1]
        and "char_tfidf" in found["scores"]
    )
    assert "cross-validated" in cli("train", lee, *flags).stdout
    shutil.move(tmp_path / "mine", tmp_path / "elsewhere")
    scores = softsim.load(tmp_path / "elsewhere").score(table.text1, table.text2)
    assert scores.mean() == pytest.approx(100 + 20 * table.gold.mean(), abs=0.5)
    assert softsim.evaluate(table.gold, scores).pearson > ours["pearson"]


def test_train_never_replaces_other_files(model_folder, lee):
    assert "not a model's" in refused("train", lee, "--model", model_folder, "--out", lee.parent)
    assert lee.exists()


def test_the_model_holds_no_pickle_and_says_what_it_saw(model_folder):
    assert {path.suffix for path in model_folder.rglob("*") if path.is_file()} == {".json", ".npy"}
    manifest = json.loads((model_folder / "manifest.json").read_text())
    assert manifest["contents"]["systems"]["classic"]["trained_on"] == {"lee-train/train": 300}


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("lexicon/vectors.npy", lambda data: data[:-4], "vectors.npy: the model is damaged"),
        ("esa/columns.npy", lambda data: data[:-1] + b"\x7f", "columns.npy: the model is damaged"),
        ("systems/classic/mean.npy", None, "this file is missing"),
        ("manifest.json", lambda data: data[:50], "missing or damaged"),
        (
            "manifest.json",
            lambda data: data.replace(b'"esa_top": 1000', b'"esa_top": 1'),
            "damaged or was edited",
        ),
        (
            "manifest.json",
            lambda data: data.replace(b'"format": 3', b'"format": 99'),
            "Upgrade softsim",
        ),
    ],
)
def test_a_damaged_or_newer_model_is_refused(model_folder, tmp_path, name, damage, message):
    shutil.copytree(model_folder, tmp_path / "m", copy_function=os.link)
    data = (tmp_path / "m" / name).read_bytes()
    (tmp_path / "m" / name).unlink()
    if damage:
        (tmp_path / "m" / name).write_bytes(damage(data))
    assert message in refused("explain", "a", "b", "--model", tmp_path / "m")


def test_without_a_model_baselines_work_and_the_rest_say_how_to_get_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli_json("explain", "a b", "a c", "--system", "token_cosine")["score"] == 0.5
    assert "softsim init" in refused("explain", "a", "b", "--system", "classic")


def test_a_misspelt_system_is_told_from_a_missing_model(model_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = refused("score", "a", "b", "--system", "carefull")
    assert "no such system: 'carefull'. Did you mean careful?" in said
    assert "Give it as --model" in refused("score", "a", "b", "--system", model_folder)


@pytest.mark.parametrize("name", ["weights.pt", "manifest.json"])
def test_another_projects_model_folder_is_passed_over(write, tmp_path, monkeypatch, name):
    write(f"data/model/{name}", '{"kind": "model", "layers": 2}')
    monkeypatch.chdir(tmp_path)
    assert softsim.load().system == "careful"


def test_the_transformer_works_in_a_grid_search(model_folder, lee):
    table = pd.read_csv(lee)
    pipeline = make_pipeline(softsim.PairFeatures(model_folder), Ridge())
    grid = {"pairfeatures__features": [["ngram.n21"], ["topic.whole", "esa"]]}
    search = GridSearchCV(pipeline, grid, cv=2).fit(table[["text1", "text2"]], table.gold)
    assert search.best_estimator_[0].get_feature_names_out().tolist() == [
        "topic.whole",
        "esa.cosine",
    ]
    pairs = [("The war ended", "A war began")]
    assert pickle.loads(pickle.dumps(search)).predict(pairs) == search.predict(pairs)


def test_import_is_light_and_classic_needs_no_torch(model_folder):
    code = (
        "import sys, softsim; assert 'numpy' not in sys.modules;"
        f"softsim.load({str(model_folder)!r}).score(['a'], ['b']);"
        "print({'torch', 'dvc', 'sklearn', 'pandas', 'stages'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
