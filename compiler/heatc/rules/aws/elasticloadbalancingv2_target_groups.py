"""Target groups and their health checks."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.balancing import timeout_findings
from heatc.rules.aws.settings import is_left_out, number_in, refused, required
from heatc.rules.rule import Finding, resource_rule

_GROUP = "AWS::ElasticLoadBalancingV2::TargetGroup"
_WEB = ("HTTP", "HTTPS")
_NETWORK = ("Port", "Protocol", "VpcId")
_GENEVE_PORT = 6081


@resource_rule("target-group-settings", _GROUP, severity="error")
def target_group_settings(group: ResourceView) -> Iterator[Finding]:
    """A target group's settings do not suit the type of its targets or its protocol."""
    kind = "instance" if is_left_out(group["TargetType"]) else group["TargetType"].literal
    if kind == "lambda":
        names = (*_NETWORK, "HealthCheckPort", "HealthCheckProtocol")
        yield from refused(group, "a group of Lambda functions", *names)
        return
    if kind:
        yield from required(group, f"a group of targets of type `{kind}`", *_NETWORK)
    protocol = group["Protocol"].literal
    if protocol == "GENEVE" and number_in(group["Port"]) not in (None, _GENEVE_PORT):
        yield Finding(group["Port"], f"the port for `GENEVE` must be {_GENEVE_PORT}")
    if protocol and protocol not in _WEB:
        yield from refused(group, f"a group for `{protocol}`", "ProtocolVersion")


@resource_rule("elb-health-check", _GROUP, severity="error")
def target_group_health_check(group: ResourceView) -> Iterator[Finding]:
    """The settings of a load balancer's health check do not go together."""
    given, is_web = group["HealthCheckProtocol"], group["Protocol"].literal in _WEB
    if given.literal and given.literal not in _WEB:
        who = f"a group whose health check is over `{given}`"
        if is_web:
            message = f"a group for `{group['Protocol']}` is checked over `HTTP` or `HTTPS`"
            yield Finding(given, message)
        elif given.literal != "TCP":
            yield Finding(given, "a health check is made over `HTTP`, `HTTPS` or `TCP`")
        yield from refused(group, who, "Matcher")
        if is_left_out(group["Protocol"]) or is_web:
            yield from refused(group, who, "ProtocolVersion")
    names = ("HealthCheckTimeoutSeconds", "HealthCheckIntervalSeconds")
    yield from timeout_findings(group, *names, may_equal=not is_web)
