"""The range, gateway and pools that Neutron gives a subnet. This file holds no rules."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Address, Range, address_in, range_in
from heatc.rules.clashes import range_keys
from heatc.rules.openstack.networking import (
    SUBNET,
    subnets_by_network,
)
from heatc.rules.openstack.neutron_values import is_absent, sent

IPV6_MODES = ("ipv6_address_mode", "ipv6_ra_mode")
# The modes in which a port's address is computed from its MAC address.
AUTOMATIC_MODES = ("slaac", "dhcpv6-stateless")


class Pool(NamedTuple):
    """An entry of `allocation_pools`. Both ends are part of it."""

    entry: ValueView
    start: Address
    end: Address

    @property
    def is_in_order(self) -> bool:
        return self.start.version == self.end.version and int(self.start) <= int(self.end)

    def holds(self, address: Address) -> bool:
        is_between = int(self.start) <= int(address) <= int(self.end)
        return is_between and address.version == self.start.version

    def __str__(self) -> str:
        return f"`{self.start}` to `{self.end}`"


def version_of(subnet: ResourceView) -> int | None:
    """None also if `cidr` is of the other version, since either may be the one that is meant."""
    version, cidr = sent(subnet, "ip_version").integer, range_in(sent(subnet, "cidr"))
    if cidr is None:
        # Heat does not check what is in `value_specs`.
        return version if version in (4, 6) else None
    return cidr.version if version in (None, cidr.version) else None


def cidr_of(subnet: ResourceView) -> Range | None:
    """None also if it is of the wrong version or starts at zero, which other rules look into."""
    cidr = range_in(sent(subnet, "cidr"))
    if cidr is None or int(cidr.network_address) == 0:
        return None
    return cidr if sent(subnet, "ip_version").integer in (None, cidr.version) else None


def usable_ends(cidr: Range) -> tuple[Address, Address]:
    """The first and last address that a pool may have."""
    if cidr.num_addresses == 1 or (cidr.version == 4 and cidr.num_addresses == 2):
        return cidr[0], cidr[-1]
    return cidr[1], cidr[-2 if cidr.version == 4 else -1]


def has_default_gateway(subnet: ResourceView) -> bool:
    gateway = sent(subnet, "gateway_ip")
    # A null in `value_specs` reaches Neutron, where it turns the gateway off.
    is_null = any(key == "gateway_ip" for key, _ in subnet["value_specs"].entries())
    return gateway.text == "auto" or (is_absent(gateway) and not is_null)


def gateway_of(subnet: ResourceView) -> Address | None:
    """None if it has none, or if it is not known."""
    if not has_default_gateway(subnet):
        return address_in(sent(subnet, "gateway_ip"))
    cidr = cidr_of(subnet)
    if cidr is None or cidr.num_addresses == 1:
        return None
    return cidr[1 if cidr.version == 4 else 0]


def pools_of(subnet: ResourceView) -> Iterator[Pool]:
    """Those of its `allocation_pools` of which both ends are known."""
    for entry in sent(subnet, "allocation_pools"):
        start, end = address_in(entry["start"]), address_in(entry["end"])
        if start is not None and end is not None:
            yield Pool(entry, start, end)


def stray_end(pool: Pool, cidr: Range) -> ValueView | None:
    """An end of the pool that is not a usable address of the range."""
    usable = Pool(pool.entry, *usable_ends(cidr))
    ends = (("start", pool.start), ("end", pool.end))
    return next((pool.entry[key] for key, address in ends if not usable.holds(address)), None)


def automatic_mode(subnet: ResourceView) -> ValueView | None:
    """The property that makes the subnet compute its addresses, if one certainly does."""
    modes = (sent(subnet, key) for key in IPV6_MODES)
    return next((mode for mode in modes if mode.text in AUTOMATIC_MODES), None)


@index(SUBNET)
def subnets_by_range(subnet: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """The scope of a range is the `identity` of its network."""
    network, cidr = subnet["network"].identity, cidr_of(subnet)
    if network is not None and cidr is not None:
        yield from range_keys(network, cidr)


def has_subnet(resource: ResourceView, network: ValueView) -> bool:
    """Whether the stack is certain to put a subnet on a network. It stops at the first."""
    identity = network.identity
    return identity is not None and any(resource.find(subnets_by_network, identity))
