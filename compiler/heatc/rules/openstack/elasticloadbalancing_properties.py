"""What Heat itself refuses in the properties of its AWS-compatible load balancer."""

from __future__ import annotations

from heatc.catalog.predicates import (
    filled,
)
from heatc.rules.table_forms import (
    Check,
    Tables,
    not_above,
)

TABLES: Tables = {
    "AWS::ElasticLoadBalancing::LoadBalancer": {
        "health-check-timeout-too-long": not_above("HealthCheck.Timeout", "HealthCheck.Interval"),
        "balancer-without-listener": Check(
            filled("Instances") & ~filled("Listeners"),
            ("Listeners",),
            "a load balancer with `Instances` needs a listener",
            at_create=True,
        ),
    },
}
