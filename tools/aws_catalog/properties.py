"""An entry's `properties` and `definitions`: the converted schema, corrected by the overlay."""

import contextlib
from collections.abc import Iterator
from typing import Any

from aws_catalog import cfn_lint
from aws_catalog.kinds import KindRules
from aws_catalog.paths import expand, find, members
from aws_catalog.providers import Provider, Schema
from aws_catalog.schemas import Converter


def describe(
    provider: Provider, rules: KindRules, overlay: dict[str, Any], name_property: str | None
) -> Schema:
    converter = Converter(provider, rules)
    inputs = {name: provider.raw["properties"][name] for name in provider.settable()}
    root = converter.convert(provider.raw | {"type": "object", "properties": inputs})
    if not inputs:
        root = {"type": "map", "fields": {}}
    entry = {"properties": root, "definitions": converter.definitions}

    if name_property:
        # A new name may be made from any text, another resource's id included.
        find(entry, [name_property]).pop("kinds", None)
    for path in provider.paths("readOnlyProperties"):
        with contextlib.suppress(KeyError):
            find(entry, path).pop("required", None)
    for path in cfn_lint.secure_reference_paths(provider.name):
        find(entry, path)["secure_reference"] = True
    local = [path.split(".") for path in overlay.get("local_paths", ())]
    for path in (*cfn_lint.packaged_paths(provider.name), *local):
        _accept_local_path(entry, path)
    _apply_overlay(entry, overlay)

    used = _used_definitions(entry)
    return {"properties": root, "definitions": {key: converter.definitions[key] for key in used}}


def _accept_local_path(entry: Schema, path: list[str]) -> None:
    schema = expand(entry, find(entry, path))
    schema.pop("constraints", None)
    if schema["type"] == "map":
        schema |= {"type": "any", "shapes": ["map", "string"]}


def _apply_overlay(entry: Schema, overlay: dict[str, Any]) -> None:
    for path, kinds in overlay.get("takes", {}).items():
        schema = members(entry, find(entry, path.split(".")))
        if schema["type"] != "string":
            raise ValueError(f"{path} is given kinds but is no string")
        schema["kinds"] = kinds
    for path in overlay.get("any_case", ()):
        [constraint] = find(entry, path.split("."))["constraints"]
        if words := constraint.pop("allowed", None):
            constraint["allowed_any_case"] = list(dict.fromkeys(map(str.upper, words)))
    for path, changes in overlay.get("set", {}).items():
        schema = members(entry, find(entry, path.split(".") if path else []))
        for key, value in changes.items():
            if value is None:
                del schema[key]
            else:
                schema[key] = value


def _used_definitions(entry: Schema) -> list[str]:
    used: set[str] = set()
    waiting = [entry["properties"]]
    while waiting:
        schema = waiting.pop()
        waiting += _children(schema)
        if "use" in schema and schema["use"] not in used:
            used.add(schema["use"])
            waiting.append(entry["definitions"][schema["use"]])
    return sorted(used)


def _children(schema: Schema) -> Iterator[Schema]:
    yield from schema.get("fields", {}).values()
    yield from (schema[key] for key in ("items", "values") if key in schema)
