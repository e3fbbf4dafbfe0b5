"""The first paper's open questions, answered from this study's numbers."""

from collections.abc import Iterator

from softsim.evaluation.bootstrap import LEVEL
from softsim.evaluation.records import Record
from softsim.study.report.findings import Findings, where
from softsim.study.report.table import figure, interval, p_value
from softsim.text.tokens import tokens

_LONG_WINDOW = 10


def answers(found: Findings) -> Iterator[tuple[str, str]]:
    """A question is left out if the study lacks the ablation that answers it."""
    without_rbm = where(found.ablations["ablations"], system="nlpm", without="rbm")
    if without_rbm:
        text = _effect(found, without_rbm[0], "RBM features") + _codes_alone(found)
        yield "Do RBMs add anything over plain windows?", text
    without_long = where(found.ablations["ablations"], system="nlpm", without="long windows")
    if without_long:
        text = _effect(found, without_long[0], "windows of ten words or more")
        yield "Do long windows help?", text + _padding(found, without_long[0]["benchmark"])
    fits = where(found.ablations["fits"], system="system3")
    if fits and {"system1", "system2"}.issubset(found.systems_on(fits[0]["benchmark"])):
        benchmark = fits[0]["benchmark"]
        text = _placing(found, benchmark) + _overfitting(found, fits[0])
        yield "Why is System 3 worse than its parts?", text + _costliest_family(found, benchmark)


def _effect(found: Findings, row: Record, part: str) -> str:
    if row["p_value"] is None or row["p_value"] >= LEVEL:
        verdict = "Not measurably"
    elif row["difference"] > 0:
        verdict = "Yes"
    else:
        verdict = "No, they hurt"
    return (
        f"{verdict}. On {found.title(row['benchmark'])}, nlpm scores {figure(row['whole'])} with "
        f"{part} and {figure(row['pearson'])} without: a difference of "
        f"{interval(row, 'difference', '+.3f')}, p {p_value(row, 'p_value', equals='= ')}."
    )


def _codes_alone(found: Findings) -> str:
    records = where(found.ablations["single_features"], system="nlpm")
    if not records:
        return ""
    scores = {feature: pearson or 0 for feature, pearson in records[0]["pearson"].items()}
    sizes = ahead = 0
    for size in found.params["windows"]:
        code, plain = f"rbm.n{size}", f"window.n{size}"
        if code in scores and plain in scores:
            sizes += 1
            if scores[code] > scores[plain]:
                ahead += 1
    return f" Taken alone, the RBM's code beats its plain window at {ahead} of {sizes} sizes."


def _padding(found: Findings, benchmark: str) -> str:
    pairs = found.sets.pairs_at(found.sets.rows(found.benchmarks[benchmark]))
    lengths = [min(len(tokens(first)), len(tokens(second))) for first, second in pairs]
    shares = []
    for size in found.params["windows"]:
        if size >= _LONG_WINDOW:
            padded = sum(length < size for length in lengths)
            shares.append(f"{padded / len(pairs):.0%} at {size} words")
    return f" Pairs with a text shorter than the window, which is then padded: {', '.join(shares)}."


def _pearson(found: Findings, system: str, benchmark: str) -> float:
    return found.score(system, benchmark)["pearson"] or 0


def _placing(found: Findings, benchmark: str) -> str:
    """System 3 among its two parts."""
    first = _pearson(found, "system1", benchmark)
    second = _pearson(found, "system2", benchmark)
    third = _pearson(found, "system3", benchmark)
    if third < first and third < second:
        verdict = "It is here too"
    elif third < first:
        verdict = "Here it is below System 1 only"
    elif third < second:
        verdict = "Here it is below System 2 only"
    else:
        verdict = "Here it is not"
    return (
        f"{verdict}: on {found.title(benchmark)} it scores {third:.3f}, against "
        f"{first:.3f} for System 1 and {second:.3f} for System 2."
    )


def _loss(found: Findings, fit: Record) -> float:
    """How far a system's score falls from its own training pairs to the test sets."""
    return (fit["training_pearson"] or 0) - _pearson(found, fit["system"], fit["benchmark"])


def _overfitting(found: Findings, third: Record) -> str:
    """System 3's fit beside System 2's."""
    fits = where(found.ablations["fits"], system="system2", benchmark=third["benchmark"])
    if not fits:
        return ""
    second = fits[0]
    text = (
        f" With {third['features']:,} features it fits its own training pairs at "
        f"{figure(third['training_pearson'])}, and loses {_loss(found, third):.3f} on the test "
        f"sets; System 2, with {second['features']}, fits at {figure(second['training_pearson'])} "
        f"and loses {_loss(found, second):.3f}."
    )
    if _loss(found, third) > _loss(found, second):
        text += " So it overfits more."
    return text + (
        " The kernel's width stays the same as features are added: a test pair's mean "
        "kernel value against the support vectors is "
        f"{figure(third['mean_kernel'])}, where System 2's is {figure(second['mean_kernel'])}."
    )


def _costliest_family(found: Findings, benchmark: str) -> str:
    rows = where(found.ablations["ablations"], system="system3", benchmark=benchmark)
    harmful = [row for row in rows if (row["difference"] or 0) < 0]
    if not harmful:
        return ""
    worst = min(harmful, key=lambda row: row["difference"])
    return (
        f" The family that costs most is {worst['without']}: "
        f"without it the score is {figure(worst['pearson'])}."
    )
