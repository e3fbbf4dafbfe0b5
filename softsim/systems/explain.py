"""Why a pair got its score."""

from dataclasses import dataclass, field
from itertools import product
from math import comb

import numpy as np

from softsim.measures.base import Match, Measure
from softsim.measures.registry import all_measures
from softsim.systems.catalogue import Catalogue
from softsim.systems.correction import Readings
from softsim.systems.head import Head
from softsim.systems.reasons import WHY_FIXED, gather_evidence, gives_evidence, reasons_for
from softsim.systems.recipes import families_of
from softsim.systems.system import System
from softsim.text.batch import Batch
from softsim.text.texts import Texts
from softsim.text.tokens import Pair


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
    catalogue: Catalogue, system: System, pair: Pair, everything: bool = False
) -> Explanation:
    """With `everything`, the model's other measures give their evidence too."""
    batch = Batch([pair], system.language)
    readings = system.read(batch)
    score = float(system.head.scores(readings)[0])
    why_fixed = WHY_FIXED.get(readings.fixed[0])
    base, parts = _contributions(system, readings)
    rest = score - base - sum(parts.values())
    if abs(rest) > 1e-6:
        parts[why_fixed or "held to the scale"] = rest

    texts = Texts(pair, system.language)
    witnesses = system.measures
    if everything:
        witnesses = _others(catalogue, system) + witnesses
    evidence = gather_evidence(system, witnesses, texts)
    return Explanation(
        system=system.name,
        score=round(score, 6),
        base=round(base, 6),
        contributions={name: round(part, 6) for name, part in parts.items()},
        words=evidence.words or [],
        unmatched1=evidence.unmatched1 or [],
        unmatched2=evidence.unmatched2 or [],
        windows=evidence.windows or [],
        concepts=evidence.concepts or {},
        unknown_words=system.unknown_words(texts),
        reasons=reasons_for(system, pair, score, evidence),
    )


def _others(catalogue: Catalogue, system: System) -> list[Measure]:
    """Measures with evidence that the system does not use, but whose resources the model holds."""
    own = {type(measure) for measure in system.measures}
    others = [kind for kind in all_measures() if gives_evidence(kind) and kind not in own]
    return [kind(catalogue.setup) for kind in others if kind.needs and catalogue.holds(kind.needs)]


def _contributions(system: System, readings: Readings) -> tuple[float, dict[str, float]]:
    """Exact Shapley values of the families, a family left out taking its training mean.

    A family's hidden states, which a trained model may read, come and go with its columns.
    """
    (row,) = readings.table
    families = families_of(system.columns)
    family_of_column = np.array([families.index(name.partition(".")[0]) for name in system.columns])
    regressor = system.head.regressor
    parts = {}
    if regressor is None:
        for place, name in enumerate(families):
            parts[name] = float(row[family_of_column == place].sum() / len(row))
        return 0.0, parts

    # (subsets of the families, families): whether the family is in the subset.
    count = len(families)
    present = np.array(list(product([False, True], repeat=count)))
    states = {}
    for name, mean in _mean_states(system.head, readings).items():
        is_present = present[:, [families.index(name.partition(".")[0])]]
        states[name] = np.where(is_present, readings.states[name], mean)
    table = np.where(present[:, family_of_column], row, regressor.mean)
    none_fixed = np.full(len(table), np.nan)
    values = system.head.answers(system.head.raw(Readings(table, none_fixed, states)))
    for place, name in enumerate(families):
        # These two list the subsets of the other families in the same order.
        with_it, without_it = present[:, place], ~present[:, place]
        sizes = present[without_it].sum(axis=1)
        weights = [1 / (count * comb(count - 1, size)) for size in sizes]
        parts[name] = float((values[with_it] - values[without_it]) @ weights)
    return float(values[0]), parts


def _mean_states(head: Head, readings: Readings) -> dict[str, np.ndarray]:
    """Each block that the head reads, for the average pair that it was last trained on."""
    means = {}
    for correction in head.corrections:
        if correction.regressor is None:
            continue
        start = readings.table.shape[1]
        for name in correction.states:
            width = readings.states[name].shape[1]
            means[name] = correction.regressor.mean[start : start + width]
            start += width
    return means
