"""What an operation is, and the one place that deals with Unknowns, secrets and earlier faults."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

import attrs

from heatc.intrinsics import shapes
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import BadArgument, Undecided
from heatc.ir import types
from heatc.ir.types import Type
from heatc.ir.values import MISSING, OPEN, Data, Unknown, Value, is_secret, witness

Arguments: TypeAlias = tuple[Value, ...]
Body = TypeVar("Body", bound=Callable[..., Any])


@attrs.frozen
class Param:
    what: str
    shapes: frozenset[str] = shapes.ANYTHING


@attrs.frozen
class Operation:
    """`evaluate` sees only plain data, unless `partial` says that it can do with less.

    A partial one raises Undecided when it must. `narrow` drops the parts of partly known
    arguments that the result does not depend on; `possible` lists all that the result can be.
    """

    name: str
    params: tuple[Param, ...]
    result: Type | Callable[..., Type]
    evaluate: Callable[..., Value]
    optional: int = 0
    partial: bool = False
    budgeted: bool = False
    narrow: Callable[..., Arguments] | None = None
    possible: Callable[..., tuple[Data, ...] | None] | None = None

    def call(self, args: Sequence[Value], budget: Budget) -> Value:
        return self.evaluate(budget, *args) if self.budgeted else self.evaluate(*args)


class FailsAsGiven(Exception):
    """An operation fails on today's secrets. With other secrets it gives `value`."""

    def __init__(self, problem: BadArgument, value: Unknown) -> None:
        super().__init__(problem.message)
        self.problem = problem
        self.value = value


OPERATIONS: dict[str, Operation] = {}


def operation(
    name: str, *params: Param, result: Type | Callable[..., Type], **options: Any
) -> Callable[[Body], Body]:
    def register(evaluate: Body) -> Body:
        OPERATIONS[name] = Operation(name, params, result, evaluate, **options)
        return evaluate

    return register


def failure(message: str) -> Unknown:
    """The value of a fault. It has no type, so nothing that reads it complains again."""
    return Unknown("fail", (message,), types.NEVER)


def is_failure(value: Value) -> bool:
    return type(value) is Unknown and value.op == "fail"


def apply(name: str, args: Arguments, budget: Budget) -> Value:
    """An operation's result, or an Unknown for it. Raises BadArgument, FailsAsGiven, TooLarge."""
    op = OPERATIONS[name]
    known = True
    for position, arg in enumerate(args):
        if type(arg) in OPEN:
            known = False
            if is_failure(arg):
                return arg
        param = op.params[position]
        if param.shapes is not shapes.ANYTHING:
            shapes.expect(arg, param.shapes, (position,), param.what)
        if isinstance(arg, (list, dict)):
            budget.size(arg)
    if not known and op.narrow is not None:
        args = op.narrow(*args)
        known = OPEN.isdisjoint(map(type, args))
    if known or op.partial:
        try:
            return op.call(args, budget)
        except Undecided:
            pass
        except BadArgument as problem:
            if any(map(is_secret, args)):
                problem.detail = ""
            raise
    return _residual(op, args, budget)


def _residual(op: Operation, args: Arguments, budget: Budget) -> Unknown:
    result = Unknown(
        op.name,
        args,
        op.result(*args) if callable(op.result) else op.result,
        secret=any(map(is_secret, args)),
        possible=op.possible(*args) if op.possible else None,
    )
    given = [arg if witness(arg) is MISSING else witness(arg) for arg in args]
    if any(one is not arg for one, arg in zip(given, args, strict=True)):
        try:
            result.witness = apply(op.name, tuple(given), budget)
        except (BadArgument, FailsAsGiven) as fault:
            problem = fault.problem if isinstance(fault, FailsAsGiven) else fault
            problem.detail = problem.help = ""
            raise FailsAsGiven(problem, result) from None
        if type(result.witness) in OPEN:
            result.witness = MISSING
    return result
