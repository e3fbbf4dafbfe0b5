"""How a system works on a collection: what its recipe says, and the defaults for the rest."""

from dataclasses import dataclass

from softsim.neural.spec import ENGLISH_ONLY, SMALL_ENCODER, EncoderSpec
from softsim.systems.catalogue import BASELINES, Catalogue
from softsim.systems.choice import languages_of
from softsim.systems.folder import SavedCandidates, SavedScreen, SavedSystem

# The least score of a repeat, as a share of the system's scale, where its recipe gives none.
_DUPLICATES_BY_SCORE = 0.82
_DUPLICATES_BY_SPELLING = 0.75
_DUPLICATES_BY_COSINE = 0.9


@dataclass(frozen=True)
class CollectionRules:
    """`rescores` is False where the similarity that finds the candidates is the score itself.

    `scale` is the range of the scores. `languages` is None for a system that reads any.
    """

    candidates: SavedCandidates
    rescores: bool
    scale: tuple[float, float]
    duplicates: float
    languages: list[str] | None
    screen: SavedScreen | None = None


def default_mix(encoder: EncoderSpec = SMALL_ENCODER) -> CollectionRules:
    """For when no system is named."""
    return _by_similarity(SavedCandidates(encoder=encoder), _DUPLICATES_BY_COSINE)


def mix_of(catalogue: Catalogue) -> CollectionRules:
    """The similarity that finds the candidates of the catalogue's default system, as the score."""
    return _by_similarity(rules_of(catalogue).candidates, _DUPLICATES_BY_COSINE)


def rules_of(catalogue: Catalogue) -> CollectionRules:
    """Of the catalogue's default system."""
    name = catalogue.default
    saved = catalogue.saved(name)
    if saved is None:
        meaning_alone = SavedCandidates(encoder=catalogue.encoder(name), spelling=0.0)
        return _by_similarity(meaning_alone, _DUPLICATES_BY_COSINE)
    if _is_similarity_of_spelling(saved):
        return _by_similarity(saved.candidates, saved.duplicates or _DUPLICATES_BY_SPELLING)

    low, high = 0.0, 1.0
    if saved.learner and saved.scale and not saved.calibration:
        low, high = saved.scale
    if saved.calibration:
        duplicates = saved.calibration.threshold
    elif saved.duplicates is not None:
        duplicates = saved.duplicates
    else:
        duplicates = low + _DUPLICATES_BY_SCORE * (high - low)
    return CollectionRules(
        candidates=_as_trusted(saved.candidates, catalogue),
        rescores=True,
        scale=(low, high),
        duplicates=duplicates,
        languages=languages_of(catalogue, name),
        screen=saved.screen,
    )


def _by_similarity(candidates: SavedCandidates, duplicates: float) -> CollectionRules:
    is_english = candidates.encoder is not None and candidates.encoder.model in ENGLISH_ONLY
    return CollectionRules(
        candidates=candidates,
        rescores=False,
        scale=(0.0, 1.0),
        duplicates=duplicates,
        languages=["en"] if is_english else None,
    )


def _as_trusted(candidates: SavedCandidates, catalogue: Catalogue) -> SavedCandidates:
    if candidates.encoder is None:
        return candidates
    return candidates.model_copy(update={"encoder": catalogue.setup.as_trusted(candidates.encoder)})


def _is_similarity_of_spelling(saved: SavedSystem) -> bool:
    has_the_same_column = saved.columns == BASELINES["char_tfidf"].columns
    return has_the_same_column and saved.learner is None and saved.candidates.encoder is None
