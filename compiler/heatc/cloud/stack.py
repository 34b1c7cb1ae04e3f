"""Reading a running Heat stack, for the old side of an update. Nothing here changes it."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any
from urllib.parse import quote

import attrs

from heatc.cloud.connection import Cloud
from heatc.cloud.errors import CloudError, Unavailable
from heatc.cloud.heat import SERVICE, resources_of, stack_of, stack_path
from heatc.cloud.reading import side_by_side
from heatc.ir.program import address_in
from heatc.ir.running import RunningGroup, RunningResource, RunningStack
from heatc.ir.values import Data

_INDEXED = "OS::Heat::ResourceGroup"
_SCALING = (
    "OS::Heat::AutoScalingGroup",
    "OS::Heat::InstanceGroup",
    "AWS::AutoScaling::AutoScalingGroup",
)
# Heat lists these, though there is nothing, and an update creates them.
_ABSENT = ("INIT_COMPLETE", "DELETE_COMPLETE")
# For these, an attribute is the field of that name in the service's own record.
_PLAIN_RECORDS = ("OS::Neutron::", "OS::Octavia::")


@attrs.frozen(kw_only=True)
class Deployed:
    """All as Heat gives it, which is with `******` for each hidden value."""

    template: Mapping[str, Any]
    files: Mapping[str, str]
    environment: Mapping[str, Any]
    # The root's parameters, each as text.
    parameters: Mapping[str, Any]
    running: RunningStack
    # For each scaling group, Heat's names for its members, from the oldest on.
    numbered: Mapping[str, list[str]]
    # Where Heat shows each resource.
    paths: Mapping[str, str]


def read_stack(cloud: Cloud, name: str) -> Deployed:
    """`name` may be an id. Raises CloudError."""
    try:
        return cloud.in_time(lambda: _read(cloud, name))
    except (AttributeError, KeyError, TypeError, ValueError):
        raise cloud.unavailable(SERVICE, "gave an answer without the documented form") from None


def _find(cloud: Cloud, name: str) -> Mapping[str, Any]:
    own = (None, cloud.sdk.session.get_project_id())
    for key, field in (("name", "stack_name"), ("id", "id")):
        for stack in cloud.listing(
            SERVICE, "/stacks", "stacks", {key: name, "show_hidden": "true"}
        ):
            # An administrator is shown every project's stacks.
            if stack[field] == name and (key == "id" or stack.get("project") in own):
                return dict(stack)
    raise CloudError(cloud.clean(f"there is no stack `{name}` in {cloud.title}"))


def _read(cloud: Cloud, name: str) -> Deployed:
    found = _find(cloud, name)
    path = stack_path(found["stack_name"], found["id"])
    shown, template, files, environment = side_by_side(
        lambda part: cloud.get(SERVICE, path + part, {} if part else {"resolve_outputs": "false"}),
        ("", "/template", "/files", "/environment"),
    )
    stack = shown["stack"]
    walk = _Walk(cloud, environment.get("resource_registry") or {}, stack.get("updated_time") or "")
    for address, entry in resources_of(cloud, stack["stack_name"], stack["id"]):
        walk.add(address, entry)
    walk.visit("", "")
    action, _, status = stack["stack_status"].partition("_")
    running = RunningStack(
        name=stack["stack_name"],
        id=stack["id"],
        action=action,
        status=status,
        resources=dict(zip(walk.found, side_by_side(walk.resource, walk.found), strict=True)),
        groups=dict(zip(walk.groups, side_by_side(walk.group, walk.groups), strict=True)),
    )
    return Deployed(
        template=template,
        files={key: one if isinstance(one, str) else json.dumps(one) for key, one in files.items()},
        environment=environment,
        parameters=stack.get("parameters") or {},
        running=running,
        numbered=walk.numbered,
        paths={address: _path_of(entry) for address, entry in walk.found.items()},
    )


def _has_failed(entry: Mapping[str, Any]) -> bool:
    return bool(entry["resource_status"].endswith("_FAILED"))


def _path_of(entry: Mapping[str, Any], relation: str = "stack") -> str:
    """Only the end of Heat's link is used, as its host may be wrong."""
    href = next(link["href"] for link in entry["links"] if link["rel"] == relation)
    path = "/stacks/" + "/".join(href.split("/")[-2:])
    return f"{path}/resources/{quote(entry['resource_name'], '')}" if relation == "stack" else path


class _Walk:
    """Gives each of Heat's entries the address that it has in a plan."""

    def __init__(self, cloud: Cloud, registry: Mapping[str, Any], last_update: str) -> None:
        self.found: dict[str, dict[str, Any]] = {}
        self.groups: dict[str, dict[str, str]] = {}
        self.numbered: dict[str, list[str]] = {}
        self._cloud = cloud
        self._registry = registry
        self._last_update = last_update
        self._inside: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)

    def add(self, address: str, entry: dict[str, Any]) -> None:
        """After a failed update, Heat lists a replaced resource beside its replacement."""
        if entry["resource_status"] in _ABSENT:
            return
        holder, _, name = address.rpartition("/")
        other = self._inside[holder].get(name)
        if other is None or _age(other) <= _age(entry):
            self._inside[holder][name] = entry

    def _type(self, entry: Mapping[str, Any]) -> str:
        name = entry["resource_type"]
        for _ in self._registry:
            name = target if isinstance(target := self._registry.get(name), str) else name
        return str(name)

    def visit(self, holder: str, address: str, kind: str = "") -> None:
        """`holder` is a stack's address in Heat's names, and `address` the same in a plan's."""
        entries = self._inside[holder]
        names = {name: name for name in entries}
        if kind in _SCALING:
            # Heat counts no member that has failed, and drops it in the next update.
            sound = (name for name, entry in entries.items() if not _has_failed(entry))
            self.numbered[address] = sorted(sound, key=lambda one: (_age(entries[one])[0], one))
            names |= {name: str(number) for number, name in enumerate(self.numbered[address])}
        if kind in (*_SCALING, _INDEXED):
            members = self.numbered.get(address, entries)
            self.groups[address] = {
                names[name]: entries[name].get("physical_resource_id") or "" for name in members
            }
        for name, entry in entries.items():
            inner = address_in(address, names[name])
            self.found[inner] = entry
            if stack_of(entry, "nested"):
                self.visit(address_in(holder, name), inner, self._type(entry))

    def group(self, address: str) -> RunningGroup:
        if address in self.numbered:
            return RunningGroup(members=self.groups[address])
        shown = _attributes(self._cloud, _path_of(self.found[address]))
        removed = tuple(map(str, shown.get("removed_rsrc_list") or ()))
        return RunningGroup(members=self.groups[address], removed=removed)

    def resource(self, address: str) -> RunningResource:
        entry = self.found[address]
        action, _, status = entry["resource_status"].partition("_")
        return RunningResource(
            type=entry["resource_type"],
            action=action,
            status=status,
            id=entry.get("physical_resource_id") or "",
            is_stack=stack_of(entry, "nested") is not None,
            was_reached=max(_age(entry)) >= self._last_update,
            own_status=self._own_status(entry) if _has_failed(entry) else None,
        )

    def _own_status(self, entry: Mapping[str, Any]) -> str | None:
        if stack_of(entry, "nested"):
            shown = self._cloud.get(
                SERVICE, _path_of(entry, "nested"), {"resolve_outputs": "false"}
            )
            return str(shown["stack"]["stack_status"])
        if not entry.get("physical_resource_id"):
            return None
        record = _attributes(self._cloud, _path_of(entry))
        return str(record.get("status") or "") if record.get("id") else None


def _age(entry: Mapping[str, Any]) -> tuple[str, str]:
    return entry.get("creation_time") or "", entry.get("updated_time") or ""


def _attributes(cloud: Cloud, path: str, names: Collection[str] = ()) -> dict[str, Any]:
    """The service's record of a resource, and those of the `names` that the record lacks.

    If there is no such record, Heat gives every attribute.
    """
    shown = cloud.get(SERVICE, path, [("with_attr", name) for name in names])
    return dict(shown["resource"].get("attributes") or {})


def read_attributes(
    cloud: Cloud, deployed: Deployed, wanted: Collection[tuple[str, str]]
) -> dict[tuple[str, str], Data]:
    """By address and name. One that Heat cannot tell is left out. Raises CloudError."""
    names: dict[str, set[str]] = defaultdict(set)
    for address, name in wanted:
        names[address].add(name)

    def read(address: str) -> dict[tuple[str, str], Data]:
        path, asked = deployed.paths[address], names[address]
        try:
            if not deployed.running.resources[address].type.startswith(_PLAIN_RECORDS):
                # A server's `addresses`, say, is not what Nova has under that name.
                asked = asked - _attributes(cloud, path).keys()
            given = _attributes(cloud, path, sorted(asked)) if asked else {}
        except (Unavailable, AttributeError, KeyError, TypeError, ValueError):
            return {}
        # Heat gives null in place of any error.
        return {(address, name): given[name] for name in asked if given.get(name) is not None}

    found = cloud.in_time(lambda: side_by_side(read, names))
    return {key: value for part in found for key, value in part.items()}
