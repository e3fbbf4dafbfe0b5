"""Estimates as plain rows, rounded, with `None` for what is undefined."""

from typing import Any

from softsim.evaluation.bootstrap import Estimate, holm
from softsim.evaluation.correlation import rounded

Record = dict[str, Any]


def with_interval(name: str, estimate: Estimate) -> Record:
    low, high = estimate.interval
    return {
        name: rounded(estimate.value),
        f"{name}_low": rounded(low),
        f"{name}_high": rounded(high),
    }


def tested(differences: list[tuple[Record, Estimate]]) -> list[Record]:
    """Paired tests that are read together, so Holm's correction spans them."""
    corrected = holm([estimate.p_value for _, estimate in differences])
    return [
        {
            **labels,
            **with_interval("difference", estimate),
            "p_value": rounded(estimate.p_value),
            "p_holm": rounded(p_holm),
            "at_floor": estimate.at_floor,
        }
        for (labels, estimate), p_holm in zip(differences, corrected, strict=True)
    ]
