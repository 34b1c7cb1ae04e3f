"""Which subnets ports and routers are on, for the rules about routes and floating IPs."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from heatc.model.value_views import ValueView
from heatc.model.views import Index, ResourceView, index
from heatc.rules.addresses import Address, Range, address_in, range_in
from heatc.rules.openstack.networking import PORT, SUBNET, new_network, subnets_on
from heatc.rules.openstack.neutron_values import sent

ROUTER = "OS::Neutron::Router"
INTERFACE = "OS::Neutron::RouterInterface"
GATEWAY = "OS::Neutron::RouterGateway"

# Keys of an index, for entries that may mean anything, and for those that give a name or an id.
NOT_KNOWN = "not known"
_ANY_TEXT = "any text"


def new_resource(owner: ResourceView, value: ValueView, type_name: str) -> ResourceView | None:
    """What a value refers to, if the stack makes it and so knows all that is attached to it."""
    found = owner.referent(value, type_name)
    return None if found is None or found.is_external else found


def own_key(resource: ResourceView) -> Hashable:
    return "resource", resource.address


def key_of(owner: ResourceView, value: ValueView) -> Hashable | None:
    """A key that two names or ids share only if they are certain to mean the same thing."""
    if (found := owner.referent(value)) is not None:
        return own_key(found)
    return ("text", value.text) if value.text else value.identity


def keys_of(owner: ResourceView, value: ValueView) -> Iterator[Hashable]:
    """The keys under which an index must list a name or an id, for `may_be_meant`."""
    if (key := key_of(owner, value)) is not None:
        yield key
    found = owner.referent(value)
    if found is None or found.is_external:
        yield _ANY_TEXT if value.text else NOT_KNOWN


def has_entry(asker: ResourceView, listing: Index[Any], key: Hashable) -> bool:
    return next(asker.find(listing, key), None) is not None


@index("AWS::EC2::SubnetRouteTableAssociation", "AWS::EC2::VPCGatewayAttachment")
def _joins_in_the_style_of_aws(_: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """Heat makes routers' interfaces and gateways for these, which the rules do not follow."""
    yield None, None


def may_be_meant(resource: ResourceView, listing: Index[Any]) -> bool:
    """Whether something that no reference shows may mean a new resource, as its name can."""
    name = sent(resource, "name")
    by_name = ("text", name.text) if name.text else _ANY_TEXT
    return (
        has_entry(resource, listing, NOT_KNOWN)
        or (not name.is_unset and has_entry(resource, listing, by_name))
        or has_entry(resource, _joins_in_the_style_of_aws, None)
        or not resource.sees_everything
    )


def range_of(subnet: ResourceView) -> Range | None:
    return range_in(sent(subnet, "cidr"))


def version_of(subnet: ResourceView) -> int | None:
    within = range_of(subnet)
    return within.version if within else sent(subnet, "ip_version").integer


def has_no_gateway(subnet: ResourceView) -> bool:
    """A `gateway_ip` that is left out gives the default. An empty or null one gives none."""
    return sent(subnet, "gateway_ip").text == ""


def _gateway_of(subnet: ResourceView) -> Address | None:
    given, within = sent(subnet, "gateway_ip"), range_of(subnet)
    if within and not has_no_gateway(subnet) and (given.is_unset or given.text == "auto"):
        return within[1] if within.version == 4 and within.num_addresses > 1 else within[0]
    return address_in(given)


class FixedIp(NamedTuple):
    """One address of a port. A part that is not known is None or empty."""

    # The stack's own subnets, of which Neutron takes the address from one.
    subnets: tuple[ResourceView, ...]
    # The key of its subnet, if that is certain. The stack need not make this one.
    subnet_key: Hashable | None
    address: Address | None
    version: int | None

    @property
    def subnet_keys(self) -> list[Hashable]:
        if self.subnet_key is not None:
            return [self.subnet_key]
        return [own_key(subnet) for subnet in self.subnets]

    def may_be(self, address: Address) -> bool:
        if self.address is not None or self.version not in (None, address.version):
            return self.address == address
        return not self.subnets or any(may_hold(subnet, address) for subnet in self.subnets)


def may_hold(subnet: ResourceView, address: Address) -> bool:
    within = range_of(subnet)
    return address in within if within else version_of(subnet) in (None, address.version)


def _from_one_of(subnets: list[ResourceView], address: Address | None = None) -> FixedIp:
    key = own_key(subnets[0]) if len(subnets) == 1 else None
    version = address.version if address else version_of(subnets[0]) if subnets else None
    return FixedIp(tuple(subnets), key, address, version)


def requested_ip(
    owner: ResourceView, network: ValueView, subnet: ValueView, given: ValueView
) -> FixedIp:
    """The address that a port gets for a subnet, an address, or both."""
    address = address_in(given)
    if (made := new_resource(owner, subnet, SUBNET)) is not None:
        return _from_one_of([made], address)
    if subnet.is_unset and address is not None:
        subnets = subnets_on(owner, network) or ()
        return _from_one_of([one for one in subnets if may_hold(one, address)], address)
    return FixedIp((), key_of(owner, subnet), address, address.version if address else None)


def automatic_ips(owner: ResourceView, network: ValueView) -> list[FixedIp] | None:
    """A port that asks for nothing gets an address of each IP version that its network has."""
    subnets = subnets_on(owner, network)
    if subnets is None or None in map(version_of, subnets):
        return None
    by_version = ([one for one in subnets if version_of(one) == version] for version in (4, 6))
    return [_from_one_of(some) for some in by_version if some]


def ips_of_port(owner: ResourceView, value: ValueView) -> list[FixedIp] | None:
    """The addresses of the port that a value refers to. None if even their number is not known."""
    port = new_resource(owner, value, PORT)
    if port is None or not port["value_specs"]["fixed_ips"].is_unset:
        return None
    entries, network, wants_none = port["fixed_ips"], port["network"], port["no_fixed_ips"].flag
    if wants_none is None or entries.length is None:
        return None
    if wants_none:
        return []
    if entries.is_unset:
        return automatic_ips(port, network)
    return [requested_ip(port, network, one["subnet"], one["ip_address"]) for one in entries]


def has_several_ipv4(ips: list[FixedIp]) -> bool:
    return sum(ip.version == 4 for ip in ips) > 1


def target_of(interface: ResourceView) -> ValueView:
    """The subnet or the port that an interface adds to its router."""
    return interface["port" if interface["subnet"].is_unset else "subnet"]


def ips_of_interface(interface: ResourceView) -> list[FixedIp] | None:
    """The router takes the addresses of a port, or the gateway address of a subnet."""
    subnet = interface["subnet"]
    if subnet.is_unset:
        return ips_of_port(interface, interface["port"])
    if (made := new_resource(interface, subnet, SUBNET)) is not None:
        return [_from_one_of([made], _gateway_of(made))]
    return [FixedIp((), key_of(interface, subnet), None, None)]


@index(INTERFACE)
def interfaces_by_subnet(interface: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """Under each subnet that it may be on."""
    if not interface["subnet"].is_unset:
        yield from ((key, None) for key in keys_of(interface, interface["subnet"]))
        return
    ips = ips_of_interface(interface)
    if ips is None or not all(ip.subnets for ip in ips):
        yield NOT_KNOWN, None
    yield from ((key, None) for ip in ips or () for key in ip.subnet_keys)


@index(GATEWAY)
def gateways_by_router(gateway: ResourceView) -> Iterator[tuple[Hashable, None]]:
    yield from ((key, None) for key in keys_of(gateway, gateway["router_id"]))


def outer_network(resource: ResourceView) -> ValueView:
    """The network on which a router, or a gateway resource, puts the router's gateway."""
    if resource.is_a(GATEWAY):
        return resource["network"]
    override = resource["value_specs"]["external_gateway_info"]
    return (
        resource["external_gateway_info"]["network"]
        if override.is_unset
        else override["network_id"]
    )


def gateways_of(owner: ResourceView, router: ValueView) -> list[ResourceView]:
    """What gives a router a gateway in this stack: the router itself, or gateway resources."""
    made = new_resource(owner, router, ROUTER)
    own = [made] if made is not None and not outer_network(made).is_unset else []
    return own + [one.resource for one in owner.find(gateways_by_router, key_of(owner, router))]


@index("OS::Neutron::RBACPolicy")
def _external_grants(policy: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if policy["action"].text in (None, "access_as_external"):
        yield from ((key, None) for key in keys_of(policy, policy["object_id"]))


def internal_network(owner: ResourceView, value: ValueView) -> ResourceView | None:
    """The network that a value refers to, if the stack makes it and nothing makes it external."""
    network = new_network(owner, value)
    if network is None:
        return None
    switches = (network["router_external"], network["value_specs"]["router:external"])
    if not all(one.is_unset or one.flag is False for one in switches):
        return None
    is_granted = has_entry(network, _external_grants, own_key(network))
    return None if is_granted or may_be_meant(network, _external_grants) else network
