"""The address ranges of VPCs and subnets, and fixed addresses in them."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Range, address_in, range_in
from heatc.rules.aws.settings import is_left_out, key_of, number_in, values_at
from heatc.rules.clashes import earlier_overlap, range_keys
from heatc.rules.rule import Finding, note, resource_rule

_VPC, _SUBNET, _BLOCK = "AWS::EC2::VPC", "AWS::EC2::Subnet", "AWS::EC2::VPCCidrBlock"
_RANGES = {4: "CidrBlock", 6: "Ipv6CidrBlock"}
# The properties with which AWS, and not the template, picks a range.
_PICKED_BY_AWS = {
    4: ("Ipv4IpamPoolId",),
    6: ("AmazonProvidedIpv6CidrBlock", "Ipv6IpamPoolId", "Ipv6Pool"),
}
_SHORTEST_PREFIX, _LONGEST_PREFIX = 16, 28
# AWS keeps this many addresses at the start of each subnet, and the last one.
_RESERVED = 4


def _range(value: ValueView, version: int) -> Range | None:
    found = range_in(value) if "/" in (value.literal or "") else None
    return found if found is not None and found.version == version else None


@resource_rule("vpc-range-size", _VPC, _SUBNET, _BLOCK, severity="error")
def vpc_range_size(resource: ResourceView) -> Iterator[Finding]:
    """The IPv4 range of a VPC or a subnet is larger than a /16 or smaller than a /28."""
    given = resource["CidrBlock"]
    found = _range(given, 4)
    if found is not None and not _SHORTEST_PREFIX <= found.prefixlen <= _LONGEST_PREFIX:
        size = "large" if found.prefixlen < _SHORTEST_PREFIX else "small"
        yield Finding(given, f"`{given}` is too {size}: AWS takes ranges from /16 to /28")


def _own_ranges(resource: ResourceView, version: int) -> Iterator[Range | None]:
    """Those that a VPC or a further block brings, with None for one that is not known."""
    if not is_left_out(resource[_RANGES[version]]):
        yield _range(resource[_RANGES[version]], version)
    for name in _PICKED_BY_AWS[version]:
        if not is_left_out(resource[name]) and resource[name].flag is not False:
            yield None


@index(_BLOCK)
def _further_ranges(block: ResourceView) -> Iterator[tuple[Hashable, Range | None]]:
    """A block of a VPC that cannot be told is filed under None, as it may be any VPC's."""
    vpc = block.source_of(block["VpcId"], _VPC)
    for version in _RANGES:
        for found in _own_ranges(block, version):
            yield (vpc and vpc.address, version), found


@index("AWS::CloudFormation::Stack")
def _unseen_stacks(stack: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if stack.nested is None:
        yield None, None


@resource_rule("subnet-outside-vpc", _SUBNET, severity="error")
def subnet_outside_vpc(subnet: ResourceView) -> Iterator[Finding]:
    """A subnet's range is in none of the ranges of its VPC."""
    vpc = subnet.source_of(subnet["VpcId"], _VPC)
    for version, name in _RANGES.items():
        own = _range(subnet[name], version)
        if vpc is None or own is None:
            continue
        ranges = [*_own_ranges(vpc, version)]
        for key in (vpc.address, None):
            ranges += (match.item for match in subnet.find(_further_ranges, (key, version)))
        if any(one is None or _holds(one, own) for one in ranges):
            continue
        # A stack that could not be read may give the VPC a further range before this is made.
        unseen = (match.resource for match in subnet.find(_unseen_stacks, None))
        if (version == 4 and not ranges) or any(map(subnet.waits_for, unseen)):
            continue
        has = ", ".join(f"`{one}`" for one in ranges) or "no IPv6 range"
        message = f"`{subnet[name]}` is outside `{vpc.name}`, which has {has}"
        yield Finding(subnet[name], message, related=[note("the VPC", vpc)])


def _holds(outer: Range, inner: Range) -> bool:
    return outer.prefixlen <= inner.prefixlen and inner.network_address in outer


def _ranges_in_vpc(subnet: ResourceView) -> Iterator[tuple[Hashable, str, Range]]:
    if (vpc := key_of(subnet, subnet["VpcId"], _VPC)) is not None:
        for version, name in _RANGES.items():
            if (found := _range(subnet[name], version)) is not None:
                yield vpc, name, found


@index(_SUBNET)
def _subnet_ranges(subnet: ResourceView) -> Iterator[tuple[Hashable, None]]:
    for vpc, _, found in _ranges_in_vpc(subnet):
        yield from range_keys(vpc, found)
    yield from ((key, None) for key, _ in _computed_ranges(subnet))


def _computed_ranges(subnet: ResourceView) -> Iterator[tuple[Hashable, str]]:
    """Ranges that are not known, but are the same wherever they are computed alike."""
    if (vpc := key_of(subnet, subnet["VpcId"], _VPC)) is not None:
        for name in _RANGES.values():
            if subnet[name].text is None and subnet[name].identity is not None:
                yield (vpc, "computed", subnet[name].identity), name


@resource_rule("vpc-subnets-overlap", _SUBNET, severity="error")
def vpc_subnets_overlap(subnet: ResourceView) -> Iterator[Finding]:
    """Two subnets of one VPC have addresses in common."""
    for vpc, name, found in _ranges_in_vpc(subnet):
        if other := earlier_overlap(subnet, _subnet_ranges, vpc, found):
            message = f"`{subnet[name]}` overlaps `{other[name]}` of `{other.address}`"
            yield Finding(subnet[name], message, related=[note("the other range", other[name])])
    for key, name in _computed_ranges(subnet):
        first = next(subnet.find(_subnet_ranges, key), None)
        if first is not None and first.resource != subnet:
            message = f"this is the same range as that of `{first.resource.address}`"
            related = [note("the other range", first.resource[name])]
            yield Finding(subnet[name], message, related=related)


@resource_rule(
    "vpc-address-unusable", "AWS::EC2::Instance", "AWS::EC2::NetworkInterface", severity="error"
)
def vpc_address_unusable(resource: ResourceView) -> Iterator[Finding]:
    """A fixed private address is outside its subnet, or is one that AWS keeps for itself."""
    for holder in (resource.properties, *resource["NetworkInterfaces"]):
        subnet = resource.source_of(holder["SubnetId"], _SUBNET)
        cidr = None if subnet is None else _range(subnet["CidrBlock"], 4)
        if subnet is None or cidr is None:
            continue
        further = values_at(holder, "PrivateIpAddresses.*.PrivateIpAddress")
        for given in (holder["PrivateIpAddress"], *further):
            if (address := address_in(given)) is None:
                continue
            related = [note("the subnet", subnet["CidrBlock"])]
            if address not in cidr:
                yield Finding(given, f"`{given}` is outside `{cidr}`", related=related)
            elif not _RESERVED <= int(address) - int(cidr[0]) < cidr.num_addresses - 1:
                message = f"AWS keeps the first four addresses of `{cidr}` and the last"
                yield Finding(given, f"`{given}` is reserved: {message}", related=related)


@resource_rule("prefix-list-too-long", "AWS::EC2::PrefixList", severity="error")
def prefix_list_too_long(prefixes: ResourceView) -> Iterator[Finding]:
    """A prefix list has more entries than its `MaxEntries`."""
    count, most = prefixes["Entries"].length, number_in(prefixes["MaxEntries"])
    if prefixes["Entries"].shape == "list" and count and most is not None and count > most:
        message = f"the list has {count} entries, but `MaxEntries` is {most}"
        related = [note("the limit", prefixes["MaxEntries"])]
        yield Finding(prefixes["Entries"].key, message, related=related)
