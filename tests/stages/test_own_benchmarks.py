"""A user's folder as a benchmark, yes/no labels and an outside system, through the pipeline."""

import json

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from tests.helpers import ROOT

TABLE = pd.read_csv(ROOT / "examples/pairs.csv")
MINE = (TABLE.rating + np.arange(40) % 3).to_numpy() * 1e-7


def test_they_appear_in_the_metrics_the_report_and_diffs(study, write):
    for name, rows in {"x": TABLE[:20], "y": TABLE[20:]}.items():
        write(
            f"study/inputs/desk/STS2030.input.{name}.txt",
            "".join(f"{a}\t{b}\tsrc\n" for _, a, b, _ in rows.itertuples()),
        )
        write(
            f"study/inputs/desk/STS2030.gs.{name}.txt",
            "\n" + "".join(f"{r}\n" for r in rows.rating[1:]),
        )
        run = write(
            f"study/inputs/mine/desk/STS.output.{name}.txt", "\n".join(map(str, MINE[rows.index]))
        )
    write("study/inputs/seen.csv", TABLE[15:].to_csv(index=False))
    labels = TABLE.assign(rating=np.where(TABLE.rating > 5, "same", "other"))
    write("study/inputs/labels.csv", labels.to_csv(index=False))
    write("study/inputs/mine/labels.csv", TABLE.assign(rating=MINE)[::-1].to_csv(index=False))
    sets = {
        "desk": {"files": "inputs/desk", "training": "seen"},
        "seen": {"files": ["inputs/seen.csv", "inputs/more.csv"], "role": "training"},
        "labels": {"files": "inputs/labels.csv", "positive": "same", "systems": ["char_tfidf"]},
    }
    write("study/inputs/more.csv", TABLE.assign(text1="Now " + TABLE.text1).to_csv(index=False))
    study.set({"pairs.sets": sets, "pairs.outside": {"mine": "inputs/mine"}, "ablations": {}})
    study.set({"systems": ["lex_only", "char_tfidf", "classic"]})
    said = study.stages(
        *("pairs", "translations", "protocol", "features"),
        *("validate", "train", "evaluate", "ablate", "report"),
    )
    assert "classic: training pairs dropped as they are scored too: 24 for desk" in said
    assert "lex_only: training pairs dropped" not in said

    results = (
        pd.read_csv(study.folder / "metrics/results.csv")
        .set_index(["benchmark", "system", "subset"])
        .sort_index()
    )
    rated = TABLE.drop([0, 20])
    pooled = results.loc["desk", "mine", "pooled"]
    assert pooled.n == 38 and "train:unknown" in pooled.signature
    assert pooled.pearson == pytest.approx(
        np.corrcoef(rated.rating, MINE[rated.index])[0, 1], abs=1e-4
    )
    assert (
        len((study.folder / "data/predictions/classic/desk/STS.output.x.txt").read_text().split())
        == 19
    )
    auc = study.json("metrics/summary.json")["auc_labels"]
    assert set(auc) == {"char_tfidf", "mine"}
    assert auc["mine"] == pytest.approx(roc_auc_score(TABLE.rating > 5, MINE), abs=1e-4)
    page = (study.folder / "data/report/index.html").read_text()
    assert "On desk, mine is best" in page and "An outside system" in page
    assert "mine" in (study.folder / "data/report/tables/desk-tests.csv").read_text()

    study.run("dvc", "commit", "--force")
    study.commit()
    run.write_text("\n".join(map(str, MINE[:20])))
    assert study.repro("evaluate") == ["pairs", "translations", "protocol", "train", "evaluate"]
    (change,) = json.loads(study.run("softsim", "diff", "--json", errors=False))["comparisons"]
    assert (change["system"], change["benchmark"]) == ("mine", "desk")
    run.write_text("1\n2\n")
    assert "STS.output.y.txt, line 3: expected 20 predictions" in study.stage("pairs", ok=False)
    run.unlink()
    assert "STS.output.y.txt: this file is missing" in study.stage("pairs", ok=False)
