"""What a plan says about each resource type, so that an update needs no catalog."""

from __future__ import annotations

from typing import Any

from heatc.catalog.resource_types import ResourceType


def describe(resource_type: ResourceType) -> dict[str, Any]:
    facts = resource_type.facts
    return {key: facts[key] for key in ("echoes", "ref_property") if key in facts}
