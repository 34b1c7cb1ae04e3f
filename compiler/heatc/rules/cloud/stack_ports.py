"""Ports, servers and load balancers on networks that the cloud has.

Where a fault is one that a stack can have within itself too, it is reported under the same code.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.catalog.inventory import Inventory
from heatc.catalog.snapshot import Port, Subnet
from heatc.diagnostics.wording import listing
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Address, address_in
from heatc.rules.clashes import earlier, earlier_overlap, range_keys
from heatc.rules.cloud.existing_networks import (
    all_subnets_of,
    holder_of,
    is_foreign,
    may_own_port,
    network_named,
    network_of,
    network_of_subnet,
    port_named,
    range_of,
    subnet_named,
    subnets_of,
    user_of,
)
from heatc.rules.cloud.things import label
from heatc.rules.openstack.networking import NETWORKS, PORT, SERVER, SUBNET, new_network
from heatc.rules.openstack.neutron_port_requests import (
    LOAD_BALANCER,
    PORT_OWNERS,
    FixedIp,
    fixed_ips_of,
    ports_of,
)
from heatc.rules.openstack.neutron_subnet_layout import AUTOMATIC_MODES, cidr_of
from heatc.rules.openstack.neutron_values import flag_in, mac_in, may_hold, sent
from heatc.rules.openstack.octavia_parts import uses_amphora
from heatc.rules.rule import Finding, note, resource_rule

_ANOTHER = "choose another address, or leave it out"


def _is_on_another_network(wanted: FixedIp) -> bool:
    owner, given = wanted.port.owner, wanted.port.written["network"]
    if (ours := network_named(owner, given)) is None:
        cloud, subnet = owner.snapshot, subnet_named(owner, wanted.subnet)
        is_old = cloud is not None and subnet is not None and not cloud.may_own(subnet.network_id)
        return is_old and new_network(owner, given) is not None
    if subnet := subnet_named(owner, wanted.subnet):
        return subnet.network_id != ours.id
    theirs = network_of_subnet(owner, wanted.subnet)
    return theirs is not None and theirs.id != ours.id


@resource_rule("fixed-ip-wrong-network", PORT, SERVER, severity="error")
def wrong_network(owner: ResourceView) -> Iterator[Finding]:
    """A port asks for an address from a subnet of another network."""
    for wanted in filter(_is_on_another_network, fixed_ips_of(owner)):
        network = wanted.port.written["network"]
        message = f"the subnet `{wanted.subnet}` is not on the network `{network}`"
        help = "name a subnet of that network, or the network of that subnet"
        yield Finding(wanted.subnet.key, message, help, [note("the port's network", network)])


def _serving(wanted: FixedIp, address: Address) -> Subnet | None:
    """The existing subnet that it names, or else the one that holds its address."""
    owner = wanted.port.owner
    if not wanted.subnet.is_unset:
        return subnet_named(owner, wanted.subnet)
    cloud, network = owner.snapshot, network_of(wanted.port)
    subnets = subnets_of(cloud, network) if cloud and network else ()
    return next((one for one in subnets if address in range_of(one)), None)


def outside(given: ValueView, address: Address, subnet: Subnet) -> Iterator[Finding]:
    cidr = range_of(subnet)
    if address not in cidr:
        why = "is outside"
    elif cidr.version == 4 and address == cidr[0]:
        why = "is the network address of"
    elif cidr.version == 4 and address == cidr[-1] and cidr.prefixlen < 31:
        why = "is the broadcast address of"
    else:
        return
    message = f"`{given}` {why} `{cidr}`, the range of the subnet `{label(subnet)}`"
    yield Finding(given, message, "choose a host's address in that range")


@resource_rule("load-balancer-vip-outside-subnet", LOAD_BALANCER, severity="error")
@resource_rule("fixed-ip-outside-subnet", PORT, SERVER, severity="error")
def outside_subnet(owner: ResourceView) -> Iterator[Finding]:
    """A fixed address is not a usable address of its subnet."""
    for wanted in fixed_ips_of(owner):
        address = address_in(wanted.address)
        if address is None or _is_on_another_network(wanted):
            continue
        if subnet := _serving(wanted, address):
            yield from outside(wanted.address, address, subnet)
        elif wanted.subnet.is_unset and (network := network_of(wanted.port)):
            subnets = all_subnets_of(owner, network)
            if subnets is not None:
                message = f"`{wanted.address}` is in no subnet of the network `{label(network)}`"
                ranges = ", ".join(f"`{one.cidr}`" for one in subnets[:4])
                yield Finding(wanted.address, message, f"it has {ranges or 'none'}")


@resource_rule("fixed-ip-on-slaac", PORT, SERVER, severity="error", only_if_sound=True)
def on_slaac(owner: ResourceView) -> Iterator[Finding]:
    """A port asks for an address on a subnet that computes addresses itself."""
    for wanted in fixed_ips_of(owner):
        address = address_in(wanted.address)
        subnet = _serving(wanted, address) if address else None
        # A router's port may choose, and any port may ask for what its MAC address would give.
        is_plain = all(wanted.port.setting(key).is_unset for key in ("device_owner", "mac_address"))
        if subnet and subnet.ipv6_address_mode in AUTOMATIC_MODES and is_plain:
            yield Finding(
                wanted.address,
                f"`{wanted.address}` cannot be chosen, as the subnet `{label(subnet)}` uses "
                f"`{subnet.ipv6_address_mode}`",
                "leave the address out",
            )


@index(*PORT_OWNERS)
def _claims(owner: ResourceView) -> Iterator[tuple[Hashable, int]]:
    for position, wanted in enumerate(fixed_ips_of(owner)):
        if (address := address_in(wanted.address)) and (network := network_of(wanted.port)):
            yield (network.id, address), position


@resource_rule("fixed-ip-twice", *PORT_OWNERS, severity="error", only_if_sound=True)
def address_twice(owner: ResourceView) -> Iterator[Finding]:
    """One address is asked for twice on one network."""
    # Only a snapshot shows that a name, an id and a subnet stand for the same network.
    for position, wanted in enumerate(fixed_ips_of(owner)):
        address = address_in(wanted.address)
        network = network_of(wanted.port) if address else None
        if network and (first := earlier(owner, _claims, (network.id, address), position)):
            message = f"`{first.resource.address}` already asks for `{wanted.address}`"
            theirs = fixed_ips_of(first.resource)[first.item].address
            yield Finding(wanted.address, message, _ANOTHER, [note("first here", theirs)])


def _mac(port: Port) -> list[Hashable]:
    return [(port.network_id, port.mac_address.lower().replace(":", ""))]


@resource_rule("address-taken", *PORT_OWNERS, severity="error", only_if_sound=True)
def address_taken(owner: ResourceView) -> Iterator[Finding]:
    """Something in the cloud has the address that a port asks for."""
    cloud = owner.snapshot
    for port in ports_of(owner) if cloud else ():
        network = network_of(port)
        if cloud is None or network is None:
            continue
        for wanted in port.fixed_ips():
            address = address_in(wanted.address)
            if address and (holder := holder_of(cloud, network.id, address)):
                yield Finding(wanted.address, f"{holder} has `{wanted.address}` already", _ANOTHER)
        mac = port.setting("mac_address")
        key = (network.id, f"{mac_in(mac) or 0:012x}")
        for other in cloud.grouped(cloud.contents.ports, _mac).get(key, ()):
            if not may_own_port(cloud, other):
                yield Finding(mac, f"{user_of(cloud, other)} has `{mac}` already", _ANOTHER)


@resource_rule("port-security-off", PORT, SERVER, severity="error")
def port_security_off(owner: ResourceView) -> Iterator[Finding]:
    """A port without port security has security groups or allowed address pairs."""
    keys = ("allowed_address_pairs", *(["security_groups"] if owner.type_name == PORT else ()))
    for port in ports_of(owner) if _is_new(owner) else ():
        network = network_of(port)
        if network is None or network.port_security is not False:
            continue
        for key in keys if port.setting("port_security_enabled").is_unset else ():
            if port.setting(key).is_set:
                message = f"`{key}` cannot be used, as `{label(network)}` has port security off"
                help = "remove it, or set `port_security_enabled: true` on the port"
                yield Finding(port.setting(key).key, message, help)


def _is_new(resource: ResourceView) -> bool:
    """One that is deployed has got past these checks, whatever has changed around it since."""
    cloud = resource.snapshot
    return cloud is not None and cloud.is_new(resource.address)


@resource_rule("server-groups-without-port-security", SERVER, severity="error", only_if_sound=True)
def groups_without_port_security(server: ResourceView) -> Iterator[Finding]:
    """A server has security groups, but port security is off on one of its interfaces."""
    groups = server["security_groups"]
    # Nova drops a list that has only the name `default`. Heat does not, for a port that it makes.
    nova_applies_them = groups.length != 1 or (groups[0].is_set and groups[0].text != "default")
    for port in ports_of(server) if groups.is_set and _is_new(server) else ():
        network, entry = network_of(port), port.written
        if network is None or network.port_security is not False:
            continue
        asked = port.setting("port_security_enabled")
        port_has_them = (
            (entry["subnet"].is_set or entry["port_extra_properties"].is_set)
            and not may_hold(port.value_specs, "security_groups")
            and (asked.is_unset or flag_in(asked) is False)
        )
        if nova_applies_them or port_has_them:
            message = (
                f"the server has `security_groups`, but `{label(network)}` has port security off"
            )
            yield Finding(groups.key, message, "remove them")


@resource_rule("server-network-without-subnet", SERVER, severity="error")
def network_without_subnet(server: ResourceView) -> Iterator[Finding]:
    """A server, or its port, is on a network that has no subnet."""
    for entry in server["networks"]:
        port = server.referent(entry["port"], PORT)
        if port is not None:
            is_plain = port["fixed_ips"].is_unset and port["value_specs"].is_unset
            is_plain, given = is_plain and port["no_fixed_ips"].flag is False, port["network"]
        else:
            others = ("port", "subnet", "fixed_ip", "port_extra_properties")
            is_plain, given = all(entry[key].is_unset for key in others), entry["network"]
        network = network_named(server, given) if is_plain else None
        if network and all_subnets_of(server, network) == []:
            message = f"the network `{label(network)}` has no subnet, so the server gets no address"
            yield Finding(given, message)


def _usable_networks(cloud: Inventory) -> list[str]:
    """Those among which Nova chooses, without the stack's own, which an update may drop."""
    ours = cloud.contents.project.id
    usable = (one for one in cloud.contents.networks or () if one.shared or one.project_id == ours)
    return [label(one) for one in usable if not cloud.may_own(one.id)]


def _left_to_nova(server: ResourceView) -> list[ValueView]:
    given = (entry["allocate_network"] for entry in server["networks"])
    return [one for one in given if one.text == "auto" and _is_new(server)]


@resource_rule("ambiguous-name", SERVER, severity="error")
def any_of_several_networks(server: ResourceView) -> Iterator[Finding]:
    """A server leaves its network to Nova, which does not choose among several."""
    for given in _left_to_nova(server):
        if server.snapshot and len(names := server.snapshot.once(_usable_networks)) > 1:
            message = f"`auto` works with at most one network, and the project has {len(names):,}"
            yield Finding(given, message, f"name one, such as {listing(names[:3], 'or')}")


@index(*NETWORKS, "OS::Neutron::SubnetPool", "AWS::EC2::VPC")
def _network_makers(_: ResourceView) -> Iterator[tuple[Hashable, None]]:
    yield None, None


@resource_rule("missing-in-cloud", SERVER, severity="error")
def no_network_to_allocate(server: ResourceView) -> Iterator[Finding]:
    """A server leaves its network to Nova, and there is neither one nor a pool to make one from."""
    cloud = server.snapshot
    if cloud is None or cloud.contents.networks is None or cloud.contents.subnet_pools != ():
        return
    for given in _left_to_nova(server) if server.sees_everything and not cloud.owned else ():
        if not cloud.once(_usable_networks) and not any(server.find(_network_makers, None)):
            message = "the project has no network, and no subnet pool from which to make one"
            yield Finding(given, message, "add a network and a subnet to the stack")


@resource_rule("router-port-in-use", "OS::Neutron::RouterInterface", severity="error")
@resource_rule("server-port-shared", SERVER, severity="error")
def port_in_use(user: ResourceView) -> Iterator[Finding]:
    """A port is in use already."""
    cloud = user.snapshot
    for entry in (user.properties, *user["networks"]):
        port = port_named(user, entry["port"])
        if cloud and port and port.device_id and not may_own_port(cloud, port):
            yield Finding(
                entry["port"], f"the port `{label(port)}` is in use by `{port.device_id}`"
            )


@resource_rule("network-not-allowed", PORT, SERVER, SUBNET, severity="error")
def network_not_allowed(owner: ResourceView) -> Iterator[Finding]:
    """A network is another project's, which only lets this one see it."""
    cloud = owner.snapshot
    if cloud is None or not _is_new(owner):
        return
    for port in ports_of(owner):
        network, given = network_of(port), port.written["network"]
        if network is None or not is_foreign(cloud, network.project_id):
            continue
        at = port.written["subnet"] if given.is_unset else given
        if owner.type_name == SUBNET:
            yield Finding(
                at, f"only the project that owns `{label(network)}` may add a subnet to it"
            )
        elif network.external and not network.shared:
            message = f"`{label(network)}` is external and not shared, so no port may be put on it"
            yield Finding(at, message, "use a network of the project, and a floating IP")


@resource_rule("load-balancer-port-security-off", LOAD_BALANCER)
def balancer_without_port_security(balancer: ResourceView) -> Iterator[Finding]:
    """A load balancer is on a network without port security, which the amphora provider refuses."""
    network = network_of_subnet(balancer, balancer["vip_subnet"])
    if network and network.port_security is False and uses_amphora(balancer) and _is_new(balancer):
        message = f"`{label(network)}` has port security off, which the amphora provider refuses"
        yield Finding(balancer["vip_subnet"], message, "use a subnet of another network")


@index(SUBNET)
def _ranges(subnet: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if (network := network_named(subnet, subnet["network"])) and (cidr := cidr_of(subnet)):
        yield from range_keys(network.id, cidr)


@resource_rule("subnet-overlap", SUBNET, severity="error", only_if_sound=True)
def subnet_overlap(subnet: ResourceView) -> Iterator[Finding]:
    """Two subnets of one network overlap."""
    cloud, cidr = subnet.snapshot, cidr_of(subnet)
    network = network_named(subnet, subnet["network"])
    if cloud is None or network is None or cidr is None:
        return
    if made := earlier_overlap(subnet, _ranges, network.id, cidr):
        message = f"`{cidr}` overlaps the range of `{made.address}`, on the same network"
        yield Finding(sent(subnet, "cidr"), message, "choose another range", [note("here", made)])
    for other in subnets_of(cloud, network):
        if cidr.version == range_of(other).version and cidr.overlaps(range_of(other)):
            message = f"`{cidr}` overlaps `{other.cidr}` of `{label(other)}`, on the same network"
            yield Finding(sent(subnet, "cidr"), message, "choose another range")
