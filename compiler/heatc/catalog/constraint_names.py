"""The names that Heat accepts as a `custom_constraint`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

# Each name, with the kind of id that it accepts, or None if it checks something else.
CONSTRAINT_KINDS: Mapping[str, str | None] = json.loads(
    (Path(__file__).with_name("data") / "heat.constraints.json").read_bytes()
)
