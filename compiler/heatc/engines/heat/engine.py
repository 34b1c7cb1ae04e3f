"""Heat, as the passes see it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from heatc.catalog.registry import MappingLoop, Registry, TemplateType
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related, Subject
from heatc.engines.heat import attribute_paths, groups, nesting, placeholders, special_types
from heatc.engines.heat.implicit_edges import HeatEdges
from heatc.engines.heat.references import (
    DeploymentHandle,
    HeatHandle,
    NoneHandle,
    UrlStackHandle,
    ValueHandle,
)
from heatc.intrinsics import logic
from heatc.intrinsics.conform import show_path
from heatc.ir.identity import Identities
from heatc.ir.nodes import Expr, GetAttr, walk
from heatc.ir.program import Edge, Resource
from heatc.ir.schema import Schema
from heatc.ir.values import (
    Unknown,
    Value,
    make_map,
)
from heatc.model.records import ResourceInstance, Traced
from heatc.passes.typecheck.conforming import conform_properties, conform_written
from heatc.passes.typecheck.context import Context, Handle
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.evaluator import Evaluator
from heatc.passes.typecheck.nesting import create_from_url, template_url
from heatc.passes.typecheck.references import (
    PendingHandle,
    UnfetchedStackHandle,
)
from heatc.passes.typecheck.resources import unknown_type

_URL_STACK = "AWS::CloudFormation::Stack"


class HeatEngine(Engine):
    name = "heat"
    title = "Heat"
    parameter_rules = "parameter"
    uploads_files = True
    shares_defaults = True
    has_lazy_outputs = True
    drops_listed_metadata = True
    place_for_arguments = "the properties, or to `parameter_defaults`"

    def __init__(self) -> None:
        self._shared = groups.SharedValues()

    def checks_unused_default(self, schema: Schema) -> bool:
        """Of such a default, Heat checks only the constraints, and that a list is one."""
        constrained = any("format" not in one for one in schema.get("constraints", ()))
        return constrained or schema["type"] == "list"

    def root_output(self, value: Value) -> tuple[Value, Value]:
        return logic.otherwise(value, None), True

    def may_hold_stack(self, registry: Registry, type_name: str, resource: str) -> bool:
        try:
            found = registry.resolve(type_name, resource)
        except MappingLoop:
            return False
        if isinstance(found, ResourceType):
            return groups.is_group(found) or found.name in (_URL_STACK, "OS::Heat::Stack")
        return found is not None

    def find_type(self, context: Context, definition: ResourceInstance, name: str) -> Handle:
        resource = definition.resource
        try:
            found = definition.resolved = definition.place.registry.resolve(name, resource.name)
        except MappingLoop as loop:
            message = f"the mappings of `{name}` go round in a circle"
            related = [Related("it is used here", definition.type_name.span())]
            context.fault(Code.CYCLE, loop.entry.span, message, "", related)
            return Handle(resource)
        if found is None:
            return _unknown_type(context, definition, name)
        if isinstance(found, TemplateType):
            return PendingHandle(resource)
        resource.type = found.name
        if groups.is_group(found) or found.name == _URL_STACK:
            return PendingHandle(resource)
        if found.is_a("OS::Heat::None"):
            return NoneHandle(resource, found)
        if found.is_a("OS::Heat::SoftwareDeployment"):
            return DeploymentHandle(resource, found)
        return (ValueHandle if found.name == "OS::Heat::Value" else HeatHandle)(resource, found)

    def policy_value(self, evaluator: Evaluator, expr: Expr) -> Value:
        """References there make no dependency, so they find nothing."""
        edges: list[Edge] = []
        evaluator.edges = edges
        value = evaluator.value(expr)
        evaluator.edges = None
        if not edges:
            return value
        message = "Heat works this out before any resource exists, so it cannot read one"
        if any(isinstance(one, GetAttr) and one.span is edges[0].span for one in walk(expr)):
            return evaluator.fault(Code.LATE_VALUE, edges[0].span, message)
        return evaluator.cannot_plan(edges[0].span, message)

    def conform_policies(self, context: Context, definition: ResourceInstance) -> None:
        declared, found = definition.declared, definition.resolved
        if declared is None or "update" not in declared.policies:
            return
        facts = found.facts if isinstance(found, ResourceType) else {}
        if facts.get("unchecked"):
            return
        policies, expr = definition.resource.policies, declared.policies["update"]
        policies["update"] = conform_written(
            context,
            Traced(policies.get("update"), expr, context.scope, declared.span),
            facts.get("update_policy", {"type": "map", "fields": {}}),
            "property",
            Subject("value", "update_policy"),
            lambda path: f"`{show_path(('update_policy', *path))}`",
        )

    def create(self, context: Context, definition: ResourceInstance, handle: Handle) -> Handle:
        resource, found, registry = (
            definition.resource,
            definition.resolved,
            definition.place.registry,
        )
        for kind in ("hooks", "restricted_actions") if registry.resources else ():
            if marks := registry.marks(resource.name, kind):
                resource.policies[kind] = marks
        if isinstance(found, TemplateType):
            return nesting.create_from_template(self, context, definition, found)
        if found is None or isinstance(handle, NoneHandle):
            return handle
        if resource.external_id is not None:
            return HeatHandle(resource, found)
        given = _with_description(definition, found)
        conform_properties(context, definition, found, given, "property")
        if found.name == _URL_STACK:
            return self._create_from_url(context, definition, found)
        if not isinstance(handle, HeatHandle):
            return groups.create_group(self, context, definition, found, self._shared)
        if isinstance(handle, ValueHandle):
            handle.stored = definition.stored = special_types.store_value(context, definition)
        elif isinstance(handle, DeploymentHandle):
            special_types.add_config_outputs(definition, handle)
        elif found.name == "OS::Heat::Stack":
            nesting.check_remote_stack(self, context, definition, handle)
        return handle

    def _create_from_url(
        self, context: Context, definition: ResourceInstance, found: ResourceType
    ) -> Handle:
        url = template_url(definition)
        if isinstance(url, str) and not url.startswith(("http://", "https://")):
            message = "Heat fetches a `TemplateURL` only over http or https"
            help = "to nest a local file, use it as the `type`"
            context.fault(Code.BAD_ARGUMENT, definition.given.span(("TemplateURL",)), message, help)
            return Handle(definition.resource)
        unfetched = UnfetchedStackHandle(definition.resource, found, nullable=True)
        return create_from_url(self, context, definition, unfetched, UrlStackHandle)

    def finish_resource(self, context: Context, definition: ResourceInstance) -> None:
        placeholders.evaluate_with_placeholders(context, definition)

    def check_attribute_path(
        self, context: Context, expr: GetAttr, read: set[str]
    ) -> Unknown | None:
        return attribute_paths.check_late_path(context, expr, read)

    def implicit_edges(self, resources: Sequence[Resource], identities: Identities) -> HeatEdges:
        return HeatEdges(resources, identities)

    def update_rules(self, resource_type: ResourceType) -> dict[str, Any]:
        from heatc.engines.heat.update_rules import describe

        return describe(resource_type)


def _unknown_type(context: Context, definition: ResourceInstance, name: str) -> Handle:
    mappings = list(definition.place.registry.candidates(name, definition.resource.name))
    notes = [
        Related(f"it is mapped to `{entry.target}`, which is no type either", entry.span)
        for entry in mappings
    ]
    help = ""
    if name.endswith((".yml", ".json")) or any(one.target.endswith(".yml") for one in mappings):
        help = "only names that end in `.yaml` or `.template` are taken for templates"
    otherwise = "give the environment that maps it with `-e`, or use `--types` or `--allow-type`"
    return unknown_type(context, definition, help, otherwise, notes)


def _with_description(definition: ResourceInstance, found: ResourceType) -> Traced:
    """Heat uses a resource's own `description` for a property of that name that is not set."""
    written, declared = definition.given, definition.declared
    if declared is None or not declared.description:
        return written
    given = logic.members_of(written.value)
    field = found.properties.get("fields", {}).get("description")
    if not isinstance(given, dict) or "description" in given or field is None:
        return written
    if field.get("update") != "in_place" or "default" in field:
        return written
    return written.holding(make_map({**given, "description": declared.description}))
