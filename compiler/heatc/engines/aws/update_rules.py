"""What CloudFormation does to a resource of each type in an update, as a plan states it.

docs/resource-types.md describes the entries.
"""

from __future__ import annotations

from typing import Any

from heatc.catalog.resource_types import ResourceType

_CUSTOM = "AWS::CloudFormation::CustomResource"
# The effect of each of the catalog's lists of paths. Of two for one property, the later counts.
_EFFECTS = {"may_replace": "may_replace", "replaces": "replace", "immutable": "immutable"}


def describe(resource_type: ResourceType) -> dict[str, Any]:
    if resource_type.name == _CUSTOM:
        # Its provider replaces it by answering with another id.
        return {"on_change": {"ServiceToken": "immutable"}, "on_other_change": "may_replace"}
    facts = resource_type.facts
    paths = [(effect, path) for key, effect in _EFFECTS.items() for path in facts.get(key, ())]
    noun = resource_type.name.rpartition("::")[2].lower()
    own_ids = {f"{prefix}{suffix}" for prefix in ("", noun) for suffix in ("arn", "id", "url")}
    return {
        "on_change": {path[0]: effect for effect, path in paths if not path[1:]},
        "on_other_change": "in_place",
        "rules": [
            {"effect": effect, "changed": [["properties", *path]]}
            for effect, path in paths
            if path[1:]
        ],
        "unique_attributes": [
            name
            for name in facts.get("stable_attributes", ())
            if name.lower() in own_ids and name not in facts.get("echoes", ())
        ],
    }
