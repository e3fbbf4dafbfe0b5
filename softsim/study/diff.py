"""What differs between two runs of a study, and whether the scores really changed."""

from dataclasses import dataclass
from typing import Any

from softsim.core.errors import SoftsimError
from softsim.evaluation.bootstrap import LEVEL, RESAMPLES_PER_TEST, holm
from softsim.evaluation.correlation import rounded
from softsim.study.runs import KINDS, Run, Runs
from softsim.study.scored import DIGITS, Key, Scored, rounded_interval, weighted_pearson
from softsim.study.wording import in_words

_SAME_DATA = "A paired test needs the same pairs and ratings on both sides"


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


def diff(runs: Runs, a: Run, b: Run, resamples: int, seed: int) -> Diff:
    notes = []
    for kind in KINDS:
        for run in (a, b):
            if kind not in run.checksums:
                notes.append(f"The {kind.scores} are not compared: {run.why_not(kind)}.")
    kinds = [kind for kind in a.checksums if kind in b.checksums]
    if not kinds:
        raise SoftsimError(" ".join(notes).rstrip("."), "Run both to the same stage")
    notes += a.stand_in_notes(kinds) + b.stand_in_notes(kinds)

    before, after = runs.scores(a, kinds), runs.scores(b, kinds)
    notes += _only_in(a, before, after) + _only_in(b, after, before)
    shared = [key for key in before if key in after]
    on_other_data = [key for key in shared if before[key].data != after[key].data]
    for key in on_other_data:
        if not key.benchmark.startswith("cv_"):
            cause = f"{a.name} and {b.name} have different test data for {key.benchmark}"
            raise SoftsimError(cause, _SAME_DATA)
    if on_other_data:
        listed = ", ".join(f"{key.system} on {key.benchmark}" for key in on_other_data)
        notes.append(f"Cross-validated on different training data, so not compared: {listed}.")
    comparable = [key for key in shared if key not in on_other_data]
    if not comparable:
        cause = f"{a.name} and {b.name} have no system scored on the same data"
        raise SoftsimError(cause, _SAME_DATA)

    changed = {
        key: {"a": before[key], "b": after[key]}
        for key in comparable
        if before[key].differs_from(after[key])
    }
    resamples = max(resamples, RESAMPLES_PER_TEST * len(changed))
    changes = _paired_tests(changed, resamples, seed)
    params = {name: [a.params.get(name), b.params.get(name)] for name in varied_params([a, b])}
    return Diff(params, changes, notes, _verdict(changes), resamples)


def varied_params(runs: list[Run]) -> list[str]:
    """The names of those that do not have one value in all the runs."""
    names = dict.fromkeys(name for run in runs for name in run.params)
    first = runs[0].params
    return [name for name in names if any(run.params.get(name) != first.get(name) for run in runs)]


def _only_in(run: Run, own: dict[Key, Scored], other: dict[Key, Scored]) -> list[str]:
    """A note on the systems and benchmarks that the other side lacks, if there are any."""
    other_systems = {key.system for key in other}
    other_benchmarks = {key.benchmark for key in other}
    names = []
    for key in own:
        if key.system not in other_systems:
            names.append(key.system)
        elif key.benchmark not in other_benchmarks:
            names.append(key.benchmark)
        elif key not in other:
            names.append(f"{key.system} on {key.benchmark}")
    if not names:
        return []
    return [f"Only {run.name} has {', '.join(dict.fromkeys(names))}."]


def _paired_tests(changed: dict[Key, dict[str, Scored]], resamples: int, seed: int) -> list[Change]:
    estimates = {key: weighted_pearson(sides, resamples, seed) for key, sides in changed.items()}
    gaps = {key: sides["b"] - sides["a"] for key, sides in estimates.items()}
    corrected = holm([gap.p_value for gap in gaps.values()])
    return [
        Change(
            system=key.system,
            benchmark=key.benchmark,
            a=rounded(estimates[key]["a"].value, DIGITS),
            b=rounded(estimates[key]["b"].value, DIGITS),
            difference=rounded(gap.value, DIGITS),
            difference_ci=rounded_interval(gap),
            p_value=rounded(gap.p_value, DIGITS),
            p_holm=rounded(p_holm, DIGITS),
        )
        for (key, gap), p_holm in zip(gaps.items(), corrected, strict=True)
    ]


def _verdict(changes: list[Change]) -> str:
    if not changes:
        return "No prediction changed."
    real = [each for each in changes if each.p_holm is not None and each.p_holm < LEVEL]
    gains = [each for each in real if each.difference and each.difference > 0]
    losses = [each for each in real if each.difference and each.difference < 0]
    by_chance = len(changes) - len(real)
    clauses = []
    if gains:
        clauses.append(f"B is better for {_systems_and_benchmarks(gains)}")
    if losses:
        clauses.append(f"B is worse for {_systems_and_benchmarks(losses)}")
    if not clauses:
        return (
            f"Predictions changed, but no score changed by more than chance ({by_chance} tested)."
        )
    if by_chance:
        clauses.append(f"{by_chance} of the {len(changes)} changes could be chance")
    return "; ".join(clauses) + "."


def _systems_and_benchmarks(changes: list[Change]) -> str:
    """Systems that changed on the same benchmarks are named together."""
    benchmarks_of: dict[str, list[str]] = {}
    for change in changes:
        benchmarks_of.setdefault(change.system, []).append(change.benchmark)
    systems_on: dict[str, list[str]] = {}
    for system, benchmarks in benchmarks_of.items():
        systems_on.setdefault(in_words(benchmarks), []).append(system)
    groups = [f"{in_words(systems)} on {benchmarks}" for benchmarks, systems in systems_on.items()]
    return ", and for ".join(groups)
