"""The `sweep` param: its points, its errors, and the flags that it prints."""

import shlex

import pytest
from dvc.utils.hydra import apply_overrides
from ruamel.yaml import YAML

from softsim.core.errors import SoftsimError
from softsim.study.fitting.grid import read_grid
from softsim.study.fitting.sweep import plan
from tests.helpers import ROOT

PARAMS = YAML(typ="safe").load(ROOT / "params.yaml")


def grid_of(sweep):
    return read_grid(PARAMS | {"sweep": sweep})


def test_the_points_are_every_combination_once():
    grid = grid_of({"svr": {"C": [0.1, 10, 0.1], "gamma": [0.3, 1]}})
    found = [(point["svr.C"], point["svr.gamma"]) for point in grid.points]
    assert found == [(0.1, 0.3), (0.1, 1), (10, 0.3), (10, 1)]


def test_points_that_fit_a_system_alike_are_fitted_once():
    grid = grid_of({"svr": {"C": [1, 10]}, "ridge": {"gamma": [0.1, 0.5]}})
    case = plan(grid, "system2", "sts2013")
    assert case.settings == [{}, {"svr.C": 10}]
    assert case.setting_of_point == [0, 0, 1, 1]
    assert plan(grid, "classic", "sts2013").setting_of_point == [1, 2, 1, 2]


@pytest.mark.parametrize(
    ("sweep", "message"),
    [
        ([1, 2], "sweep is \\[1, 2\\]. Give it params with lists"),
        ({"svr": {"C": 10}}, "sweep.svr.C is 10. Give a list"),
        ({"svr": {"C": []}}, "sweep.svr.C is \\[\\]. Give a list"),
        ({"svr": {"c": [1]}}, "sweep.svr.c is not a setting. Did you mean C"),
        ({"svm": {"C": [1]}}, "sweep.svm.C is not a setting. Did you mean svr"),
        ({"svr": {"C": [1, -1]}}, "sweep.svr.C is -1. It should be greater than 0"),
        ({"svr": [{"C": 1}]}, "sweep.svr is a list"),
        ({"svr": {"C": list(range(1, 502))}}, "501 points"),
        ({"recipes": {"nlpm": {"features": ["window", "rbm"]}}}, "Give a list of lists"),
        ({"recipes": {"nlmp": {"features": [["rbm"]]}}}, "Did you mean nlpm"),
        ({"recipes": {"esa": {"features": [["rbm"]]}}}, "no regressor is not cross-validated"),
        ({"evaluation": {"resamples": [10, 20]}}, "changes no cross-validated score"),
    ],
)
def test_a_bad_grid_is_named_with_its_remedy(sweep, message):
    with pytest.raises(SoftsimError, match=message):
        grid_of(sweep)


def test_a_param_of_an_earlier_stage_gets_the_line_that_queues_it():
    with pytest.raises(SoftsimError) as refusal:
        grid_of({"rbm": {"hidden": {"w3": [20, 50]}}, "svr": {"C": [1, 10]}})
    assert "`dvc exp run --queue -S rbm.hidden.w3=20,50 -S svr.C=1,10 validate`" in str(
        refusal.value
    )


def test_dvc_reads_the_printed_flags_as_the_values_that_were_swept(write):
    values = {
        "svr.gamma": [1e-05],
        "svr.standardise": [True],
        "recipes.nlpm.features": [["window", "baseline.char_tfidf"]],
        "recipes.nlpm.drop": [["*.n21", "rbm.n[23]"]],
    }
    path = write("params.yaml", (ROOT / "params.yaml").read_text())
    apply_overrides(path, shlex.split(grid_of({}).flags(values))[1::2])
    params = YAML(typ="safe").load(path)
    assert (params["svr"]["gamma"], params["svr"]["standardise"]) == (0.00001, True)
    assert params["recipes"]["nlpm"]["features"] == ["window", "baseline.char_tfidf"]
    assert params["recipes"]["nlpm"]["drop"] == ["*.n21", "rbm.n[23]"]
