"""What a stack update does to a resource."""

from fnmatch import fnmatchcase
from typing import Any

from aws_catalog.paths import expand, find
from aws_catalog.providers import Provider, Schema


def describe(provider: Provider, entry: Schema) -> Schema:
    replaces = _paths(provider, entry, "createOnlyProperties")
    may_replace = _paths(provider, entry, "conditionalCreateOnlyProperties")
    if "handlers" in provider.raw and "update" not in provider.raw["handlers"]:
        may_replace = [[name] for name in sorted(provider.settable())]
    return {
        "replaces": replaces,
        "may_replace": [path for path in may_replace if path not in replaces],
        "delete_first": _deletes_first(provider),
    }


def name_property(provider: Provider) -> str | None:
    """The property that names the resource, if an old and a new one would clash over it."""
    match provider.names("primaryIdentifier"):
        case [name] if name in provider.names("createOnlyProperties"):
            # The identifier of a policy or an association is the name of something else.
            return name if _is_own_name(provider, name) and not _deletes_first(provider) else None
    return None


def add_refusals(
    entries: dict[str, Schema], providers: dict[str, Provider], listed: dict[str, Any]
) -> None:
    """Add which changes are refused. `listed` is the content of `aws_updates.yaml`."""
    for key, fact in (("immutable", "immutable"), ("unique", "unique_properties")):
        for name, dotted in listed[key].items():
            entry, paths = entries[f"AWS::{name}"], [path.split(".") for path in dotted]
            for path in paths:
                find(entry, path)  # Raises for a property that the type lacks.
            entry[fact] = paths if key == "immutable" else dotted
    for name, entry in entries.items():
        if entry.keys() & {"name_property", "unique_properties", "delete_first"}:
            continue
        provider = providers[name]
        fixed = [one for one in provider.names("createOnlyProperties") if "." not in one]
        identifier = provider.names("primaryIdentifier")
        if identifier and set(identifier) <= set(fixed):
            if _is_replaced_for_more(entry, identifier):
                entry["unique_properties"] = identifier
        elif not any(fnmatchcase(name, f"AWS::{one}") for one in listed["shared_names"]):
            own = [one for one in fixed if _is_own_name(provider, one)][:1]
            if own and _is_replaced_for_more(entry, own):
                entry["perhaps_unique_properties"] = own


def _is_own_name(provider: Provider, name: str) -> bool:
    stem = name.removesuffix("Name").removesuffix("Identifier")
    return stem != name and provider.noun.endswith((stem, name))


def _is_replaced_for_more(entry: Schema, names: list[str]) -> bool:
    paths = [*entry.get("replaces", ()), *entry.get("may_replace", ())]
    return any(path[0] not in names for path in paths)


def _deletes_first(provider: Provider) -> bool:
    return provider.raw.get("replacementStrategy") == "delete_then_create"


def _paths(provider: Provider, entry: Schema, key: str) -> list[list[str]]:
    settable = provider.settable()
    paths = {_with_stars(entry, path) for path in provider.paths(key) if path[0] in settable}
    return [list(path) for path in sorted(paths)]


def _with_stars(entry: Schema, path: list[str]) -> tuple[str, ...]:
    """The path with a `*` for each list that it enters, which many pointers leave out."""
    schema = entry["properties"]
    keys = []
    for key in path:
        if key != "*" and schema.get("type") == "list":
            keys.append("*")
            schema = expand(entry, schema.get("items", {}))
        keys.append(key)
        child = schema.get("items") if key == "*" else schema.get("fields", {}).get(key)
        schema = expand(entry, child or {})
    return tuple(keys)
