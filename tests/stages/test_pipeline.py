"""The sample, through real DVC."""

import csv
import shutil

import pandas as pd
import pytest

from softsim.core.checksum import sha256
from tests.helpers import ROOT, STAGES, Study, cli_json, install


def test_sample_runs_from_an_installed_wheel(sample):
    ran = (sample.folder.parent / "ran.txt").read_text().split()
    assert {name.partition("@")[0] for name in ran} == set(STAGES) - {"encode"}
    assert (sample.folder / "dvc.yaml").read_text() == (ROOT / "dvc.yaml").read_text()
    summary = sample.json("metrics/summary.json")
    assert summary["lee"]["classic"] > 0.5 > summary["lee"]["token_cosine"]
    assert summary["cv_lee"]["classic"] > 0.4
    assert sample.json("metrics/corpus.json")["pages"] == 206
    assert sample.json("metrics/vectors.json")["wordsim353_coverage"] > 0.5


def test_the_samples_scores_stay_as_they_are(sample):
    """Only systems without word2vec: its vectors differ from one processor to another."""
    summary = sample.json("metrics/summary.json")
    expected = {
        "system1": (0.3289, 0.4075),
        "lex_only": (0.2863, 0.3335),
        "classic": (0.5253, 0.6307),
    }
    for system, scores in expected.items():
        found = summary["cv_lee"][system], summary["lee"][system]
        assert found == pytest.approx(scores, abs=0.002)
        assert sample.json("metrics/validation.json")["cv_lee"][system] == {"pearson": found[0]}


def test_no_text_is_in_both_the_samples_train_and_test(sample):
    pairs = pd.read_parquet(sample.folder / "data/pairs/pairs.parquet")
    train, test = ({*rows.text1, *rows.text2} for _, rows in pairs.groupby("set"))
    assert len(train) == len(test) == 25 and not train & test


def test_the_report_stands_alone_and_says_what_it_is(sample):
    page = (sample.folder / "data/report/index.html").read_text()
    for expected in (
        "the sample&#39;s results",
        "WordNet is off",
        "On Lee corpus, classic is best",
        "Do long windows help?",
        "Why is System 3",
    ):
        assert expected in page
    assert page.count("<img") == page.count('src="data:') == 4 and "<script" not in page
    assert {p.suffix for p in (sample.folder / "data/report/tables").glob("summary.*")} == {
        ".csv",
        ".md",
        ".tex",
    }


def test_the_pipeline_and_the_command_judge_alike(sample, write):
    rows = csv.DictReader((sample.folder / "metrics/results.csv").read_text().splitlines())
    row = next(each for each in rows if each["system"] == "classic")
    gold = (
        pd.read_parquet(sample.folder / "data/pairs/pairs.parquet").query("set == 'lee/test'").gold
    )
    run = sample.folder / "data/predictions/classic/lee/STS.output.test.txt"
    found = cli_json("evaluate", write("gold", "\n".join(map(str, gold))), run)
    ours = [float(row[name]) for name in ("pearson", "pearson_low", "pearson_high")]
    assert ours == pytest.approx([found["pearson"], *found["pearson_ci"]], abs=5e-5)
    assert "|train:lee-train/train|" in row["signature"]


def test_a_study_from_a_git_url_pulls_what_another_pushed(study, tmp_path):
    source = Study(tmp_path / "source")
    for name in (
        Study(ROOT)
        .run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        .split("\0")
    ):
        if (ROOT / name).is_file():
            (source.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source.folder / name)
    source.run("git", "init")
    source.run("git", "config", "user.name", "softsim")
    source.run("git", "config", "user.email", "softsim@localhost")
    source.commit()
    other = Study(tmp_path / "other")
    install(f"git+{source.folder.as_uri()}", tmp_path / "site")("init", other.folder, "--sample")
    for each in (study, other):
        each.run("dvc", "remote", "add", "--default", "team", tmp_path / "remote")
    study.run("dvc", "push")
    shutil.copy(study.folder / "dvc.lock", other.folder)
    shutil.copytree(study.folder / "metrics", other.folder / "metrics")
    other.run("dvc", "pull")
    assert other.repro() == []
    assert sha256(other.folder / "data/model") == sha256(study.folder / "data/model")


def test_users_pairs_a_translation_and_encoders_join_the_study(study, write):
    pytest.importorskip("sentence_transformers", reason="the encoders extra is not installed")
    from tests.tiny_models import tiny_model

    words = ["owls", "hunt", "mice", "the", "fox", "sleeps", "in", "rain", "<script>"]
    rows = "".join(
        f"{' '.join(words[: 2 + n % 7])} {n},{' '.join(words[n % 5 :])},{n % 5 + 1}\n"
        for n in range(60)
    )
    for name in ("inputs/train.csv", "inputs/uk.csv", "data/raw/pairs/stsb/stsb-en-test.csv"):
        write(f"study/{name}", rows)
    write("study/inputs/test.csv", rows.replace("fox", "a"))
    declared = {"mean": {"model": str(tiny_model(study.folder.parent / "mean", "mean"))}}
    tiny_model(study.folder / "inputs/static", "static")
    study.set(
        {
            "pairs.sources": [],
            "pairs.own": {"mine": {"train": "inputs/train.csv", "test": "inputs/test.csv"}},
            "benchmarks": [],
            "headline": [],
            "ablations": {"hybrid": ["mine"]},
            "systems": ["hybrid", "char_tfidf"],
            "recipes.hybrid.features": ["baseline", "encoder"],
            "training.pooled.general": ["mine-train"],
            "evaluation.comparisons": [],
            "encoders": {
                "models": ["mean", "inputs/static"],
                "features": "mean",
                "declared": declared,
            },
            "languages": ["uk"],
            "translations.sources.uk": "inputs/uk.csv",
        }
    )
    study.stages("pairs", "translations", "encode mean")
    assert study.repro("--single-item", "encode@inputs/static") == ["encode@inputs/static"]
    study.stages(
        *("protocol", "features"),
        *("validate", "train", "evaluate", "ablate", "model", "report"),
    )
    assert set(study.json("metrics/summary.json")) == {"cv_mine", "mine", "stsb_uk"}
    assert "inputs/static" in study.json("metrics/summary.json")["mine"]
    by_its_folder = study.folder / "data/predictions/inputs%2Fstatic"
    assert (by_its_folder / "stsb_multi/STS.output.test.en-uk.txt").exists()
    page = (study.folder / "data/report/index.html").read_text()
    assert "cross-lingual drop" in page and "&lt;script&gt;" in page and "<script" not in page

    import softsim

    shutil.rmtree(declared["mean"]["model"])
    test = pd.read_csv(study.folder / "inputs/test.csv", header=None)
    for system in ("hybrid", "mean"):
        expected = (
            (study.folder / f"data/predictions/{system}/mine/STS.output.test.txt")
            .read_text()
            .split()
        )
        scores = softsim.load(study.folder / "data/model").score(test[0], test[1], system=system)
        assert scores == pytest.approx(list(map(float, expected)), abs=1e-3)
