"""Tracing a change in a value back to the resources whose ids or attributes bring it."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.values import OPEN, Unknown, Value
from heatc.plan.interpreter import FROM_THE_CLOUD, Interpreter

# So that a resource which reads thousands of others costs its readers no more than any other.
_MOST_CAUSES = 5


class Causes:
    """`cause` gives the address of the resource that an answer is about, if that answer changes."""

    def __init__(self, cause: Callable[[Interpreter, Unknown], str | None]) -> None:
        self._cause = cause
        self._found: dict[tuple[Interpreter, int], tuple[str, ...]] = {}

    def of(self, asker: Interpreter, expr: Value) -> tuple[str, ...]:
        if type(expr) not in OPEN:
            return ()
        owner = asker.owner_of(expr)
        key = (owner, id(expr))
        if key not in self._found:
            self._found[key] = tuple(dict.fromkeys(self._trace(owner, expr)))[:_MOST_CAUSES]
        return self._found[key]

    def _trace(self, asker: Interpreter, expr: Value) -> Iterable[str]:
        inner = parts(expr)
        if type(expr) is Unknown:
            if expr.op in FROM_THE_CLOUD:
                cause = self._cause(asker, expr)
                return () if cause is None else (cause,)
            if expr.op is Op.EACH:
                members = asker.world.members(asker, expr.args[0])[1]
                return (cause for member in members for cause in self.of(member, expr.args[1]))
            if expr.op is Op.IF and isinstance(taken := asker.condition(expr.args[0]), bool):
                inner = (expr.args[0], expr.args[1 if taken else 2])
        return (cause for part in inner for cause in self.of(asker, part))
