"""Schemas: what a property or a parameter takes. "Schemas" in docs/plan.md defines most keys."""

from __future__ import annotations

from typing import Any, Literal, Required, TypeAlias, TypedDict

# Its first key is its kind, such as `range`. It may also have a `description`.
Constraint: TypeAlias = dict[str, Any]
# A deprecated property's value goes `from` a path `to` its successor.
Move: TypeAlias = dict[str, Any]


class Schema(TypedDict, total=False):
    type: Required[str]
    shapes: list[str]
    required: bool
    default: Any
    lenient: bool
    constraints: list[Constraint]
    # The members of a list; the named members of a map; its other members.
    items: Schema
    fields: dict[str, Schema]
    values: Schema
    open: bool
    moves: list[Move]
    dropped: bool
    # Which keys of a map go together.
    exactly_one: list[list[str]]
    at_least_one: list[list[str]]
    excludes: dict[str, list[str]]
    needs: dict[str, list[str]]
    # The rest are for the compiler alone, and never reach a plan.
    kinds: list[str]
    status: str
    update: Literal["in_place", "may_replace", "immutable"]
    unimplemented: bool
    secure_reference: bool
    # Set on a copy for only some keys of a map: none is required, and none is filled in.
    partial: bool
