"""Warnings about what deploys, but is almost surely not what the author meant."""

from __future__ import annotations

import re

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import listing, one_slip_apart, quote
from heatc.intrinsics import coercion, shapes
from heatc.intrinsics.logic import can_be_equal
from heatc.intrinsics.lookup import find_miss
from heatc.intrinsics.operation import Arguments
from heatc.intrinsics.schemas import allowed_values, result_type
from heatc.intrinsics.text import aws_text, cut_at_keys
from heatc.ir.nodes import Call, Const, Expr, GetFile, GetParam, MapExpr, parameter_name, part
from heatc.ir.operations import Op
from heatc.ir.values import Unknown, Value, is_known, is_secret, unknowns
from heatc.passes.typecheck.context import Context

_WORD = re.compile(r"[\w.-]+")


def check_spelling(context: Context, span: Span, text: str) -> None:
    """A bare scalar that YAML read as a number or a boolean, and that is now turned into `text`."""
    written = span.spelling()
    if written and written[0] != "!" and written.lower() != text.lower() and not _is_masked(span):
        message = f"YAML does not read `{written}` as text, so it comes out as `{text}`"
        context.warn(Code.YAML_SURPRISE, span, message, f"write '{written}', in quotes")


def _is_masked(span: Span) -> bool:
    return any(secret.line <= span.line <= secret.end_line for secret in span.file.masked)


def check_call(context: Context, call: Call, args: Arguments) -> None:
    if call.op is Op.REPLACE and isinstance(args[1], dict):
        _check_replace(context, call, args[0], args[1])
    elif call.op is Op.EQUALS:
        _check_equals(context, *call.args)
        _check_equals(context, *call.args[::-1])
    elif (
        call.op is Op.PICK
        and isinstance(args[1], (list, dict))
        and args[1]
        and not is_secret(args[0])
    ):
        if miss := find_miss(args[1], [args[0]], "digits"):
            context.warn(
                Code.EMPTY_LOOKUP,
                call.span,
                f"this gives an empty string: {miss.reason}",
                miss.help,
            )


def _check_replace(context: Context, call: Call, template: Value, params: dict[str, Value]) -> None:
    written = call.args[1]
    if not isinstance(written, (Const, MapExpr)):
        if isinstance(template, str) and not isinstance(call.args[0], (Const, GetFile)):
            _check_lookup_table(context, call, template, params)
        return
    for key, value in params.items():
        if isinstance(value, (bool, int, float)) and (scalar := written.span.inside(key)):
            check_spelling(context, scalar, str(value))
        if (
            isinstance(template, str)
            and isinstance(call.args[0], (Const, GetFile))
            and key not in template
        ):
            near = _near_placeholder(key, template, params)
            context.warn(
                Code.UNUSED_REPLACEMENT if near or len(params) < 4 else Code.SPARE_REPLACEMENT,
                written.span.key(key) or written.span,
                f"the template has no `{key}` to replace",
                f"it has `{near}`" if near else "",
            )


def _near_placeholder(key: str, template: str, params: dict[str, Value]) -> str | None:
    """What stands in the template, unreplaced, that the key was probably meant for."""
    word = _WORD.search(key)
    if word is None or len(template) > 1_000_000:
        return None
    marked = key[: word.start()][:1]
    for text in cut_at_keys(template, params)[::2]:
        for found in re.finditer(r"[$%<{]*\w+[}%>]*", text):
            bare = found[0].strip("$%<{}>")
            if found[0].startswith(marked) and (
                bare == word[0] or (len(bare) > 4 and one_slip_apart(bare, word[0]))
            ):
                if marked or bare.lower() != word[0].lower():
                    return found[0]
    return None


def _check_lookup_table(
    context: Context, call: Call, template: str, params: dict[str, Value]
) -> None:
    """`str_replace` of a name through a table of names also rewrites names that only overlap."""
    if template in params or not _WORD.fullmatch(template):
        return
    pieces = cut_at_keys(template, params)
    for position in range(1, len(pieces), 2):
        before, key, after = pieces[position - 1 : position + 2]
        if ((before[-1:] + key[0]).isalnum() and before) or (
            (key[-1] + after[:1]).isalnum() and after
        ):
            message = f"the key `{key}` replaces only a part of the name `{template}`"
            help = "to look a name up, use a path in `get_param`, or `map_replace`"
            context.warn(
                Code.PARTIAL_REPLACEMENT,
                call.span,
                message,
                help,
                [Related("the name", call.args[0].span)],
            )
            return


def _check_equals(context: Context, subject: Expr, other: Expr) -> None:
    as_text = isinstance(subject, Call) and subject.op is Op.TEXT
    if as_text and isinstance(other, Call) and other.op is Op.TEXT:
        subject, other = subject.args[0], other.args[0]  # type: ignore[union-attr]
    if (
        not isinstance(subject, GetParam)
        or not isinstance(other, Const)
        or part(subject.arguments, 1)
    ):
        return
    parameter = context.scope.template.parameters.get(parameter_name(subject) or "")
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
            "put the value in quotes"
            if parameter.schema["type"] == "string" and constant is not None
            else ""
        )
    elif allowed is not None and constant not in allowed:
        message, help = (
            f"`{name}` is never {quote(constant)}",
            f"its allowed values are {listing(allowed)}",
        )
    else:
        return
    context.warn(
        Code.NEVER_EQUAL,
        other.span,
        message,
        help,
        [Related("it is declared here", parameter.span)],
    )


def check_output(context: Context, value: Value, span: Span) -> None:
    """A root output shows its value to everyone who may look at the stack."""
    waiting, seen = [value], set()
    while waiting:
        for unknown in unknowns(waiting.pop()):
            if not unknown.secret or id(unknown) in seen or unknown.op in (Op.DIGEST, Op.EQUALS):
                continue
            seen.add(id(unknown))
            if unknown.op in (Op.INPUT, Op.SECRET):
                name = unknown.args[0].rpartition("/")[2] if unknown.op is Op.INPUT else None
                which = f"the hidden parameter `{name}`" if name else "a hidden parameter"
                context.warn(Code.SECRET_OUTPUT, span, f"output `{context.cell[1]}` shows {which}")
                return
            waiting += (arg for arg in unknown.args if not is_known(arg))
