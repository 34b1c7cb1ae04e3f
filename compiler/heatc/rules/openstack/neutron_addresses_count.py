"""Counting the addresses that ports need against those that subnets can give.

The count is the least that any cloud takes. Most take a few more, for DHCP and metadata.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from heatc.model.value_views import Spot
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Address, address_in
from heatc.rules.openstack.networking import NETWORKS, SERVER, SUBNET, subnets_on
from heatc.rules.openstack.neutron_port_requests import PORT_OWNERS, ports_of
from heatc.rules.openstack.neutron_subnet_layout import (
    AUTOMATIC_MODES,
    IPV6_MODES,
    Pool,
    automatic_mode,
    cidr_of,
    gateway_of,
    has_default_gateway,
    pools_of,
    stray_end,
    usable_ends,
    version_of,
)
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.rule import Finding, note, resource_rule

# No stack has this many ports, so they are not counted against a subnet that is larger.
_PLENTY = 2**20
_HELP = "widen the range or its `allocation_pools`, or make fewer ports"


class _Supply(NamedTuple):
    """The addresses that Neutron chooses from, and the property that sets how many they are."""

    size: int
    pools: list[Pool]
    gateway: Address | None
    spot: Spot

    def holds(self, address: Address) -> bool:
        return address != self.gateway and any(pool.holds(address) for pool in self.pools)


def _supply_of(subnet: ResourceView) -> _Supply | None:
    """None if it is not known, is faulty, or never runs out."""
    modes = (sent(subnet, key) for key in IPV6_MODES)
    if not all(one.is_unset or one.text not in (None, *AUTOMATIC_MODES) for one in modes):
        return None
    cidr, given, gateway = cidr_of(subnet), sent(subnet, "allocation_pools"), gateway_of(subnet)
    if cidr is None:
        return _supply_from_prefix(subnet)
    if given.is_unset:
        pools, spot = [Pool(given, *usable_ends(cidr))], sent(subnet, "cidr").spot
    else:
        pools, spot = list(pools_of(subnet)), given.key
        if len(pools) != given.length:
            return None
    if not all(pool.is_in_order and stray_end(pool, cidr) is None for pool in pools):
        return None
    size = sum(int(pool.end) - int(pool.start) + 1 for pool in pools)
    size -= gateway is not None and any(pool.holds(gateway) for pool in pools)
    return _Supply(size, pools, gateway, spot) if size < _PLENTY else None


def _supply_from_prefix(subnet: ResourceView) -> _Supply | None:
    """Of an IPv4 subnet whose range a subnet pool will choose."""
    given = sent(subnet, "prefixlen")
    length = given.integer
    if version_of(subnet) != 4 or length is None or not 12 < length <= 30:
        return None
    return _Supply(2 ** (32 - length) - 2 - has_default_gateway(subnet), [], None, given.spot)


@index(*PORT_OWNERS)
def _demands(owner: ResourceView) -> Iterator[tuple[Hashable, Address | None]]:
    """By the address of the subnet, or of the network if any of its subnets will do.

    The item is the address asked for, or None if Neutron chooses. One that is not known is left
    out, as it may be outside the pools.
    """
    for port in ports_of(owner):
        if port.takes_any_address and (network := owner.referent(port.network, *NETWORKS)):
            yield network.address, None
        for wanted in port.fixed_ips():
            address = address_in(wanted.address)
            if (address or wanted.address.is_unset) and (subnet := wanted.served_by()):
                yield subnet.address, address


def _takers(subnet: ResourceView, supply: _Supply) -> list[ResourceView]:
    """The owner of each address that is certain to come out of this subnet's pools."""
    demands = list(subnet.find(_demands, subnet.address))
    fixed = {one.item: one.resource for one in demands if one.item and supply.holds(one.item)}
    return [*fixed.values(), *(one.resource for one in demands if one.item is None)]


def _shortage(takers: list[ResourceView], size: int, giver: str, at: Spot) -> Finding:
    needed = "1 address is" if len(takers) == 1 else f"{len(takers)} addresses are"
    related = [note(f"`{takers[-1].address}` is one that needs an address", takers[-1])]
    return Finding(at, f"{needed} needed, but {giver} has {size} to give", _HELP, related)


@resource_rule("subnet-exhausted", SUBNET, severity="error", only_if_sound=True)
def subnet_exhausted(subnet: ResourceView) -> Iterator[Finding]:
    """More addresses are needed than a subnet has to give."""
    if (supply := _supply_of(subnet)) and len(takers := _takers(subnet, supply)) > supply.size:
        yield _shortage(takers, supply.size, f"the subnet `{subnet}`", supply.spot)


@index(SUBNET)
def _subnets_by_network_address(subnet: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if network := subnet.referent(subnet["network"], *NETWORKS):
        yield network.address, None


@resource_rule("subnet-exhausted", *NETWORKS, severity="error")
def network_exhausted(network: ResourceView) -> Iterator[Finding]:
    """More addresses are needed than the subnets of a network have to give."""
    first = next(network.find(_subnets_by_network_address, network.address), None)
    subnets = subnets_on(network, first.resource["network"]) if first else None
    if not subnets or not all(map(_serves_any_port, subnets)):
        return
    # A port takes one address of each version, besides those that subnets compute for it.
    for version in (4, 6):
        ours = [
            one for one in subnets if version_of(one) == version and automatic_mode(one) is None
        ]
        if ours and (finding := _shared_shortage(network, ours, len(ours) == len(subnets))):
            yield finding


def _serves_any_port(subnet: ResourceView) -> bool:
    """A segment, or a service type in `value_specs`, keeps a subnet for some ports only."""
    is_open = subnet["segment"].is_unset and subnet["value_specs"].is_unset
    return is_open and version_of(subnet) is not None


def _shared_shortage(
    network: ResourceView, subnets: list[ResourceView], are_all: bool
) -> Finding | None:
    supplies = [supply for subnet in subnets if (supply := _supply_of(subnet))]
    if len(supplies) < len(subnets):
        return None
    size, bound = sum(supply.size for supply in supplies), list[ResourceView]()
    for subnet, supply in zip(subnets, supplies, strict=True):
        takers = _takers(subnet, supply)
        if len(takers) > supply.size:
            return None  # The subnet has the report.
        bound += takers
    free = [one.resource for one in network.find(_demands, network.address)]
    if len(bound) + len(free) <= size:
        return None
    # A port that is made before the subnets gets no address; a server that is, fails.
    in_time = sum(
        (are_all and one.is_a(SERVER)) or any(map(one.waits_for, subnets)) for one in free
    )
    found = _shortage([*bound, *free], size, f"the network `{network}`", supplies[-1].spot)
    return found._replace(certain=len(bound) + in_time > size)
