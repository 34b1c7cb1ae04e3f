"""The one interpreter of a plan's expressions, for a run and for an update preview.

It computes as far as its `World` allows. In a run every input and answer is known, so every value
is. In a preview they stay Unknown, and so does what is made of them. In both, a secret is an
Unknown whose witness is its value, so that all that is made of it is known to be secret too.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Protocol, assert_never

from heatc.diagnostics.codes import Code
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.conform import conform, show_path
from heatc.intrinsics.errors import BadArgument
from heatc.intrinsics.operation import FailsAsGiven, failure, is_failure
from heatc.intrinsics.table import apply
from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.schema import Schema
from heatc.ir.values import (
    MISSING,
    OMIT,
    OPEN,
    Data,
    Path,
    Unknown,
    Value,
    is_known,
    is_secret,
    make_list,
    type_of,
    witness,
)
from heatc.recursion import Descent

FROM_THE_CLOUD = (Op.REF, Op.ATTR, Op.STACK)


class World(Protocol):
    """Where the values that a plan does not compute come from."""

    budget: Budget

    def input(self, expr: Unknown) -> Value: ...

    def answer(self, asker: Interpreter, expr: Unknown) -> Value:
        """A resource's id or attribute, or a fact about a stack."""

    def external(self, expr: Unknown, key: Value) -> Value:
        """What another stack, or a store of parameters, holds under the key."""

    def members(self, asker: Interpreter, group: str) -> tuple[Value, Sequence[Interpreter]]:
        """The names of a group's members, and an interpreter for each."""

    def accept(self, asker: Interpreter, expr: Unknown, value: Value) -> Value:
        """Is shown the value of each operation, which may be a failure, and gives the final one."""


class Interpreter:
    """Evaluates for the whole plan or, with a `parent`, for one member of a group.

    A member's steps are written once for all members, at the address `written`, such as `web/*`.
    `address` is this member's own, such as `web/2`, and `name` its name.
    """

    def __init__(
        self,
        world: World,
        parent: Interpreter | None = None,
        written: str = "",
        address: str = "",
        name: Value = None,
    ) -> None:
        self.world = world
        self.parent = parent
        self.written = written
        self.address = address
        self.name = name
        self._values: dict[int, Value] = {}
        self._varies: dict[tuple[str, int], bool] = {} if parent is None else parent._varies
        self._descent: Descent = Descent() if parent is None else parent._descent

    def value(self, expr: Value) -> Value:
        """A fault gives a failure, unless the world raises for it. Raises TooLarge."""
        if type(expr) not in OPEN:
            return expr
        owner = self if self.parent is None else self.owner_of(expr)
        if id(expr) not in owner._values:
            owner._values[id(expr)] = self._descent.step(owner._evaluate, expr)
        return owner._values[id(expr)]

    def condition(self, expr: Value) -> Value:
        """True, False or an Unknown. Which way a secret decides is not itself kept secret."""
        value = self.value(expr)
        if isinstance(witness(value), bool):
            return witness(value)
        if type(value) is Unknown and value.witness is MISSING:
            return value
        return failure("a condition is neither true nor false")

    def owner_of(self, expr: Value) -> Interpreter:
        """The outermost interpreter for which the expression has the same value as for this one."""
        owner = self
        while owner.parent is not None and not owner._varies_by_member(expr):
            owner = owner.parent
        return owner

    def locate(self, written: str) -> tuple[str, str]:
        """An address in an expression, as that of the member it leads into, and the rest."""
        member = self
        while member.parent is not None and not member._holds(written):
            member = member.parent
        return member.address, written[len(member.written) :].removeprefix("/")

    def _holds(self, written: str) -> bool:
        return f"{written}/".startswith(f"{self.written}/")

    def _varies_by_member(self, expr: Value) -> bool:
        if type(expr) not in OPEN:
            return False
        key = (self.written, id(expr))
        if key not in self._varies:
            itself = type(expr) is Unknown and (
                expr.op is Op.MEMBER
                or (expr.op in (*FROM_THE_CLOUD, Op.EACH) and self._holds(expr.args[0]))
            )
            self._varies[key] = itself or any(map(self._varies_by_member, parts(expr)))
        return self._varies[key]

    def _evaluate(self, expr: Value) -> Value:
        if type(expr) is Unknown:
            return self.world.accept(self, expr, self._operation(expr))
        members = [self.value(part) for part in parts(expr)]
        if fault := next(filter(is_failure, members), None):
            return fault
        if _unchanged(members, parts(expr)) and not any(map(logic.may_be_absent, members)):
            return expr
        if isinstance(expr, dict):
            built = logic.build_map(dict(zip(expr, members, strict=True)))
        else:
            built = logic.build_list(members)
        self.world.budget.size(built)
        return built

    def _operation(self, expr: Unknown) -> Value:
        op, args = expr.op, expr.args
        match op:
            case Op.REF | Op.ATTR | Op.STACK:
                return self.world.answer(self, expr)
            case Op.INPUT:
                return self.world.input(expr)
            case Op.CONFORM:
                return self._conform(expr)
            case Op.IF:
                return self._choose(*args)
            case Op.OTHERWISE:
                first = self.value(args[0])
                if not logic.may_be_absent(first):
                    return first
                return logic.otherwise(first, self.value(args[1]))
            case Op.SECRET:
                return logic.secret(self.value(args[0]))
            case Op.NOT:
                return logic.negation(self.condition(args[0]))
            case Op.AND:
                return logic.all_of(map(self.condition, args))
            case Op.OR:
                return logic.any_of(map(self.condition, args))
            case Op.EXTERNAL:
                return self.world.external(expr, self.value(args[1]))
            case Op.MEMBER:
                return self._member(args[0])
            case Op.EACH:
                return self._each(expr)
            case Op.FAIL:
                return failure(args[0])
            case Op.OMIT:
                return OMIT
            # fmt: off
            case (
                Op.BASE64
                | Op.CIDR
                | Op.CONCAT
                | Op.CONTAINS
                | Op.DIGEST
                | Op.EQUALS
                | Op.EXPECT
                | Op.FILTER
                | Op.JOIN
                | Op.JSON
                | Op.KEYS
                | Op.LENGTH
                | Op.MERGE
                | Op.NAMES
                | Op.PAIRS
                | Op.PICK
                | Op.REMOVED
                | Op.RENAME
                | Op.REPEAT
                | Op.REPLACE
                | Op.SELECT
                | Op.SPLIT
                | Op.SUBSTITUTE
                | Op.TEXT
                | Op.URL
                | Op.WITHOUT_NULLS
                | Op.YAQL
                | Op.ZIP
            ):
                return self._call(expr)
            # fmt: on
            case Op.COMPACT | Op.MACRO | Op.RENEWED | Op.UNSURE:
                return failure(f"`{op}` cannot stand in a plan")
            case _:
                assert_never(op)

    def _choose(self, condition: Value, then: Value, otherwise: Value) -> Value:
        taken = self.condition(condition)
        if isinstance(taken, bool):
            return self.value(then if taken else otherwise)
        if is_failure(taken):
            return taken
        return logic.choice(taken, self.value(then), self.value(otherwise))

    def _member(self, group: str) -> Value:
        member = self
        while member.parent is not None:
            if member.written.rpartition("/")[0] == group:
                return member.name
            member = member.parent
        return failure(f"`member` is used outside the body of `{group}`")

    def _each(self, expr: Unknown) -> Value:
        names, members = self.world.members(self, expr.args[0])
        values = make_list([logic.otherwise(one.value(expr.args[1]), None) for one in members])
        if type(names) is not Unknown:
            return next(filter(is_failure, values), values)
        secret = names.secret or is_secret(values)
        return Unknown(Op.EACH, (names, values), expr.type, secret=secret)

    def _call(self, expr: Unknown) -> Value:
        values = [self.value(arg) for arg in expr.args]
        if _stays_open(values, expr):
            return expr
        # Only a lookup's fallback can be left out.
        given = [
            None if value is OMIT and (expr.op, position) != (Op.SELECT, 3) else value
            for position, value in enumerate(values)
        ]
        try:
            return apply(expr.op, tuple(given), self.world.budget)
        except (BadArgument, FailsAsGiven) as fault:
            bad = fault.problem if isinstance(fault, FailsAsGiven) else fault
            return failure(f"in `{expr.op}`, {bad.detail or bad.message}")

    def _conform(self, expr: Unknown) -> Value:
        written, schema, rules = expr.args
        value = self.value(written)
        if _stays_open([value, schema, rules], expr):
            return expr
        return conformed(value, schema, rules, self.world.budget, "a value")


def _unchanged(values: Iterable[Value], written: Iterable[Value]) -> bool:
    # A plan marks only the sources of secrets, so what holds one is computed again to mark it.
    return all(new is old and not is_secret(new) for new, old in zip(values, written, strict=True))


def _stays_open(values: list[Value], expr: Unknown) -> bool:
    """Whether the arguments are as the compiler left them, so that no more can be done."""
    return not all(map(is_known, values)) and _unchanged(values, expr.args)


def member_names(names: Value) -> list[str] | Unknown:
    """A group's `members` once evaluated: the list if it is sound, and else a failure."""
    if isinstance(names, list) and all(isinstance(one, str) and "/" not in one for one in names):
        if len(set(names)) == len(names):
            return names
    return failure("the members' names must be distinct strings without `/`")


def conformed(value: Value, schema: Schema, rules: Rules, budget: Budget, subject: str) -> Value:
    """The value as the schema converts it, or a failure whose message starts with `subject`."""
    marked = _conformed(value, schema, rules, budget, subject)
    if not is_secret(value) or witness(value) is MISSING:
        return marked
    # `conform` judges an Unknown partly by its type, so the secret's own value has the last word.
    # The marked one only tells which parts stay secret, and gives a message that quotes none.
    exact = _conformed(witness(value), schema, rules, budget, subject)
    if is_failure(exact):
        return marked if is_failure(marked) else failure("a secret breaks its schema")
    return marked if repr(witness(marked)) == repr(exact) else logic.secret(exact)


def _conformed(value: Value, schema: Schema, rules: Rules, budget: Budget, subject: str) -> Value:
    result, problems = conform(value, schema, rules, budget)
    for problem in problems:
        if problem.code is Code.WRONG_KIND and not problem.doubtful:
            # Only the compiler judges kinds of id, so the value stays open and does not fail.
            type_ = type_of(value)
            return Unknown(Op.CONFORM, (value, schema, rules), type_, secret=is_secret(value))
        if not problem.doubtful and not problem.guards:
            path = _outside_secrets(value, problem.path)
            part = f", at `{show_path(path)}`," if path else ""
            return failure(f"{subject}{part} {problem.message}")
    return result


def _outside_secrets(value: Data, path: Path) -> Path:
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
