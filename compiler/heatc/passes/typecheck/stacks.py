"""Instantiating a template whose parameters are bound."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Owner, Related
from heatc.intrinsics import logic
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir import nodes
from heatc.ir.nodes import Const, OutputDecl, ResourceDecl, Stage, Template
from heatc.ir.program import Stack
from heatc.ir.values import OMIT, Unknown, Value
from heatc.passes.typecheck.context import Context, Deferred, Scope
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.evaluator import Evaluator, condition_label

# Below this many resources, no chain of references is deep enough to need an order.
_MANY = 500


def report_template(scope: Scope) -> None:
    """The faults of the template's own text."""
    template, session = scope.template, scope.session
    context = Context(scope, Owner("section", "resources"))
    first = session.first_uses.setdefault(template, scope)
    if first is not scope and (first.place.situation.certain or not scope.place.situation.certain):
        return
    for found in template.diagnostics:
        context.report(found)
    session.program.obstacles += template.obstacles


def check_assertions(scope: Scope) -> list[Value]:
    """A template's assertions about its parameters. The rest of the stack may assume them.

    Gives the checks that the plan makes of them.
    """
    checks: list[Value] = []
    for assertion in scope.template.assertions:
        evaluator = Evaluator(scope, Owner("rule", assertion.rule))
        applies = True if assertion.condition is None else evaluator.truth(assertion.condition)
        if applies is False:
            continue
        holds = logic.any_of([logic.negation(applies), evaluator.truth(assertion.claim)])
        message = f"the parameters break rule `{assertion.rule}`"
        if holds is False:
            checks.append(
                evaluator.fault(Code.FAILED_RULE, assertion.span, message, assertion.description)
            )
        elif holds is not True and not is_failure(holds):
            checks.append(logic.choice(holds, None, failure(message)))
            scope.assume(holds, "", certain=True)
    return checks


def _check_name(scope: Scope, declared: ResourceDecl) -> None:
    """A resource that exists may not have a parameter's name."""
    resource, context = (
        scope.handles[declared.name].resource,
        Context(scope, Owner("resource", declared.name)),
    )
    if declared.condition is not None and resource.when is not True:
        context = context.assuming(resource.when, condition_label(declared.condition, True))
    message = f"a parameter and a resource are both named `{declared.name}`"
    related = [Related("the parameter", scope.template.parameters[declared.name].span)]
    resource.checks.append(context.fault(Code.BAD_NAME, declared.span, message, "", related))


def evaluate_stack(engine: Engine, scope: Scope) -> Stack:
    template, session = scope.template, scope.session
    evaluator = Evaluator(scope, Owner("section", "conditions"))
    for name in template.conditions:
        evaluator.named_condition(name)
    declarations = template.resources.values()
    for declared in _references_first(template) if len(declarations) > _MANY else declarations:
        if declared.name not in scope.handles:
            session.define(scope, declared)
        if (
            declared.name in template.parameters
            and scope.handles[declared.name].resource.when is not False
        ):
            _check_name(scope, declared)
    for output in template.outputs.values():
        scope.outputs[output.name] = evaluate_output(engine, scope, output)
    resources = [scope.handles[name].resource for name in template.resources]
    engine.finish_stack(scope, resources)
    immutable = {
        name: scope.parameters[name] for name, one in template.parameters.items() if one.immutable
    }
    return Stack([one for one in resources if one.when is not False], immutable=immutable)


def evaluate_output(engine: Engine, scope: Scope, output: OutputDecl) -> Deferred:
    """The value is OMIT where the output's condition is false."""
    # The failure of a lazy output harms only its readers.
    lazy = engine.has_lazy_outputs and bool(scope.place.address)
    evaluator = Evaluator(
        scope, Owner("output", output.name), Stage.VALIDATE if lazy else Stage.EVALUATE
    )
    when = True if output.condition is None else evaluator.truth(output.condition)
    if is_failure(when):
        return Deferred(when)
    if when is False or (when is not True and not evaluator.can_hold(when)):
        return Deferred(OMIT)
    if output.condition is not None and when is not True:
        evaluator = evaluator.assuming(when, condition_label(output.condition, True))
    value = evaluator.present(output.value)
    evaluator.measure(value, output.span)
    value = engine.finish_output(evaluator, output, value)
    value = evaluator.failures[0] if evaluator.failures else value
    return Deferred(
        logic.choice(when, value, OMIT) if type(when) is Unknown else value,
        tuple(evaluator.deferred),
    )


def _references_first(template: Template) -> Iterator[ResourceDecl]:
    """The resources, each after those that it may read, so that no evaluation goes deep."""
    seen: set[str] = set()
    waiting = [(declared, False) for declared in reversed(template.resources.values())]
    while waiting:
        declared, ready = waiting.pop()
        if ready:
            yield declared
        elif declared.name not in seen:
            seen.add(declared.name)
            waiting.append((declared, True))
            for expr in (found for part in declared.expressions() for found in nodes.walk(part)):
                if isinstance(expr, (nodes.GetAttr, nodes.GetResource)) and isinstance(
                    expr.resource, Const
                ):
                    if other := template.resources.get(str(expr.resource.value)):
                        waiting.append((other, False))
