"""What Heat itself refuses in the properties of its AWS-style scaling groups."""

from __future__ import annotations

from heatc.catalog.predicates import (
    filled,
    holds,
    longer,
)
from heatc.rules.openstack.ec2_properties import EBS_MAPPINGS
from heatc.rules.table_forms import (
    Check,
    Tables,
    exactly_one,
    group_sizes,
    only_when,
)

TABLES: Tables = {
    "AWS::AutoScaling::AutoScalingGroup": {
        "group-sizes-out-of-order": group_sizes("MinSize", "DesiredCapacity", "MaxSize"),
        "group-size-negative": Check(
            holds(lambda size: size < 0, "MinSize"), ("MinSize",), "`MinSize` is negative"
        ),
        "group-with-several-subnets": Check(
            longer("VPCZoneIdentifier", 1),
            ("VPCZoneIdentifier",),
            "Heat supports only one subnet in `VPCZoneIdentifier`",
        ),
        "group-needs-one-source": exactly_one(
            "LaunchConfigurationName", "InstanceId", present=filled
        ),
    },
    "AWS::AutoScaling::LaunchConfiguration": {
        "launch-configuration-incomplete": Check(
            ~filled("InstanceId") & ~(filled("ImageId") & filled("InstanceType")),
            (),
            "`ImageId` and `InstanceType` are required unless there is an `InstanceId`",
        ),
        "mapping-without-snapshot": EBS_MAPPINGS,
    },
    "AWS::AutoScaling::ScalingPolicy": {
        "scaling-step-needs-percent": only_when(
            "MinAdjustmentStep", "AdjustmentType", "PercentChangeInCapacity"
        ),
    },
}
