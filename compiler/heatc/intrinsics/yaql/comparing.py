"""Truth, equality and hashing as the library has them, on values that may hold Unknowns."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from heatc.intrinsics.errors import Undecided
from heatc.intrinsics.yaql import runtime as rt
from heatc.intrinsics.yaql.runtime import Failure, Run, Unsupported
from heatc.ir.values import PartList, PartMap, Unknown

# Values of different families are never equal. Python has `true = 1`.
_FAMILIES = (rt.NULL, rt.TEXT, rt.NUMBER | rt.INT, rt.TUPLE, {rt.MutableList}, rt.MAPPING)
_FAMILY = {kind: number for number, family in enumerate(_FAMILIES) for kind in family}
_INPUT = rt.SCALAR | rt.PLAIN
_FINGERPRINT_DEPTH = 3


def truth(value: Any) -> bool:
    kind = type(value)
    if kind is Unknown:
        raise Undecided
    if kind is rt.SetView or kind is rt.ValuesView:
        return bool(value.read())
    return bool(rt.settled(value) if kind is PartList or kind is PartMap else value)


def equal(run: Run, left: Any, right: Any) -> bool:
    left_kind, right_kind = type(left), type(right)
    if left_kind in _INPUT and right_kind in _INPUT:
        return bool(left == right)
    if left_kind is Unknown or right_kind is Unknown:
        return _equal_with_unknown(run, left, right)
    if left_kind not in _FAMILY or right_kind not in _FAMILY:
        if left_kind in rt.SCALAR or right_kind in rt.SCALAR:
            return False
        raise Unsupported
    if _FAMILY[left_kind] != _FAMILY[right_kind]:
        return False
    run.tick()
    if len(rt.settled(left)) != len(rt.settled(right)):
        return False
    if left_kind in rt.SEQUENCE:
        return _all_equal(run, zip(left, right, strict=True))
    return left.keys() == right.keys() and _all_equal(run, ((left[k], right[k]) for k in left))


def same(run: Run, left: Any, right: Any) -> bool:
    """Equality as Python's containers test it, which matters for a NaN."""
    return left is right or equal(run, left, right)


def _equal_with_unknown(run: Run, left: Any, right: Any) -> bool:
    if left is right:
        return True
    ours, theirs = ({_FAMILY.get(kind) for kind in run.kinds(side)} for side in (left, right))
    if ours.isdisjoint(theirs):
        return False
    raise Undecided


def _all_equal(run: Run, pairs: Iterable[tuple[Any, Any]]) -> bool:
    """One known difference decides, wherever the Unknowns are."""
    undecided = False
    for left, right in pairs:
        try:
            if not same(run, left, right):
                return False
        except Undecided:
            undecided = True
    if undecided:
        raise Undecided
    return True


def as_key(value: Any) -> Hashable:
    """The value as the key of a map."""
    if type(value) in rt.SCALAR:
        key: Hashable = value
        return key
    raise Undecided if type(value) is Unknown else Unsupported


def distinct(run: Run, keyed: Iterable[tuple[Any, Any]]) -> Iterator[Any]:
    """The first item for each key, from pairs of key and item."""
    known: dict[Hashable, list[Any]] = {}
    partial: list[Any] = []
    seen: list[Any] = []
    for key, item in keyed:
        run.tick()
        if _is_known_key(run, key):
            alike = known.setdefault(_fingerprint(key, _FINGERPRINT_DEPTH), [])
            if any(same(run, key, other) for other in itertools.chain(alike, partial)):
                continue
            alike.append(key)
        elif any(key is other for other in partial) or any(same(run, key, k) for k in seen):
            continue
        else:
            partial.append(key)
        run.build(1)
        seen.append(key)
        yield item


def _is_known_key(run: Run, value: Any) -> bool:
    """Whether no Unknown is inside. It fails where the library could not hash the value."""
    kind = type(value)
    if kind in _INPUT:
        return True
    if kind in (Unknown, PartList, PartMap):
        return False
    if kind is rt.MutableList or kind is rt.MutableMap:
        raise Failure("yaql cannot look for duplicates among lists or maps that were made this way")
    if kind is not tuple and kind is not rt.FrozenMap:
        raise Unsupported
    run.tick()
    verdicts = [_is_known_key(run, part) for part in (value if kind is tuple else value.values())]
    return all(verdicts)


def _fingerprint(value: Any, depth: int) -> Hashable:
    """The same for equal values. It reads only the top of a large one."""
    if type(value) in rt.SCALAR:
        return as_key(value)
    if depth == 0 or len(value) > 32:
        return (len(value),)
    if type(value) in rt.MAPPING:
        return frozenset([(key, _fingerprint(part, depth - 1)) for key, part in value.items()])
    return tuple([_fingerprint(part, depth - 1) for part in value])
