"""Evaluating, with today's values, what no deploy with them would evaluate.

Nothing that is found here is reported. It gives the model a type for every expression, and shows
which values would reach a hidden parameter.
"""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

from heatc.diagnostics.diagnostic import Owner
from heatc.ir import nodes, types
from heatc.ir.nodes import (
    Expr,
    ResourceDecl,
    Truth,
)
from heatc.model.records import Instance, World
from heatc.passes.typecheck.context import Scope, Session
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.evaluator import Evaluator, condition_label
from heatc.passes.typecheck.options import Abort


def find_secrets(engine: Engine, session: Session) -> None:
    """Evaluate the switched-off resources that would pass values on to a template."""
    scratch = session.scratch(for_other_values=True)
    for scope in _scopes(session.model.instances, session.model.today):
        wanted = [
            one.declared
            for name, one in scope.resources.items()
            if one.resource.when is False
            and one.declared is not None
            and isinstance(type_name := scope.value_of(one.declared.type), str)
            and engine.may_hold_stack(scope.place.registry, type_name, name)
        ]
        if wanted:
            with contextlib.suppress(Abort):
                _define(_with_everything_on(scratch, scope), wanted)


def evaluate_everything(session: Session) -> None:
    """Give each instance the facts that it lacks, and its switched-off resources their contents."""
    scratch = session.scratch(for_other_values=False)
    waiting = _scopes(session.model.instances, session.model.today)
    while waiting:
        scope, before = waiting.pop(), len(scratch.model.instances)
        twin = _with_everything_on(scratch, scope)
        with contextlib.suppress(Abort):
            _complete(scope, twin)
        twin.evaluated.update(scope.evaluated)
        scope.evaluated.update(twin.evaluated)
        # A template that nests itself under a false condition is entered once more, and no further.
        waiting += (
            inner
            for inner in scratch.model.instances[before + 1 :]
            if isinstance(inner, Scope) and inner.place.templates.count(inner.template.path) < 2
        )


def _scopes(instances: Sequence[Instance], world: World) -> list[Scope]:
    return [one for one in instances if isinstance(one, Scope) and one.place.world is world]


def _with_everything_on(scratch: Session, scope: Scope) -> Scope:
    """A copy of the scope, in which each switched-off resource may exist."""
    place = scope.place._replace(world=World("scratch", scope.place.world))
    twin = Scope(scratch, scope.template, place)
    twin.parameters, twin.origins, twin.facade = scope.parameters, scope.origins, scope.facade
    twin.holder = scope.holder
    twin.input_keys, twin.conditions = scope.input_keys, dict(scope.conditions)
    for name, one in scope.resources.items():
        if one.resource.when is False:
            twin.presence[name] = scratch.fresh_unknown(types.BOOLEAN)
        else:
            twin.resources[name], twin.handles[name] = one, scope.handles[name]
    return twin


def _define(twin: Scope, declarations: Sequence[ResourceDecl]) -> None:
    for declared in declarations:
        if declared.name not in twin.handles:
            twin.session.define(twin, declared)


def _complete(scope: Scope, twin: Scope) -> None:
    template = scope.template
    _define(twin, list(template.resources.values()))
    for name, made in twin.resources.items():
        if scope.resources.get(name) is not made:
            made.resource.when = False
            scope.resources[name] = made
    for name, expr in template.conditions.items():
        _fill(scope, Evaluator(twin, Owner("condition", name)), expr)
    for assertion in template.assertions:
        evaluator = Evaluator(twin, Owner("rule", assertion.rule))
        _fill_under(scope, evaluator, assertion.condition, [assertion.claim])
    for name, declared in template.resources.items():
        evaluator = Evaluator(twin, Owner("resource", name))
        _fill_under(scope, evaluator, declared.condition, declared.expressions())
    for name, output in template.outputs.items():
        evaluator = Evaluator(twin, Owner("output", name))
        _fill_under(scope, evaluator, output.condition, [output.value, output.export])


def _fill_under(
    scope: Scope,
    evaluator: Evaluator,
    condition: Truth | None,
    exprs: Sequence[Expr | None],
    holds: bool = True,
) -> None:
    if condition is not None:
        _fill(scope, evaluator, condition)
        # With the condition's own value as the guard, no open `if` inside could take either arm.
        guard = evaluator.anything(types.BOOLEAN)
        evaluator = evaluator.assuming(guard, condition_label(condition, holds))
    for expr in exprs:
        if expr is not None:
            _fill(scope, evaluator, expr)


def _fill(scope: Scope, evaluator: Evaluator, expr: Expr) -> None:
    if id(expr) not in scope.evaluated and id(expr) not in evaluator.evaluated:
        evaluator.value(expr)
    if isinstance(expr, nodes.If):
        _fill_under(scope, evaluator, expr.condition, [expr.then])
        _fill_under(scope, evaluator, expr.condition, [expr.otherwise], holds=False)
    else:
        for part in nodes.children(expr):
            _fill(scope, evaluator, part)
