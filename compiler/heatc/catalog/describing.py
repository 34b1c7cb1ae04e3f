"""A schema in a few words, for `heatc types` and for editors."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from heatc.diagnostics.wording import quote
from heatc.ir.schema import Schema

UPDATES = {
    "in_place": "updates in place",
    "may_replace": "a change may replace",
    "immutable": "cannot change",
}


def type_text(schema: Schema, depth: int = 4) -> str:
    if "kinds" in schema:
        return " | ".join(f"id<{kind}>" for kind in schema["kinds"])
    name = " | ".join(schema.get("shapes", [schema["type"]]))
    member = schema.get("items") or schema.get("values")
    return f"{name}<{type_text(member, depth - 1)}>" if member and depth else name


def notes_on(schema: Schema, *, with_update: bool = True) -> Iterator[str]:
    if schema.get("required"):
        yield "required"
    if "default" in schema:
        yield f"default {quote(schema['default'])}"
    for constraint in schema.get("constraints", ()):
        if not ("format" in constraint and "kinds" in schema):
            yield _constraint(constraint)
    if "status" in schema:
        yield schema["status"]
    if schema.get("unimplemented"):
        yield "not implemented"
    if "update" in schema and with_update:
        yield UPDATES[schema["update"]]


def _constraint(constraint: Mapping[str, Any]) -> str:
    kind, value = next(iter(constraint.items()))
    if kind in ("range", "length"):
        low, high = ("" if bound is None else bound for bound in value)
        return f"{kind} {low}..{high}"
    if kind == "modulo":
        return f"a multiple of {value[0]} plus {value[1]}"
    if kind.startswith("allowed"):
        return f"one of {', '.join(map(str, value))}"
    return f"{'format' if kind == 'format' else 'matches'} {value}"
