"""Routers, routes and floating IPs on what the cloud has, under the codes that such faults have."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import chain
from typing import NamedTuple

from heatc.catalog.inventory import Inventory
from heatc.catalog.snapshot import FloatingIp, Network, Router, Subnet
from heatc.diagnostics.wording import listing
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Address, Range, address_in, parse_address
from heatc.rules.clashes import overlap_keys, range_keys
from heatc.rules.cloud.existing_networks import (
    all_subnets_of,
    holder_of,
    interfaces_on,
    is_foreign,
    is_interface,
    may_own_port,
    network_named,
    network_of_subnet,
    port_named,
    ports_of_device,
    range_of,
    router_named,
    subnet_named,
    subnets_of,
)
from heatc.rules.cloud.stack_ports import outside
from heatc.rules.cloud.things import KINDS, by_id, existing, label
from heatc.rules.openstack import routing
from heatc.rules.openstack.bindings import (
    BINDERS,
    FLOATING_IP,
    FORWARD,
    Binding,
    bindings_of,
    server_of_port,
)
from heatc.rules.openstack.extra_routes import ROUTE, ROUTE_SET, router_of, routes_of
from heatc.rules.openstack.networking import PORT, SERVER, SUBNET
from heatc.rules.openstack.neutron_port_requests import PortRequest
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.openstack.routing import GATEWAY, INTERFACE, ROUTER, new_resource, outer_network
from heatc.rules.rule import Finding, note, resource_rule

_ANOTHER = "choose another address, or leave it out"


@index("OS::Neutron::RBACPolicy")
def _grants(policy: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if policy["action"].text in (None, "access_as_external"):
        yield None, None


def _not_external(asker: ResourceView, given: ValueView, what: str) -> Iterator[Finding]:
    cloud, network = asker.snapshot, network_named(asker, given)
    if cloud and network and not network.external and not any(asker.find(_grants, None)):
        names = [f"`{label(one)}`" for one in cloud.contents.networks or () if one.external]
        help = f"the cloud's external networks are {', '.join(names[:5])}" if names else ""
        yield Finding(given, f"{what} an external network, and `{label(network)}` is not one", help)


@resource_rule("router-gateway-not-external", ROUTER, GATEWAY, severity="error")
def gateway_not_external(router: ResourceView) -> Iterator[Finding]:
    """A router's gateway is on a network that is not external."""
    return _not_external(router, outer_network(router), "a router's gateway must be on")


@resource_rule("floating-ip-network-not-external", FLOATING_IP, severity="error")
def floating_network_not_external(floating_ip: ResourceView) -> Iterator[Finding]:
    """A floating IP is taken from a network that is not external, or that has no IPv4 subnet."""
    given = floating_ip["floating_network"]
    yield from _not_external(floating_ip, given, "a floating IP must come from")
    network = network_named(floating_ip, given)
    subnets = all_subnets_of(floating_ip, network) if network else None
    if subnets is not None and all(range_of(one).version == 6 for one in subnets):
        yield Finding(given, f"`{given}` has no IPv4 subnet to take a floating IP from")


def _outer_requests(owner: ResourceView) -> Iterator[tuple[Network, ValueView, ValueView]]:
    """Each request of a floating IP or a gateway: the network, the subnet and the address."""
    if owner.type_name == FLOATING_IP:
        network = network_named(owner, owner["floating_network"])
        asked = [(owner["floating_subnet"], owner["floating_ip_address"])]
    else:
        network = network_named(owner, outer_network(owner))
        entries = owner["external_gateway_info"]["external_fixed_ips"]
        asked = [(entry["subnet"], entry["ip_address"]) for entry in entries]
    return ((network, subnet, address) for subnet, address in asked if network)


@resource_rule("fixed-ip-wrong-network", FLOATING_IP, ROUTER, severity="error")
def outer_subnet_of_other_network(owner: ResourceView) -> Iterator[Finding]:
    """A floating IP or a gateway asks for an address from a subnet of another network."""
    for network, given, _ in _outer_requests(owner):
        if (subnet := subnet_named(owner, given)) and subnet.network_id != network.id:
            yield Finding(given, f"the subnet `{given}` is not on the network `{label(network)}`")


@resource_rule("fixed-ip-outside-subnet", FLOATING_IP, ROUTER, severity="error", only_if_sound=True)
def outer_address_outside(owner: ResourceView) -> Iterator[Finding]:
    """A floating IP or a gateway asks for an address that its network cannot give."""
    for network, subnet_given, given in _outer_requests(owner):
        address, subnets = address_in(given), all_subnets_of(owner, network)
        if address and (subnet := subnet_named(owner, subnet_given)):
            yield from outside(given, address, subnet)
        elif address and subnets and not any(address in range_of(one) for one in subnets):
            yield Finding(given, f"`{given}` is in no subnet of the network `{label(network)}`")


@resource_rule("address-taken", FLOATING_IP, ROUTER, severity="error", only_if_sound=True)
def outer_address_taken(owner: ResourceView) -> Iterator[Finding]:
    """Something in the cloud has the address that a floating IP or a gateway asks for."""
    for network, _, given in _outer_requests(owner):
        cloud, address = owner.snapshot, address_in(given)
        if cloud and address and (holder := holder_of(cloud, network.id, address)):
            yield Finding(given, f"{holder} has `{given}` already", _ANOTHER)


# Interfaces


def _joined(cloud: Inventory, router: Router) -> list[tuple[Subnet, str]]:
    """The subnets that a router is on without the stack's doing, and its address on each."""
    ports = (one for one in ports_of_device(cloud, router.id) if not may_own_port(cloud, one))
    addresses = (address for port in ports if is_interface(port) for address in port.addresses)
    found = ((by_id(cloud, cloud.contents.subnets, one.subnet_id), one) for one in addresses)
    return [(subnet, address.ip_address) for subnet, address in found if subnet]


def _joined_by_id(cloud: Inventory, router_id: str | None) -> dict[str, Subnet]:
    router = by_id(cloud, cloud.contents.routers, router_id)
    return {subnet.id: subnet for subnet, _ in _joined(cloud, router)} if router else {}


class _Side(NamedTuple):
    """A subnet that an interface of the stack joins. The key is its id, or else its address."""

    key: str
    cidr: Range | None


def _sides(interface: ResourceView) -> list[_Side] | None:
    """None if they are not all known."""
    cloud = interface.snapshot
    if cloud and (port := port_named(interface, interface["port"])):
        found = [by_id(cloud, cloud.contents.subnets, one.subnet_id) for one in port.addresses]
        return None if None in found else [_Side(one.id, range_of(one)) for one in found if one]
    if made := new_resource(interface, interface["port"], PORT):
        return _sides_of_port(PortRequest(made, made.properties))
    side = _side_named(interface, interface["subnet"])
    return side and [side]


def _side_named(asker: ResourceView, value: ValueView) -> _Side | None:
    if made := new_resource(asker, value, SUBNET):
        return _Side(made.address, routing.range_of(made))
    subnet = subnet_named(asker, value)
    return _Side(subnet.id, range_of(subnet)) if subnet else None


def _sides_of_port(port: PortRequest) -> list[_Side] | None:
    """The subnets on which a new port may get an address."""
    owner, wanted = port.owner, port.fixed_ips()
    if port.written["fixed_ips"].length is None or not port.value_specs.is_unset:
        return None
    named = [_side_named(owner, one.subnet) for one in wanted]
    if wanted and None not in named:
        return [one for one in named if one]
    network = network_named(owner, port.written["network"])
    subnets = all_subnets_of(owner, network) if network else None
    return (subnets and [_Side(one.id, range_of(one)) for one in subnets]) or None


def _certain_side(interface: ResourceView) -> _Side | None:
    sides = _sides(interface)
    return sides[0] if sides and len(sides) == 1 else None


@resource_rule("router-subnet-twice", INTERFACE, severity="error")
def subnet_twice(interface: ResourceView) -> Iterator[Finding]:
    """A router has two interfaces on one subnet."""
    cloud, router = interface.snapshot, router_named(interface, interface["router"])
    side = _certain_side(interface) if router else None
    if cloud and router and side:
        if subnet := cloud.once(_joined_by_id, router.id).get(side.key):
            message = f"the router `{interface['router']}` is on `{label(subnet)}` already"
            yield Finding(routing.target_of(interface), message, "remove this interface")


@resource_rule("router-subnet-without-gateway", INTERFACE, severity="error")
def subnet_without_gateway(interface: ResourceView) -> Iterator[Finding]:
    """A subnet that has no gateway address is added to a router."""
    subnet = subnet_named(interface, interface["subnet"])
    if subnet and subnet.gateway_ip is None:
        message = f"`{label(subnet)}` has no gateway address for the router to take"
        yield Finding(interface["subnet"], message, "give the interface a `port` on the subnet")


@resource_rule("network-not-allowed", INTERFACE, severity="error")
def subnet_not_allowed(interface: ResourceView) -> Iterator[Finding]:
    """A subnet is another project's, which only lets this one see it."""
    cloud, given = interface.snapshot, interface["subnet"]
    subnet, network = subnet_named(interface, given), network_of_subnet(interface, given)
    if cloud and subnet and network and is_foreign(cloud, subnet.project_id) and not network.shared:
        help = "to reach an external network, name it in the router's `external_gateway_info`"
        yield Finding(given, f"`{label(subnet)}` is another project's, and is not shared", help)


@resource_rule("router-gateway-address-taken", INTERFACE, severity="error", only_if_sound=True)
def gateway_address_taken(interface: ResourceView) -> Iterator[Finding]:
    """A router needs the gateway address of a subnet, and something else takes it too."""
    cloud, subnet = interface.snapshot, subnet_named(interface, interface["subnet"])
    gateway = parse_address(subnet.gateway_ip or "") if subnet else None
    if cloud and subnet and gateway and (holder := holder_of(cloud, subnet.network_id, gateway)):
        yield Finding(
            interface["subnet"],
            f"{holder} has `{gateway}`, the gateway address of `{label(subnet)}`, already",
            "give the router a `port` on the subnet, in place of `subnet`",
        )


def _router_key(asker: ResourceView, value: ValueView) -> str | None:
    """The id of an existing router, or the address of a new one."""
    if made := new_resource(asker, value, ROUTER):
        return made.address
    router = router_named(asker, value)
    return router.id if router else None


@index(INTERFACE)
def _interfaces(interface: ResourceView) -> Iterator[tuple[Hashable, list[_Side] | None]]:
    """Under its router and under each subnet that it may be on; None for what is not known."""
    sides = _sides(interface)
    yield ("router", _router_key(interface, interface["router"])), sides
    for key in [None] if sides is None else (side.key for side in sides):
        yield ("subnet", key), sides


@index(INTERFACE)
def _old_subnets_joined(interface: ResourceView) -> Iterator[tuple[Hashable, Subnet]]:
    """By router and range, the existing subnets that the stack puts it on."""
    cloud, side = interface.snapshot, _certain_side(interface)
    if cloud and side and (subnet := by_id(cloud, cloud.contents.subnets, side.key)):
        router = _router_key(interface, interface["router"])
        yield from ((key, subnet) for key, _ in range_keys(router, range_of(subnet)))


@index(GATEWAY, "AWS::EC2::SubnetRouteTableAssociation", "AWS::EC2::VPCGatewayAttachment")
def _other_joins(_: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """These change what a router is on, and the rules here do not follow them."""
    yield None, None


def _outer_network_of(asker: ResourceView, router: ValueView) -> Network | None:
    if made := new_resource(asker, router, ROUTER):
        return network_named(made, outer_network(made))
    cloud, found = asker.snapshot, router_named(asker, router)
    return (
        by_id(cloud, cloud.contents.networks, found.gateway_network_id) if cloud and found else None
    )


@resource_rule("router-subnets-overlap", INTERFACE, severity="error", only_if_sound=True)
def subnets_overlap(interface: ResourceView) -> Iterator[Finding]:
    """Two subnets of one router share addresses."""
    cloud, given = interface.snapshot, interface["router"]
    side, key = _certain_side(interface), _router_key(interface, given)
    if cloud is None or side is None or side.cidr is None or key is None:
        return
    router, outer = router_named(interface, given), _outer_network_of(interface, given)
    known = cloud.once(_subnets_by_range, router and router.id, outer and outer.id)
    others = chain(
        (subnet for at in overlap_keys(None, side.cidr) for subnet in known.get(at, ())),
        # Two new subnets need no snapshot, so another rule has them.
        (
            match.item
            for at in overlap_keys(key, side.cidr)
            for match in interface.find(_old_subnets_joined, at)
        ),
    )
    for other in others:
        if other.id != side.key:
            theirs = range_of(other)
            message = (
                f"`{side.cidr}` overlaps `{theirs}` of `{label(other)}`, which the router is on"
            )
            help = "give the subnets of one router separate ranges"
            yield Finding(routing.target_of(interface), message, help)
            return


def _subnets_by_range(
    cloud: Inventory, router_id: str | None, outer_id: str | None
) -> dict[Hashable, list[Subnet]]:
    """Those that a router is on already, and those of its gateway's network."""
    outer = by_id(cloud, cloud.contents.networks, outer_id)
    joined = cloud.once(_joined_by_id, router_id).values()
    found: dict[Hashable, list[Subnet]] = {}
    for subnet in (*joined, *(subnets_of(cloud, outer) if outer else ())):
        for key, _ in range_keys(None, range_of(subnet)):
            found.setdefault(key, []).append(subnet)
    return found


# Routes


@resource_rule("route-nexthop-is-router", ROUTE, ROUTE_SET, severity="error")
def nexthop_is_router(resource: ResourceView) -> Iterator[Finding]:
    """A route's next hop is an address of the router itself."""
    cloud, router = resource.snapshot, router_named(resource, router_of(resource))
    if cloud is None or router is None:
        return
    own = [address for _, address in _joined(cloud, router)]
    own += (one.ip_address for one in router.gateway_addresses)
    for hop in (route["nexthop"] for route in routes_of(resource)):
        if address_in(hop) in [*map(parse_address, own)]:
            help = "give the address of the machine that passes the traffic on"
            yield Finding(hop, f"the next hop `{hop}` is the router's own address", help)


def _ranges_of_router(asker: ResourceView, given: ValueView) -> list[Range] | None:
    """All that it will be on. None if they are not all known."""
    cloud, key = asker.snapshot, _router_key(asker, given)
    if cloud is None or key is None or not _sees_all_joins(asker, ("router", None)):
        return None
    ranges: list[Range | None] = []
    for match in asker.find(_interfaces, ("router", key)):
        ranges += [None] if match.item is None else (side.cidr for side in match.item)
    if router := router_named(asker, given):
        if cloud.contents.ports is None or router.project_id != cloud.contents.project.id:
            return None
        for port in ports_of_device(cloud, router.id):
            subnets = (
                by_id(cloud, cloud.contents.subnets, one.subnet_id) for one in port.addresses
            )
            ranges += (range_of(subnet) if subnet else None for subnet in subnets)
        has_gateway = router.gateway_network_id is not None
    else:
        made = new_resource(asker, given, ROUTER)
        has_gateway = made is None or not outer_network(made).is_unset
    outer = _outer_network_of(asker, given)
    outer_subnets = all_subnets_of(asker, outer) if outer else None
    if None in ranges or (has_gateway and outer_subnets is None):
        return None
    return [*filter(None, ranges), *map(range_of, outer_subnets or ())]


@index(PORT)
def _ports_with_devices(port: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """A port can be made an interface by hand."""
    if not sent(port, "device_id").is_unset:
        yield None, None


def _sees_all_joins(asker: ResourceView, not_known: Hashable) -> bool:
    others = chain(
        asker.find(_interfaces, not_known),
        asker.find(_other_joins, None),
        asker.find(_ports_with_devices, None),
    )
    return asker.sees_everything and not any(others)


@resource_rule("route-nexthop-unconnected", ROUTE, ROUTE_SET, severity="error")
def nexthop_unconnected(resource: ResourceView) -> Iterator[Finding]:
    """A route's next hop is on none of the router's subnets."""
    router = router_of(resource)
    ranges = _ranges_of_router(resource, router)
    for given in (route["nexthop"] for route in routes_of(resource)):
        hop = address_in(given)
        # A port also gets an address, unasked, on each IPv6 subnet that configures itself.
        if (
            ranges is not None
            and hop
            and hop.version == 4
            and not any(hop in one for one in ranges)
        ):
            message = f"the next hop `{given}` is on none of the subnets of `{router}`"
            help = "use an address on one of them, or add an interface on the next hop's subnet"
            yield Finding(given, message, help)


# Floating IPs


def _subnets_bound(binding: Binding) -> list[_Side] | None:
    """The subnets of the port, of which one needs a way out. None if they are not all known."""
    owner, cloud = binding.owner, binding.owner.snapshot
    given = binding.port
    if (server := server_of_port(owner, given)) and server["networks"].length == 1:
        if server["networks"][0]["port"].is_unset:
            return _sides_of_port(PortRequest(server, server["networks"][0]))
        given = server["networks"][0]["port"]
    if made := new_resource(owner, given, PORT):
        return _sides_of_port(PortRequest(made, made.properties))
    if isinstance(binding.port_key, tuple) and binding.port_key[0] == owner.address:
        # Heat makes this port for a server.
        return _sides_of_port(PortRequest(owner, owner["networks"][binding.port_key[1]]))
    port = port_named(owner, given)
    if cloud is None or port is None or may_own_port(cloud, port):
        return None
    return [_Side(one.subnet_id, None) for one in port.addresses] or None


def _floating_network(binding: Binding) -> str | None:
    owner = binding.owner
    if binding.network is not None:
        network = network_named(owner, binding.network)
        return network.id if network else None
    given = owner["floating_ip" if owner.is_a(FORWARD) else "floatingip_id"]
    found: FloatingIp | None = (
        None if owner.is_a(SERVER) else existing(owner, KINDS["FloatingIP"], given)
    )
    return found.network_id if found else None


def _may_lead_out(asker: ResourceView, cloud: Inventory, key: str, network_id: str) -> bool:
    """Whether a router, in the cloud or in the stack, may join a subnet to an external network."""
    contents = cloud.contents
    if subnet := by_id(cloud, contents.subnets, key):
        # Only a network's own project sees every port on it.
        network = by_id(cloud, contents.networks, subnet.network_id)
        if contents.ports is None or network is None or network.project_id != contents.project.id:
            return True
        for port in interfaces_on(cloud, key):
            router = by_id(cloud, contents.routers, port.device_id)
            if (
                router is None
                or router.gateway_network_id == network_id
                or cloud.may_own(router.id)
            ):
                return True
    for match in asker.find(_interfaces, ("subnet", key)):
        given = match.resource["router"]
        router, made = router_named(asker, given), new_resource(asker, given, ROUTER)
        if router is not None:
            leads_out = router.gateway_network_id == network_id
        elif made is not None and outer_network(made).is_unset:
            leads_out = False
        else:
            outer = _outer_network_of(asker, given)
            leads_out = outer is None or outer.id == network_id
        if leads_out:
            return True
    return False


@resource_rule("floating-ip-unreachable", *BINDERS, FORWARD, severity="error", only_if_sound=True)
def unreachable(owner: ResourceView) -> Iterator[Finding]:
    """No router joins the subnet of a floating IP's port to the external network."""
    cloud = owner.snapshot
    # Neutron does not look for a router if it is told which to use.
    if cloud is None or not owner["value_specs"]["router_id"].is_unset:
        return
    for binding in bindings_of(owner) if cloud.contents.subnets is not None else ():
        sides, network_id = _subnets_bound(binding), _floating_network(binding)
        if sides is None or network_id is None or not _sees_all_joins(owner, ("subnet", None)):
            continue
        if not any(_may_lead_out(owner, cloud, side.key, network_id) for side in sides):
            network = by_id(cloud, cloud.contents.networks, network_id)
            yield Finding(
                binding.port,
                f"no router joins the subnet of `{binding.port}` to "
                f"`{label(network) if network else network_id}`, the floating IP's network",
                f"add an `{INTERFACE}` from the subnet to a router that has its gateway there",
                [] if binding.network is None else [note("its network", binding.network)],
            )


def _port_and_network(floating_ip: FloatingIp) -> list[Hashable]:
    return [(floating_ip.port_id, floating_ip.network_id)]


@resource_rule("floating-ip-twice-on-address", FLOATING_IP, severity="error", only_if_sound=True)
def twice_on_address(floating_ip: ResourceView) -> Iterator[Finding]:
    """Two floating IPs of one network are bound to the same address of a port."""
    cloud, port = floating_ip.snapshot, port_named(floating_ip, floating_ip["port_id"])
    network = network_named(floating_ip, floating_ip["floating_network"])
    if cloud is None or port is None or network is None or len(port.addresses) != 1:
        return
    bound = cloud.grouped(cloud.contents.floating_ips, _port_and_network)
    for other in bound.get((port.id, network.id), ()):
        if not cloud.may_own(other.id):
            message = f"the port `{label(port)}` has the floating IP `{other.address}` already"
            yield Finding(floating_ip["port_id"], message)


def _addresses_bound(binding: Binding) -> list[Address] | None:
    """The IPv4 addresses of the port, if it is one that the cloud has."""
    cloud, port = binding.owner.snapshot, port_named(binding.owner, binding.port)
    if cloud is None or port is None or binding.is_new_port or may_own_port(cloud, port):
        return None
    found = (parse_address(one.ip_address) for one in port.addresses)
    return [one for one in found if one and one.version == 4]


@resource_rule("floating-ip-ambiguous-address", *BINDERS, severity="error", only_if_sound=True)
def ambiguous_address(owner: ResourceView) -> Iterator[Finding]:
    """A floating IP is bound to a port with several IPv4 addresses, and names none of them."""
    for binding in bindings_of(owner):
        if binding.address.is_unset and len(_addresses_bound(binding) or ()) > 1:
            message = (
                f"the port `{binding.port}` has several addresses, and Neutron will not choose"
            )
            yield Finding(binding.port, message, "name one with `fixed_ip_address`")


@resource_rule(
    "floating-ip-address-not-on-port", *BINDERS, FORWARD, severity="error", only_if_sound=True
)
def address_not_on_port(owner: ResourceView) -> Iterator[Finding]:
    """A floating IP is bound to an address that its port does not have."""
    for binding in bindings_of(owner):
        wanted, held = address_in(binding.address), _addresses_bound(binding)
        if wanted and held and wanted not in held:
            message = f"`{binding.address}` is not a fixed address of the port"
            yield Finding(binding.address, message, f"it has {listing([*map(str, held)])}")
