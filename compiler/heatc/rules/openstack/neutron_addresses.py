"""The addresses that a port asks for. The rules for servers and load balancers call these too."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Address, Range, address_in
from heatc.rules.clashes import earlier
from heatc.rules.openstack.networking import NETWORKS, PORT, SUBNET, new_network, subnets_on
from heatc.rules.openstack.neutron_port_requests import PORT_OWNERS, FixedIp, fixed_ips_of
from heatc.rules.openstack.neutron_subnet_layout import (
    automatic_mode,
    cidr_of,
    has_subnet,
)
from heatc.rules.openstack.neutron_values import is_absent, may_be_named, may_hold, sent
from heatc.rules.rule import Finding, note, resource_rule

# A port of one of these may choose its address on a subnet that computes all the others.
_ROUTER_INTERFACES = (
    "network:router_interface",
    "network:router_interface_distributed",
    "network:ha_router_replicated_interface",
)


def _are_different_networks(owner: ResourceView, one: ValueView, other: ValueView) -> bool:
    """Only a new network is certain to differ from another, and from a name that is not its own."""
    for ours, theirs in ((one, other), (other, one)):
        if made := new_network(owner, ours):
            if found := owner.referent(theirs, *NETWORKS):
                return found != made
            return bool(theirs.text) and not may_be_named(made, theirs.text or "")
    return False


def _is_on_another_network(wanted: FixedIp) -> bool:
    owner, network = wanted.port.owner, wanted.port.written["network"]
    if subnet := owner.referent(wanted.subnet, SUBNET):
        return _are_different_networks(owner, network, subnet["network"])
    name = wanted.subnet.text
    subnets = subnets_on(owner, network) if name else None
    return subnets is not None and not any(may_be_named(one, name or "") for one in subnets)


@resource_rule("fixed-ip-wrong-network", PORT, severity="error")
def fixed_ip_wrong_network(owner: ResourceView) -> Iterator[Finding]:
    """A port asks for an address from a subnet of another network."""
    for wanted in filter(_is_on_another_network, fixed_ips_of(owner)):
        network, subnet = wanted.port.written["network"], owner.referent(wanted.subnet, SUBNET)
        related = [note("the port's network", network)]
        related += [note("the subnet's network", subnet["network"])] if subnet else []
        message = f"the subnet `{wanted.subnet}` is not on the network `{network}`"
        help = "name a subnet of that network, or the network of that subnet"
        yield Finding(wanted.subnet.key, message, help, related)


def _why_unusable(address: Address, cidr: Range) -> str | None:
    if address not in cidr:
        return "is outside"
    if cidr.version == 6:
        return None
    if address == cidr[0]:
        return "is the network address of"
    # A /31 has no broadcast address.
    return "is the broadcast address of" if address == cidr[-1] and cidr.prefixlen < 31 else None


def _outside_every_subnet(wanted: FixedIp) -> Iterator[Finding]:
    network = wanted.port.network
    subnets = subnets_on(wanted.port.owner, network)
    if subnets and all(cidr_of(one) is not None for one in subnets):
        message = f"`{wanted.address}` is in no subnet of the network `{network}`"
        related = [note("it has this range", sent(one, "cidr")) for one in subnets[:3]]
        yield Finding(wanted.address, message, "choose an address in one of its ranges", related)


@resource_rule("fixed-ip-outside-subnet", PORT, severity="error")
def fixed_ip_outside_subnet(owner: ResourceView) -> Iterator[Finding]:
    """A fixed address is not a usable address of its subnet."""
    for wanted in fixed_ips_of(owner):
        address = address_in(wanted.address)
        if address is None or _is_on_another_network(wanted):
            continue
        subnet = wanted.served_by()
        if subnet is None and wanted.subnet.is_unset:
            yield from _outside_every_subnet(wanted)
        elif subnet and (cidr := cidr_of(subnet)) and (why := _why_unusable(address, cidr)):
            yield Finding(
                wanted.address,
                f"`{wanted.address}` {why} `{cidr}`, the range of the subnet `{subnet}`",
                "choose a host's address in that range",
                [note("the range", sent(subnet, "cidr"))],
            )


@resource_rule("fixed-ip-on-slaac", PORT, severity="error", only_if_sound=True)
def fixed_ip_on_slaac(owner: ResourceView) -> Iterator[Finding]:
    """A port asks for an address on a subnet that computes addresses itself."""
    for wanted in fixed_ips_of(owner):
        address = address_in(wanted.address)
        subnet = wanted.served_by() if address and address.version == 6 else None
        mode = automatic_mode(subnet) if subnet else None
        if address is None or mode is None:
            continue
        device = wanted.port.setting("device_owner")
        if device.is_unset or device.text not in (None, *_ROUTER_INTERFACES):
            # Neutron means to allow the address that it would compute from the port's own MAC.
            may_be_computed = address.packed[11:13] == b"\xff\xfe"
            yield Finding(
                wanted.address,
                f"`{wanted.address}` cannot be chosen, as the subnet `{subnet}` uses `{mode}`",
                "leave the address out, or use the mode `dhcpv6-stateful`",
                [note("this computes each address from a MAC address", mode)],
                certain=not may_be_computed or wanted.port.setting("mac_address").is_unset,
            )


def _claims_of(wanted: FixedIp) -> list[Hashable]:
    """An address is unique on its network. Where that is not known, the subnet may be."""
    address = address_in(wanted.address)
    if address is None:
        return []
    scopes = (("network", wanted.port.network.identity), ("subnet", wanted.subnet.identity))
    return [(kind, scope, address) for kind, scope in scopes if scope is not None]


@index(*PORT_OWNERS)
def _address_claims(owner: ResourceView) -> Iterator[tuple[Hashable, int]]:
    for position, wanted in enumerate(fixed_ips_of(owner)):
        for claim in _claims_of(wanted):
            yield claim, position


@resource_rule("fixed-ip-twice", PORT, severity="error", only_if_sound=True)
def fixed_ip_twice(owner: ResourceView) -> Iterator[Finding]:
    """One address is asked for twice on one network."""
    for position, wanted in enumerate(fixed_ips_of(owner)):
        found = (earlier(owner, _address_claims, key, position) for key in _claims_of(wanted))
        if first := next(filter(None, found), None):
            theirs = fixed_ips_of(first.resource)[first.item].address
            message = f"`{first.resource.address}` already asks for `{wanted.address}`"
            if theirs.span == wanted.address.span:
                help = "give each use its own address, as with `%index%`, or leave the address out"
                yield Finding(wanted.address, message, help)
            else:
                help = "choose another address, or leave it out"
                yield Finding(wanted.address, message, help, [note("first here", theirs)])


@resource_rule("fixed-ip-empty", PORT, severity="error")
def fixed_ip_empty(port: ResourceView) -> Iterator[Finding]:
    """An entry of `fixed_ips` has neither a subnet nor an address."""
    for entry in () if may_hold(port["value_specs"], "fixed_ips") else port["fixed_ips"]:
        if is_absent(entry["subnet"]) and is_absent(entry["ip_address"]):
            message = "an entry of `fixed_ips` needs `subnet` or `ip_address`"
            yield Finding(entry.span, message, "remove the entry to let Neutron choose")


@resource_rule("network-without-subnet", PORT, severity="error", only_if_sound=True)
def network_without_subnet(port: ResourceView) -> Iterator[Finding]:
    """A port asks for an address on a network that has no subnet."""
    network = port["network"]
    wanted = next((one for one in fixed_ips_of(port) if one.address.is_set), None)
    made = new_network(port, network) if wanted else None
    if wanted and made and not has_subnet(port, network) and subnets_on(port, network) == []:
        message = f"`{wanted.address}` cannot be given, as the network `{network}` has no subnet"
        help = "add an `OS::Neutron::Subnet` that holds the address"
        yield Finding(wanted.address, message, help, [note("the network", made)])
