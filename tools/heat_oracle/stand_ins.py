"""What the stand-in cloud answers."""

import zlib
from collections.abc import Callable
from typing import Any
from unittest import mock


def stand_in_attribute(address: str, name: str, schema_type: str | None, properties: Any) -> Any:
    """A stable value shaped like the real service's, for a cloud attribute."""
    number = zlib.crc32(address.encode())
    ip = f"10.{number >> 16 & 255}.{number >> 8 & 255}.{number % 250 + 2}"
    mac = f"fa:16:3e:{number >> 16 & 255:02x}:{number >> 8 & 255:02x}:{number & 255:02x}"
    subnets = [{"cidr": "10.0.0.0/8", "ip_version": 4, "gateway_ip": "10.0.0.1"}]
    shaped = {
        "fixed_ips": [{"ip_address": ip, "subnet_id": f"subnet-of-{address}"}],
        "networks": {key: [ip] for key in ("private", "ctlplane")},
        "addresses": {
            key: [{"addr": ip, "version": 4, "subnets": subnets}] for key in ("private", "ctlplane")
        },
        "mac_address": mac,
    }
    if "replacement_policy" in properties:  # a port
        shaped |= {"subnets": subnets, "network": {"mtu": 1500, "tags": ["10.0.0.0/8"]}}
    if name in shaped:
        return shaped[name]
    if isinstance(properties.get(name), str):
        return properties[name]
    if name == "deploy_status_code":
        return 0
    if name == "cidr":
        return "10.0.0.0/24"
    if name.lower().endswith(("ip", "address", "ipv4")):
        return ip
    by_type = {"List": [], "Map": {}, "Integer": 1, "Boolean": True}
    return by_type.get(schema_type, f"{address}.{name}")


class StandInPlugin:
    """A client plugin for a cloud that has everything asked of it."""

    service_types = ()

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name in ("is_version_supported", "has_extension"):
            # From 2.92, Nova no longer generates key pairs.
            return lambda what: what != "2.92"
        if name.startswith("is_"):
            return lambda *args: False
        if name.startswith(("find_", "get_")):
            return lambda *args, **kwargs: args[-1] if args else mock.MagicMock()
        if name == "absolute_limits":
            return lambda: dict.fromkeys(
                ("maxServerMeta", "maxPersonality", "maxPersonalitySize"), -1
            )
        return mock.MagicMock()
