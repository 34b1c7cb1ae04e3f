"""Reading IP addresses and ranges, for the rules of every service.

Each function gives None for what is unset, not known or malformed, so a rule is silent about it.
"""

from __future__ import annotations

import functools
import ipaddress
from typing import TypeAlias

from heatc.model.value_views import ValueView

Address: TypeAlias = ipaddress.IPv4Address | ipaddress.IPv6Address
Range: TypeAlias = ipaddress.IPv4Network | ipaddress.IPv6Network


def address_in(value: ValueView) -> Address | None:
    return parse_address(value.text or "")


def range_in(value: ValueView) -> Range | None:
    """A range in CIDR notation. Host bits are dropped, and a bare address is a range of one."""
    return parse_range(value.text or "")


@functools.lru_cache(maxsize=4096)
def parse_address(text: str) -> Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


@functools.lru_cache(maxsize=4096)
def parse_range(text: str) -> Range | None:
    try:
        return ipaddress.ip_network(text, strict=False)
    except ValueError:
        return None
