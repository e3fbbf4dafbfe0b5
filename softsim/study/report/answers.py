"""The first paper's open questions, answered from this study's numbers."""

from collections.abc import Iterator

from softsim.evaluation.bootstrap import LEVEL
from softsim.evaluation.records import Record
from softsim.study.report.findings import Findings, where
from softsim.study.report.table import figure, interval, p_value
from softsim.text.tokens import tokens


def answers(found: Findings) -> Iterator[tuple[str, str]]:
    """A question is left out if the study lacks the ablation that answers it."""
    of_nlpm = where(found.ablations["ablations"], system="nlpm")
    for row in where(of_nlpm, without="rbm")[:1]:
        yield (
            "Do RBMs add anything over plain windows?",
            _effect(found, row, "RBM features") + _codes(found),
        )
    for row in where(of_nlpm, without="long windows")[:1]:
        text = _effect(found, row, "windows of ten words or more")
        yield "Do long windows help?", text + _padding(found, row["benchmark"])
    for fit in where(found.ablations["fits"], system="system3")[:1]:
        if {"system1", "system2"} <= set(found.systems_on(fit["benchmark"])):
            yield "Why is System 3 worse than its parts?", _system3(found, fit)


def _effect(found: Findings, row: Record, part: str) -> str:
    clear = row["p_value"] is not None and row["p_value"] < LEVEL
    verdict = "Not measurably" if not clear else "Yes" if row["difference"] > 0 else "No, they hurt"
    return (
        f"{verdict}. On {found.title(row['benchmark'])}, nlpm scores {figure(row['whole'])} with "
        f"{part} and {figure(row['pearson'])} without: a difference of "
        f"{interval(row, 'difference', '+.3f')}, p {p_value(row, 'p_value', '= ')}."
    )


def _codes(found: Findings) -> str:
    for single in where(found.ablations["single_features"], system="nlpm")[:1]:
        scores = {name: value or 0 for name, value in single["pearson"].items()}
        sizes = [n for n in found.curves if {f"rbm.n{n}", f"window.n{n}"} <= scores.keys()]
        ahead = sum(scores[f"rbm.n{n}"] > scores[f"window.n{n}"] for n in sizes)
        return (
            f" Taken alone, the RBM's code beats its plain window at {ahead} of {len(sizes)} sizes."
        )
    return ""


def _padding(found: Findings, benchmark: str) -> str:
    pairs = found.sets.pairs_at(found.sets.rows(found.benchmarks[benchmark]))
    lengths = [min(len(tokens(a)), len(tokens(b))) for a, b in pairs]
    shares = [
        f"{sum(length < n for length in lengths) / len(pairs):.0%} at {n} words"
        for n in found.curves
        if n >= 10
    ]
    return f" Pairs with a text shorter than the window, which is then padded: {', '.join(shares)}."


def _system3(found: Findings, fit: Record) -> str:
    benchmark = fit["benchmark"]
    score = {n: found.score(f"system{n}", benchmark)["pearson"] or 0 for n in (1, 2, 3)}
    ahead = [f"System {n}" for n in (1, 2) if score[n] > score[3]]
    verdict = {
        0: "Here it is not",
        1: f"Here it is below {''.join(ahead)} only",
        2: "It is here too",
    }
    text = (
        f"{verdict[len(ahead)]}: on {found.title(benchmark)} it scores {score[3]:.3f}, against "
        f"{score[1]:.3f} for System 1 and {score[2]:.3f} for System 2."
    )
    for other in where(found.ablations["fits"], system="system2", benchmark=benchmark):
        gaps = [(each["training_pearson"] or 0) - score[n] for each, n in ((fit, 3), (other, 2))]
        text += (
            f" With {fit['features']:,} features it fits its own training pairs at "
            f"{figure(fit['training_pearson'])}, and loses {gaps[0]:.3f} on the test sets; "
            f"System 2, with {other['features']}, fits at {figure(other['training_pearson'])} "
            f"and loses {gaps[1]:.3f}.{' So it overfits more.' if gaps[0] > gaps[1] else ''} "
            "The kernel's width stays the same as features are added: a test pair's mean "
            "kernel value against the support vectors is "
            f"{figure(fit['mean_kernel'])}, where System 2's is {figure(other['mean_kernel'])}."
        )
    rows = where(found.ablations["ablations"], system="system3", benchmark=benchmark)
    worst = min(rows, key=lambda row: row["difference"] or 0, default=None)
    if worst and (worst["difference"] or 0) < 0:
        text += f" The family that costs most is {worst['without']}: "
        text += f"without it the score is {figure(worst['pearson'])}."
    return text
