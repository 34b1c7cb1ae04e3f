"""Looking into lists and maps."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import counted, did_you_mean, is_slip_of_any, quote
from heatc.intrinsics import shapes
from heatc.intrinsics.errors import BadArgument, Undecided
from heatc.intrinsics.logic import MOST_POSSIBLE
from heatc.intrinsics.operation import Argument, Arguments, Param, operation
from heatc.intrinsics.text import aws_text
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.types import Type
from heatc.ir.values import MISSING, Data, Unknown, Value, is_known, make_list, type_of

# How the steps of a path are read. `exact`: as they are. `digits`: "0" also indexes a list.
# `aws`: also 0 is the key "0", but no index is negative and a string has no members.


def _step(value: Value, step: Data, style: str) -> Value:
    """One member of a list, a map or a string, or MISSING."""
    if isinstance(value, dict):
        key = aws_text(step) if style == "aws" else step
        return value.get(key, MISSING) if isinstance(key, str) else MISSING
    if not isinstance(value, list if style == "aws" else (list, str)):
        return MISSING
    index = _index(step, style)
    return value[index] if index is not None and -len(value) <= index < len(value) else MISSING


def _index(step: Data, style: str) -> int | None:
    if isinstance(step, str) and style != "exact":
        try:
            step = int(step)
        except ValueError:
            return None
    return step if isinstance(step, int) and (step >= 0 or style != "aws") else None


def _walk(value: Value, path: list[Value], style: str) -> tuple[Value, int]:
    """The deepest part that the known steps lead to, and how many steps that took."""
    for taken, step in enumerate(path):
        if type(value) is Unknown or not is_known(step):
            return value, taken
        member = _step(value, step, style)
        if member is MISSING:
            return value, taken
        value = member
    return value, len(path)


def _step_type(type_: Type, step: Value, style: str) -> Type:
    """The type of the member that a step finds, or `never` if it can find none."""
    found: list[Type] = []
    known = is_known(step)
    for member in types.members(type_):
        shape = types.shape(member)
        if member is types.ANY:
            found.append(types.ANY)
        elif isinstance(member, types.Record):
            field = member.field(step) if isinstance(step, str) else None
            found.append(field or types.ANY)
        elif isinstance(member, types.MapOf):
            found.append(member.value)
        elif shape in ("list", "string") and (not known or _index(step, style) is not None):
            found.append(member.item if isinstance(member, types.ListOf) else types.STRING)
    return types.union(found)


def _select_type(value: Value, path: Argument, style: str, *fallback: Value) -> Type:
    if type(path) is Unknown:
        return types.union((types.ANY, *map(type_of, fallback)))
    if (listed := _select_possible(value, path, style, *fallback)) is not None:
        return types.union(map(type_of, listed))
    type_ = type_of(value)
    for step in path:
        type_ = _step_type(type_, step, style)
    # Inside an Unknown list or map, any member may be null. AWS has no null.
    maybe_null = () if style == "aws" and type_ is not types.NEVER else (types.NULL,)
    return types.union((type_, *maybe_null, *map(type_of, fallback)))


def _select_possible(
    value: Value, path: Argument, style: str, *fallback: Value
) -> tuple[Data, ...] | None:
    if not is_known(value) or type(path) is Unknown or not all(map(is_known, fallback)):
        return None
    found = [value]
    for step in path:
        steps = (step,) if is_known(step) else getattr(step, "possible", None)
        if steps is not None:
            members = (_step(part, one, style) for part in found for one in steps)
            found = [member for member in members if member is not MISSING]
        elif any(isinstance(part, str) for part in found):
            return None
        else:
            containers = (part for part in found if isinstance(part, (list, dict)))
            found = [m for c in containers for m in (c.values() if isinstance(c, dict) else c)]
        if len(found) > MOST_POSSIBLE:
            return None
    return (*found, *fallback) if found and types.ABSENT not in map(type_of, fallback) else None


def _narrow_select(value: Value, path: Argument, style: str, *fallback: Value) -> Arguments:
    if type(path) is Unknown:
        return (value, path, style, *fallback)
    part, taken = _walk(value, path, style)
    if taken < len(path) and type(part) is not Unknown and is_known(path[taken]):
        return (value, path, style, *fallback)
    return (part, make_list(path[taken:]), style, *fallback)


@operation(
    Op.SELECT,
    Param("the value"),
    Param("the path", shapes.LIST),
    Param("the style", shapes.STRING),
    Param("the fallback"),
    optional=1,
    result=_select_type,
    partial=True,
    narrow=_narrow_select,
    possible=_select_possible,
)
def select(value: Argument, path: Argument, style: str, fallback: Argument = MISSING) -> Value:
    shapes.need(path)
    if style == "aws" and path:
        shapes.expect(value, shapes.LIST | shapes.MAP, (0,), "what is selected from")
    part, taken = _walk(value, path, style)
    if taken == len(path):
        return part
    if type(part) is Unknown or not is_known(path[taken]):
        if fallback is MISSING and style == "aws" and isinstance(part, dict):
            _check_later_keys(part, path, taken)
        raise Undecided
    if fallback is not MISSING:
        return fallback
    miss = _explain(part, path[taken], taken)
    raise BadArgument(
        (1, taken),
        "the lookup finds nothing",
        detail=miss.reason,
        help=miss.help,
        code=Code.MISSING_KEY,
    )


def _check_later_keys(rows: dict[str, Argument], path: list[Value], taken: int) -> None:
    """Whichever row an Unknown key picks, the key after it may be in none of them."""
    if len(path) != taken + 2 or not is_known(path[-1]):
        return
    if all(
        isinstance(row, dict) and _step(row, path[-1], "aws") is MISSING for row in rows.values()
    ):
        keys = {key for row in rows.values() for key in row}
        raise BadArgument(
            (1, taken + 1),
            "the lookup finds nothing",
            detail=f"no row has the key {quote(path[-1])}",
            help=did_you_mean(path[-1], sorted(keys)),
            code=Code.MISSING_KEY,
        )


@lean.dataclass(frozen=True)
class Miss:
    """Why a path leads nowhere. `near` is set when the step looks like a slip of the pen."""

    position: int
    reason: str
    # Finding the nearest key is slow, and most misses are never reported, so it can be put off.
    _help: str | Callable[[], str] = ""
    near: bool = False
    # Set when there is nothing at all to look into.
    empty: bool = False

    @property
    def help(self) -> str:
        return self._help if isinstance(self._help, str) else self._help()


def find_miss(value: Value, path: list[Value], style: str) -> Miss | None:
    """Where a path certainly, or for a closed record almost certainly, leads nowhere."""
    part, taken = _walk(value, path, style)
    if taken == len(path) or not is_known(path[taken]):
        return None
    if type(part) is not Unknown:
        return lean.replace(_explain(part, path[taken], taken), empty=not part)
    type_ = types.without(part.type, types.NULL)
    for position in range(taken, len(path)):
        step = path[position]
        if not is_known(step) or type_ in (types.ANY, types.NEVER):
            return None
        if isinstance(type_, types.Record) and not (isinstance(step, str) and type_.field(step)):
            miss = _explain(dict(type_.fields), step, position)
            return miss if not type_.open or (miss.near and shapes.source_attribute(part)) else None
        inner = _step_type(type_, step, style)
        if inner is types.NEVER and not isinstance(type_, types.Union):
            if isinstance(type_, types.ListOf) and _index(step, style) is not None:
                return None
            return _explain([] if isinstance(type_, types.ListOf) else "", step, position)
        type_ = types.without(inner, types.NULL)
    return None


def _explain(part: Value, step: Data, position: int) -> Miss:
    shown = quote(step)
    if isinstance(part, dict):
        if not isinstance(step, str) and json.dumps(step) in part:
            help = f"every key becomes a string on its way to Heat; write '{json.dumps(step)}'"
            return Miss(position, f"the map has no key {shown}", help, near=True)
        near = isinstance(step, str) and is_slip_of_any(step, part)
        nearest = partial(did_you_mean, step, part, else_list=True)
        return Miss(position, f"the map has no key {shown}", nearest, near)
    if isinstance(part, list) and isinstance(step, str) and not step.lstrip("-").isdigit():
        return Miss(position, f"a list has no key {shown}", "put an index, such as 0, first", True)
    if (
        isinstance(part, list)
        and isinstance(step, str)
        and _step(part, step, "digits") is not MISSING
    ):
        return Miss(position, f"{shown} is text, not an index", "remove the quotes", near=True)
    if isinstance(part, list):
        if isinstance(step, str) and not part:
            return Miss(position, f"the list has no index {shown}", "remove any quotes", near=True)
        return Miss(position, f"the list has {counted(len(part), 'item')}, so no index {shown}")
    return Miss(position, f"{shapes.describe(part)} has no member {shown}")


def _pick_type(index: Value, collection: Value) -> Type:
    if shapes.likely_shapes(collection) <= shapes.LIST | shapes.MAP:
        member = _step_type(type_of(collection), index, "digits")
        return types.union((member, types.STRING, types.NULL))
    return types.ANY


@operation(
    Op.PICK,
    Param("the index"),
    Param("the collection", shapes.LIST | shapes.MAP | shapes.STRING | shapes.NULL),
    result=_pick_type,
    partial=True,
)
def pick(index: Argument, collection: Argument) -> Value:
    """Heat's `Fn::Select`, which gives "" for whatever it does not find."""
    shapes.need(collection)
    if isinstance(collection, str) and collection:
        try:
            collection = json.loads(collection)
        except (ValueError, RecursionError):
            raise BadArgument((1,), "a string to select from must be JSON") from None
        shapes.expect(collection, shapes.LIST | shapes.MAP | shapes.NULL, (1,), "the JSON")
    if collection is None or collection == "":
        return ""
    if isinstance(collection, dict):
        shapes.expect(index, shapes.STRING, (0,), "the key into a map")
        shapes.need(index)
        return collection.get(index, "")
    shapes.expect(index, shapes.SCALAR, (0,), "the index")
    shapes.need(index)
    try:
        position = int(index)
    except (ValueError, OverflowError):
        raise BadArgument((0,), "the index into a list must be an integer") from None
    return collection[position] if -len(collection) <= position < len(collection) else ""
