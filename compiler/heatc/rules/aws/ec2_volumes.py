"""Volumes and block devices."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.launching import device_findings, rate_findings
from heatc.rules.aws.settings import is_left_out, values_at, within, word_in
from heatc.rules.rule import Finding, resource_rule

_DEVICES = {
    "AWS::EC2::Instance": "BlockDeviceMappings.*",
    "AWS::EC2::LaunchTemplate": "LaunchTemplateData.BlockDeviceMappings.*",
    "AWS::EC2::SpotFleet": (
        "SpotFleetRequestConfigData.LaunchSpecifications.*.BlockDeviceMappings.*"
    ),
}
# In GiB. The largest sizes keep growing, so they are left to EC2.
_SMALLEST = {"io1": 4, "io2": 4, "sc1": 125, "st1": 125}


@resource_rule("ebs-settings", *_DEVICES, severity="error")
def block_devices(resource: ResourceView) -> Iterator[Finding]:
    """The settings of a volume or a block device do not go together."""
    devices = values_at(resource, _DEVICES[resource.type_name])
    return device_findings(devices, certain=resource.type_name == "AWS::EC2::Instance")


@resource_rule("ebs-settings", "AWS::EC2::Volume", severity="error")
def volume_settings(volume: ResourceView) -> Iterator[Finding]:
    """The settings of a volume or a block device do not go together."""
    yield from rate_findings(volume.properties)
    if all(is_left_out(volume[name]) for name in ("Size", "SnapshotId", "SourceVolumeId")):
        yield Finding(volume["Size"], "a volume needs a `Size` or a `SnapshotId`", detail="Size")
    if (kind := word_in(volume["VolumeType"])) in _SMALLEST:
        what = f"`Size` of a volume of type `{kind}`"
        yield from within(volume["Size"], what, _SMALLEST[kind], None)
