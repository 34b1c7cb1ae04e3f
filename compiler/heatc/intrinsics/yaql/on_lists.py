"""The library's functions on lists and other collections."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from heatc.intrinsics.yaql import comparing, operators
from heatc.intrinsics.yaql import runtime as rt
from heatc.intrinsics.yaql.comparing import as_key, truth
from heatc.intrinsics.yaql.overloads import (
    LAMBDA,
    function,
    function_and_method,
    method,
    operator,
    optional,
)
from heatc.intrinsics.yaql.runtime import (
    ANYTHING,
    COLLECTION,
    INT,
    Failure,
    Lambda,
    Run,
    Stream,
    Unsupported,
)
from heatc.intrinsics.yaql.syntax import INDEX, LIST
from heatc.ir.values import MISSING


def _machine_sized(*numbers: int) -> None:
    if any(number.bit_length() > 62 for number in numbers):
        raise Unsupported


def _or_fail(value: Any, name: str) -> Any:
    if value is MISSING:
        raise Failure(f"`{name}` is given an empty list")
    return value


@operator(LIST, rest=ANYTHING)
def _literal(run: Run, *items: Any) -> tuple[Any, ...]:
    run.build(len(items))
    run.bytes = max(run.bytes, sum(map(rt.least_bytes, items)))
    return items


@operator(INDEX, rt.SEQUENCE, INT)
def _item(run: Run, items: Any, index: int) -> Any:
    _machine_sized(index)
    length = len(rt.settled(items))
    if not -length <= index < length:
        raise Failure("the index is out of range", f"it is {index}, in a list of {length}")
    return items[index]


@function("list", rest=ANYTHING)
def _list(run: Run, *items: Any) -> tuple[Any, ...]:
    def spread(values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            if type(value) is Stream:
                yield from spread(run.uncounted(value))
            else:
                yield value

    return _to_list(run, Stream(spread(items)))


@method("toList", COLLECTION)
def _to_list(run: Run, collection: Any) -> tuple[Any, ...]:
    return run.collect(run.members(collection))


@function_and_method("len", rt.TEXT | rt.SEQUENCE | rt.MAPPING | {rt.SetView, Stream})
def _len(run: Run, value: Any) -> int:
    if type(value) is not Stream:
        return len(value.read() if type(value) is rt.SetView else rt.settled(value))
    return sum(1 for _ in run.bounded(run.uncounted(value)))


@method("count", COLLECTION)
def _count(run: Run, collection: Any) -> int:
    return sum(1 for _ in run.members(collection))


@method("where filter", COLLECTION, LAMBDA)
def _where(run: Run, collection: Any, test: Lambda) -> Stream:
    return Stream(item for item in run.members(collection) if truth(test(item)))


@method("select map", COLLECTION, LAMBDA)
def _select(run: Run, collection: Any, selector: Lambda) -> Stream:
    return Stream(map(selector, run.members(collection)))


@method("selectMany", COLLECTION, LAMBDA)
def _select_many(run: Run, collection: Any, selector: Lambda) -> Stream:
    def spread(found: Iterable[Any]) -> Iterator[Any]:
        for value in found:
            yield from run.uncounted(value) if run.is_a(value, COLLECTION) else (value,)

    return Stream(spread(map(selector, run.members(collection))))


@method("flatten", COLLECTION)
def _flatten(run: Run, collection: Any) -> Stream:
    def leaves(values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            if run.is_a(value, COLLECTION):
                yield from leaves(run.uncounted(value))
            else:
                yield value

    return Stream(leaves(run.members(collection)))


@function_and_method("distinct", COLLECTION, optional(LAMBDA, "keySelector", lambda item: item))
def _distinct(run: Run, collection: Any, key: Lambda) -> Stream:
    return Stream(comparing.distinct(run, ((key(item), item) for item in run.members(collection))))


@function_and_method("any", COLLECTION, optional(LAMBDA, "predicate", lambda item: True))
def _any(run: Run, collection: Any, test: Lambda) -> bool:
    return any(truth(test(item)) for item in run.members(collection))


@function_and_method("all", COLLECTION, optional(LAMBDA, "predicate", lambda item: item))
def _all(run: Run, collection: Any, test: Lambda) -> bool:
    return all(truth(test(item)) for item in run.members(collection))


@method("first", COLLECTION, optional(ANYTHING, "default"))
def _first(run: Run, collection: Any, default: Any) -> Any:
    return _or_fail(next(iter(run.members(collection)), default), "first")


@method("last", COLLECTION, optional(ANYTHING, "default"))
def _last(run: Run, collection: Any, default: Any) -> Any:
    last = default
    for item in run.members(collection):
        last = item
    return _or_fail(last, "last")


@method("single", COLLECTION)
def _single(run: Run, collection: Any) -> Any:
    found = list(itertools.islice(run.members(collection), 2))
    if len(found) != 1:
        raise Failure("`single` needs a list of exactly one item")
    return found[0]


def _slice(run: Run, collection: Any, start: int, stop: int | None) -> Stream:
    _machine_sized(start, stop or 0)
    if min(start, stop or 0) < 0:
        raise Failure("the number of items to skip or take is negative")
    return Stream(itertools.islice(run.members(collection), start, stop))


method("skip", COLLECTION, INT)(lambda run, items, count: _slice(run, items, count, None))
method("take limit", COLLECTION, INT)(lambda run, items, count: _slice(run, items, 0, count))


@function_and_method("append", COLLECTION, rest=ANYTHING)
def _append(run: Run, collection: Any, *items: Any) -> Stream:
    return Stream(itertools.chain(run.members(collection), items))


@function_and_method("concat", COLLECTION, rest=COLLECTION)
def _concat(run: Run, *collections: Any) -> Stream:
    return Stream(itertools.chain(*map(run.members, collections)))


@method("zip", COLLECTION, rest=COLLECTION)
def _zip(run: Run, *collections: Any) -> Stream:
    def rows(found: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
        for row in found:
            run.build(len(row))
            yield row

    return Stream(rows(zip(*map(run.members, collections), strict=False)))


@function_and_method("enumerate", COLLECTION)
def _enumerate(run: Run, collection: Any) -> Stream:
    return Stream(map(rt.MutableList, enumerate(run.members(collection))))


@method("reverse", COLLECTION)
def _reverse(run: Run, collection: Any) -> Stream:
    return Stream(reversed(_to_list(run, collection)))


@method("indexOf", COLLECTION, ANYTHING)
def _index_of(run: Run, collection: Any, wanted: Any) -> int:
    items = enumerate(run.members(collection))
    return next((index for index, item in items if comparing.equal(run, item, wanted)), -1)


@method("repeat", ANYTHING, optional(INT, "times", -1))
def _repeat(run: Run, value: Any, times: int) -> Stream:
    _machine_sized(times)
    return Stream(itertools.repeat(value) if times < 0 else itertools.repeat(value, times))


@function("range", INT)
@function("range", INT, INT, optional(INT, "step", 1))
def _range(run: Run, *bounds: int) -> Stream:
    _machine_sized(*bounds)
    if bounds[2:] == (0,):
        raise Failure("the step of `range` is zero")
    return Stream(range(*bounds))


function("sequence")(lambda run: Stream(itertools.count()))


def _fold(run: Run, name: str, collection: Any, combine: Lambda, seed: Any) -> Any:
    items = iter(run.members(collection))
    total = _or_fail(next(items, MISSING), name) if seed is MISSING else seed
    return functools.reduce(combine, items, total)


@method("reduce aggregate", COLLECTION, LAMBDA, optional(ANYTHING, "seed"))
def _reduce(run: Run, collection: Any, combine: Lambda, seed: Any) -> Any:
    return _fold(run, "reduce", collection, combine, seed)


def _folding(name: str, combine: Callable[[Run, Any, Any], Any]) -> None:
    @method(name, COLLECTION, optional(ANYTHING, "initial"))
    def body(run: Run, collection: Any, initial: Any) -> Any:
        return _fold(run, name, collection, functools.partial(combine, run), initial)


_folding("sum", operators.add)
_folding("max", operators.larger)
_folding("min", operators.smaller)


def _sorting(name: str, direction: int) -> None:
    @method(name, COLLECTION, LAMBDA)
    def body(run: Run, collection: Any, key: Lambda) -> rt.Ordering:
        members = run.members(collection)

        # Like the library, this finds keys only to compare: one item alone cannot fail.
        def compare(left: Any, right: Any) -> int:
            left, right = key(left), key(right)
            if operators.less(run, left, right):
                return -direction
            return direction if operators.greater(run, left, right) else 0

        @functools.cache
        def in_order() -> list[Any]:
            return sorted(run.collect(members), key=functools.cmp_to_key(compare))

        # A generator, because the library sorts only when the first item is asked for.
        def read() -> Iterator[Any]:
            yield from in_order()

        return rt.Ordering(read)


_sorting("orderBy", 1)
_sorting("orderByDescending", -1)


@method("groupBy", COLLECTION, LAMBDA, optional(LAMBDA, "valueSelector", lambda item: item))
def _group_by(run: Run, collection: Any, key: Lambda, selector: Lambda) -> Stream:
    groups: dict[Any, rt.MutableList] = {}
    for item in run.members(collection):
        value = selector(item)
        groups.setdefault(as_key(key(item)), rt.MutableList()).append(value)
        run.build(1)
    return Stream(groups.items())
