"""What a JSON Schema node demands of a value, beyond its type."""

from aws_catalog import patterns
from aws_catalog.providers import Schema

_LENGTH_KEYS = {
    "string": ("minLength", "maxLength"),
    "list": ("minItems", "maxItems"),
    "map": ("minProperties", "maxProperties"),
}
_NOTES = {"title", "description", "$comment", "type"}


def of_value(node: Schema, type_: str) -> list[Schema]:
    found: list[Schema] = []
    if type_ in ("integer", "number"):
        bounds = [node.get("minimum"), node.get("maximum")]
        if bounds != [None, None]:
            found.append({"range": bounds})
    # The length of JSON text is counted without its white space.
    if type_ in _LENGTH_KEYS and node.get("format") != "json":
        least, most = (node.get(key) for key in _LENGTH_KEYS[type_])
        if least or most is not None:
            found.append({"length": [least or None, most]})
    if type_ in ("list", "map"):
        return found
    if "enumCaseInsensitive" in node:
        found.append({"allowed_any_case": node["enumCaseInsensitive"]})
    elif allowed := [node["const"]] if "const" in node else node.get("enum"):
        found.append({"allowed": allowed})
    if type_ == "string" and (pattern := patterns.for_python(node.get("pattern", ".*"))):
        found.append({"search": pattern})
    return found


def between_fields(node: Schema, fields: Schema) -> Schema:
    """The rules on which fields go together. One that names an unknown field is left out."""
    exactly_one, at_least_one = [], []
    for part in (node, *node.get("allOf", ())):
        exactly_one += [part.get("requiredXor"), _required_by_each(part.get("oneOf", ()))]
        at_least_one += [part.get("requiredOr"), _required_by_each(part.get("anyOf", ()))]
    needs = node.get("dependencies", {}) | node.get("dependentRequired", {})
    return {
        "exactly_one": _groups(exactly_one, fields),
        "at_least_one": _groups(at_least_one, fields),
        "excludes": _pairs(node.get("dependentExcluded", {}), fields),
        "needs": _pairs(needs, fields),
    }


def _required_by_each(branches: list[Schema]) -> list[str] | None:
    """The fields of a choice in which each branch asks for one field and for nothing else."""
    names = []
    for branch in branches:
        required = branch.get("required", [])
        is_bare = branch.keys() - _NOTES == {"required"}
        is_variant = branch.get("additionalProperties") is False and required == list(
            branch.get("properties", ())
        )
        if len(required) != 1 or not (is_bare or is_variant):
            return None
        names += required
    return names if len(set(names)) == len(names) else None


def _groups(groups: list[list[str] | None], fields: Schema) -> list[list[str]]:
    return [group for group in groups if group and set(group) <= fields.keys()]


def _pairs(rules: Schema, fields: Schema) -> dict[str, list[str]]:
    return {
        name: others
        for name, others in rules.items()
        if isinstance(others, list) and {name, *others} <= fields.keys()
    }
