"""What Neutron and Heat refuse in a router's extra routes."""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot, ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Address, address_in, parse_address, range_in
from heatc.rules.openstack.extra_routes import (
    ROUTE,
    ROUTE_SET,
    interfaces_by_router,
    interfaces_towards,
    router_of,
    routes_of,
)
from heatc.rules.openstack.networking import PORT, subnets_on
from heatc.rules.openstack.routing import (
    ROUTER,
    gateways_by_router,
    gateways_of,
    has_entry,
    key_of,
    may_be_meant,
    may_hold,
    new_resource,
    outer_network,
    own_key,
)
from heatc.rules.rule import Finding, note, resource_rule

# Neutron's parser has taken short forms such as `10.9/16` in some releases.
_SHORT_RANGE = re.compile(r"\d{1,3}(\.\d{1,3}){0,2}/\d{1,2}")
# An external network is less likely to have one of these than any other range.
_INNER_RANGES = tuple(
    map(ipaddress.ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"))
)


def _destination_fault(destination: ValueView) -> Finding | None:
    text, within = destination.text, range_in(destination)
    if text is None or _SHORT_RANGE.fullmatch(text):
        return None
    if within is None:
        help = "write it as an address and a prefix length; the default route is `0.0.0.0/0`"
        return Finding(destination, f"`{destination}` is not a range of addresses", help)
    if "/" not in text:
        return Finding(destination, f"`{destination}` has no prefix length", f"write `{within}`")
    if parse_address(text.partition("/")[0]) != within.network_address:
        message = f"`{destination}` does not start at the first address of its range"
        return Finding(destination, message, f"write `{within}`")
    if within.is_loopback:
        return Finding(destination, f"`{destination}` is a loopback range, which cannot be routed")
    return None


# The routes of a set reach Neutron by another call, which does not check their form.
@resource_rule("route-malformed", ROUTE, severity="error")
def malformed(route: ResourceView) -> Iterator[Finding]:
    """A route's destination is not an exact range, or its next hop is not an address."""
    if (fault := _destination_fault(route["destination"])) is not None:
        yield fault
    hop = route["nexthop"]
    if hop.text is not None and address_in(hop) is None:
        yield Finding(hop, f"the next hop `{hop}` is not an IP address")


@resource_rule("route-nexthop-is-router", ROUTE, ROUTE_SET, severity="error")
def nexthop_is_router(resource: ResourceView) -> Iterator[Finding]:
    """A route's next hop is an address of the router itself."""
    for route in routes_of(resource):
        hop = address_in(route["nexthop"])
        for interface in interfaces_towards(resource, hop) if hop else ():
            if interface.item == hop:
                yield Finding(
                    route["nexthop"],
                    f"the next hop `{route['nexthop']}` is the router's own address",
                    "give the address of the machine that passes the traffic on",
                    [note("the router takes it here", interface.resource)],
                )


@index(PORT)
def _ports_by_device(port: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if (device := port.referent(port["device_id"], ROUTER)) is not None:
        yield own_key(device), None


def _may_have_other_ranges(router: ResourceView, hop: Address) -> bool:
    key = own_key(router)
    # A port also gets an address, unasked, on each IPv6 subnet that configures itself.
    interfaces = router.find(interfaces_by_router, key) if hop.version == 6 else ()
    return (
        any(one.resource["subnet"].is_unset for one in interfaces)
        or has_entry(router, interfaces_by_router, (key, None))
        or has_entry(router, _ports_by_device, key)
        or may_be_meant(router, interfaces_by_router)
        or may_be_meant(router, gateways_by_router)
    )


@resource_rule("route-nexthop-unconnected", ROUTE, ROUTE_SET, severity="error")
def nexthop_unconnected(resource: ResourceView) -> Iterator[Finding]:
    """A route's next hop is on none of the router's subnets."""
    router = new_resource(resource, router_of(resource), ROUTER)
    if router is None:
        return
    for route in routes_of(resource):
        given = route["nexthop"]
        hop = address_in(given)
        if hop is None or interfaces_towards(resource, hop) or _may_have_other_ranges(router, hop):
            continue
        gateways = gateways_of(resource, router_of(resource))
        outside = [subnets_on(one, outer_network(one)) for one in gateways]
        if any(may_hold(subnet, hop) for subnets in outside for subnet in subnets or ()):
            continue
        message = f"the next hop `{given}` is on none of the subnets of `{router.name}`"
        help = "use an address on one of them, or add an interface on the next hop's subnet"
        related = [note("the router", router)]
        if None not in outside:
            yield Finding(given, message, help, related)
        elif any(hop in within for within in _INNER_RANGES):
            message += ", unless its external network has that range"
            yield Finding(given, message, help, related, certain=False)


def _route_key(resource: ResourceView, route: ValueView) -> Hashable | None:
    router = key_of(resource, router_of(resource))
    key = (router, route["destination"].identity, route["nexthop"].identity)
    return None if None in key else key


@index(ROUTE, ROUTE_SET)
def _routes(resource: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    for route in routes_of(resource):
        if (key := _route_key(resource, route)) is not None:
            yield key, route["destination"].spot


@resource_rule("route-duplicate", ROUTE, ROUTE_SET, severity="error")
def duplicate(resource: ResourceView) -> Iterator[Finding]:
    """Two resources give a router the same route."""
    for route in routes_of(resource):
        first = next(resource.find(_routes, _route_key(resource, route)), None)
        if first is not None and (other := first.resource) != resource:
            yield Finding(
                route["destination"],
                f"`{other.address}` gives the router the same route",
                "keep one of the two",
                [note("here", first.item)],
                # Heat looks before it adds, so two that start together may both get through.
                certain=resource.waits_for(other) or other.waits_for(resource),
            )
