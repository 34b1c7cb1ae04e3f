"""What Neutron refuses in a subnet's range, gateway, name servers and host routes."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.addresses import Range, address_in, parse_address, range_in
from heatc.rules.clashes import earlier_overlap, repeats
from heatc.rules.openstack.networking import SUBNET
from heatc.rules.openstack.neutron_subnet_layout import (
    IPV6_MODES,
    automatic_mode,
    cidr_of,
    subnets_by_range,
    version_of,
)
from heatc.rules.openstack.neutron_values import flag_in, sent
from heatc.rules.rule import Finding, note, resource_rule

# By IP version.
_LONGEST_PREFIX_WITH_DHCP = {4: 30, 6: 126}
# By property: the default limit, and Neutron's option that sets it.
_LIST_LIMITS = {
    "dns_nameservers": (5, "max_dns_nameservers"),
    "host_routes": (20, "max_subnet_host_routes"),
}


def _other_addresses(subnet: ResourceView) -> Iterator[ValueView]:
    yield sent(subnet, "gateway_ip")
    yield from sent(subnet, "dns_nameservers")
    for route in sent(subnet, "host_routes"):
        yield route["destination"]
        yield route["nexthop"]


@resource_rule("subnet-ip-version", SUBNET, severity="error")
def subnet_ip_version(subnet: ResourceView) -> Iterator[Finding]:
    """An address or a range is not of its subnet's IP version."""
    cidr, version = sent(subnet, "cidr"), sent(subnet, "ip_version").integer
    if version and (found := range_in(cidr)) and found.version != version:
        message = f"`{cidr}` is an IPv{found.version} range, but `ip_version` is {version}"
        help = f"set `ip_version: {found.version}`; it is 4 by default, whatever `cidr` is"
        yield Finding(cidr, message, help)
    elif version := version_of(subnet):
        for value in _other_addresses(subnet):
            if (found := range_in(value)) and found.version != version:
                message = f"`{value}` is IPv{found.version}, but the subnet is IPv{version}"
                yield Finding(value, message, f"give an IPv{version} address")
                return


def _unfit_for_dhcp(cidr: Range) -> str | None:
    if cidr.prefixlen > (longest := _LONGEST_PREFIX_WITH_DHCP[cidr.version]):
        return f"is smaller than a /{longest}"
    if cidr.is_multicast or cidr.is_loopback:
        return f"is a {'multicast' if cidr.is_multicast else 'loopback'} range"
    return "starts at `0.0.0.0`" if cidr.version == 4 and int(cidr[0]) == 0 else None


@resource_rule("subnet-range-unusable", SUBNET, severity="error")
def subnet_range_unusable(subnet: ResourceView) -> Iterator[Finding]:
    """Neutron cannot make a subnet of this range."""
    given = sent(subnet, "cidr")
    cidr = range_in(given)
    if cidr is None or version_of(subnet) is None:
        return
    if cidr.prefixlen == 0:
        yield Finding(given, f"a subnet cannot be `{given}`, which holds every address")
    elif cidr.version == 6 and int(cidr[0]) == 0:
        # `value_specs` can ask for prefix delegation, where this range stands for the one to come.
        if subnet["value_specs"].is_unset:
            yield Finding(given, "a subnet cannot start at `::`")
    elif (why := _unfit_for_dhcp(cidr)) and flag_in(sent(subnet, "enable_dhcp")):
        message = f"`{given}` {why}, so it cannot have DHCP"
        yield Finding(given, message, "choose another range, or set `enable_dhcp: false`")


@resource_rule("subnet-gateway-invalid", SUBNET, severity="error")
def subnet_gateway_invalid(subnet: ResourceView) -> Iterator[Finding]:
    """A subnet's gateway is not an address that a router can have."""
    given, cidr = sent(subnet, "gateway_ip"), cidr_of(subnet)
    if given.text == "~":
        message = "the text `~` is not an address"
        yield Finding(given, message, 'write `gateway_ip: ""` for a subnet with no gateway')
    elif cidr and cidr.version == 4 and (gateway := address_in(given)) in (cidr[0], cidr[-1]):
        which = "network" if gateway == cidr[0] else "broadcast"
        message = f"the gateway `{given}` is the {which} address of `{cidr}`"
        yield Finding(given, message, 'give an address between those two, or `""` for no gateway')


@resource_rule("subnet-ipv6-mode", SUBNET, severity="error")
def subnet_ipv6_mode(subnet: ResourceView) -> Iterator[Finding]:
    """A subnet's IPv6 mode does not go with its range, or with DHCP being off."""
    if version_of(subnet) != 6:
        return
    cidr, mode = cidr_of(subnet), automatic_mode(subnet)
    if mode is not None and cidr is not None and cidr.prefixlen != 64:
        message = f"`{mode}` needs a /64, but `{cidr}` is a /{cidr.prefixlen}"
        help = "use a /64, or the mode `dhcpv6-stateful`"
        yield Finding(sent(subnet, "cidr"), message, help, [note("the mode", mode)])
    dhcp = sent(subnet, "enable_dhcp")
    key = next((key for key in IPV6_MODES if sent(subnet, key).is_set), None)
    if key is not None and flag_in(dhcp) is False:
        message = f"`{key}` cannot be set when `enable_dhcp` is false"
        yield Finding(dhcp, message, "leave `enable_dhcp` on, which `slaac` needs too")


@resource_rule("subnet-overlap", SUBNET, severity="error")
def subnet_overlap(subnet: ResourceView) -> Iterator[Finding]:
    """Two subnets of one network overlap."""
    network, cidr = subnet["network"].identity, cidr_of(subnet)
    if network is None or cidr is None:
        return
    if other := earlier_overlap(subnet, subnets_by_range, network, cidr):
        ours, theirs = sent(subnet, "cidr"), sent(other, "cidr")
        message = f"`{ours}` overlaps `{theirs}`, which `{other.address}` has on the same network"
        help = "give each subnet of a network a range of its own"
        yield Finding(ours, message, help, [note("the other range", theirs)])


def _nameserver_help(text: str) -> str:
    if parse_address(text.strip()):
        return "remove the white space; Heat keeps it when it splits a comma-delimited list"
    if "," in text:
        return "make each address an item of its own"
    return "give the server's address" if text else "use an empty list for no name servers"


@resource_rule("subnet-nameserver-invalid", SUBNET, severity="error")
def subnet_nameserver_invalid(subnet: ResourceView) -> Iterator[Finding]:
    """A subnet's name server is not an IP address, or is listed twice."""
    servers = sent(subnet, "dns_nameservers")
    for server in servers:
        if server.data is not None and address_in(server) is None:
            message = f"the name server `{server}` is not an IP address"
            yield Finding(server, message, _nameserver_help(str(server.data)))
    for server, first in repeats(servers, lambda one: one.text if address_in(one) else None):
        message = f"the name server `{server}` is listed twice"
        yield Finding(server, message, "remove one", [note("first here", first)])


def _route_key(route: ValueView) -> Hashable:
    key = route["destination"].identity, route["nexthop"].identity
    return None if None in key else key


@resource_rule("subnet-host-route-invalid", SUBNET, severity="error")
def subnet_host_route_invalid(subnet: ResourceView) -> Iterator[Finding]:
    """A host route's destination is not a routable range, or the route is listed twice."""
    routes = sent(subnet, "host_routes")
    for given in (route["destination"] for route in routes):
        cidr, address = range_in(given), parse_address((given.text or "").partition("/")[0])
        if cidr is not None and address is not None and address != cidr[0]:
            yield Finding(given, f"the destination `{given}` has host bits set", f"write `{cidr}`")
        elif cidr is not None and cidr.is_loopback:
            yield Finding(given, f"the destination `{given}` is a loopback range")
    for route, first in repeats(routes, _route_key):
        message = f"the route to `{route['destination']}` is listed twice"
        yield Finding(route, message, "remove one", [note("first here", first)])


@resource_rule("neutron-list-too-long", SUBNET)
def subnet_list_too_long(subnet: ResourceView) -> Iterator[Finding]:
    """A list is longer than Neutron allows by default."""
    for key, (limit, option) in _LIST_LIMITS.items():
        items = sent(subnet, key)
        if (items.length or 0) > limit:
            message = f"`{key}` has {items.length} items, and Neutron allows {limit} by default"
            yield Finding(items.key, message, f"shorten it, unless the cloud raises `{option}`")
