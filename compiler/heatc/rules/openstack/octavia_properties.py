"""What Heat itself refuses in the properties of Octavia's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    filled,
)
from heatc.rules.table_forms import (
    Tables,
    at_least_one,
    only_when,
    quota_limits,
    refused_when,
    required_when,
)

TABLES: Tables = {
    "OS::Octavia::L7Policy": {
        "l7-redirect-needs-pool": required_when("redirect_pool", "action", "REDIRECT_TO_POOL"),
        "l7-pool-needs-redirect": only_when("redirect_pool", "action", "REDIRECT_TO_POOL"),
        "l7-redirect-needs-url": required_when("redirect_url", "action", "REDIRECT_TO_URL"),
        "l7-url-needs-redirect": only_when("redirect_url", "action", "REDIRECT_TO_URL"),
    },
    "OS::Octavia::L7Rule": {
        "l7-rule-needs-key": required_when("key", "type", "HEADER", "COOKIE"),
    },
    "OS::Octavia::Listener": {
        "listener-needs-certificate": required_when(
            "default_tls_container_ref", "protocol", "TERMINATED_HTTPS"
        ),
    },
    "OS::Octavia::Pool": {
        "pool-without-parent": at_least_one("listener", "loadbalancer"),
        "pool-needs-cookie-name": required_when(
            "session_persistence.cookie_name",
            "session_persistence.type",
            "APP_COOKIE",
            present=filled,
        ),
        "pool-cookie-name-with-source-ip": refused_when(
            "session_persistence.cookie_name",
            "session_persistence.type",
            "SOURCE_IP",
            present=filled,
        ),
    },
    "OS::Octavia::Quota": {
        "quota-empty": quota_limits("healthmonitor", "listener", "loadbalancer", "pool", "member"),
    },
}
