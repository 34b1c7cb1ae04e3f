"""Following the path of a `get_param` or a `get_attr`, which Heat lets fail without a word."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import warning
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import listing
from heatc.intrinsics.lookup import find_miss
from heatc.ir.nodes import Const, Expr, GetAttr, GetResource, walk
from heatc.ir.operations import Op
from heatc.ir.values import Data, Unknown, Value, is_known, is_secret, make_list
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
    lookups = context.session.lookups
    if lookups.get(span, True) is None or context.silent:
        return found
    miss = None
    if not is_known(found) or found == otherwise:
        miss = find_miss(value, path, style)
    if miss is None:
        if not context.session.what_if or span not in lookups:
            lookups[span] = None
    elif span not in lookups and not any(map(is_secret, path)):
        step = steps[miss.position] if miss.position < len(steps) else None
        at, computed = step.span if step else span, not isinstance(step, Const)
        # An empty map is a placeholder; a computed key, or one in a condition, is a probe.
        if miss.near or not (optional or miss.empty or computed or context.cell[0] == "condition"):
            gives = "null" if otherwise is None else "an empty string"
            found_nothing = warning(
                Code.EMPTY_LOOKUP, at, f"this gives {gives}: {miss.reason}", miss.help
            )
            lookups[span] = attrs.evolve(found_nothing, chain=context.chain)
    return found


def check_late_path(context: Context, expr: GetAttr, read: set[str]) -> Unknown | None:
    """An attribute path, in a resource, that depends on the resources in `read`.

    When Heat finishes a resource it stores the values at the paths that others ask for. It can
    work a path out only from that resource's own dependencies.
    """
    scope = context.scope
    owner = (
        scope.handles.get(str(expr.resource.value)) if isinstance(expr.resource, Const) else None
    )
    if owner is None or read <= {edge.target for edge in owner.resource.edges}:
        return None
    for declared in scope.template.resources.values():
        for other in (one for part in declared.expressions() for one in walk(part)):
            if isinstance(other, GetAttr) and other != expr and _may_be_same(other, expr):
                return None
    name = owner.resource.name
    message = f"this path is not known yet when Heat collects the attributes of `{name}`"
    help = f"make `{name}` depend on {listing(sorted(read))}"
    for step in expr.path:
        if isinstance(step, (GetAttr, GetResource)):
            return context.fault(Code.LATE_VALUE, step.span, message, help)
    context.warn(Code.LATE_VALUE, expr.span, message, help)
    return None


def _may_be_same(first: GetAttr, second: GetAttr) -> bool:
    """Whether another reference may have had the same path stored."""
    if first.resource != second.resource or len(first.path) != len(second.path):
        return False
    pairs = zip(first.path, second.path, strict=True)
    return all(a == b or not (isinstance(a, Const) and isinstance(b, Const)) for a, b in pairs)
