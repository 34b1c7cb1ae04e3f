"""What Heat itself refuses in the properties of Magnum's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    holds,
)
from heatc.rules.table_forms import (
    Check,
    Tables,
)

_CLUSTER_TEMPLATE = (
    Check(
        holds(
            lambda driver, coe: driver != ("cinder" if coe == "kubernetes" else "rexray"),
            "volume_driver",
            "coe",
        ),
        ("volume_driver", "coe"),
        "`volume_driver` must be `cinder` for `kubernetes`, and `rexray` for the other engines",
    ),
)

TABLES: Tables = {
    "OS::Magnum::BayModel": {
        "cluster-volume-driver": _CLUSTER_TEMPLATE,
    },
    "OS::Magnum::ClusterTemplate": {
        "cluster-volume-driver": _CLUSTER_TEMPLATE,
    },
}
