"""yaql expressions that a cloud may refuse although they run here."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import enclosing
from heatc.diagnostics.wording import counted
from heatc.ir.operations import Op
from heatc.limits import cloud_help
from heatc.model.views import CallView
from heatc.rules.rule import Finding, call_rule


@call_rule(Code.YAQL_FUNCTION, Op.YAQL)
def doubtful_function(call: CallView) -> Iterator[Finding]:
    """An expression calls a function that yaql lacks, in a part that may never run."""
    from heatc.intrinsics import yaql

    expression, node = call.argument(0), call.node
    if not isinstance(expression, str):
        return
    for problem in yaql.problems(expression):
        if problem.kind != "syntax" and not problem.certain:
            span = node.args[0].span.within(expression, problem.start, problem.end)
            related = enclosing("in this `yaql`", node.span, span)
            yield Finding(span, problem.message, problem.help, related)


@call_rule("yaql-too-large", Op.YAQL, part_of=Code.CLOUD_LIMIT)
def yaql_too_large(call: CallView) -> Iterator[Finding]:
    """An expression needs more items or more memory than Heat allows."""
    cloud, (items, size) = call.cloud, call.yaql_needs
    for needed, most, unit, setting in (
        (items, cloud.limit_iterators, "item", "limit_iterators"),
        (size, cloud.memory_quota, "byte", "memory_quota"),
    ):
        if 0 <= most < needed:
            message = (
                f"this `yaql` needs at least {counted(needed, unit)}, and Heat allows {most:,}"
            )
            yield Finding(call.node.span, message, cloud_help(setting))
