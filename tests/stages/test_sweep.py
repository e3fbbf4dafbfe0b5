"""The grid of `sweep`, on the sample."""

import re
import shlex

import pandas as pd
import pytest
from ruamel.yaml import YAML

from tests.helpers import stages_run

COLUMNS = ["system", "benchmark", "pearson"]
COLUMNS += ["difference", "difference_low", "difference_high", "p_holm"]


def test_a_point_scores_as_the_experiment_that_adopts_it(study):
    own = study.json("metrics/validation.json")["cv_lee"]
    study.set({"sweep": {"svr": {"C": [1, 5], "gamma": [0.1, 1]}}})
    said = study.run("dvc", "repro", "sweep")
    assert stages_run(said) == ["settings", "sweep"]
    table = pd.read_csv(study.folder / "metrics/sweep.csv")
    assert list(table) == ["svr.C", "svr.gamma", *COLUMNS]
    assert set(table.system) == {"system1", "system2", "system3", "nlpm", "lex_only"}
    assert len(table) == 4 * 5 and set(table.benchmark) == {"cv_lee"}
    for row in table.itertuples():
        difference = row.pearson - own[row.system]["pearson"]
        assert row.difference == pytest.approx(difference, abs=2e-4)
        assert row.difference_low <= row.difference <= row.difference_high
    unchanged = table[(table["svr.C"] == 1) & (table["svr.gamma"] == 1)]
    assert (unchanged.difference == 0).all() and (unchanged.p_holm == 1).all()

    study.run("dvc", "plots", "show", "metrics/sweep.csv")
    assert "difference_high" in (study.folder / "dvc_plots/index.html").read_text()

    advice = r"(\w+) on cv_lee: the best is svr.*\n.*Against.*\n.*\n  To adopt it: (.*)"
    system, command = re.search(advice, said).groups()
    study.run(*shlex.split(command), "validate")
    adopted = study.json("metrics/validation.json")["cv_lee"][system]["pearson"]
    assert adopted == table[table.system == system].pearson.max()


def test_a_recipes_features_are_swept_for_that_system_alone(study):
    options = [["window", "rbm"], ["matrix", "lexical", "pos"]]
    study.set({"sweep": {"recipes": {"nlpm": {"features": options}}}})
    said = study.stage("sweep")
    table = pd.read_csv(study.folder / "metrics/sweep.csv")
    own = study.json("metrics/validation.json")["cv_lee"]
    assert list(table.system) == ["nlpm", "nlpm"]
    assert list(table.pearson) == [own["nlpm"]["pearson"], own["system1"]["pearson"]]
    assert "the best is recipes.nlpm.features=[matrix,lexical,pos]" in said
    assert "Every other point is significantly worse" in said

    study.set({"sweep": {"ridge": {"linear_penalty": [0.0500001]}}})
    assert "These cannot be told from it: " in study.stage("sweep")
    study.set({"sweep": {"recipes": {"nlpm": {"features": [["meaning"]]}}}})
    assert "meaning, which no listed system computes" in study.stage("sweep", ok=False)


def test_params_with_no_grid_load_nothing_that_fits(fresh):
    params = YAML(typ="safe").load(fresh.folder / "params.yaml")
    del params["sweep"]
    YAML().dump(params, fresh.folder / "params.yaml")
    said = fresh.run("python", "-X", "importtime", "-m", "stages.sweep")
    assert "There is no grid to sweep" in said
    assert "softsim.core" in said and "softsim.study" not in said and "sklearn" not in said
    assert (fresh.folder / "metrics/sweep.csv").read_text() == ",".join(COLUMNS) + "\n"
