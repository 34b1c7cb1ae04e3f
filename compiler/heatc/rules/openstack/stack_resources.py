"""What holds for a resource of any of Heat's types."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, resource_rule

_GROUPS = ("OS::Heat::ResourceGroup", "OS::Heat::ResourceChain", "OS::Heat::InstanceGroup")


@resource_rule(Code.DEPRECATED_PROPERTY, always=True)
def deprecated_property(resource: ResourceView) -> Iterator[Finding]:
    """A property is deprecated."""
    fields = resource.type.properties.get("fields", {}) if resource.type else {}
    for name in resource.given_names if resource.has_properties else ():
        if name in fields and "status" in fields[name]:
            yield Finding(resource.given[name].key, f"property `{name}` is deprecated")


@resource_rule("external-stack", part_of=Code.RESOURCE_RULE, always=True)
def external_stack(resource: ResourceView) -> Iterator[Finding]:
    """A nested stack or a group has an `external_id`."""
    declared = resource.declared
    if resource.is_external and declared and declared.external_id:
        if resource.nested is not None or resource.is_a(*_GROUPS):
            message = "Heat fails to adopt a stack or a group by its id"
            yield Finding(declared.external_id.span, message)


@resource_rule(Code.LOSSY_ARGUMENT, always=True)
def lossy_argument(resource: ResourceView) -> Iterator[Finding]:
    """A value changes on its way into a nested template."""
    nested = resource.nested if resource.type is None else None
    for name, argument in nested.arguments.items() if nested else ():
        assert nested is not None
        parameter, value = nested.template.parameters[name], argument.sealed
        if value is None and parameter.default and parameter.default.value:
            if argument.is_written_out:
                message = (
                    f"null reaches the template as an empty value, not as the default of `{name}`"
                )
                yield Finding(argument.key, message, "leave the property out")
        elif (
            isinstance(value, list)
            and value
            and parameter.schema
            and parameter.schema["type"] == "list"
        ):
            help = f"declare `{name}` with the type `json`"
            if isinstance(value[0], dict):
                message = (
                    "a list of maps reaches the template as strings like `.member.0.key=value`"
                )
                yield Finding(argument.span, message, help)
            elif any(isinstance(item, str) and "," in item for item in value):
                message = (
                    "a list reaches a `comma_delimited_list` as text, "
                    "so an item with a comma is split"
                )
                yield Finding(argument.span, message, help)
