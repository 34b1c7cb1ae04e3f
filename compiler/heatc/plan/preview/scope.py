"""Evaluating a plan's expressions without a cloud, as far as they can be."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from heatc.diagnostics.codes import Code
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.conform import conform, show_path
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir.identity import parts
from heatc.ir.values import OMIT, OPEN, Unknown, Value, is_secret, make_list, witness
from heatc.plan.preview.symbols import FROM_THE_CLOUD
from heatc.plan.resolver import Failure, applied

# So that a resource which reads thousands of others costs its readers no more than any other.
_MOST_CAUSES = 5
_ADDRESSED = (*FROM_THE_CLOUD, "member", "each")


class World(Protocol):
    """Where the values that a plan does not compute come from."""

    budget: Budget

    def input(self, expr: Unknown) -> Value: ...
    def external(self, kind: str) -> None: ...
    def answer(self, scope: Scope, expr: Unknown) -> Value: ...
    def cause(self, scope: Scope, expr: Unknown) -> str | None: ...
    def members(self, scope: Scope, group: str) -> tuple[Value, list[Scope]]: ...


class Scope:
    """The whole plan or, with a `parent`, one member of a group.

    In a member's scope, the step that the plan calls `written` is the one at `address`.
    """

    def __init__(
        self,
        world: World,
        parent: Scope | None = None,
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
        self._causes: dict[int, tuple[str, ...]] = {}
        self._local: dict[tuple[str, int], bool] = {} if parent is None else parent._local

    def holds(self, written: str) -> bool:
        return not self.written or f"{written}/".startswith(f"{self.written}/")

    def value(self, expr: Value) -> Value:
        """A fault gives a failure, as in the compiler. Raises TooLarge."""
        if type(expr) not in OPEN:
            return expr
        if self.parent is not None and not self._is_local(expr):
            return self.parent.value(expr)
        if id(expr) not in self._values:
            self._values[id(expr)] = self._evaluate(expr)
        return self._values[id(expr)]

    def condition(self, expr: Value) -> Value:
        """True, False or an Unknown. Which way a secret decides is not itself kept secret."""
        value = self.value(expr)
        if isinstance(witness(value), bool):
            return witness(value)
        return value if type(value) is Unknown else failure("a condition is neither true nor false")

    def causes(self, expr: Value) -> tuple[str, ...]:
        """The resources whose changed ids and attributes the expression reads."""
        if type(expr) not in OPEN:
            return ()
        if self.parent is not None and not self._is_local(expr):
            return self.parent.causes(expr)
        if id(expr) not in self._causes:
            self._causes[id(expr)] = tuple(dict.fromkeys(self._causes_in(expr)))[:_MOST_CAUSES]
        return self._causes[id(expr)]

    def _causes_in(self, expr: Value) -> Iterable[str]:
        inner = parts(expr)
        if type(expr) is Unknown:
            if expr.op in FROM_THE_CLOUD:
                cause = self.world.cause(self, expr)
                return () if cause is None else (cause,)
            if expr.op == "each":
                scopes = self.world.members(self, expr.args[0])[1]
                return (cause for scope in scopes for cause in scope.causes(expr.args[1]))
            if expr.op == "if" and isinstance(taken := self.condition(expr.args[0]), bool):
                inner = (expr.args[0], expr.args[1 if taken else 2])
        return (cause for part in inner for cause in self.causes(part))

    def _is_local(self, expr: Value) -> bool:
        """Whether the expression may differ from one member to the next."""
        if type(expr) not in OPEN:
            return False
        key = (self.written, id(expr))
        if key not in self._local:
            named = type(expr) is Unknown and expr.op in _ADDRESSED
            self._local[key] = (named and (expr.op == "member" or self.holds(expr.args[0]))) or any(
                map(self._is_local, parts(expr))
            )
        return self._local[key]

    def _evaluate(self, expr: Value) -> Value:
        if type(expr) is Unknown:
            value = self._operation(expr)
            return logic.secret(value) if expr.secret else value
        members = [self.value(part) for part in parts(expr)]
        if fault := next(filter(is_failure, members), None):
            return fault
        if _unchanged(members, parts(expr)) and not any(map(logic.may_be_absent, members)):
            return expr
        if isinstance(expr, list):
            built = logic.build_list(members)
        else:
            built = logic.build_map(dict(zip(expr, members, strict=True)))
        self.world.budget.size(built)
        return built

    def _operation(self, expr: Unknown) -> Value:
        args = expr.args
        match expr.op:
            case "input":
                return self.world.input(expr)
            case "ref" | "attr" | "stack":
                return self.world.answer(self, expr)
            case "external":
                self.world.external(args[0])
                key = self.value(args[1])
                return Unknown(expr.op, (args[0], key), expr.type, secret=is_secret(key))
            case "member":
                return self._member(args[0])
            case "each":
                return self._each(expr)
            case "fail":
                return failure(args[0])
            case "omit":
                return OMIT
            case "secret":
                return logic.secret(self.value(args[0]))
            case "if":
                taken = self.condition(args[0])
                if isinstance(taken, bool):
                    return self.value(args[1 if taken else 2])
                return logic.choice(taken, self.value(args[1]), self.value(args[2]))
            case "otherwise":
                first = self.value(args[0])
                if not logic.may_be_absent(first):
                    return first
                return logic.otherwise(first, self.value(args[1]))
            case "not":
                return logic.negation(self.condition(args[0]))
            case "and" | "or":
                junction = logic.all_of if expr.op == "and" else logic.any_of
                return junction([self.condition(arg) for arg in args])
        values = [self.value(arg) for arg in args]
        if _unchanged(values, args):
            # The compiler has done all that can be done with these.
            return expr
        return self._conform(expr, values[0]) if expr.op == "conform" else self._apply(expr, values)

    def _member(self, group: str) -> Value:
        scope = self
        while scope.parent is not None:
            if scope.written.rpartition("/")[0] == group:
                return scope.name
            scope = scope.parent
        return failure(f"`member` is used outside the body of `{group}`")

    def _each(self, expr: Unknown) -> Value:
        names, scopes = self.world.members(self, expr.args[0])
        values = make_list([logic.otherwise(scope.value(expr.args[1]), None) for scope in scopes])
        if type(names) is not Unknown:
            return next(filter(is_failure, values), values)
        secret = names.secret or is_secret(values)
        return Unknown("each", (names, values), expr.type, secret=secret)

    def _apply(self, expr: Unknown, values: list[Value]) -> Value:
        try:
            return applied(expr.op, values, self.world.budget)
        except Failure as fault:
            return failure(str(fault))

    def _conform(self, expr: Unknown, value: Value) -> Value:
        _, schema, rules = expr.args
        result, problems = conform(value, schema, rules, self.world.budget)
        for problem in problems:
            if problem.code is Code.WRONG_KIND:
                return Unknown(expr.op, (value, schema, rules), expr.type, secret=is_secret(value))
            if not problem.doubtful and not problem.guards:
                # A path through a secret may hold its keys.
                has_path = problem.path and not is_secret(value)
                part = f", at `{show_path(problem.path)}`," if has_path else ""
                return failure(f"a value{part} {problem.message}")
        return result


def _unchanged(values: Iterable[Value], written: Iterable[Value]) -> bool:
    # As a plan is read, only the leaves know that they are secret.
    return all(new is old and not is_secret(new) for new, old in zip(values, written, strict=True))
