"""What a deployed stack holds, and which of it an update replaces. This file holds no rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from heatc.catalog.inventory import Inventory
from heatc.catalog.snapshot import Address, Owned, Port, Server, ServerGroup
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.addresses import parse_address, parse_range
from heatc.rules.cloud import demands
from heatc.rules.cloud.demands import PORTS, RULES, Amounts, Key
from heatc.rules.cloud.existing_networks import network_named, ports_of_device, subnets_of
from heatc.rules.cloud.stack_disks import flavor_of
from heatc.rules.cloud.things import IMAGE_KIND, by_id, existing
from heatc.rules.openstack.networking import PORT, SERVER, SUBNET
from heatc.rules.openstack.neutron_subnet_layout import cidr_of

# The lists in which an id alone shows what a thing counts against.
_LISTED = {
    "networks": Key("network", "network"),
    "subnets": Key("network", "subnet"),
    "routers": Key("network", "router"),
    "floating_ips": Key("network", "floatingip"),
    "security_groups": Key("network", "security_group"),
    "subnet_pools": Key("network", "subnetpool"),
    "key_pairs": Key("compute", "key_pairs"),
    "server_groups": Key("compute", "server_groups"),
    "load_balancers": Key("load_balancer", "loadbalancer"),
    "listeners": Key("load_balancer", "listener"),
    "load_balancer_pools": Key("load_balancer", "pool"),
    "l7_policies": Key("load_balancer", "l7policy"),
}


def can_be_measured(cloud: Inventory, key: Key) -> bool:
    """Whether the snapshot shows how much of it the stack holds."""
    contents = cloud.contents
    if cloud.owned is None or not cloud.owned:
        return cloud.owned is not None
    needed: list[object] = []
    if key.name in ("instances", "cores", "ram") or key.service == "volume":
        own = (one for one in contents.servers or () if cloud.may_own(one.id))
        needed += contents.servers, *(one.vcpus for one in own)
    needed += [contents.volumes] * (key.service == "volume")
    needed += [contents.ports] * (key == PORTS or key.service == "addresses")
    needed += [contents.security_groups] * (key == RULES)
    return all(one is not None for one in needed)


def _at(cloud: Inventory, addresses: Iterable[Address]) -> Iterator[Amounts]:
    for one in addresses:
        if subnet := by_id(cloud, cloud.contents.subnets, one.subnet_id):
            yield demands.of_address(subnet, parse_address(one.ip_address))


def _of_port(cloud: Inventory, port: Port) -> Amounts:
    return sum(_at(cloud, port.addresses), Counter([PORTS]))


def _members(group: ServerGroup) -> tuple[str, ...]:
    return group.member_ids


def _of_server(cloud: Inventory, server: Server) -> Iterator[Amounts]:
    """With the volumes and ports that are no resources of their own."""
    yield demands.of_server(server.vcpus or 0, server.ram or 0)
    for volume in (by_id(cloud, cloud.contents.volumes, one) for one in server.volume_ids):
        if volume and not cloud.may_own(volume.id):
            yield demands.of_volume(volume.size, volume.volume_type)
    for port in ports_of_device(cloud, server.id):
        if not cloud.may_own(port.id):
            yield _of_port(cloud, port)
    for group in cloud.grouped(cloud.contents.server_groups, _members).get(server.id, ()):
        yield Counter([Key("compute", "server_group_members", group.id)])


def held_by(cloud: Inventory, owned: Owned) -> Amounts:
    """What the snapshot's lists show of one deployed resource."""
    contents, own_id = cloud.contents, owned.id or ""
    # An attachment has the id of its volume, and holds none of it.
    if not own_id or owned.type.endswith("Attachment"):
        return Counter()
    listed = (key for name, key in _LISTED.items() if by_id(cloud, getattr(contents, name), own_id))
    parts: list[Amounts] = [Counter(listed)]
    if server := by_id(cloud, contents.servers, own_id):
        parts += _of_server(cloud, server)
    if volume := by_id(cloud, contents.volumes, own_id):
        parts.append(demands.of_volume(volume.size, volume.volume_type))
    if port := by_id(cloud, contents.ports, own_id):
        parts.append(_of_port(cloud, port))
    if group := by_id(cloud, contents.security_groups, own_id):
        parts.append(Counter({RULES: sum(not cloud.may_own(one) for one in group.rule_ids)}))
    if router := by_id(cloud, contents.routers, own_id):
        parts += _at(cloud, router.gateway_addresses)
    floating_ip = by_id(cloud, contents.floating_ips, own_id)
    if floating_ip and (network := by_id(cloud, contents.networks, floating_ip.network_id)):
        address = parse_address(floating_ip.address)
        parts += (demands.of_address(one, address) for one in subnets_of(cloud, network))
    parts += (_of_port(cloud, one) for one in ports_of_device(cloud, f"lb-{own_id}"))
    if ":subnet_id=" in own_id:
        parts.append(Counter([PORTS]))
    return sum(parts, Counter())


def _references(resource: ResourceView, value: ValueView) -> Iterator[ResourceView]:
    if found := resource.referent(value):
        yield found
    for inner in (*value, *(item for _, item in value.entries())):
        yield from _references(resource, inner)


def fixed_references(resource: ResourceView) -> set[str]:
    """The addresses of the resources whose ids it holds in properties that cannot be updated."""
    fields: Mapping[str, Any] = resource.type.properties.get("fields", {}) if resource.type else {}
    fixed = (name for name, one in fields.items() if "update" not in one and "default" not in one)
    return {found.address for name in fixed for found in _references(resource, resource[name])}


def is_seen_to_change(resource: ResourceView) -> bool:
    """Whether the snapshot shows another value for a property whose change replaces it."""
    cloud = resource.snapshot
    assert cloud is not None and cloud.owned is not None
    contents, own_id, name = cloud.contents, cloud.owned[resource.address].id, resource.type_name
    if name == SERVER and (server := by_id(cloud, contents.servers, own_id)):
        return _server_changes(resource, server)
    if name == SUBNET and (subnet := by_id(cloud, contents.subnets, own_id)):
        return cidr_of(resource) not in (None, parse_range(subnet.cidr))
    if name == PORT and (port := by_id(cloud, contents.ports, own_id)):
        network = network_named(resource, resource["network"])
        is_moved = network is not None and network.id != port.network_id
        return is_moved or resource["replacement_policy"].text == "REPLACE_ALWAYS"
    return name == "OS::Nova::KeyPair" and resource["name"].text not in (None, own_id)


def _server_changes(resource: ResourceView, server: Server) -> bool:
    flavor, key = flavor_of(resource), resource["key_name"]
    image = existing(resource, IMAGE_KIND, resource["image"])
    sizes = (server.vcpus, server.ram)
    is_resized = flavor is not None and None not in sizes and (flavor.vcpus, flavor.ram) != sizes
    is_rebuilt = image is not None and server.image_id not in (None, image.id)
    key_name = "" if key.is_unset else key.text
    return (
        (is_resized and resource["flavor_update_policy"].text == "REPLACE")
        or (is_rebuilt and resource["image_update_policy"].text == "REPLACE")
        or (None not in (key_name, server.key_name) and key_name != server.key_name)
    )
