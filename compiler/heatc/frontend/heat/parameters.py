"""Declarations of parameters, in HOT and in Heat's CFN dialect."""

from __future__ import annotations

import re
import warnings
from typing import Any

from heatc.catalog.constraint_names import CONSTRAINT_KINDS
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import error
from heatc.diagnostics.wording import did_you_mean, in_quotes
from heatc.frontend.hidden_text import is_hidden
from heatc.frontend.structure import Structure
from heatc.frontend.versions import OCATA, QUEENS, Version
from heatc.intrinsics import coercion, shapes
from heatc.ir.nodes import Const, Parameter, Template
from heatc.ir.schema import Schema
from heatc.source.tree import Node

HOT_TYPES = {
    "string": "string",
    "number": "number",
    "comma_delimited_list": "list",
    "json": "map",
    "boolean": "boolean",
}
CFN_TYPES = {
    "String": "string",
    "Number": "number",
    "CommaDelimitedList": "list",
    "Json": "map",
    "Boolean": "boolean",
}
_HOT_KEYS = (
    "type",
    "description",
    "default",
    "schema",
    "constraints",
    "hidden",
    "label",
    "immutable",
)
_CFN_KEYS = (
    *("Type", "Default", "NoEcho", "AllowedValues", "AllowedPattern", "MaxLength", "MinLength"),
    *("MaxValue", "MinValue", "Description", "ConstraintDescription", "Label"),
)
# In the order in which Heat looks: only the first that an entry has counts.
_HOT_CONSTRAINTS = (
    "modulo",
    "range",
    "length",
    "allowed_values",
    "allowed_pattern",
    "custom_constraint",
)
_NOT_JSON = ("string", "number", "boolean", "list")
_SUITS = {
    "range": ("number",),
    "modulo": ("number",),
    "length": ("string", "list", "map"),
    "pattern": ("string",),
    "allowed": _NOT_JSON,
    "format": _NOT_JSON,
}


class _Faulty(Exception):
    """Unless `on_upload`, Heat can still read the template, and only fails to use it."""

    def __init__(self, node: Node, message: str, help: str = "", *, on_upload: bool = True) -> None:
        super().__init__(message)
        self.node = node
        self.message = message
        self.help = help
        self.on_upload = on_upload


def read_parameter(
    name: str, key: Node, node: Node, version: Version, template: Template
) -> Parameter:
    """Faults go to the template's `upload_faults`, or else to its `diagnostics`."""
    structure = Structure(template.upload_faults, Code.BAD_PARAMETER)
    what = f"parameter `{name}`"
    if not structure.is_a(node, shapes.MAP, what):
        return Parameter(name, None, key)
    hot = version.is_hot
    hidden = is_hidden(node.data)
    written = node.get("default" if hot else "Default")
    default = None if written is None or written.data is None else Const(written.data, written)
    keys = (*_HOT_KEYS, "tags") if version.since(QUEENS) else _HOT_KEYS if hot else _CFN_KEYS
    sound = structure.has_only(node, keys, what)
    try:
        if not sound and version.word("type") not in node.data:
            return Parameter(name, None, key, default, hidden)
        type_name = _type(key, node, version)
        if (tags := node.get("tags")) and sound:
            structure.is_a(tags, shapes.LIST, "`tags`")
        constraints = _hot_constraints(node, version) if hot else _cfn_constraints(node)
        for at, constraint in constraints:
            if type_name not in _SUITS[next(iter(constraint))]:
                written_type = node.data[version.word("type")]
                message = f"this constraint does not apply to the type `{written_type}`"
                raise _Faulty(at, message, on_upload=False)
    except _Faulty as fault:
        faults = template.upload_faults if fault.on_upload else template.diagnostics
        faults.append(error(Code.BAD_PARAMETER, fault.node, fault.message, fault.help))
        return Parameter(name, None, key, default, hidden)
    schema: Schema = {"type": type_name}
    kind = None
    if constraints:
        schema["constraints"] = [constraint for _, constraint in constraints]
        kinds = (CONSTRAINT_KINDS[one["format"]] for _, one in constraints if "format" in one)
        if kind := next(filter(None, kinds), None):
            schema["kinds"] = [kind]
    return Parameter(name, schema, key, default, hidden, bool(node.data.get("immutable")), kind)


def _type(key: Node, node: Node, version: Version) -> str:
    types = HOT_TYPES if version.is_hot else CFN_TYPES
    written = node.get(version.word("type"))
    if written is None:
        raise _Faulty(key, f"parameter `{key.data}` needs a `{version.word('type')}`")
    if not isinstance(written.data, str) or written.data not in types:
        help = did_you_mean(written.data, types, else_list=True)
        raise _Faulty(written, "Heat has no such type of parameter", help)
    return types[written.data]


def _hot_constraints(node: Node, version: Version) -> list[tuple[Node, dict[str, Any]]]:
    listed = node.get("constraints")
    if listed is None or listed.data is None:
        return []
    if not isinstance(listed.data, list):
        raise _Faulty(listed, "`constraints` must be a list", "start each constraint with `- `")
    return [(entry, _hot_constraint(entry, version)) for entry in listed.items()]


def _hot_constraint(entry: Node, version: Version) -> dict[str, Any]:
    _check_keys(entry, ("description", *_HOT_CONSTRAINTS), "a constraint")
    kinds = _HOT_CONSTRAINTS if version.since(OCATA) else _HOT_CONSTRAINTS[1:]
    kind = next((kind for kind in kinds if kind in entry.data), None)
    if kind is None:
        help = f"`modulo` needs `heat_template_version: {OCATA}`" if "modulo" in entry.data else ""
        raise _Faulty(entry, "this entry holds no constraint", help)
    arg = entry.members[kind]
    if kind == "modulo":
        _check_keys(arg, ("step", "offset"), "`modulo`")
        constraint = _modulo(arg)
    elif kind in ("range", "length"):
        _check_keys(arg, ("min", "max"), f"`{kind}`")
        constraint = _bounds(kind, arg, arg.get("min"), arg.get("max"))
    elif kind == "custom_constraint":
        constraint = _custom(arg)
    else:
        constraint = _allowed(arg) if kind == "allowed_values" else _pattern(arg)
    return _described(constraint, entry.data.get("description"))


def _cfn_constraints(node: Node) -> list[tuple[Node, dict[str, Any]]]:
    found = []
    for kind, noun in (("range", "Value"), ("length", "Length")):
        low, high = node.get(f"Min{noun}"), node.get(f"Max{noun}")
        if at := low or high:
            found.append((at, _bounds(kind, at, low, high)))
    if at := node.get("AllowedValues"):
        found.append((at, _allowed(at)))
    if at := node.get("AllowedPattern"):
        found.append((at, _pattern(at)))
    return [(at, _described(one, node.data.get("ConstraintDescription"))) for at, one in found]


def _described(constraint: dict[str, Any], description: object) -> dict[str, Any]:
    if isinstance(description, str):
        constraint["description"] = " ".join(description.split())
    return constraint


def _check_keys(node: Node, allowed: tuple[str, ...], what: str) -> None:
    if node.keys is None:
        raise _Faulty(node, f"{what} must be a map")
    for name, key, _ in node.entries():
        if name not in allowed:
            help = did_you_mean(name, allowed, else_list=True)
            raise _Faulty(key, f"{what} cannot have the key `{name}`", help)


def _number(node: Node | None, *, whole: bool) -> float | None:
    if node is None or node.data is None:
        return None
    try:
        number = coercion.number(node.data)
    except coercion.Unconvertible:
        raise _Faulty(node, "this must be a number") from None
    if whole and not isinstance(number, int):
        raise _Faulty(node, "this must be an integer")
    return number


def _bounds(kind: str, at: Node, low: Node | None, high: Node | None) -> dict[str, Any]:
    bounds = [_number(node, whole=kind == "length") for node in (low, high)]
    if bounds == [None, None]:
        raise _Faulty(at, f"a {kind} needs a minimum or a maximum")
    return {kind: bounds}


def _modulo(arg: Node) -> dict[str, Any]:
    step, offset = (_number(arg.get(name), whole=False) for name in ("step", "offset"))
    if step is None or offset is None or step % 1 or offset % 1:
        raise _Faulty(arg, "`modulo` needs a whole `step` and a whole `offset`")
    if abs(offset) >= abs(step) or step * offset < 0:
        raise _Faulty(arg, "the offset must be smaller than the step, and of the same sign")
    return {"modulo": [step, offset]}


def _allowed(arg: Node) -> dict[str, Any]:
    if not isinstance(arg.data, list):
        raise _Faulty(arg, "the allowed values must be a list")
    return {"allowed": arg.data}


def _pattern(arg: Node) -> dict[str, Any]:
    if not isinstance(arg.data, str):
        raise _Faulty(arg, "a pattern must be a string", in_quotes())
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(arg.data)
    except (re.error, OverflowError, RecursionError) as problem:
        raise _Faulty(arg, f"this is not a regular expression: {problem}") from None
    return {"pattern": arg.data}


def _custom(arg: Node) -> dict[str, Any]:
    if not isinstance(arg.data, str) or arg.data not in CONSTRAINT_KINDS:
        help = did_you_mean(arg.data, CONSTRAINT_KINDS)
        message = "Heat has no such custom constraint, so no value can meet it"
        raise _Faulty(arg, message, help, on_upload=False)
    return {"format": arg.data}
