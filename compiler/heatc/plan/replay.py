"""A driver that answers from a record of what a cloud once said."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from heatc.plan.contents import PlanError
from heatc.plan.driver import Answer, Driver, Task


class ReplayDriver(Driver):
    """`cloud` maps each address to its `ref`, its `attributes` and, for a stack, its facts.

    An entry `{"error": "..."}` fails its step. The root's entry may have `external`, which maps
    each kind of lookup to its keys and their values.
    """

    def __init__(self, cloud: Mapping[str, Mapping[str, Any]]) -> None:
        if not isinstance(cloud, Mapping):
            raise PlanError("the cloud's answers must be an object with an entry for each address")
        for address, entry in cloud.items():
            if not isinstance(entry, Mapping):
                raise PlanError(f"the cloud's answer for `{address}` must be an object")
            if not isinstance(entry.get("attributes", {}), Mapping):
                raise PlanError(f"the `attributes` of `{address}` must be an object")
        self._cloud = cloud

    def create(self, task: Task) -> Answer:
        entry = self._cloud.get(task.address, {})
        if entry.get("error") is not None:
            raise RuntimeError(entry["error"])
        facts = entry if task.kind == "stack" else {}
        return Answer(entry.get("ref"), {**facts, **entry.get("attributes", {})})

    def look_up(self, kind: str, key: Any) -> Any:
        name = "/".join(map(str, key.values())) if isinstance(key, dict) else str(key)
        try:
            return self._cloud[""]["external"][kind][name]
        except (KeyError, TypeError):
            raise LookupError(f"the cloud's answers have no `{name}`") from None
