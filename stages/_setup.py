"""Where this study's measures find their resources and settings."""

from softsim.measures.setup import FeatureSettings, Setup
from stages._stage import DATA, Stage


def feature_setup(stage: Stage) -> Setup:
    windows = sorted(set(stage.param("windows", list[int])))
    settings: FeatureSettings = stage.param("features", FeatureSettings)
    return Setup(DATA, stage.param("corpus.language", str), windows, settings)
