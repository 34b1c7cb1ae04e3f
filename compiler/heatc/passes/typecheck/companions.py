"""The rules of Heat's types that look at other resources of the stack."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.wording import did_you_mean
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import Unknown, Value
from heatc.passes.typecheck.context import Context
from heatc.passes.typecheck.definitions import Definition
from heatc.passes.typecheck.evaluator import Evaluator
from heatc.passes.typecheck.handles import CloudHandle, DeploymentHandle

_OUTPUT_TYPES: dict[str, types.Type] = {
    "Number": types.NUMBER,
    "Boolean": types.BOOLEAN,
    "CommaDelimitedList": types.ANY_LIST,
    "Json": types.ANY,
}
_HANDLES = ("AWS::CloudFormation::WaitConditionHandle", "OS::Heat::WaitConditionHandle")
# Properties that must refer to a resource of the same stack: its types, and what to call it.
_REFERENCES = {
    "OS::Heat::WaitCondition": ("handle", _HANDLES, "a wait condition handle"),
    "AWS::CloudFormation::WaitCondition": ("Handle", _HANDLES[:1], "a wait condition handle"),
    "AWS::IAM::AccessKey": ("UserName", ("AWS::IAM::User",), "a user"),
}
# Properties that list resources of the same stack by name.
_NAME_LISTS = {"OS::Heat::AccessPolicy": "AllowedResources", "AWS::IAM::User": "Policies"}


def check_load_balancers(context: Context, definition: Definition) -> None:
    if definition.templates[-1] and isinstance(definition.resource.properties, dict):
        _check_names(context, definition, "LoadBalancerNames")


def check(context: Context, definition: Definition, handle: CloudHandle) -> None:
    name = handle.type.name
    if context.session.target != "heat" or not isinstance(handle.resource.properties, dict):
        return
    if isinstance(handle, DeploymentHandle):
        _check_deployment(context, definition, handle)
    elif name in _REFERENCES:
        _check_reference(context, definition, *_REFERENCES[name])
    elif name in _NAME_LISTS and definition.templates[-1]:
        _check_names(context, definition, _NAME_LISTS[name])


def _check_reference(
    context: Context, definition: Definition, key: str, wanted: tuple[str, ...], what: str
) -> None:
    value = definition.resource.properties.get(key)
    span, message = (
        definition.properties.span((key,)),
        f"`{key}` must refer to {what} of the same stack",
    )
    found = _referent(context, value)
    if found is not None and not found.type.facts.get("unchecked"):
        if not any(map(found.type.is_a, wanted)):
            related = [Related(f"this is a `{found.type.name}`", found.resource.span)]
            context.fault(Code.WRONG_KIND, span, message, related=related)
    elif isinstance(value, str) and value not in context.scope.template.resources:
        context.warn(Code.MISSING_REFERENCE, span, message, "use `get_resource` or `Ref`")


def _check_names(context: Context, definition: Definition, key: str) -> None:
    names, declared = definition.resource.properties.get(key), context.scope.template.resources
    presence = Evaluator(context.scope, context.cell).presence
    for index, name in enumerate(names if isinstance(names, list) else ()):
        if isinstance(name, str) and (name not in declared or presence(declared[name]) is False):
            span = definition.properties.span((key, index))
            message = f"`{key}` lists `{name}`, which is not a resource of this stack"
            context.fault(Code.UNKNOWN_RESOURCE, span, message, did_you_mean(name, declared))


def _check_strict_inputs(context: Context, definition: Definition, config: CloudHandle) -> None:
    """With `STRICT`, each `get_input` of a structured config needs an input of that name."""
    properties, source = definition.resource.properties, config.resource.properties
    values, inputs = properties.get("input_values", {}), source.get("inputs", [])
    if not isinstance(values, dict) or not isinstance(inputs, list):
        return
    names: list[Value] = [
        *values,
        *(one.get("name") if isinstance(one, dict) else one for one in inputs),
    ]
    if not all(isinstance(name, str) for name in names):
        return
    for name in _inputs_read(source.get("config"), properties.get("input_key")):
        # Heat adds inputs of its own, all with this prefix.
        if name not in names and not name.startswith("deploy_"):
            span = definition.properties.span(("input_values_validate",))
            message = f"the config reads the input `{name}`, which nothing declares or gives"
            related = [Related("the config", config.resource.span)]
            context.fault(Code.RESOURCE_RULE, span, message, did_you_mean(name, names), related)


def _inputs_read(config: Value, key: Value) -> Iterator[str]:
    if isinstance(config, dict) and list(config) == [key] and isinstance(config[key], str):
        yield config[key]
    elif isinstance(config, (list, dict)):
        for part in config.values() if isinstance(config, dict) else config:
            yield from _inputs_read(part, key)


def _referent(context: Context, value: Value) -> CloudHandle | None:
    if type(value) is not Unknown or value.op is not Op.REF:
        return None
    found = context.session.handles.get(value.args[0])
    return (
        found
        if isinstance(found, CloudHandle) and isinstance(found.resource.properties, dict)
        else None
    )


def _check_deployment(context: Context, definition: Definition, handle: DeploymentHandle) -> None:
    resource = definition.resource
    server = _referent(context, resource.properties.get("server"))
    stack = resource.address.removesuffix(resource.name)
    if server and server.written and server.resource.address == stack + server.resource.name:
        form = server.resource.properties.get("user_data_format")
        if isinstance(form, str) and form not in ("", "SOFTWARE_CONFIG"):
            context.fault(
                Code.RESOURCE_RULE,
                definition.properties.span(("server",)),
                f"the server needs `user_data_format: SOFTWARE_CONFIG`, not `{form}`",
                related=[Related("the server", server.written.key_span(("user_data_format",)))],
            )
    if not resource.properties.get("config"):
        handle.config = resource.span
    config = _referent(context, resource.properties.get("config"))
    if config is not None and resource.properties.get("input_values_validate") == "STRICT":
        _check_strict_inputs(context, definition, config)
    outputs = config.resource.properties.get("outputs", []) if config else None
    if config is None or not isinstance(outputs, list):
        return
    declared = [
        one for one in outputs if isinstance(one, dict) and isinstance(one.get("name"), str)
    ]
    for output in declared:
        # Whatever the declared type, most agents send text.
        type_ = (
            _OUTPUT_TYPES.get(output["type"], types.STRING)
            if isinstance(output.get("type"), str)
            else types.ANY
        )
        handle.own_attributes[output["name"]] = types.union((type_, types.STRING))
    if len(declared) == len(outputs):
        handle.config = config.resource.span
