"""What a stack update does to a resource."""

from aws_catalog.paths import expand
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
            stem = name.removesuffix("Name").removesuffix("Identifier")
            # The identifier of a policy or an association is the name of something else.
            is_own = stem != name and provider.noun.endswith((stem, name))
            return name if is_own and not _deletes_first(provider) else None
    return None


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
