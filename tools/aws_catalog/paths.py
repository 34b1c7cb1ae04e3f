"""Finds a place in an entry's schema."""

from aws_catalog.providers import Schema


def find(entry: Schema, path: list[str]) -> Schema:
    """The schema at `path`. A list on the way is entered whether or not the path has a `*`."""
    schema = entry["properties"]
    for key in path:
        schema = members(entry, schema)
        if key != "*":
            schema = schema["fields"][key]
    return schema


def expand(entry: Schema, schema: Schema) -> Schema:
    while "use" in schema:
        schema = entry["definitions"][schema["use"]]
    return schema


def members(entry: Schema, schema: Schema) -> Schema:
    """The schema of a list's members, or else the schema itself."""
    schema = expand(entry, schema)
    return expand(entry, schema.get("items", schema))
