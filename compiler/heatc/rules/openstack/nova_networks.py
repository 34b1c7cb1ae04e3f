"""What Nova asks of the networks and ports that a server is given."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot, ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.networking import (
    NETWORKS,
    PORT,
    SERVER,
    SUBNET,
    new_network,
    subnets_on,
)
from heatc.rules.openstack.neutron_port_requests import PortRequest
from heatc.rules.openstack.neutron_values import may_hold
from heatc.rules.rule import Finding, note, resource_rule


@resource_rule("server-without-networks", SERVER, only_if_sound=True)
def without_networks(server: ResourceView) -> Iterator[Finding]:
    """A server has no `networks`, which Nova's client wants from microversion 2.37 on."""
    if server["networks"].is_unset:
        yield Finding(
            server["networks"],
            "`networks` is required where Nova has microversion 2.37 or later",
            "name a network, or give one entry with `allocate_network: auto` or `none`",
        )


@index(SERVER)
def _servers_by_port(server: ResourceView) -> Iterator[tuple[Hashable, tuple[int, Spot]]]:
    for position, entry in enumerate(server["networks"]):
        if entry["port"].is_set:
            yield entry["port"].identity, (position, entry["port"].spot)


@resource_rule("server-port-shared", SERVER, severity="error")
def port_shared(server: ResourceView) -> Iterator[Finding]:
    """A server is given a port that is in use already."""
    for position, entry in enumerate(server["networks"]):
        given = entry["port"]
        first = next(server.find(_servers_by_port, given.identity), None) if given.is_set else None
        if first is None:
            continue
        other, (first_position, spot) = first.resource, first.item
        related = [note("it is first used here", spot)]
        port = server.referent(given, PORT)
        if other != server:
            # Nova reads the port's owner before it writes it, so two servers that start together
            # may both get through, and one then loses the port.
            yield Finding(
                given,
                f"the port `{given}` is given to `{other.address}` too, and can serve only one",
                "give each server a port of its own",
                related,
                certain=server.waits_for(other) or other.waits_for(server),
            )
        elif first_position != position:
            message = f"the port `{given}` is in `networks` twice"
            yield Finding(given, message, "each interface needs a port of its own", related)
        elif port is not None and port["device_id"].is_set:
            yield Finding(
                given,
                f"the port `{given}` has a `device_id`, so Nova takes it to be in use",
                "remove the `device_id`; Nova sets it to the server's id",
                [note("it is set here", port["device_id"])],
            )


def _port_security(network: ResourceView) -> bool | None:
    """None if it is not known."""
    for value in (network["value_specs"], network.properties):
        if not value["port_security_enabled"].is_unset:
            return value["port_security_enabled"].flag
    return True


def _bare_network(server: ResourceView, value: ValueView) -> ResourceView | None:
    """The network that the value refers to, if it is certain to have no subnet."""
    return new_network(server, value) if subnets_on(server, value) == [] else None


def _wants_address(port: ResourceView | None, entry: ValueView) -> bool:
    """Whether an interface is certain not to have asked for an empty list of addresses."""
    settings = entry["port_extra_properties"] if port is None else port.properties
    listed = settings["value_specs"]["fixed_ips"]
    if not listed.is_unset or listed.data == []:
        return False
    # Heat ignores `no_fixed_ips` in `port_extra_properties`.
    return port is None or port["no_fixed_ips"].is_unset or port["no_fixed_ips"].flag is False


@resource_rule("server-network-without-subnet", SERVER, severity="error")
def network_without_subnet(server: ResourceView) -> Iterator[Finding]:
    """A server, or its port, is on a network that has no subnet."""
    for entry in server["networks"]:
        port = server.referent(entry["port"], PORT)
        # A port that asks for a subnet or an address fails first, and Neutron's rules say so.
        if port is not None and port["fixed_ips"].is_unset:
            at, value = entry["port"], port["network"]
        elif entry["port"].is_unset and entry["subnet"].is_unset:
            at = value = entry["network"]
        else:
            continue
        network = _bare_network(server, value)
        if network is None:
            continue
        help = f"add an `{SUBNET}` on `{value}`"
        if _wants_address(port, entry):
            whose = "the server" if port is None else f"the port `{at}`"
            message = f"the network `{value}` has no subnet, so {whose} gets no address"
        elif _port_security(network):
            message = f"the network `{value}` has port security and no subnet, which Nova refuses"
            help += ", or set `port_security_enabled: false` on it"
        else:
            continue
        yield Finding(at, message, help, [note("the network", network)])


def _network_of(server: ResourceView, entry: ValueView) -> ResourceView | None:
    subnet = server.referent(entry["subnet"], SUBNET)
    network = server.referent(entry["network"], *NETWORKS)
    return network or (subnet and server.referent(subnet["network"], *NETWORKS))


@resource_rule("server-groups-without-port-security", SERVER, severity="error", only_if_sound=True)
def groups_without_port_security(server: ResourceView) -> Iterator[Finding]:
    """A server has security groups, but port security is off on one of its interfaces."""
    groups = server["security_groups"]
    if not groups.is_set:
        return
    # Nova drops a list that has only the name `default`. Heat does not, for a port that it makes.
    nova_applies_them = groups.length != 1 or (groups[0].is_set and groups[0].text != "default")
    for entry in server["networks"]:
        network, extras = _network_of(server, entry), entry["port_extra_properties"]
        on_network = _port_security(network) if network else None
        asked = PortRequest(server, entry).setting("port_security_enabled")
        on_port = on_network if asked.is_unset else asked.flag
        heat_makes_port = entry["port"].is_unset and (entry["subnet"].is_set or extras.is_set)
        # `value_specs` can replace the groups that Heat gives the port.
        port_has_them = heat_makes_port and not may_hold(extras["value_specs"], "security_groups")
        if (port_has_them and on_port is False) or (nova_applies_them and on_network is False):
            if network is not None and on_network is False:
                where, setting = f"the network `{network.name}`", network["port_security_enabled"]
            else:
                where, setting = "one of its ports", asked
            yield Finding(
                groups.key,
                f"the server has `security_groups`, but port security is off on {where}",
                f"remove them, or give the server `{PORT}`s and set the groups on those that can "
                "have them",
                [note("it is turned off here", setting)],
            )
            return
