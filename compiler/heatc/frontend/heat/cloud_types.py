"""The resource types of a snapshot's Heat, as entries of the catalog."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from heatc.catalog import store
from heatc.catalog.snapshot import Property, Snapshot, TypeSchema
from heatc.frontend.heat.type_files import Entry, Schema, converted, entry_for, kinds_of


def types_of(snapshot: Snapshot) -> dict[str, Entry]:
    """Those that heatc does not ship, or ships as another release has them."""
    schemas, shipped = snapshot.type_schemas or {}, store.index("heat")
    entries: dict[str, Entry] = {
        # Heat offers it, but has not said what it takes.
        name: {"name": name, "properties": {"type": "map"}, "any_attribute": "any"}
        | {"unchecked": True}
        for name in snapshot.resource_types or ()
        if name not in shipped
    }
    for name, schema in schemas.items():
        if name not in shipped or _differs(schema, store.read("heat", name)):
            fields = {key: _schema(one) for key, one in schema.properties.items()}
            for key, one in schema.properties.items():
                fields[key] |= {"update": one.update} if one.update else {}
            entries[name] = entry_for(name, fields, schema.attributes)
    return entries


def _differs(theirs: TypeSchema, ours: Entry) -> bool:
    """Ours says more than Heat shows, so it is kept unless the two really disagree."""
    fields = {key: _schema(one) for key, one in theirs.properties.items()}
    merged = entry_for(ours["name"], fields, theirs.attributes)
    if merged["attributes"].keys() != {"show", *ours.get("attributes", ())}:
        return True
    return _outline(merged["properties"]) != _outline(ours["properties"])


def _outline(schema: Mapping[str, Any]) -> object:
    """What decides whether a value is taken."""
    limits = [
        (key, sorted(map(str, one[key])) if key == "allowed" else one[key])
        for key in ("allowed", "range", "length")
        for one in schema.get("constraints", ())
        if key in one
    ]
    items = schema.get("items", {"type": "any"})
    return (
        schema["type"],
        schema.get("required", False),
        limits,
        None if items["type"] == "any" else _outline(items),
        {name: _outline(one) for name, one in schema.get("fields", {}).items()},
    )


def _schema(shown: Property) -> Schema:
    schema: Schema = {"type": shown.type}
    if shown.default is not None:
        schema["default"] = converted(shown.default, shown.type)
    elif shown.required:
        schema["required"] = True
    if shown.type == "list" and shown.items is not None:
        schema["items"] = _schema(shown.items)
    elif shown.type == "map" and shown.fields:
        schema["fields"] = {name: _schema(one) for name, one in shown.fields.items()}
    bounds = {"range": shown.range, "length": shown.length}
    constraints: list[Schema] = [{key: [one.min, one.max]} for key, one in bounds.items() if one]
    constraints += [] if shown.allowed is None else [{"allowed": list(shown.allowed)}]
    constraints += ({"pattern": one} for one in shown.patterns)
    constraints += ({"format": one} for one in shown.formats)
    if constraints:
        schema["constraints"] = constraints
    if kinds := kinds_of(schema):
        schema["kinds"] = kinds
    return schema
