"""The networks, subnets, ports and routers that a snapshot has. This file holds no rules."""

from __future__ import annotations

import ipaddress
from collections.abc import Hashable, Iterator, Sequence

from heatc.catalog.inventory import Inventory
from heatc.catalog.snapshot import FloatingIp, Network, Port, Router, Subnet
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import Address, Range, parse_address, parse_range
from heatc.rules.cloud.things import (
    NETWORK_KIND,
    PORT_KIND,
    ROUTER_KIND,
    SUBNET_KIND,
    by_id,
    existing,
)
from heatc.rules.openstack.networking import SUBNET, new_network
from heatc.rules.openstack.neutron_port_requests import PortRequest


def range_of(subnet: Subnet) -> Range:
    return parse_range(subnet.cidr) or ipaddress.ip_network(subnet.cidr, strict=False)


def network_named(asker: ResourceView, value: ValueView) -> Network | None:
    found: Network | None = existing(asker, NETWORK_KIND, value)
    return found


def subnet_named(asker: ResourceView, value: ValueView) -> Subnet | None:
    found: Subnet | None = existing(asker, SUBNET_KIND, value)
    return found


def port_named(asker: ResourceView, value: ValueView) -> Port | None:
    found: Port | None = existing(asker, PORT_KIND, value)
    return found


def router_named(asker: ResourceView, value: ValueView) -> Router | None:
    found: Router | None = existing(asker, ROUTER_KIND, value)
    return found


def network_of_subnet(asker: ResourceView, value: ValueView) -> Network | None:
    """The existing network of the subnet that a value names, be the subnet new or not."""
    if made := asker.referent(value, SUBNET):
        return network_named(made, made["network"])
    cloud, subnet = asker.snapshot, subnet_named(asker, value)
    return by_id(cloud, cloud.contents.networks, subnet.network_id) if cloud and subnet else None


def network_of(port: PortRequest) -> Network | None:
    if not port.written["network"].is_unset:
        return network_named(port.owner, port.written["network"])
    found = (network_of_subnet(port.owner, wanted.subnet) for wanted in port.fixed_ips())
    return next(filter(None, found), None)


@index(SUBNET)
def new_subnets(subnet: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """By the id of the existing network that each is on; under None if it may be on any."""
    if not subnet.is_external and new_network(subnet, subnet["network"]) is None:
        network = network_named(subnet, subnet["network"])
        yield network and network.id, None


def subnets_of(cloud: Inventory, network: Network) -> list[Subnet]:
    """Those that this user can see, and that the stack has not made."""
    found = (by_id(cloud, cloud.contents.subnets, one) for one in network.subnet_ids)
    return [one for one in found if one is not None and not cloud.may_own(one.id)]


def all_subnets_of(asker: ResourceView, network: Network) -> list[Subnet] | None:
    """None if the user cannot see them all, or the stack may add one."""
    cloud = asker.snapshot
    if cloud is None or not asker.sees_everything or cloud.may_own(network.id):
        return None
    if any(any(asker.find(new_subnets, key)) for key in (network.id, None)):
        return None
    subnets = subnets_of(cloud, network)
    return subnets if len(subnets) == len(network.subnet_ids) else None


def may_own_port(cloud: Inventory, port: Port) -> bool:
    """Itself, or through its server, its load balancer, or its router's interface."""
    device = port.device_id
    return cloud.may_own(
        port.id,
        device,
        device.removeprefix("lb-"),
        f"{device}:port_id={port.id}",
        *(f"{device}:subnet_id={one.subnet_id}" for one in port.addresses),
    )


def _device(port: Port) -> list[str]:
    return [port.device_id]


def ports_of_device(cloud: Inventory, device_id: str) -> Sequence[Port]:
    return cloud.grouped(cloud.contents.ports, _device).get(device_id, ())


def _subnets(port: Port) -> list[str]:
    return [one.subnet_id for one in port.addresses]


def ports_on(cloud: Inventory, subnet_id: str) -> Sequence[Port]:
    return cloud.grouped(cloud.contents.ports, _subnets).get(subnet_id, ())


def is_interface(port: Port) -> bool:
    return port.device_owner in (
        "network:router_interface",
        "network:router_interface_distributed",
        "network:ha_router_replicated_interface",
    )


def _joined_subnets(port: Port) -> list[str]:
    return _subnets(port) if is_interface(port) else []


def interfaces_on(cloud: Inventory, subnet_id: str) -> Sequence[Port]:
    return cloud.grouped(cloud.contents.ports, _joined_subnets).get(subnet_id, ())


def _port_addresses(port: Port) -> list[Hashable]:
    return [(port.network_id, parse_address(one.ip_address)) for one in port.addresses]


def _gateway_addresses(router: Router) -> list[Hashable]:
    network = router.gateway_network_id
    return [(network, parse_address(one.ip_address)) for one in router.gateway_addresses]


def _floating_address(floating_ip: FloatingIp) -> list[Hashable]:
    return [(floating_ip.network_id, parse_address(floating_ip.address))]


def holder_of(cloud: Inventory, network_id: str, address: Address) -> str | None:
    """What has an address, in words. None if nothing is known to, or the stack itself may."""
    contents, key = cloud.contents, (network_id, address)
    for router in cloud.grouped(contents.routers, _gateway_addresses).get(key, ()):
        return None if cloud.may_own(router.id) else f"the router `{router.name or router.id}`"
    for floating_ip in cloud.grouped(contents.floating_ips, _floating_address).get(key, ()):
        return None if cloud.may_own(floating_ip.id) else "a floating IP"
    for port in cloud.grouped(contents.ports, _port_addresses).get(key, ()):
        return None if may_own_port(cloud, port) else user_of(cloud, port)
    return None


def user_of(cloud: Inventory, port: Port) -> str:
    for noun, things in (("router", cloud.contents.routers), ("server", cloud.contents.servers)):
        if device := by_id(cloud, things, port.device_id):
            return f"the {noun} `{device.name or device.id}`"
    if port.device_owner == "network:dhcp":
        return "the network's DHCP server"
    return f"the port `{port.name or port.id}`"


def is_foreign(cloud: Inventory, project_id: str) -> bool:
    """Whether something is another project's, and the user no administrator."""
    ours = cloud.contents.project.id
    return bool(ours) and project_id not in ("", ours) and not cloud.may_be_administrator
