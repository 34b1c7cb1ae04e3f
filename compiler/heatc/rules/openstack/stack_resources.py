"""What holds for a resource of any of Heat's types."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import Remedy, advise
from heatc.ir.schema import Schema
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, resource_rule

_GROUPS = ("OS::Heat::ResourceGroup", "OS::Heat::ResourceChain", "OS::Heat::InstanceGroup")


@resource_rule(Code.DEPRECATED_PROPERTY, always=True)
def deprecated_property(resource: ResourceView) -> Iterator[Finding]:
    """A property is deprecated."""
    found = resource.type
    if found is None or not resource.has_properties:
        return
    # Under a mapped name, another environment may put a template there that knows only the old one.
    is_unmapped = resource.written_type.sealed == found.name
    for name, value, schema in _deprecated(resource.given, resource.given_names, found.properties):
        help = ""
        if new := _present_name(name, schema):
            remedy = Remedy("rename", name, new) if is_unmapped else None
            help = advise(f"rename it to `{new}`", remedy)
        yield Finding(value.key, f"property `{name}` is deprecated", help)


def _deprecated(
    given: ValueView, names: Iterable[str], schema: Schema
) -> Iterator[tuple[str, ValueView, Schema]]:
    """Each deprecated key, also in the items of lists, with its value and the schema around it."""
    fields = schema.get("fields", {})
    for name in (name for name in names if name in fields):
        if "status" in fields[name]:
            yield name, given[name], schema
        elif "moves" in (inner := fields[name].get("items", fields[name])):
            for item in given[name]:
                yield from _deprecated(item, [key for key, _ in item.entries()], inner)


def _present_name(name: str, schema: Schema) -> str | None:
    """The property that Heat treats as the very same one."""
    for move in schema.get("moves", ()):
        pair = [*move["from"], move["to"]]
        if len(pair) == 2 and name in pair and not move.get("append"):
            other: str = pair[pair[0] == name]
            return None if "status" in schema["fields"][other] else other
    return None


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
            elif "," in "".join(filter(str.__instancecheck__, value)):
                message = (
                    "a list reaches a `comma_delimited_list` as text, "
                    "so an item with a comma is split"
                )
                yield Finding(argument.span, message, help)
