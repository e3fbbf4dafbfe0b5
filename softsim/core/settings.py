"""The base of every group of settings: frozen, strictly typed, no unknown keys."""

import re
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from softsim.core.errors import SoftsimError, choices

T = TypeVar("T")
_Schema = dict[str, Any]

# pydantic gives an error's place as keys, mixed with labels of its own such as `list[str]`.
_KEY = re.compile(r"[\w/.+-]+")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


def validate(kind: type[T], value: object, name: str, path: str) -> T:
    """`value` as a `kind`, or an error that names the setting and what it allows."""
    adapter = TypeAdapter(kind)
    try:
        return adapter.validate_python(value, strict=True)
    except ValidationError as error:
        problems = error.errors()
    # A misspelt key is also a missing one. The misspelling is the better thing to say.
    unknown_keys = [problem for problem in problems if problem["type"] == "extra_forbidden"]
    problem = unknown_keys[0] if unknown_keys else problems[0]
    where = [part for part in problem["loc"] if _KEY.fullmatch(str(part))]
    key = ".".join([name, *map(str, where)]).lstrip(".")
    if unknown_keys:
        allowed = _keys_at(adapter.json_schema(), where[:-1])
        raise SoftsimError(f"{key} is not a setting", choices(where[-1], allowed), path)
    if problem["type"] == "missing":
        raise SoftsimError(f"{key} is missing", "Add it", path)
    remedy = problem["msg"].replace("Input should", "It should").removeprefix("Value error, ")
    raise SoftsimError(f"{key} is {problem['input']!r}", remedy, path)


def _keys_at(schema: _Schema, where: list[int | str]) -> list[str]:
    """The keys that a JSON Schema allows at this place in a value."""
    node = _resolved(schema, schema)
    for part in where:
        node = _resolved(_child(node, part), schema)
    return list(node.get("properties", {}))


def _child(node: _Schema, part: int | str) -> _Schema:
    """The schema of a field, of a list's items, or of a mapping's values."""
    if part in node.get("properties", {}):
        return node["properties"][part]
    if "items" in node:
        return node["items"]
    if "patternProperties" in node:
        return next(iter(node["patternProperties"].values()))
    return node["additionalProperties"]


def _resolved(node: _Schema, schema: _Schema) -> _Schema:
    """The first type of a union, and the definition that a reference names."""
    if "anyOf" in node:
        node = node["anyOf"][0]
    if "$ref" in node:
        return schema["$defs"][node["$ref"].removeprefix("#/$defs/")]
    return node
