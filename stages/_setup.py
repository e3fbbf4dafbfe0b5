"""The feature settings of this study."""

from softsim.features._base import FeatureSettings, Setup
from stages._stage import DATA, Stage


def feature_setup(stage: Stage) -> Setup:
    windows = sorted(set(stage.param("windows", list[int])))
    settings: FeatureSettings = stage.param("features", FeatureSettings)
    return Setup(DATA, stage.param("corpus.language", str), windows, settings)
