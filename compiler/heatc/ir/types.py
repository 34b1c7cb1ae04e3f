"""Types: what is certain about a value that is not known yet."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any, TypeAlias, assert_never

from heatc import lean


@lean.hashed_once
@lean.dataclass(frozen=True)
class Primitive:
    name: str


@lean.hashed_once
@lean.dataclass(frozen=True)
class Id:
    """A string that identifies one kind of thing, such as a network."""

    kind: str


@lean.hashed_once
@lean.dataclass(frozen=True)
class ListOf:
    item: Type


@lean.hashed_once
@lean.dataclass(frozen=True)
class MapOf:
    value: Type


@lean.hashed_once
@lean.dataclass(frozen=True)
class Record:
    """A map with named fields, any of which a cloud may leave out or set to null.

    A key that a closed record lacks is worth a warning, never an error: clouds add fields.
    """

    fields: tuple[tuple[str, Type], ...]
    open: bool = False

    def field(self, name: str) -> Type | None:
        return next((type_ for key, type_ in self.fields if key == name), None)


@lean.hashed_once
@lean.dataclass(frozen=True)
class Union:
    """Two or more alternatives. Build one with `union`, which keeps it flat and ordered."""

    members: tuple[Type, ...]


Type: TypeAlias = Primitive | Id | ListOf | MapOf | Record | Union

ANY = Primitive("any")
STRING = Primitive("string")
INTEGER = Primitive("integer")
NUMBER = Primitive("number")
BOOLEAN = Primitive("boolean")
NULL = Primitive("null")
# What a false two-argument `if` and `AWS::NoValue` give: the list or map around drops it.
ABSENT = Primitive("absent")
# The type of no value at all: a failure, or a member of an empty list.
NEVER = Primitive("never")
ANY_LIST = ListOf(ANY)
ANY_MAP = MapOf(ANY)
PRIMITIVES = {t.name: t for t in (ANY, STRING, INTEGER, NUMBER, BOOLEAN, NULL, ABSENT, NEVER)}

_MOST_ALTERNATIVES = 8
_PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def members(type_: Type) -> tuple[Type, ...]:
    return type_.members if isinstance(type_, Union) else () if type_ is NEVER else (type_,)


def union(types: Iterable[Type]) -> Type:
    """The type of a value that has one of `types`. `any` covers everything but `absent`."""
    found = {member for type_ in types for member in members(type_)}
    if len(found) > 1:
        if ANY in found or len(found) > _MOST_ALTERNATIVES:
            found = {ANY} | (found & {ABSENT})
        if NUMBER in found:
            found.discard(INTEGER)
        if STRING in found:
            found = {member for member in found if not isinstance(member, Id)}
    if len(found) < 2:
        return found.pop() if found else NEVER
    return Union(tuple(sorted(found, key=lambda t: (t is ABSENT, t is NULL, show(t)))))


def nullable(type_: Type) -> Type:
    return type_ if type_ is ANY else union((type_, NULL))


def without(type_: Type, *dropped: Type) -> Type:
    if not isinstance(type_, Union):
        return NEVER if type_ in dropped else type_
    return union(member for member in type_.members if member not in dropped)


def shape(type_: Type) -> str:
    """The JSON kind of one alternative: `string`, `list`, `map`, `integer` and so on."""
    if isinstance(type_, Primitive):
        return type_.name
    return "string" if isinstance(type_, Id) else "list" if isinstance(type_, ListOf) else "map"


def shapes(type_: Type) -> frozenset[str]:
    return frozenset(map(shape, members(type_)))


def item_type(type_: Type) -> Type:
    """The type of the members of whichever lists `type_` allows."""
    return union(
        member.item if isinstance(member, ListOf) else ANY
        for member in members(type_)
        if member is ANY or isinstance(member, ListOf)
    )


def value_type(type_: Type) -> Type:
    """The type of the values of whichever maps `type_` allows."""
    found: list[Type] = []
    for member in members(type_):
        if isinstance(member, MapOf):
            found.append(member.value)
        elif member is ANY or isinstance(member, Record):
            found.append(ANY)
    return union(found)


def show(type_: Type) -> str:
    """The type in the notation of `grammar/types.lark`."""
    match type_:
        case Primitive(name):
            return name
        case Id(kind):
            return f"id<{kind}>"
        case ListOf(item):
            return f"list<{show(item)}>"
        case MapOf(value):
            return f"map<{show(value)}>"
        case Record(fields, is_open):
            parts = [
                f"{key if _PLAIN_NAME.fullmatch(key) else json.dumps(key)}: {show(field)}"
                for key, field in fields
            ]
            return "{" + ", ".join([*parts, "..."] if is_open else parts) + "}"
        case Union(alternatives):
            return " | ".join(map(show, alternatives))
        case _:
            assert_never(type_)


def to_data(type_: Type) -> Any:
    """The JSON form, which plans and the catalog hold, so that neither needs a parser."""
    match type_:
        case Primitive(name):
            return name
        case Id(kind):
            return {"id": kind}
        case ListOf(item):
            return {"list": to_data(item)}
        case MapOf(value):
            return {"map": to_data(value)}
        case Record(fields, is_open):
            return {"record": {key: to_data(field) for key, field in fields}, "open": is_open}
        case Union(alternatives):
            return {"union": [to_data(member) for member in alternatives]}
        case _:
            assert_never(type_)


def from_data(data: Any) -> Type:
    match data:
        case str() if data in PRIMITIVES:
            return PRIMITIVES[data]
        case {"id": str(kind)}:
            return Id(kind)
        case {"list": item}:
            return ListOf(from_data(item))
        case {"map": value}:
            return MapOf(from_data(value))
        case {"record": dict(fields)}:
            pairs = tuple((key, from_data(field)) for key, field in fields.items())
            return Record(pairs, bool(data.get("open")))
        case {"union": list(alternatives)}:
            return union(map(from_data, alternatives))
    raise ValueError(f"{data!r:.60} is not a type")
