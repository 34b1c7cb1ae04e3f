"""Turn what an expression gives into data, as the library does last."""

from __future__ import annotations

from collections.abc import ItemsView
from typing import Any

from heatc.intrinsics.errors import TooLarge, Undecided
from heatc.intrinsics.yaql import runtime as rt
from heatc.intrinsics.yaql.runtime import Failure, Run, Unsupported
from heatc.ir.values import (
    OPEN,
    Data,
    PartList,
    PartMap,
    Unknown,
    Value,
    make_list,
    make_map,
    may_vanish,
)

# How many lists and maps that a result shares with the input are measured for `longest`.
_MOST_MEASURED = 300
_SHARED = rt.PLAIN | OPEN


def to_value(run: Run, result: Any, *, final: bool) -> Value:
    shared: list[Value] = []
    size = 0

    def convert(value: Any) -> Value:
        nonlocal size
        kind = type(value)
        size += len(value) if kind in rt.TEXT else 1
        if size > run.most_items:
            raise TooLarge("value_size")
        if kind in rt.SCALAR:
            return value
        if kind in _SHARED:
            shared.append(value)
            return value
        if kind in rt.MAPPING:
            run.tick()
            run.longest = max(run.longest, len(value))
            return make_map({key: convert(item) for key, item in value.items()})
        if kind not in rt.COLLECTION:
            raise Unsupported
        members = run.members(value)
        if kind is rt.SetView:
            _check_set(members, final)
        return make_list([convert(item) for item in members])

    value = convert(result)
    _measure(run, shared)
    return value


def _check_set(members: Any, final: bool) -> None:
    """The library returns the keys or the items of a map as a Python set."""
    if isinstance(members, ItemsView) and members:
        raise Failure("yaql cannot return the result of `items`; call `toList` on it")
    if len(members) > 1 and not final:
        raise Undecided


def _measure(run: Run, pending: list[Data]) -> None:
    """Heat counts every collection in a result. Only some are read here, the outermost first."""
    for position, value in enumerate(pending):
        if position == _MOST_MEASURED:
            return
        if type(value) is Unknown:
            continue
        parts = value.values() if isinstance(value, dict) else value
        vanishing = sum(map(may_vanish, parts)) if type(value) in (PartList, PartMap) else 0
        run.longest = max(run.longest, len(value) - vanishing)
        if len(pending) < _MOST_MEASURED:
            pending += [part for part in parts if type(part) in _SHARED]
