"""The one path from columns to a score, for the pipeline and for `softsim score`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from softsim.core.settings import Settings
from softsim.evaluation.scale import MAX_RATING, Scale, to_scale
from softsim.systems.correction import Correction, Readings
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


def with_fixed(ratings: np.ndarray, readings: Readings) -> np.ndarray:
    return np.where(np.isnan(readings.fixed), ratings, readings.fixed)


@dataclass(frozen=True)
class Head:
    """With no regressor, the score is the mean of the columns.

    Each training on a user's labels adds one of `corrections`. `cut` is the least score of a yes,
    where there is no `calibration` to give one.
    """

    regressor: Regressor | None = None
    scale: Scale = (0.0, MAX_RATING)
    calibration: Calibration | None = None
    corrections: tuple[Correction, ...] = ()
    cut: float | None = None

    @property
    def threshold(self) -> float | None:
        return self.calibration.threshold if self.calibration else self.cut

    def with_threshold(self, threshold: float) -> "Head":
        if self.calibration is None:
            return replace(self, cut=threshold)
        calibration = self.calibration.model_copy(update={"threshold": threshold})
        return replace(self, calibration=calibration)

    @property
    def score_range(self) -> Scale:
        if self.regressor is None or self.calibration:
            return 0.0, 1.0
        return self.scale

    @property
    def range(self) -> Scale:
        """The lowest and the highest score. A mean of columns may be a cosine."""
        if self.regressor is None:
            return -1, 1
        return self.score_range

    @property
    def reads_states(self) -> bool:
        return any(correction.states for correction in self.corrections)

    def scores(self, readings: Readings) -> np.ndarray:
        if self.regressor is None:
            return readings.table.mean(axis=1).astype(np.float64)
        return self.answers(self.ratings(readings))

    def ratings(self, readings: Readings) -> np.ndarray:
        """(pairs,), on 0..5."""
        return with_fixed(np.clip(self.raw(readings), 0, MAX_RATING), readings)

    def raw(self, readings: Readings) -> np.ndarray:
        """The ratings before they are held to 0..5, or fixed."""
        assert self.regressor is not None
        ratings = self.regressor.raw(readings.table)
        for correction in self.corrections:
            before = with_fixed(np.clip(ratings, 0, MAX_RATING), readings)
            ratings = correction.applied(before, readings)
        return ratings

    def answers(self, ratings: np.ndarray) -> np.ndarray:
        """From 0..5 to the user's scale, or to a probability."""
        if self.calibration:
            return self.calibration.probability(ratings)
        return to_scale(ratings, self.scale)
