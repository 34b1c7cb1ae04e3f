"""The values that exist while an expression runs, and the account of what it has used.

The input is never copied. Its lists stand for the library's tuples and its maps for the library's
frozen maps. What an expression builds has other classes, so the result can be turned back into
data without a walk through the input. The library's results depend on which Python class holds a
collection (`'a'.split(',') = ['a']` is false), so each of its classes has a counterpart here.
"""

from __future__ import annotations

import re
import sys
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, TypeAlias

from heatc.intrinsics.errors import TooLarge, Undecided
from heatc.ir import types
from heatc.ir.values import Location, Named, PartList, PartMap, Unknown, may_vanish


class Failure(Exception):
    """The library is certain to fail too. Only `detail` may quote data."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.detail = detail


class Mismatch(Failure):
    """A failure that the kind of a value causes, and not its content."""


class Unsupported(Exception):
    """Only the library can say what happens."""


class MutableList(list[Any]):
    """A Python list in the library: not hashable, and never equal to a tuple."""

    __slots__ = ()


class FrozenMap(dict[Any, Any]):
    __slots__ = ()


class MutableMap(dict[Any, Any]):
    """A Python dict in the library: not hashable."""

    __slots__ = ()


class Stream:
    """An iterator. It is as lazy as the library's, so that the same failures are never reached."""

    __slots__ = ("source",)

    def __init__(self, source: Iterable[Any]) -> None:
        self.source: Iterable[Any] | None = source


class View:
    """Something to iterate over that is neither a sequence nor an iterator."""

    __slots__ = ("read",)

    def __init__(self, read: Callable[[], Any]) -> None:
        self.read = read


class SetView(View):
    """The keys or the items of a map, which the library takes for sets."""

    __slots__ = ()


class ValuesView(View):
    __slots__ = ()


class Ordering(View):
    __slots__ = ()


Kinds: TypeAlias = frozenset[type]
Lambda: TypeAlias = Callable[..., Any]

NULL: Kinds = frozenset({type(None)})
TEXT: Kinds = frozenset({str, Named, Location})
NUMBER: Kinds = frozenset({int, float})
# The library takes a boolean wherever it asks for a plain Python integer.
INT: Kinds = frozenset({int, bool})
SCALAR = NULL | TEXT | NUMBER | INT
TUPLE: Kinds = frozenset({list, PartList, tuple})
SEQUENCE = TUPLE | {MutableList}
MAPPING: Kinds = frozenset({dict, PartMap, FrozenMap, MutableMap})
COLLECTION = SEQUENCE | {Stream, SetView, ValuesView, Ordering}
PATTERN: Kinds = frozenset({re.Pattern})
PRESENT = (SCALAR | COLLECTION | MAPPING | PATTERN) - NULL
ANYTHING = PRESENT | NULL | {Unknown}
# Containers of the input with no Unknown inside.
PLAIN: Kinds = frozenset({list, dict})

_KINDS_OF_SHAPE: dict[str, Kinds] = {
    "string": TEXT,
    "integer": frozenset({int}),
    "number": NUMBER,
    "boolean": frozenset({bool}),
    "null": NULL,
    "list": frozenset({list}),
    "map": frozenset({dict}),
}
_ANY_DATA: Kinds = frozenset().union(*_KINDS_OF_SHAPE.values())
_EMPTY_TEXT_BYTES = sys.getsizeof("")
_EMPTY_TUPLE_BYTES = sys.getsizeof(())


def kinds_of_type(type_: types.Type) -> Kinds:
    """The classes that data of the type may have."""
    found = (_KINDS_OF_SHAPE.get(shape, _ANY_DATA) for shape in types.shapes(type_))
    return frozenset().union(*found) or _ANY_DATA


def describe(kinds: Iterable[type]) -> str:
    names = {
        "a string": TEXT,
        "a number": NUMBER,
        "a boolean": {bool},
        "a list": COLLECTION,
        "a map": MAPPING,
        "a regular expression": PATTERN,
        "null": NULL,
    }
    return " or ".join(name for name, group in names.items() if not group.isdisjoint(kinds))


def wrong_receiver(method: str, accepted: Kinds, found: Kinds) -> str:
    if found <= COLLECTION and not accepted.isdisjoint(COLLECTION):
        return f"`{method}` cannot take a list that was made this way; call `toList` first"
    return f"`{method}` needs {describe(accepted)}, but is applied to {describe(found)}"


def settled(container: Any) -> Any:
    """The list or map, once it is clear that none of its members can drop out."""
    if type(container) is PartList and any(map(may_vanish, container)):
        raise Undecided
    if type(container) is PartMap and any(map(may_vanish, container.values())):
        raise Undecided
    return container


def least_bytes(value: Any) -> int:
    """No more than `sys.getsizeof` gives for the library's counterpart of the value."""
    kind = type(value)
    if kind in TEXT:
        return _EMPTY_TEXT_BYTES + len(value)
    if kind in SEQUENCE and kind is not PartList:
        return _EMPTY_TUPLE_BYTES + 8 * len(value)
    return 16 * len(value) if kind is MutableMap else 0


class Run:
    """One evaluation: heatc's limits, and lower bounds for what Heat's limits would count."""

    def __init__(self, seconds: float, most_items: int, *, trust_types: bool = False) -> None:
        self.deadline = time.monotonic() + seconds
        self.most_items = most_items
        # Whether to take an Unknown of type `T | null` for a T, and to fail on its type alone.
        self.trust_types = trust_types
        self.built = 0
        self.longest = 0
        self.bytes = 0

    def tick(self) -> None:
        if time.monotonic() > self.deadline:
            raise TooLarge("expression_seconds")

    def build(self, items: int) -> None:
        """Account for items or characters, before they are made if they could be many."""
        self.built += items
        if self.built > self.most_items:
            raise TooLarge("value_size")

    def weighed(self, result: Any) -> Any:
        """Heat's `memory_quota` applies to the result of every call."""
        if (size := least_bytes(result)) > self.bytes:
            self.bytes = size
        return result

    def kinds(self, value: Any) -> Kinds:
        if type(value) is not Unknown:
            return frozenset({type(value)})
        kinds = kinds_of_type(value.type)
        if self.trust_types and value.type is not types.ANY:
            return kinds - NULL or kinds
        return kinds

    def is_a(self, value: Any, wanted: Kinds) -> bool:
        if type(value) is not Unknown:
            return type(value) in wanted
        kinds = self.kinds(value)
        if kinds <= wanted or kinds.isdisjoint(wanted):
            return kinds <= wanted
        raise Undecided

    def members(self, collection: Any) -> Iterable[Any]:
        """The members of an argument, which Heat's `limit_iterators` counts."""
        found = self.uncounted(collection)
        if type(collection) in SEQUENCE or type(collection) is SetView:
            sized: Collection[Any] = found
            self.longest = max(self.longest, len(sized))
            return sized
        return self.bounded(found, counted=True)

    def uncounted(self, collection: Any) -> Any:
        self.tick()
        if type(collection) is Unknown:
            raise Undecided
        if type(collection) is Stream:
            source, collection.source = collection.source, None
            if source is None:
                # What a second reader gets depends on how far the library's first one went.
                raise Unsupported
            return source
        return collection.read() if isinstance(collection, View) else settled(collection)

    def collect(self, items: Iterable[Any]) -> tuple[Any, ...]:
        found = tuple(items)
        self.build(len(found))
        return found

    def bounded(self, items: Iterable[Any], *, counted: bool = False) -> Iterator[Any]:
        """Items that may have no end, within heatc's limits."""
        for count, item in enumerate(items, 1):
            if counted and count > self.longest:
                self.longest = count
            if count > self.most_items:
                raise TooLarge("value_size")
            if count % 64 == 0:
                self.tick()
            yield item
