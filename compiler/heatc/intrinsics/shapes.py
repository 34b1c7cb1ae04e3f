"""Whether a value, known or not, can be of the kind that an operation or a schema wants."""

from __future__ import annotations

from heatc.diagnostics.codes import Code
from heatc.intrinsics.errors import BadArgument, Undecided
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import OPEN, PartList, PartMap, Path, Unknown, Value, shapes_of, type_of

STRING = frozenset({"string"})
LIST = frozenset({"list"})
MAP = frozenset({"map"})
NULL = frozenset({"null"})
BOOLEAN = frozenset({"boolean"})
NUMBER = frozenset({"integer", "number"})
SCALAR = STRING | NUMBER | BOOLEAN
ANYTHING = SCALAR | LIST | MAP | NULL

_EXACT: dict[type, str] = {
    str: "string",
    int: "integer",
    bool: "boolean",
    type(None): "null",
    list: "list",
    PartList: "list",
    dict: "map",
    PartMap: "map",
}
_PHRASES = {
    "string": "a string",
    "integer": "an integer",
    "number": "a number",
    "boolean": "a boolean",
    "list": "a list",
    "map": "a map",
    "null": "null",
}
# Operations that give null only when this argument is null or lacks what is asked for.
_SUBJECTS = {Op.SELECT: 0, Op.SPLIT: 1, Op.FILTER: 1, Op.SECRET: 0, Op.SUBSTITUTE: 0}


def source_attribute(value: Value) -> Unknown | None:
    """The cloud's attribute that the value is, or is a part of."""
    while type(value) is Unknown and value.op in _SUBJECTS and value.args:
        value = value.args[_SUBJECTS[value.op]]
    return value if type(value) is Unknown and value.op is Op.ATTR else None


def may_be_empty(value: Value) -> bool:
    """Whether an Unknown may turn out "" or 0. Ids and attributes are assumed not to."""
    if type(value) is not Unknown or value.op in (Op.REF, Op.STACK):
        return False
    return not isinstance(value.type, types.Id) and source_attribute(value) is None


def likely_shapes(value: Value) -> frozenset[str]:
    """As `shapes_of`, but an attribute is taken to have a value.

    Any attribute may be null and any list empty. A template that works only then is broken.
    """
    found = shapes_of(value)
    if "null" in found and len(found) > 1 and source_attribute(value):
        return found - NULL
    return found


def can_be(value: Value, allowed: frozenset[str]) -> bool:
    if _EXACT.get(type(value)) in allowed:
        return True
    found = likely_shapes(value)
    return not found or "any" in found or not found.isdisjoint(allowed)


def phrase(shapes: frozenset[str]) -> str:
    if "number" in shapes:
        shapes -= {"integer"}
    shown = [text for name, text in _PHRASES.items() if name in shapes]
    return " or ".join(shown if len(shown) < 2 else [text for text in shown if text != "null"])


def describe(value: Value) -> str:
    """What kind of thing the value is, without giving it away."""
    attribute = source_attribute(value)
    if attribute is None:
        return phrase(shapes_of(value))
    shown = types.show(types.without(type_of(value), types.NULL))
    shown = f"`{shown}`" if len(shown) <= 70 else phrase(likely_shapes(value))
    part = "" if attribute is value else "from "
    return f"{shown} ({part}the attribute `{attribute.args[1]}`)"


def way_to_text(value: Value) -> str:
    """Help for an attribute that is used whole where one string of it was meant."""
    attribute = source_attribute(value)
    if attribute is None:
        return ""
    path: list[str] = []
    type_ = types.without(type_of(value), types.NULL)
    while True:
        if isinstance(type_, types.ListOf):
            path.append("0")
            type_ = type_.item
        elif isinstance(type_, types.Record) and type_.fields:
            name, type_ = type_.fields[0]
            path.append(name)
        else:
            break
    if not path or types.shapes(type_) != STRING:
        return ""
    return (
        f"to get one string out of `{attribute.args[1]}`, go on with the path `{', '.join(path)}`"
    )


def expect(value: Value, allowed: frozenset[str], path: Path, what: str) -> None:
    if not can_be(value, allowed):
        raise BadArgument(
            path,
            f"{what} must be {phrase(allowed)}, not {describe(value)}",
            help=way_to_text(value) if "string" in allowed else "",
            code=Code.TYPE_MISMATCH,
        )


def expect_items(value: Value, allowed: frozenset[str], path: Path, what: str) -> None:
    """`expect` for each member of a list, as far as anything is known of them."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            if _EXACT.get(type(item)) not in allowed:
                expect(item, allowed, (*path, index), what)
    elif source_attribute(value):
        found = types.shapes(types.item_type(type_of(value)))
        if found and "any" not in found and found.isdisjoint(allowed):
            raise BadArgument(
                path,
                f"{what} must be {phrase(allowed)}, but the list is {describe(value)}",
                help=way_to_text(value) if "string" in allowed else "",
                code=Code.TYPE_MISMATCH,
            )


def need(*values: Value) -> None:
    """Raise Undecided if a value is itself Unknown. Its members may be."""
    if Unknown in map(type, values):
        raise Undecided


def need_all(*values: Value) -> None:
    """Raise Undecided if any part of a value is Unknown."""
    if not OPEN.isdisjoint(map(type, values)):
        raise Undecided
