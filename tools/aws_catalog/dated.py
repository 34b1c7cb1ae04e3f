"""Takes the lists that go stale out of a type's constraints, so that they give only warnings."""

import re
from collections.abc import Iterator

from aws_catalog.paths import expand
from aws_catalog.providers import Schema

# The names of properties to whose values AWS adds all the time.
_GOES_STALE = re.compile(
    r"(Runtime|InstanceType)s?$|^(RuntimeEnvironment|EngineVersion|InferenceAmiVersion)$"
    r"|^(Aws|AllowedResult)?Region(s|Name)?$"
)


def take_lists(entry: Schema, date: str) -> list[Schema]:
    """Each list, with the paths of the properties that had it."""
    found = list(_lists_in(entry, entry["properties"], [], frozenset()))
    paths: dict[tuple[str, ...], list[str]] = {}
    for path, schema, constraint in found:
        paths.setdefault(tuple(constraint["allowed"]), []).append(".".join(path))
        # A definition is met once for each of its uses.
        schema["constraints"] = [one for one in schema.get("constraints", ()) if one != constraint]
        if not schema["constraints"]:
            del schema["constraints"]
    return [{"paths": some, "names": list(names), "date": date} for names, some in paths.items()]


def _lists_in(
    entry: Schema, schema: Schema, path: list[str], around: frozenset[str]
) -> Iterator[tuple[list[str], Schema, Schema]]:
    if schema.get("use") in around:
        return
    around |= {schema["use"]} if "use" in schema else set()
    schema = expand(entry, schema)
    name = next((step for step in reversed(path) if step != "*"), "")
    if schema["type"] == "string" and _GOES_STALE.search(name):
        yield from (
            (path, schema, one) for one in schema.get("constraints", ()) if "allowed" in one
        )
    if "items" in schema:
        yield from _lists_in(entry, schema["items"], [*path, "*"], around)
    for key, field in schema.get("fields", {}).items():
        yield from _lists_in(entry, field, [*path, key], around)
