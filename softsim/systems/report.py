"""What `train` found."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from softsim.evaluation.api import Comparison, Evaluation


@dataclass(frozen=True)
class Check:
    """Of some look-alikes of one kind, the share that is told apart before and after training."""

    look_alikes: int
    before: float
    after: float
    lost: bool


@dataclass(frozen=True)
class Report:
    """`fitted` is `correction`, `calibration` or `refit`.

    `scores` are of the new model, cross-validated, and then of others on the same pairs.
    `tests` have the new model's lead over each of those.
    """

    system: str
    fitted: str
    scale: tuple[float, float]
    threshold: float | None
    unrated: int
    scores: dict[str, "Evaluation"]
    tests: dict[str, "Comparison"]
    checks: dict[str, Check]
    language_of_checks: str
