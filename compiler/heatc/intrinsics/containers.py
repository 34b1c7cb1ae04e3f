"""Operations that make lists and maps."""

from __future__ import annotations

import itertools
import json
import math
import re

from heatc.intrinsics import shapes
from heatc.intrinsics.budget import ITEM_SIZE, Budget
from heatc.intrinsics.errors import BadArgument, TooLarge, Undecided
from heatc.intrinsics.logic import can_be_equal, members_of
from heatc.intrinsics.operation import Argument, Param, operation
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.types import Type
from heatc.ir.values import Data, Unknown, Value, is_known, make_list, make_map, type_of

_MAYBE_MAP = shapes.MAP | shapes.NULL | {"absent"}
_MAYBE_LIST = shapes.LIST | shapes.NULL | {"absent"}
_STRINGS = types.ListOf(types.STRING)


def _sequence(value: Value, what: str) -> Value:
    """The argument of `merge`: Heat takes "" for an empty list."""
    if isinstance(value, str) and not value:
        return []
    if not shapes.may_be_empty(value):
        shapes.expect(value, shapes.LIST, (0,), what)
    else:
        shapes.expect(value, shapes.LIST | shapes.STRING, (0,), what)
    return value


@operation(Op.MERGE, Param("the maps"), result=types.ANY_MAP, partial=True, budgeted=True)
def merge(budget: Budget, maps: Argument) -> Value:
    maps = _sequence(maps, "the argument")
    shapes.expect_items(members_of(maps), _MAYBE_MAP, (0,), "each item that is merged")
    shapes.need(maps)
    shapes.need(*maps)
    merged: dict[str, Value] = {}
    for one in maps:
        merged.update(one or {})
    budget.spend(ITEM_SIZE * len(merged))
    return make_map(merged)


@operation(
    Op.RENAME,
    Param("the map", _MAYBE_MAP),
    Param("the replacements", _MAYBE_MAP),
    result=types.ANY_MAP,
    partial=True,
    budgeted=True,
)
def rename(budget: Budget, entries: Argument, replacements: Argument) -> Value:
    shapes.need(replacements)
    replacements = replacements or {}
    for name, table in replacements.items():
        if name not in ("keys", "values"):
            raise BadArgument((1, name), "the replacements may have only `keys` and `values`")
        shapes.expect(table, _MAYBE_MAP, (1, name), f"`{name}`")
    new_keys, new_values = replacements.get("keys"), replacements.get("values")
    shapes.need(entries, new_keys, new_values)
    entries, new_keys, new_values = entries or {}, new_keys or {}, new_values or {}
    renamed: dict[str, Value] = {}
    undecided = False
    for key, value in entries.items():
        new_key = new_keys.get(key)
        shapes.expect(new_key, shapes.SCALAR | shapes.NULL, (1, "keys", key), "a new key")
        shapes.need(new_key)
        if new_key is None:
            new_key = key
        elif (new_key in entries and new_key != key) or new_key in renamed:
            raise BadArgument(
                (1, "keys", key),
                "a new key is one that the map already has",
                detail=f"`{key}` cannot become `{new_key}`, a key that the map already has",
            )
        if isinstance(value, str):
            value = new_values.get(value, value)
        elif type(value) is Unknown and new_values:
            undecided = undecided or shapes.can_be(value, shapes.STRING)
        renamed[new_key if isinstance(new_key, str) else json.dumps(new_key)] = value
    if undecided:
        raise Undecided
    budget.spend(ITEM_SIZE * len(renamed))
    return make_map(renamed)


def _concat_type(lists: Value, unique: bool) -> Type:
    item = types.item_type(types.item_type(type_of(lists)))
    return types.ListOf(item)


@operation(
    Op.CONCAT,
    Param("the argument", shapes.LIST),
    Param("whether repeats are dropped", shapes.BOOLEAN),
    result=_concat_type,
    partial=True,
    budgeted=True,
)
def concat(budget: Budget, lists: Argument, unique: bool) -> Value:
    shapes.expect_items(members_of(lists), _MAYBE_LIST, (0,), "each item that is concatenated")
    shapes.need(lists)
    shapes.need(*lists)
    items = [item for one in lists for item in one or ()]
    budget.spend(ITEM_SIZE * len(items))
    if not unique or len(items) < 2:
        return make_list(items)
    shapes.need_all(lists)
    return _first_of_each(items)


def _identity(data: Data) -> object:
    """A hashable stand-in that is equal just when Python finds the data equal."""
    if isinstance(data, list):
        return tuple(map(_identity, data))
    if isinstance(data, dict):
        return frozenset((key, _identity(item)) for key, item in data.items())
    return data


def _first_of_each(items: list[Data]) -> list[Data]:
    first: dict[object, Data] = {}
    for item in items:
        first.setdefault(_identity(item), item)
    return list(first.values())


def _filter_type(unwanted: Value, items: Value) -> Type:
    return type_of(items)


@operation(
    Op.FILTER, Param("the unwanted items"), Param("the list"), result=_filter_type, partial=True
)
def filter_items(unwanted: Argument, items: Argument) -> Value:
    # Heat passes over whatever is falsy before it looks at types.
    if not items:
        return items
    if not shapes.may_be_empty(items):
        shapes.expect(items, shapes.LIST, (1,), "the list")
    shapes.need(items, unwanted)
    if not unwanted:
        return items
    shapes.expect(unwanted, shapes.LIST, (0,), "the unwanted items")
    shapes.need_all(unwanted)
    dropped = set(map(_identity, unwanted))
    if any(not is_known(item) and can_be_equal(item, one) for item in items for one in unwanted):
        raise Undecided
    return make_list([i for i in items if not is_known(i) or _identity(i) not in dropped])


@operation(
    Op.CONTAINS,
    Param("the item"),
    Param("what is searched", shapes.LIST | shapes.STRING),
    result=types.BOOLEAN,
    partial=True,
)
def contains(item: Argument, items: Argument) -> Value:
    if isinstance(items, str):
        shapes.expect(item, shapes.STRING, (0,), "what is looked for in a string")
    shapes.need_all(item)
    shapes.need(items)
    if item in items:
        return True
    shapes.need_all(items)
    return False


def _holds_text(value: Value) -> bool:
    if isinstance(value, dict):
        return bool(value)
    return any(map(_holds_text, value)) if isinstance(value, list) else isinstance(value, str)


def _repeated_type(type_: Type) -> Type:
    """What a template's type becomes: its strings and keys may change, its shape does not."""
    match type_:
        case types.Id():
            return types.STRING
        case types.ListOf(item):
            return types.ListOf(_repeated_type(item))
        case types.MapOf() | types.Record():
            return types.ANY_MAP
        case types.Union(alternatives):
            return types.union(map(_repeated_type, alternatives))
    return type_


@operation(
    Op.REPEAT,
    Param("`for_each`", shapes.MAP),
    Param("the template"),
    Param("the style", shapes.STRING),
    result=lambda for_each, template, style: types.ListOf(_repeated_type(type_of(template))),
    partial=True,
    budgeted=True,
)
def repeat(budget: Budget, for_each: Argument, template: Argument, style: str) -> Value:
    """Styles: `product` of lists; `product_of_keys`, where a map gives its keys; `zip`."""
    shapes.need(for_each)
    if not for_each:
        raise BadArgument((0,), "`for_each` is empty")
    allowed = shapes.LIST | shapes.NULL | (shapes.MAP if style == "product_of_keys" else set())
    for name, items in for_each.items():
        shapes.expect(items, allowed, (0, name), "what is repeated over")
    shapes.need(*for_each.values())
    lists = [list(items or ()) for items in for_each.values()]
    if style == "zip" and len({len(one) for one in for_each.values() if one is not None}) > 1:
        raise BadArgument((0,), "without permutations, the lists must be of one length")
    count = min(map(len, lists)) if style == "zip" else math.prod(map(len, lists))
    if not count:
        return []
    if _holds_text(template):
        for name, items in zip(for_each, lists, strict=True):
            shapes.expect_items(items, shapes.STRING, (0, name), "each item that is substituted")
    shapes.need_all(template, *map(make_list, lists))
    budget.spend(count * (ITEM_SIZE + budget.size(template) + len(for_each)))
    rows = zip(*lists, strict=False) if style == "zip" else itertools.product(*lists)
    return [_fill(budget, template, list(zip(for_each, row, strict=True))) for row in rows]


def _fill(budget: Budget, template: Data, pairs: list[tuple[str, str]]) -> Data:
    if isinstance(template, str):
        for placeholder, item in pairs:
            if times := template.count(placeholder):
                budget.spend(len(template) + times * len(item))
                template = template.replace(placeholder, item)
        return template
    if isinstance(template, list):
        return [_fill(budget, item, pairs) for item in template]
    if isinstance(template, dict):
        return {_fill(budget, k, pairs): _fill(budget, v, pairs) for k, v in template.items()}
    return template


@operation(
    Op.PAIRS,
    Param("the name of the key", shapes.STRING),
    Param("the name of the value", shapes.STRING),
    Param("the list", shapes.LIST | shapes.MAP | shapes.STRING),
    result=types.MapOf(types.STRING),
)
def pairs(key_name: str, value_name: str, items: Data) -> Data:
    """A map from items such as `.member.0.Name=size` and `.member.0.Value=5`."""
    rows: dict[int, dict[str, str]] = {}
    for position, item in enumerate(items):
        shapes.expect(item, shapes.STRING, (2, position), "each item")
        name, found, value = item.partition("=")
        if not found:
            raise BadArgument((2, position), "each item must have the form `name=value`")
        if member := re.match(r"\.member\.([0-9]{1,99})\.(.*)", name):
            rows.setdefault(int(member[1]), {})[member[2]] = value
    whole = (rows[n] for n in sorted(rows) if key_name in rows[n] and value_name in rows[n])
    return {row[key_name]: row[value_name] for row in whole}


@operation(Op.LENGTH, Param("the list", shapes.LIST), result=types.INTEGER, partial=True)
def length(items: Argument) -> Value:
    shapes.need(items)
    return len(items)


@operation(Op.KEYS, Param("the map", shapes.MAP), result=_STRINGS, partial=True)
def keys(entries: Argument) -> Value:
    shapes.need(entries)
    return list(entries)


@operation(
    Op.ZIP,
    Param("the keys", shapes.LIST),
    Param("the values", shapes.LIST),
    result=lambda names, values: types.MapOf(types.item_type(type_of(values))),
    partial=True,
)
def zip_map(names: Argument, values: Argument) -> Value:
    shapes.expect_items(names, shapes.STRING, (0,), "each key")
    shapes.need_all(names)
    shapes.need(values)
    return make_map(dict(zip(names, values, strict=False)))


@operation(Op.WITHOUT_NULLS, Param("the map", shapes.MAP), result=types.ANY_MAP)
def without_nulls(entries: Data) -> Data:
    return {key: value for key, value in entries.items() if value is not None}


@operation(
    Op.REMOVED,
    Param("the removal policies", shapes.LIST),
    result=_STRINGS,
)
def removed(policies: Data) -> Data:
    return removed_names(policies)


def removed_names(policies: list[Data]) -> list[str]:
    """The names that a group's removal policies list, each once."""
    lists = (policy.get("resource_list") for policy in policies if isinstance(policy, dict))
    return list(dict.fromkeys(str(name) for one in lists if isinstance(one, list) for name in one))


@operation(
    Op.NAMES,
    Param("the count", frozenset({"integer"})),
    Param("the names to skip", shapes.LIST),
    result=_STRINGS,
    budgeted=True,
)
def member_names(budget: Budget, count: int, skipped: list[Data]) -> Data:
    if count > budget.limits.resources:
        raise TooLarge("resources")
    unwanted = {name for name in skipped if isinstance(name, str)}
    free = (name for name in map(str, itertools.count()) if name not in unwanted)
    return list(itertools.islice(free, max(count, 0)))
