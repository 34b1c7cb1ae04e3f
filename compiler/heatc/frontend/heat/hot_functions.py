"""HOT's functions. Each builder checks the form of its arguments at the stage that Heat does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import closest, did_you_mean, listing, suggest
from heatc.frontend.expressions import Builder, Malformed, Use
from heatc.frontend.versions import NEWTON, OCATA, PIKE, WALLABY, Version, cfn_word
from heatc.intrinsics.encodings import URL_PARTS, check_scheme, check_url
from heatc.intrinsics.errors import BadArgument
from heatc.ir.nodes import (
    Call,
    Const,
    Expr,
    Facade,
    GetAttr,
    GetFile,
    GetParam,
    GetResource,
    If,
    Stage,
    Truth,
)
from heatc.ir.operations import Op
from heatc.ir.values import OMIT, Location
from heatc.source.tree import Node

_FACADES = ("metadata", "deletion_policy", "update_policy")


def _keyed(use: Use, needed: tuple[str, ...], stage: Stage = Stage.PARSE) -> list[Node]:
    """The arguments of a function that takes a map."""
    if use.arg.keys is None or use.is_computed():
        wanted = f" with {listing(needed)}" if needed else ""
        raise Malformed(f"`{use.name}` takes a map{wanted}", stage=stage)
    for name in needed:
        if name not in use.arg.data:
            spare = [key for key in use.arg.data if key not in needed]
            near = next((key for key in spare if did_you_mean(key, [name])), None)
            help = suggest(closest(near, [name]), f"rename `{near}` to `{{}}`")
            raise Malformed(f"`{use.name}` needs `{name}`", help, span=use.arg.key(near or name))
    return [use.arg.members[name] for name in needed]


def _only(use: Use, allowed: tuple[str, ...], stage: Stage) -> None:
    for name, key, _ in use.arg.entries():
        if name not in allowed:
            help = did_you_mean(name, allowed, else_list=True)
            raise Malformed(f"`{use.name}` takes no `{name}`", help, span=key, stage=stage)


def _positional(use: Use, form: str, count: int) -> list[Expr]:
    """Arguments that Heat unpacks after evaluating them, so one function may give them all."""
    if use.is_computed():
        whole = use.expr()
        return [use.call(Op.SELECT, whole, [index], "exact") for index in range(count)]
    return [use.expr(item) for item in use.items(form, count, count, Stage.EVALUATE)]


def _get_attr(version: Version, use: Use) -> Expr:
    least = 1 if version.since("2015-10-15") else 2
    resource, *path = map(use.expr, use.items("[resource, attribute, ...]", least, None))
    return GetAttr(resource, tuple(path), use.whole, select_after=not version.since("2014-10-16"))


def _get_file(use: Use) -> Expr:
    if isinstance(use.arg.data, Location):
        return GetFile(use.arg.data.path, use.whole)
    raise Malformed(
        "`get_file` needs a file's name written out as a string",
        "the client uploads files before anything is evaluated; choose between files with `if`",
        stage=Stage.EVALUATE,
    )


def join_one(use: Use) -> Expr:
    delimiter, items = use.items("[delimiter, list]", 2, 2)
    return use.call(Op.JOIN, use.expr(delimiter), use.listed([items]), "strings")


def _list_join(version: Version, use: Use) -> Expr:
    if not version.since("2015-10-15"):
        return join_one(use)
    delimiter, *lists = use.items("[delimiter, list, ...]", 2, None)
    return use.call(Op.JOIN, use.expr(delimiter), use.listed(lists), "json")


def replace(use: Use, template: Node, params: Node, style: str) -> Expr:
    if params.keys is None:
        raise Malformed(f"the replacements of `{use.name}` must be a map", span=params)
    return use.call(Op.REPLACE, use.expr(template), use.expr(params), style)


def _str_replace(style: str, use: Use) -> Expr:
    template, params = _keyed(use, ("template", "params"))
    return replace(use, template, params, style)


def facade(use: Use) -> Expr:
    names = {name if use.name.islower() else cfn_word(name): name for name in _FACADES}
    if not isinstance(use.arg.data, str) or use.arg.data not in names:
        raise Malformed(f"`{use.name}` takes {listing(list(names), 'or')}")
    return Facade(names[use.arg.data], use.whole)


def _repeat(version: Version, use: Use) -> Expr:
    for_each, template = _keyed(use, ("for_each", "template"))
    style = "product_of_keys" if version.since(NEWTON) else "product"
    if version.since(PIKE) and (permutations := use.arg.get("permutations")):
        if not isinstance(permutations.data, bool):
            raise Malformed("`permutations` must be written as true or false", span=permutations)
        style = style if permutations.data else "zip"
    if for_each.keys is None:
        message = "`for_each` must be a map from placeholders to lists"
        raise Malformed(message, span=for_each, stage=Stage.VALIDATE)
    return use.call(Op.REPEAT, use.expr(for_each), use.expr(template), style)


def _str_split(use: Use) -> Expr:
    form = "[delimiter, text, index]"
    if use.is_computed():
        return use.call(
            Op.SPLIT,
            *_positional(use, form, 2),
            use.call(Op.SELECT, use.expr(), [2], "exact", None),
        )
    written = use.arg.keys is not None or isinstance(use.arg.data, str)
    items = use.items(form, 2, None, Stage.PARSE if written else Stage.EVALUATE)[:3]
    if items[2:] and items[2].data is None and items[1].data is not None:
        raise Malformed("the index is null", span=items[2], stage=Stage.EVALUATE)
    return use.call(Op.SPLIT, *map(use.expr, items))


def _yaql(use: Use) -> Expr:
    (expression,) = _keyed(use, ("expression",))
    _only(use, ("expression", "data"), Stage.PARSE)
    if not isinstance(expression.data, str) and not use.is_computed(expression):
        raise Malformed("the expression must be a string", span=expression, stage=Stage.VALIDATE)
    data = use.arg.get("data")
    return use.call(Op.YAQL, use.expr(expression), use.expr(data) if data else {})


def choice(use: Use, least: int = 3) -> Expr:
    if least == 3 and use.name == "if" and len(use.arg.items()) == 2:
        help = f"`if` with no value for false needs `heat_template_version: {WALLABY}`"
        raise Malformed("`if` takes a list of the form `[condition, if true, if false]`", help)
    condition, then, *rest = use.items("[condition, if true, if false]", least, 3)
    otherwise = use.expr(rest[0]) if rest else Const(OMIT, use.whole)
    return If(use.translator.truth(condition), use.expr(then), otherwise, use.whole)


def _make_url(use: Use) -> Expr:
    _keyed(use, (), Stage.VALIDATE)
    _only(use, URL_PARTS, Stage.VALIDATE)
    parts = {name: node.data for name, _, node in use.arg.entries() if not use.is_computed(node)}
    # The colon of a scheme is the one thing that Heat finds only as it evaluates.
    for check, stage in ((check_url, Stage.VALIDATE), (check_scheme, Stage.EVALUATE)):
        try:
            check(parts)
        except BadArgument as bad:
            message, span = f"in `make_url`, {bad.message}", use.arg.inside(bad.path[1])
            raise Malformed(message, span=span, stage=stage, code=bad.code) from None
    return use.call(Op.URL, use.expr())


def pair(op: Op, form: str, use: Use) -> Expr:
    return use.call(op, *map(use.expr, use.items(form, 2, 2)))


def junction(op: Op, use: Use) -> Expr:
    operands = use.items("[condition, condition, ...]", 2, None)
    return Call(op, tuple(map(use.translator.truth, operands)), use.whole, use.name)


def _not(use: Use) -> Expr:
    if use.arg.data is None:
        raise Malformed("`not` needs a condition")
    return use.call(Op.NOT, Truth(use.expr(), use.arg))


def _get_param(use: Use) -> Expr:
    return GetParam(use.expr(), use.whole)


def removed(instead: str, use: Use) -> Expr:
    raise Malformed(
        f"`{use.name}` was removed from this version of HOT",
        instead and f"use {instead}",
        stage=Stage.VALIDATE,
        code=Code.REMOVED_FUNCTION,
    )


def not_in_conditions(use: Use) -> Expr:
    allowed = [
        name for name, build in use.translator.builders.items() if build is not not_in_conditions
    ]
    raise Malformed(
        f"`{use.name}` cannot be used in a condition",
        f"a condition may use {listing(allowed)}",
        code=Code.BAD_CONDITION,
    )


def _replace_style(version: Version) -> str:
    return "json" if version.since("2015-10-15") else "scalars"


# Each function, with the version that brought it.
_FUNCTIONS: dict[str, tuple[str, Callable[[Version, Use], Expr]]] = {
    "get_param": ("", lambda _, use: _get_param(use)),
    "get_resource": ("", lambda _, use: GetResource(use.expr(), use.whole)),
    "get_attr": ("", _get_attr),
    "get_file": ("", lambda _, use: _get_file(use)),
    "list_join": ("", _list_join),
    "str_replace": ("", lambda version, use: _str_replace(_replace_style(version), use)),
    "resource_facade": ("", lambda _, use: facade(use)),
    "repeat": ("2015-04-30", _repeat),
    "digest": (
        "2015-04-30",
        lambda _, use: use.call(Op.DIGEST, *_positional(use, "[algorithm, text]", 2)),
    ),
    "str_split": ("2015-10-15", lambda _, use: _str_split(use)),
    "map_merge": ("2016-04-08", lambda _, use: use.call(Op.MERGE, use.expr())),
    "yaql": (NEWTON, lambda _, use: _yaql(use)),
    "map_replace": (
        NEWTON,
        lambda _, use: use.call(Op.RENAME, *_positional(use, "[map, replacements]", 2)),
    ),
    "if": (NEWTON, lambda version, use: choice(use, 2 if version.since(WALLABY) else 3)),
    "filter": (OCATA, lambda _, use: pair(Op.FILTER, "[unwanted items, list]", use)),
    "str_replace_strict": (OCATA, lambda _, use: _str_replace("strict", use)),
    "str_replace_vstrict": (PIKE, lambda _, use: _str_replace("nonempty", use)),
    "make_url": (PIKE, lambda _, use: _make_url(use)),
    "list_concat": (PIKE, lambda _, use: use.call(Op.CONCAT, use.expr(), False)),
    "list_concat_unique": (PIKE, lambda _, use: use.call(Op.CONCAT, use.expr(), True)),
    "contains": (PIKE, lambda _, use: pair(Op.CONTAINS, "[item, list]", use)),
}
FIRST_VERSION = {name: since for name, (since, _) in _FUNCTIONS.items()}


def functions(version: Version) -> dict[str, Builder]:
    return {
        name: partial(build, version)
        for name, (since, build) in _FUNCTIONS.items()
        if version.since(since)
    }


def condition_functions(version: Version) -> dict[str, Builder]:
    found: dict[str, Builder] = {
        "get_param": _get_param,
        "equals": partial(pair, Op.EQUALS, "[value, value]"),
        "not": _not,
        "and": partial(junction, Op.AND),
        "or": partial(junction, Op.OR),
    }
    if version.since(PIKE):
        found |= {"yaql": _yaql, "contains": partial(pair, Op.CONTAINS, "[item, list]")}
    return found
