"""Heat's custom constraints that need no cloud.

Each accepts what Heat accepts, oddities included. The cron and time zone checks refuse only what
is certainly wrong, because Heat's answer depends on a library and on its host's zone database.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from heatc.ir.values import Data

_LONGEST_DNS_NAME = 255
# These stay text, so that a run compiles only the patterns that it needs.
_OCTET = r"(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
_IPV4 = rf"{_OCTET}(?:\.{_OCTET}){{3}}"
# Heat's patterns end in `$`, which lets one final newline through; so do the next three.
_MAC = (
    r"(?i)(?:H{1,2}([:-])H{1,2}(?:\1H{1,2}){4}"
    r"|H{1,4}([:.-])H{1,4}\2H{1,4}"
    r"|H{5,6}[:-]H{5,6}"
    r"|H{11,12})$"
).replace("H", "[0-9a-f]")
_DNS_LABEL = r"[a-z0-9-]{1,63}$"
_TIMESTAMP = r"""(?ax)
    (?P<year>\d{4})
    (?: (?P<month>-\d\d? | \d\d(?!$))
        (?: (?P<day>-\d\d? | \d\d)
            (?: [ T] (?P<hour>\d\d) (?: :?(?P<minute>\d\d) )?
                (?: :?(?P<second>\d\d?) (?:[.,]\d+)? )?
                (?: Z | [-+] (?P<zone_hour>\d\d) :? (?P<zone_minute>\d\d)? )?
            )?
        )?
    )?$
"""
_CRON_ALIAS = r"(?i)@(?:midnight|hourly|daily|weekly|monthly|yearly|annually)"
# Minute, hour, day of the month, month, day of the week.
_CRON_LARGEST = (59, 23, 31, 12, 7)
_ZONE = (
    r"(?:(?:Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Brazil|Canada|Chile|Etc"
    r"|Europe|Indian|Mexico|Pacific|SystemV|US|posix|right)(?:/[\w+-]+)+|[\w+-]+)"
)


def _ipv6(text: str) -> int | None:
    if ":" not in text or "%" in text:
        return None
    import ipaddress

    try:
        return int(ipaddress.IPv6Address(text))
    except ValueError:
        return None


def _is_address(text: str) -> bool:
    return bool(re.fullmatch(_IPV4, text)) or _ipv6(text) is not None


def _is_ipv6_prefix(text: str) -> bool:
    """A length, or a mask of ones and then zeros, or the reverse."""
    try:
        return 0 <= int(text) <= 128 and not re.search(r"\s", text)
    except ValueError:
        mask = _ipv6(text)
        return mask is not None and bool(re.fullmatch("1*0*|0*1*", f"{mask:0128b}"))


def _is_network(text: str) -> bool:
    """Host bits may be set."""
    address, _, prefix = text.partition("/")
    if re.fullmatch(_IPV4, address):
        return bool(re.fullmatch("3[0-2]|[12]?[0-9]", prefix))
    return _ipv6(address) is not None and _is_ipv6_prefix(prefix)


def is_loose_address(text: str) -> bool:
    """What a subnet's gateway may be: an address, in short forms too, or with an IPv6 scope."""
    if _is_address(text):
        return True
    if ":" in text:
        address, _, scope = text.rpartition("%")
        return 1 <= len(scope) <= 15 and _ipv6(address) is not None
    import socket

    try:
        socket.inet_aton(text)
    except (OSError, ValueError):
        return False
    return True


def _is_dns_name(text: str) -> bool:
    name = text.removesuffix(".")
    labels = name.split(".")
    if text.endswith(".") and len(labels) > 1 and re.match("[0-9]+$", labels[-1]):
        return False
    return len(name) <= _LONGEST_DNS_NAME and all(
        re.match(_DNS_LABEL, label) and label == label.strip("-") for label in labels
    )


def _is_relative_name(text: str) -> bool:
    # Heat keeps room for the shortest domain.
    return not text.endswith(".") and len(text) <= _LONGEST_DNS_NAME - 3 and _is_dns_name(text)


def _is_timestamp(text: str) -> bool:
    match = re.match(_TIMESTAMP, text)
    if match is None:
        return False
    import datetime

    part = {name: abs(int(digits)) for name, digits in match.groupdict().items() if digits}
    offset = 60 * part.pop("zone_hour", 0) + part.pop("zone_minute", 0)
    try:
        datetime.date(part["year"], part.get("month", 1), part.get("day", 1))
        datetime.time(part.get("hour", 0), part.get("minute", 0), part.get("second", 0))
    except ValueError:
        return False
    return offset < 24 * 60


def _may_be_cron(text: str) -> bool:
    fields = text.split()
    if not 5 <= len(fields) <= 7:
        return bool(re.fullmatch(_CRON_ALIAS, text))
    return not any(
        re.fullmatch("[0-9]{1,9}", item) and int(item) > largest
        for field, largest in zip(fields, _CRON_LARGEST, strict=False)
        for item in field.split(",")
    )


def _is_json(text: str) -> bool:
    import json

    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


_FORMATS: dict[str, tuple[Callable[[str], object], str]] = {
    "ip_addr": (_is_address, "is not an IP address"),
    "net_cidr": (_is_network, "is not a network in CIDR notation"),
    "ip_or_cidr": (
        lambda text: _is_address(text) or _is_network(text),
        "is neither an IP address nor a network in CIDR notation",
    ),
    "mac_addr": (lambda text: re.match(_MAC, text), "is not a MAC address"),
    "iso_8601": (_is_timestamp, "is not an ISO 8601 date or time"),
    "dns_name": (_is_dns_name, "is not a DNS name in lower case"),
    "rel_dns_name": (_is_relative_name, "is not a DNS name in lower case with no final dot"),
    "dns_domain": (
        lambda text: text.endswith(".") and _is_dns_name(text),
        "is not a DNS domain in lower case with a final dot",
    ),
    "cron_expression": (_may_be_cron, "is not a cron expression"),
    "timezone": (lambda text: re.fullmatch(_ZONE, text), "is not the name of a time zone"),
    "json_string": (_is_json, "is not JSON text"),
    # Whether the time is still to come depends on the clock.
    "expiration": (lambda text: _is_timestamp(text.strip()), "is not an ISO 8601 date or time"),
}
_REFUSE_EMPTY = frozenset({"ip_addr", "net_cidr", "ip_or_cidr", "mac_addr", "iso_8601"})

OFFLINE: frozenset[str] = frozenset(_FORMATS)


def problem(name: str, value: Data) -> str | None:
    """Why the constraint refuses the value, as a phrase that never quotes it.

    None if the value is fine, or if only a cloud can tell.
    """
    if name not in _FORMATS or (not value and name not in _REFUSE_EMPTY):
        return None
    accepts, phrase = _FORMATS[name]
    return None if isinstance(value, str) and accepts(value) else phrase
