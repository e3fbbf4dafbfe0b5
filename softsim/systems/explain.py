"""Why a pair got its score."""

from dataclasses import dataclass, field
from math import comb
from typing import Any

import numpy as np

from softsim.evaluation.scale import MAX_RATING
from softsim.measures.base import Evidence, Match, Measure
from softsim.measures.registry import all_measures
from softsim.systems.catalogue import Catalogue
from softsim.systems.recipes import families_of
from softsim.systems.system import System
from softsim.text.batch import Batch
from softsim.text.texts import Texts
from softsim.text.tokens import Pair

_FIXED = {0: "no words", MAX_RATING: "the same text"}


@dataclass(frozen=True)
class Explanation:
    """`score` is `base`, the score of an average training pair, plus the `contributions`.

    `reasons` say in words what the system noticed.
    `concepts` are the shared Wikipedia articles, each with its share of the ESA cosine.
    """

    system: str
    score: float
    base: float
    contributions: dict[str, float]
    words: list[Match]
    unmatched1: list[str]
    unmatched2: list[str]
    windows: list[Match]
    concepts: dict[str, float]
    unknown_words: list[str]
    reasons: list[str] = field(default_factory=list)


def explain(
    catalogue: Catalogue, name: str | None, pair: Pair, everything: bool = False
) -> Explanation:
    """With `everything`, the model's other measures give their evidence too."""
    system = catalogue.system(name)
    batch = Batch([pair], system.language)
    table, fixed = system.table(batch), system.fixed(batch)
    score = float(system.head.scores(table, fixed)[0])
    base, parts = _contributions(system, table[0])
    if abs(rest := score - base - sum(parts.values())) > 1e-6:
        parts[_FIXED.get(fixed[0], "held to the scale")] = rest
    texts = Texts(pair, system.language)
    shown: dict[str, Any] = vars(_same_words(system.reading(texts))) | {
        "windows": [],
        "concepts": {},
    }
    witnesses = (_others(catalogue, system) if everything else []) + system.measures
    reasons: dict[str, list[str]] = {}
    for measure in [] if system.reading(texts).blank.any() else witnesses:
        if type(measure).evidence is not Measure.evidence:
            found = measure.evidence(measure.analyse(texts), 0, 1)
            shown |= {key: value for key, value in vars(found).items() if value is not None}
            reasons |= found.reasons or {}
    said = [each for family in families_of(system.columns) for each in reasons.get(family, [])]
    shown["reasons"] = [_FIXED[fixed[0]]] if fixed[0] in _FIXED else list(dict.fromkeys(said))
    return Explanation(
        system=system.name,
        score=round(score, 6),
        base=round(base, 6),
        contributions={name: round(part, 6) for name, part in parts.items()},
        unknown_words=system.unknown_words(texts),
        **shown,
    )


def _others(catalogue: Catalogue, system: System) -> list[Measure]:
    """Measures with evidence that the system does not use, but whose resources the model holds."""
    own = {type(measure) for measure in system.measures}
    telling = [k for k in all_measures() if k.evidence is not Measure.evidence and k not in own]
    return [kind(catalogue.setup) for kind in telling if kind.needs and catalogue.holds(kind.needs)]


def _contributions(system: System, row: np.ndarray) -> tuple[float, dict[str, float]]:
    """Exact Shapley values of the families, a family left out taking its training mean."""
    families = families_of(system.columns)
    member = np.array([families.index(name.partition(".")[0]) for name in system.columns])
    if (regressor := system.head.regressor) is None:
        return 0.0, {
            name: float(row[member == i].sum() / len(row)) for i, name in enumerate(families)
        }
    count = len(families)
    present = (np.arange(1 << count)[:, None] >> np.arange(count)) & 1 > 0
    mixed = np.where(present[:, member], row, regressor.mean)
    values = system.head.answers(regressor.raw(mixed))
    parts = {}
    for place, name in enumerate(families):
        without = np.flatnonzero(~present[:, place])
        weights = [1 / (count * comb(count - 1, size)) for size in present[without].sum(axis=1)]
        parts[name] = float((values[without | 1 << place] - values[without]) @ weights)
    return float(values[0]), parts


def _same_words(texts: Texts) -> Evidence:
    first, second = (dict.fromkeys(text) for text in texts.tokens)
    return Evidence(
        words=[Match(word, word, 1.0) for word in first if word in second],
        unmatched1=[word for word in first if word not in second],
        unmatched2=[word for word in second if word not in first],
    )
