"""dvc.yaml and params.yaml, against the code."""

import pytest

from softsim.encoders.spec import KNOWN
from softsim.errors import SoftsimError
from softsim.features._base import family, family_names
from softsim.report.table import Table
from softsim.study import set_params
from stages._schema import Params, checked_params
from tests import import_graph
from tests.helpers import ROOT, refused

STAGES = import_graph.stages()


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_lists_exactly_the_code_that_it_imports(name):
    deps = STAGES[name].get("do", STAGES[name])["deps"]
    listed = [each for each in deps if each.startswith(import_graph.CODE)]
    assert listed == import_graph.needed(STAGES[name]), "run `python -m tests.import_graph`"


def test_every_family_has_a_stage_that_depends_on_its_resources():
    found = {"encoder"}
    for stage in STAGES.values():
        body = stage.get("do", stage)
        if "stages.features" in body["cmd"]:
            for name in stage.get("foreach", body["cmd"].split()[-1:]):
                assert {f"data/{need}" for need in family(name).NEEDS} <= set(body["deps"])
                found.add(name)
    assert found == set(family_names())


def test_the_report_follows_every_param_that_can_change_a_result():
    assert set(STAGES["report"]["params"]) == set(Params.model_fields) - {"compute", "mirrors"}


def test_the_library_imports_no_stage():
    modules = [
        ".".join(p.relative_to(ROOT).with_suffix("").parts) for p in ROOT.glob("softsim/**/*.py")
    ]
    assert not [name for name in import_graph.closure(*modules) if name.startswith("stages")]


@pytest.fixture
def params(write, monkeypatch):
    path = write("params.yaml", (ROOT / "params.yaml").read_text())
    monkeypatch.chdir(path.parent)
    return path


def test_params_are_read_as_dvc_reads_them(params):
    params.write_text(
        params.read_text().replace("rate: 0.02", "rate: 1e-05").replace("[pl]", "[no]")
    )
    found = checked_params()
    assert (found.rbm.rate, found.languages) == (0.00001, ["no"])
    assert found.encoders.declared == KNOWN


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"svr.c": 2}, "svr.c is not a setting. Did you mean C\\? Allowed: C, gamma"),
        ({"svm": {}}, "svm is not a setting. Did you mean svr"),
        ({"svr.C": -1}, "svr.C is -1. It should be greater than 0"),
        ({"rbm.epochs": "5"}, "rbm.epochs is '5'. It should be a valid integer"),
        ({"features.rbm_code": "raw"}, "'centred' or 'probability'"),
        (
            {"recipes.nlpm.feature": []},
            "recipes.nlpm.feature is not a setting. Did you mean features",
        ),
        ({"windows": [2, 7]}, "Add rbm.hidden.w7"),
        ({"encoders.models": ["minlim"]}, "minlim. Did you mean minilm"),
    ],
)
def test_a_bad_param_is_named_with_what_is_allowed(params, change, message):
    set_params(params, change)
    with pytest.raises(SoftsimError, match=message):
        checked_params()


def test_init_refuses_a_folder_in_use(params):
    assert "not an empty folder" in refused("init", params.parent)


def test_users_text_stays_text_in_every_export(tmp_path):
    Table("t", "T", ["text", "r"], [["=a|b_c & <i>\\x [l](u)", "-0.5 [-0.6, +0.1]"]]).export(
        tmp_path
    )
    assert "'=a|b_c" in (tmp_path / "t.csv").read_text()
    assert r"=a\|b_c \& \<i\>\\x \[l](u) | -0.5 [-0.6, +0.1]" in (tmp_path / "t.md").read_text()
    assert (
        r"b\_c \& \textless{}i\textgreater{}\textbackslash{}x" in (tmp_path / "t.tex").read_text()
    )
