"""What Route 53 refuses in a record set or a health check."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.model.outlines import GAPS, has_gap, shown, without_gaps
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.addresses import parse_address
from heatc.rules.rule import Finding, note, resource_rule

GROUP = "AWS::Route53::RecordSetGroup"
RECORDS = ("AWS::Route53::RecordSet", GROUP)
_ROUTING = (
    *("Weight", "Region", "Failover", "GeoLocation"),
    *("GeoProximityLocation", "CidrRoutingConfig"),
)
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_HOST = (r"\S+", "one host name")
# For each type: the form of a value, and that in words. A number in a group has 16 bits.
_FORMS = {
    "CAA": (
        r'\d{1,3}\s+[A-Za-z0-9]+\s+".*"',
        'flags, a tag and a quoted value: `0 issue "ca.example"`',
    ),
    "CNAME": _HOST,
    "MX": (r"(\d{1,9})\s+\S+", "a priority and a host name: `10 mail.example.com`"),
    "NS": _HOST,
    "PTR": _HOST,
    "SRV": (
        r"(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})\s+\S+",
        "a priority, a weight, a port and a host name",
    ),
    "SPF": (rf"(?:{_QUOTED}\s*)+", "text between double quotes"),
    "TXT": (rf"(?:{_QUOTED}\s*)+", "text between double quotes"),
}
_LARGEST_NUMBER = 65535
_LONGEST_STRING = 255
# For each type of health check, what it cannot do without.
_CHECK_NEEDS = {
    "CLOUDWATCH_METRIC": "AlarmIdentifier",
    "HTTP_STR_MATCH": "SearchString",
    "HTTPS_STR_MATCH": "SearchString",
    "RECOVERY_CONTROL": "RoutingControlArn",
    "TCP": "Port",
}


def _records(resource: ResourceView) -> list[ValueView]:
    return list(resource["RecordSets"]) if resource.is_a(GROUP) else [resource.properties]


@resource_rule("route53-record-value", *RECORDS, severity="error")
def record_value(resource: ResourceView) -> Iterator[Finding]:
    """A record's value does not have the form that its type takes."""
    for record in _records(resource):
        kind, values = record["Type"].literal, record["ResourceRecords"]
        if kind in ("CNAME", "SOA") and len({one.identity for one in values if one.is_set}) > 1:
            yield Finding(values.key, f"a `{kind}` record has only one value")
        for value in values:
            if kind and value.literal is not None and (wanted := _wanted(kind, value.literal)):
                message = f"a value of `{kind}` is {wanted}"
                yield Finding(value, f"{message}, unlike {shown(value.literal)}")


def _wanted(kind: str, text: str) -> str:
    """The form of the type's values, if the text does not have it."""
    text = text.strip()
    if kind in ("A", "AAAA"):
        version, address = 4 if kind == "A" else 6, parse_address(text)
        return "" if address and address.version == version else f"an IPv{version} address"
    if kind not in _FORMS:
        return ""
    form, words = _FORMS[kind]
    found = re.fullmatch(form, text, re.DOTALL)
    if found is None or any(int(number) > _LARGEST_NUMBER for number in found.groups()):
        return words
    for string in re.findall(_QUOTED, text, re.DOTALL) if kind in ("SPF", "TXT") else ():
        if len(re.sub(r"\\(\d{3}|.)", "x", string[1:-1])) > _LONGEST_STRING:
            return f"made of quoted strings of at most {_LONGEST_STRING} characters each"
    return ""


@resource_rule("route53-record-form", *RECORDS, severity="error")
def record_form(resource: ResourceView) -> Iterator[Finding]:
    """A record is neither an alias nor values with a `TTL`, or its routing is incomplete."""
    for record in _records(resource):
        alias, values, ttl = record["AliasTarget"], record["ResourceRecords"], record["TTL"]
        if alias.is_set:
            for name in ("TTL", "ResourceRecords"):
                if record[name].is_set:
                    message = f"an alias record cannot have `{name}`"
                    yield Finding(record[name].key, message, related=[note("the alias", alias.key)])
        elif alias.is_unset and values.is_unset:
            yield Finding(values, "a record needs `ResourceRecords` or `AliasTarget`")
        elif alias.is_unset and ttl.is_unset:
            yield Finding(values.key, "`ResourceRecords` needs `TTL` as well")
        routing = [name for name in _ROUTING if record[name].is_set]
        if len(routing) > 1:
            message = f"a record is routed by `{routing[0]}` or by `{routing[1]}`, not both"
            yield Finding(record[routing[1]].key, message)
        elif routing and record["SetIdentifier"].is_unset:
            yield Finding(record[routing[0]].key, f"`{routing[0]}` needs `SetIdentifier` as well")


@resource_rule("route53-name-outside-zone", *RECORDS, severity="error")
def name_outside_zone(resource: ResourceView) -> Iterator[Finding]:
    """A record's name is not one that its hosted zone can hold."""
    zone = resource["HostedZoneName"]
    if zone.shape == "text" and re.search(f"[^.{GAPS}]$", zone.outline):
        message = f"`HostedZoneName` must end with a dot, unlike {shown(zone.outline)}"
        yield Finding(zone, message)
    made = resource.referent(resource["HostedZoneId"], "AWS::Route53::HostedZone")
    zone = zone if made is None else made["Name"]
    apex = _plain(zone.outline)
    if not apex or has_gap(apex) or "\\" in apex:
        return
    for record in _records(resource):
        name, related = record["Name"], [note("the zone", zone)]
        whole = _plain(name.outline)
        end = re.split(f"[{GAPS}]", whole)[-1]
        is_inside = f".{whole}".endswith(f".{apex}") or (
            has_gap(whole) and f".{apex}".endswith(end)
        )
        if not is_inside and "\\" not in whole and without_gaps(whole):
            message = f"{shown(name.outline)} is not in the zone `{zone}`"
            yield Finding(name, message, "a record's name is written in full", related)
        elif whole == apex and record["Type"].literal == "CNAME":
            message = "a `CNAME` record cannot have the zone's own name"
            yield Finding(name, message, "use an `A` record with `AliasTarget`", related)


def _plain(name: str) -> str:
    return name.strip().lower().removesuffix(".")


@resource_rule("route53-health-check", "AWS::Route53::HealthCheck", severity="error")
def health_check(check: ResourceView) -> Iterator[Finding]:
    """A health check lacks what its type needs."""
    settings = check["HealthCheckConfig"]
    kind = settings["Type"]
    needed = _CHECK_NEEDS.get(kind.literal or "")
    if needed and settings[needed].is_unset:
        yield Finding(kind, f"a `{kind}` check needs `{needed}`")
    elif (kind.literal or "").startswith(("HTTP", "TCP")):
        if settings["IPAddress"].is_unset and settings["FullyQualifiedDomainName"].is_unset:
            yield Finding(kind, f"a `{kind}` check needs `IPAddress` or `FullyQualifiedDomainName`")
