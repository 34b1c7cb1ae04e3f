"""What Heat itself refuses in the properties of Glance's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    filled,
    holds,
    one_of,
)
from heatc.rules.table_forms import (
    Check,
    Tables,
    only_when,
)

TABLES: Tables = {
    "OS::Glance::WebImage": {
        "image-formats-differ": Check(
            one_of("container_format", "ami", "ari", "aki")
            & holds(lambda first, second: first != second, "container_format", "disk_format"),
            ("disk_format", "container_format"),
            "`disk_format` must equal a `container_format` of `ami`, `ari` or `aki`",
        ),
        "image-members-need-shared": only_when("members", "visibility", "shared", present=filled),
    },
}
