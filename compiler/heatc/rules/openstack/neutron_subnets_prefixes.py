"""What Neutron refuses in an `OS::Neutron::SubnetPool`, and in the subnets that draw on one."""

from __future__ import annotations

import ipaddress
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Range, address_in, range_in
from heatc.rules.clashes import earlier_overlap, range_keys, repeats
from heatc.rules.openstack.networking import SUBNET
from heatc.rules.openstack.neutron_subnet_layout import version_of
from heatc.rules.openstack.neutron_values import are_in_order, sent
from heatc.rules.rule import Finding, note, resource_rule

SUBNET_POOL = "OS::Neutron::SubnetPool"
_ADDRESS_SCOPE = "OS::Neutron::AddressScope"
# These three are by IP version.
_BITS = {4: 32, 6: 128}
_DEFAULT_SHORTEST = {4: 8, 6: 64}
# A quota counts IPv4 addresses, but IPv6 /64s.
_QUOTA_UNIT = {4: 1, 6: 2**64}


class _Space(NamedTuple):
    """What a pool holds, with Neutron's defaults filled in."""

    version: int
    blocks: list[Range]
    shortest: int
    default: int
    longest: int

    @property
    def is_sound(self) -> bool:
        return self.shortest <= self.default <= self.longest <= _BITS[self.version]


def _blocks_of(pool: ResourceView) -> list[Range]:
    """Its prefixes, merged as Neutron merges them. Empty unless all are known, of one version."""
    ranges = [range_in(prefix) for prefix in pool["prefixes"]]
    fours = [one for one in ranges if isinstance(one, ipaddress.IPv4Network)]
    sixes = [one for one in ranges if isinstance(one, ipaddress.IPv6Network)]
    if pool["prefixes"].length != max(len(fours), len(sixes)):
        return []
    return [*ipaddress.collapse_addresses(fours), *ipaddress.collapse_addresses(sixes)]


def _length(resource: ResourceView, key: str, default: int | None) -> int | None:
    value = sent(resource, key)
    return default if value.is_unset else value.integer


def _space_of(pool: ResourceView) -> _Space | None:
    blocks = _blocks_of(pool)
    if not blocks:
        return None
    version = blocks[0].version
    shortest = _length(pool, "min_prefixlen", _DEFAULT_SHORTEST[version])
    default = _length(pool, "default_prefixlen", shortest)
    longest = _length(pool, "max_prefixlen", _BITS[version])
    if shortest is None or default is None or longest is None:
        return None
    return _Space(version, blocks, shortest, default, longest)


def _prefix_faults(pool: ResourceView) -> Iterator[Finding]:
    prefixes = pool["prefixes"]
    if len({found.version for one in prefixes if (found := range_in(one))}) > 1:
        yield Finding(prefixes.key, "`prefixes` mixes IPv4 and IPv6", "make a pool for each")
    for prefix, first in repeats(prefixes, lambda one: one.text):
        message = f"the prefix `{prefix}` is listed twice"
        yield Finding(prefix, message, "remove one", [note("first here", first)])


def _length_faults(pool: ResourceView, space: _Space) -> Iterator[Finding]:
    """Heat itself compares the lengths that are given with each other, but not with defaults."""
    version, shortest = space.version, _DEFAULT_SHORTEST[space.version]
    for key in ("min_prefixlen", "default_prefixlen", "max_prefixlen"):
        value, length = pool[key], pool[key].integer
        if length is not None and length > _BITS[version]:
            yield Finding(value, f"`{key}` is {value}, but IPv{version} has {_BITS[version]} bits")
            return
        if length is not None and length < shortest and pool["min_prefixlen"].is_unset:
            message = f"`{key}` is {value}, but `min_prefixlen` is {shortest} by default"
            yield Finding(value, message, f"set `min_prefixlen` to {value} or less")
            return


@index(SUBNET_POOL)
def _pools_by_range(pool: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if (scope := pool["address_scope"].identity) is not None:
        for block in _blocks_of(pool):
            yield from range_keys(scope, block)


def _scope_faults(pool: ResourceView) -> Iterator[Finding]:
    given = pool["address_scope"]
    scope = pool.referent(given, _ADDRESS_SCOPE)
    version = scope["ip_version"].integer if scope else None
    for block in _blocks_of(pool) if given.identity is not None else ():
        if scope and version and version != block.version:
            message = f"the scope `{given}` is IPv{version}, but the pool is IPv{block.version}"
            help = f"set `ip_version: {block.version}` on the scope"
            yield Finding(given.key, message, help, [note("the scope", scope)])
            return
        if other := earlier_overlap(pool, _pools_by_range, given.identity, block):
            yield Finding(
                pool["prefixes"].key,
                f"`{block}` overlaps a prefix of `{other.address}`, in the same address scope",
                related=[note("the other pool", other["prefixes"].key)],
                certain=are_in_order(pool, other),
            )
            return


@resource_rule("subnet-prefix-pool-invalid", SUBNET_POOL, severity="error")
def subnet_prefix_pool_invalid(pool: ResourceView) -> Iterator[Finding]:
    """A subnet pool's prefixes, prefix lengths and address scope do not go together."""
    yield from _prefix_faults(pool)
    yield from _scope_faults(pool)
    if space := _space_of(pool):
        yield from _length_faults(pool, space)


def _request_fault(subnet: ResourceView, pool: ResourceView, space: _Space) -> Finding | None:
    """Why the pool could not serve the subnet even if it served no other."""
    given, related = sent(subnet, "prefixlen"), [note("the pool", pool)]
    length, gateway = _length(subnet, "prefixlen", space.default), sent(subnet, "gateway_ip")
    at = subnet["subnetpool"].key if given.is_unset else given
    if (version := version_of(subnet)) and version != space.version:
        message = f"the pool `{pool}` is IPv{space.version}, but `ip_version` is {version}"
        help = f"set `ip_version: {space.version}`; it is 4 by default"
        return Finding(subnet["subnetpool"].key, message, help, related)
    if length and not space.shortest <= length <= space.longest:
        message = f"the pool `{pool}` gives /{space.shortest} to /{space.longest}, not a /{length}"
        return Finding(at, message, "", related)
    if length and length < (widest := min(block.prefixlen for block in space.blocks)):
        size = f"its default size, a /{length}" if given.is_unset else f"a /{length}"
        message = f"the pool `{pool}` has no room for a subnet of {size}"
        return Finding(at, message, f"set `prefixlen` to {widest} or more", related)
    address = address_in(gateway)
    if address and address.version == version and not any(address in one for one in space.blocks):
        message = f"the gateway `{gateway}` is outside the prefixes of the pool `{pool}`"
        return Finding(gateway, message, "leave `gateway_ip` out", related)
    return None


@index(SUBNET)
def _subnets_by_source(subnet: ResourceView) -> Iterator[tuple[Hashable, str]]:
    """By network and IP version. The item is the address of its pool, or "" if it has none."""
    network, version = subnet["network"].identity, version_of(subnet)
    if network is not None and version and (source := _source_of(subnet)) is not None:
        yield (network, version), source


def _source_of(subnet: ResourceView) -> str | None:
    """None if it is not known, or if the pool has an address scope, within which pools may mix."""
    if not subnet["value_specs"].is_unset:
        return None
    if subnet["subnetpool"].is_unset:
        return ""
    pool = subnet.referent(subnet["subnetpool"], SUBNET_POOL)
    return pool.address if pool and pool["address_scope"].is_unset else None


def _mixed_sources(subnet: ResourceView) -> Iterator[Finding]:
    source, key = _source_of(subnet), (subnet["network"].identity, version_of(subnet))
    first = None if source is None else next(subnet.find(_subnets_by_source, key), None)
    if first is not None and first.item != source:
        ours, theirs = (f"the pool `{one}`" if one else "no pool" for one in (source, first.item))
        yield Finding(
            subnet["subnetpool" if source else "cidr"].key,
            f"this subnet comes from {ours}, but `{first.resource.address}` from {theirs}",
            "take all of a network's subnets of one IP version from the same pool",
            [note("it is on the same network", first.resource)],
            certain=are_in_order(subnet, first.resource),
        )


@resource_rule("subnet-prefix-unavailable", SUBNET, severity="error", only_if_sound=True)
def subnet_prefix_unavailable(subnet: ResourceView) -> Iterator[Finding]:
    """A subnet cannot get its range from a subnet pool as it asks."""
    pools = sent(subnet, "allocation_pools")
    if subnet["subnetpool"].is_set and pools.is_set and sent(subnet, "cidr").is_unset:
        message = "`allocation_pools` cannot be given when `subnetpool` chooses the range"
        yield Finding(pools.key, message, "remove it, or give `cidr` in place of `subnetpool`")
    elif (found := _sound_pool_of(subnet)) and (fault := _request_fault(subnet, *found)):
        yield fault
    else:
        yield from _mixed_sources(subnet)


def _sound_pool_of(subnet: ResourceView) -> tuple[ResourceView, _Space] | None:
    pool = subnet.referent(subnet["subnetpool"], SUBNET_POOL)
    space = _space_of(pool) if pool and sent(subnet, "cidr").is_unset else None
    return (pool, space) if pool and space and space.is_sound else None


@index(SUBNET)
def _subnets_by_pool(subnet: ResourceView) -> Iterator[tuple[Hashable, int]]:
    """By the pool's address. The item is how many addresses the subnet takes."""
    if (found := _sound_pool_of(subnet)) and _request_fault(subnet, *found) is None:
        pool, space = found
        if length := _length(subnet, "prefixlen", space.default):
            yield pool.address, 2 ** (_BITS[space.version] - length)


@resource_rule("subnet-prefix-unavailable", SUBNET_POOL, severity="error")
def subnet_pool_overdrawn(pool: ResourceView) -> Iterator[Finding]:
    """The subnets of a pool take more than it holds, or than its quota allows."""
    space = _space_of(pool)
    if space is None:
        return
    subnets = list(pool.find(_subnets_by_pool, pool.address))
    taken, held = sum(one.item for one in subnets), sum(one.num_addresses for one in space.blocks)
    related = [note("the last of them", one.resource) for one in subnets[-1:]]
    quota = pool["default_quota"]
    # A quota is for each project, and `tenant_id` may name another.
    owners = (pool, *(one.resource for one in subnets))
    if taken > held:
        message = f"the pool's {len(subnets)} subnets take {taken} addresses, but it holds {held}"
        yield Finding(pool["prefixes"].key, message, "add a prefix, or shrink the subnets", related)
    elif 0 < (quota.integer or 0) * _QUOTA_UNIT[space.version] < taken and all(
        one["tenant_id"].is_unset for one in owners
    ):
        message = f"the pool's subnets take more than its `default_quota` of {quota}"
        help = "raise it; it counts IPv4 addresses or IPv6 /64s, and not subnets"
        yield Finding(quota, message, help, related)
