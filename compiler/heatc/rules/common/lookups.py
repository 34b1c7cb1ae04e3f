"""Paths that lead nowhere, which give null or "" and no error."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.span import Span
from heatc.intrinsics.lookup import find_miss
from heatc.ir.operations import Op
from heatc.model.stack_views import WholeStack
from heatc.model.views import CallView
from heatc.rules.rule import Finding, call_rule, stack_rule


@stack_rule(Code.EMPTY_LOOKUP)
def path_finds_nothing(stack: WholeStack) -> Iterator[Finding]:
    """A path into a parameter or an attribute finds nothing, in any instance of its template."""
    # By the function's place: what to report, or None once it has found something.
    findings: dict[Span, Finding | None] = {}
    for lookup in stack.lookups():
        is_new = lookup.span not in findings
        if not is_new and findings[lookup.span] is None:
            continue
        miss = lookup.miss()
        if miss is None:
            # What it might find with other parameter values does not excuse today's miss.
            if lookup.is_today or is_new:
                findings[lookup.span] = None
        elif is_new and not lookup.has_secret_path:
            # An empty map is a placeholder, for a site to fill in.
            if miss.near or not (miss.empty or lookup.is_probe(miss)):
                gives = "null" if lookup.gives_null else "an empty string"
                message = f"this gives {gives}: {miss.reason}"
                findings[lookup.span] = Finding(lookup.spot(miss), message, miss.help)
    yield from filter(None, findings.values())


@call_rule("select-finds-nothing", Op.PICK, part_of=Code.EMPTY_LOOKUP)
def select_finds_nothing(call: CallView) -> Iterator[Finding]:
    """`Fn::Select` finds nothing, and gives an empty string."""
    index, collection = call.arguments
    if isinstance(collection, (list, dict)) and collection and not call.has_failed:
        if miss := find_miss(collection, [index], "digits"):
            yield Finding(call.node.span, f"this gives an empty string: {miss.reason}", miss.help)
