"""What an instance is launched with: its image, its interfaces and its user data."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.launching import TEMPLATE, template_without_image, user_data_findings
from heatc.rules.aws.settings import is_given, is_left_out, refused, values_at
from heatc.rules.rule import Finding, note, resource_rule

_INSTANCE, _INTERFACE = "AWS::EC2::Instance", "AWS::EC2::NetworkInterface"


@resource_rule("launch-without-image", _INSTANCE, severity="error")
def instance_without_image(instance: ResourceView) -> Iterator[Finding]:
    """An instance or a scaling group has no image to launch."""
    if not is_left_out(instance["ImageId"]):
        return
    if is_left_out(instance["LaunchTemplate"]):
        message = "an instance needs an `ImageId`, or a `LaunchTemplate` that has one"
        yield Finding(instance["ImageId"], message)
    elif template := template_without_image(instance):
        message = f"neither the instance nor its launch template `{template.name}` has an `ImageId`"
        yield Finding(instance["ImageId"], message, related=[note("the template", template)])


@resource_rule("interface-setting-twice", _INSTANCE, _INTERFACE, severity="error")
def interface_setting_twice(resource: ResourceView) -> Iterator[Finding]:
    """An interface's primary address or its security groups are given in two places."""
    interfaces = list(resource["NetworkInterfaces"])
    if interfaces:
        yield from refused(
            resource,
            "an instance with `NetworkInterfaces`",
            "SecurityGroupIds",
            "SecurityGroups",
            help="move the groups to the interface's `GroupSet`",
        )
    address = resource["PrivateIpAddress"]
    if not is_given(address):
        return
    message = "`PrivateIpAddress` gives the primary address already"
    related = [note("it is given here", address)]
    for holder in (resource.properties, *interfaces):
        for entry in values_at(holder, "PrivateIpAddresses.*"):
            if entry["Primary"].flag:
                differs = entry["PrivateIpAddress"].identity != address.identity
                certain = differs or bool(interfaces)
                yield Finding(entry["Primary"], message, related=related, certain=certain)
    for interface in interfaces:
        if is_given(interface["PrivateIpAddress"]):
            yield Finding(interface["PrivateIpAddress"], message, related=related)


@resource_rule("ec2-user-data-size", _INSTANCE, TEMPLATE, severity="error")
def user_data_size(resource: ResourceView) -> Iterator[Finding]:
    """User data is larger than the 16 KiB that EC2 takes."""
    holder = resource["LaunchTemplateData"] if resource.type_name == TEMPLATE else resource
    return user_data_findings(holder["UserData"])
