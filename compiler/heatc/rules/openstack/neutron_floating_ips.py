"""What Neutron refuses when a floating IP is made, or is bound to a port."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.addresses import address_in
from heatc.rules.openstack.bindings import (
    ASSOCIATION,
    BINDERS,
    FLOATING_IP,
    FORWARD,
    Binding,
    Bound,
    attribute_in,
    bindings_by_floating_ip,
    bindings_by_port,
    bindings_of,
    summary_of,
    ways_out,
)
from heatc.rules.openstack.networking import SERVER, subnets_on
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.openstack.routing import (
    INTERFACE,
    has_several_ipv4,
    interfaces_by_subnet,
    internal_network,
    may_be_meant,
    own_key,
    version_of,
)
from heatc.rules.rule import Finding, note, resource_rule


@resource_rule("floating-ip-network-not-external", FLOATING_IP, severity="error")
def network_not_external(floating_ip: ResourceView) -> Iterator[Finding]:
    """A floating IP is taken from a network that is not external, or that has no IPv4 subnet."""
    given = floating_ip["floating_network"]
    if (network := internal_network(floating_ip, given)) is not None:
        yield Finding(
            given,
            f"a floating IP must come from an external network, and `{network.name}` is not one",
            "name the cloud's external network here, not the network of the port",
            [note("the network", network)],
        )
    elif (subnets := subnets_on(floating_ip, given)) is not None and all(
        version_of(subnet) == 6 for subnet in subnets
    ):
        yield Finding(given, f"`{given}` has no IPv4 subnet to take a floating IP from")


@resource_rule("floating-ip-needs-admin", FLOATING_IP, off_by_default=True)
def needs_admin(floating_ip: ResourceView) -> Iterator[Finding]:
    """A floating IP asks for an address, which the default policy does not let members do."""
    if floating_ip["floating_ip_address"].is_set:
        yield Finding(
            floating_ip["floating_ip_address"].key,
            "Neutron's default policy lets only an administrator or a project's manager set "
            "`floating_ip_address`",
            f"leave it out, or bind a floating IP that exists with an `{ASSOCIATION}`",
        )


@resource_rule("floating-ip-port-empty", FLOATING_IP, severity="error")
def port_empty(floating_ip: ResourceView) -> Iterator[Finding]:
    """A floating IP's `port_id` is empty or null."""
    if (port := sent(floating_ip, "port_id")).text == "":
        yield Finding(
            port,
            "an empty or null `port_id` reaches Neutron as an empty id, which it refuses",
            "leave the property out; from version 2021-04-16, an `if` with two arguments can",
        )


def _is_an_address(value: ValueView) -> bool:
    found = attribute_in(value)
    return found.name == "floating_ip_address" if found else address_in(value) is not None


@resource_rule("floating-ip-address-as-id", ASSOCIATION, SERVER, severity="error")
def address_as_id(owner: ResourceView) -> Iterator[Finding]:
    """A floating IP's address is given where its id is needed."""
    entries = (entry["floating_ip"] for entry in owner["networks"])
    for given in (owner["floatingip_id"], *entries):
        if _is_an_address(given):
            yield Finding(
                given,
                "this is the address of a floating IP, and Neutron needs its id",
                "give the id; for a floating IP of the stack, that is `get_resource`",
            )


@resource_rule("floating-ip-without-ipv4", *BINDERS, FORWARD, severity="error")
def without_ipv4(owner: ResourceView) -> Iterator[Finding]:
    """A floating IP is bound to a port that has no IPv4 address, or to an IPv6 address."""
    for binding in bindings_of(owner):
        wanted = address_in(binding.address)
        if wanted is not None and wanted.version == 6:
            message = f"a floating IP cannot be bound to the IPv6 address `{binding.address}`"
            yield Finding(binding.address, message)
        elif binding.ips is not None and all(ip.version == 6 for ip in binding.ips):
            yield Finding(
                binding.port,
                "this port has no IPv4 address for the floating IP to be bound to",
                "put the port on an IPv4 subnet",
            )


@resource_rule("floating-ip-ambiguous-address", *BINDERS, severity="error", only_if_sound=True)
def ambiguous_address(owner: ResourceView) -> Iterator[Finding]:
    """A floating IP is bound to a port with several IPv4 addresses, and names none of them."""
    for binding in bindings_of(owner):
        ips = binding.ips or []
        # Addresses that are all from one subnet are too many if it is IPv4, and of no use if not.
        subnets = {ip.subnet_key for ip in ips}
        are_alike = len(ips) > 1 and len(subnets) == 1 and None not in subnets
        if binding.address.is_unset and (are_alike or has_several_ipv4(ips)):
            where = f", in an `{ASSOCIATION}`" if owner.is_a(SERVER) else ""
            yield Finding(
                binding.port,
                f"`{binding.port}` has several addresses, and Neutron will not choose one for the "
                "floating IP",
                f"name one with `fixed_ip_address`{where}",
            )


@resource_rule(
    "floating-ip-address-not-on-port", *BINDERS, FORWARD, severity="error", only_if_sound=True
)
def address_not_on_port(owner: ResourceView) -> Iterator[Finding]:
    """A floating IP is bound to an address that its port does not have."""
    for binding in bindings_of(owner):
        if binding.ips and address_in(binding.address) and not binding.candidates:
            yield Finding(
                binding.address,
                f"`{binding.address}` is not a fixed address of the port",
                "use an address from the port's `fixed_ips`",
                [note("the port", binding.port)],
            )


@resource_rule("floating-ip-unreachable", *BINDERS, FORWARD, severity="error", only_if_sound=True)
def unreachable(owner: ResourceView) -> Iterator[Finding]:
    """No router joins the subnet of a floating IP's port to the external network."""
    # Neutron does not look for a router if it is told which to use.
    if not owner["value_specs"]["router_id"].is_unset:
        return
    for binding in bindings_of(owner):
        ips = binding.candidates
        if not ips or not all(ip.subnets for ip in ips) or any(ways_out(binding)):
            continue
        subnets = [subnet for ip in ips for subnet in ip.subnets]
        if not any(may_be_meant(subnet, interfaces_by_subnet) for subnet in subnets):
            yield _no_way_out(binding, subnets[0])


def _no_way_out(binding: Binding, subnet: ResourceView) -> Finding:
    joined = next(subnet.find(interfaces_by_subnet, own_key(subnet)), None)
    if joined is None:
        return Finding(
            binding.port,
            f"the floating IP cannot reach `{subnet.name}`, which is joined to no router",
            f"add an `{INTERFACE}` from the subnet to a router on the external network",
            [note("the subnet", subnet)],
        )
    router = joined.resource["router"]
    return Finding(
        binding.port,
        f"the floating IP cannot reach `{subnet.name}`, as its router `{router}` has no gateway "
        "on the floating IP's network",
        "name that network in the router's `external_gateway_info`",
        [note("the subnet is joined to the router here", router)],
    )


def _stays(owner: ResourceView, bound: Bound) -> bool:
    """Whether no other binding moves the floating IP elsewhere."""
    others = owner.find(bindings_by_floating_ip, bound.floating_key)
    return all(other.item.port_key == bound.port_key for other in others)


def _share_address(first: Bound, second: Bound) -> bool:
    # A binding that names no address needs the port to have only one.
    if not (first.names_address and second.names_address):
        return True
    return first.address_key is not None and first.address_key == second.address_key


@resource_rule("floating-ip-twice-on-address", *BINDERS, severity="error", only_if_sound=True)
def twice_on_address(owner: ResourceView) -> Iterator[Finding]:
    """Two floating IPs of one network are bound to the same address of a port."""
    for binding in bindings_of(owner):
        ours = summary_of(binding)
        for other in owner.find(bindings_by_port, ours.port_key):
            theirs = other.item
            if theirs.floating_key == ours.floating_key or ours.network_key is None:
                break
            is_clash = theirs.network_key == ours.network_key and _share_address(ours, theirs)
            if is_clash and _stays(owner, ours) and _stays(owner, theirs):
                yield Finding(
                    binding.port,
                    f"`{other.resource.address}` binds another floating IP of `{binding.network}` "
                    "to the same address of this port",
                    "give each floating IP a port, or a fixed address, of its own",
                    [note("here", theirs.spot)],
                )
                break


@resource_rule("floating-ip-associated-twice", *BINDERS, only_if_sound=True)
def associated_twice(owner: ResourceView) -> Iterator[Finding]:
    """One floating IP is bound to two ports, and only the later binding lasts."""
    for binding in bindings_of(owner):
        first = next(owner.find(bindings_by_floating_ip, binding.floating_key), None)
        if first is None or first.item.port_key == binding.port_key:
            continue
        # A name, an id or an attribute may mean the same port as any other.
        if first.item.is_new_port and binding.is_new_port:
            yield Finding(
                binding.port,
                f"`{first.resource.address}` binds the same floating IP to another port, and "
                "whichever comes later takes it from the other",
                "give each port a floating IP of its own",
                [note("here", first.item.spot)],
            )
