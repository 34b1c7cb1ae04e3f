"""The members of a group that exists already, which may not be those that its plan lists."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterable, Mapping
from typing import Any

from heatc.deploy.errors import DeployError
from heatc.deploy.state import Record
from heatc.intrinsics.containers import removed_names

GROUP = "OS::Heat::ResourceGroup"


def removed_members(
    properties: Mapping[str, Any], old: Record | None, members: Iterable[Record]
) -> list[str]:
    """The names that the group skips. Heat remembers them from one update to the next."""
    listed = removed_names(properties.get("removal_policies") or [])
    if old is None:
        return listed
    earlier: list[str] = old.notes.get("removed", [])
    # A policy gives a member's name or its id, and one that the group never had is passed over.
    names = {name: name for name in earlier}
    for member in members:
        name = member.address.rpartition("/")[2]
        names |= {name: name, str(member.ref): name}
    kept = [] if properties.get("removal_policies_mode") == "update" else earlier
    return sorted({*kept, *(names[one] for one in listed if one in names)})


def real_names(properties: Mapping[str, Any], removed: list[str]) -> dict[str, str]:
    """For each member of the plan that the group has under another name, that name."""
    count = int(properties.get("count") or 0)
    planned = _first_free(count, removed_names(properties.get("removal_policies") or []))
    real = _first_free(count, removed)
    if planned == real:
        return {}
    if str(properties.get("index_var")) in json.dumps(properties.get("resource_def")):
        raise DeployError(
            "its members use their index, and the plan has none for some that the group keeps; "
            f"let `removal_policies` list exactly the names {', '.join(removed) or 'of none'}"
        )
    return dict(zip(planned, real, strict=True))


def _first_free(count: int, skipped: list[str]) -> list[str]:
    unwanted = set(skipped)
    free = (name for name in map(str, itertools.count()) if name not in unwanted)
    return list(itertools.islice(free, max(count, 0)))
