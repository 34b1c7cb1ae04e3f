"""The functions of Heat's CFN dialect, some of which the oldest HOT versions also have."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial

from heatc.frontend.expressions import Builder, Malformed, Use
from heatc.frontend.heat import hot_functions
from heatc.frontend.versions import Version
from heatc.ir.nodes import Const, Expr, GetAttr, GetParam, GetResource, Pseudo, Stage
from heatc.ir.operations import Op

_SUCCESSORS = {
    "Ref": "`get_param` or `get_resource`",
    "Fn::Select": "a path in `get_param` or `get_attr`, or `str_split` with an index",
    "Fn::Join": "`list_join`",
    "Fn::Split": "`str_split`",
    "Fn::Replace": "`str_replace`",
    "Fn::Base64": "its argument alone: Heat never encoded it",
    "Fn::GetAZs": "",
    "Fn::MemberListToMap": "a `json` parameter",
    "Fn::ResourceFacade": "`resource_facade`",
}


def _ref(resources: Collection[str], use: Use) -> Expr:
    if use.arg.members is not None:
        raise Malformed("`Ref` takes a name, written out")
    if use.arg.data in resources:
        return GetResource(use.expr(), use.whole)
    return GetParam(use.expr(), use.whole, or_resource=True)


def _get_att(use: Use) -> Expr:
    resource, attribute = map(use.expr, use.items("[resource, attribute]", 2, 2))
    return GetAttr(resource, (attribute,), use.whole)


def _find_in_map(mappings: Const, use: Use) -> Expr:
    return use.call(
        Op.SELECT, mappings, use.listed(use.items("[mapping, key, key]", 3, 3)), "exact"
    )


def _split(use: Use) -> Expr:
    delimiter, text = use.items("[delimiter, text]", 2, 2)
    if not isinstance(delimiter.data, str):
        message = "the delimiter must be written out as a string"
        raise Malformed(message, span=delimiter, stage=Stage.EVALUATE)
    return use.call(Op.SPLIT, use.expr(delimiter), use.call(Op.EXPECT, use.expr(text), "string"))


def _replace(use: Use) -> Expr:
    params, template = use.items("[replacements, template]", 2, 2)
    return hot_functions.replace(use, template, params, "scalars")


def _member_list_to_map(use: Use) -> Expr:
    items = use.items("[key name, value name, list]", 3, 3)
    if not all(isinstance(name.data, str) for name in items[:2]):
        raise Malformed("the two names must be written out as strings")
    return use.call(Op.PAIRS, *map(use.expr, items))


def _not(use: Use) -> Expr:
    (operand,) = use.items("[condition]", 1, 1)
    return use.call(Op.NOT, use.translator.truth(operand))


def functions(version: Version, resources: Collection[str], mappings: Const) -> dict[str, Builder]:
    found: dict[str, Builder] = {
        "Ref": partial(_ref, resources),
        "Fn::Select": partial(hot_functions.pair, Op.PICK, "[index, list]"),
        "Fn::Join": hot_functions.join_one,
        "Fn::Split": _split,
        "Fn::Replace": _replace,
        "Fn::Base64": lambda use: use.call(Op.EXPECT, use.expr(), "string"),
        "Fn::GetAZs": lambda use: Pseudo("availability_zones", use.whole),
        "Fn::MemberListToMap": _member_list_to_map,
        "Fn::ResourceFacade": hot_functions.facade,
    }
    if not version.is_hot:
        found |= {"Fn::GetAtt": _get_att, "Fn::FindInMap": partial(_find_in_map, mappings)}
        return found | {"Fn::If": hot_functions.choice} if version.has_conditions else found
    for name, instead in _SUCCESSORS.items():
        if version.since("2015-10-15" if name == "Fn::Select" else "2014-10-16"):
            found[name] = partial(hot_functions.removed, instead)
    return found


def condition_functions(mappings: Const) -> dict[str, Builder]:
    return {
        "Ref": partial(_ref, ()),
        "Fn::FindInMap": partial(_find_in_map, mappings),
        "Fn::Equals": partial(hot_functions.pair, Op.EQUALS, "[value, value]"),
        "Fn::Not": _not,
        "Fn::And": partial(hot_functions.junction, Op.AND),
        "Fn::Or": partial(hot_functions.junction, Op.OR),
    }
