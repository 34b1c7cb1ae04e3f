"""The rules that Neutron does not let one QoS policy hold together."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.views import ResourceView, index
from heatc.rules.clashes import earlier
from heatc.rules.openstack.neutron_values import are_in_order
from heatc.rules.rule import Finding, note, resource_rule

_LIMIT = "OS::Neutron::QoSBandwidthLimitRule"
_MINIMUM = "OS::Neutron::QoSMinimumBandwidthRule"
_PACKET_RATE = "OS::Neutron::QoSMinimumPacketRateRule"
_MARKING = "OS::Neutron::QoSDscpMarkingRule"
_KINDS = {
    _LIMIT: "bandwidth limit",
    _MINIMUM: "minimum bandwidth",
    _PACKET_RATE: "minimum packet rate",
    _MARKING: "DSCP mark",
}


def _direction_of(rule: ResourceView) -> str | None:
    return "" if rule.type_name == _MARKING else rule["direction"].text


@index(*_KINDS)
def _rules_by_place(rule: ResourceView) -> Iterator[tuple[Hashable, int]]:
    policy, direction = rule["policy"].identity, _direction_of(rule)
    if policy is not None and direction is not None:
        yield (policy, rule.type_name, direction), 0


def _neighbour(rule: ResourceView, type_name: str, direction: str | None) -> ResourceView | None:
    """The policy's first rule of a type and a direction, unless it is this one."""
    first = earlier(rule, _rules_by_place, (rule["policy"].identity, type_name, direction))
    return first.resource if first else None


@resource_rule("qos-rules-conflict", *_KINDS, severity="error")
def qos_rules_conflict(rule: ResourceView) -> Iterator[Finding]:
    """Two rules of a QoS policy conflict."""
    kind, direction = rule.type_name, _direction_of(rule)
    if other := _neighbour(rule, kind, direction):
        what = f"{direction} {_KINDS[kind]}".strip()
        yield Finding(
            rule["direction" if direction else "policy"].key,
            f"`{other.address}` already sets the {what} of the policy `{rule['policy']}`",
            "keep one of the two" + (", or give them different directions" if direction else ""),
            [note("the other rule", other)],
        )
    elif kind == _MINIMUM and (other := _neighbour(rule, _LIMIT, direction)):
        least, most = rule["min_kbps"], other["max_kbps"]
        if least.integer is not None and most.integer is not None and least.integer > most.integer:
            message = f"`min_kbps` is {least}, above the policy's {direction} limit of {most}"
            related = [note("the limit", most)]
            yield Finding(least, message, related=related, certain=are_in_order(rule, other))
    elif kind == _PACKET_RATE and direction == "any":
        if other := _neighbour(rule, kind, "egress") or _neighbour(rule, kind, "ingress"):
            yield Finding(
                rule["direction"],
                f"a packet rate for `any` cannot stand beside one for `{other['direction']}`",
                "keep one of the two",
                [note("the other rule", other)],
                certain=are_in_order(rule, other),
            )
