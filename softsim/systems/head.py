"""The one path from columns to a score, for the pipeline and for `softsim score`."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from softsim.core.settings import Settings
from softsim.evaluation.scale import MAX_RATING, Scale, to_scale
from softsim.systems.regressors import Regressor
from softsim.text.batch import Batch
from softsim.text.sameness import same_text_key
from softsim.text.texts import Texts


def reads_precisely(columns: Iterable[str], precise: Iterable[str]) -> bool:
    """Whether any of the columns is one of, or of a family among, `precise`."""
    starts = tuple(f"{name}." for name in precise)
    return any(f"{column}.".startswith(starts) for column in columns)


def fixed_ratings(batch: Batch, precise: bool) -> np.ndarray:
    """(pairs,): the rating of each pair that is not the regressor's to judge; NaN for the others.

    A text with no tokens is similar to nothing. Read precisely, the same text gets the top.
    """
    texts = batch.texts.precise if precise else batch.texts
    fixed = np.full(len(batch), np.nan)
    if precise:
        sides = zip(batch.left.tolist(), batch.right.tolist(), strict=True)
        fixed[np.array([_are_the_same(texts, a, b) for a, b in sides], bool)] = MAX_RATING
    fixed[batch.either(texts.blank)] = 0
    return fixed


def _are_the_same(texts: Texts, first: int, second: int) -> bool:
    # The tokens are at hand, and settle nearly every pair.
    if texts.tokens[first] != texts.tokens[second]:
        return False
    return same_text_key(texts.written[first]) == same_text_key(texts.written[second])


class Calibration(Settings):
    """Platt's logistic curve from a rating to the probability of a yes, and where yes begins."""

    slope: float
    intercept: float
    threshold: float

    def probability(self, ratings: np.ndarray) -> np.ndarray:
        return 0.5 + 0.5 * np.tanh((self.slope * ratings + self.intercept) / 2)


@dataclass(frozen=True)
class Head:
    """With no regressor, the score is the mean of the columns."""

    regressor: Regressor | None = None
    scale: Scale = (0.0, MAX_RATING)
    calibration: Calibration | None = None

    @property
    def threshold(self) -> float | None:
        return self.calibration.threshold if self.calibration else None

    def scores(self, table: np.ndarray, fixed: np.ndarray) -> np.ndarray:
        """table: (pairs, columns). fixed: (pairs,), from `fixed_ratings`."""
        if self.regressor is None:
            return table.mean(axis=1).astype(np.float64)
        ratings = np.clip(self.regressor.raw(table), 0, MAX_RATING)
        return self.answers(np.where(np.isnan(fixed), ratings, fixed))

    def answers(self, ratings: np.ndarray) -> np.ndarray:
        """From 0..5 to the user's scale, or to a probability."""
        if self.calibration:
            return self.calibration.probability(ratings)
        return to_scale(ratings, self.scale)
