"""Which attributes a resource keeps, and which are read anew, as in Heat.

Others change a resource too: a floating IP adds an address to a server. If what was made from the
server's addresses saw that, the same plan would change something each time. So a value is kept
until the resource itself is updated. One that is null, or that its type calls live, is not.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from heatc.deploy.mapping import TypeMapping
from heatc.plan.secrecy import Secrets

# The key in a record's notes.
KEPT = "attributes"


def is_live(mapping: TypeMapping, name: str, value: Any) -> bool:
    return value is None or name in ("show", *mapping.live_attributes.split())


def worth_keeping(
    mapping: TypeMapping, attributes: Mapping[str, Any], secrets: Secrets
) -> dict[str, Any]:
    def holds_secret(value: Any) -> bool:
        # A text is not put in JSON, since it may be JSON already.
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        return secrets.scrub(text) != text

    return {
        name: value
        for name, value in attributes.items()
        if mapping.service and not is_live(mapping, name, value) and not holds_secret(value)
    }
