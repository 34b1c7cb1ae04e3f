"""What Heat itself refuses in the properties of Designate's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    filled,
    one_of,
)
from heatc.rules.table_forms import (
    Check,
    Tables,
    required_when,
)

TABLES: Tables = {
    "OS::Designate::Zone": {
        "zone-without-email": required_when("email", "type", "PRIMARY", present=filled),
        "zone-without-primaries": Check(
            one_of("type", "SECONDARY") & ~filled("masters"),
            ("masters", "type"),
            "`primaries` is required when `type` is `SECONDARY`",
        ),
    },
}
