"""Bare words that YAML does not read as text."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import in_quotes
from heatc.ir.nodes import (
    part,
    spelling,
)
from heatc.ir.operations import Op
from heatc.model.stack_views import WholeStack
from heatc.model.value_views import Spot
from heatc.model.views import CallView
from heatc.rules.rule import Finding, call_rule, stack_rule


@stack_rule(Code.YAML_SURPRISE)
def respelt_property(stack: WholeStack) -> Iterator[Finding]:
    """YAML reads a bare word as a number or a boolean, which comes out spelt otherwise."""
    for spot, text in stack.conversions():
        yield from _check_spelling(spot, text)


@call_rule(Code.YAML_SURPRISE, Op.REPLACE)
def respelt_replacement(call: CallView) -> Iterator[Finding]:
    """YAML reads a bare word as a number or a boolean, which comes out spelt otherwise."""
    params, written = call.arguments[1], call.node.args[1]
    if isinstance(params, dict) and not call.has_failed:
        for key, value in params.items():
            scalar = part(written, key) if isinstance(value, (int, float)) else None
            if scalar is not None and not call.is_hidden(scalar.span):
                yield from _check_spelling(Spot(scalar.span), str(value))


def _check_spelling(spot: Spot, text: str) -> Iterator[Finding]:
    written = spelling(spot.span)
    if written and written[0] != "!" and written.lower() != text.lower():
        message = f"YAML does not read `{written}` as text, so it comes out as `{text}`"
        yield Finding(spot, message, in_quotes(f"write '{written}', in quotes"))
