"""What a change reruns, through real DVC on the sample."""

import json
import re

import pytest

from softsim.study.pair_sets import load_columns
from tests.helpers import ROOT, closed_address

AFTER_FEATURES = {"settings", "sweep", "validate", "train", "evaluate", "ablate", "model", "report"}
RESOURCES = {"corpus", "vectors", "windows", "rbm", "esa", "thesaurus", "wordnet", "lexicon"}


def edit_all(study, pattern):
    for path in study.folder.glob(pattern):
        path.write_text(path.read_text() + "# edited\n")


def test_code_reruns_only_the_stages_whose_method_it_is(study):
    study.set({"compute.scheduler": closed_address().replace("http", "tcp"), "compute.jobs": 1})
    study.edit("softsim/core/errors.py", "Free some space", "Make some room")
    edit_all(study, "softsim/core/*.py")
    assert study.repro() == ["settings"]
    for folder in ("measures", "systems", "evaluation"):
        edit_all(study, f"softsim/{folder}/**/*.py")
    for reader in ("esa", "lexicon", "rbm", "thesaurus", "vectors", "wordnet"):
        study.edit(f"softsim/resources/{reader}/read.py")
    assert "features" in (stale := study.stale()) and not stale & RESOURCES
    study.edit("softsim/resources/rbm/train.py")
    assert study.stale() & RESOURCES == {"rbm"}
    edit_all(study, "softsim/resources/**/*.py")
    assert study.stale() & RESOURCES == RESOURCES - {"corpus"}


def test_the_svrs_c_reruns_only_training_and_evaluation(study):
    study.set({"svr.C": 10})
    assert set(study.repro()) == AFTER_FEATURES
    changed = study.run("dvc", "metrics", "diff")
    assert "cv_lee.system2" in changed and "classic" not in changed
    assert "svr.C" in study.run("dvc", "exp", "show", "--csv", "--sort-by", "cv_lee.system2")
    study.run("dvc", "plots", "diff")
    assert "held_out_error" in (study.folder / "dvc_plots/index.html").read_text()


def test_one_hidden_size_retrains_one_rbm_and_a_removed_window_is_gone(study):
    def ran(target):
        said = study.run("dvc", "repro", target)
        return re.findall(r"Running stage '(.+)'", said), re.findall("Computing (.+)", said)

    study.set({"rbm.hidden.w3": 20})
    assert ran("features") == (["rbm@3", "features"], ["rbm"])
    study.set({"windows": [2, 3, 5, 10]})
    assert ran("model") == (["windows", "features", "model"], ["ngram", "window"])
    columns = list(load_columns(study.folder / "data/features/rbm"))
    assert columns == ["rbm.n2", "rbm.n3", "rbm.n5", "rbm.n10"]
    assert "n21" not in json.dumps(study.json("data/model/manifest.json"))
    assert not (study.folder / "data/model/rbm/w21").exists()


def test_the_new_family_of_the_docs_needs_only_its_module_and_a_recipe(study):
    guide = (ROOT / "docs/development.md").read_text()
    module = study.folder / "softsim/measures/length.py"
    module.write_text(re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1])
    recipe = {"features": ["length"], "regressor": "none"}
    study.set({"recipes.sized": recipe, "systems": ["classic", "sized"]})
    assert re.findall("Computing (.+)", study.run("dvc", "repro", "model")) == ["length"]
    command = ["softsim", "explain", "a b c d", "e", "--system", "sized", "--json"]
    assert json.loads(study.run(*command, errors=False))["score"] == pytest.approx(0.25)
    study.edit("softsim/measures/length.py", "np.minimum", "2 * np.minimum")
    before = load_columns(study.folder / "data/features/length")["length.ratio"]
    study.stage("features")
    assert (load_columns(study.folder / "data/features/length")["length.ratio"] == 2 * before).all()
