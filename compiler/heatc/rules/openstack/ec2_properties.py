"""What Heat itself refuses in the properties of its AWS-style instances and addresses."""

from __future__ import annotations

from heatc.catalog.predicates import (
    NO,
    YES,
    Predicate,
    Properties,
    filled,
)
from heatc.rules.table_forms import (
    Check,
    Tables,
    at_least_one,
    exactly_one,
    needs,
    within,
)

EBS_MAPPINGS = within(
    "BlockDeviceMappings",
    Check(~filled("Ebs.SnapshotId"), ("Ebs",), "`Ebs` with a `SnapshotId` is required"),
)


def _lacks_interface_keys(properties: Properties) -> int:
    required = {"NetworkInterfaceId", "DeviceIndex"}
    return NO if required <= properties.keys() else YES


TABLES: Tables = {
    "AWS::EC2::EIPAssociation": {
        "association-needs-one-address": exactly_one("EIP", "AllocationId", present=filled),
        "association-needs-instance": needs("EIP", "InstanceId", filled),
        "association-needs-holder": at_least_one(
            "InstanceId", "NetworkInterfaceId", present=filled
        )._replace(where=~filled("EIP")),
    },
    "AWS::EC2::Instance": {
        "instance-groups-with-interfaces": Check(
            filled("NetworkInterfaces") & (filled("SecurityGroups") | filled("SecurityGroupIds")),
            ("SecurityGroups", "SecurityGroupIds", "NetworkInterfaces"),
            "security groups cannot be given together with `NetworkInterfaces`",
            "set `GroupSet` on the interfaces",
        ),
        "instance-interface-incomplete": Check(
            Predicate(_lacks_interface_keys),
            (),
            "an interface that is a map needs `NetworkInterfaceId` and `DeviceIndex`",
            each="NetworkInterfaces",
            at_create=True,
        ),
        "mapping-without-snapshot": EBS_MAPPINGS,
    },
}
