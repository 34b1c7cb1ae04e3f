"""What Neutron refuses in the port range of a security rule. A rule has one such fault at most."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.ir import types
from heatc.ir.values import type_of
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.openstack.security_rules import (
    GROUP,
    ICMP,
    RULE,
    WITH_PORTS,
    SecurityRule,
    rules_of,
)
from heatc.rules.rule import Finding, resource_rule


def _is_given(port: ValueView) -> bool:
    """Also true of a number that is not known yet."""
    if port.is_set:
        return True
    return port.identity is not None and types.NULL not in types.members(type_of(port.sealed))


def _limiting_port(rule: SecurityRule) -> ValueView | None:
    """An end of the range, if the rule is certain to have a range that Neutron keeps."""
    return (
        None if rule.may_cover_all_ports else next(filter(_is_given, (rule.low, rule.high)), None)
    )


@resource_rule("security-rule-ports-without-protocol", GROUP, severity="error")
def ports_without_protocol(group: ResourceView) -> Iterator[Finding]:
    """A security rule has ports and no protocol."""
    for rule in rules_of(group):
        if rule.fields["protocol"].is_unset and (port := _limiting_port(rule)) is not None:
            yield Finding(
                port.key,
                "this rule has ports but no `protocol`",
                "add `protocol: tcp` or `protocol: udp`; a rule in `rules` has no default",
            )


@resource_rule("security-rule-protocol-without-ports", GROUP, RULE, severity="error")
def protocol_without_ports(owner: ResourceView) -> Iterator[Finding]:
    """A security rule has ports, and its protocol has none."""
    for rule in rules_of(owner):
        has_no_ports = rule.protocol not in (None, *WITH_PORTS, *ICMP)
        if has_no_ports and (port := _limiting_port(rule)) is not None:
            yield Finding(
                port.key,
                f"the protocol `{rule.fields['protocol']}` has no ports",
                "leave out `port_range_min` and `port_range_max`",
            )


@resource_rule("security-rule-port-zero", GROUP, RULE, severity="error")
def port_zero(owner: ResourceView) -> Iterator[Finding]:
    """A security rule's range of ports starts or ends at 0."""
    for rule in rules_of(owner):
        low, high = rule.low.integer, rule.high.integer
        # For a rule that is a resource, Heat refuses a reversed range first.
        if rule.protocol in WITH_PORTS and 0 in (low, high) and not (low and owner.is_a(RULE)):
            yield Finding(
                rule.low if low == 0 else rule.high,
                f"0 is not a port of `{rule.fields['protocol']}`",
                "ports run from 1 to 65535; for all, leave out both ends, as null counts as 0",
            )


@resource_rule("security-rule-half-range", GROUP, RULE, severity="error")
def half_range(owner: ResourceView) -> Iterator[Finding]:
    """A security rule has only one end of its range of ports."""
    for rule in rules_of(owner):
        if rule.protocol not in WITH_PORTS:
            continue
        for given, missing in ((rule.low, "port_range_max"), (rule.high, "port_range_min")):
            if rule.fields[missing].is_unset and _is_given(given) and given.integer != 0:
                yield Finding(
                    given.key,
                    f"this range of ports has no `{missing}`",
                    "for a single port, give the same number as both ends",
                )


# For a rule that is a resource, Heat checks this itself.
@resource_rule("security-rule-range-reversed", GROUP, severity="error")
def range_reversed(group: ResourceView) -> Iterator[Finding]:
    """A security rule's lowest port is above its highest."""
    for rule in rules_of(group):
        low, high = rule.low.integer, rule.high.integer
        if rule.protocol in WITH_PORTS and low and high and low > high:
            message = f"`port_range_min` is {low}, which is above the `port_range_max` of {high}"
            yield Finding(rule.low, message, "swap the two")


@resource_rule("security-rule-icmp-out-of-range", GROUP, RULE, severity="error")
def icmp_out_of_range(owner: ResourceView) -> Iterator[Finding]:
    """An ICMP rule's type or code is above 255."""
    for rule in rules_of(owner):
        if rule.protocol not in ICMP or rule.may_cover_all_ports:
            continue
        for given, meaning in ((rule.low, "type"), (rule.high, "code")):
            if (given.integer or 0) > 255:
                yield Finding(
                    given,
                    f"for ICMP this is a message's {meaning}, which is at most 255, not {given}",
                    "to allow all of ICMP, leave out `port_range_min` and `port_range_max`",
                )
                break


@resource_rule("security-rule-icmp-code-without-type", GROUP, RULE, severity="error")
def icmp_code_without_type(owner: ResourceView) -> Iterator[Finding]:
    """An ICMP rule has a code and no type."""
    for rule in rules_of(owner):
        has_code = _is_given(rule.high) and (rule.high.integer or 0) <= 255
        if rule.protocol in ICMP and rule.low.is_unset and has_code:
            yield Finding(
                rule.high.key,
                "for ICMP `port_range_max` is the code of a message, and needs a type",
                "give the type as `port_range_min`, or leave out both",
            )
