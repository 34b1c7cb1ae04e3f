"""Located data to expressions. Which maps are functions is up to a table of builders."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import error
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import Remedy, advise
from heatc.ir.nodes import Call, Const, Expr, Invalid, ListExpr, MapExpr, Stage, Truth
from heatc.ir.operations import Op
from heatc.ir.values import Data
from heatc.source.tree import Node


class Malformed(Exception):
    """A function whose arguments do not have its form. The place defaults to the arguments."""

    def __init__(
        self,
        message: str,
        help: str = "",
        *,
        span: Span | None = None,
        stage: Stage = Stage.PARSE,
        code: Code = Code.BAD_ARGUMENT,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.help = help
        self.span = span
        self.stage = stage
        self.code = code


@lean.dataclass(frozen=True)
class Use:
    """One use of a function: the one-key map `whole`, its key `name`, and the argument."""

    name: str
    whole: Node
    arg: Node
    translator: Translator

    def expr(self, node: Node | None = None) -> Expr:
        return self.translator.expr(node or self.arg)

    def call(self, op: Op, *args: Expr | Data) -> Call:
        """An operation on expressions, and on plain values such as the name of a style."""
        parts = tuple(a if lean.is_dataclass(a) else Const(a, self.whole) for a in args)
        return Call(op, parts, self.whole, self.name)

    def listed(self, nodes: Sequence[Node]) -> ListExpr:
        return ListExpr(tuple(map(self.expr, nodes)), self.arg)

    def items(
        self, form: str, least: int, most: int | None, stage: Stage = Stage.PARSE
    ) -> list[Node]:
        """The arguments, which must be written as a list of the given `form`."""
        items = self.arg.items()
        if not isinstance(self.arg.data, list) or not least <= len(items) <= (most or len(items)):
            message = f"`{self.name}` takes a list of the form `{form}`"
            raise Malformed(message, arguments_in_brackets(self), stage=stage)
        return items

    def is_computed(self, node: Node | None = None) -> bool:
        return self.translator.is_function(node or self.arg)


def arguments_in_brackets(use: Use) -> str:
    """Help for arguments such as `a, b`, which YAML reads as one text."""
    if not isinstance(use.arg.data, str) or "," not in use.arg.data:
        return ""
    return advise("put the arguments in brackets", Remedy("arguments", use.name))


Builder: TypeAlias = Callable[[Use], Expr]


class Translator:
    """`conditions` translates the places where only condition functions count.

    `inspect` is shown each map that is not a function, for lints.
    """

    def __init__(
        self,
        builders: Mapping[str, Builder],
        conditions: Translator | None = None,
        inspect: Callable[[Node], None] | None = None,
    ) -> None:
        self.builders = builders
        self.conditions = conditions or self
        self.inspect = inspect

    def is_function(self, node: Node) -> bool:
        return (
            node.keys is not None and len(node.keys) == 1 and next(iter(node.keys)) in self.builders
        )

    def truth(self, node: Node) -> Truth:
        return Truth(self.conditions.expr(node), node)

    def expr(self, node: Node) -> Expr:
        return (node.members and self._dynamic(node)) or Const(node.data, node)

    def _dynamic(self, node: Node) -> Expr | None:
        """The expression for a list or map, or None if it holds no function."""
        members = node.members
        if node.keys is not None:
            if len(members) == 1:
                ((name, arg),) = members.items()
                if name in self.builders:
                    return self._function(Use(name, node, arg, self))
            if self.inspect:
                self.inspect(node)
            members = members.values()
        found = [self._dynamic(member) if member.members else None for member in members]
        if not any(found):
            return None
        parts = tuple(e or Const(m.data, m) for e, m in zip(found, members, strict=True))
        return (
            ListExpr(parts, node) if node.keys is None else MapExpr(tuple(node.keys), parts, node)
        )

    def _function(self, use: Use) -> Expr:
        try:
            return self.builders[use.name](use)
        except Malformed as fault:
            found = error(fault.code, fault.span or use.whole, fault.message, fault.help)
            return Invalid(found, fault.stage, use.whole)
