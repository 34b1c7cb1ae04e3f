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
    return (finding for finding, is_optional in _misses(stack) if not is_optional)


@stack_rule("absent-optional-key", off_by_default=True)
def optional_key_is_absent(stack: WholeStack) -> Iterator[Finding]:
    """An attribute lacks a key that seems to be optional."""
    return (finding for finding, is_optional in _misses(stack) if is_optional)


def _misses(stack: WholeStack) -> Iterator[tuple[Finding, bool]]:
    """Each finding, and whether the key seems to be one that may be left out."""
    templates = {template.path: template for template in stack.templates}
    # By the function's place: what to report, or None once it has found something.
    findings: dict[Span, tuple[Finding, bool] | None] = {}
    # Each path that finds something somewhere in its file; and those that find nothing, and are
    # no slip of the pen. A key that only some resources have is an optional one.
    fruitful: set[tuple[str, tuple[str, ...]]] = set()
    fruitless: dict[Span, tuple[str, tuple[str, ...]]] = {}
    for lookup in stack.lookups():
        is_new = lookup.span not in findings
        if not is_new and findings[lookup.span] is None:
            continue
        miss = lookup.miss()
        if miss is None:
            fruitful.add((lookup.span.file.path, lookup.keys))
            # What it might find with other parameter values does not excuse today's miss.
            if lookup.is_today or is_new:
                findings[lookup.span] = None
        elif is_new and not lookup.has_secret_path:
            # An empty map is a placeholder, for a site to fill in.
            if miss.near or not (miss.empty or lookup.is_probe(miss)):
                gives = "null" if lookup.gives_null else "an empty string"
                message = f"this gives {gives}: {miss.reason}"
                template = templates.get(lookup.span.file.path)
                is_optional = False
                if lookup.gives_null and not miss.near:
                    is_optional = template is not None and lookup.is_passed_on(miss, template)
                    fruitless[lookup.span] = lookup.span.file.path, lookup.keys
                findings[lookup.span] = Finding(lookup.spot(miss), message, miss.help), is_optional
    for span, found in findings.items():
        if found is not None:
            yield found[0], found[1] or fruitless.get(span) in fruitful


@call_rule("select-finds-nothing", Op.PICK, part_of=Code.EMPTY_LOOKUP)
def select_finds_nothing(call: CallView) -> Iterator[Finding]:
    """`Fn::Select` finds nothing, and gives an empty string."""
    index, collection = call.arguments
    if isinstance(collection, (list, dict)) and collection and not call.has_failed:
        if miss := find_miss(collection, [index], "digits"):
            yield Finding(call.node.span, f"this gives an empty string: {miss.reason}", miss.help)
