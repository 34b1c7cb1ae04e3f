"""Values that a transform needs before there is a stack: those of parameters and mappings."""

from __future__ import annotations

from collections.abc import Mapping

from heatc.diagnostics.wording import did_you_mean
from heatc.frontend.aws.functions import PSEUDO, Functions
from heatc.frontend.expressions import Malformed
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import BadArgument, TooLarge
from heatc.intrinsics.table import OPERATIONS, apply
from heatc.ir import nodes
from heatc.ir.nodes import Expr
from heatc.ir.operations import Op
from heatc.ir.values import MISSING, OMIT, Data
from heatc.limits import Limits
from heatc.source.tree import Node


class NotYet(Exception):
    """The value depends on something that is not known."""


class EarlyValues:
    """`values` has each parameter and pseudo parameter, as MISSING if it is not known."""

    def __init__(self, root: Node, values: Mapping[str, Data]) -> None:
        self.values = values
        self.conditions = root.get("Conditions")
        # The names whose values were asked for.
        self.asked: set[str] = set()
        resources = root.get("Resources")
        names = resources and resources.keys
        self._functions = Functions(names or (), root.get("Mappings"), [], extended=True)
        self._budget = Budget(Limits())
        self._decided: dict[str, bool | None] = {}

    def value(self, node: Node) -> Data:
        """Raises NotYet, or Malformed for a fault."""
        return self._value(self._functions.expr(node))

    def _value(self, expr: Expr) -> Data:
        match expr:
            case nodes.Const(value):
                return value
            case nodes.ListExpr(items):
                return [value for value in map(self._value, items) if value is not OMIT]
            case nodes.MapExpr(keys, values):
                pairs = zip(keys, map(self._value, values), strict=True)
                return {key: value for key, value in pairs if value is not OMIT}
            case nodes.GetParam(nodes.Const(name)):
                return self._parameter(name, expr)
            case nodes.If(condition, then, otherwise):
                return self._value(then if self._value(condition) else otherwise)
            case nodes.Truth(operand):
                found = self._value(operand)
                return self._condition(found) if isinstance(found, str) else found
            case nodes.Call(Op.NOT, [operand]):
                return not self._value(operand)
            case nodes.Call(Op.AND | Op.OR as op, operands):
                return (all if op is Op.AND else any)(map(self._value, operands))
            case nodes.Call(op) if op in OPERATIONS:
                return self._call(expr)
            case nodes.Invalid(found):
                raise Malformed(found.message, found.help, span=found.span)
        raise NotYet

    def _parameter(self, name: str, expr: Expr) -> Data:
        if name not in self.values and name not in PSEUDO:
            help = did_you_mean(name, self.values)
            raise Malformed(f"there is no parameter `{name}`", help, span=expr.span)
        self.asked.add(name)
        if (value := self.values.get(name, MISSING)) is MISSING:
            raise NotYet
        return value

    def _condition(self, name: str) -> bool:
        definition = self.conditions and self.conditions.get(name)
        if name not in self._decided and definition is not None:
            # It stays undecided if it is defined in terms of itself.
            self._decided[name] = None
            self._decided[name] = self._value(self._functions.truth(definition))
        if (holds := self._decided.get(name)) is None:
            raise NotYet
        return holds

    def _call(self, call: nodes.Call) -> Data:
        args = tuple(None if one is OMIT else one for one in map(self._value, call.args))
        try:
            return apply(call.op, args, self._budget)
        except BadArgument as bad:
            message = f"in `{call.spelling}`, {bad.detail or bad.message}"
            raise Malformed(message, bad.help, span=call.span) from None
        except TooLarge:
            raise NotYet from None
