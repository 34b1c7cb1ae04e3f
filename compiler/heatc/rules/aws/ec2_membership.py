"""Subnets, security groups and route tables that are used together must be of one VPC.

The file is loaded with EC2's rules, as it can only tell the VPC of what the stack itself makes.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.aws.launching import TEMPLATE
from heatc.rules.aws.settings import is_left_out, values_at
from heatc.rules.rule import Finding, note, resource_rule

_VPC, _GROUP = "AWS::EC2::VPC", "AWS::EC2::SecurityGroup"
_PARTS = (_GROUP, "AWS::EC2::Subnet", "AWS::EC2::RouteTable", "AWS::EC2::NetworkAcl")
_TASK_NETWORK = "NetworkConfiguration.AwsvpcConfiguration"
# For each type, the places that name parts of one VPC. An instance's further interfaces may be in
# other VPCs, so each of them is taken alone.
_TOGETHER = {
    "AWS::EC2::Instance": ("SubnetId", "SecurityGroupIds.*"),
    "AWS::EC2::NetworkInterface": ("SubnetId", "GroupSet.*"),
    "AWS::EC2::SubnetNetworkAclAssociation": ("SubnetId", "NetworkAclId"),
    "AWS::EC2::SubnetRouteTableAssociation": ("SubnetId", "RouteTableId"),
    "AWS::EC2::VPCEndpoint": ("VpcId", "SubnetIds.*", "SecurityGroupIds.*", "RouteTableIds.*"),
    TEMPLATE: (
        "LaunchTemplateData.NetworkInterfaces.*.SubnetId",
        "LaunchTemplateData.SecurityGroupIds.*",
    ),
    "AWS::AutoScaling::AutoScalingGroup": ("VPCZoneIdentifier.*",),
    "AWS::ECS::Service": (f"{_TASK_NETWORK}.Subnets.*", f"{_TASK_NETWORK}.SecurityGroups.*"),
    "AWS::ElastiCache::SubnetGroup": ("SubnetIds.*",),
    "AWS::ElasticLoadBalancing::LoadBalancer": ("Subnets.*", "SecurityGroups.*"),
    "AWS::ElasticLoadBalancingV2::LoadBalancer": (
        "Subnets.*",
        "SubnetMappings.*.SubnetId",
        "SecurityGroups.*",
    ),
    "AWS::Lambda::Function": ("VpcConfig.SubnetIds.*", "VpcConfig.SecurityGroupIds.*"),
    "AWS::RDS::DBSubnetGroup": ("SubnetIds.*",),
}


class _Home(NamedTuple):
    """The VPC of a part, and whether the stack itself makes that VPC."""

    key: Hashable
    words: str
    is_new: bool


@index("AWS::EC2::SecurityGroupVpcAssociation")
def _shared_groups(association: ResourceView) -> Iterator[tuple[Hashable, None]]:
    group = association.source_of(association["GroupId"], _GROUP)
    yield group and group.address, None


def _home(user: ResourceView, value: ValueView) -> _Home | None:
    part = user.source_of(value, *_PARTS)
    if part is not None and part.type_name == _GROUP:
        if any(next(user.find(_shared_groups, key), None) for key in (part.address, None)):
            return None
        if is_left_out(part["VpcId"]):
            return _Home("default", "the default VPC, as it has no `VpcId`", is_new=False)
    vpc_id = value if part is None else part["VpcId"]
    vpc = user.source_of(vpc_id, _VPC)
    if vpc is not None and vpc_id.kind == "EC2.VPC.Id":
        return _Home(vpc.address, f"`{vpc.address}`", is_new=True)
    if part is not None and (vpc_id.literal or "").startswith("vpc-"):
        return _Home(vpc_id.literal, f"`{vpc_id}`", is_new=False)
    return None


def _differ(ours: _Home, theirs: _Home) -> bool:
    may_be_default = "default" in (ours.key, theirs.key) and not (ours.is_new or theirs.is_new)
    return ours.key != theirs.key and not may_be_default


@resource_rule("vpcs-mixed", *_TOGETHER, severity="error")
def vpcs_mixed(user: ResourceView) -> Iterator[Finding]:
    """Subnets, security groups or route tables of different VPCs are used together."""
    sets = [[value for path in _TOGETHER[user.type_name] for value in values_at(user, path)]]
    for path, groups in (
        ("NetworkInterfaces.*", "GroupSet"),
        ("LaunchTemplateData.NetworkInterfaces.*", "Groups"),
    ):
        sets += ([one["SubnetId"], *one[groups]] for one in values_at(user, path))
    for values in sets:
        homes = [(value, home) for value in values if (home := _home(user, value))]
        for value, home in homes[1:]:
            first, theirs = homes[0]
            if _differ(home, theirs):
                yield Finding(
                    value,
                    f"this is in {home.words}, but is used with a part of {theirs.words}",
                    related=[note("the other part", first)],
                    # A launch template is only stored; the launch is what fails.
                    certain=user.type_name != TEMPLATE,
                )
