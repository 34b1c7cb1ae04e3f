"""What a plan says about each resource type, so that an update needs no catalog.

docs/resource-types.md describes the entries.
"""

from __future__ import annotations

from typing import Any

from heatc.catalog.resource_types import ResourceType

Entry = dict[str, Any]

_COPIED = (
    "class",
    "name_property",
    "delete_first",
    "ref_property",
    "echoes",
    "stable_attributes",
    "attribute_sources",
)
_CUSTOM = "AWS::CloudFormation::CustomResource"


def _path(*keys: str) -> list[str]:
    return ["properties", *keys]


def _is(name: str, value: object) -> Entry:
    return {"path": _path(name), "is": value}


# What Heat's classes decide in their own code. Each holds for the classes derived from it too.
_HEAT_RULES: dict[str, list[Entry]] = {
    "OS::Nova::Server": [
        {
            "effect": "replace",
            "changed": [_path(name)],
            "when": [_is(f"{name}_update_policy", "REPLACE")],
        }
        for name in ("flavor", "image", "user_data")
    ],
    "OS::Neutron::Port": [
        {"effect": "replace", "when": [_is("replacement_policy", "REPLACE_ALWAYS")]}
    ],
    "OS::Heat::UpdateWaitConditionHandle": [{"effect": "replace"}],
    "OS::Heat::None": [{"effect": "none"}],
    "OS::Heat::TestResource": [
        {"effect": "replace", "changed": [_path("value")], "when": [_is("update_replace", True)]}
    ],
    "OS::Heat::Stack": [
        {"effect": "in_place"},
        {"effect": "replace", "changed": [_path("context", "region_name")]},
    ],
    "OS::Heat::SoftwareDeployment": [
        {"effect": "replace", "changed": [_path("input_values")], "inputs_of": _path("config")}
    ],
    "OS::Mistral::ExternalResource": [
        {"effect": "in_place", "when": [_is("always_update", True)]},
        {
            "effect": "replace",
            "changed": [_path("input")],
            "keys_from": _path("replace_on_change_inputs"),
        },
    ],
    "AWS::CloudFormation::Stack": [{"effect": "in_place"}],
    "AWS::AutoScaling::LaunchConfiguration": [{"effect": "replace", "changed": [["metadata"]]}],
    "AWS::EC2::EIPAssociation": [
        {
            "effect": "replace",
            "changed": [_path(address), _path(holder)],
            "when": [{"path": _path(holder)}],
        }
        for address in ("AllocationId", "EIP")
        for holder in ("InstanceId", "NetworkInterfaceId")
    ],
}

_HEAT_UNIQUE = {"OS::Heat::RandomString": ["value"]}


def _launched(policy: str, **sizes: str) -> Entry:
    return {
        "kind": "scaling",
        "definition": "LaunchConfigurationName",
        **sizes,
        "batch_size": ["policies", "update", policy, "MaxBatchSize"],
        "in_service": ["policies", "update", policy, "MinInstancesInService"],
    }


_HEAT_GROUPS: dict[str, Entry] = {
    "OS::Heat::ResourceGroup": {
        "kind": "indexed",
        "definition": "resource_def",
        "placeholder": "index_var",
        "removed": "removal_policies",
        "removal_mode": "removal_policies_mode",
        "batch_size": ["policies", "update", "rolling_update", "max_batch_size"],
        "in_service": ["policies", "update", "rolling_update", "min_in_service"],
    },
    "OS::Heat::AutoScalingGroup": {
        "kind": "scaling",
        "definition": "resource",
        "size": "desired_capacity",
        "least": "min_size",
        "most": "max_size",
        "batch_size": _path("rolling_updates", "max_batch_size"),
        "in_service": _path("rolling_updates", "min_in_service"),
    },
    "AWS::AutoScaling::AutoScalingGroup": _launched(
        "AutoScalingRollingUpdate", size="DesiredCapacity", least="MinSize", most="MaxSize"
    ),
    "OS::Heat::InstanceGroup": _launched("RollingUpdate", size="Size"),
}


def describe(resource_type: ResourceType) -> Entry:
    """The type's entry in the plan's `resource_types`."""
    facts = resource_type.facts
    if facts.get("unchecked"):
        return {}
    # Only AWS's entries lack Heat's marks on their properties and its Python class.
    is_heat = "class" in facts or not resource_type.name.startswith(("AWS::", "Alexa::", "AMZN::"))
    entry = {key: facts.get(key) for key in _COPIED}
    entry |= _for_heat(resource_type) if is_heat else _for_aws(resource_type)
    return {key: value for key, value in entry.items() if value}


def _for_heat(resource_type: ResourceType) -> Entry:
    fields = resource_type.properties.get("fields", {})
    own_rules = (rules for name, rules in _HEAT_RULES.items() if resource_type.is_a(name))
    return {
        "on_change": {name: one["update"] for name, one in fields.items() if "update" in one},
        "on_other_change": "replace",
        "rules": [rule for rules in own_rules for rule in rules],
        "unique_attributes": _HEAT_UNIQUE.get(resource_type.name),
        "group": _HEAT_GROUPS.get(resource_type.name),
    }


def _for_aws(resource_type: ResourceType) -> Entry:
    if resource_type.name == _CUSTOM:
        # Its provider replaces it by answering with another id.
        return {"on_change": {"ServiceToken": "immutable"}, "on_other_change": "may_replace"}
    facts = resource_type.facts
    paths = [
        (effect, path)
        for effect, key in (("may_replace", "may_replace"), ("replace", "replaces"))
        for path in facts.get(key, ())
    ]
    noun = resource_type.name.rpartition("::")[2].lower()
    own_ids = {f"{prefix}{suffix}" for prefix in ("", noun) for suffix in ("arn", "id", "url")}
    return {
        "on_change": {path[0]: effect for effect, path in paths if not path[1:]},
        "on_other_change": "in_place",
        "rules": [
            {"effect": effect, "changed": [_path(*path)]} for effect, path in paths if path[1:]
        ],
        "unique_attributes": [
            name
            for name in facts.get("stable_attributes", ())
            if name.lower() in own_ids and name not in facts.get("echoes", ())
        ],
    }
