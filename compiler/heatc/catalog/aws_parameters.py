"""The kind of id that each AWS-specific parameter type holds."""

from __future__ import annotations

from collections.abc import Mapping

# `List<T>` and `AWS::SSM::Parameter::Value<T>` take their kind from T.
PARAMETER_KINDS: Mapping[str, str | None] = {
    "AWS::EC2::AvailabilityZone::Name": "EC2.AvailabilityZone.Name",
    "AWS::EC2::Image::Id": "EC2.Image.Id",
    "AWS::EC2::Instance::Id": "EC2.Instance.Id",
    "AWS::EC2::KeyPair::KeyName": "EC2.KeyPair.Name",
    "AWS::EC2::SecurityGroup::GroupName": "EC2.SecurityGroup.Name",
    "AWS::EC2::SecurityGroup::Id": "EC2.SecurityGroup.Id",
    "AWS::EC2::Subnet::Id": "EC2.Subnet.Id",
    "AWS::EC2::VPC::Id": "EC2.VPC.Id",
    "AWS::EC2::Volume::Id": "EC2.Volume.Id",
    "AWS::Route53::HostedZone::Id": "Route53.HostedZone.Id",
    # A shared parameter is named by its ARN, so this may be either.
    "AWS::SSM::Parameter::Name": None,
}
