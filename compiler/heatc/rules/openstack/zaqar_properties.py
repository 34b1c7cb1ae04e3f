"""What Heat itself refuses in the properties of Zaqar's types."""

from __future__ import annotations

from heatc.catalog.predicates import (
    holds,
)
from heatc.diagnostics.wording import listing
from heatc.rules.table_forms import (
    Check,
    Tables,
)

_SUBSCRIBER_SCHEMES = ("http", "https", "mailto", "trust+http", "trust+https")

TABLES: Tables = {
    "OS::Zaqar::Subscription": {
        "subscriber-scheme": Check(
            holds(lambda url: url.partition(":")[0] not in _SUBSCRIBER_SCHEMES, "subscriber"),
            ("subscriber",),
            f"the scheme of `subscriber` must be {listing(_SUBSCRIBER_SCHEMES, 'or')}",
        ),
    },
}
