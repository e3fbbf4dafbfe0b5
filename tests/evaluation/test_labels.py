"""Yes/no labels, against scikit-learn."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

import softsim
from softsim.evaluation.ranks import Ranker
from softsim.evaluation.thresholds import decide
from tests.helpers import cli, cli_json, refused

RNG = np.random.default_rng(0)
YES = RNG.random(400) < 0.3
SCORES, WORSE = ((YES * gap + RNG.normal(size=400)).round(1) for gap in (2, 0.5))


def lines(values):
    return "".join(f"{value}\n" for value in values)


@pytest.mark.parametrize(
    "words", ["1/0", "yes/no", "TRUE/False", "Y/n", "same/other", "match/none"]
)
def test_every_spelling_gives_scikit_learns_figures(write, words):
    yes, no = words.split("/")
    flags = ["--positive", yes.upper()] if yes in ("same", "match") else []
    table = pd.DataFrame({"text1": "a b", "text2": "c d", "verdict": np.where(YES, yes, no)})
    for gold in (lines(table.verdict), table.to_csv(index=False)):
        found = cli_json("evaluate", write("g", gold), write("p", lines(SCORES)), *flags)
        assert found["auc"] == pytest.approx(metrics.roc_auc_score(YES, SCORES))
        assert found["average_precision"] == pytest.approx(
            metrics.average_precision_score(YES, SCORES)
        )
        assert found["pearson"] == pytest.approx(np.corrcoef(YES, SCORES)[0, 1])
        assert found["auc_ci"][0] < found["auc"] < found["auc_ci"][1]
    assert softsim.evaluate(table.verdict, SCORES, positive=yes).auc == found["auc"]


def test_counted_resamples_equal_real_ones():
    counts = RNG.multinomial(400, [1 / 400] * 400, 5).astype(np.int32)
    for ours, theirs in [
        ("auc", "roc_auc_score"),
        ("average_precision", "average_precision_score"),
    ]:
        expected = [getattr(metrics, theirs)(YES.repeat(n), SCORES.repeat(n)) for n in counts]
        assert getattr(Ranker(SCORES), ours)(counts, YES) == pytest.approx(expected)


def test_the_threshold_has_the_best_f1_or_the_most_recall_at_a_precision():
    precision, recall, _ = metrics.precision_recall_curve(YES, SCORES)
    best = softsim.evaluate(YES, SCORES).threshold
    f1 = 2 * precision * recall / (precision + recall)
    assert metrics.f1_score(YES, best <= SCORES) == pytest.approx(f1.max())
    called = softsim.evaluate(YES, SCORES, precision=0.95).threshold <= SCORES
    assert metrics.precision_score(YES, called) >= 0.95
    assert metrics.recall_score(YES, called) == recall[precision >= 0.95].max()


def test_what_a_threshold_achieves_is_not_measured_on_the_rows_that_chose_it():
    rng, claimed, own = np.random.default_rng(1), [], []
    for seed in range(60):
        yes, noise = rng.random(100) < 0.5, rng.random(100)
        found = decide(yes, noise, 0.9, seed)
        if found.precision is not None:
            claimed.append(found.precision)
            own.append(yes[noise >= found.threshold].mean())
    assert min(own) >= 0.9 and np.mean(claimed) < 0.7


def test_a_precision_that_nothing_reaches_is_said(write):
    files = write("g", lines([0, 1, 0, 1, 0])), write("p", lines([5, 4, 3, 2, 1]))
    found = cli_json("evaluate", *files, "--precision", 0.95)
    assert found["threshold"] is None and found["auc"] == 0.5
    assert (
        "no threshold reaches a precision of 0.95"
        in cli("evaluate", *files, "--precision", 0.95).stdout
    )


def test_ratings_get_no_label_statistics(write):
    files = write("g", lines([0, 1, 2])), write("p", lines([1, 3, 2]))
    assert "auc" not in cli_json("evaluate", *files)
    assert "yes/no labels" in refused("evaluate", *files, "--precision", 0.5)
    assert "yes/no labels" in refused("compare", *files, files[1], "--measure", "auc")
    assert "line 3: expected two labels" in refused("evaluate", *files, "--positive", 1)


def test_compare_tests_auc(write):
    files = [write(f"f{n}", lines(each)) for n, each in enumerate([YES * 1, SCORES, WORSE])]
    found, default = cli_json("compare", *files, "--measure", "auc"), cli_json("compare", *files)
    gap = metrics.roc_auc_score(YES, SCORES) - metrics.roc_auc_score(YES, WORSE)
    assert found["difference"] == pytest.approx(gap) and found["p_value"] < 0.01
    assert default["measure"] == "pearson" and default["auc"] == found
    assert "< 0.0010" in cli("compare", *files).stdout


@pytest.fixture
def labelled(tmp_path):
    """Pairs that share more words are likelier to be a yes, by a known curve."""
    rng, rows = np.random.default_rng(2), []
    for _ in range(1500):
        words, shared = [f"w{n}" for n in rng.choice(9999, 16, False)], rng.integers(8)
        chance = 1 / (1 + np.exp(4 - shared))
        label = "yes" if rng.random() < chance else "no"
        rows.append([" ".join(words[:8]), " ".join(words[8 - shared : 16 - shared]), label, chance])
    table = pd.DataFrame(rows, columns=["text1", "text2", "label", "chance"])
    table.drop(columns="chance").to_csv(tmp_path / "l.csv", index=False)
    return tmp_path / "l.csv", table


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet", "xlsx"])
def test_train_fits_a_probability_and_score_applies_its_threshold(labelled, tmp_path, suffix):
    (path, table), out = labelled, tmp_path / f"scored.{suffix}"
    flags = ["--system", "token_cosine", "--out", tmp_path / "m", "--precision", 0.8]
    assert cli_json("train", path, *flags)["scores"]["token_cosine, cross-validated"]["auc"] > 0.8
    cli("score", path, "--system", "token_cosine", "--out", out)
    cli("score", out, "--model", tmp_path / "m", "--out", out)
    read = {"csv": pd.read_csv, "parquet": pd.read_parquet, "xlsx": pd.read_excel}.get(suffix)
    scored = read(out) if read else pd.read_json(out, lines=True)
    assert list(scored)[3:] == ["score", "softsim_decision", "softsim_score"]
    assert (scored.softsim_score - table.chance).abs().mean() < 0.04
    assert 0.8 <= metrics.precision_score(table.label == "yes", scored.softsim_decision) < 0.92


def test_without_the_flag_labels_train_as_ratings_of_0_and_1(labelled, tmp_path):
    found = cli_json("train", labelled[0], "--system", "token_cosine", "--out", tmp_path / "m")
    header = cli("score", labelled[0], "--model", tmp_path / "m").stdout.partition("\n")[0]
    assert found["scale"] == [0, 1] and header == "text1,text2,label,score"
