"""A router's extra routes, and the interfaces through which their next hops are reached."""

from __future__ import annotations

import ipaddress
from collections.abc import Hashable, Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import Match, ResourceView, index
from heatc.rules.addresses import Address
from heatc.rules.openstack.routing import INTERFACE, ips_of_interface, key_of, keys_of, range_of

ROUTE = "OS::Neutron::ExtraRoute"
ROUTE_SET = "OS::Neutron::ExtraRouteSet"


def router_of(resource: ResourceView) -> ValueView:
    return resource["router_id" if resource.is_a(ROUTE) else "router"]


def routes_of(resource: ResourceView) -> list[ValueView]:
    """Maps with a `destination` and a `nexthop`."""
    return [resource.properties] if resource.is_a(ROUTE) else list(resource["routes"])


@index(INTERFACE)
def interfaces_by_router(interface: ResourceView) -> Iterator[tuple[Hashable, Address | None]]:
    """Under its router; and under that with each range that it may have, or None if not known.

    The item is the router's own address in the range.
    """
    router = key_of(interface, interface["router"])
    yield from ((key, None) for key in keys_of(interface, interface["router"]))
    ips = ips_of_interface(interface)
    if ips is None or not all(ip.subnets for ip in ips):
        yield (router, None), None
    for ip in ips or ():
        yield from (((router, range_of(subnet)), ip.address) for subnet in ip.subnets)


def interfaces_towards(resource: ResourceView, hop: Address) -> list[Match[Address | None]]:
    """The interfaces of a route's router that may be on a range which is known to hold the hop."""
    router = key_of(resource, router_of(resource))
    if router is None:
        return []
    alone = ipaddress.ip_network(hop)
    ranges = (alone.supernet(new_prefix=length) for length in range(hop.max_prefixlen + 1))
    return [one for wider in ranges for one in resource.find(interfaces_by_router, (router, wider))]
