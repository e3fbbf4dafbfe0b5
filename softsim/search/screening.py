"""Spares a system its dearest models, for the pairs that a cheaper system is sure of.

The cheaper one reads some of the same columns, so those are computed only once.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from softsim.measures.base import Columns
from softsim.measures.registry import compute
from softsim.systems.catalogue import Catalogue
from softsim.systems.folder import screen_folder
from softsim.systems.head import Head
from softsim.systems.recipes import families_of
from softsim.systems.regressors import Regressor
from softsim.systems.system import System
from softsim.text.batch import Batch
from softsim.text.tokens import Pair

# The system is asked where the screen's score is from the first up to the second.
Band = tuple[float, float]


@dataclass(frozen=True)
class _Begun(System):
    """A system for one batch, some of whose columns are known."""

    known_columns: Columns = field(default_factory=dict)

    def table(self, batch: Batch) -> np.ndarray:
        done = set(families_of(self.known_columns))
        rest = [measure for measure in self.measures if done.isdisjoint(measure.families)]
        columns = self.known_columns | compute(rest, batch)
        return np.column_stack([columns[name] for name in self.columns])


def open_screen(catalogue: Catalogue) -> System:
    """That of its default system, on that system's own measures."""
    name, system = catalogue.default, catalogue.system()
    saved = catalogue.saved(name)
    assert saved and saved.screen
    families = set(families_of(saved.screen.columns))
    measures = [measure for measure in system.measures if not families.isdisjoint(measure.families)]
    regressor = catalogue.holder(name).setup.open(Regressor.load, screen_folder(name))
    return System(name, saved.screen.columns, measures, system.language, Head(regressor))


def screened_scores(
    system: System, screen: System, band: Band, pairs: Sequence[Pair], batch: Batch
) -> np.ndarray:
    """(pairs,): the system's own score within the band, and the screen's outside it."""
    columns = compute(screen.measures, batch)
    scores = _begun(screen, columns).score(batch)
    low, high = band
    unsure = np.flatnonzero((low <= scores) & (scores < high))
    if len(unsure):
        rest = Batch([pairs[place] for place in unsure.tolist()], system.language)
        of_the_rest = {name: values[unsure] for name, values in columns.items()}
        scores[unsure] = _begun(system, of_the_rest).score(rest)
    return scores


def _begun(system: System, columns: Columns) -> System:
    return _Begun(**vars(system), known_columns=columns)
