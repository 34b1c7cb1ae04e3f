"""Heat's nested stacks: a template as a type, and a stack that another engine makes."""

from __future__ import annotations

from heatc import lean
from heatc.catalog.registry import TemplateType
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.repeats import folder_at
from heatc.diagnostics.wording import listing
from heatc.engines.heat.references import (
    TemplateHandle,
)
from heatc.intrinsics import logic
from heatc.intrinsics.operation import is_failure
from heatc.ir import types
from heatc.ir.nodes import (
    Template,
)
from heatc.ir.program import Program
from heatc.ir.values import (
    Location,
    Unknown,
    type_of,
)
from heatc.model.records import ResourceInstance, Traced, World
from heatc.passes.typecheck import stacks
from heatc.passes.typecheck.context import Context, Handle, Scope
from heatc.passes.typecheck.engine import Engine
from heatc.passes.typecheck.nesting import inner_place, instantiate
from heatc.passes.typecheck.parameters import bind_nested
from heatc.passes.typecheck.references import (
    CloudHandle,
    OpaqueHandle,
)

_ENVIRONMENT_SECTIONS = frozenset(
    {
        "parameters",
        "parameter_defaults",
        "resource_registry",
        "event_sinks",
        "encrypted_param_names",
    }
)


def create_from_template(
    engine: Engine, context: Context, definition: ResourceInstance, found: TemplateType
) -> Handle:
    resource, name = definition.resource, found.name
    span = found.entry.span if found.entry else definition.type_name.span()
    if isinstance(name, Location):
        path: str | None = name.path
    elif "://" in name:
        path = context.session.loader.locate(name, span) or name
    else:
        message = f"Heat's client does not upload `{name}` from here, so Heat cannot find it"
        help = "map a type name to the file in the `resource_registry`, and use that name"
        context.fault(Code.MISSING_FILE, span, message, help, definition.type_name.trail())
        return Handle(resource)
    assert path is not None
    if path in definition.place.templates and found.entry is None and isinstance(name, Location):
        return Handle(resource)  # Linking has reported the recursion.
    template = context.session.loader.template(path, "heat", span)
    if template is None:
        if not isinstance(name, Location):
            message = f"heatc opens no connection, so `{name}` is not checked"
            context.warn(Code.NOT_CHECKED, span, message, subject=folder_at(name))
        context.needs_url(name, span)
        return OpaqueHandle(resource)
    resource.type = context.session.label(path)
    if found.entry is not None and not template.broken:
        _check_facade(context, definition, found, template)
    scope = Scope(context.session, template, inner_place(context, definition, path, found.entry))
    if not template.broken:
        _check_names(context, definition.given)
    for fault in template.faults_as_a_type:
        context.fail(lean.replace(fault, chain=scope.place.situation.chain))
    arguments = definition.given
    return instantiate(engine, context, definition, scope, arguments, "argument", TemplateHandle)


def _check_names(context: Context, arguments: Traced) -> None:
    given = logic.members_of(arguments.value)
    if not isinstance(given, dict):
        return
    for name in sorted(_ENVIRONMENT_SECTIONS & given.keys()):
        message = f"a property named `{name}` makes Heat take all the properties for an environment"
        report = context.warn if isinstance(given[name], (dict, Unknown)) else context.fault
        report(Code.BAD_NAME, arguments.key_span((name,)), message, "rename the parameter")


def _check_facade(
    context: Context, definition: ResourceInstance, found: TemplateType, template: Template
) -> None:
    """A template that hides another definition of its type must be able to stand in for it."""
    name, session = definition.type_name.value, context.session
    assert isinstance(name, str)
    hidden = definition.place.registry.resolve(name, definition.resource.name, ignoring=found.entry)
    if isinstance(hidden, ResourceType) and not hidden.facts.get("unchecked"):
        fields = hidden.properties.get("fields", {})
        theirs = {key: (one["type"], bool(one.get("required"))) for key, one in fields.items()}
        attributes = list(hidden.attribute_names)
    elif isinstance(hidden, TemplateType) and isinstance(hidden.name, Location):
        other = session.loader.template(hidden.name.path, "heat", definition.type_name.span())
        if other is None or other.broken:
            return
        theirs, attributes = _interface(context, other), list(other.outputs)
    else:
        return
    ours = _interface(context, template)
    differences = {
        "lacks the parameters": [
            key for key, (_, needed) in theirs.items() if needed and key not in ours
        ],
        "has other types for": [
            key
            for key in theirs
            if key in ours and ours[key][0] != theirs[key][0].replace("integer", "number")
        ],
        "also requires": [key for key, (_, needed) in ours.items() if needed and key not in theirs],
        "lacks the outputs": [
            key for key in attributes if key != "show" and key not in template.outputs
        ],
    }
    if complaints := [f"{what} {listing(keys)}" for what, keys in differences.items() if keys]:
        assert found.entry is not None
        why = ", and ".join(complaints)
        message = f"`{definition.resource.type}` cannot stand in for `{name}`: it {why}"
        related = [Related("it is mapped here", found.entry.span)]
        context.fault(Code.FACADE_MISMATCH, definition.type_name.span(), message, "", related)


def _interface(context: Context, template: Template) -> dict[str, tuple[str, bool]]:
    defaults = context.session.model.environment.defaults
    return {
        name: (one.schema["type"], one.default is None and name not in defaults)
        for name, one in template.parameters.items()
        if one.schema is not None
    }


def check_remote_stack(
    engine: Engine, context: Context, definition: ResourceInstance, handle: CloudHandle
) -> None:
    """An `OS::Heat::Stack` is one step, which another engine makes. Its template is checked."""
    # It may add to the networks and routers of this stack, and rules cannot see into it from here.
    if not context.session.for_other_values:
        context.session.model.is_fully_known = False
    properties = definition.resource.properties
    text = properties.get("template") if isinstance(properties, dict) else None
    if not isinstance(properties, dict) or not isinstance(text, str):
        return
    session, span = context.session, definition.given.span(("template",))
    template = (
        session.loader.template(text.path, "heat", span)
        if isinstance(text, Location)
        else session.loader.inline(text, span)
    )
    if template is None or (
        template.path in definition.place.templates and isinstance(text, Location)
    ):
        return
    # Nothing inside it belongs to this plan.
    remote = lean.replace(session, program=Program("heat"))
    place = inner_place(context, definition, template.path)
    scope = Scope(remote, template, place._replace(world=World("remote", None)))
    if not template.broken:
        arguments = definition.given.part("parameters", properties.get("parameters") or {})
        bind_nested(engine, scope, context, arguments, "parameter", session.label(template.path))
    stacks.report_template(scope)
    if template.broken:
        return
    stacks.evaluate_stack(engine, scope)
    fields = [(name, _type_of_output(scope, name)) for name in scope.outputs]
    handle.own_attributes["outputs"] = types.Record(tuple(fields))


def _type_of_output(scope: Scope, name: str) -> types.Type:
    value = logic.otherwise(scope.outputs[name].value, None)
    return types.ANY if is_failure(value) or value is None else type_of(value)
