"""The library's functions on maps."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any

from heatc.intrinsics.errors import Undecided
from heatc.intrinsics.yaql import comparing
from heatc.intrinsics.yaql import runtime as rt
from heatc.intrinsics.yaql.comparing import as_key
from heatc.intrinsics.yaql.overloads import LAMBDA, function, method, operator, optional
from heatc.intrinsics.yaql.runtime import (
    ANYTHING,
    COLLECTION,
    MAPPING,
    Failure,
    Lambda,
    Mismatch,
    Run,
    Unsupported,
)
from heatc.intrinsics.yaql.syntax import INDEX
from heatc.ir.values import MISSING, Unknown, may_vanish


def member(run: Run, value: Any, name: str) -> Any:
    """`value.name`, which a list applies to each of its items."""
    if type(value) in MAPPING:
        if (found := _get(run, value, name, MISSING)) is MISSING:
            raise Mismatch(f"the map has no key `{name}`")
        return found
    if type(value) in COLLECTION:
        return rt.Stream(member(run, item, name) for item in run.members(value))
    kinds = run.kinds(value)
    if type(value) is Unknown and not (run.trust_types and kinds <= rt.SCALAR):
        raise Undecided
    raise Mismatch(f"`.{name}` needs a map, but is applied to {rt.describe(kinds)}")


@operator(INDEX, MAPPING, ANYTHING, ANYTHING)
@method("get", MAPPING, ANYTHING, optional(ANYTHING, "default", None))
def _get(run: Run, entries: Any, key: Any, default: Any) -> Any:
    found = entries.get(as_key(key), default)
    if may_vanish(found):
        raise Undecided
    return found


@operator(INDEX, MAPPING, ANYTHING)
def _entry(run: Run, entries: Any, key: Any) -> Any:
    if (found := _get(run, entries, key, MISSING)) is MISSING:
        raise Failure("the map has no such key", f"the key is {key!r:.60}")
    return found


@method("containsKey", MAPPING, ANYTHING)
def _contains_key(run: Run, entries: Any, key: Any) -> bool:
    return _get(run, entries, key, MISSING) is not MISSING


@method("containsValue", MAPPING, ANYTHING)
def _contains_value(run: Run, entries: Any, wanted: Any) -> bool:
    return any(comparing.same(run, wanted, value) for value in rt.settled(entries).values())


method("keys", MAPPING)(lambda run, entries: rt.SetView(rt.settled(entries).keys))
method("items", MAPPING)(lambda run, entries: rt.SetView(rt.settled(entries).items))
method("values", MAPPING)(lambda run, entries: rt.ValuesView(rt.settled(entries).values))


def from_pairs(run: Run, pairs: Iterable[tuple[Any, Any]]) -> rt.FrozenMap:
    entries = rt.FrozenMap((as_key(key), value) for key, value in pairs)
    run.build(len(entries))
    return entries


@function("dict", COLLECTION)
def _dict(run: Run, collection: Any) -> rt.FrozenMap:
    def pair(item: Any) -> tuple[Any, Any]:
        if type(item) not in COLLECTION:
            if run.is_a(item, rt.SCALAR - rt.TEXT):
                raise Mismatch("`dict` needs a list of pairs")
            raise Unsupported
        found = tuple(itertools.islice(run.uncounted(item), 2))
        if len(found) < 2:
            raise Failure("`dict` needs a list of pairs")
        return found[0], found[1]

    return from_pairs(run, map(pair, run.members(collection)))


@method("toDict", COLLECTION, LAMBDA, optional(LAMBDA, "valueSelector", lambda item: item))
def _to_dict(run: Run, collection: Any, key: Lambda, value: Lambda) -> rt.MutableMap:
    pairs = ((key(item), value(item)) for item in run.members(collection))
    return rt.MutableMap(from_pairs(run, pairs))


@method("set", MAPPING, ANYTHING, ANYTHING)
def _set(run: Run, entries: Any, key: Any, value: Any) -> rt.FrozenMap:
    run.build(len(entries) + 1)
    return rt.FrozenMap({**rt.settled(entries), as_key(key): value})


@method("deleteAll", MAPPING, COLLECTION)
def _delete_all(run: Run, entries: Any, keys: Any) -> rt.MutableMap:
    run.build(len(entries))
    kept = rt.MutableMap(rt.settled(entries))
    for key in run.members(keys):
        kept.pop(as_key(key), None)
    return kept


@method("mergeWith", MAPPING, MAPPING)
def _merge(run: Run, base: Any, other: Any) -> rt.MutableMap:
    run.tick()
    run.build(len(base) + len(other))
    merged = rt.MutableMap(rt.settled(base))
    for key, value in rt.settled(other).items():
        merged[key] = _merge_values(run, base[key], value) if key in base else value
    return merged


def _merge_values(run: Run, old: Any, new: Any) -> Any:
    if not run.is_a(new, MAPPING | rt.SEQUENCE):
        return new
    kinds = {type(old), type(new)}
    if Unknown in kinds:
        raise Undecided
    if kinds <= MAPPING:
        return _merge(run, old, new)
    if kinds <= rt.TUPLE or kinds == {rt.MutableList}:
        both = itertools.chain(rt.settled(old), rt.settled(new))
        kept = comparing.distinct(run, ((item, item) for item in both))
        return tuple(run.members(rt.Stream(kept)))
    if kinds <= rt.SEQUENCE:
        raise Failure("`mergeWith` cannot join two lists that were made in different ways")
    shown_old, shown_new = (rt.describe({type(side)}) for side in (old, new))
    raise Mismatch(f"`mergeWith` cannot merge {shown_new} into {shown_old}")
