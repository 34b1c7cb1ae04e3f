"""What a schema says about the values that have been conformed to it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from heatc.intrinsics import coercion, formats
from heatc.intrinsics.coercion import Rules
from heatc.ir import types
from heatc.ir.schema import Schema
from heatc.ir.types import Type
from heatc.ir.values import Data

_RUN_TIME_KEYS = (
    *("type", "shapes", "required", "default", "lenient", "open", "moves", "dropped"),
    *("exactly_one", "at_least_one", "excludes", "needs"),
)
# AWS's schemas recurse and branch widely. Deeper than this, the service does the checking.
_DEEPEST_EMBEDDED = {"aws": 3}
_OFFLINE_FORMATS = formats.OFFLINE | {"number"}
_MOST_REMEMBERED = 50_000
_memory: dict[tuple[object, ...], tuple[Schema, object]] = {}
T = TypeVar("T")


def result_type(schema: Schema, rules: Rules) -> Type:
    name = schema["type"]
    as_parameter = rules in ("parameter", "argument")
    if name == "list":
        return types.ListOf(types.STRING) if as_parameter or "lenient" in schema else types.ANY_LIST
    if name == "map":
        return types.ANY if as_parameter or "lenient" in schema else types.ANY_MAP
    if name == "number" and rules != "aws":
        # Python counts a boolean as a number, and Heat leaves it as it is.
        return types.union((types.NUMBER, types.BOOLEAN))
    if rules == "aws" and name != "any":
        # A dynamic reference stays text until the service resolves it.
        return types.union((types.PRIMITIVES[name], types.STRING))
    return types.PRIMITIVES[name]


def allowed_values(schema: Schema, rules: Rules) -> tuple[Data, ...] | None:
    """Every value that a scalar parameter can have, if its schema lists them."""
    name = schema["type"]
    for constraint in schema.get("constraints", ()):
        if "allowed" in constraint and name in ("string", "number", "boolean"):
            try:
                return tuple(coercion.scalar(one, name, rules) for one in constraint["allowed"])
            except coercion.Unconvertible:
                return None
    return (True, False) if name == "boolean" else None


def checkable(schema: Schema) -> list[dict[str, Any]]:
    """The constraints that need no cloud."""
    return [
        constraint
        for constraint in schema.get("constraints", ())
        if constraint.get("format", "number") in _OFFLINE_FORMATS
    ]


def embedded(schema: Schema, rules: Rules) -> Schema:
    """The part of a schema that a plan needs at run time."""
    return _cut(schema, _DEEPEST_EMBEDDED.get(rules, 100))


def _remembered(key: tuple[object, ...], schema: Schema, make: Callable[[], T]) -> T:
    """By the schema's identity, as most are the catalog's and are asked about again and again."""
    found = _memory.get((id(schema), *key))
    if found is None:
        if len(_memory) > _MOST_REMEMBERED:
            _memory.clear()
        found = _memory[id(schema), *key] = (schema, make())
    return cast("T", found[1])


def _cut(schema: Schema, depth: int) -> Schema:
    def make() -> Schema:
        whole = cast("dict[str, Any]", schema)
        cut = {key: whole[key] for key in _RUN_TIME_KEYS if key in whole}
        if constraints := checkable(schema):
            cut["constraints"] = constraints
        if depth:
            cut |= {
                key: _cut(whole[key], depth - 1) for key in ("items", "values") if key in schema
            }
            if "fields" in schema:
                cut["fields"] = {k: _cut(one, depth - 1) for k, one in schema["fields"].items()}
        return cast("Schema", cut)

    return _remembered(("cut", depth), schema, make)


def fields_that_fill(schema: Schema) -> list[str]:
    """The fields that matter even when they are left out: required ones, and defaults."""
    fields = () if schema.get("partial") else schema["fields"].items()
    return _remembered(
        ("fill",),
        schema,
        lambda: [k for k, one in fields if "default" in one or one.get("required")],
    )


def part_of(schema: Schema) -> Schema:
    """The schema for only some keys of a map: no key is required, and none is filled in."""
    return _remembered(
        ("part",), schema, lambda: schema | Schema(type=schema["type"], partial=True)
    )


def takes_kind(kinds: Sequence[str], kind: str) -> bool:
    """Whether a schema's `kinds` allow an id of this kind."""
    return kind in kinds or (kind.endswith(".Arn") and "*.Arn" in kinds)


def show_kinds(kinds: Sequence[str]) -> str:
    return " or ".join("an ARN" if one == "*.Arn" else f"`id<{one}>`" for one in kinds)
