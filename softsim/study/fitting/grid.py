"""The `sweep` param: a grid of values for the params that decide how systems are fitted."""

import json
import math
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from softsim.core.errors import SoftsimError, choices
from softsim.core.settings import validate
from softsim.systems.learners import Learner, Ridge, Svr
from softsim.systems.recipes import Recipe

# A value for each varied param, by its dotted name: {"svr.C": 10}.
Point = dict[str, Any]

MAX_POINTS = 500
_FILE = "params.yaml"
_LEARNERS: dict[str, type[Learner]] = {"svr": Svr, "ridge": Ridge}
_FITTING_KEYS_OF_A_RECIPE = ("features", "drop", "regressor")
_UNREAD_BY_VALIDATION = (
    *("format", "mirrors", "compute", "sweep", "languages", "translations"),
    *("evaluation", "ablations", "phrases"),
)


@dataclass(frozen=True)
class Grid:
    """`values` are by dotted name. `params` is the whole of params.yaml."""

    values: dict[str, list[Any]]
    params: dict[str, Any]

    @property
    def points(self) -> list[Point]:
        combinations = product(*self.values.values())
        return [dict(zip(self.values, values, strict=True)) for values in combinations]

    def fitting(self, system: str, point: Point) -> tuple[Recipe, Learner]:
        """How the system is fitted at a point. The empty point is the study's own setting."""
        recipe = self._changed(Recipe, f"recipes.{system}", point)
        return recipe, self._changed(_LEARNERS[recipe.learner], recipe.learner, point)

    def reaches(self, system: str, key: str) -> bool:
        """Whether a varied param decides, at some point, how the system is fitted."""
        own = Recipe(**self.params["recipes"][system])
        regressors = self.values.get(f"recipes.{system}.regressor", [own.regressor])
        learners = [own.model_copy(update={"regressor": each}).learner for each in regressors]
        return key.rpartition(".")[0] in (f"recipes.{system}", *learners)

    def flags(self, values: dict[str, list[Any]]) -> str:
        """The `-S` flags that give `dvc exp run` these values."""
        flags = []
        for key, options in values.items():
            # DVC adds a key that the file lacks only when told to.
            name = key if _has(self.params, key) else f"++{key}"
            flags.append("-S " + shlex.quote(f"{name}={','.join(map(written, options))}"))
        return " ".join(flags)

    def _changed(self, kind: Any, section: str, point: Point) -> Any:
        settings = dict(_value_at(self.params, section))
        for key, value in point.items():
            if key.startswith(f"{section}."):
                settings[key.removeprefix(f"{section}.")] = value
        return validate(kind, settings, f"sweep.{section}" if point else section, _FILE)


def read_grid(params: dict[str, Any]) -> Grid:
    """Every value is checked here, so that a bad one stops the sweep before anything is fitted."""
    sweep = params.get("sweep") or {}
    if not isinstance(sweep, dict):
        remedy = "Give it params with lists of values, such as {svr: {C: [0.1, 1, 10]}}"
        raise SoftsimError(f"sweep is {sweep!r}", remedy, _FILE)
    grid = Grid(dict(_lists_of_values(sweep)), params)
    earlier = [key for key in grid.values if not _is_fitting_param(key, params)]
    if earlier:
        raise SoftsimError(
            f"sweep names {earlier[0]}, which a stage before the fitting reads",
            f"Take it out of sweep, and queue an experiment for each point: `dvc exp run --queue "
            f"{grid.flags(grid.values)} validate`, then `dvc exp run --run-all` and "
            "`softsim diff --all`",
            _FILE,
        )
    count = math.prod(len(options) for options in grid.values.values())
    if count > MAX_POINTS:
        raise SoftsimError(f"sweep has {count:,} points", f"Use {MAX_POINTS} at most", _FILE)
    for key, options in grid.values.items():
        for value in options:
            _check_value(key, value, params)
    return grid


def written(value: Any) -> str:
    """As `dvc exp run -S` reads it."""
    if isinstance(value, list):
        return f"[{','.join(map(written, value))}]"
    if isinstance(value, str) and re.fullmatch(r"[A-Za-z*/][\w*./-]*", value):
        return value
    return json.dumps(value, ensure_ascii=False)


def _lists_of_values(node: dict[Any, Any], above: str = "") -> Iterator[tuple[str, list[Any]]]:
    for name, value in node.items():
        key = f"{above}{name}"
        if isinstance(value, dict):
            yield from _lists_of_values(value, f"{key}.")
        elif isinstance(value, list) and value:
            distinct = {repr(each): each for each in value}
            yield key, list(distinct.values())
        elif value is not None:
            raise SoftsimError(f"sweep.{key} is {value!r}", "Give a list of values to try", _FILE)


def _is_fitting_param(key: str, params: dict[str, Any]) -> bool:
    """False for a param of an earlier stage, and an error for any other."""
    parts = key.split(".")
    if parts[0] in _LEARNERS and len(parts) == 2:
        return True
    if parts[0] == "recipes" and len(parts) > 2:
        _check_exists(parts[:2], params)
        if parts[2] not in Recipe.model_fields:
            remedy = choices(parts[2], Recipe.model_fields)
            raise SoftsimError(f"sweep.{key} is not a setting", remedy, _FILE)
        return len(parts) == 3 and parts[2] in _FITTING_KEYS_OF_A_RECIPE
    _check_exists(parts, params)
    if isinstance(_value_at(params, key), dict):
        remedy = f"Give each param that varies a list of its own, under sweep.{key}"
        raise SoftsimError(f"sweep.{key} is a list", remedy, _FILE)
    if parts[0] in _UNREAD_BY_VALIDATION:
        cause = f"sweep names {key}, which changes no cross-validated score"
        raise SoftsimError(cause, "Take it out of sweep", _FILE)
    return False


def _check_exists(parts: list[str], params: dict[str, Any]) -> None:
    node: Any = params
    for part in parts:
        names = list(node) if isinstance(node, dict) else []
        if part not in names:
            cause = f"sweep.{'.'.join(parts)} is not a setting"
            raise SoftsimError(cause, choices(part, names), _FILE)
        node = node[part]


def _check_value(key: str, value: Any, params: dict[str, Any]) -> None:
    section, _, name = key.rpartition(".")
    settings = _value_at(params, section) | {name: value}
    if section in _LEARNERS:
        validate(_LEARNERS[section], settings, f"sweep.{section}", _FILE)
        return
    if name != "regressor" and isinstance(value, str):
        remedy = f"Give a list of lists, such as [[{value}], [{value}, esa]]"
        raise SoftsimError(f"sweep.{key} has the value {value}", remedy, _FILE)
    recipe = validate(Recipe, settings, f"sweep.{section}", _FILE)
    system = section.removeprefix("recipes.")
    if system not in params["systems"]:
        raise SoftsimError(f"sweep names {key}", f"Add {system} to systems", _FILE)
    if "none" in (recipe.regressor, params["recipes"][system]["regressor"]):
        cause = f"sweep names {key}, but a system with no regressor is not cross-validated"
        raise SoftsimError(cause, "Use svr or ridge", _FILE)


def _has(params: dict[str, Any], key: str) -> bool:
    section, _, name = key.rpartition(".")
    holder = _value_at(params, section) if section else params
    return name in (holder or {})


def _value_at(params: dict[str, Any], key: str) -> Any:
    """None for a key that is left to its default."""
    value: Any = params
    for part in key.split("."):
        value = (value or {}).get(part)
    return value
