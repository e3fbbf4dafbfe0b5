"""The cells that `softsim score` adds to a pair: its score, and a decision and reasons if asked."""

from collections.abc import Sequence
from dataclasses import dataclass

from softsim.core.errors import SoftsimError, printable
from softsim.systems.system import System
from softsim.tables.formats.scored import DECISION, REASONS, SCORE, Added, NewCells
from softsim.text.batch import Batch
from softsim.text.tokens import Pair


@dataclass(frozen=True)
class Verdicts:
    """`threshold` is the least score of a yes. With none, there is no decision."""

    system: System
    threshold: float | None
    with_reasons: bool

    def __post_init__(self) -> None:
        low, high = self.system.head.range
        if self.threshold is not None and not low <= self.threshold <= high:
            cause = f"the threshold is {self.threshold:g}, and {self.system.name} scores on "
            raise SoftsimError(f"{cause}{low:g}..{high:g}", "Give one within that")

    @property
    def added(self) -> list[Added]:
        added = []
        if self.with_reasons:
            added.append(REASONS)
        if self.threshold is not None:
            added.append(DECISION)
        return [*added, SCORE]

    def cells(self, batch: Batch, pairs: Sequence[Pair]) -> list[NewCells]:
        """In the order of `added`. `pairs` are the batch's, with their texts as they were given."""
        scores = [round(score, 6) for score in self.system.score(batch).tolist()]
        columns: list[NewCells] = []
        if self.with_reasons:
            columns.append(self._reasons(pairs, scores))
        if self.threshold is not None:
            columns.append([int(score >= self.threshold) for score in scores])
        return list(zip(*columns, scores, strict=True))

    def _reasons(self, pairs: Sequence[Pair], scores: list[float]) -> list[str]:
        from softsim.core.threads import side_by_side
        from softsim.systems.reasons import short_reason

        def reason(row: int) -> str:
            return printable(short_reason(self.system, pairs[row], scores[row]))

        return side_by_side(reason, range(len(pairs)))
