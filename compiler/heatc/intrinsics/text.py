"""Operations that make and cut text."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterable

from heatc.diagnostics.wording import listing
from heatc.intrinsics import shapes
from heatc.intrinsics.budget import ITEM_SIZE, Budget
from heatc.intrinsics.errors import BadArgument, Undecided
from heatc.intrinsics.logic import members_of, possible_values
from heatc.intrinsics.operation import Argument, Arguments, Param, is_failure, operation
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.types import Type
from heatc.ir.values import Data, Unknown, Value, is_known, make_map, shapes_of, type_of


def sorted_json(data: Data) -> str:
    return json.dumps(data, sort_keys=True)


def aws_text(data: Data) -> Data:
    """A scalar as CloudFormation writes it. Anything else is left as it is."""
    return json.dumps(data) if isinstance(data, (bool, int, float)) else data


def _text_possible(value: Value) -> tuple[Data, ...] | None:
    listed = possible_values(value)
    return None if listed is None else tuple(map(aws_text, listed))


@operation(
    Op.TEXT,
    Param("the value"),
    result=lambda value: types.STRING if shapes_of(value) <= shapes.SCALAR else types.ANY,
    partial=True,
    possible=_text_possible,
)
def text(value: Argument) -> Value:
    if type(value) is Unknown and not shapes_of(value) <= shapes.ANYTHING - shapes.SCALAR | {
        "string"
    }:
        raise Undecided
    return aws_text(value)


_JOINABLE = {
    "strings": shapes.STRING | shapes.NULL,
    "json": shapes.STRING | shapes.NULL | shapes.LIST | shapes.MAP,
    "aws": shapes.SCALAR,
}


@operation(
    Op.JOIN,
    Param("the delimiter", shapes.STRING),
    Param("the lists", shapes.LIST),
    Param("the style", shapes.STRING),
    result=types.STRING,
    partial=True,
    budgeted=True,
)
def join(budget: Budget, delimiter: Argument, lists: Argument, style: str) -> Value:
    written: Argument = members_of(lists)
    shapes.need(written)
    items: list[Value] = []
    for position, one in enumerate(written):
        one = members_of(one)
        if one is None or (style == "json" and not one):
            continue
        # With `json`, an Unknown string or number may turn out empty, and so be skipped.
        if style != "json" or not shapes.may_be_empty(one):
            shapes.expect(one, shapes.LIST | shapes.NULL, (1, position), "what is joined")
        allowed = _JOINABLE[style] | {"absent"}
        shapes.expect_items(one, allowed, (1, position), "each item that is joined")
        items += one if isinstance(one, list) else ()
    shapes.need_all(delimiter, lists)
    budget.spend(budget.size(lists) + len(delimiter) * len(items))
    convert = aws_text if style == "aws" else sorted_json
    return delimiter.join(
        item if isinstance(item, str) else "" if item is None else convert(item) for item in items
    )


def _split_type(delimiter: Value, whole: Value, index: Value = None) -> Type:
    parts: Type = types.ListOf(types.STRING)
    if index is not None:
        may_be_null = not shapes_of(index).isdisjoint({"null", "any"})
        parts = types.union((types.STRING, parts)) if may_be_null else types.STRING
    return parts if shapes_of(whole) == shapes.STRING else types.nullable(parts)


@operation(
    Op.SPLIT,
    Param("the delimiter"),
    Param("the text", shapes.STRING | shapes.NULL),
    Param("the index"),
    optional=1,
    result=_split_type,
    partial=True,
    budgeted=True,
)
def split(budget: Budget, delimiter: Argument, whole: Argument, index: Argument = None) -> Value:
    if whole is None:
        return None
    shapes.expect(delimiter, shapes.STRING | shapes.NULL, (0,), "the delimiter")
    shapes.expect(index, shapes.SCALAR | shapes.NULL, (2,), "the index")
    if delimiter == "":
        raise BadArgument((0,), "the delimiter is empty")
    if index is not None and is_known(index):
        try:
            index = int(index)
        except (ValueError, OverflowError):
            raise BadArgument((2,), "the index must be an integer") from None
    shapes.need_all(delimiter, whole, index)
    budget.spend(len(whole) + ITEM_SIZE * whole.count(delimiter or " "))
    parts = whole.split(delimiter)
    if index is not None and not -len(parts) <= index < len(parts):
        detail = f"the index {index} is out of range for a list of {len(parts)}"
        raise BadArgument((2,), "the index is out of range", detail=detail)
    return parts if index is None else parts[index]


def replacement_order(keys: Iterable[str]) -> list[str]:
    # Heat substitutes longer keys first, so `$ip` cannot eat the start of `$ip6`.
    return sorted(keys, key=lambda key: (-len(key), key))


def cut_at_keys(template: str, keys: Iterable[str]) -> list[str]:
    """The template as text, key, text, key, ..., text. What a key has taken is not seen again."""
    is_taken, found = bytearray(len(template) + 1), []
    for key in replacement_order([key for key in keys if key and key in template]):
        start = template.find(key)
        while start >= 0:
            end = start + len(key)
            if (clash := is_taken.rfind(1, start, end)) >= 0:
                end = is_taken.find(0, clash)
            else:
                is_taken[start:end] = b"\1" * len(key)
                found.append((start, key))
            start = template.find(key, end)
    pieces: list[str] = []
    end = 0
    for start, key in sorted(found):
        pieces += (template[end:start], key)
        end = start + len(key)
    return [*pieces, template[end:]]


def _narrow_replace(template: Value, params: Value, style: str) -> Arguments:
    if style == "json" and isinstance(template, str) and isinstance(params, dict):
        params = make_map({k: v for k, v in params.items() if k in template or is_failure(v)})
    return template, params, style


@operation(
    Op.REPLACE,
    Param("the template", shapes.STRING),
    Param("`params`", shapes.MAP),
    Param("the style", shapes.STRING),
    result=types.STRING,
    partial=True,
    budgeted=True,
    narrow=_narrow_replace,
)
def replace(budget: Budget, template: Argument, params: Argument, style: str) -> Value:
    """Styles: `scalars`; `json`, with lists and maps; `strict`, with no key left over;
    `nonempty`, also with no empty value."""
    shapes.need(params)
    for key, value in params.items():
        if not isinstance(key, str) or not key:
            raise BadArgument((1,), "each key of `params` must be a string that is not empty")
        if style == "scalars":
            shapes.expect(value, shapes.SCALAR | shapes.NULL, (1, key), "a replacement")
        elif style == "nonempty" and is_known(value) and value in (None, "", [], {}):
            detail = f"the replacement for `{key}` is empty"
            raise BadArgument((1, key), "a replacement is empty", detail=detail)
    shapes.need(template)
    strict = style in ("strict", "nonempty")
    if not strict:
        shapes.need_all(params)
    budget.spend(len(template))
    pieces = cut_at_keys(template, params)
    used = set(pieces[1::2])
    if strict and (unused := [key for key in params if key not in used]):
        inside = unused[0] in template
        raise BadArgument(
            (1, unused[0]),
            "a key replaces nothing in the template",
            detail=f"nothing in the template is left for {listing(unused)} to replace",
            help="it occurs only inside a longer key, which is replaced first" if inside else "",
        )
    shapes.need_all(params)
    texts = {key: _replacement(params[key]) for key in used}
    pieces[1::2] = [texts[key] for key in pieces[1::2]]
    budget.spend(sum(map(len, pieces)))
    return "".join(pieces)


def _replacement(value: Data) -> str:
    if isinstance(value, (list, dict)):
        return sorted_json(value)
    return "" if value is None else str(value)


def _vague(type_: Type) -> Type:
    """A type that still holds after the text inside a value has changed."""
    kinds: dict[str, Type] = {"string": types.STRING, "list": types.ANY_LIST, "map": types.ANY_MAP}
    return types.union(kinds.get(types.shape(member), member) for member in types.members(type_))


@operation(
    Op.SUBSTITUTE,
    Param("the value"),
    Param("the placeholder", shapes.STRING),
    Param("the text", shapes.STRING),
    result=lambda value, placeholder, name: _vague(type_of(value, 0)),
    budgeted=True,
)
def substitute(budget: Budget, value: Data, placeholder: str, name: str) -> Data:
    """A group's index, put into every string of a value but not into its keys."""
    return _substituted(budget, value, placeholder, name)


def _substituted(budget: Budget, value: Data, placeholder: str, name: str) -> Data:
    """A part without the placeholder is shared, and is searched only for the first member."""
    if isinstance(value, str):
        if placeholder not in value:
            return value
        budget.spend(len(value) + value.count(placeholder) * len(name))
        return value.replace(placeholder, name)
    key = ("without", placeholder, id(value))
    if not isinstance(value, (list, dict)) or key in budget.results:
        return value
    members = value.values() if isinstance(value, dict) else value
    filled = [_substituted(budget, member, placeholder, name) for member in members]
    if all(map(operator.is_, filled, members)):
        budget.results[key] = value
        return value
    budget.spend(ITEM_SIZE * len(filled))
    return dict(zip(value, filled, strict=True)) if isinstance(value, dict) else filled
