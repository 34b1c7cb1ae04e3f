"""What Heat does to a resource of each type in an update, as a plan states it.

docs/resource-types.md describes the entries.
"""

from __future__ import annotations

from typing import Any

from heatc.catalog.resource_types import ResourceType

Entry = dict[str, Any]


def _path(*keys: str) -> list[str]:
    return ["properties", *keys]


def _is(name: str, value: object) -> Entry:
    return {"path": _path(name), "is": value}


# What Heat's classes decide in their own code. Each holds for the classes derived from it too.
_RULES: dict[str, list[Entry]] = {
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

_UNIQUE = {"OS::Heat::RandomString": ["value"]}


def _launched(policy: str, **sizes: str) -> Entry:
    return {
        "kind": "scaling",
        "definition": "LaunchConfigurationName",
        **sizes,
        "batch_size": ["policies", "update", policy, "MaxBatchSize"],
        "in_service": ["policies", "update", policy, "MinInstancesInService"],
    }


_GROUPS: dict[str, Entry] = {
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
    fields = resource_type.properties.get("fields", {})
    own_rules = (rules for name, rules in _RULES.items() if resource_type.is_a(name))
    return {
        "on_change": {name: one["update"] for name, one in fields.items() if "update" in one},
        "on_other_change": "replace",
        "rules": [rule for rules in own_rules for rule in rules],
        "unique_attributes": _UNIQUE.get(resource_type.name),
        "group": _GROUPS.get(resource_type.name),
    }
