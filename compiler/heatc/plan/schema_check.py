"""Whether a schema that a plan embeds is one that `conform` can work with."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

_TYPES = ("string", "integer", "number", "boolean", "list", "map", "any")
_CONSTRAINTS = (
    "range",
    "length",
    "modulo",
    "allowed",
    "allowed_any_case",
    "pattern",
    "search",
    "format",
)


def schema_problem(schema: Any) -> str | None:
    """The end of a sentence about what is wrong, or None."""
    if not isinstance(schema, dict) or schema.get("type") not in _TYPES:
        return "has no known `type`"
    fields = schema.get("fields", {})
    if not isinstance(fields, dict):
        return "has `fields` that are not an object"
    if "shapes" in schema and schema["type"] != "any":
        return "has `shapes` beside a type other than `any`"
    if schema.get("default", "") is None:
        return "has a null `default`"
    checks: dict[str, Callable[[Any], bool]] = {
        "shapes": lambda shape: shape in _TYPES,
        "constraints": _is_constraint,
        "moves": lambda move: _is_move(move, fields),
        "exactly_one": _are_names,
        "at_least_one": _are_names,
    }
    for key, is_sound in checks.items():
        entries = schema.get(key, [])
        if not isinstance(entries, list) or not all(map(is_sound, entries)):
            return f"has faulty `{key}`"
    for key in ("excludes", "needs"):
        table = schema.get(key, {})
        if not isinstance(table, dict) or not all(map(_are_names, table.values())):
            return f"has faulty `{key}`"
    inner = [*fields.values(), *(schema[key] for key in ("items", "values") if key in schema)]
    return next(filter(None, map(schema_problem, inner)), None)


def _are_names(names: Any) -> bool:
    return isinstance(names, list) and all(isinstance(name, str) for name in names)


def _is_constraint(constraint: Any) -> bool:
    if not isinstance(constraint, dict) or sum(kind in constraint for kind in _CONSTRAINTS) != 1:
        return False
    match constraint:
        case {"description": description} if not isinstance(description, str):
            return False
        case {"range": bounds} | {"length": bounds}:
            numbers = isinstance(bounds, list) and len(bounds) == 2
            return numbers and all(one is None or isinstance(one, (int, float)) for one in bounds)
        case {"modulo": [int() | float() as step, int() | float()]}:
            return step != 0
        case {"allowed": list()} | {"allowed_any_case": list()}:
            return True
        case {"pattern": str()} | {"search": str()} | {"format": str()}:
            return True
    return False


def _is_move(move: Any, fields: dict[str, Any]) -> bool:
    match move:
        case {"wrap": wrap} if not (
            isinstance(wrap, dict)
            and isinstance(wrap.get("key"), str)
            and isinstance(wrap.get("with"), dict)
        ):
            return False
        case {"to": str(target), "from": [str(source), *rest]}:
            return target in fields and source in fields and _are_names(rest)
    return False
