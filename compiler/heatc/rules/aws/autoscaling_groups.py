"""Auto Scaling's groups, policies and launch configurations."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.launching import device_findings, template_without_image, user_data_findings
from heatc.rules.aws.settings import not_above, number_in, within, word_in
from heatc.rules.rule import Finding, note, resource_rule

_GROUP = "AWS::AutoScaling::AutoScalingGroup"
_CONFIGURATION = "AWS::AutoScaling::LaunchConfiguration"


@resource_rule("scaling-sizes", _GROUP, "AWS::AutoScaling::ScheduledAction", severity="error")
def scaling_sizes(group: ResourceView) -> Iterator[Finding]:
    """The least, the desired and the greatest size of what is scaled are out of order."""
    yield from list(not_above(group, "MinSize", "MaxSize")) or (
        *not_above(group, "MinSize", "DesiredCapacity"),
        *not_above(group, "DesiredCapacity", "MaxSize"),
    )


@resource_rule("scaling-without-room", "AWS::AutoScaling::ScalingPolicy")
def scaling_without_room(policy: ResourceView) -> Iterator[Finding]:
    """A target tracking policy is for a group whose size is fixed."""
    group = policy.source_of(policy["AutoScalingGroupName"], _GROUP)
    if group is None or policy["PolicyType"].literal != "TargetTrackingScaling":
        return
    least, most = group["MinSize"], group["MaxSize"]
    # Sizes that come from parameters are meant to be raised where scaling is wanted.
    if least.is_written_out and most.is_written_out:
        if number_in(most) is not None and number_in(least) == number_in(most):
            message = f"the policy cannot scale `{group.name}`, whose `MinSize` is its `MaxSize`"
            yield Finding(policy["PolicyType"], message, related=[note("the size", most)])


@resource_rule("scaling-health-checks", _GROUP, severity="error")
def scaling_health_checks(group: ResourceView) -> Iterator[Finding]:
    """A group lists the health check `EC2` beside others."""
    given = group["HealthCheckType"]
    kinds = {kind.strip() for kind in (given.literal or "").split(",")} - {""}
    if "EC2" in kinds and len(kinds) > 1:
        help = "leave it out; EC2's own checks are always made"
        yield Finding(given, "`EC2` cannot be listed beside other health checks", help)


@resource_rule("launch-without-image", _GROUP, severity="error")
def group_without_image(group: ResourceView) -> Iterator[Finding]:
    """An instance or a scaling group has no image to launch."""
    if template := template_without_image(group):
        message = f"the group's launch template `{template.name}` has no `ImageId`"
        related = [note("the template", template)]
        yield Finding(group["LaunchTemplate"].key, message, related=related)


@resource_rule("ebs-settings", _CONFIGURATION, severity="error")
def configuration_devices(configuration: ResourceView) -> Iterator[Finding]:
    """The settings of a volume or a block device do not go together."""
    devices = configuration["BlockDeviceMappings"]
    # Auto Scaling has limits of its own for gp3. The first finding at a place is the one shown.
    for volume in (device["Ebs"] for device in devices):
        if word_in(volume["VolumeType"]) == "gp3":
            yield from within(volume["Iops"], "`Iops` of a volume of type `gp3`", 3000, 16_000)
    yield from device_findings(devices)


@resource_rule("ec2-user-data-size", _CONFIGURATION, severity="error")
def configuration_user_data(configuration: ResourceView) -> Iterator[Finding]:
    """User data is larger than the 16 KiB that EC2 takes."""
    return user_data_findings(configuration["UserData"])
