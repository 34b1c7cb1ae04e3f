"""The ports and the texts of security groups and their rules."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.wording import quote
from heatc.model import outlines
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.aws.settings import not_above, number_in, required, within, word_in
from heatc.rules.rule import Finding, resource_rule

_GROUP = "AWS::EC2::SecurityGroup"
_TYPES = (_GROUP, f"{_GROUP}Ingress", f"{_GROUP}Egress")
_PROTOCOLS = {"1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"}
_PORTS = ("FromPort", "ToPort")
_PUNCTUATION = "._-:/()#,@[]+=&;{}!$*"
_REFUSED = re.compile(f"[^a-zA-Z0-9 {re.escape(_PUNCTUATION)}]")
_LONGEST_TEXT = 255


def _rules(resource: ResourceView) -> list[ValueView]:
    if resource.type_name != _GROUP:
        return [resource.properties]
    return [*resource["SecurityGroupIngress"], *resource["SecurityGroupEgress"]]


@resource_rule("security-group-ports", *_TYPES, severity="error")
def security_group_ports(resource: ResourceView) -> Iterator[Finding]:
    """The ports of a security group's rule do not suit its protocol."""
    for rule in _rules(resource):
        word = word_in(rule["IpProtocol"])
        protocol = _PROTOCOLS.get(word, word)
        if protocol in ("tcp", "udp", "icmp"):
            yield from required(rule, f"a rule for {protocol.upper()}", *_PORTS)
        if protocol in ("tcp", "udp"):
            yield from _port_range(rule)
        elif protocol in ("icmp", "icmpv6"):
            yield from _type_and_code(rule)


def _port_range(rule: ValueView) -> Iterator[Finding]:
    if all(number_in(rule[name]) == -1 for name in _PORTS):
        return
    faults = [found for name in _PORTS for found in within(rule[name], f"`{name}`", 0, 65535)]
    yield from faults or not_above(rule, *_PORTS)


def _type_and_code(rule: ValueView) -> Iterator[Finding]:
    yield from within(rule["FromPort"], "`FromPort`, which is ICMP's type,", -1, 255)
    yield from within(rule["ToPort"], "`ToPort`, which is ICMP's code,", -1, 255)
    if number_in(rule["FromPort"]) == -1 and number_in(rule["ToPort"]) in range(256):
        message = "`FromPort` is -1, for every ICMP type, so `ToPort` must be -1 too"
        yield Finding(rule["ToPort"], message)


@resource_rule("security-group-text", *_TYPES, severity="error")
def security_group_text(resource: ResourceView) -> Iterator[Finding]:
    """A security group's name or description, or a rule's, is one that EC2 does not take."""
    texts = [("a rule's description", rule["Description"]) for rule in _rules(resource)]
    if resource.type_name == _GROUP:
        name = resource["GroupName"]
        texts += [("a group's name", name), ("a group's description", resource["GroupDescription"])]
        if name.outline.startswith("sg-"):
            yield Finding(name, "a group's name cannot start with `sg-`", detail="start")
    for what, value in texts:
        text = outlines.without_gaps(value.outline)
        # Whether EC2 trims a text before it looks is not documented.
        inner = _REFUSED.search(text.strip("\n"))
        if found := inner or _REFUSED.search(text):
            help = f"use letters, digits, spaces and `{_PUNCTUATION}`"
            if found[0] == "\n":
                help = "write it on one line, or after `>-`"
            message = f"{what} cannot hold the character {quote(found[0])}"
            yield Finding(value, message, help, certain=inner is not None)
        elif len(text) > _LONGEST_TEXT:
            yield Finding(value, f"{what} has {len(text)} characters; the most is {_LONGEST_TEXT}")
