"""Following the path of a `get_param` or a `get_attr`, which may lead nowhere without a fault."""

from __future__ import annotations

from collections.abc import Sequence

from heatc.diagnostics.span import Span
from heatc.ir.nodes import Expr
from heatc.ir.operations import Op
from heatc.ir.values import Data, Value, make_list
from heatc.model.model import Lookup
from heatc.passes.typecheck.context import Context


def follow_path(
    context: Context,
    value: Value,
    path: list[Value],
    *,
    otherwise: Data,
    span: Span,
    steps: Sequence[Expr],
    optional: bool = False,
) -> Value:
    """`otherwise` is what a miss gives: "" for a parameter, null for an attribute.

    Where keys are `optional`, a miss is worth a warning only if it looks like a slip of the pen.
    """
    if not path:
        return value
    style = "exact" if otherwise is None else "digits"
    found = context.apply(Op.SELECT, (value, make_list(path), style, otherwise), span)
    if not context.is_trial:
        world = context.scope.place.world
        context.session.model.lookups.append(
            Lookup(
                value,
                path,
                style,
                found,
                otherwise,
                span,
                steps,
                optional,
                context.situation,
                world,
            )
        )
    return found
