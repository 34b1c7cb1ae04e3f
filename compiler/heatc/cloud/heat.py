"""A snapshot's parts from Heat."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from heatc.catalog.snapshot import Bounds, Owned, Property, Stack, TypeSchema
from heatc.cloud.connection import Cloud
from heatc.cloud.errors import Unavailable
from heatc.cloud.reading import Reading, side_by_side

SERVICE = "orchestration"
# Heat lowers it to its own limit on nesting.
_EVERY_LEVEL = {"nested_depth": 100}


def template_versions(reading: Reading) -> tuple[str, ...]:
    found = reading.cloud.listing(SERVICE, "/template_versions", "template_versions")
    spellings = (name for one in found for name in (one["version"], *one.get("aliases", ())))
    return tuple({name.partition(".")[2] for name in spellings})


def resource_types(reading: Reading) -> tuple[str, ...]:
    return tuple(set(reading.cloud.listing(SERVICE, "/resource_types", "resource_types")))


def type_schemas(reading: Reading) -> dict[str, TypeSchema]:
    def schema(name: str) -> TypeSchema | None:
        try:
            shown = reading.cloud.get(SERVICE, f"/resource_types/{quote(name, '')}")
        except Unavailable as problem:
            # Heat answers 500 for some types that it lists, however often it is asked.
            if problem.status in (400, 403, 404, 500):
                return None
            raise
        attributes = shown["attributes"].items()
        return TypeSchema(
            {key: _property(part) for key, part in shown["properties"].items()},
            {key: (part.get("type") or "any").lower() for key, part in attributes},
        )

    names = reading.once(resource_types)
    schemas = zip(names, side_by_side(schema, names), strict=True)
    return {name: found for name, found in schemas if found is not None}


def _property(shown: Mapping[str, Any]) -> Property:
    constraints = shown.get("constraints") or ()

    def given(kind: str) -> tuple[Any, ...]:
        return tuple(one[kind] for one in constraints if kind in one)

    def bounds(kind: str) -> Bounds | None:
        return next((Bounds(one.get("min"), one.get("max")) for one in given(kind)), None)

    members = {key: _property(part) for key, part in (shown.get("schema") or {}).items()}
    is_list = shown["type"].lower() == "list"
    return Property(
        shown["type"].lower(),
        required=bool(shown.get("required")),
        default=shown.get("default"),
        update="immutable"
        if shown.get("immutable")
        else "in_place"
        if shown.get("update_allowed")
        else None,
        range=bounds("range"),
        length=bounds("length"),
        allowed=next(map(tuple, given("allowed_values")), None),
        patterns=given("allowed_pattern"),
        formats=given("custom_constraint"),
        items=members.get("*") if is_list else None,
        fields=members if members and not is_list else None,
    )


def stacks(reading: Reading) -> tuple[Stack, ...]:
    def stack(shown: Mapping[str, Any]) -> Stack:
        try:
            found = resources_of(reading.cloud, shown["stack_name"], shown["id"])
        except Unavailable:
            return Stack(shown["stack_name"], shown["id"], shown["stack_status"])
        owned = tuple(_owned(address, resource) for address, resource in found)
        return Stack(shown["stack_name"], shown["id"], shown["stack_status"], owned)

    listed = reading.cloud.listing(SERVICE, "/stacks", "stacks", {"show_hidden": "true"})
    # An administrator is shown every project's stacks.
    own = [one for one in listed if one.get("project") in (None, reading.project_id)]
    return tuple(side_by_side(stack, own))


def stack_path(name: str, stack_id: str) -> str:
    return f"/stacks/{quote(name, '')}/{quote(stack_id, '')}"


def stack_of(resource: Mapping[str, Any], relation: str = "stack") -> str | None:
    """The id of the stack that a resource is in or, with `nested`, of the one that it holds."""
    links = (link["href"] for link in resource.get("links", ()) if link.get("rel") == relation)
    return next((str(href).rpartition("/")[2] for href in links), None)


def resources_of(cloud: Cloud, name: str, stack_id: str) -> list[tuple[str, dict[str, Any]]]:
    """Heat's entry for each resource of a stack and of its nested stacks, with its address."""
    path = f"{stack_path(name, stack_id)}/resources"
    members: dict[str | None, list[dict[str, Any]]] = {}
    for resource in cloud.listing(SERVICE, path, "resources", _EVERY_LEVEL):
        members.setdefault(stack_of(resource), []).append(resource)
    found = []
    waiting = [("", stack_id)]
    while waiting:
        prefix, holder = waiting.pop()
        for resource in members.pop(holder, ()):
            address = prefix + resource["resource_name"]
            found.append((address, resource))
            if inner := stack_of(resource, "nested"):
                waiting.append((f"{address}/", inner))
    return found


def _owned(address: str, resource: Mapping[str, Any]) -> Owned:
    written = resource["resource_type"]
    # A template's URL can hold a password, and differs from one user's machine to the next.
    shown = written.partition("?")[0].rpartition("/")[2]
    identity = resource.get("physical_resource_id") or None
    # The id of a random string was once its value, and that of a signal can be a signed URL.
    if written.startswith("OS::Heat::") or "://" in (identity or ""):
        identity = None
    return Owned(address, shown, resource["resource_status"], identity)
