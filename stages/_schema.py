"""The whole of params.yaml. Each stage checks the part that it reads; this catches the rest."""

from typing import Literal

from pydantic import NonNegativeInt

from softsim.core.errors import SoftsimError, choices
from softsim.core.settings import Settings, validate
from softsim.core.workers import Workers
from softsim.corpus.build import CorpusSettings
from softsim.measures.setup import FeatureSettings
from softsim.neural.spec import EncoderSpec
from softsim.resources.esa.build import EsaSettings
from softsim.resources.lexicon.build import LexiconSettings
from softsim.resources.rbm.train import RbmSettings
from softsim.resources.rbm.windows import SamplingSettings, WindowSizes
from softsim.resources.thesaurus.build import ThesaurusSettings
from softsim.resources.vectors.train import VectorSettings
from softsim.study.judging.judge import EvaluationSettings
from softsim.study.sets.declaration import PairSettings
from softsim.study.sets.translations import TranslationSettings
from softsim.systems.learners import Folds, Ridge, Svr
from softsim.systems.recipes import DEFAULT_SYSTEM, Name, Recipe
from stages._stage import PARAMS, read_params


class WordNetSettings(Settings):
    enabled: bool


class EncoderSettings(Settings):
    models: list[Name]
    features: Name
    default_system: Name = DEFAULT_SYSTEM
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
    folds: Folds
    encoders: EncoderSettings
    languages: list[str]
    translations: TranslationSettings
    evaluation: EvaluationSettings
    ablations: dict[str, list[str]]
    phrases: list[list[str]]


def checked_params() -> Params:
    params = validate(Params, read_params(), "", PARAMS)
    declared = params.encoders.declared
    for name in [*params.encoders.models, params.encoders.features]:
        if name not in declared:
            remedy = f"{choices(name, declared)}; add others to encoders.declared"
            raise SoftsimError(f"encoders names {name}", remedy, PARAMS)
    for size in params.windows:
        if f"w{size}" not in params.rbm.hidden:
            raise SoftsimError(f"windows names {size}", f"Add rbm.hidden.w{size}", PARAMS)
    return params
