"""Classic load balancers."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.aws.balancing import name_findings, timeout_findings
from heatc.rules.aws.settings import required, word_in
from heatc.rules.rule import Finding, resource_rule

_BALANCER = "AWS::ElasticLoadBalancing::LoadBalancer"


@resource_rule("elb-certificate", _BALANCER, severity="error")
def classic_certificate(balancer: ResourceView) -> Iterator[Finding]:
    """A listener's certificates do not suit its protocol."""
    for listener in balancer["Listeners"]:
        if (protocol := word_in(listener["Protocol"])) in ("https", "ssl"):
            yield from required(listener, f"a listener for {protocol.upper()}", "SSLCertificateId")


@resource_rule("elb-health-check", _BALANCER, severity="error")
def classic_health_check(balancer: ResourceView) -> Iterator[Finding]:
    """The settings of a load balancer's health check do not go together."""
    return timeout_findings(balancer["HealthCheck"], "Timeout", "Interval")


@resource_rule("elb-name", _BALANCER, severity="error")
def classic_name(balancer: ResourceView) -> Iterator[Finding]:
    """The name of a load balancer or a target group is too long or has the wrong characters."""
    return name_findings(balancer["LoadBalancerName"])
