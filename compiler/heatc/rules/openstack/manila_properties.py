"""What Heat itself refuses in the properties of Manila's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    filled,
)
from heatc.rules.table_forms import (
    Check,
    Tables,
    needs,
)

TABLES: Tables = {
    "OS::Manila::ShareNetwork": {
        "share-nova-network": Check(
            filled("nova_network"),
            ("nova_network",),
            "`nova_network` is no longer supported",
            "use `neutron_network` and `neutron_subnet`",
        ),
        "share-network-needs-subnet": needs("neutron_network", "neutron_subnet", filled),
    },
}
