"""What a schema says about the values that have been conformed to it."""

from __future__ import annotations

from typing import Any

from heatc.intrinsics import coercion, formats
from heatc.intrinsics.coercion import Rules
from heatc.ir import types
from heatc.ir.nodes import Schema
from heatc.ir.types import Type
from heatc.ir.values import Data

_RUN_TIME_KEYS = (
    *("type", "shapes", "required", "default", "lenient", "open", "moves", "dropped"),
    *("exactly_one", "at_least_one", "excludes", "needs"),
)
# AWS's schemas recurse and branch widely. Deeper than this, the service does the checking.
_DEEPEST_EMBEDDED = {"aws": 3}
_embedded: dict[tuple[int, int], tuple[Schema, Schema]] = {}
_parts: dict[int, tuple[Schema, Schema]] = {}
_filled: dict[int, tuple[Schema, tuple[str, ...]]] = {}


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
        if constraint.get("format", "number") in formats.OFFLINE | {"number"}
    ]


def embedded(schema: Schema, rules: Rules) -> Schema:
    """The part of a schema that a plan needs at run time."""
    return _cut(schema, _DEEPEST_EMBEDDED.get(rules, 100))


def _cut(schema: Schema, depth: int) -> Schema:
    if (id(schema), depth) not in _embedded:
        cut = {key: schema[key] for key in _RUN_TIME_KEYS if key in schema}
        if constraints := checkable(schema):
            cut["constraints"] = constraints
        if depth:
            for key in ("items", "values"):
                if key in schema:
                    cut[key] = _cut(schema[key], depth - 1)
            if "fields" in schema:
                cut["fields"] = {k: _cut(one, depth - 1) for k, one in schema["fields"].items()}
        _embedded[id(schema), depth] = (schema, cut)
    return _embedded[id(schema), depth][1]


def fields_that_fill(schema: Schema) -> tuple[str, ...]:
    """The fields that matter even when they are left out: required ones, and defaults."""
    if id(schema) not in _filled:
        fields = schema["fields"].items()
        names = tuple(name for name, one in fields if "default" in one or one.get("required"))
        _filled[id(schema)] = (schema, names)
    return _filled[id(schema)][1]


def part_of(schema: Schema) -> Schema:
    """The schema for only some keys of a map: no key is required, and none is filled in."""
    if id(schema) not in _parts:
        part = dict(schema)
        _filled[id(part)] = (part, ())
        _parts[id(schema)] = (schema, part)
    return _parts[id(schema)][1]
