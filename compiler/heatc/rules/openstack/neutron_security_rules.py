"""Whom a security rule admits, and rules that a group has twice."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot
from heatc.model.views import Match, ResourceView, index
from heatc.rules.addresses import range_in
from heatc.rules.openstack.security_rules import GROUP, ONLY_IPV6, RULE, SecurityRule, rules_of
from heatc.rules.rule import Finding, note, resource_rule

_ID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_USE_THE_GROUP = "add `remote_mode: remote_group_id`"


@resource_rule("security-rule-wrong-ethertype", GROUP, RULE, severity="error")
def wrong_ethertype(owner: ResourceView) -> Iterator[Finding]:
    """A security rule's prefix or protocol is of the other IP version than its `ethertype`."""
    for rule in rules_of(owner):
        ethertype = rule.fields["ethertype"].text
        prefix, protocol = rule.fields["remote_ip_prefix"], rule.fields["protocol"]
        within = range_in(prefix) if rule.sends_prefix else None
        if within is not None and ethertype not in (None, f"IPv{within.version}"):
            yield Finding(
                prefix,
                f"`{prefix}` is an IPv{within.version} range, and the rule is for {ethertype}",
                f"set `ethertype: IPv{within.version}`",
            )
        elif ethertype == "IPv4" and rule.protocol in ONLY_IPV6:
            message = f"`{protocol}` is a protocol of IPv6, and the rule is for IPv4"
            yield Finding(protocol, message, "set `ethertype: IPv6`")


def _is_name(rule: SecurityRule) -> bool:
    text = rule.fields["remote_group_id"].text
    return bool(text) and not _ID.fullmatch(text or "")


@resource_rule("security-rule-remote-group-by-name", GROUP, severity="error")
def remote_group_by_name(group: ResourceView) -> Iterator[Finding]:
    """A rule in a group's list names its remote group, where only an id works."""
    for rule in rules_of(group):
        if rule.mode == "remote_group_id" and _is_name(rule):
            given = rule.fields["remote_group_id"]
            yield Finding(
                given,
                f"`{given}` is not an id, and Heat does not look up a name in `remote_group_id`",
                f"give the group's id, or use an `{RULE}`, whose `remote_group` takes a name",
            )


def _keyed(owner: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    """Every rule has an entry, so that an entry's number is the rule's."""
    for rule in rules_of(owner):
        yield rule.key, owner.spot if owner.is_a(RULE) else rule.fields.spot


_listed_rules = index(GROUP)(_keyed)
_rule_resources = index(RULE)(_keyed)


def _repeated(rule: SecurityRule, number: int) -> Match[Spot] | None:
    """The rule that this one repeats. A group's own list is made before any rule resource."""
    owner, key = rule.owner, rule.key
    if key is None:
        return None
    first = next(owner.find(_listed_rules, key), None)
    first = first or next(owner.find(_rule_resources, key), None)
    return None if first is None or (first.resource, first.number) == (owner, number) else first


def _drops_group(rule: SecurityRule) -> bool:
    return rule.mode == "remote_ip_prefix" and not rule.fields["remote_group_id"].is_unset


@resource_rule("security-rule-duplicate", GROUP, RULE, severity="error")
def duplicate(owner: ResourceView) -> Iterator[Finding]:
    """A security group has the same rule twice."""
    for number, rule in enumerate(rules_of(owner)):
        if (first := _repeated(rule, number)) is None:
            continue
        other, related = first.resource, [note("the same rule", first.item)]
        if _drops_group(rule):
            message = "Heat drops this `remote_group_id`, and then the group has the rule twice"
            yield Finding(rule.fields["remote_group_id"].key, message, _USE_THE_GROUP, related)
            continue
        yield Finding(
            owner if owner.is_a(RULE) else rule.fields,
            "the group has this rule twice"
            if other == owner
            else f"`{other.address}` gives the group the same rule",
            "keep one of the two",
            related,
            # Neutron looks before it adds, so two that start together may both get through.
            certain=other.is_a(GROUP) or owner.waits_for(other) or other.waits_for(owner),
        )


@resource_rule("security-rule-remote-group-dropped", GROUP)
def remote_group_dropped(group: ResourceView) -> Iterator[Finding]:
    """Heat drops a rule's `remote_group_id`, as its `remote_mode` does not ask for a group."""
    for number, rule in enumerate(rules_of(group)):
        if _drops_group(rule) and _repeated(rule, number) is None:
            is_open = rule.fields["remote_ip_prefix"].is_unset
            effect = "the rule is open to every address" if is_open else "only the prefix counts"
            yield Finding(
                rule.fields["remote_group_id"].key,
                f"Heat drops `remote_group_id` unless `remote_mode` asks for it, so {effect}",
                _USE_THE_GROUP + (", and give the group's id" if _is_name(rule) else ""),
            )


@resource_rule("security-rule-remote-prefix-dropped", GROUP)
def remote_prefix_dropped(group: ResourceView) -> Iterator[Finding]:
    """Heat drops a rule's `remote_ip_prefix`, as its `remote_mode` asks for a group."""
    for rule in rules_of(group):
        prefix = rule.fields["remote_ip_prefix"]
        if rule.mode == "remote_group_id" and not prefix.is_unset:
            yield Finding(
                prefix.key,
                "Heat drops `remote_ip_prefix` when `remote_mode` is `remote_group_id`, so the "
                "rule covers only the members of a group",
                "remove the prefix, or give it a rule of its own without `remote_mode`",
            )
