"""Values: plain JSON data, in which any part may be an Unknown.

A list or map that holds an Unknown at any depth is a `PartList` or a `PartMap`, so that asking
whether a value is known costs nothing. Build containers with `make_list` and `make_map` to keep
that true. Values are shared freely and never changed once built.
"""

from __future__ import annotations

import enum
from collections.abc import Iterable, Iterator
from typing import Any, Final, TypeAlias, final

from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.types import Type

# Known JSON data: None, bool, int, float, str, list or dict, nested freely.
Data: TypeAlias = Any
# Data in which any part may be an Unknown. mypy makes each use of a value say which of these it
# expects. Members and arguments stay `Any`, since proving their kinds too would take checks at run
# time in the hottest loops.
Value: TypeAlias = "Data | str | int | float | list[Any] | dict[str, Any] | Unknown | Marker | None"
Container: TypeAlias = list[Any] | dict[str, Any]
Path: TypeAlias = tuple[str | int, ...]


class Marker(enum.Enum):
    OMIT = "omit"
    MISSING = "missing"


# The value of type `absent`.
OMIT: Final = Marker.OMIT
# Stands for "there is none" where None is a value like any other.
MISSING: Final = Marker.MISSING


@final
class Unknown:
    """A value that does not exist yet: its type, and the operation that will produce it.

    `possible`, if set, lists every value that it can take. `witness` is the value that it has
    with today's inputs: a hidden parameter is checked as given, yet stays an input of the plan.
    """

    __slots__ = ("args", "op", "possible", "secret", "type", "witness")

    def __init__(
        self,
        op: Op,
        args: tuple[Value, ...],
        type: Type,
        *,
        secret: bool = False,
        possible: tuple[Data, ...] | None = None,
        witness: Data = MISSING,
    ) -> None:
        self.op = op
        self.args: tuple[Any, ...] = args
        self.type = type
        self.secret = secret
        self.possible = possible
        self.witness = witness

    def __repr__(self) -> str:
        return f"<Unknown {self.op}: {types.show(self.type)}>"


class PartList(list[Any]):
    """A list of known length with an Unknown somewhere inside."""

    __slots__ = ("secret", "witness")
    secret: bool
    witness: Data


class PartMap(dict[str, Any]):
    """A map of known keys with an Unknown somewhere inside."""

    __slots__ = ("secret", "witness")
    secret: bool
    witness: Data


class Named(str):
    """A known string that a parameter's constraint says is the name or id of a `kind` of thing."""

    __slots__ = ("kind",)
    kind: str


class Location(str):
    """A known string that stands for a file: its name as written, or its text."""

    __slots__ = ("path",)
    path: str


OPEN: Final = frozenset({Unknown, PartList, PartMap})


def is_known(value: Value) -> bool:
    """Whether the value is plain data at every depth."""
    return type(value) not in OPEN


def is_secret(value: Data) -> bool:
    return type(value) in OPEN and bool(value.secret)


def witness(value: Data) -> Data:
    """The value as today's inputs make it, or MISSING if that takes a cloud."""
    return value.witness if type(value) in OPEN else value


def _mark(part: PartList | PartMap, members: Iterable[Any]) -> bool:
    """Notes whether it holds a secret. True if each open member has a witness."""
    part.secret, part.witness, has_witness = False, MISSING, True
    for member in members:
        if type(member) in OPEN:
            if member.secret:
                part.secret = True
            if member.witness is MISSING:
                has_witness = False
    return has_witness


def make_list(items: list[Any]) -> list[Any]:
    if OPEN.isdisjoint(map(type, items)):
        return items
    part = PartList(items)
    if _mark(part, items):
        part.witness = [given for given in map(witness, items) if given is not OMIT]
    return part


def make_map(entries: dict[str, Any]) -> dict[str, Any]:
    if OPEN.isdisjoint(map(type, entries.values())):
        return entries
    part = PartMap(entries)
    if _mark(part, entries.values()):
        part.witness = {k: w for k, v in entries.items() if (w := witness(v)) is not OMIT}
    return part


def named(text: str, kind: str) -> Named:
    name = Named(text)
    name.kind = kind
    return name


def location(text: str, path: str) -> Location:
    found = Location(text)
    found.path = path
    return found


def unknowns(value: Value) -> Iterator[Unknown]:
    """The Unknowns that stand directly in a value, not those inside their arguments."""
    if type(value) is Unknown:
        yield value
    elif isinstance(value, (PartList, PartMap)):
        for part in value.values() if isinstance(value, dict) else value:
            yield from unknowns(part)


_SCALAR_TYPES: Final[dict[type, Type]] = {
    str: types.STRING,
    Named: types.STRING,
    Location: types.STRING,
    bool: types.BOOLEAN,
    int: types.INTEGER,
    float: types.NUMBER,
    type(None): types.NULL,
    Marker: types.ABSENT,
}
_WIDEST_TYPED = 24


def type_of(value: Value, depth: int = 3) -> Type:
    """A type that holds the value. It gets vaguer with depth and width, to stay cheap."""
    if type(value) is Unknown:
        return value.type
    if scalar := _SCALAR_TYPES.get(type(value)):
        return scalar
    if isinstance(value, list):
        if depth == 0 or len(value) > _WIDEST_TYPED:
            return types.ANY_LIST
        return types.ListOf(types.union(type_of(item, depth - 1) for item in value))
    assert isinstance(value, dict)
    if depth == 0 or len(value) > _WIDEST_TYPED or not all(isinstance(k, str) for k in value):
        return types.ANY_MAP
    return types.Record(tuple((key, type_of(item, depth - 1)) for key, item in value.items()))


def shapes_of(value: Value) -> frozenset[str]:
    """The JSON kinds that the value may have; see `types.shape`."""
    return types.shapes(type_of(value, 0))


def fits(data: Data, type_: Type) -> bool:
    """Whether known data has the type. Inside a list or map, null fits anywhere."""
    return any(_fits_one(data, member) for member in types.members(type_))


def _fits_one(data: Data, type_: Type) -> bool:
    match type_:
        case types.ListOf(inner) if isinstance(data, list):
            return inner is types.ANY or all(v is None or fits(v, inner) for v in data)
        case types.MapOf(inner) if isinstance(data, dict):
            return inner is types.ANY or all(v is None or fits(v, inner) for v in data.values())
        case types.Record(fields) if isinstance(data, dict):
            return all(data.get(key) is None or fits(data[key], field) for key, field in fields)
        case types.Id():
            return isinstance(data, str)
    found = type_of(data, 0)
    if type_ is types.ANY:
        return found is not types.ABSENT
    return found is type_ or (found is types.INTEGER and type_ is types.NUMBER)


def may_vanish(value: Value) -> bool:
    """Whether the value is an Unknown that may turn out to be left out."""
    return type(value) is Unknown and types.ABSENT in types.members(value.type)
