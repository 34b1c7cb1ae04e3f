"""Properties that Heat resolves among the resources of the same stack, and not in a cloud."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import did_you_mean
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, resource_rule

_HANDLES = ("AWS::CloudFormation::WaitConditionHandle", "OS::Heat::WaitConditionHandle")
# By type: the property that must refer to a neighbour, the neighbour's types, and what to call it.
_REFERENCES = {
    "OS::Heat::WaitCondition": ("handle", _HANDLES, "a wait condition handle"),
    "AWS::CloudFormation::WaitCondition": ("Handle", _HANDLES[:1], "a wait condition handle"),
    "AWS::IAM::AccessKey": ("UserName", ("AWS::IAM::User",), "a user"),
}
# By type: the property that lists neighbours by name.
_NAME_LISTS = {
    "OS::Heat::AccessPolicy": "AllowedResources",
    "AWS::IAM::User": "Policies",
    "OS::Heat::InstanceGroup": "LoadBalancerNames",
    "AWS::AutoScaling::AutoScalingGroup": "LoadBalancerNames",
}


@resource_rule(
    "neighbour-of-wrong-type", *_REFERENCES, severity="error", part_of=Code.WRONG_KIND, always=True
)
def neighbour_of_wrong_type(resource: ResourceView) -> Iterator[Finding]:
    """A wait condition or an access key refers to a resource of the wrong type."""
    key, wanted, what = _REFERENCES[resource.type_name]
    value = resource.properties_despite_faults[key]
    found = resource.referent(value)
    if found and found.type and not found.type.facts.get("unchecked") and not found.is_a(*wanted):
        related = [note(f"this is a `{found.type.name}`", found)]
        yield Finding(value.span, f"`{key}` must refer to {what} of the same stack", "", related)


@resource_rule(
    "neighbour-not-referenced", *_REFERENCES, part_of=Code.MISSING_REFERENCE, always=True
)
def neighbour_not_referenced(resource: ResourceView) -> Iterator[Finding]:
    """A wait condition or an access key is given text in the place of a reference."""
    key, _, what = _REFERENCES[resource.type_name]
    value = resource.properties_despite_faults[key]
    if isinstance(value.sealed, str) and value.sealed not in resource.stack.template.resources:
        message = f"`{key}` must refer to {what} of the same stack"
        yield Finding(value.span, message, "use `get_resource` or `Ref`")


@resource_rule(
    "unknown-neighbour", *_NAME_LISTS, severity="error", part_of=Code.UNKNOWN_RESOURCE, always=True
)
def unknown_neighbour(resource: ResourceView) -> Iterator[Finding]:
    """A list of resources' names has one that the stack lacks."""
    key, stack = _NAME_LISTS[resource.type_name], resource.stack
    declared = stack.template.resources
    for item in resource.properties_despite_faults[key] if resource.declared else ():
        name = item.sealed
        if isinstance(name, str) and (name not in declared or stack.is_switched_off(name)):
            message = f"`{key}` lists `{name}`, which is not a resource of this stack"
            yield Finding(item.span, message, did_you_mean(name, declared))
