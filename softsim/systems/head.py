"""The one path from columns to a score, for the pipeline and for `softsim score`."""

from dataclasses import dataclass

import numpy as np

from softsim.evaluation.scale import MAX_RATING, Scale, to_scale
from softsim.systems.regressors import Regressor
from softsim.text.batch import Batch


def fixed_ratings(batch: Batch) -> np.ndarray:
    """(pairs,): the rating of each pair that is like none in training; NaN for the others.

    A text with no words is similar to nothing.
    """
    return np.where(batch.either(batch.texts.blank), 0, np.nan)


@dataclass(frozen=True)
class Head:
    """With no regressor, the score is the mean of the columns."""

    regressor: Regressor | None = None
    scale: Scale = (0.0, MAX_RATING)

    def scores(self, table: np.ndarray, fixed: np.ndarray) -> np.ndarray:
        """table: (pairs, columns). fixed: (pairs,), from `fixed_ratings`."""
        if self.regressor is None:
            return table.mean(axis=1).astype(np.float64)
        ratings = np.clip(self.regressor.raw(table), 0, MAX_RATING)
        return to_scale(np.where(np.isnan(fixed), ratings, fixed), self.scale)
