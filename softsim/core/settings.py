"""The base of every group of settings: frozen, strictly typed, no unknown keys."""

import re
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from softsim.core.errors import SoftsimError, choices

T = TypeVar("T")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


def validate(kind: type[T], value: object, name: str, path: str) -> T:
    """`value` as a `kind`, or an error that names the setting and what it allows."""
    adapter = TypeAdapter(kind)
    try:
        return adapter.validate_python(value, strict=True)
    except ValidationError as error:
        # A misspelt key is also a missing one; the misspelling is the better thing to say.
        problem = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    where = [part for part in problem["loc"] if re.fullmatch(r"[\w/.+-]+", str(part))]
    key = ".".join([name, *map(str, where)]).lstrip(".")
    if problem["type"] == "extra_forbidden":
        allowed = _keys_at(adapter.json_schema(), where[:-1])
        raise SoftsimError(f"{key} is not a setting", choices(where[-1], allowed), path)
    if problem["type"] == "missing":
        raise SoftsimError(f"{key} is missing", "Add it", path)
    remedy = problem["msg"].replace("Input should", "It should").removeprefix("Value error, ")
    raise SoftsimError(f"{key} is {problem['input']!r}", remedy, path)


def _keys_at(root: dict[str, Any], where: list[int | str]) -> list[str]:
    def resolve(node: Any) -> dict[str, Any]:
        node = node.get("anyOf", [node])[0]
        return root["$defs"][node["$ref"].rsplit("/", 1)[1]] if "$ref" in node else node

    node = resolve(root)
    for part in where:
        any_key = [*node.get("patternProperties", {}).values(), node.get("additionalProperties")]
        node = resolve(node.get("properties", {}).get(part) or node.get("items") or any_key[0])
    return list(node.get("properties", {}))
