"""Conforming a written value to a schema, with each problem reported where it was written."""

from __future__ import annotations

from collections.abc import Callable
from itertools import filterfalse

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related, error
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.conform import Problem, conform, show_path
from heatc.intrinsics.errors import TooLarge
from heatc.intrinsics.shapes import source_attribute
from heatc.ir.nodes import Schema
from heatc.ir.operations import Op
from heatc.ir.values import Path, Unknown, Value
from heatc.passes.typecheck import lints
from heatc.passes.typecheck.context import Context, describe_guard
from heatc.passes.typecheck.state import Abort
from heatc.passes.typecheck.written import Written


def conform_written(
    context: Context,
    written: Written,
    schema: Schema,
    rules: Rules,
    subject: Callable[[Path], str],
    related: tuple[Related, ...] = (),
) -> Value:
    """`subject` names the part of the value at a path, for the start of a message."""
    try:
        value, problems = conform(written.value, schema, rules, context.session.budget)
    except TooLarge as passed:
        raise Abort(context.session.options.limits, passed.limit, written.span()) from None
    for problem in problems:
        if problem.code is Code.YAML_SURPRISE:
            lints.check_spelling(context, written.span(problem.path), problem.message)
        elif not problem.guards or context.can_hold(*problem.guards):
            _report(context, written, problem, subject(problem.path), related)
    return value


def properties_of(type_name: str) -> Callable[[Path], str]:
    return lambda path: (
        f"property `{show_path(path)}` of `{type_name}`" if path else f"`{type_name}`"
    )


def _is_taken_for_granted(guard: Value) -> bool:
    """That an attribute is not null; see `likely_shapes`."""
    if type(guard) is not Unknown or guard.op is not Op.NOT or guard.args[0].op is not Op.EQUALS:
        return False
    subject, other = guard.args[0].args
    return other is None and source_attribute(subject) is not None


def _report(
    context: Context, written: Written, problem: Problem, subject: str, related: tuple[Related, ...]
) -> None:
    path = problem.path
    for guard in filterfalse(_is_taken_for_granted, problem.guards):
        context = context.assuming(guard, describe_guard(guard))
    span = written.key_span(path) if problem.on_key else written.span(path)
    if problem.code is Code.MISSING_PROPERTY and (written.deepest(path)[1] or not path):
        # There is nothing to underline, so the map that lacks it is named instead.
        holder = path[:-1] if problem.message == "is required" else path
        span = written.key_span(holder)
        if span is not written.owner and not holder:
            related += (Related("in this resource", written.owner),)
    related = (*related, *written.trail(path))
    message = f"{subject} {problem.message}"
    if problem.doubtful:
        context.warn(problem.code, span, message, problem.help, related)
    elif problem.as_given:
        if context.certain:
            context.report(error(problem.code, span, message, problem.help, related))
    else:
        context.fault(problem.code, span, message, problem.help, related)
