"""Whether a trained head still sees negation, roles, numbers and opposites."""

import numpy as np

from softsim.evaluation.scale import from_scale
from softsim.systems.contrasts import KINDS, Contrast
from softsim.systems.correcting import are_told_apart
from softsim.systems.correction import Readings
from softsim.systems.head import Head
from softsim.systems.report import Check

# A kind is lost if this share of its look-alikes, and more than one, is no longer told apart.
_LOST = 0.2


def check(
    before: Head, after: Head, contrasts: list[Contrast], readings: Readings
) -> dict[str, Check]:
    """By kind. `readings` are of the contrasts' pairs."""
    was_seen, is_seen = _told_apart(before, readings), _told_apart(after, readings)
    found = {}
    for kind in KINDS:
        own = np.array([each.kind == kind for each in contrasts])
        if not own.any():
            continue
        fewer = int(was_seen[own].sum() - is_seen[own].sum())
        found[kind] = Check(
            look_alikes=int(own.sum()),
            before=round(float(was_seen[own].mean()), 4),
            after=round(float(is_seen[own].mean()), 4),
            lost=fewer > 1 and fewer >= _LOST * int(own.sum()),
        )
    return found


def _told_apart(head: Head, readings: Readings) -> np.ndarray:
    """(contrasts,). Where scores decide, the changed sentence must also be called a no."""
    scores = head.scores(readings)
    told_apart = are_told_apart(from_scale(scores, head.score_range))
    is_a_probability = bool(head.corrections) and head.corrections[-1].curve.shape == "logistic"
    if head.threshold is not None:
        told_apart &= scores[1::2] < head.threshold
    elif is_a_probability:
        told_apart &= scores[1::2] < np.mean(head.score_range)
    return told_apart


def what_was_lost(checks: dict[str, Check], contradicted: list[str]) -> str | None:
    lost = {kind: each for kind, each in checks.items() if each.lost}
    if not lost:
        return None
    shares = [f"{kind} (from {each.before:.0%} to {each.after:.0%})" for kind, each in lost.items()]
    said = f"warning: the new model tells fewer look-alikes apart: {', '.join(shares)}."
    overruled = [kind for kind in lost if kind in contradicted]
    if overruled:
        said += f" Your labels count against {', '.join(overruled)}, and they win."
    return f"{said} If such pairs should differ, label some as different and train again."
