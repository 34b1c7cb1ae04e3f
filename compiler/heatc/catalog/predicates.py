"""Questions about a map of properties, any part of which may be Unknown.

An answer is a degree of truth, so `and` is the least of its operands and `or` the greatest.
LIKELY is for what holds once a resource exists, but not on the empty placeholder that Heat has
in its place when it applies a type's rules.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final, TypeAlias

from heatc.ir import types, values
from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.values import MISSING, OMIT, OPEN, Data, Unknown, Value, may_vanish

NO, UNLIKELY, MAYBE, LIKELY, YES = range(5)

Properties: TypeAlias = Mapping[str, Value]

_ANYTHING: Final = Unknown(Op.INPUT, (), types.union((types.ANY, types.ABSENT)))
# The kinds that rules ask about whose `get_resource` is null before create.
_NULL_BEFORE_CREATE: Final = frozenset(map(types.Id, ("Network", "Subnet", "Port", "FloatingIP")))


class Predicate:
    """Combine these with `&`, `|` and `~`."""

    __slots__ = ("truth",)

    def __init__(self, truth: Callable[[Properties], int]) -> None:
        self.truth = truth

    def __and__(self, other: Predicate) -> Predicate:
        left, right = self.truth, other.truth
        return Predicate(
            lambda properties: (first := left(properties)) and min(first, right(properties))
        )

    def __or__(self, other: Predicate) -> Predicate:
        left, right = self.truth, other.truth
        return Predicate(lambda properties: max(left(properties), right(properties)))

    def __invert__(self) -> Predicate:
        inner = self.truth
        return Predicate(lambda properties: YES - inner(properties))


def _today(value: Value) -> Value:
    """A secret's own value, or else the value as it is."""
    if type(value) in OPEN and (seen := values.witness(value)) is not MISSING:
        return None if seen is OMIT else seen
    return value


def lookup(properties: Properties, key: str) -> Value:
    """The value under a key, or under a path of keys joined by dots. None if it is unset."""
    if "." not in key:
        found = properties.get(key)
        return _today(found) if type(found) in OPEN else found
    part: object = properties
    for step in key.split("."):
        if not isinstance(part, dict):
            return _ANYTHING if type(part) is Unknown else None
        part = found = _today(part.get(step))
    return found


def members(properties: Properties, key: str) -> Iterator[tuple[int, Value]]:
    """Each member of a list, with its index. An Unknown list yields one Unknown."""
    items = lookup(properties, key)
    if isinstance(items, list):
        for index, item in enumerate(items):
            yield index, _today(item)
    elif type(items) is Unknown:
        yield 0, _ANYTHING


def _is_from_resource(value: Unknown) -> bool:
    if value.op in (Op.REF, Op.ATTR):
        return True
    found = types.without(value.type, types.NULL)
    # Any attribute may be null in principle, which is ignored. A null arm of an `if` is meant.
    return isinstance(found, types.Id) and (value.op is not Op.IF or found is value.type)


def _set_truth(value: Value) -> int:
    if type(value) is Unknown:
        return YES if _is_from_resource(value) else MAYBE
    return NO if value is None else YES


def is_set(key: str) -> Predicate:
    """Not None. An explicit null has become an empty value by now, and so is set."""
    return Predicate(lambda properties: _set_truth(lookup(properties, key)))


def filled(key: str) -> Predicate:
    """Neither unset, empty, zero nor false."""

    def truth(properties: Properties) -> int:
        value = lookup(properties, key)
        if type(value) not in OPEN:
            return YES if value else NO
        if type(value) is not Unknown:
            return MAYBE if all(map(may_vanish, parts(value))) else YES
        if not _is_from_resource(value):
            return MAYBE
        late = value.op is Op.ATTR or types.NULL in types.members(value.type)
        return LIKELY if late or value.type in _NULL_BEFORE_CREATE else YES

    return Predicate(truth)


def holds(test: Callable[..., object], *keys: str) -> Predicate:
    """`test` of the values under `keys`. False if one is unset, undecided if one is not known."""

    def truth(properties: Properties) -> int:
        found = [lookup(properties, key) for key in keys]
        if None in found:
            return NO
        if not OPEN.isdisjoint(map(type, found)):
            return MAYBE
        return YES if test(*found) else NO

    return Predicate(truth)


def one_of(key: str, *choices: Data) -> Predicate:
    return holds(choices.__contains__, key)


def exceeds(key: str, other: str) -> Predicate:
    return holds(lambda first, second: first > second, key, other)


def longer(key: str, length: int) -> Predicate:
    """A list or map with more than `length` members."""

    def truth(properties: Properties) -> int:
        value = lookup(properties, key)
        if not isinstance(value, list | dict):
            return MAYBE if type(value) is Unknown else NO
        if len(value) <= length:
            return NO
        return YES if len(value) - sum(map(may_vanish, parts(value))) > length else MAYBE

    return Predicate(truth)


def has_key(key: str, names: Callable[[], frozenset[str]]) -> Predicate:
    """A map with one of some keys, which are only worked out for a map that is not empty."""

    def truth(properties: Properties) -> int:
        value = lookup(properties, key)
        if not value or not isinstance(value, dict):
            return MAYBE if type(value) is Unknown else NO
        found = (MAYBE if may_vanish(value[name]) else YES for name in names() & set(value))
        return max(found, default=NO)

    return Predicate(truth)


def _truths(properties: Properties, key: str, test: Predicate) -> list[int]:
    return [
        test.truth(item) if isinstance(item, dict) else MAYBE
        for _, item in members(properties, key)
    ]


def some(key: str, test: Predicate) -> Predicate:
    """A member of a list of maps passes."""
    return Predicate(lambda properties: max(_truths(properties, key, test), default=NO))


def any_of(*tests: Predicate) -> Predicate:
    return Predicate(lambda properties: max([test.truth(properties) for test in tests]))


def several(*tests: Predicate, among: tuple[str, Predicate] | None = None) -> Predicate:
    """At least two pass, of `tests` and of the members of the list that `among` names."""

    def truth(properties: Properties) -> int:
        found = [test.truth(properties) for test in tests]
        if among is not None:
            if type(lookup(properties, among[0])) is Unknown:
                found.append(MAYBE)
            found += _truths(properties, *among)
        return sorted([NO, NO, *found])[-2]

    return Predicate(truth)


def column(properties: Properties, key: str, field: str) -> list[Value]:
    """One field of each member of a list of maps; Unknown where the member is."""
    return [
        lookup(item, field) if isinstance(item, dict) else _ANYTHING
        for _, item in members(properties, key)
    ]


def repeats(groups: Callable[[Properties], list[Value]]) -> Predicate:
    """A value occurs in two groups. A group is a list, or a single value."""

    def truth(properties: Properties) -> int:
        seen: list[Value] = []
        result = NO
        for group in groups(properties):
            items = [_today(item) for item in group] if isinstance(group, list) else [group]
            if not OPEN.isdisjoint(map(type, items)):
                result = MAYBE
            items = [item for item in items if _set_truth(item) == YES]
            if any(_same(item, earlier) for item in items for earlier in seen):
                return YES
            seen += items
        return result

    return Predicate(truth)


def _same(first: Value, second: Value) -> bool:
    if type(first) is Unknown and type(second) is Unknown:
        return first is second or (first.op == second.op is Op.REF and first.args == second.args)
    return bool(first == second)


def _is_numeric(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


# For each type of property: the shapes that Heat converts to it, and which strings.
_CONVERTIBLE: Final[dict[str, tuple[set[str], Callable[[Any], bool]]]] = {
    "string": ({"string", "integer", "boolean"}, lambda text: True),
    "number": ({"string", "integer", "number", "boolean"}, _is_numeric),
    "boolean": ({"string", "boolean"}, lambda text: text.lower() in ("true", "false")),
    "list": ({"list"}, lambda text: False),
    "map": ({"map"}, lambda text: False),
}


def unconvertible(key: str, *targets: str) -> Predicate:
    """Heat's conversion of properties can make none of the `targets` types from the value."""
    shapes = {shape for target in targets for shape in _CONVERTIBLE[target][0]}

    def truth(properties: Properties) -> int:
        value = lookup(properties, key)
        if isinstance(value, str):
            return NO if any(_CONVERTIBLE[target][1](value) for target in targets) else YES
        return _shape_outside(value, shapes)

    return Predicate(truth)


def shaped_unlike(key: str, *shapes: str) -> Predicate:
    """Set, and of none of the `shapes`."""
    return Predicate(lambda properties: _shape_outside(lookup(properties, key), set(shapes)))


def _shape_outside(value: Value, shapes: set[str]) -> int:
    if value is None:
        return NO
    found = set(values.shapes_of(value))
    if type(value) is not Unknown:
        return YES if shapes.isdisjoint(found) else NO
    if value.op is Op.ATTR:
        found.discard("null")
    if "number" in found:
        found.add("integer")
    return YES if found and found.isdisjoint(shapes | {"any", "null", "absent"}) else MAYBE
