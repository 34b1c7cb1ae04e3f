"""Application, network and gateway load balancers, with their listeners."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from heatc.diagnostics.wording import listing
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.aws.balancing import name_findings
from heatc.rules.aws.settings import is_left_out, key_of, required, values_at
from heatc.rules.clashes import earlier, repeats
from heatc.rules.rule import Finding, note, resource_rule

_BALANCER, _GROUP, _LISTENER, _RULE = (
    f"AWS::ElasticLoadBalancingV2::{name}"
    for name in ("LoadBalancer", "TargetGroup", "Listener", "ListenerRule")
)
_SUBNET = "AWS::EC2::Subnet"
_PROTOCOLS = {
    "application": ("HTTP", "HTTPS"),
    "network": ("TCP", "TLS", "UDP", "TCP_UDP", "QUIC", "TCP_QUIC"),
    "gateway": ("GENEVE",),
}
_KIND_OF = {protocol: kind for kind, some in _PROTOCOLS.items() for protocol in some}
# A Local Zone's name or id goes on after its region's, as in `us-west-2-lax-1a` or `usw2-lax1-az1`.
_LOCAL_ZONE = re.compile(r"[0-9]-[a-z]{3}[0-9]?-")
# For each type: the resource that it is a part of, and the number that must be its own there.
_SLOTS = {
    _LISTENER: ("LoadBalancerArn", _BALANCER, "Port"),
    _RULE: ("ListenerArn", _LISTENER, "Priority"),
}


def _kind(balancer: ResourceView) -> str | None:
    return "application" if is_left_out(balancer["Type"]) else balancer["Type"].literal


def _may_stand_alone(subnet: ResourceView | None) -> bool:
    """Whether it is on an Outpost or in a Local Zone, where one subnet is enough."""
    if subnet is None:
        return False
    zones = (subnet[name].outline for name in ("AvailabilityZone", "AvailabilityZoneId"))
    return not is_left_out(subnet["OutpostArn"]) or any(map(_LOCAL_ZONE.search, zones))


@resource_rule("elb-subnets", _BALANCER, severity="error")
def balancer_subnets(balancer: ResourceView) -> Iterator[Finding]:
    """An application load balancer has only one subnet, or a load balancer has two in one zone."""

    def zone(value: ValueView) -> Hashable:
        subnet = balancer.source_of(value, _SUBNET)
        return None if subnet is None else subnet["AvailabilityZone"].identity

    for name, path in (("Subnets", "Subnets.*"), ("SubnetMappings", "SubnetMappings.*.SubnetId")):
        given, subnets = balancer[name], list(values_at(balancer, path))
        if given.shape == "list" and given.length == 1 and _kind(balancer) == "application":
            # A list parameter whose default is empty has one empty member.
            if not any(
                one.is_unset or _may_stand_alone(balancer.source_of(one, _SUBNET))
                for one in subnets
            ):
                message = "an application load balancer needs subnets in two zones, and has one"
                yield Finding(given, message)
        for value, first in repeats(subnets, zone):
            if value.identity != first.identity:
                message = "a load balancer takes one subnet in each zone, and this is the second"
                yield Finding(value, message, related=[note("the first", first)])


@resource_rule("elb-name", _BALANCER, _GROUP, severity="error")
def balancer_name(resource: ResourceView) -> Iterator[Finding]:
    """The name of a load balancer or a target group is too long or has the wrong characters."""
    name = resource["Name"]
    yield from name_findings(name)
    if resource.type_name == _BALANCER and name.outline.startswith("internal-"):
        yield Finding(name, "a load balancer's name cannot start with `internal-`")


@resource_rule("elb-certificate", _LISTENER, severity="error")
def listener_certificate(listener: ResourceView) -> Iterator[Finding]:
    """A listener's certificates do not suit its protocol."""
    if (protocol := listener["Protocol"].literal) in ("HTTPS", "TLS"):
        yield from required(listener, f"a listener for {protocol}", "Certificates")


@resource_rule("elb-protocol", _LISTENER, _RULE, severity="error")
def listener_protocol(resource: ResourceView) -> Iterator[Finding]:
    """A listener's protocol, or that of its target group, is for another kind of load balancer."""
    if resource.type_name == _RULE:
        listener = resource.source_of(resource["ListenerArn"], _LISTENER)
        kind = None if listener is None else _KIND_OF.get(listener["Protocol"].literal or "")
        yield from _forwarding(resource, resource["Actions"], kind)
        return
    protocol = resource["Protocol"]
    kind = _KIND_OF.get(protocol.literal or "")
    balancer = resource.source_of(resource["LoadBalancerArn"], _BALANCER)
    wanted = None if balancer is None else _kind(balancer)
    if balancer and kind and wanted in ("application", "network") and kind != wanted:
        yield Finding(
            protocol,
            f"`{balancer.name}` is of type `{wanted}`, and cannot listen for `{protocol}`",
            f"use {listing(_PROTOCOLS[wanted], 'or')}",
            [note("the load balancer", balancer["Type"])],
        )
    elif kind:
        yield from _forwarding(resource, resource["DefaultActions"], kind)


def _forwarding(resource: ResourceView, actions: ValueView, kind: str | None) -> Iterator[Finding]:
    """With no `kind`, all that is known is that a gateway load balancer has no rules."""
    for path in ("*.TargetGroupArn", "*.ForwardConfig.TargetGroups.*.TargetGroupArn"):
        for value in values_at(actions, path):
            if (group := resource.source_of(value, _GROUP)) is None:
                continue
            theirs = _KIND_OF.get(group["Protocol"].literal or "")
            if theirs and theirs != kind and (kind or theirs == "gateway"):
                message = (
                    f"`{group.name}` has the protocol `{group['Protocol']}`, "
                    f"to which only {theirs} load balancers can forward"
                )
                yield Finding(value, message, related=[note("the protocol", group["Protocol"])])


def _slot(resource: ResourceView) -> Hashable:
    parent, parent_type, number = _SLOTS[resource.type_name]
    key = key_of(resource, resource[parent], parent_type), resource[number].identity
    return None if None in key else (number, *key)


@index(*_SLOTS)
def _slots(resource: ResourceView) -> Iterator[tuple[Hashable, int]]:
    if (key := _slot(resource)) is not None:
        yield key, 0


@resource_rule("elb-number-twice", *_SLOTS, severity="error")
def number_twice(resource: ResourceView) -> Iterator[Finding]:
    """Two listeners of a load balancer have one port, or two rules of a listener one priority."""
    if first := earlier(resource, _slots, _slot(resource)):
        name, other = _SLOTS[resource.type_name][2], first.resource
        parent = "listener" if resource.type_name == _RULE else "load balancer"
        message = f"`{other.address}` has the same `{name}` on the same {parent}"
        yield Finding(resource[name], message, related=[note("it is set here", other[name])])
