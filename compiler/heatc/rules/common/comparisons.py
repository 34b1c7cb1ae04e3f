"""Conditions that can never hold."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.span import NOWHERE
from heatc.diagnostics.wording import advise, closest, in_quotes, listing, quote, remedy_of
from heatc.intrinsics import coercion, shapes
from heatc.intrinsics.logic import can_be_equal
from heatc.intrinsics.schemas import allowed_values, result_type
from heatc.intrinsics.text import aws_text
from heatc.ir.nodes import (
    Call,
    Const,
    Expr,
    GetParam,
    parameter_name,
    part,
)
from heatc.ir.operations import Op
from heatc.ir.values import Unknown
from heatc.model.views import CallView
from heatc.rules.rule import Finding, call_rule, note


@call_rule(Code.NEVER_EQUAL, Op.EQUALS)
def never_equal(call: CallView) -> Iterator[Finding]:
    """A parameter is compared with a value that it cannot have."""
    left, right = call.node.args
    # The front end writes comparisons of its own, whose constants have no place.
    if NOWHERE in (left.span, right.span):
        return
    yield from _compare(call, left, right)
    yield from _compare(call, right, left)


def _compare(call: CallView, subject: Expr, other: Expr) -> Iterator[Finding]:
    # CloudFormation compares both sides as text.
    as_text = isinstance(subject, Call) and subject.op is Op.TEXT
    if isinstance(subject, Call) and isinstance(other, Call) and subject.op is other.op is Op.TEXT:
        subject, other = subject.args[0], other.args[0]
    if (
        not isinstance(subject, GetParam)
        or not isinstance(other, Const)
        or part(subject.arguments, 1)
    ):
        return
    parameter = call.stack.template.parameters.get(parameter_name(subject) or "")
    if parameter is None or parameter.schema is None or parameter.stored or parameter.hidden:
        return
    rules: coercion.Rules = "aws" if as_text else "parameter"
    constant = aws_text(other.value) if as_text else other.value
    type_, allowed = result_type(parameter.schema, rules), allowed_values(parameter.schema, rules)
    name = parameter.name
    if not can_be_equal(Unknown(Op.INPUT, (), type_), constant):
        kind = shapes.phrase(frozenset({parameter.schema["type"]}))
        message = f"`{name}` is {kind}, so it is never equal to {shapes.describe(constant)}"
        help = (
            in_quotes("put the value in quotes")
            if parameter.schema["type"] == "string" and constant is not None
            else ""
        )
    elif allowed is not None and constant not in allowed:
        near = closest(constant, [one for one in allowed if isinstance(one, str)])
        message, help = (
            f"`{name}` is never {quote(constant)}",
            advise(f"its allowed values are {listing(allowed)}", remedy_of(near or "")),
        )
    else:
        return
    yield Finding(other.span, message, help, [note("it is declared here", parameter.span)])
