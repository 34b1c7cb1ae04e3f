"""Applying an operation that a template calls, and placing what goes wrong."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Subject, enclosing, error
from heatc.diagnostics.span import Span
from heatc.intrinsics import logic
from heatc.intrinsics.errors import BadArgument, TooLarge
from heatc.intrinsics.operation import Arguments, FailsAsGiven
from heatc.intrinsics.table import apply
from heatc.ir.nodes import Call, Const, GetParam, ListExpr, Stage, key_span, walk
from heatc.ir.operations import Op
from heatc.ir.values import (
    Container,
    PartList,
    PartMap,
    Unknown,
    Value,
    is_known,
    make_list,
    make_map,
)
from heatc.model.records import Traced
from heatc.model.situation import describe_guard
from heatc.passes.typecheck.context import Context
from heatc.passes.typecheck.options import Abort

# How far into the arguments, and how many, of the Unknowns with few values are tried one by one.
_DEEPEST_TRIED = 3
_WIDEST_TRIED = 30
_MOST_TRIED = 3


def apply_call(context: Context, call: Call, args: Arguments) -> Value:
    if call.op is Op.YAQL and (found := _check_yaql(context, call, args[0])) is not None:
        return found
    budget = context.session.budget
    try:
        value = apply(call.op, args, budget)
        if context.is_trial:
            return value
        if type(value) is Unknown and value.op == call.op:
            return _try_alternatives(context, call, args) or value
    except FailsAsGiven as fault:
        if context.certain:
            context.report(_diagnose(context, call, fault.problem))
        return fault.value
    except BadArgument as bad:
        return context.fail(_diagnose(context, call, bad))
    except TooLarge as passed:
        raise Abort(budget.limits, passed.limit, call.span, f"this `{call.spelling}`") from None
    if call.op is Op.YAQL:
        context.scope.yaql_needs[id(call)] = budget.yaql_needs
    return value


def _diagnose(context: Context, call: Call, bad: BadArgument) -> Diagnostic:
    written = Traced(None, ListExpr(call.args, call.span), context.scope, call.span)
    span = written.span(bad.path)
    name = key_span(call, call.spelling) or call.span
    related = (*enclosing(f"in this `{call.spelling}`", name, span), *written.trail(bad.path))
    message = f"in `{call.spelling}`, {bad.detail or bad.message}"
    subject = Subject("function", call.spelling, detail=str(bad.path))
    is_dormant = bad.code == Code.YAQL_FAILURE and _runs_on_unsuited_values(context, call)
    code = Code.DORMANT_YAQL_FAILURE if is_dormant else bad.code
    return error(code, span, message, bad.help, related, subject)


def _runs_on_unsuited_values(context: Context, call: Call) -> bool:
    """Whether a branch that is off today is being tried on a value that was given for today.

    Whoever switches the branch on is likely to give another value as well.
    """
    scope = context.scope
    if not context.session.for_other_values or not is_known(scope.value_of(call.args[1])):
        return False
    read = (scope.parameter_read_by(one) for one in walk(call) if isinstance(one, GetParam))
    return any(name in scope.input_keys for name in read)


def _try_alternatives(context: Context, call: Call, args: Arguments) -> Unknown | None:
    """Try each arm of an `if`, and each value of an Unknown that has few. Fail if all fail."""
    if call.op in (Op.YAQL, Op.EQUALS):
        return None
    for _, unknown in zip(range(_MOST_TRIED), _undecided(list(args), _DEEPEST_TRIED), strict=False):
        failures: list[tuple[Value, BadArgument]] = []
        tried = 0
        for guard, value in _alternatives(context, unknown):
            tried += 1
            try:
                apply(
                    call.op,
                    tuple(_with(arg, unknown, value, _DEEPEST_TRIED) for arg in args),
                    context.session.budget,
                )
            except BadArgument as bad:
                if unknown.secret:
                    bad.detail = bad.help = ""
                failures.append((guard, bad))
            except FailsAsGiven:
                pass
        if failures and len(failures) == tried:
            return context.fail(_diagnose(context, call, failures[0][1]))
        for guard, problem in failures:
            if context.can_hold(guard):
                context.assuming(guard, describe_guard(guard)).report(
                    _diagnose(context, call, problem)
                )
    return None


def _undecided(container: Container, depth: int) -> Iterator[Unknown]:
    if len(container) <= _WIDEST_TRIED:
        for part in container.values() if isinstance(container, dict) else container:
            if type(part) is Unknown:
                if (part.op is Op.IF or part.possible) and not logic.may_be_absent(part):
                    yield part
            elif isinstance(part, (PartList, PartMap)) and depth:
                yield from _undecided(part, depth - 1)


def _alternatives(context: Context, unknown: Unknown) -> Iterator[tuple[Value, Value]]:
    if unknown.op is Op.IF:
        condition, then, otherwise = unknown.args
        yield condition, then
        yield logic.negation(condition), otherwise
    else:
        for value in unknown.possible or ():
            yield apply(Op.EQUALS, (unknown, value), context.session.budget), value


def _with(value: Value, unknown: Unknown, instead: Value, depth: int) -> Value:
    if not isinstance(value, (PartList, PartMap)) or not depth:
        return instead if value is unknown else value
    if isinstance(value, list):
        return make_list([_with(item, unknown, instead, depth - 1) for item in value])
    return make_map({key: _with(item, unknown, instead, depth - 1) for key, item in value.items()})


def _check_yaql(context: Context, call: Call, expression: Value) -> Unknown | None:
    """The faults that a yaql expression has whatever its data is."""
    if not isinstance(expression, str):
        return None
    from heatc.intrinsics import yaql

    written = call.args[0]
    failed = None
    for problem in yaql.problems(expression):
        span: Span = written.span.within(expression, problem.start, problem.end)
        related = enclosing("in this `yaql`", call.span, span)
        if problem.kind == "syntax":
            stage = Stage.VALIDATE if isinstance(written, Const) else Stage.EVALUATE
            return context.fault(
                Code.YAQL_SYNTAX, span, problem.message, problem.help, related, stage
            )
        if problem.certain:
            failed = context.fault(Code.YAQL_FUNCTION, span, problem.message, problem.help, related)
    return failed
