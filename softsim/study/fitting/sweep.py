"""Cross-validates the points of a grid, and tests them against the study's own setting."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from softsim.evaluation.bootstrap import LEVEL, RESAMPLES_PER_TEST, Estimate, bootstrap, holm
from softsim.evaluation.correlation import rounded
from softsim.evaluation.records import Record, with_interval
from softsim.study.fitting.grid import Grid, Point, written
from softsim.study.fitting.validation import CrossValidation, Trial
from softsim.study.validation import Parts

_OWN = 0
_SHOWN_AS_TIED = 12


@dataclass(frozen=True)
class Case:
    """One system on one benchmark. Points that fit the system in the same way are one setting.

    `settings` has the params that make each, with the study's own first. `trials` has how each
    is fitted. `setting_of_point` has, for each point of the grid, the place of its setting.
    """

    system: str
    benchmark: str
    settings: list[Point]
    trials: list[Trial]
    setting_of_point: list[int]


@dataclass(frozen=True)
class Swept:
    """`scores` has each setting's weighted Pearson."""

    case: Case
    scores: list[Estimate]

    def p_against(self, reference: int) -> list[float]:
        """For each setting, its paired test against the reference, with Holm's correction."""
        others = [score for place, score in enumerate(self.scores) if place != reference]
        corrected = holm([(score - self.scores[reference]).p_value for score in others])
        corrected.insert(reference, 1.0)
        return corrected


def plan(grid: Grid, system: str, benchmark: str) -> Case:
    settings: list[Point] = [{}]
    trials = [Trial(*grid.fitting(system, {}), benchmark)]
    setting_of_point = []
    for point in grid.points:
        trial = Trial(*grid.fitting(system, point), benchmark)
        if trial not in trials:
            sections = (f"recipes.{system}.", f"{trial.recipe.learner}.")
            settings.append({key: point[key] for key in point if key.startswith(sections)})
            trials.append(trial)
        setting_of_point.append(trials.index(trial))
    return Case(system, f"cv_{benchmark}", settings, trials, setting_of_point)


def sweep(cases: list[Case], validation: CrossValidation, resamples: int) -> list[Swept]:
    """A case with no pairs to cross-validate on is left out."""
    # Every fit is asked for at once, so that the cores stay busy.
    results = iter(validation.run([trial for case in cases for trial in case.trials]))
    found = []
    for case in cases:
        predicted = [next(results) for _ in case.trials]
        if predicted[_OWN]:
            found.append(Swept(case, _estimates(predicted, validation, resamples)))
    return found


def table(grid: Grid, swept: list[Swept]) -> Iterator[Record]:
    """A row for each system, benchmark and point."""
    for each in swept:
        p_holm = each.p_against(_OWN)
        for point, setting in zip(grid.points, each.case.setting_of_point, strict=True):
            score = each.scores[setting]
            yield {
                **{key: written(value) for key, value in point.items()},
                "system": each.case.system,
                "benchmark": each.case.benchmark,
                "pearson": rounded(score.value),
                **with_interval("difference", score - each.scores[_OWN]),
                "p_holm": rounded(p_holm[setting]),
            }


def advice(grid: Grid, swept: Swept) -> list[str]:
    """The best setting, those that cannot be told from it, and how to adopt it."""
    values = np.array([score.value for score in swept.scores])
    heading = f"{swept.case.system} on {swept.case.benchmark}"
    if np.isnan(values).all():
        return [f"{heading}: no point has a score, as each predicts one value for every pair."]
    best = int(np.nanargmax(values))
    lines = [f"{heading}: the best is {_name(swept, best)}, with Pearson {values[best]:.4f}."]
    if best != _OWN and not np.isnan(values[_OWN]):
        gain = swept.scores[best] - swept.scores[_OWN]
        low, high = gain.interval
        p_holm = swept.p_against(_OWN)[best]
        lines.append(
            f"  Against the study's own setting: {gain.value:+.4f} [{low:+.4f}, {high:+.4f}], "
            f"p {'<' if gain.at_floor else '='} {p_holm:.4f} after Holm's correction."
        )
    lines.append(f"  {_ties(swept, best)}")
    if best == _OWN:
        lines.append("  There is nothing to adopt.")
    else:
        flags = grid.flags({key: [value] for key, value in swept.case.settings[best].items()})
        lines.append(f"  To adopt it: dvc exp run {flags}")
    return lines


def _estimates(
    predicted: list[Parts], validation: CrossValidation, resamples: int
) -> list[Estimate]:
    """Each setting's weighted Pearson, all on the same resamples."""
    design = validation.design
    gold = {name: design.sets.gold[rows] for name, (rows, _) in predicted[_OWN].items()}
    by_setting = {}
    for place, parts in enumerate(predicted):
        by_setting[str(place)] = {name: scores for name, (_, scores) in parts.items()}
    resamples = max(resamples, RESAMPLES_PER_TEST * len(predicted))
    found = bootstrap(gold, by_setting, resamples, design.seed, measures=["pearson"])
    return [found[place, "weighted", "pearson"] for place in by_setting]


def _name(swept: Swept, setting: int) -> str:
    if setting == _OWN:
        return "the study's own setting"
    point = swept.case.settings[setting]
    return " ".join(f"{key}={written(value)}" for key, value in point.items())


def _ties(swept: Swept, best: int) -> str:
    p_holm = swept.p_against(best)
    tied = [place for place, p in enumerate(p_holm) if place != best and p >= LEVEL]
    if not tied:
        return "Every other point is significantly worse."
    names = [_name(swept, place) for place in tied[:_SHOWN_AS_TIED]]
    if len(tied) > _SHOWN_AS_TIED:
        names.append(f"and {len(tied) - _SHOWN_AS_TIED} more")
    return f"These cannot be told from it: {'; '.join(names)}."
