"""Paths into attributes that are computed too late for Heat to have stored their values."""

from __future__ import annotations

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import listing
from heatc.ir.nodes import Const, GetAttr, GetResource, walk
from heatc.ir.values import Unknown
from heatc.passes.typecheck.context import Context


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
