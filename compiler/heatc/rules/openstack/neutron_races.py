"""Resources that can overtake what they need, as nothing makes Heat wait for it."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.wording import Remedy, advise
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.addresses import address_in
from heatc.rules.openstack.binding_order import waits_for_interface
from heatc.rules.openstack.bindings import (
    BINDERS,
    FORWARD,
    Binding,
    Way,
    bindings_of,
    server_of_port,
    ways_out,
)
from heatc.rules.openstack.extra_routes import (
    ROUTE,
    ROUTE_SET,
    interfaces_towards,
    router_of,
    routes_of,
)
from heatc.rules.openstack.networking import PORT, SERVER, subnets_on
from heatc.rules.openstack.routing import (
    GATEWAY,
    gateways_of,
    may_hold,
    outer_network,
)
from heatc.rules.rule import Finding, note, resource_rule

_JOINS = "joins the subnet to the router"


def _race(early: ResourceView, late: ResourceView, action: str, need: str) -> Finding:
    """A finding on the resource that must be given a `depends_on`."""
    ours, theirs = early.meets(late)
    related = [note(f"this {need}", late)]
    if ours != early:
        related.append(note("this does not wait for it", early))
    if theirs.waits_for(ours):
        return Finding(
            ours,
            f"`{ours.name}` will {action} before `{theirs.name}`, which waits for it, {need}",
            f"rearrange them so that `{ours.name}` can have `depends_on: {theirs.name}`",
            related,
            detail=theirs.name,
        )
    remedy = Remedy("wait", ours.name, theirs.name)
    help: str = advise(f"add `depends_on: {theirs.name}` to `{ours.name}`", remedy)
    if ours.declared is None:
        help = "members of a group cannot wait for each other, so move one of the two out of it"
    message = f"`{ours.name}` can {action} before `{theirs.name}` {need}"
    return Finding(ours, message, help, related, detail=theirs.name)


def _not_awaited(binding: Binding, way: Way) -> list[ResourceView]:
    """What to wait for. An interface comes after its router, and so after a gateway set there."""
    missing = [] if waits_for_interface(binding, way.interface) else [way.interface]
    gateway = way.gateway
    if gateway is None or not gateway.is_a(GATEWAY) or binding.owner.waits_for(gateway):
        return missing
    return [gateway] if gateway.waits_for(way.interface) else [*missing, gateway]


@resource_rule("floating-ip-races-router", *BINDERS, FORWARD, only_if_sound=True)
def floating_ip_races_router(owner: ResourceView) -> Iterator[Finding]:
    """A floating IP can be bound before a router joins its subnet to the external network."""
    for binding in bindings_of(owner):
        # A server takes far longer to boot than an interface takes to make.
        if server_of_port(owner, binding.port) is not None:
            continue
        missing = [_not_awaited(binding, way) for way in ways_out(binding)]
        for late in min(missing, key=len, default=[]):
            need = "gives the router its gateway" if late.is_a(GATEWAY) else _JOINS
            yield _race(owner, late, "bind a floating IP", need)


@resource_rule("route-races-interface", ROUTE, ROUTE_SET, only_if_sound=True)
def route_races_interface(resource: ResourceView) -> Iterator[Finding]:
    """A route can be added before the router is on the subnet of its next hop."""
    for route in routes_of(resource):
        if (hop := address_in(route["nexthop"])) is None:
            continue
        needed = [one.resource for one in interfaces_towards(resource, hop)] or [
            gateway
            for gateway in gateways_of(resource, router_of(resource))
            if any(may_hold(one, hop) for one in subnets_on(gateway, outer_network(gateway)) or ())
        ]
        if needed and not any(map(resource.waits_for, needed)):
            yield _race(
                resource, needed[0], "add a route", "puts the router on its next hop's subnet"
            )


def _requests(owner: ResourceView) -> Iterator[tuple[ValueView, ValueView]]:
    """The network and the address of each request that names no subnet, and so waits for none."""
    if owner.is_a(SERVER):
        for entry in owner["networks"]:
            wants_none = entry["port_extra_properties"]["no_fixed_ips"].flag
            if entry["subnet"].is_unset and entry["port"].is_unset and not wants_none:
                yield entry["network"], entry["fixed_ip"]
    elif owner["fixed_ips"].is_unset and owner["no_fixed_ips"].flag is False:
        yield owner["network"], owner["fixed_ips"][0]["ip_address"]
    else:
        entries = (one for one in owner["fixed_ips"] if one["subnet"].is_unset)
        yield from ((owner["network"], entry["ip_address"]) for entry in entries)


@resource_rule("port-races-subnet", PORT, SERVER, only_if_sound=True)
def port_races_subnet(owner: ResourceView) -> Iterator[Finding]:
    """A port or a server can be made before the subnet from which it needs an address."""
    for network, given in _requests(owner):
        address = address_in(given)
        subnets = subnets_on(owner, network) or ()
        needed = [one for one in subnets if address is None or may_hold(one, address)]
        # Within one template Heat adds the dependency, also where an `if` chooses the network.
        if any(one.stack_address == owner.stack_address for one in needed):
            continue
        if needed and not any(map(owner.waits_for, needed)):
            yield _race(owner, needed[0], "ask for an address", "gives the network its subnet")
