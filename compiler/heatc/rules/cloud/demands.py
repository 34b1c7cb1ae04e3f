"""How much of each quota and address pool a resource takes, at least. This file holds no rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from heatc.catalog.inventory import Inventory
from heatc.catalog.snapshot import Network, Subnet, Volume
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.addresses import Address, address_in, parse_address
from heatc.rules.cloud.existing_networks import (
    network_named,
    network_of,
    range_of,
    router_named,
    subnet_named,
    subnets_of,
)
from heatc.rules.cloud.stack_disks import INSTANCE, flavor_of, source_of
from heatc.rules.cloud.things import KINDS, existing
from heatc.rules.openstack.cinder_attachments import DISKS, OLDER_DISKS, VOLUME
from heatc.rules.openstack.extra_routes import ROUTE, ROUTE_SET, router_of, routes_of
from heatc.rules.openstack.networking import NETWORKS, PORT, SERVER, SUBNET
from heatc.rules.openstack.neutron_port_requests import LOAD_BALANCER, PORT_OWNERS, ports_of
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.openstack.routing import INTERFACE, ROUTER, outer_network

GROUP = "OS::Neutron::SecurityGroup"
FLOATING_IP = "OS::Neutron::FloatingIP"
# Neutron gives every new group a rule for outgoing IPv4, and one for IPv6.
DEFAULT_RULES = 2


class Key(NamedTuple):
    """A quota by its service and name; or the addresses of an existing subnet or network."""

    service: Literal["compute", "network", "volume", "load_balancer", "addresses"]
    name: str
    # For a quota that holds for each server group or router: which. For addresses: the id.
    scope: str = ""


Amounts: TypeAlias = Counter[Key]

PORTS = Key("network", "port")
# Ports that Neutron makes for a router. They count as used, but are themselves never refused.
UNCHECKED_PORTS = Key("network", "port", "unchecked")
RULES = Key("network", "security_group_rule")

_NEUTRON = {
    **dict.fromkeys(NETWORKS, "network"),
    SUBNET: "subnet",
    PORT: "port",
    ROUTER: "router",
    FLOATING_IP: "floatingip",
    GROUP: "security_group",
    "OS::Neutron::SecurityGroupRule": "security_group_rule",
    "OS::Neutron::SubnetPool": "subnetpool",
    "OS::Neutron::RBACPolicy": "rbac_policy",
    "OS::Neutron::Trunk": "trunk",
    "OS::Neutron::VPNService": "vpnservice",
    "OS::Neutron::IKEPolicy": "ikepolicy",
    "OS::Neutron::IPsecPolicy": "ipsecpolicy",
    "OS::Neutron::IPsecSiteConnection": "ipsec_site_connection",
    "OS::Neutron::PortPair": "port_pair",
    "OS::Neutron::PortPairGroup": "port_pair_group",
    "OS::Neutron::PortChain": "port_chain",
    "OS::Neutron::FlowClassifier": "flow_classifier",
    "OS::Nova::FloatingIP": "floatingip",
    "AWS::EC2::EIP": "floatingip",
    "AWS::EC2::NetworkInterface": "port",
    "AWS::EC2::RouteTable": "router",
    "AWS::EC2::SecurityGroup": "security_group",
    "AWS::EC2::Subnet": "subnet",
    "AWS::EC2::VPC": "network router",
}
_OCTAVIA = {
    "LoadBalancer": "loadbalancer",
    "Listener": "listener",
    "Pool": "pool",
    "PoolMember": "member",
    "HealthMonitor": "healthmonitor",
    "L7Policy": "l7policy",
    "L7Rule": "l7rule",
}
# What one resource of a type takes one of.
COUNTED: dict[str, list[Key]] = {
    **{name: [Key("network", one) for one in keys.split()] for name, keys in _NEUTRON.items()},
    **{f"OS::Octavia::{name}": [Key("load_balancer", key)] for name, key in _OCTAVIA.items()},
    "OS::Nova::KeyPair": [Key("compute", "key_pairs")],
    "OS::Nova::ServerGroup": [Key("compute", "server_groups")],
}
_OTHERS = (SERVER, INSTANCE, VOLUME, "AWS::EC2::Volume", INTERFACE, ROUTE, ROUTE_SET)
TAKERS = frozenset((*COUNTED, *_OTHERS))


def of_server(vcpus: int, ram: int) -> Amounts:
    sizes = {"instances": 1, "cores": vcpus, "ram": ram}
    return Counter({Key("compute", name): size for name, size in sizes.items()})


def of_volume(size: int, volume_type: str | None) -> Amounts:
    suffixes = ["", f"_{volume_type}"] if volume_type else [""]
    sizes = {"volumes": 1, "gigabytes": size}
    return Counter({Key("volume", name + end): sizes[name] for name in sizes for end in suffixes})


def is_in_pools(subnet: Subnet, address: Address) -> bool:
    ends = ((parse_address(pool.start), parse_address(pool.end)) for pool in subnet.pools)
    return address in range_of(subnet) and any(
        start and end and int(start) <= int(address) <= int(end) for start, end in ends
    )


def of_address(subnet: Subnet, address: Address | None) -> Amounts:
    """An address that is asked for by its number may lie outside the pools."""
    if address is not None and not is_in_pools(subnet, address):
        return Counter()
    whole = [Key("addresses", "network", subnet.network_id)] * (range_of(subnet).version == 4)
    return Counter([Key("addresses", "subnet", subnet.id), *whole])


def demands_of(resource: ResourceView) -> Amounts:
    cloud, name = resource.snapshot, resource.type_name
    assert cloud is not None
    if resource.is_external:
        return Counter()
    amounts = Counter(COUNTED.get(name, ()))
    if name in (SERVER, INSTANCE):
        amounts += _of_server(cloud, resource)
    elif name == VOLUME:
        amounts += _of_volume(cloud, resource, resource.properties, resource["size"])
    elif name == "AWS::EC2::Volume":
        amounts += of_volume(max(resource["Size"].integer or 1, 1), None)
    elif name == GROUP:
        amounts[RULES] += _rules_of(resource)
    elif name == INTERFACE and resource["subnet"].is_set:
        amounts[UNCHECKED_PORTS] += 1
    elif name == LOAD_BALANCER:
        amounts[PORTS] += 1
    elif name in (ROUTE, ROUTE_SET):
        amounts += _of_routes(resource)
    if _may_be_for_another(resource):
        amounts = Counter()
    return sum(_addresses(cloud, resource), amounts)


def _may_be_for_another(resource: ResourceView) -> bool:
    """An administrator can make things for another project or user."""
    owners = (sent(resource, "tenant_id"), sent(resource, "project_id"), resource["user"])
    project = resource.snapshot.contents.project.id if resource.snapshot else None
    return not all(one.is_unset or one.text == project for one in owners)


def _of_server(cloud: Inventory, server: ResourceView) -> Amounts:
    flavor = flavor_of(server)
    amounts = of_server(flavor.vcpus, flavor.ram) if flavor else of_server(1, 1)
    if server.type_name == INSTANCE:
        return amounts
    amounts[PORTS] += sum(1 for _ in ports_of(server))
    amounts[PORTS] += sum(one["allocate_network"].text == "auto" for one in server["networks"])
    for disk in (*server[DISKS], *server[OLDER_DISKS]):
        if disk["volume_id"].is_unset and (disk["image"].is_set or disk["snapshot_id"].is_set):
            amounts += _of_volume(cloud, server, disk, disk["volume_size"])
    given = server["scheduler_hints"]["group"]
    made = server.referent(given, "OS::Nova::ServerGroup")
    group = existing(server, KINDS["ServerGroup"], given)
    if scope := (made and made.address) or (group and group.id):
        amounts[Key("compute", "server_group_members", scope)] += 1
    return amounts


def _of_volume(
    cloud: Inventory, owner: ResourceView, written: ValueView, size: ValueView
) -> Amounts:
    source, given = source_of(owner, written), written["volume_type"]
    least = source.size if source else 1
    is_restored = not written["backup_id"].is_unset
    if named := existing(owner, KINDS["VolumeType"], given):
        volume_type = None if is_restored else named.name
    elif not given.is_unset:
        volume_type = None
    elif isinstance(source, Volume):
        volume_type = source.volume_type
    else:
        # A source brings its own type, and so may an image.
        sources = ("image", "snapshot_id", "source_volid", "backup_id")
        is_blank = all(written[key].is_unset for key in sources)
        volume_type = cloud.contents.default_volume_type if is_blank else None
    return of_volume(least if is_restored else max(size.integer or least, 1), volume_type)


def _rules_of(group: ResourceView) -> int:
    """Heat removes the default rules if any of the group's own is for outgoing traffic."""
    rules = list(group["rules"])
    are_incoming = all(rule["direction"].text == "ingress" for rule in rules)
    return len(rules) + DEFAULT_RULES * (are_incoming and group["rules"].length == len(rules))


def _of_routes(resource: ResourceView) -> Amounts:
    made = resource.referent(router_of(resource), ROUTER)
    router = router_named(resource, router_of(resource))
    scope = made.address if made else router.id if router else None
    return Counter(
        {Key("network", "router_route", scope): len(routes_of(resource))} if scope else {}
    )


def _addresses(cloud: Inventory, owner: ResourceView) -> Iterator[Amounts]:
    if owner.type_name in PORT_OWNERS:
        for port in ports_of(owner):
            network = network_of(port)
            if network and port.takes_any_address:
                yield Counter([Key("addresses", "network", network.id)])
            for wanted in port.fixed_ips() if network else ():
                yield _one_address(cloud, owner, network, wanted.subnet, wanted.address)
    elif owner.type_name == FLOATING_IP:
        network = network_named(owner, owner["floating_network"])
        subnet, address = owner["floating_subnet"], sent(owner, "floating_ip_address")
        yield _one_address(cloud, owner, network, subnet, address)
    elif owner.type_name == ROUTER:
        network = network_named(owner, outer_network(owner))
        entries = owner["external_gateway_info"]["external_fixed_ips"]
        if network and entries.is_unset and owner["value_specs"].is_unset:
            yield Counter([Key("addresses", "network", network.id)])
        for entry in entries:
            yield _one_address(cloud, owner, network, entry["subnet"], entry["ip_address"])


def _one_address(
    cloud: Inventory,
    owner: ResourceView,
    network: Network | None,
    subnet: ValueView,
    given: ValueView,
) -> Amounts:
    address = address_in(given)
    if network is None or (address is None and not given.is_unset):
        return Counter()
    if named := subnet_named(owner, subnet):
        return of_address(named, address)
    if not subnet.is_unset:
        return Counter()
    if address is None:
        return Counter([Key("addresses", "network", network.id)])
    return sum((of_address(one, address) for one in subnets_of(cloud, network)), Counter())
