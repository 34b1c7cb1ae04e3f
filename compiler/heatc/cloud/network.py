"""A snapshot's parts from Neutron and Octavia."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

from heatc.catalog.snapshot import (
    UNLIMITED,
    Address,
    FloatingIp,
    Network,
    Pool,
    Port,
    Quota,
    Router,
    SecurityGroup,
    Subnet,
)
from heatc.cloud.errors import Unavailable
from heatc.cloud.reading import Reading, named, quotas_in, side_by_side

# Each of Octavia's quotas: the listing that shows its use, and the list within each entry.
_BALANCER_USE = {
    "loadbalancer": ("loadbalancers", None),
    "listener": ("listeners", None),
    "pool": ("pools", None),
    "member": ("pools", "members"),
    "healthmonitor": ("healthmonitors", None),
    "l7policy": ("l7policies", None),
    "l7rule": ("l7policies", "rules"),
}
_OLDER_NAMES = {"loadbalancer": "load_balancer", "healthmonitor": "health_monitor"}


def _all(reading: Reading, things: str) -> Iterator[Any]:
    return reading.cloud.listing("network", f"/{things}", things.replace("-", "_"))


def _owner(item: dict[str, Any]) -> str:
    return item.get("project_id") or item.get("tenant_id") or ""


def _addresses(entries: list[dict[str, str]] | None) -> tuple[Address, ...]:
    return tuple(Address(entry["ip_address"], entry["subnet_id"]) for entry in entries or ())


def networks(reading: Reading) -> tuple[Network, ...]:
    return tuple(
        Network(
            **named(network),
            project_id=_owner(network),
            external=network.get("router:external") or False,
            shared=network.get("shared") or False,
            port_security=network.get("port_security_enabled"),
            subnet_ids=tuple(network["subnets"]),
        )
        for network in _all(reading, "networks")
    )


def subnets(reading: Reading) -> tuple[Subnet, ...]:
    return tuple(
        Subnet(
            **named(subnet),
            network_id=subnet["network_id"],
            cidr=subnet["cidr"],
            project_id=_owner(subnet),
            gateway_ip=subnet.get("gateway_ip"),
            pools=tuple(Pool(pool["start"], pool["end"]) for pool in subnet["allocation_pools"]),
            dhcp=subnet["enable_dhcp"],
            ipv6_address_mode=subnet.get("ipv6_address_mode"),
        )
        for subnet in _all(reading, "subnets")
    )


def routers(reading: Reading) -> tuple[Router, ...]:
    return tuple(
        Router(
            **named(router),
            project_id=_owner(router),
            gateway_network_id=(gateway := router.get("external_gateway_info") or {}).get(
                "network_id"
            ),
            gateway_addresses=_addresses(gateway.get("external_fixed_ips")),
        )
        for router in _all(reading, "routers")
    )


def ports(reading: Reading) -> tuple[Port, ...]:
    return tuple(
        Port(
            **named(port),
            network_id=port["network_id"],
            project_id=_owner(port),
            mac_address=port.get("mac_address") or "",
            addresses=_addresses(port["fixed_ips"]),
            device_owner=port.get("device_owner") or "",
            device_id=port.get("device_id") or "",
        )
        for port in _all(reading, "ports")
    )


def floating_ips(reading: Reading) -> tuple[FloatingIp, ...]:
    return tuple(
        FloatingIp(
            entry["floating_ip_address"],
            entry["id"],
            entry["floating_network_id"],
            _owner(entry),
            entry.get("port_id"),
        )
        for entry in _all(reading, "floatingips")
    )


def _has_default_group(reading: Reading) -> bool:
    with contextlib.suppress(Unavailable):
        quota = reading.once(network_quotas).get("security_group")
        if quota is not None and quota.used is not None:
            return quota.used > 0
    # Neutron creates it with a project's first network or port.
    owners = {network.project_id for network in reading.once(networks)}
    return reading.project_id in owners | {port.project_id for port in reading.once(ports)}


def security_groups(reading: Reading) -> tuple[SecurityGroup, ...]:
    if not _has_default_group(reading):
        # To list groups, or their rules, is to make Neutron create the project's `default` group.
        raise reading.cloud.unavailable(
            "network", "was not asked: the project shows none, and a listing would create `default`"
        )
    return tuple(
        SecurityGroup(
            **named(group),
            project_id=_owner(group),
            rule_ids=tuple(rule["id"] for rule in group.get("security_group_rules") or ()),
        )
        for group in _all(reading, "security-groups")
    )


def network_extensions(reading: Reading) -> tuple[str, ...]:
    return tuple({extension["alias"] for extension in _all(reading, "extensions")})


def network_quotas(reading: Reading) -> dict[str, Quota]:
    path = f"/quotas/{reading.project_id}"
    try:
        return quotas_in(reading.cloud.get("network", f"{path}/details")["quota"], "used")
    except Unavailable as problem:
        if problem.status != 404:  # Without the extension `quota_details`, only limits are told.
            raise
    limits = reading.cloud.get("network", path)["quota"]
    return {name: Quota(max(limit, UNLIMITED)) for name, limit in limits.items()}


def load_balancer_quotas(reading: Reading) -> dict[str, Quota]:
    """Octavia tells only the limits, so what is in use is counted."""
    cloud, own = reading.cloud, {"project_id": reading.project_id}
    limits = cloud.get("load-balancer", f"/lbaas/quotas/{reading.project_id}")["quota"]
    given = {name: limits.get(name, limits.get(_OLDER_NAMES.get(name))) for name in _BALANCER_USE}
    needed = sorted({things for things, _ in _BALANCER_USE.values()})
    listings = side_by_side(
        lambda things: list(cloud.listing("load-balancer", f"/lbaas/{things}", things, own)), needed
    )
    listed = dict(zip(needed, listings, strict=True))
    return {
        name: Quota(given[name], sum(len(one[inner]) if inner else 1 for one in listed[things]))
        for name, (things, inner) in _BALANCER_USE.items()
        if given[name] is not None
    }
