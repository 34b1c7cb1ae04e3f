"""What an operation is, and the one place that deals with Unknowns, secrets and earlier faults."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias, TypeGuard

from heatc import lean
from heatc.intrinsics import shapes
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import BadArgument, Undecided
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.types import Type
from heatc.ir.values import MISSING, OPEN, Data, Unknown, Value, is_secret, witness

# A value as an operation's body gets it. Its shape is checked at run time, by `Param` and `shapes`.
Argument: TypeAlias = Any
Arguments: TypeAlias = tuple[Value, ...]
# Reading a member of an enum is slow, and `is_failure` is called for almost every value.
_FAIL = Op.FAIL


@lean.dataclass(frozen=True)
class Param:
    what: str
    shapes: frozenset[str] = shapes.ANYTHING


@lean.dataclass(frozen=True)
class Operation:
    """`evaluate` sees only plain data, unless `partial` says that it can do with less.

    A partial one raises Undecided when it must. `narrow` drops the parts of partly known
    arguments that the result does not depend on; `possible` lists all that the result can be.
    """

    op: Op
    params: tuple[Param, ...]
    result: Type | Callable[..., Type]
    evaluate: Callable[..., Value]
    optional: int = 0
    partial: bool = False
    budgeted: bool = False
    narrow: Callable[..., Arguments] | None = None
    possible: Callable[..., tuple[Data, ...] | None] | None = None

    def apply(self, args: Arguments, budget: Budget) -> Value:
        """The result, or an Unknown for it. Raises BadArgument, FailsAsGiven, TooLarge."""
        known = True
        for position, arg in enumerate(args):
            if type(arg) in OPEN:
                known = False
                if is_failure(arg):
                    return arg
            param = self.params[position]
            if param.shapes is not shapes.ANYTHING:
                shapes.expect(arg, param.shapes, (position,), param.what)
            if isinstance(arg, (list, dict)):
                budget.size(arg)
        if not known and self.narrow is not None:
            args = self.narrow(*args)
            known = OPEN.isdisjoint(map(type, args))
        if known or self.partial:
            try:
                return self.evaluate(budget, *args) if self.budgeted else self.evaluate(*args)
            except Undecided:
                pass
            except BadArgument as problem:
                if any(map(is_secret, args)):
                    problem.detail = ""
                raise
        return _residual(self, args, budget)


class FailsAsGiven(Exception):
    """An operation fails on the given secrets. The plan may get others, so it has `value`."""

    def __init__(self, problem: BadArgument, value: Unknown) -> None:
        super().__init__(problem.message)
        self.problem = problem
        self.value = value


def operation(
    op: Op, *params: Param, result: Type | Callable[..., Type], **options: Any
) -> Callable[[Callable[..., Value]], Operation]:
    """Make an Operation of the function that evaluates it. `heatc.intrinsics.table` lists them."""
    return lambda evaluate: Operation(op, params, result, evaluate, **options)


def failure(message: str) -> Unknown:
    """The value of a fault. It has no type, so nothing that reads it complains again."""
    return Unknown(Op.FAIL, (message,), types.NEVER)


def is_failure(value: Value) -> TypeGuard[Unknown]:
    return type(value) is Unknown and value.op is _FAIL


def _residual(op: Operation, args: Arguments, budget: Budget) -> Unknown:
    result = Unknown(
        op.op,
        args,
        op.result(*args) if callable(op.result) else op.result,
        secret=any(map(is_secret, args)),
        possible=op.possible(*args) if op.possible else None,
    )
    given = [arg if witness(arg) is MISSING else witness(arg) for arg in args]
    if any(one is not arg for one, arg in zip(given, args, strict=True)):
        try:
            result.witness = op.apply(tuple(given), budget)
        except (BadArgument, FailsAsGiven) as fault:
            problem = fault.problem if isinstance(fault, FailsAsGiven) else fault
            problem.detail = problem.help = ""
            raise FailsAsGiven(problem, result) from None
        if type(result.witness) in OPEN:
            result.witness = MISSING
    return result
