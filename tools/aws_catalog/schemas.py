"""Turns JSON Schema into the catalog's schemas, accepting at least what the original does."""

import copy
import json
from collections.abc import Iterable

from aws_catalog import constraints
from aws_catalog.kinds import KindRules
from aws_catalog.providers import Provider, Schema

# A definition that is used twice and is longer than this, as JSON, is stored once.
_LARGEST_REPEATED = 600
_TYPE_NAMES = {"object": "map", "array": "list"}
_TYPE_SHOWN_BY = {"properties": "map", "patternProperties": "map", "items": "list"}


class Converter:
    def __init__(self, provider: Provider, rules: KindRules) -> None:
        self.definitions: dict[str, Schema] = {}
        self._provider = provider
        self._rules = rules
        self._text = json.dumps(provider.raw)
        self._converted: dict[str, Schema] = {}
        self._unfinished: set[str] = set()
        self._recursive: set[str] = set()

    def convert(self, node: Schema, name: str = "") -> Schema:
        """`name` is that of the nearest property, which decides the kinds of a string."""
        if "$ref" in node:
            return self._reference(node, name)
        node = self._with_all_of(node)
        types = _types(node)
        branches = node.get("oneOf") or node.get("anyOf")
        if branches and not types:
            if all("properties" in branch for branch in branches):
                return self._map(node)
            return self._join(self.convert(branch, name) for branch in branches)
        if types == ["map"]:
            return self._map(node)
        if len(types) != 1:
            # The fields still describe the value whenever it is a map.
            fields = self._map(node) if "map" in types and node.get("properties") else {}
            return _tidy(fields | {"type": "any", "shapes": types, "constraints": None})
        schema = {"type": types[0], "constraints": constraints.of_value(node, types[0])}
        if types == ["list"] and "items" in node and "prefixItems" not in node:
            about = f"{node.get('description', '')} {node['items'].get('description', '')}"
            schema["items"] = self.convert(node["items"] | {"description": about}, name)
        elif types == ["string"]:
            schema["kinds"] = self._rules.taken_by(name, node)
        return _tidy(schema)

    def _reference(self, node: Schema, name: str) -> Schema:
        reference = node["$ref"]
        key = reference.removeprefix("#/definitions/")
        target = self._provider.resolve({"$ref": reference})
        # A scalar or a list is converted anew for each use, as its kinds depend on the place.
        is_map = _types(target) in (["map"], []) and _types(node) in (["map"], [])
        if key in self._unfinished:
            if not is_map:
                return {"type": "any"}
            self._recursive.add(key)
            return {"use": key}
        if not is_map:
            self._unfinished.add(key)
            schema = self.convert(self._provider.resolve(node), name)
            self._unfinished.remove(key)
            return schema
        if key not in self._converted:
            self._unfinished.add(key)
            self._converted[key] = self.convert(target)
            self._unfinished.remove(key)
        schema = self._converted[key]
        is_large = len(json.dumps(schema)) > _LARGEST_REPEATED
        if key in self._recursive or (is_large and self._text.count(f'"{reference}"') > 1):
            self.definitions[key] = schema
            return {"use": key}
        return copy.deepcopy(schema)

    def _with_all_of(self, node: Schema) -> Schema:
        """Fill in from `allOf` what the node does not say itself."""
        for part in map(self._provider.resolve, node.get("allOf", ())):
            fields = part.get("properties", {}) | node.get("properties", {})
            node = {key: part[key] for key in part if key not in ("oneOf", "anyOf")} | node
            if fields:
                node["properties"] = fields
        return node

    def _map(self, node: Schema) -> Schema:
        fields = {key: self.convert(sub, key) for key, sub in node.get("properties", {}).items()}
        is_closed = node.get("additionalProperties") is False
        branches = [*node.get("oneOf", ()), *node.get("anyOf", ())]
        if branches:
            variants = self._join(self.convert({"type": "object"} | each) for each in branches)
            fields = variants.get("fields", {}) | fields
            is_closed = is_closed or variants.keys() & {"fields", "open", "values"} == {"fields"}
        for key in node.get("required", ()):
            if key in fields:
                fields[key]["required"] = True
        schema = {"type": "map", "fields": fields}
        others = list(node.get("patternProperties", {}).values())
        if others and is_closed:
            schema["values"] = self._join(map(self.convert, others))
        else:
            schema["open"] = not (is_closed and fields)
        schema["constraints"] = constraints.of_value(node, "map")
        return _tidy(schema | constraints.between_fields(node, fields))

    def _join(self, alternatives: Iterable[Schema]) -> Schema:
        """One schema that accepts whatever any of the alternatives does."""
        schemas = [_tidy(schema | {"required": None}) for schema in alternatives]
        if all(schema == schemas[0] for schema in schemas):
            return schemas[0]
        schemas = [self._expand(schema) for schema in schemas]
        if any(schema["type"] == "any" and "shapes" not in schema for schema in schemas):
            return {"type": "any"}
        shapes = sorted({s for schema in schemas for s in schema.get("shapes", [schema["type"]])})
        if len(shapes) > 1:
            return {"type": "any", "shapes": shapes}
        if shapes == ["map"]:
            return self._join_maps(schemas)
        if shapes == ["list"]:
            items = self._join(schema.get("items", {"type": "any"}) for schema in schemas)
            return {"type": "list", "items": items}
        allowed = [_allowed(schema) for schema in schemas]
        if all(allowed):
            values = list(dict.fromkeys(value for each in allowed for value in each))
            return {"type": shapes[0], "constraints": [{"allowed": values}]}
        return {"type": shapes[0]}

    def _join_maps(self, schemas: list[Schema]) -> Schema:
        variants = [schema.get("fields", {}) for schema in schemas]
        fields = {}
        for key in dict.fromkeys(key for variant in variants for key in variant):
            fields[key] = self._join(variant[key] for variant in variants if key in variant)
            if all(variant.get(key, {}).get("required") for variant in variants):
                fields[key]["required"] = True
        is_open = any("open" in schema or "values" in schema for schema in schemas)
        return _tidy({"type": "map", "fields": fields, "open": is_open})

    def _expand(self, schema: Schema) -> Schema:
        while "use" in schema:
            if schema["use"] in self._recursive:
                return {"type": "any"}
            schema = copy.deepcopy(self.definitions[schema["use"]])
        return schema


def _types(node: Schema) -> list[str]:
    declared = node.get("type")
    if declared is None:
        return [type_ for key, type_ in _TYPE_SHOWN_BY.items() if key in node][:1]
    names = [declared] if isinstance(declared, str) else declared
    return sorted(_TYPE_NAMES.get(name, name) for name in names if name != "null")


def _allowed(schema: Schema) -> list:
    return next((c["allowed"] for c in schema.get("constraints", ()) if "allowed" in c), [])


def _tidy(schema: Schema) -> Schema:
    return {key: value for key, value in schema.items() if value}
