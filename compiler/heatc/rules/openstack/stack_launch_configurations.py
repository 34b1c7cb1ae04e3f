"""Launch configurations that are sound, but that Heat's AWS-style groups cannot use."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.diagnostics.codes import Code
from heatc.model.views import ResourceView, index
from heatc.rules.rule import Finding, note, resource_rule


@index("OS::Heat::InstanceGroup", "AWS::AutoScaling::AutoScalingGroup")
def _groups_by_address(group: ResourceView) -> Iterator[tuple[Hashable, None]]:
    yield group.address, None


@resource_rule(
    "group-member-with-ebs", "AWS::EC2::Instance", severity="error", part_of=Code.RESOURCE_RULE
)
def member_with_ebs(member: ResourceView) -> Iterator[Finding]:
    """A group's launch configuration maps an `Ebs` volume, which no member accepts."""
    for match in member.find(_groups_by_address, member.stack_address):
        group = match.resource
        configuration = group.referent(group["LaunchConfigurationName"])
        # With an `InstanceId`, Heat passes the properties on as they are written.
        if configuration is None or "InstanceId" in configuration.given_names:
            return
        for mapping in configuration["BlockDeviceMappings"]:
            if mapping["Ebs"].is_set:
                message = (
                    f"`{group.name}` cannot make a member with `Ebs`: Heat copies the map with "
                    "`Iops` filled in as null, and an instance refuses that key"
                )
                help = "use an `OS::Heat::AutoScalingGroup`, and define the instance in it"
                yield Finding(mapping["Ebs"].key, message, help, [note("the group", group)])
                return
