"""What DynamoDB refuses in a table: its capacity, its keys and its indexes."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.wording import did_you_mean
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.clashes import repeats
from heatc.rules.rule import Finding, note, resource_rule

TABLE = "AWS::DynamoDB::Table"
TABLES_OF_ANY_KIND = (TABLE, "AWS::DynamoDB::GlobalTable")
_GLOBAL, _LOCAL = "GlobalSecondaryIndexes", "LocalSecondaryIndexes"
_MOST_LOCAL_INDEXES = 5


@resource_rule("dynamodb-capacity", TABLE, severity="error")
def capacity(table: ResourceView) -> Iterator[Finding]:
    """A table's or an index's `ProvisionedThroughput` does not suit the `BillingMode`."""
    mode = table["BillingMode"]
    is_on_demand = mode.literal == "PAY_PER_REQUEST"
    if not (is_on_demand or mode.is_unset or mode.literal == "PROVISIONED"):
        return
    related = [] if mode.is_unset else [note("the mode", mode)]
    for noun, holder in (("table", table.properties), *(("index", one) for one in table[_GLOBAL])):
        throughput = holder["ProvisionedThroughput"]
        units = [throughput["ReadCapacityUnits"], throughput["WriteCapacityUnits"]]
        if is_on_demand:
            # CloudFormation takes zeros for none.
            if any(one.integer for one in units):
                message = f"an on-demand {noun} cannot have `ProvisionedThroughput`"
                yield Finding(throughput.key, message, related=related)
        elif throughput.is_unset:
            help = "give it, or set `BillingMode: PAY_PER_REQUEST`"
            message = f"a provisioned {noun} needs `ProvisionedThroughput`"
            yield Finding(throughput, message, help, related)
        else:
            for one in (one for one in units if one.integer == 0):
                yield Finding(one, f"a provisioned {noun} needs at least 1 unit", related=related)


def _names(listed: ValueView) -> tuple[list[ValueView], bool]:
    """The attributes' names in a list, and whether those are all and each of them is known."""
    names = [one["AttributeName"] for one in listed]
    is_whole = listed.shape in ("list", "absent") and listed.length == len(names)
    return names, is_whole and all(one.literal is not None for one in names)


@resource_rule("dynamodb-attributes", *TABLES_OF_ANY_KIND, severity="error")
def attributes(table: ResourceView) -> Iterator[Finding]:
    """`AttributeDefinitions` does not list exactly the attributes that the keys use."""
    defined, knows_defined = _names(table["AttributeDefinitions"])
    # A global table may take its keys from a source table.
    used, knows_used = _names(table["KeySchema"])
    knows_used = knows_used and bool(used)
    for indexes, key in (
        (_GLOBAL, "KeySchema"),
        (_LOCAL, "KeySchema"),
        ("VectorIndexes", "SearchSchema"),
    ):
        knows_used = knows_used and table[indexes].length is not None
        for one in table[indexes]:
            names, is_whole = _names(one[key])
            used, knows_used = used + names, knows_used and is_whole
    defined_names = {one.literal for one in defined}
    used_names = {one.literal for one in used}
    for name in used if knows_defined else ():
        if name.literal is not None and name.literal not in defined_names:
            help = did_you_mean(name.literal, sorted(filter(None, defined_names)))
            related = [note("they are defined here", table["AttributeDefinitions"].key)]
            yield Finding(name, f"the key `{name}` is not in `AttributeDefinitions`", help, related)
    for name in defined if knows_used else ():
        if name.literal is not None and name.literal not in used_names:
            help = "define only the attributes of keys; items may hold any others"
            yield Finding(name, f"`{name}` is defined, but no key or index uses it", help)


@resource_rule("dynamodb-keys", *TABLES_OF_ANY_KIND, severity="error")
def keys(table: ResourceView) -> Iterator[Finding]:
    """A table's key or an index is not one that DynamoDB can build."""
    own = table["KeySchema"]
    for schema in (own, *(one["KeySchema"] for one in table[_LOCAL])):
        if schema.shape != "list" or schema.length is None:
            continue
        if schema.length > 2:
            yield Finding(schema.key, "this key has one or two attributes, and no more")
        for element, wanted in zip(schema, ("HASH", "RANGE"), strict=False):
            if element["KeyType"].literal not in (None, wanted):
                message = "a key is one `HASH` attribute, and then at most one `RANGE`"
                yield Finding(element["KeyType"], message)
                break
    indexes = (*table[_GLOBAL], *table[_LOCAL])
    for name, first in repeats((one["IndexName"] for one in indexes), lambda one: one.identity):
        yield Finding(name, f"two indexes are named `{name}`", related=[note("the first", first)])
    for one in indexes:
        yield from _in_projection(one["Projection"])
    yield from _in_local_indexes(table[_LOCAL], own)


def _in_projection(projection: ValueView) -> Iterator[Finding]:
    kind, listed = projection["ProjectionType"], projection["NonKeyAttributes"]
    if kind.literal == "INCLUDE" and listed.is_unset:
        yield Finding(kind, "`INCLUDE` needs `NonKeyAttributes`")
    elif kind.literal in ("ALL", "KEYS_ONLY") and listed.is_set:
        yield Finding(listed.key, "`NonKeyAttributes` needs `ProjectionType: INCLUDE`")


def _in_local_indexes(indexes: ValueView, own: ValueView) -> Iterator[Finding]:
    if (indexes.length or 0) > _MOST_LOCAL_INDEXES:
        yield Finding(indexes.key, f"a table has at most {_MOST_LOCAL_INDEXES} local indexes")
    elif indexes.is_set and own.shape == "list" and own.length == 1:
        message = "a local index needs a table with a `RANGE` key"
        yield Finding(indexes.key, message, related=[note("the table's key", own.key)])
    for one in indexes:
        ours, theirs = own[0]["AttributeName"], one["KeySchema"][0]["AttributeName"]
        if ours.literal and theirs.literal and ours.literal != theirs.literal:
            message = f"a local index has its table's `HASH` key, which is `{ours}`"
            yield Finding(theirs, message, related=[note("the table's key", ours)])
