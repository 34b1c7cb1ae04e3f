"""From a resource's declaration to its typed form."""

from __future__ import annotations

import re

import attrs

from heatc.catalog.registry import MappingLoop, TemplateType
from heatc.catalog.resource_types import ResourceType, unchecked
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import closest
from heatc.intrinsics import logic, shapes
from heatc.intrinsics.operation import is_failure
from heatc.ir.nodes import Const, Expr, GetAttr, ResourceDecl, Stage, walk
from heatc.ir.operations import Op
from heatc.ir.program import Edge, Resource, address_in
from heatc.ir.values import OMIT, Unknown, Value, shapes_of
from heatc.limits import cloud_help
from heatc.passes.typecheck import cloudformation, companions, groups, nesting, precheck, properties
from heatc.passes.typecheck.context import Context, Handle
from heatc.passes.typecheck.definitions import Definition
from heatc.passes.typecheck.evaluator import Evaluator, condition_label
from heatc.passes.typecheck.handles import (
    CloudHandle,
    DeploymentHandle,
    NoneHandle,
    PendingHandle,
    VagueHandle,
    ValueHandle,
)
from heatc.passes.typecheck.state import Abort, Scope
from heatc.passes.typecheck.written import Written

_THIRD_PARTY = re.compile(r"(?!(?i:AWS|OS)::)\w+::\w+::\w+(::MODULE)?")
_STACK = "AWS::CloudFormation::Stack"


def define(scope: Scope, declared: ResourceDecl) -> Handle:
    """Evaluate a resource of a template. Those that it reads are evaluated on the way."""
    name, place = declared.name, scope.place
    resource = Resource(name, address_in(place.address, name), "", declared.span)
    scope.handles[name] = Handle(resource)
    evaluator = Evaluator(scope, ("resource", name))
    when = evaluator.presence(declared)
    resource.when = when if when is True or is_failure(when) or evaluator.can_hold(when) else False
    if resource.when is False:
        _skim(evaluator, declared, Stage.PARSE)
    if resource.when is False or declared.broken or is_failure(when):
        return scope.handles[name]
    if declared.condition is not None and when is not True:
        evaluator = evaluator.assuming(when, condition_label(declared.condition, True))
        evaluator.edge_guards = ()
    type_name = Written(evaluator.value(declared.type), declared.type, scope, declared.span)
    written = Written({}, declared.properties or Const({}, declared.span), scope, declared.span)
    definition = Definition(resource, type_name, written, place.registry, place.templates)
    definition.description = declared.description
    # Those that read this resource while it is being evaluated get what is known of it already.
    scope.handles[name] = handle = _resolve(evaluator, definition)
    _evaluate_parts(evaluator, declared, definition, handle)
    scope.handles[name] = handle = _create(evaluator, definition, handle)
    if not evaluator.failures:
        precheck.check_resource(evaluator, declared, definition)
    resource.checks += evaluator.failures[:1]
    return handle


def create_member(context: Context, definition: Definition) -> Handle:
    return _create(context, definition, _resolve(context, definition))


def _skim(evaluator: Evaluator, declared: ResourceDecl, stage: Stage) -> None:
    evaluator.stage = stage
    for expr in declared.expressions():
        evaluator.skim(expr)
    evaluator.stage = Stage.EVALUATE


def _evaluate_parts(
    evaluator: Evaluator, declared: ResourceDecl, definition: Definition, handle: Handle
) -> None:
    resource = definition.resource
    for policy, expr in declared.policies.items():
        if (value := _before_any_resource(evaluator, expr)) is not OMIT:
            resource.policies[policy] = value
    if declared.external_id is not None:
        resource.external_id = logic.otherwise(
            _before_any_resource(evaluator, declared.external_id), None
        )
        if resource.external_id is not None:
            _check_external(evaluator, declared, declared.external_id.span, definition)
            return
    evaluator.edges = resource.edges
    for name in declared.depends_on:
        _depend(evaluator, resource, name)
    if declared.properties is not None:
        if isinstance(handle, NoneHandle):
            evaluator.stage = Stage.LINK
            evaluator.skim(declared.properties)
            evaluator.stage = Stage.EVALUATE
        else:
            value = logic.otherwise(evaluator.value(declared.properties), {})
            evaluator.measure(value, declared.span)
            definition.properties = definition.properties.holding(value)
    if declared.metadata is not None:
        resource.metadata = _metadata(evaluator, declared.metadata)
    found = definition.resolved
    if found is not None and not isinstance(handle, NoneHandle):
        if isinstance(found, TemplateType):
            found = ResourceType({"name": "nested template", "properties": {"type": "map"}})
        properties.check_policies(evaluator, declared, resource, found)


def _before_any_resource(evaluator: Evaluator, expr: Expr) -> Value:
    """A policy or an external id. References there make no dependency, so they find nothing."""
    edges: list[Edge] = []
    evaluator.edges = edges
    value = evaluator.value(expr)
    evaluator.edges = None
    if not edges or evaluator.session.target != "heat":
        return value
    message = "Heat works this out before any resource exists, so it cannot read one"
    if any(isinstance(one, GetAttr) and one.span is edges[0].span for one in walk(expr)):
        return evaluator.fault(Code.LATE_VALUE, edges[0].span, message)
    return evaluator.unlowerable(edges[0].span, message)


def _check_external(
    evaluator: Evaluator, declared: ResourceDecl, span: Span, definition: Definition
) -> None:
    resource = definition.resource
    resource.policies["deletion"] = "Retain"
    _skim(evaluator, declared, Stage.PARSE)
    if resource.external_id == "" or "null" in shapes_of(resource.external_id):
        evaluator.unlowerable(
            span,
            "the external id may be empty, so it is not known what Heat makes",
            "put a condition on the resource instead",
        )
        return
    if isinstance(definition.resolved, TemplateType) or (
        isinstance(definition.resolved, ResourceType) and groups.is_group(definition.resolved)
    ):
        evaluator.warn(Code.RESOURCE_RULE, span, "Heat fails to adopt a stack or a group by its id")
    for name in declared.depends_on[:1]:
        message = "an external resource cannot depend on others"
        related = [Related("it is external because of this", span)]
        evaluator.fault(Code.BAD_STRUCTURE, name.span, message, "", related)


def _metadata(evaluator: Evaluator, expr: Expr) -> Value:
    """A map, or null. Heat takes any empty value for none."""
    value = evaluator.present(expr)
    evaluator.measure(value, expr.span)
    if not value:
        return value if isinstance(value, dict) else None
    message = f"the metadata must be a map, not {shapes.describe(value)}"
    if isinstance(value, list) and evaluator.session.target == "heat":
        evaluator.warn(Code.TYPE_MISMATCH, expr.span, message)
        return None
    if not shapes.can_be(value, shapes.MAP | shapes.NULL):
        return evaluator.fault(Code.TYPE_MISMATCH, expr.span, message)
    if shapes_of(value) <= shapes.MAP | shapes.NULL:
        return value
    return logic.choice(evaluator.apply(Op.CONTAINS, (value, ["", 0, []]), expr.span), None, value)


def _depend(evaluator: Evaluator, resource: Resource, name: Const) -> None:
    other = evaluator.declared(name.value, name.span, Stage.LINK)
    if isinstance(other, Unknown):
        return
    if evaluator.presence(other) is not False:
        resource.edges.append(Edge(other.name, "depends_on", True, name.span))
    elif evaluator.session.target == "aws":
        message = f"resource `{other.name}` does not exist, as its condition is false"
        evaluator.warn(Code.DISABLED_RESOURCE, name.span, message)


def _resolve(context: Context, definition: Definition) -> Handle:
    """Find the resource's type, and give a handle for as much as that alone tells."""
    resource, written, registry = definition.resource, definition.type_name, definition.registry
    name = written.value
    if is_failure(name):
        return Handle(resource)
    if not shapes.can_be(name, shapes.STRING):
        context.fault(
            Code.TYPE_MISMATCH,
            written.span(),
            f"a type's name must be a string, not {shapes.describe(name)}",
        )
        return Handle(resource)
    if type(name) is Unknown:
        context.unlowerable(
            written.span(), "this type is not known until run time, so it is not checked"
        )
        return VagueHandle(resource)
    context.session.type_names.add(name)
    try:
        found = definition.resolved = registry.resolve(name, resource.name)
    except MappingLoop as loop:
        context.fault(
            Code.CYCLE,
            loop.entry.span,
            f"the mappings of `{name}` go round in a circle",
            "",
            [Related("it is used here", written.span())],
        )
        return Handle(resource)
    if registry.wildcards:
        _check_shadowing(context, definition)
    if found is None and context.session.target == "aws" and _THIRD_PARTY.fullmatch(name):
        # An account's registry may hold anyone's types and modules.
        message = f"`{name}` is not one of AWS's own types, so it is not checked"
        context.warn(Code.NOT_CHECKED, written.span(), message, "say so with `--allow-type`")
        found = definition.resolved = unchecked(name)
    if found is None:
        if not context.session.environment.incomplete:
            _unknown_type(context, definition)
        return Handle(resource)
    if isinstance(found, TemplateType):
        return PendingHandle(resource)
    resource.type = (
        name if name.startswith("Custom::") and context.session.target == "aws" else found.name
    )
    if context.session.target == "aws":
        return PendingHandle(resource) if found.name == _STACK else CloudHandle(resource, found)
    if groups.is_group(found) or found.name == _STACK:
        return PendingHandle(resource)
    if found.is_a("OS::Heat::None"):
        return NoneHandle(resource, found)
    if found.is_a("OS::Heat::SoftwareDeployment"):
        return DeploymentHandle(resource, found)
    return (ValueHandle if found.name == "OS::Heat::Value" else CloudHandle)(resource, found)


def _unknown_type(context: Context, definition: Definition) -> None:
    written, registry = definition.type_name, definition.registry
    name = written.value
    related = list(written.trail())
    help = ""
    mappings = list(registry.candidates(name, definition.resource.name))
    for entry in mappings:
        related.append(
            Related(f"it is mapped to `{entry.target}`, which is no type either", entry.span)
        )
    if name.endswith((".yml", ".json")) or any(one.target.endswith(".yml") for one in mappings):
        help = "only names that end in `.yaml` or `.template` are taken for templates"
    elif near := closest(name, registry.names(), likeness=0.85):
        help = f"did you mean `{near}`?"
    elif context.session.target == "heat":
        help = "give the environment that maps it with `-e`, or use `--types` or `--allow-type`"
    context.fault(
        Code.UNKNOWN_TYPE, written.span(), f"there is no resource type `{name}`", help, related
    )


def _check_shadowing(context: Context, definition: Definition) -> None:
    name, registry = definition.type_name.value, definition.registry
    exact = registry.entries.get(name)
    first = next(registry.candidates(name, definition.resource.name), None)
    if (
        exact is not None
        and first is not None
        and first.name.endswith("*")
        and exact not in registry.spent
    ):
        without = attrs.evolve(registry, wildcards=())
        if without.resolve(name, definition.resource.name) != definition.resolved:
            message = f"this mapping of `{name}` is never used: Heat tries `{first.name}` first"
            context.warn(
                Code.SHADOWED_MAPPING,
                exact.span,
                message,
                "narrow the wildcard",
                [Related("the wildcard", first.span)],
            )


def _create(context: Context, definition: Definition, handle: Handle) -> Handle:
    resource, found, session = definition.resource, definition.resolved, context.session
    _count(context, resource)
    for kind in ("hooks", "restricted_actions") if definition.registry.resources else ():
        if marks := definition.registry.marks(resource.name, kind):
            resource.policies[kind] = marks
    if isinstance(found, TemplateType):
        handle = nesting.create_from_template(context, definition, found)
    elif found is not None:
        handle = _create_typed(context, definition, found, handle)
    session.handles[resource.address] = handle
    return handle


def _create_typed(
    context: Context, definition: Definition, found: ResourceType, handle: Handle
) -> Handle:
    resource = definition.resource
    properties.check_status(context, definition, found)
    if isinstance(handle, NoneHandle):
        return handle
    if resource.external_id is not None:
        return CloudHandle(resource, found)
    resource.properties = properties.conform_properties(context, definition, found)
    if found.name == _STACK:
        return nesting.create_from_url(context, definition, CloudHandle(resource, found))
    if not isinstance(handle, CloudHandle):
        companions.check_load_balancers(context, definition)
        return groups.create_group(context, definition, found, create_member)
    handle.written = definition.properties
    if isinstance(handle, ValueHandle):
        handle.written = properties.check_value(context, definition)
    elif found.name == "OS::Heat::Stack":
        nesting.check_remote_stack(context, definition, handle)
    else:
        companions.check(context, definition, handle)
    return handle


def _count(context: Context, resource: Resource) -> None:
    session = context.session
    session.resource_count += 1
    if session.resource_count > session.options.limits.resources:
        raise Abort(session.options.limits, "resources", resource.span, "the number of resources")
    if session.target == "aws":
        cloudformation.check_count(context, resource)
    most = session.options.cloud.max_resources_per_stack
    if session.resource_count == most + 1 and session.target == "heat" and not session.what_if:
        message = f"with this one, the stack has more than the {most:,} resources that Heat allows"
        help = cloud_help("max_resources_per_stack")
        context.warn(Code.CLOUD_LIMIT, resource.span, message, help)
