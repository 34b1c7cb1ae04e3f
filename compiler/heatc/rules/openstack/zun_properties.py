"""What Heat itself refuses in the properties of Zun's types."""

from __future__ import annotations

import re

from heatc.catalog.predicates import (
    filled,
    holds,
    is_set,
)
from heatc.rules.table_forms import (
    Check,
    Tables,
    at_least_one,
    at_most_one,
    within,
)

_RESTART_POLICY = r"no|always|unless-stopped|on-failure(?::[^:]*)?"

TABLES: Tables = {
    "OS::Zun::Container": {
        "container-restart-policy": Check(
            holds(lambda text: text and not re.fullmatch(_RESTART_POLICY, text), "restart_policy"),
            ("restart_policy",),
            "`restart_policy` must be `no`, `always`, `unless-stopped` or `on-failure[:RETRIES]`",
        ),
        "container-mount-without-volume": within(
            "mounts", at_least_one("volume_id", "volume_size")
        ),
        "container-mount-two-volumes": within(
            "mounts", at_most_one("volume_id", "volume_size", present=filled)
        ),
        "container-network-entry-empty": within("networks", at_least_one("network", "port")),
        "container-fixed-ip-and-port": within(
            "networks",
            Check(
                filled("fixed_ip") & is_set("port"),
                ("fixed_ip", "port"),
                "`fixed_ip` and `port` cannot be used together",
            ),
        ),
    },
}
