"""The whole of params.yaml. Each stage checks the part that it reads; this catches the rest."""

from typing import Any, Literal

from pydantic import NonNegativeInt

from softsim.core.errors import SoftsimError, choices
from softsim.core.settings import Settings, validate
from softsim.core.workers import Workers
from softsim.corpus.build import CorpusSettings
from softsim.measures.setup import FeatureSettings
from softsim.neural.spec import EncoderSpec, named_model
from softsim.resources.esa.build import EsaSettings
from softsim.resources.lexicon.build import LexiconSettings
from softsim.resources.rbm.train import RbmSettings
from softsim.resources.rbm.windows import SamplingSettings, WindowSizes
from softsim.resources.thesaurus.build import ThesaurusSettings
from softsim.resources.vectors.train import VectorSettings
from softsim.study.fitting.grid import read_grid
from softsim.study.judging.judge import EvaluationSettings
from softsim.study.sets.declaration import PairSettings
from softsim.study.sets.translations import TranslationSettings
from softsim.systems.learners import Folds, Ridge, Svr
from softsim.systems.recipes import DEFAULT_SYSTEM, Name, Recipe
from stages._stage import PARAMS, read_params


class WordNetSettings(Settings):
    enabled: bool


class EncoderSettings(Settings):
    """An encoder is named by a key of `declared`, a hub name or a folder."""

    models: list[str]
    features: str
    default_system: str = DEFAULT_SYSTEM
    declared: dict[Name, EncoderSpec]


class Params(Settings):
    format: Literal[1]
    seed: NonNegativeInt
    mirrors: list[str]
    compute: Workers
    corpus: CorpusSettings
    vectors: VectorSettings
    windows: WindowSizes
    sampling: SamplingSettings
    rbm: RbmSettings
    esa: EsaSettings
    thesaurus: ThesaurusSettings
    wordnet: WordNetSettings
    lexicon: LexiconSettings
    features: FeatureSettings
    pairs: PairSettings
    benchmarks: list[Name]
    headline: list[Name]
    systems: list[Name]
    recipes: dict[Name, Recipe]
    training: dict[str, dict[str, list[str]]]
    svr: Svr
    ridge: Ridge
    sweep: Any = None
    folds: Folds
    encoders: EncoderSettings
    languages: list[str]
    translations: TranslationSettings
    evaluation: EvaluationSettings
    ablations: dict[str, list[str]]
    phrases: list[list[str]]


def checked_params() -> Params:
    written = read_params()
    params = validate(Params, written, "", PARAMS)
    read_grid(written)
    declared = params.encoders.declared
    for name in [*params.encoders.models, params.encoders.features]:
        if named_model(name, declared) is None:
            remedy = f"{choices(name, declared)}; or a hub name or a folder"
            raise SoftsimError(f"encoders names {name}", remedy, PARAMS)
    for size in params.windows:
        if f"w{size}" not in params.rbm.hidden:
            raise SoftsimError(f"windows names {size}", f"Add rbm.hidden.w{size}", PARAMS)
    return params
