"""The ways in which a floating IP is bound to a port, and the routers that lie between the two."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from heatc.ir.operations import Op
from heatc.ir.values import Unknown, Value
from heatc.model.value_views import Spot, ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import address_in
from heatc.rules.openstack.networking import PORT, SERVER, new_network
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.openstack.routing import (
    ROUTER,
    FixedIp,
    automatic_ips,
    gateways_by_router,
    gateways_of,
    interfaces_by_subnet,
    ips_of_port,
    key_of,
    may_be_meant,
    new_resource,
    outer_network,
    own_key,
    requested_ip,
)

FLOATING_IP = "OS::Neutron::FloatingIP"
ASSOCIATION = "OS::Neutron::FloatingIPAssociation"
FORWARD = "OS::Neutron::FloatingIPPortForward"
# These give the whole of a floating IP to a port. A forward gives it one port number.
BINDERS = (FLOATING_IP, ASSOCIATION, SERVER)

# The properties for the floating IP, the port, and the port's address.
_PROPERTIES = {
    ASSOCIATION: ("floatingip_id", "port_id", "fixed_ip_address"),
    FORWARD: ("floating_ip", "internal_port", "internal_ip_address"),
}


class Attribute(NamedTuple):
    resource_address: str
    name: str
    last_step: Value


def attribute_in(value: ValueView) -> Attribute | None:
    """The `get_attr` that a value is, under no open condition."""
    found, step = value.sealed, None
    while type(found) is Unknown and found.op in (Op.CONFORM, Op.TEXT, Op.EXPECT):
        found = found.args[0]
    if type(found) is Unknown and found.op is Op.SELECT and isinstance(found.args[1], list):
        found, step = found.args[0], next(reversed(found.args[1]), None)
    if type(found) is Unknown and found.op is Op.ATTR:
        return Attribute(found.args[0], found.args[1], step)
    return None


@index(SERVER)
def _servers(server: ResourceView) -> Iterator[tuple[Hashable, None]]:
    yield server.address, None


def server_of_port(owner: ResourceView, port: ValueView) -> ResourceView | None:
    """The server from whose `addresses` a port is read."""
    found = attribute_in(port)
    if found is None or (found.name, found.last_step) != ("addresses", "port"):
        return None
    return next((one.resource for one in owner.find(_servers, found.resource_address)), None)


def _ips_of(owner: ResourceView, port: ValueView) -> list[FixedIp] | None:
    server = server_of_port(owner, port)
    if server is None or server["networks"].length != 1:
        return ips_of_port(owner, port)
    entry = server["networks"][0]
    if entry["port"].is_unset:
        return _ips_of_own_port(server, entry)
    return ips_of_port(server, entry["port"])


class Binding(NamedTuple):
    owner: ResourceView
    # None if the stack does not make it.
    floating_ip: ResourceView | None
    floating_key: Hashable | None
    # What names the port. Where Heat makes one for a server, what names its subnet or network.
    port: ValueView
    port_key: Hashable | None
    # The port's address, which may be left out.
    address: ValueView
    # All of the port's addresses, if their number is known.
    ips: list[FixedIp] | None

    @property
    def network(self) -> ValueView | None:
        return None if self.floating_ip is None else self.floating_ip["floating_network"]

    @property
    def is_new_port(self) -> bool:
        is_made_by_heat = self.port_key != key_of(self.owner, self.port)
        return is_made_by_heat or new_resource(self.owner, self.port, PORT) is not None

    @property
    def candidates(self) -> list[FixedIp]:
        """Those of the port's addresses that the floating IP may be bound to."""
        wanted = address_in(self.address)
        return [
            ip for ip in self.ips or () if ip.version != 6 and (not wanted or ip.may_be(wanted))
        ]


def bindings_of(owner: ResourceView) -> Iterator[Binding]:
    if owner.is_a(SERVER):
        yield from _bindings_of_server(owner)
    elif owner.is_a(FLOATING_IP):
        port, address = sent(owner, "port_id"), sent(owner, "fixed_ip_address")
        if not port.is_unset:
            ips = _ips_of(owner, port)
            yield Binding(owner, owner, own_key(owner), port, key_of(owner, port), address, ips)
    else:
        names = _PROPERTIES[FORWARD if owner.is_a(FORWARD) else ASSOCIATION]
        yield _by_reference(owner, *(owner[name] for name in names))


def _by_reference(
    owner: ResourceView, floating_ip: ValueView, port: ValueView, address: ValueView
) -> Binding:
    made, ips = new_resource(owner, floating_ip, FLOATING_IP), _ips_of(owner, port)
    return Binding(owner, made, key_of(owner, floating_ip), port, key_of(owner, port), address, ips)


def _bindings_of_server(server: ResourceView) -> Iterator[Binding]:
    for number, entry in enumerate(server["networks"]):
        if not entry["floating_ip"].is_set:
            continue
        binding = _by_reference(server, entry["floating_ip"], entry["port"], entry["fixed_ip"])
        if not entry["port"].is_unset:
            yield binding
        elif entry["subnet"].is_set or entry["port_extra_properties"].is_set:
            yield binding._replace(
                port=entry["network" if entry["subnet"].is_unset else "subnet"],
                port_key=(server.address, number),
                ips=_ips_of_own_port(server, entry),
            )


def _ips_of_own_port(server: ResourceView, entry: ValueView) -> list[FixedIp] | None:
    extra = entry["port_extra_properties"]
    is_plain = extra["no_fixed_ips"].is_unset or extra["no_fixed_ips"].flag is False
    if not is_plain or not extra["value_specs"]["fixed_ips"].is_unset:
        return None
    if entry["subnet"].is_unset and entry["fixed_ip"].is_unset:
        return automatic_ips(server, entry["network"])
    return [requested_ip(server, entry["network"], entry["subnet"], entry["fixed_ip"])]


class Bound(NamedTuple):
    """What an index keeps of a binding."""

    floating_key: Hashable | None
    port_key: Hashable | None
    is_new_port: bool
    network_key: Hashable | None
    address_key: Hashable | None
    names_address: bool
    spot: Spot


def summary_of(binding: Binding) -> Bound:
    owner, network = binding.owner, binding.network
    return Bound(
        binding.floating_key,
        binding.port_key,
        binding.is_new_port,
        None if network is None else key_of(owner, network),
        key_of(owner, binding.address),
        not binding.address.is_unset,
        binding.port.spot,
    )


@index(*BINDERS)
def bindings_by_port(owner: ResourceView) -> Iterator[tuple[Hashable, Bound]]:
    for binding in bindings_of(owner):
        if binding.port_key is not None:
            yield binding.port_key, summary_of(binding)


@index(*BINDERS)
def bindings_by_floating_ip(owner: ResourceView) -> Iterator[tuple[Hashable, Bound]]:
    for binding in bindings_of(owner):
        if binding.floating_key is not None and binding.port_key is not None:
            yield binding.floating_key, summary_of(binding)


class Way(NamedTuple):
    """A router that may lead from a subnet to the network of a floating IP."""

    interface: ResourceView
    # The router itself or a gateway resource. None if the stack does not show the gateway.
    gateway: ResourceView | None


def ways_out(binding: Binding) -> Iterator[Way]:
    """Neutron looks at one router only: it must be on the subnet and on the external network."""
    owner = binding.owner
    for key in (key for ip in binding.candidates for key in ip.subnet_keys):
        for interface in (one.resource for one in owner.find(interfaces_by_subnet, key)):
            gateways = gateways_of(interface, interface["router"])
            for gateway in gateways:
                if not _differ(owner, outer_network(gateway), binding.network):
                    yield Way(interface, gateway)
            router = new_resource(interface, interface["router"], ROUTER)
            if not gateways and (router is None or may_be_meant(router, gateways_by_router)):
                yield Way(interface, None)


def _differ(owner: ResourceView, first: ValueView, second: ValueView | None) -> bool:
    """Whether two networks are certainly not one. Two texts may be its name and its id."""
    if second is None:
        return False
    for one, other in ((first, second), (second, first)):
        if (made := new_network(owner, one)) is None:
            continue
        if (second_made := new_network(owner, other)) is not None:
            return made != second_made
        name = sent(made, "name")
        return other.text is not None and (name.is_unset or name.text not in (None, other.text))
    return False
