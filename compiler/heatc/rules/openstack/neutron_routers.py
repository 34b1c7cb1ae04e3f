"""What Neutron refuses in routers, their gateways and their interfaces."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Range
from heatc.rules.openstack.networking import PORT, SERVER, SUBNET
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.openstack.routing import (
    GATEWAY,
    INTERFACE,
    ROUTER,
    has_no_gateway,
    has_several_ipv4,
    internal_network,
    ips_of_interface,
    ips_of_port,
    key_of,
    new_resource,
    outer_network,
    range_of,
    requested_ip,
    target_of,
)
from heatc.rules.rule import Finding, note, resource_rule


@resource_rule("router-gateway-not-external", ROUTER, GATEWAY, severity="error")
def gateway_not_external(resource: ResourceView) -> Iterator[Finding]:
    """A router's gateway is on a network that is not external."""
    given = outer_network(resource)
    if (network := internal_network(resource, given)) is not None:
        yield Finding(
            given,
            f"a router's gateway must be on an external network, and `{network.name}` is not one",
            f"name the cloud's external network here, and join `{network.name}` with an "
            f"`{INTERFACE}`",
            [note("the network", network)],
        )


@resource_rule("router-needs-admin", ROUTER, off_by_default=True)
def needs_admin(router: ResourceView) -> Iterator[Finding]:
    """A router has a property that the default policy keeps for administrators."""
    gateway = router["external_gateway_info"]
    for holder, name in (
        (gateway, "enable_snat"),
        (gateway, "external_fixed_ips"),
        (router.properties, "ha"),
        (router.properties, "distributed"),
    ):
        if holder[name].is_set:
            yield Finding(
                holder[name].key,
                f"Neutron's default policy lets only an administrator set `{name}`, to any value",
                "leave it out",
            )


@resource_rule("router-subnet-without-gateway", INTERFACE, severity="error")
def subnet_without_gateway(interface: ResourceView) -> Iterator[Finding]:
    """A subnet that has no gateway address is added to a router."""
    subnet = new_resource(interface, interface["subnet"], SUBNET)
    if subnet is not None and has_no_gateway(subnet):
        yield Finding(
            interface["subnet"],
            f"`{subnet.name}` has no gateway address for the router to take",
            "leave out the subnet's `gateway_ip`, or give the interface a `port` on the subnet",
            [note("an empty `gateway_ip` means none", sent(subnet, "gateway_ip"))],
        )


def _own_subnets(interface: ResourceView) -> list[ResourceView]:
    """Those of the stack's subnets that an interface is certain to be on."""
    return [ip.subnets[0] for ip in ips_of_interface(interface) or () if len(ip.subnets) == 1]


@resource_rule("router-subnet-external-advertisements", INTERFACE, severity="error")
def external_advertisements(interface: ResourceView) -> Iterator[Finding]:
    """An IPv6 subnet that expects advertisements from an outside router is added to a router."""
    for subnet in _own_subnets(interface):
        mode = sent(subnet, "ipv6_address_mode")
        if mode.is_set and sent(subnet, "ipv6_ra_mode").is_unset:
            yield Finding(
                target_of(interface),
                f"`{subnet.name}` has an `ipv6_address_mode` and no `ipv6_ra_mode`, so it expects "
                "a router outside Neutron and cannot join this one",
                f"set `ipv6_ra_mode: {mode}` on the subnet",
                [note("the mode", mode)],
            )


@resource_rule("router-port-unfit", INTERFACE, severity="error")
def port_unfit(interface: ResourceView) -> Iterator[Finding]:
    """A router's port has no address, or more than one IPv4 address."""
    port = interface["port"]
    ips = ips_of_port(interface, port)
    if ips == []:
        yield Finding(
            port, f"`{port}` has no address for the router to take", "give it one on a subnet"
        )
    elif ips and has_several_ipv4(ips):
        yield Finding(
            port,
            f"`{port}` has several IPv4 addresses, and a router's port can have only one",
            "use one port and one interface for each subnet",
        )


@index(INTERFACE)
def _interfaces_by_port(interface: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    if (key := key_of(interface, interface["port"])) is not None:
        yield key, interface["port"].spot


@index(SERVER)
def _servers_by_port(server: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    for entry in server["networks"]:
        if entry["port"].is_set:
            yield key_of(server, entry["port"]), entry["port"].spot


@resource_rule("router-port-in-use", INTERFACE, severity="error")
def port_in_use(interface: ResourceView) -> Iterator[Finding]:
    """A router is given a port that belongs to something else."""
    given, help = interface["port"], "give the router a port of its own"
    if (key := key_of(interface, given)) is None:
        return
    for users in (_interfaces_by_port, _servers_by_port):
        first = next(interface.find(users, key), None)
        if first is not None and first.resource != interface:
            message = f"the port `{given}` is used by `{first.resource.address}` too"
            yield Finding(given, message, help, [note("here", first.item)])
            return
    port = new_resource(interface, given, PORT)
    if port is not None and (device := sent(port, "device_id")).is_set:
        message = f"`{given}` has a `device_id`, so Neutron takes it to be in use"
        yield Finding(given, message, "leave out the port's `device_id`", [note("here", device)])


def _joins(interface: ResourceView) -> Iterator[tuple[Hashable, Hashable]]:
    """The keys of an interface's router and of each subnet that it is certain to be on."""
    if (router := key_of(interface, interface["router"])) is not None:
        for ip in ips_of_interface(interface) or ():
            if ip.subnet_key is not None:
                yield router, ip.subnet_key


@index(INTERFACE)
def _interfaces_by_join(interface: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    yield from ((join, target_of(interface).spot) for join in _joins(interface))


@resource_rule("router-subnet-twice", INTERFACE, severity="error", only_if_sound=True)
def subnet_twice(interface: ResourceView) -> Iterator[Finding]:
    """A router has two interfaces on one subnet."""
    for join in _joins(interface):
        first = next(interface.find(_interfaces_by_join, join), None)
        if first is not None and first.resource != interface:
            yield Finding(
                target_of(interface),
                f"`{first.resource.address}` joins the same subnet to this router",
                "keep one of the two interfaces",
                [note("here", first.item)],
            )


@index(INTERFACE)
def _gateway_takers(interface: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    if (key := key_of(interface, interface["subnet"])) is not None:
        yield key, interface["subnet"].spot


@index(PORT, SERVER)
def _address_takers(owner: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    """Ports and servers, by each subnet and address that they ask for."""
    requests = [(owner["network"], one, one["ip_address"]) for one in sent(owner, "fixed_ips")]
    requests += (
        (one["network"], one, one["fixed_ip"]) for one in owner["networks"] if one["port"].is_unset
    )
    for network, entry, address in requests:
        if address.is_set:
            ip = requested_ip(owner, network, entry["subnet"], address)
            if ip.subnet_key is not None and ip.address is not None:
                yield (ip.subnet_key, ip.address), address.spot


@resource_rule("router-gateway-address-taken", INTERFACE, severity="error", only_if_sound=True)
def gateway_address_taken(interface: ResourceView) -> Iterator[Finding]:
    """A router needs the gateway address of a subnet, and something else takes it too."""
    subnet = interface["subnet"]
    if subnet.is_unset:
        return
    first = next(interface.find(_gateway_takers, key_of(interface, subnet)), None)
    if first is not None and first.resource != interface:
        yield Finding(
            subnet,
            f"`{first.resource.address}` takes the gateway address of `{subnet}` too",
            "give the second router a `port` on the subnet, in place of `subnet`",
            [note("here", first.item)],
        )
        return
    for ip in ips_of_interface(interface) or ():
        if port := next(interface.find(_address_takers, (ip.subnet_key, ip.address)), None):
            yield Finding(
                subnet,
                f"the router takes `{ip.address}`, the gateway address of `{subnet}`, and "
                f"`{port.resource.address}` asks for it too",
                f"give `{port.resource.name}` another address",
                [note("here", port.item)],
            )


def _ranges(interface: ResourceView) -> Iterator[tuple[Hashable, Range, ResourceView]]:
    if (router := key_of(interface, interface["router"])) is not None:
        for subnet in _own_subnets(interface):
            # Every subnet that waits for a delegated prefix has the same stand-in, `::/64`.
            if (within := range_of(subnet)) is not None and int(within.network_address):
                yield router, within, subnet


@index(INTERFACE)
def _interfaces_by_range(
    interface: ResourceView,
) -> Iterator[tuple[Hashable, tuple[Hashable, Spot]]]:
    for router, within, subnet in _ranges(interface):
        yield (router, within), (key_of(subnet, subnet["network"]), subnet["cidr"].spot)


@resource_rule("router-subnets-overlap", INTERFACE, severity="error", only_if_sound=True)
def subnets_overlap(interface: ResourceView) -> Iterator[Finding]:
    """Two subnets of one router share addresses."""
    # Of two ranges that overlap one holds the other, so the narrower one looks for the wider.
    for router, within, subnet in _ranges(interface):
        for length in range(within.prefixlen + 1):
            wider = within.supernet(new_prefix=length)
            first = next(interface.find(_interfaces_by_range, (router, wider)), None)
            if first is None or first.resource == interface:
                continue
            network, spot = first.item
            # On one network the overlap is the subnets' own fault.
            if network != key_of(subnet, subnet["network"]):
                yield Finding(
                    target_of(interface),
                    f"`{within}` of `{subnet.name}` overlaps `{wider}`, which "
                    f"`{first.resource.address}` joins to the same router",
                    "give the subnets of one router separate ranges",
                    [note("this range", subnet["cidr"]), note("the other range", spot)],
                )
