"""dvc.yaml and params.yaml, against the code."""

import ast
import json
from contextlib import ExitStack
from pathlib import Path

import pytest

import stages.settings
from softsim.core.errors import SoftsimError
from softsim.core.imports import imported_files
from softsim.measures.registry import all_measures
from softsim.neural.spec import INFERENCE_MODEL, KNOWN
from softsim.study.create import set_params
from stages._schema import Params, checked_params
from stages._stage import Stage, read_params
from tests.helpers import ROOT, STAGES, refused

# No stage needs to depend on these, because they cannot change its numbers.
INERT = (
    "softsim/core/",
    "softsim/__init__.py",
    # Reading params, and checking them.
    *("stages/_stage.py", "stages/_inputs.py", "stages/_schema.py", "stages/_needs.py"),
    # Readers and writers of formats that have a version.
    *("softsim/corpus/store.py", "softsim/resources/wordnet/read.py"),
    *("softsim/study/pair_sets.py", "softsim/study/predictions.py", "softsim/study/validation.py"),
)
# Imports point up this list, never down.
LAYERS = "version core matrices text tables corpus neural resources measures evaluation"
LAYERS = [*LAYERS.split(), "systems", "search", "study", "cli", "__main__"]
PUBLIC_METHODS_OF_A_NAMED_TUPLE = ("_replace", "_asdict")
SOURCES = [p for name in ("softsim", "stages", "benchmarks") for p in ROOT.glob(f"{name}/**/*.py")]


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def has_code(name):
    return len(ast.parse((ROOT / name).read_text()).body) > 1


@pytest.mark.parametrize("name", STAGES)
def test_whatever_a_stage_imports_is_under_its_deps(name):
    module, deps = STAGES[name]["cmd"].split()[2], tuple(STAGES[name]["deps"])
    found = [kind.__module__ for kind in all_measures()] * (name == "features")
    imported = imported_files(module, *found, stop_at=INERT)
    assert [each for each in imported if not each.startswith(deps) and has_code(each)] == []
    assert not [each for each in deps if each.startswith("softsim/core")]
    assert all((ROOT / each).exists() for each in deps if not each.startswith("data/"))


def test_the_pipeline_is_short_and_describes_each_stage():
    assert all(len(stage["desc"]) > 10 for stage in STAGES.values())
    assert len((ROOT / "dvc.yaml").read_text().splitlines()) <= 250
    assert len((ROOT / "dvc.lock").read_text().splitlines()) < 2500


def test_the_features_stage_depends_on_all_that_a_measure_needs():
    needs = {need for kind in all_measures() for need in kind.needs}
    folders = {"data/encoders" if need == "encoder" else f"data/{need}" for need in needs}
    assert folders <= set(STAGES["features"]["deps"])


@pytest.mark.parametrize("key", Params.model_fields)
def test_the_report_follows_every_param_that_can_change_a_result(params, key):
    def settings():
        with ExitStack() as outputs:
            stages.settings.main(Stage(outputs))
        return {path.as_posix(): path.read_text() for path in Path("data/settings").iterdir()}

    before = settings()
    params.write_text(json.dumps(read_params() | {key: "changed"}))
    changed = {path for path, text in settings().items() if text != before[path]}
    assert bool(changed & set(STAGES["report"]["deps"])) == (
        key not in ("compute", "mirrors", "sweep")
    )
    assert bool(changed) == (key not in ("compute", "mirrors"))
    assert "data/settings" in STAGES["sweep"]["deps"]


def test_imports_point_up_the_layers():
    def layer(name):
        assert name.startswith("softsim/"), "the library imports no stage"
        return LAYERS.index(name.split("/")[1].removesuffix(".py"))

    for place, name in enumerate(LAYERS):
        modules = [m for m in map(module_of, SOURCES) if f"{m}.".startswith(f"softsim.{name}.")]
        imported = imported_files(*modules, stop_at=("softsim/__init__.py",))
        assert [each for each in imported if layer(each) > place] == [], name


def test_a_private_name_stays_in_its_folder_or_its_class():
    def private(name):
        return name.startswith("_") and not name.startswith("__")

    found = []
    for path in SOURCES:
        package = module_of(path).rpartition(".")[0]
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    parts = [*node.module.split("."), alias.name]
                    places = [place for place, part in enumerate(parts) if private(part)]
                    found += [(path, alias.name) for p in places if ".".join(parts[:p]) != package]
            elif isinstance(node, ast.Attribute) and private(node.attr):
                is_own = ast.unparse(node.value) in ("self", "cls")
                if not is_own and node.attr not in PUBLIC_METHODS_OF_A_NAMED_TUPLE:
                    found.append((path, node.attr))
    assert found == []


def test_params_are_read_as_dvc_reads_them(params):
    params.write_text(
        params.read_text().replace("rate: 0.02", "rate: 1e-05").replace("[pl]", "[no]")
    )
    found = checked_params()
    assert (found.rbm.rate, found.languages) == (0.00001, ["no"])
    assert found.encoders.declared == KNOWN | {"nli_minilm": INFERENCE_MODEL}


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
