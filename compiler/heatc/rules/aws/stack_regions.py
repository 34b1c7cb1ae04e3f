"""What does not suit the region that the stack is checked for. With no region, nothing is said."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.catalog.aws_regions import regions
from heatc.diagnostics.wording import closest, suggest
from heatc.ir.schema import Schema
from heatc.model.stack_views import WholeStack
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, resource_rule, stack_rule

_ARN = re.compile(r"arn:([^:]+):([^:]+):([^:]*):")
_ZONE = re.compile(r"([a-z]+(?:-[a-z]+)+-\d+)[a-z]")
_ZONE_KEYS = ("AvailabilityZone", "AvailabilityZones", "PreferredAvailabilityZone")
# Properties that take only what is in the resource's own region.
_SAME_REGION = {
    "AWS::ApiGateway::DomainName": ("RegionalCertificateArn",),
    "AWS::ApiGatewayV2::DomainName": ("CertificateArn",),
    "AWS::AutoScaling::AutoScalingGroup": ("TargetGroupARNs",),
    "AWS::EC2::Volume": ("KmsKeyId",),
    "AWS::ECS::Service": ("TargetGroupArn",),
    "AWS::ElasticLoadBalancing::LoadBalancer": ("SSLCertificateId",),
    "AWS::ElasticLoadBalancingV2::Listener": ("CertificateArn", "LoadBalancerArn"),
    "AWS::ElasticLoadBalancingV2::ListenerCertificate": ("CertificateArn", "ListenerArn"),
    "AWS::ElasticLoadBalancingV2::ListenerRule": ("ListenerArn", "TargetGroupArn"),
    "AWS::Lambda::EventSourceMapping": ("EventSourceArn", "FunctionName"),
    "AWS::Lambda::Function": ("KmsKeyArn", "Layers"),
    "AWS::Lambda::Permission": ("FunctionName",),
    "AWS::Logs::LogGroup": ("KmsKeyId",),
    "AWS::RDS::DBCluster": ("KmsKeyId",),
    "AWS::RDS::DBInstance": ("KmsKeyId",),
    "AWS::SQS::Queue": ("deadLetterTargetArn",),
}
# Types, and properties with all that they hold, whose purpose may be to reach another region.
_REACHING_TYPES = re.compile(
    r"AWS::(CloudFront|CloudFormation|GlobalAccelerator|IAM|NetworkManager|RAM|Route53\w*|Shield)::"
    r"|.*(Global|Replica|MultiRegion|Peering|Subscription$|UserPoolDomain|Location\w+$)"
)
_REACHING_KEYS = re.compile(
    r"Polic(y|ies)|Replica|Remote|Peer|Destination|Copy|^Source(?!s$)|^Endpoint$|^Uri$|^ValueFrom$"
)
# Properties that only hand a text on.
_FREE_TEXT_KEYS = re.compile(r"Tags$|Description$|Variables$|Parameters$|^Value$|^Input|Pattern$")
# These take one of `us-east-1` wherever they are.
_AT_THE_EDGE = {("AWS::ApiGateway::DomainName", "CertificateArn")}


@stack_rule("unknown-region")
def unknown_region(stack: WholeStack) -> Iterator[Finding]:
    """The stack is checked for a region that AWS is not known to have."""
    if stack.region is not None and stack.region not in regions().partitions:
        message = f"AWS had no region `{stack.region}` on {regions().date}"
        help = suggest(closest(stack.region, regions().partitions, likeness=0.5))
        yield Finding(stack.templates[0].span, message, help, detail=stack.region)


@resource_rule("type-not-in-region", always=True)
def type_not_in_region(resource: ResourceView) -> Iterator[Finding]:
    """A resource's type is not known to be offered in the region."""
    if resource.region is not None and regions().lacks(resource.region, resource.type_name):
        message = f"`{resource.region}` had no `{resource.type_name}` on {regions().date}"
        help = "put the resource under a condition on `AWS::Region`"
        yield Finding(resource.written_type, message, help)


@resource_rule("fixed-to-other-region", severity="error")
def fixed_to_other_region(resource: ResourceView) -> Iterator[Finding]:
    """An ARN or a zone is written out for another region or partition than the stack's."""
    region, found = resource.region, resource.type
    if region is None or found is None or region not in regions().partitions:
        return
    if not found.facts.get("unchecked"):
        for value, keys, schema in _texts(resource.properties, (), found.properties):
            if arn := _ARN.match(value.outline):
                yield from _check_arn(resource.type_name, region, value, keys, schema, arn)
            elif keys[-1] in _ZONE_KEYS and not _reaches_out(resource.type_name, keys):
                zone = _ZONE.fullmatch(value.outline)
                if zone and zone[1] != region and zone[1] in regions().partitions:
                    help = "take a zone from `Fn::GetAZs`"
                    yield Finding(value, f"the zone `{value}` is not in `{region}`", help)


def _texts(
    value: ValueView, keys: tuple[str, ...], schema: Schema | None
) -> Iterator[tuple[ValueView, tuple[str, ...], Schema | None]]:
    """Each text at any depth, with the keys that lead to it and its schema."""
    if value.shape == "text" and keys:
        yield value, keys, schema
    for item in value:
        yield from _texts(item, keys, schema.get("items") if schema else None)
    for key, member in value.entries():
        if not _FREE_TEXT_KEYS.search(key):
            inner = schema.get("fields", {}).get(key) if schema else None
            yield from _texts(member, (*keys, key), inner)


def _reaches_out(type_name: str, keys: tuple[str, ...]) -> bool:
    return bool(_REACHING_TYPES.match(type_name)) or any(map(_REACHING_KEYS.search, keys))


def _check_arn(
    type_name: str,
    region: str,
    value: ValueView,
    keys: tuple[str, ...],
    schema: Schema | None,
    arn: re.Match[str],
) -> Iterator[Finding]:
    partitions = regions().partitions
    partition, service, its_region = arn.groups()
    is_bound = keys[-1] in _SAME_REGION.get(type_name, ())
    if partition != partitions[region] and partition in partitions.values():
        message = (
            f"this ARN is of the partition `{partition}`, "
            f"but `{region}` is in `{partitions[region]}`"
        )
        takes_arn = schema is not None and any(
            kind.endswith(".Arn") for kind in schema.get("kinds", ())
        )
        help = "write `arn:${AWS::Partition}:` in a `Fn::Sub`"
        yield Finding(value, message, help, certain=is_bound or takes_arn)
    elif its_region != region and its_region in partitions:
        help = "write `${AWS::Region}` in a `Fn::Sub`, or look the ARN up in a mapping"
        if is_bound:
            message = f"`{keys[-1]}` must be in `{region}`, but this ARN is of `{its_region}`"
            yield Finding(value, message, help)
        elif not (
            _reaches_out(type_name, keys)
            or (type_name, keys[-1]) in _AT_THE_EDGE
            or (service == "events" and ":event-bus/" in arn.string)
        ):
            message = f"this ARN is of `{its_region}`, and the stack is in `{region}`"
            yield Finding(value, message, help, certain=False)
