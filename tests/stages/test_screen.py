"""A recipe's `screen` is saved with its system, where it fits that system."""

import pytest

import softsim
from softsim.core.errors import SoftsimError
from softsim.core.settings import validate
from softsim.search.screening import open_screen
from softsim.systems.catalogue import Catalogue
from softsim.systems.recipes import Screen
from tests.helpers import ROOT, cli

PAIR = "Owls hunt mice at night.", "An owl hunts a mouse."


def recipe(features, screen=None):
    found = {"features": features, "regressor": "ridge", "training": "open"}
    if screen:
        found["screen"] = {"system": screen, "band": [3, 4.5]}
    return found


def test_a_screen_is_saved_and_training_drops_it(study, tmp_path):
    study.set(
        {
            "recipes.part": recipe(["baseline"]),
            "recipes.whole": recipe(["baseline", "ngram"], screen="part"),
            "recipes.apart": recipe(["ngram"], screen="part"),
            "systems": ["part", "whole", "apart"],
        }
    )
    study.stages("protocol", "features", "train", "model")
    folder = study.folder / "data/model"
    whole = Catalogue(folder, "whole", False)
    assert whole.saved("whole").screen.band == [3, 4.5] and whole.saved("apart").screen is None
    expected = softsim.load(folder, system="part").score(*PAIR)
    assert open_screen(whole).score_all([PAIR])[0] == expected

    flags = "--model", folder, "--system", "whole", "--scale", 0, 10
    cli("train", ROOT / "examples/pairs.csv", *flags, "-o", tmp_path / "trained")
    assert Catalogue(tmp_path / "trained", None, False).saved("whole").screen is None


def test_a_band_rises():
    with pytest.raises(SoftsimError, match="lower end"):
        validate(Screen, {"system": "part", "band": [4.5, 3]}, "screen", "params.yaml")
