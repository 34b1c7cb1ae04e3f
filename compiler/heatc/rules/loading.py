"""Finding the rules. A file joins by being in its folder, so there is no list to keep.

Start-up is most of a small run, so a file is imported only if the stack has a type of the service
that its name starts with: `neutron_ports.py` for `OS::Neutron::Port`. The files in `cloud/` are
imported only if there is a snapshot too.
"""

from __future__ import annotations

import functools
import importlib
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from heatc.diagnostics.codes import OFF_BY_DEFAULT, Code
from heatc.ir.nodes import Target
from heatc.rules.rule import DECLARED, Rule, service_of
from heatc.rules.tables import rules_in

if TYPE_CHECKING:
    from heatc.catalog.inventory import Inventory

_FOLDERS: dict[Target, str] = {"heat": "openstack", "aws": "aws"}
_COMMON = "common"
_CLOUD = "cloud"
# In the place of a service, for a file whose rules do not hang on a type.
ANY_STACK = "stack"
# How the names of files start that serve further services, and those services.
_ALSO_FOR = {
    # A server makes ports and floating IPs of its own.
    "neutron": "nova",
    "policy": (
        "apigateway backup codeartifact dynamodb ec2 ecr efs elasticsearch events iam iot kinesis "
        "kms logs opensearchservice s3 secretsmanager sns sqs sso"
    ),
    "sized": (
        "amazonmq appstream autoscaling dax docdb ec2 eks elasticache elasticsearch emr gamelift "
        "managedblockchain neptune opensearchservice rds redshift sagemaker"
    ),
}


@functools.cache
def _files_in(folder: str) -> list[str]:
    names = os.listdir(os.path.join(os.path.dirname(__file__), folder))
    return sorted({name.partition(".")[0] for name in names if not name.startswith(("_", "."))})


@functools.cache
def rules_of(module_name: str) -> list[Rule]:
    tables = getattr(importlib.import_module(module_name), "TABLES", {})
    return [*rules_in(tables), *DECLARED.get(module_name, ())]


def _load(folder: str, files: Iterable[str]) -> list[Rule]:
    return [rule for name in files for rule in rules_of(f"heatc.rules.{folder}.{name}")]


def _load_for(services: set[str], folder: str) -> list[Rule]:
    return _load(folder, (name for name in _files_in(folder) if name.partition("_")[0] in services))


def rules_for(
    target: Target, type_names: Iterable[str], snapshot: Inventory | None = None
) -> list[Rule]:
    folder, services = _FOLDERS[target], {ANY_STACK, *map(service_of, type_names)}
    services |= {start for start, others in _ALSO_FOR.items() if services & set(others.split())}
    rules = [*_load(_COMMON, _files_in(_COMMON)), *_load_for(services, folder)]
    if snapshot is None:
        return rules
    from heatc.rules.cloud.settling import settled

    return [*settled(rules, snapshot), *_load_for(services, _CLOUD)]


def needs_snapshot(code: str) -> bool:
    """Whether a check without a snapshot may miss it."""
    return code in {rule.code for rule in _load(_CLOUD, _files_in(_CLOUD))}


def every_rule() -> list[Rule]:
    folders = (_COMMON, *_FOLDERS.values(), _CLOUD)
    return [rule for folder in folders for rule in _load(folder, _files_in(folder))]


def every_code() -> list[str]:
    """All that flags, configuration and comments may name. This imports every rule."""
    return list(dict.fromkeys([*map(str, Code), *(rule.name for rule in every_rule())]))


def parts_of_codes() -> dict[str, dict[str, str]]:
    """For each code that covers rules with names of their own: each name, with its summary."""
    parts: dict[str, dict[str, str]] = {}
    for rule in sorted(every_rule(), key=lambda one: one.name):
        if rule.name != rule.code:
            parts.setdefault(str(rule.code), {}).setdefault(rule.name, rule.summary)
    return parts


def is_code(name: str) -> bool:
    return name in Code.__members__.values() or name in every_code()


def names_of(code: str) -> tuple[str, ...]:
    """A code, and then the older one that covers it, if there is one."""
    if code in Code.__members__.values():
        return (code,)
    return tuple(dict.fromkeys([code, *(one.code for one in every_rule() if one.name == code)]))


def is_off_by_default(code: str) -> bool:
    if code in Code.__members__.values():
        return code in OFF_BY_DEFAULT
    return any(one.name == code and one.traits.get("off_by_default") for one in every_rule())
