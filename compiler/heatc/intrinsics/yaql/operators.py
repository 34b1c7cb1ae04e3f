"""Operators, conversions and tests of a value's kind."""

from __future__ import annotations

import itertools
import operator as python
from collections.abc import Callable
from typing import Any

from heatc.intrinsics.errors import Undecided
from heatc.intrinsics.yaql import runtime as rt
from heatc.intrinsics.yaql.comparing import as_key, equal, same, truth
from heatc.intrinsics.yaql.overloads import defer, function, method, operator
from heatc.intrinsics.yaql.runtime import Failure, Mismatch, Run, Unsupported
from heatc.ir.values import Unknown

# Python cannot be interrupted inside one multiplication, so long numbers go to the library.
_MOST_BITS = 4096


def _mismatch(symbol: str, left: Any, right: Any) -> Exception:
    kinds = (type(left), type(right))
    if Unknown in kinds:
        return Undecided()
    return Mismatch(f"`{symbol}` cannot take {rt.describe(kinds[:1])} and {rt.describe(kinds[1:])}")


@operator("=", rt.ANYTHING, rt.ANYTHING)
def _equal(run: Run, left: Any, right: Any) -> bool:
    return equal(run, left, right)


@operator("!=", rt.ANYTHING, rt.ANYTHING)
def _unequal(run: Run, left: Any, right: Any) -> bool:
    return not equal(run, left, right)


@operator("not", rt.ANYTHING)
def _not(run: Run, value: Any) -> bool:
    return not truth(value)


def _ordering(symbol: str, test: Callable[[Any, Any], bool]) -> Callable[[Run, Any, Any], bool]:
    @operator(symbol, rt.ANYTHING, rt.ANYTHING)
    def compare(run: Run, left: Any, right: Any) -> bool:
        if left is None or right is None:
            # Null sorts before everything else.
            return test(not run.is_a(left, rt.NULL), not run.is_a(right, rt.NULL))
        kinds = {type(left), type(right)}
        if kinds <= rt.NUMBER or kinds <= rt.TEXT:
            return test(left, right)
        raise Unsupported if kinds == {rt.SetView} else _mismatch(symbol, left, right)

    return compare


less = _ordering("<", python.lt)
greater = _ordering(">", python.gt)
_ordering("<=", python.le)
_ordering(">=", python.ge)


@function("max", rt.ANYTHING, rt.ANYTHING)
def larger(run: Run, left: Any, right: Any) -> Any:
    return right if greater(run, right, left) else left


@function("min", rt.ANYTHING, rt.ANYTHING)
def smaller(run: Run, left: Any, right: Any) -> Any:
    return left if greater(run, right, left) else right


def _arithmetic(calculate: Callable[[Any, Any], Any]) -> Callable[[Run, Any, Any], Any]:
    def body(run: Run, left: Any, right: Any) -> Any:
        bits = sum(side.bit_length() for side in (left, right) if type(side) is int)
        if bits > _MOST_BITS:
            raise Unsupported
        run.build(bits // 128)
        try:
            return calculate(left, right)
        except ZeroDivisionError:
            raise Failure("the expression divides by zero") from None
        except OverflowError:
            raise Failure("a number is too large") from None

    return body


def _divide(left: Any, right: Any) -> Any:
    return left // right if type(left) is type(right) is int else left / right


_add_numbers = _arithmetic(python.add)
operator("-", rt.NUMBER, rt.NUMBER)(_arithmetic(python.sub))
operator("*", rt.NUMBER, rt.NUMBER)(_arithmetic(python.mul))
operator("/", rt.NUMBER, rt.NUMBER)(_arithmetic(_divide))
operator("mod", rt.NUMBER, rt.NUMBER)(_arithmetic(python.mod))
operator("-", frozenset({rt.SetView}), frozenset({rt.SetView}))(defer)
operator("-", rt.NUMBER)(lambda run, number: -number)
operator("+", rt.NUMBER)(lambda run, number: number)
function("abs", rt.NUMBER)(lambda run, number: abs(number))


@operator("+", rt.NUMBER, rt.NUMBER)
@operator("+", rt.TEXT, rt.TEXT)
@operator("+", rt.COLLECTION, rt.COLLECTION)
@operator("+", rt.MAPPING, rt.MAPPING)
def add(run: Run, left: Any, right: Any) -> Any:
    kinds = {type(left), type(right)}
    if kinds <= rt.NUMBER:
        return _add_numbers(run, left, right)
    if kinds <= rt.TEXT:
        run.build(len(left) + len(right))
        return left + right
    if kinds <= rt.MAPPING:
        run.build(len(left) + len(right))
        return rt.FrozenMap({**rt.settled(left), **rt.settled(right)})
    if kinds <= rt.TUPLE:
        run.build(len(left) + len(right))
        return (*run.members(left), *run.members(right))
    if kinds <= rt.COLLECTION:
        return rt.Stream(itertools.chain(run.members(left), run.members(right)))
    raise _mismatch("+", left, right)


@operator("*", rt.TEXT | rt.SEQUENCE, rt.INT)
def _repeat(run: Run, value: Any, times: int) -> Any:
    if times.bit_length() > 62 and (times < 0 or not value):
        raise Unsupported
    run.build(len(rt.settled(value)) * max(times, 0))
    if type(value) is rt.MutableList:
        return rt.MutableList(value * times)
    return value * times if type(value) in rt.TEXT else tuple(value) * times


operator("*", rt.INT, rt.TEXT | rt.SEQUENCE)(lambda run, times, value: _repeat(run, value, times))
operator("in", rt.TEXT, rt.TEXT)(lambda run, part, text: part in text)


@method("contains", rt.COLLECTION, rt.ANYTHING)
def _contains(run: Run, collection: Any, value: Any) -> bool:
    members = run.members(collection)
    if type(collection) is rt.SetView:
        if isinstance(members, type({}.items())):
            raise Unsupported
        return as_key(value) in members
    if type(collection) is list and type(value) in rt.SCALAR:
        return value in collection
    return any(same(run, value, member) for member in members)


operator("in", rt.ANYTHING, rt.COLLECTION)(lambda run, value, items: _contains(run, items, value))


@function("str", rt.PRESENT | rt.NULL)
def as_text(run: Run, value: Any) -> str:
    if type(value) not in rt.SCALAR or (type(value) is int and value.bit_length() > _MOST_BITS):
        # The text of a collection is the `repr` of the library's classes.
        raise Undecided if type(value) is Unknown else Unsupported
    if value is None:
        return "null"
    return str(value).lower() if type(value) is bool else str(value)


def _conversion(name: str, convert: Callable[[Any], Any]) -> None:
    @function(name, rt.SCALAR)
    def body(run: Run, value: Any) -> Any:
        try:
            return convert(0 if value is None else value)
        except (ValueError, OverflowError):
            raise Failure(f"`{name}` cannot convert its argument", f"it is {value!r:.60}") from None


_conversion("int", int)
_conversion("float", float)
function("bool", rt.ANYTHING)(lambda run, value: truth(value))


def _kind_test(name: str, kinds: rt.Kinds) -> None:
    function(name, rt.ANYTHING)(lambda run, value: run.is_a(value, kinds))


_kind_test("isString", rt.TEXT)
_kind_test("isNumber", rt.NUMBER)
_kind_test("isInteger", frozenset({int}))
_kind_test("isBoolean", frozenset({bool}))
_kind_test("isList", rt.SEQUENCE)
_kind_test("isDict", rt.MAPPING)
_kind_test("isIterable", rt.COLLECTION)
