"""Finds measures by the families that they offer, and runs them."""

import pkgutil
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from inspect import getmembers, isclass

import numpy as np

from softsim import measures
from softsim.core.errors import SoftsimError, choices
from softsim.measures.base import Columns, Measure, States
from softsim.text.batch import Batch


def _found(first: str = "") -> Iterator[type[Measure]]:
    """The module called `first` is tried first, then those in use, to save importing others."""
    names = [module.name for module in pkgutil.iter_modules(measures.__path__)]
    in_use = [name for name in names if f"{measures.__name__}.{name}" in sys.modules]
    likeliest = [first] if first in names else []
    for name in dict.fromkeys([*likeliest, *sorted(in_use), *sorted(names)]):
        for _, kind in getmembers(import_module(f"{measures.__name__}.{name}"), isclass):
            if issubclass(kind, Measure) and kind.families:
                yield kind


def by_family() -> dict[str, type[Measure]]:
    offered: dict[str, type[Measure]] = {}
    for kind in _found():
        for family in kind.families:
            other = offered.setdefault(family, kind)
            if other is not kind:
                cause = f"{other.__module__} and {kind.__module__} both offer the family {family}"
                raise SoftsimError(cause, "Rename one")
    return dict(sorted(offered.items(), key=lambda each: each[1].__module__))


def all_measures() -> list[type[Measure]]:
    return list(dict.fromkeys(by_family().values()))


def measure_versions() -> dict[str, int]:
    return {family: kind.version for family, kind in by_family().items()}


def measure_of(family: str) -> type[Measure]:
    for kind in _found(family):
        if family in kind.families:
            return kind
    raise SoftsimError(f"no feature family is called {family!r}", choices(family, by_family()))


def compute(chosen: Iterable[Measure], batch: Batch) -> Columns:
    """Every column of the measures, as float32."""
    columns: Columns = {}
    for measure in chosen:
        columns |= measure.compare(measure.analyse(batch.texts), batch.left, batch.right)
    return _as(np.float32, columns)


def compute_with_states(chosen: Iterable[Measure], batch: Batch) -> tuple[Columns, States]:
    """The states are float16: they are wide, and training holds those of every pair."""
    columns: Columns = {}
    states: States = {}
    for measure in chosen:
        analysed = measure.analyse(batch.texts)
        columns |= measure.compare(analysed, batch.left, batch.right)
        states |= measure.states(analysed, batch.left, batch.right)
    return _as(np.float32, columns), _as(np.float16, states)


def _as(kind: type, arrays: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    return {name: np.asarray(values, kind) for name, values in arrays.items()}
