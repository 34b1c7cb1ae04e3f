"""Conforming a written value to a schema, with each problem reported where it was written."""

from __future__ import annotations

from collections.abc import Callable
from itertools import filterfalse

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related, Subject, error
from heatc.diagnostics.wording import remedy_of
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.conform import Problem, conform, show_path
from heatc.intrinsics.errors import TooLarge
from heatc.intrinsics.shapes import source_attribute
from heatc.ir.operations import Op
from heatc.ir.schema import Schema
from heatc.ir.values import Path, Unknown, Value
from heatc.model.model import Conversion
from heatc.model.records import ResourceInstance, Traced
from heatc.model.situation import describe_guard
from heatc.passes.typecheck.context import Context
from heatc.passes.typecheck.options import Abort


def conform_written(
    context: Context,
    written: Traced,
    schema: Schema,
    rules: Rules,
    about: Subject,
    naming: Callable[[Path], str],
    related: tuple[Related, ...] = (),
) -> Value:
    """`naming` gives the words for the part of the value at a path, to start a message with."""
    try:
        value, problems = conform(written.value, schema, rules, context.session.budget)
    except TooLarge as passed:
        raise Abort(context.session.options.limits, passed.limit, written.span()) from None
    for problem in problems:
        if problem.code is Code.YAML_SURPRISE:
            conversion = Conversion(written.span(problem.path), problem.message, context.situation)
            context.session.model.conversions.append(conversion)
        elif not problem.guards or context.can_hold(*problem.guards):
            subject = about._replace(detail=f"{show_path(problem.path)} {problem.detail}")
            _report(context, written, problem, subject, naming(problem.path), related)
    return value


def conform_properties(
    context: Context, definition: ResourceInstance, found: ResourceType, given: Traced, rules: Rules
) -> None:
    """Give a resource its final properties. `given` are those written, as the engine takes them."""

    def naming(path: Path) -> str:
        return f"property `{show_path(path)}` of `{found.name}`" if path else f"`{found.name}`"

    failures_before = len(context.failures)
    about = Subject("value", "properties", found.name)
    definition.resource.properties = conform_written(
        context, given, found.properties, rules, about, naming
    )
    definition.has_properties = True
    definition.is_sound = len(context.failures) == failures_before


def _is_taken_for_granted(guard: Value) -> bool:
    """Whether the guard only says that an attribute is not null, which heatc always assumes."""
    if type(guard) is not Unknown or guard.op is not Op.NOT or guard.args[0].op is not Op.EQUALS:
        return False
    subject, other = guard.args[0].args
    return other is None and source_attribute(subject) is not None


def _report(
    context: Context,
    written: Traced,
    problem: Problem,
    subject: Subject,
    name: str,
    related: tuple[Related, ...],
) -> None:
    path = problem.path
    for guard in filterfalse(_is_taken_for_granted, problem.guards):
        context = context.assuming(guard, describe_guard(guard))
    span = written.key_span(path) if problem.on_key else written.span(path)
    if problem.code is Code.MISSING_PROPERTY and (written.deepest(path)[1] or not path):
        # There is nothing to underline, so the map that lacks it is named instead.
        holder = path[:-1] if problem.is_absent else path
        span = written.key_span(holder)
        if span is not written.owner and not holder:
            related += (Related("in this resource", written.owner),)
    related = (*related, *written.trail(path))
    message = f"{name} {problem.message}"
    help, remedy = problem.help, remedy_of(problem.help)
    if remedy and remedy.kind != "respell" and written.deepest(path)[1]:
        # The place is that of a larger value, which brackets or quotes would not mend.
        help = str(help)
    if problem.doubtful or problem.may_be_tolerated:
        context.warn(problem.code, span, message, help, related, subject)
    elif problem.as_given:
        if context.certain:
            context.report(error(problem.code, span, message, help, related, subject))
    else:
        context.fault(problem.code, span, message, help, related, subject=subject)
