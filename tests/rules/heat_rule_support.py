"""Brings well-typed properties into the form that `tables.violations` takes."""

from heatc.catalog import store
from heatc.ir.values import make_list, make_map
from heatc.rules import tables
from heatc.rules.loading import every_rule

every_rule()


def completed(schema, value):
    """The value with its moves made, its defaults filled and its unset keys None."""
    if value is None:
        value = schema.get("default")
    if isinstance(value, list) and "items" in schema:
        return make_list([completed(schema["items"], item) for item in value])
    if not isinstance(value, dict) or "fields" not in schema:
        return value
    value = dict(value)
    for move in schema.get("moves", ()):
        old = value.pop(move["from"][0], None)
        if old is not None and len(move["from"]) == 1:
            if wrap := move.get("wrap"):
                old = {wrap["key"]: old, **wrap["with"]}
            value[move["to"]] = [*value.get(move["to"], ()), old] if "append" in move else old
    return make_map(
        {key: completed(part, value.get(key)) for key, part in schema["fields"].items()}
    )


def violations(type_name, properties):
    schema = store.read("heat", type_name)["properties"]
    return list(tables.violations(type_name, completed(schema, properties), properties))
