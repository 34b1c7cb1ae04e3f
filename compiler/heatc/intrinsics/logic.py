"""Conditions, choices, and the members that a choice may leave out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from heatc.intrinsics import shapes
from heatc.intrinsics.errors import Undecided
from heatc.intrinsics.operation import Param, is_failure, operation
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import (
    MISSING,
    OMIT,
    OPEN,
    Data,
    Unknown,
    Value,
    is_known,
    is_secret,
    make_list,
    make_map,
    shapes_of,
    type_of,
    witness,
)

MOST_POSSIBLE = 64
_NUMERIC = shapes.NUMBER | shapes.BOOLEAN


def possible_values(value: Value) -> tuple[Data, ...] | None:
    if type(value) is Unknown:
        return value.possible
    return (value,) if is_known(value) else None


def can_be_equal(left: Value, right: Value) -> bool:
    """False only if the kinds of the values, or the values that they can take, rule it out."""
    lefts, rights = possible_values(left), possible_values(right)
    if lefts is not None and rights is not None:
        return any(value in rights for value in lefts)
    first, second = shapes_of(left), shapes_of(right)
    if not first or not second or "any" in first | second:
        return True
    return bool(first & second) or bool(first & _NUMERIC and second & _NUMERIC)


@operation(Op.EQUALS, Param("a value"), Param("a value"), result=types.BOOLEAN, partial=True)
def equals(left: Value, right: Value) -> Value:
    if is_known(left) and is_known(right):
        return bool(left == right)
    if left is right:
        return True
    if not can_be_equal(left, right):
        return False
    if isinstance(left, (list, dict)) and isinstance(right, (list, dict)):
        if len(left) != len(right):
            return False
    raise Undecided


@operation(
    Op.EXPECT,
    Param("the value"),
    Param("the shape", shapes.STRING),
    result=lambda value, shape: types.PRIMITIVES[shape],
    partial=True,
)
def expect(value: Value, shape: str) -> Value:
    shapes.expect(value, frozenset({shape}), (0,), "the value")
    if shapes_of(value) != {shape}:
        raise Undecided
    return value


def _boolean(op: Op, args: Sequence[Value], given: Data) -> Unknown:
    return Unknown(op, tuple(args), types.BOOLEAN, secret=any(map(is_secret, args)), witness=given)


def negation(value: Value) -> Value:
    if type(value) is not Unknown:
        return not value
    if value.op in (Op.NOT, Op.FAIL):
        return value.args[0] if value.op is Op.NOT else value
    return _boolean(Op.NOT, (value,), MISSING if value.witness is MISSING else not value.witness)


def _junction(op: Op, decisive: bool, operands: Iterable[Value]) -> Value:
    undecided: list[Unknown] = []
    for operand in operands:
        if type(operand) is Unknown:
            if is_failure(operand) and not undecided:
                return operand
            undecided.append(operand)
        elif operand == decisive:
            return decisive
    if len(undecided) < 2:
        return undecided[0] if undecided else not decisive
    given = [operand.witness for operand in undecided]
    today = decisive if decisive in given else MISSING if MISSING in given else not decisive
    return _boolean(op, undecided, today)


def all_of(operands: Iterable[Value]) -> Value:
    return _junction(Op.AND, False, operands)


def any_of(operands: Iterable[Value]) -> Value:
    return _junction(Op.OR, True, operands)


def choice(condition: Value, then: Value, otherwise: Value) -> Value:
    """The value of an `if`. It is secret if an arm is, but not because its condition is."""
    if type(condition) is not Unknown:
        return then if condition else otherwise
    if is_failure(condition):
        return condition
    if then is otherwise:
        return then
    thens, others = possible_values(then), possible_values(otherwise)
    listed = None if thens is None or others is None else thens + others
    taken = condition.witness
    return Unknown(
        Op.IF,
        (condition, then, otherwise),
        types.union((type_of(then), type_of(otherwise))),
        secret=is_secret(then) or is_secret(otherwise),
        possible=listed if listed and len(listed) <= MOST_POSSIBLE and OMIT not in listed else None,
        witness=MISSING if taken is MISSING else witness(then if taken else otherwise),
    )


def secret(value: Value) -> Value:
    """The same value, marked so that neither it nor anything made of it is ever shown."""
    if is_failure(value) or value is OMIT or (type(value) is Unknown and value.secret):
        return value
    return Unknown(Op.SECRET, (value,), type_of(value, 0), secret=True, witness=witness(value))


def may_be_absent(value: Value) -> bool:
    if type(value) is not Unknown:
        return value is OMIT
    return types.ABSENT in types.members(value.type)[-1:]


def otherwise(value: Value, fallback: Value) -> Value:
    """The value, or `fallback` where it is left out."""
    if type(value) is not Unknown or not may_be_absent(value):
        return fallback if value is OMIT else value
    return Unknown(
        Op.OTHERWISE,
        (value, fallback),
        types.union((types.without(value.type, types.ABSENT), type_of(fallback))),
        secret=value.secret or is_secret(fallback),
        witness=witness(fallback) if value.witness is OMIT else value.witness,
    )


def build_list(items: list[Value]) -> Value:
    """A list without its omitted members. If that is undecided, so is its length."""
    built = make_list([item for item in items if item is not OMIT])
    if type(built) in OPEN and any(map(may_be_absent, built)):
        item_type = types.without(types.item_type(type_of(built)), types.ABSENT)
        return _compact(built, types.ListOf(item_type))
    return built


def build_map(entries: dict[str, Value]) -> Value:
    built = make_map({key: value for key, value in entries.items() if value is not OMIT})
    if type(built) in OPEN and any(map(may_be_absent, built.values())):
        return _compact(built, types.ANY_MAP)
    return built


def _compact(container: Any, type_: types.Type) -> Unknown:
    return Unknown(
        Op.COMPACT, (container,), type_, secret=container.secret, witness=container.witness
    )


def members_of(value: Value) -> Value:
    """The list or map as written, even if some of its members may turn out to be left out."""
    return value.args[0] if type(value) is Unknown and value.op is Op.COMPACT else value
