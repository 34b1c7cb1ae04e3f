"""Resources that are stacks made from a template."""

from __future__ import annotations

import attrs

from heatc.catalog.registry import TemplateType
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.wording import listing, relative
from heatc.intrinsics import logic
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.operation import failure, is_failure
from heatc.ir import types
from heatc.ir.nodes import Template
from heatc.ir.operations import Op
from heatc.ir.program import Program
from heatc.ir.values import Location, Unknown, Value, make_map, type_of
from heatc.passes.typecheck import cloudformation, stacks
from heatc.passes.typecheck.context import Context, Handle
from heatc.passes.typecheck.definitions import Definition
from heatc.passes.typecheck.handles import CloudHandle, StackHandle, VagueHandle
from heatc.passes.typecheck.parameters import bind_nested, rules_for
from heatc.passes.typecheck.state import Place, Scope
from heatc.passes.typecheck.written import Written

_OUTPUTS = "Outputs."


def _label(context: Context, path: str) -> str:
    """A template's name in messages and plans, the same on every machine."""
    caches = context.session.caches
    if ("label", path) not in caches:
        caches["label", path] = relative(path, context.session.folder)
    return str(caches["label", path])


def create_from_template(context: Context, definition: Definition, found: TemplateType) -> Handle:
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
    if path in definition.templates and found.entry is None and isinstance(name, Location):
        return Handle(resource)  # Linking has reported the recursion.
    template = context.session.loader.template(path, "heat", span)
    if template is None:
        if not isinstance(name, Location):
            context.warn(
                Code.NOT_CHECKED, span, f"heatc opens no connection, so `{name}` is not checked"
            )
        context.needs_url(name, span)
        return VagueHandle(resource)
    resource.type = _label(context, path)
    if found.entry is not None and not template.broken:
        _check_facade(context, definition, found, template)
    place = definition.inner_place(context, path, found.entry)
    return _instantiate(context, definition, template, place, definition.properties, "argument")


def _instantiate(
    context: Context,
    definition: Definition,
    template: Template,
    place: Place,
    arguments: Written,
    rules: Rules,
) -> Handle:
    resource, session = definition.resource, context.session
    prefix = "" if rules == "argument" else _OUTPUTS
    label = _label(context, template.path)
    seen = session.what_if and template in session.first_uses
    scope = Scope(session, template, place)
    scope.facade = {
        "metadata": logic.choice(
            context.apply(Op.EQUALS, (resource.metadata, None), resource.span),
            {},
            resource.metadata,
        ),
        "update_policy": resource.policies.get("update") or {},
        "deletion_policy": resource.policies.get("deletion", "Delete"),
    }
    passed = {} if template.broken else bind_nested(scope, context, arguments, rules, label)
    cloudformation.apply_transforms(scope)
    template = scope.template
    if seen:
        return VagueHandle(resource, None if template.broken else template, prefix)
    stacks.report_template(scope)
    if template.broken:
        return VagueHandle(resource) if template.obstacles else Handle(resource)
    resource.checks += stacks.check_assertions(scope)
    resource.properties = make_map(passed)
    resource.checks += (
        value for name, value in scope.parameters.items() if name not in passed and _may_fail(value)
    )
    errors = (found for found in template.diagnostics if found.severity == "error")
    if broken := next(errors, None):
        context.failures.append(failure(broken.message))
    resource.stack = stacks.evaluate_stack(scope)
    return StackHandle(resource, scope, prefix)


def _may_fail(value: Value) -> bool:
    return type(value) is Unknown and (
        value.op is Op.FAIL or (value.op is Op.CONFORM and "constraints" in value.args[1])
    )


def _check_facade(
    context: Context, definition: Definition, found: TemplateType, template: Template
) -> None:
    """A template that hides another definition of its type must be able to stand in for it."""
    name, session = definition.type_name.value, context.session
    hidden = definition.registry.resolve(name, definition.resource.name, ignoring=found.entry)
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
    defaults = context.session.environment.defaults
    return {
        name: (one.schema["type"], one.default is None and name not in defaults)
        for name, one in template.parameters.items()
        if one.schema is not None
    }


def create_from_url(context: Context, definition: Definition, handle: CloudHandle) -> Handle:
    """An `AWS::CloudFormation::Stack`. If its template is not at hand, the cloud makes it whole."""
    session, resource = context.session, definition.resource
    properties = logic.members_of(resource.properties)
    url = properties.get("TemplateURL") if isinstance(properties, dict) else None
    span = definition.properties.span(("TemplateURL",))
    if is_failure(url):
        return Handle(resource)
    if (
        isinstance(url, str)
        and session.target == "heat"
        and not url.startswith(("http://", "https://"))
    ):
        context.fault(
            Code.BAD_ARGUMENT,
            span,
            "Heat fetches a `TemplateURL` only over http or https",
            "to nest a local file, use it as the `type`",
        )
        return Handle(resource)
    path = session.loader.locate(url, span) if isinstance(url, str) else None
    template = None if path is None else session.loader.template(path, session.target, span)
    if template is None or path is None:
        if url is not None:
            help = (
                "point to a local copy with `--map-url PREFIX=FOLDER`"
                if isinstance(url, str)
                else ""
            )
            why = "is at a URL" if isinstance(url, str) else "has a name that is not known yet"
            context.warn(
                Code.NOT_CHECKED, span, f"the nested template {why}, so it is not checked", help
            )
        return _Unfetched(resource, handle.type)
    if path in definition.templates and (
        not context.certain or definition.templates.count(path) > 1
    ):
        context.fault(Code.RECURSIVE_TEMPLATE, span, "this template holds itself, without end")
        return Handle(resource)
    resource.type = _label(context, path)
    written = logic.members_of(definition.properties.value).get("Parameters")
    arguments = definition.properties.part("Parameters", logic.otherwise(written, None) or {})
    if is_failure(properties.get("Parameters")):
        return Handle(resource)
    return _instantiate(
        context,
        definition,
        template,
        definition.inner_place(context, path),
        arguments,
        rules_for(session),
    )


class _Unfetched(CloudHandle):
    def undeclared(self, context: Context, name: str, at: object) -> types.Type | None:
        return types.ANY if name.startswith(_OUTPUTS) else None


def check_remote_stack(context: Context, definition: Definition, handle: CloudHandle) -> None:
    """An `OS::Heat::Stack` is one step, which another engine makes. Its template is checked."""
    properties = definition.resource.properties
    text = properties.get("template") if isinstance(properties, dict) else None
    if not isinstance(text, str):
        return
    session, span = context.session, definition.properties.span(("template",))
    template = (
        session.loader.template(text.path, "heat", span)
        if isinstance(text, Location)
        else session.loader.inline(text, span)
    )
    if template is None or (template.path in definition.templates and isinstance(text, Location)):
        return
    # Nothing inside it belongs to this plan.
    remote = attrs.evolve(session, program=Program("heat"), handles={})
    scope = Scope(remote, template, definition.inner_place(context, template.path))
    if not template.broken:
        arguments = definition.properties.part("parameters", properties.get("parameters") or {})
        bind_nested(scope, context, arguments, "parameter", _label(context, template.path))
    stacks.report_template(scope)
    if template.broken:
        return
    stacks.evaluate_stack(scope)
    fields = [(name, _type_of_output(scope, name)) for name in scope.outputs]
    handle.own_attributes["outputs"] = types.Record(tuple(fields))


def _type_of_output(scope: Scope, name: str) -> types.Type:
    value = logic.otherwise(scope.outputs[name].value, None)
    return types.ANY if is_failure(value) or value is None else type_of(value)
