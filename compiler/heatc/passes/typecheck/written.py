"""A value together with where it was written, so that a fault can be traced to its text."""

from __future__ import annotations

import attrs

from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.span import Span
from heatc.ir.nodes import Const, Expr, GetAttr, GetParam, If, follow, parameter_name, part
from heatc.ir.values import Path, Value
from heatc.passes.typecheck.state import Scope

_LONGEST_TRAIL = 4


@attrs.frozen
class Written:
    """`path` leads from `expr` to the value. `owner` is the place to blame for what is missing."""

    value: Value
    expr: Expr
    scope: Scope | None
    owner: Span
    path: Path = ()

    def part(self, step: str | int, value: Value) -> Written:
        return Written(value, self.expr, self.scope, self.owner, (*self.path, step))

    def holding(self, value: Value) -> Written:
        return Written(value, self.expr, self.scope, self.owner, self.path)

    def deepest(self, path: Path = ()) -> tuple[Expr, Path]:
        """The last expression written along a path, through the branches that were taken."""
        expr, rest = follow(self.expr, (*self.path, *path))
        while isinstance(expr, If) and self.scope and id(expr) in self.scope.decisions:
            expr, rest = follow(
                expr.then if self.scope.decisions[id(expr)] else expr.otherwise, rest
            )
        return expr, rest

    def span(self, path: Path = ()) -> Span:
        return self.deepest(path)[0].span

    def key_span(self, path: Path) -> Span:
        """The place of the key that a path ends with, or the nearest thing to it."""
        whole = (*self.path, *path)
        if not whole:
            return self.owner
        holder, rest = attrs.evolve(self, path=whole[:-1]).deepest()
        found = None if rest or not isinstance(whole[-1], str) else holder.span.key(whole[-1])
        return found or self.span(path)

    def trail(self, path: Path = ()) -> tuple[Related, ...]:
        """The places that the value passed through on its way here, nearest first."""
        notes: list[Related] = []
        written = self
        while len(notes) < _LONGEST_TRAIL and (step := written.source(path)):
            written, path, message = step
            notes.append(Related(message, written.span(path)))
        return tuple(note for note in notes if note.span.file.path)

    def source(self, path: Path) -> tuple[Written, Path, str] | None:
        """Where the value at a path was written before it got here, with a note that says so."""
        expr, rest = self.deepest(path)
        if self.scope is None:
            return None
        if isinstance(expr, GetParam) and (name := parameter_name(expr)) in self.scope.origins:
            inner = () if part(expr.arguments, 1) else rest
            return self.scope.origins[name], inner, f"`{name}` gets its value here"
        if isinstance(expr, GetAttr) and isinstance(expr.resource, Const) and expr.path:
            handle, first = self.scope.handles.get(str(expr.resource.value)), expr.path[0]
            if handle and isinstance(first, Const) and (found := handle.origin(str(first.value))):
                return found, () if expr.path[1:] else rest, f"`{first.value}` is computed here"
        return None
