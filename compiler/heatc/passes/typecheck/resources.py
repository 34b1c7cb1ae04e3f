"""From a resource's declaration to its typed form."""

from __future__ import annotations

from collections.abc import Sequence

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Owner, Related, Subject
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import closest, suggest
from heatc.intrinsics import logic, shapes
from heatc.intrinsics.operation import is_failure
from heatc.ir.nodes import (
    Const,
    Expr,
    ResourceDecl,
    Stage,
)
from heatc.ir.operations import Op
from heatc.ir.program import Edge, Resource, address_in
from heatc.ir.values import (
    OMIT,
    Unknown,
    Value,
    shapes_of,
)
from heatc.model.records import ResourceInstance, Traced
from heatc.passes.typecheck.context import Context, Handle, Scope
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.evaluator import Evaluator, condition_label
from heatc.passes.typecheck.options import Abort
from heatc.passes.typecheck.references import (
    OpaqueHandle,
    UnfetchedStackHandle,
)


def define(engine: Engine, scope: Scope, declared: ResourceDecl) -> Handle:
    """Evaluate a resource of a template. Those that it reads are evaluated on the way."""
    name, place = declared.name, scope.place
    resource = Resource(name, address_in(place.address, name), "", declared.span)
    type_name = Traced(None, declared.type, scope, declared.span)
    given = Traced({}, declared.properties or Const({}, declared.span), scope, declared.span)
    definition = ResourceInstance(resource, scope, place, type_name, given, declared)
    scope.resources[name], scope.handles[name] = definition, Handle(resource)
    evaluator = Evaluator(scope, Owner("resource", name))
    when = evaluator.presence(declared)
    resource.when = when if when is True or is_failure(when) or evaluator.can_hold(when) else False
    if resource.when is False:
        _skim(evaluator, declared, Stage.PARSE)
    if resource.when is False or declared.broken or declared.faults_if_made or is_failure(when):
        if resource.when is not False:
            resource.checks += map(evaluator.fail, declared.faults_if_made)
            _note_gap(evaluator)
        return scope.handles[name]
    if declared.condition is not None and when is not True:
        evaluator = evaluator.assuming(when, condition_label(declared.condition, True))
        evaluator.edge_guards = ()
    definition.type_name = type_name.holding(evaluator.value(declared.type))
    # Those that read this resource while it is being evaluated get what is known of it already.
    scope.handles[name] = handle = _find_type(engine, evaluator, definition)
    _evaluate_parts(engine, evaluator, declared, definition, handle)
    scope.handles[name] = handle = _create(engine, evaluator, definition, handle)
    if not evaluator.failures:
        engine.finish_resource(evaluator, definition)
    resource.checks += evaluator.failures[:1]
    return handle


def create_member(engine: Engine, context: Context, definition: ResourceInstance) -> Handle:
    """A group's member, whose type and properties have been evaluated with the group's."""
    return _create(engine, context, definition, _find_type(engine, context, definition))


def _skim(evaluator: Evaluator, declared: ResourceDecl, stage: Stage) -> None:
    evaluator.stage = stage
    for expr in declared.expressions():
        evaluator.skim(expr)
    evaluator.stage = Stage.EVALUATE


def _evaluate_parts(
    engine: Engine,
    evaluator: Evaluator,
    declared: ResourceDecl,
    definition: ResourceInstance,
    handle: Handle,
) -> None:
    resource = definition.resource
    for policy, expr in declared.policies.items():
        if (value := engine.policy_value(evaluator, expr)) is not OMIT:
            resource.policies[policy] = value
    if declared.external_id is not None:
        external_id = engine.policy_value(evaluator, declared.external_id)
        resource.external_id = logic.otherwise(external_id, None)
        if resource.external_id is not None:
            _check_external(engine, evaluator, declared, declared.external_id.span, resource)
            return
    evaluator.edges = resource.edges
    for name in declared.depends_on:
        other = evaluator.declared(name.value, name.span, Stage.LINK)
        if not isinstance(other, Unknown) and evaluator.presence(other) is not False:
            resource.edges.append(Edge(other.name, "depends_on", True, name.span))
    if declared.properties is not None and handle.evaluates_properties:
        value = logic.otherwise(evaluator.value(declared.properties), {})
        evaluator.measure(value, declared.span)
        definition.given = definition.given.holding(value)
    elif declared.properties is not None:
        evaluator.stage = Stage.LINK
        evaluator.skim(declared.properties)
        evaluator.stage = Stage.EVALUATE
    if declared.metadata is not None:
        resource.metadata = _metadata(engine, evaluator, declared.metadata)
    if definition.resolved is not None and handle.evaluates_properties:
        engine.conform_policies(evaluator, definition)


def _check_external(
    engine: Engine, evaluator: Evaluator, declared: ResourceDecl, span: Span, resource: Resource
) -> None:
    resource.policies["deletion"] = "Retain"
    _skim(evaluator, declared, Stage.PARSE)
    if resource.external_id == "" or "null" in shapes_of(resource.external_id):
        message = f"the external id may be empty, so it is not known what {engine.title} makes"
        help = "put a condition on the resource instead"
        evaluator.cannot_plan(span, message, help)
        return
    for name in declared.depends_on[:1]:
        message = "an external resource cannot depend on others"
        related = [Related("it is external because of this", span)]
        evaluator.fault(Code.BAD_STRUCTURE, name.span, message, "", related)


def _metadata(engine: Engine, evaluator: Evaluator, expr: Expr) -> Value:
    """A map, or null. Any other empty value counts as none."""
    value = evaluator.present(expr)
    evaluator.measure(value, expr.span)
    if not value:
        return value if isinstance(value, dict) else None
    if not shapes.can_be(value, shapes.MAP | shapes.NULL):
        message = f"the metadata must be a map, not {shapes.describe(value)}"
        if isinstance(value, list) and engine.drops_listed_metadata:
            evaluator.warn(Code.TYPE_MISMATCH, expr.span, message)
            return None
        return evaluator.fault(Code.TYPE_MISMATCH, expr.span, message)
    if shapes_of(value) <= shapes.MAP | shapes.NULL:
        return value
    return logic.choice(evaluator.apply(Op.CONTAINS, (value, ["", 0, []]), expr.span), None, value)


def _find_type(engine: Engine, context: Context, definition: ResourceInstance) -> Handle:
    resource, written = definition.resource, definition.type_name
    name = written.value
    if is_failure(name):
        return Handle(resource)
    if type(name) is Unknown and shapes.can_be(name, shapes.STRING):
        message = "this type is not known until run time, so it is not checked"
        context.cannot_plan(written.span(), message)
        return OpaqueHandle(resource)
    if not isinstance(name, str):
        message = f"a type's name must be a string, not {shapes.describe(name)}"
        context.fault(Code.TYPE_MISMATCH, written.span(), message)
        return Handle(resource)
    context.session.model.type_names.add(name)
    return engine.find_type(context, definition, name)


def unknown_type(
    context: Context,
    definition: ResourceInstance,
    help: str,
    otherwise: str = "",
    notes: Sequence[Related] = (),
) -> Handle:
    """Report a type that nothing defines. With no `help` and no near name, `otherwise` is shown."""
    written = definition.type_name
    name = str(written.value)
    # An environment that could not be read may have mapped it.
    if not context.session.model.environment.incomplete:
        known = definition.place.registry.names()
        help = help or suggest(closest(name, known, likeness=0.85)) or otherwise
        message, related = f"there is no resource type `{name}`", (*written.trail(), *notes)
        subject = Subject("type", name)
        context.fault(Code.UNKNOWN_TYPE, written.span(), message, help, related, subject=subject)
    return Handle(definition.resource)


def _create(
    engine: Engine, context: Context, definition: ResourceInstance, handle: Handle
) -> Handle:
    resource, session = definition.resource, context.session
    session.resource_count += 1
    session.options.checkpoint()
    if session.resource_count > session.options.limits.resources:
        raise Abort(session.options.limits, "resources", resource.span, "the number of resources")
    definition.situation = context.situation
    session.model.resources.append(definition)
    definition.place.world.resources[resource.address] = definition
    handle = engine.create(context, definition, handle)
    is_opaque = type(handle) in (Handle, OpaqueHandle, UnfetchedStackHandle)
    if is_opaque or (definition.has_properties and not definition.is_sound):
        _note_gap(context)
    return handle


def _note_gap(context: Context) -> None:
    if not context.session.for_other_values:
        context.session.model.is_fully_known = False
