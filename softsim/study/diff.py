"""What differs between two runs of a study, and whether the scores really changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from softsim.core.artifact import Artifact
from softsim.core.errors import SoftsimError
from softsim.evaluation.bootstrap import LEVEL, RESAMPLES_PER_TEST, Estimate, bootstrap, holm
from softsim.evaluation.correlation import rounded
from softsim.evaluation.signature import checksum
from softsim.study.pair_sets import TRANSLATED, PairSets, directions
from softsim.study.predictions import load_predictions
from softsim.study.runs import Run
from softsim.study.validation import load_validation

_DIGITS = 6
_KINDS = {"validate": "cross-validated scores", "train": "test scores"}


@dataclass(frozen=True)
class Change:
    """Weighted Pearson on both sides. `difference` is B minus A."""

    system: str
    benchmark: str
    a: float | None
    b: float | None
    difference: float | None
    difference_ci: tuple[float, float] | None
    p_value: float | None
    p_holm: float | None


@dataclass(frozen=True)
class Diff:
    """`params` has each changed param's two values. `notes` say what could not be compared."""

    params: dict[str, list[Any]]
    comparisons: list[Change]
    notes: list[str]
    verdict: str
    resamples: int


@dataclass(frozen=True)
class _Scored:
    """One system on one benchmark, by subset. `data` is a checksum of the texts and ratings."""

    gold: dict[str, np.ndarray]
    predictions: dict[str, np.ndarray]
    data: dict[str, str]
    aligned: bool = False


def diff(a: Run, b: Run, resamples: int, seed: int) -> Diff:
    notes = [
        f"The {kind} are not compared: {run.name} has not run `{stage}` with its params."
        for stage, kind in _KINDS.items()
        for run in (a, b)
        if stage not in run.current
    ]
    stages = [stage for stage in a.current if stage in b.current]
    if not stages:
        raise SoftsimError(" ".join(notes).rstrip("."), "Run both to the same stage")
    first, second = (dict(_results(run, stages)) for run in (a, b))
    for run, own, other in ((a, first, second), (b, second, first)):
        if only := [key for key in own if key not in other]:
            systems, benchmarks = ({key[part] for key in other} for part in (0, 1))
            names = dict.fromkeys(
                s if s not in systems else n if n not in benchmarks else f"{s} on {n}"
                for s, n in only
            )
            notes.append(f"Only {run.name} has {', '.join(names)}.")
    shared = [key for key in first if key in second]
    apart = [key for key in shared if first[key].data != second[key].data]
    if tests := [name for _, name in apart if not name.startswith("cv_")]:
        cause = f"{a.name} and {b.name} have different test data for {tests[0]}"
        raise SoftsimError(cause, "A paired test needs the same pairs and ratings on both sides")
    if apart:
        listed = ", ".join(f"{system} on {name}" for system, name in apart)
        notes.append(f"Cross-validated on different training data, so not compared: {listed}.")
    if shared == apart:
        cause = f"{a.name} and {b.name} have no system scored on the same data"
        raise SoftsimError(cause, "A paired test needs the same pairs and ratings on both sides")
    changed = [key for key in shared if key not in apart and _differ(first[key], second[key])]
    resamples = max(resamples, RESAMPLES_PER_TEST * len(changed))
    estimates = [_estimates(first[key], second[key], resamples, seed) for key in changed]
    corrected = holm([(after - before).p_value for before, after in estimates])
    changes = [
        _change(*key, *sides, p)
        for key, sides, p in zip(changed, estimates, corrected, strict=True)
    ]
    values = {name: [a.params.get(name), b.params.get(name)] for name in a.params | b.params}
    params = {name: both for name, both in values.items() if both[0] != both[1]}
    return Diff(params, changes, notes, _verdict(changes), resamples)


def _results(run: Run, stages: list[str]) -> Iterator[tuple[tuple[str, str], _Scored]]:
    """By system, and by benchmark as the metrics name it."""
    sets = PairSets.load(run.data / "pairs")
    if "validate" in stages:
        for key, parts in load_validation(run.data / "validation").items():
            yield key, _scored(sets, parts)
    if "train" not in stages:
        return
    training = Artifact(run.data / "training", "training record").facts
    translations = PairSets.load(run.data / "translations")

    def of(system: str, sets: PairSets, names: list[str]) -> _Scored:
        folder = run.data / "predictions"
        parts = {
            name: (sets.rows([name]), load_predictions(folder, system, name)) for name in names
        }
        return _scored(sets, parts, aligned=sets is translations)

    for benchmark, names in training["benchmarks"].items():
        for system, about in training["systems"].items():
            if benchmark in about.get("benchmarks", [benchmark]):
                yield (system, benchmark), of(system, sets, names)
    for language in translations.facts["languages"]:
        split = translations.facts["split"]
        names = [f"{TRANSLATED}/{split}.{each}" for each in directions(language)]
        for system in training["encoders"]:
            yield (system, f"stsb_{language}"), of(system, translations, names)


def _scored(
    sets: PairSets, parts: dict[str, tuple[np.ndarray, np.ndarray]], aligned: bool = False
) -> _Scored:
    gold = {name: sets.gold[rows] for name, (rows, _) in parts.items()}
    texts = {name: chain.from_iterable(sets.pairs_at(rows)) for name, (rows, _) in parts.items()}
    data = {name: checksum([gold[name]], texts[name]) for name in parts}
    return _Scored(gold, {name: scores for name, (_, scores) in parts.items()}, data, aligned)


def _differ(a: _Scored, b: _Scored) -> bool:
    """By more than the rounding of a prediction file. An outside system's scale may be tiny."""
    sides = ((a.predictions[name], b.predictions[name]) for name in a.gold)
    return any(
        abs(x - y).max(initial=0) > 1.5e-6 * min(1, 10 * abs(x).max(initial=0)) for x, y in sides
    )


def _estimates(a: _Scored, b: _Scored, resamples: int, seed: int) -> tuple[Estimate, Estimate]:
    sides = {"a": a.predictions, "b": b.predictions}
    found = bootstrap(a.gold, sides, resamples, seed, a.aligned, ["pearson"])
    return found["a", "weighted", "pearson"], found["b", "weighted", "pearson"]


def _change(system: str, benchmark: str, a: Estimate, b: Estimate, p_holm: float) -> Change:
    gap = b - a
    before, after, difference, low, high, p_value, corrected = (
        rounded(value, _DIGITS)
        for value in (a.value, b.value, gap.value, *gap.interval, gap.p_value, p_holm)
    )
    interval = None if low is None or high is None else (low, high)
    return Change(system, benchmark, before, after, difference, interval, p_value, corrected)


def _verdict(changes: list[Change]) -> str:
    if not changes:
        return "No prediction changed."
    real = [each for each in changes if each.p_holm is not None and each.p_holm < LEVEL]
    moves = []
    for word, sign in (("better", 1), ("worse", -1)):
        benchmarks: dict[str, list[str]] = {}
        for each in real:
            if np.sign(each.difference or 0) == sign:
                benchmarks.setdefault(each.system, []).append(each.benchmark)
        systems: dict[str, list[str]] = {}
        for system, names in benchmarks.items():
            systems.setdefault(_listed(names), []).append(system)
        if systems:
            groups = (f"{_listed(names)} on {where}" for where, names in systems.items())
            moves.append(f"B is {word} for {', and for '.join(groups)}")
    rest = len(changes) - len(real)
    if not moves:
        return f"Predictions changed, but no score changed by more than chance ({rest} tested)."
    others = f"; {rest} of the {len(changes)} changes could be chance" * bool(rest)
    return f"{'; '.join(moves)}{others}."


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
