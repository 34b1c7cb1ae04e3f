"""Evaluating a plan's expressions, with the same operations as the compiler.

A secret is carried as an Unknown whose witness is its value, so that all that is made of it is
known to be secret too.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Protocol

from heatc.diagnostics.codes import Code
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.conform import conform, show_path
from heatc.intrinsics.errors import BadArgument, TooLarge
from heatc.intrinsics.operation import FailsAsGiven
from heatc.intrinsics.shapes import describe
from heatc.intrinsics.table import apply
from heatc.ir import types
from heatc.ir.identity import parts
from heatc.ir.nodes import Schema
from heatc.ir.program import EACH
from heatc.ir.values import (
    MISSING,
    OMIT,
    OPEN,
    Data,
    Path,
    Unknown,
    Value,
    fits,
    is_secret,
    make_list,
    witness,
)
from heatc.limits import refusal
from heatc.plan.secrecy import Secrets

_FROM_THE_CLOUD = ("ref", "attr", "stack", "external")


class Failure(Exception):
    """An expression has no value. The message holds no secret."""


class World(Protocol):
    """Where the values that a plan does not compute come from. Each method may raise Failure."""

    # Set if the cloud's answers are made up, and so need not meet constraints.
    made_up: bool
    secrets: Secrets

    def input(self, key: str) -> Value: ...
    def ref(self, address: str) -> Data: ...
    def attribute(self, address: str, name: str) -> Data: ...
    def external(self, kind: str, key: Data) -> Data: ...
    def members(self, address: str) -> Mapping[str, Resolver]: ...


class Resolver:
    """Evaluates inside one member of each group with a body; the first one, inside none."""

    def __init__(self, world: World, budget: Budget) -> None:
        self.world = world
        self.budget = budget
        # The member's name, by the address of its group as the plan writes it.
        self._members: dict[str, str] = {}
        self._values: dict[int, Value] = {}
        self._shared = self._values
        self._traits: dict[int, tuple[bool, bool]] = {}

    def inside(self, group: str, member: str) -> Resolver:
        inner = Resolver(self.world, self.budget)
        inner._members = self._members | {group: member}
        inner._shared, inner._traits = self._shared, self._traits
        return inner

    def address(self, written: str) -> str:
        names = written.split("/")
        for group, member in self._members.items():
            if written.startswith(f"{group}/{EACH}"):
                names[group.count("/") + 1] = member
        return "/".join(names)

    def data(self, expr: Value) -> Data:
        """The value with its secrets in the open, and null if it is left out."""
        found = witness(self.value(expr))
        return None if found is OMIT else found

    def truth(self, expr: Value) -> bool:
        found = self.data(expr)
        if not isinstance(found, bool):
            raise Failure("a condition is neither true nor false")
        return found

    def value(self, expr: Value) -> Value:
        try:
            found = self._remembered(expr) if type(expr) in OPEN else expr
            # Even a constant may be vast, through `use`.
            self.budget.size(witness(found))
        except TooLarge as passed:
            raise Failure(f"a value {refusal(self.budget.limits, passed.limit)[0]}") from None
        return found

    def _remembered(self, expr: Value) -> Value:
        known = self._values if self._members and self._traits_of(expr)[0] else self._shared
        if id(expr) not in known:
            known[id(expr)] = self._evaluate(expr)
        return known[id(expr)]

    def _traits_of(self, expr: Value) -> tuple[bool, bool]:
        """Whether it may differ from member to member, and whether it reads the cloud."""
        if type(expr) not in OPEN:
            return False, False
        if id(expr) not in self._traits:
            traits = [self._traits_of(part) for part in parts(expr)]
            if type(expr) is Unknown and expr.op in (*_FROM_THE_CLOUD, "member", "each"):
                traits.append(
                    (expr.op == "member" or EACH in expr.args[0], expr.op in _FROM_THE_CLOUD)
                )
            self._traits[id(expr)] = (any(one for one, _ in traits), any(one for _, one in traits))
        return self._traits[id(expr)]

    def _evaluate(self, expr: Value) -> Value:
        if type(expr) is not Unknown:
            if isinstance(expr, list):
                return logic.build_list([self.value(item) for item in expr])
            return logic.build_map({key: self.value(item) for key, item in expr.items()})
        value = self._operation(expr)
        data = witness(value)
        if data is MISSING:
            raise Failure(f"`{expr.op}` gives no value")
        if not fits(data, expr.type):
            subject = f"`{expr.op}`"
            if expr.op == "attr":
                subject = f"attribute `{expr.args[1]}` of `{self.address(expr.args[0])}`"
            found = "left out" if data is OMIT else describe(data)
            raise Failure(f"{subject} is {found}, which does not fit `{types.show(expr.type)}`")
        if data is OMIT:
            return OMIT
        if not expr.secret and type(value) is not Unknown:
            return value
        # Marked afresh, so that its type is that of its value, and no longer a guess.
        self.world.secrets.add(data)
        return logic.secret(data)

    def _operation(self, expr: Unknown) -> Value:
        args, world = expr.args, self.world
        match expr.op:
            case "input":
                return world.input(args[0])
            case "ref":
                return world.ref(self.address(args[0]))
            case "attr" | "stack":
                return world.attribute(self.address(args[0]), args[1])
            case "external":
                found = world.external(args[0], self.data(args[1]))
                return logic.secret(found) if is_secret(self.value(args[1])) else found
            case "member":
                if args[0] not in self._members:
                    raise Failure(f"`member` is used outside the body of `{args[0]}`")
                return self._members[args[0]]
            case "each":
                members = world.members(self.address(args[0])).values()
                return make_list(
                    [logic.otherwise(member.value(args[1]), None) for member in members]
                )
            case "fail":
                raise Failure(args[0])
            case "omit":
                return OMIT
            case "secret":
                return logic.secret(self.value(args[0]))
            case "if":
                return self.value(args[1] if self.truth(args[0]) else args[2])
            case "otherwise":
                first = self.value(args[0])
                return self.value(args[1]) if first is OMIT else first
            case "not":
                return not self.truth(args[0])
            case "and" | "or":
                decisive = expr.op == "or"
                for operand in args:
                    if self.truth(operand) is decisive:
                        return decisive
                return not decisive
            case "conform":
                return self._conform(expr)
        return applied(expr.op, [self.value(arg) for arg in args], self.budget)

    def _conform(self, expr: Unknown) -> Value:
        written, schema, rules = expr.args
        value = self.value(written)
        try:
            convert = self._conformed_secret if is_secret(value) else self._conformed
            return convert(value, schema, rules)
        except Failure:
            if not (self.world.made_up and self._traits_of(written)[1]):
                raise
        return value if fits(witness(value), expr.type) else _stand_in(expr.type, value)

    def _conformed(self, value: Value, schema: Schema, rules: Rules) -> Value:
        return conformed(value, schema, rules, self.budget, "a value")

    def _conformed_secret(self, value: Value, schema: Schema, rules: Rules) -> Value:
        """`conform` judges an Unknown partly by its type, so the open value has the last word.

        The marked value only tells which parts stay secret, and gives a message that quotes none.
        """
        try:
            marked, reason = self._conformed(value, schema, rules), "a secret breaks its schema"
        except Failure as failure:
            marked, reason = MISSING, str(failure)
        try:
            exact = self._conformed(witness(value), schema, rules)
        except Failure:
            raise Failure(reason) from None
        return marked if repr(witness(marked)) == repr(exact) else logic.secret(exact)


def _stand_in(type_: types.Type, value: Value) -> Value:
    """Something of the right type, in place of a made-up value of the wrong one."""
    by_shape = {
        "string": "simulated",
        "integer": 1,
        "number": 1,
        "boolean": True,
        "list": [value],
        "map": {},
    }
    return next((by_shape[shape] for shape in by_shape if shape in types.shapes(type_)), None)


def applied(op: str, args: list[Value], budget: Budget) -> Value:
    """Raises Failure."""
    # Only a lookup's fallback can be left out.
    given = [
        None if arg is OMIT and (op, at) != ("select", 3) else arg for at, arg in enumerate(args)
    ]
    try:
        return apply(op, tuple(given), budget)
    except (BadArgument, FailsAsGiven) as fault:
        bad = fault.problem if isinstance(fault, FailsAsGiven) else fault
        raise Failure(f"in `{op}`, {bad.detail or bad.message}") from None


def conformed(value: Value, schema: Schema, rules: Rules, budget: Budget, subject: str) -> Value:
    """Raises Failure."""
    result, problems = conform(value, schema, rules, budget)
    for problem in problems:
        if not problem.doubtful and problem.code is not Code.WRONG_KIND:
            path = _outside_secrets(value, problem.path)
            part = f", at `{show_path(path)}`," if path else ""
            raise Failure(f"{subject}{part} {problem.message}")
    return result


def _outside_secrets(value: Value, path: Path) -> Path:
    """The path as far as the first secret, whose keys are secret too."""
    for taken, step in enumerate(path):
        if type(value) is Unknown:
            return path[:taken]
        try:
            value = value[step]
        except (LookupError, TypeError):
            # The path follows the converted value, so there is no telling where it leads here.
            return path[: taken + 1] if is_secret(value) else path
    return path


def plain_copy(data: Data, subject: str) -> Data:
    """A copy that is JSON data and shares nothing. Raises Failure."""
    try:
        return json.loads(json.dumps(data, default=_as_map))
    except (TypeError, ValueError, RecursionError):
        raise Failure(f"{subject} cannot be written as JSON") from None


def _as_map(other: object) -> dict[str, Data]:
    if not isinstance(other, Mapping):
        raise TypeError
    return dict(other)
