"""A snapshot's parts of which only the names and ids are kept."""

from __future__ import annotations

from heatc.catalog.snapshot import Named
from heatc.cloud.reading import Reading, named


def _names(reading: Reading, service: str, path: str) -> tuple[Named, ...]:
    key = path.rpartition("/")[2].replace("-", "_")
    return tuple(Named(**named(one)) for one in reading.cloud.listing(service, path, key))


def qos_policies(reading: Reading) -> tuple[Named, ...]:
    return _names(reading, "network", "/qos/policies")


def subnet_pools(reading: Reading) -> tuple[Named, ...]:
    return _names(reading, "network", "/subnetpools")


def address_scopes(reading: Reading) -> tuple[Named, ...]:
    return _names(reading, "network", "/address-scopes")


def load_balancers(reading: Reading) -> tuple[Named, ...]:
    return _names(reading, "load-balancer", "/lbaas/loadbalancers")


def listeners(reading: Reading) -> tuple[Named, ...]:
    return _names(reading, "load-balancer", "/lbaas/listeners")


def load_balancer_pools(reading: Reading) -> tuple[Named, ...]:
    return _names(reading, "load-balancer", "/lbaas/pools")


def l7_policies(reading: Reading) -> tuple[Named, ...]:
    return _names(reading, "load-balancer", "/lbaas/l7policies")


def load_balancer_flavors(reading: Reading) -> tuple[Named, ...]:
    return _names(reading, "load-balancer", "/lbaas/flavors")


def load_balancer_zones(reading: Reading) -> tuple[str, ...]:
    found = reading.cloud.listing("load-balancer", "/lbaas/availabilityzones", "availability_zones")
    return tuple(zone["name"] for zone in found)
