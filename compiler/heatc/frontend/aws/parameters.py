"""Declarations of parameters in CloudFormation."""

from __future__ import annotations

import re
from typing import Any

from heatc.catalog.aws_parameters import PARAMETER_KINDS
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, warning
from heatc.diagnostics.wording import did_you_mean
from heatc.frontend.hidden_text import is_hidden
from heatc.frontend.structure import Structure
from heatc.intrinsics import coercion, shapes
from heatc.intrinsics.errors import TooLarge
from heatc.intrinsics.text import aws_text
from heatc.ir.nodes import Const, Parameter
from heatc.ir.schema import Schema
from heatc.source.tree import Node

_KEYS = (
    *("Type", "Default", "Description", "NoEcho", "ConstraintDescription"),
    *("AllowedValues", "AllowedPattern", "MinLength", "MaxLength", "MinValue", "MaxValue"),
)
_SIMPLE = ("String", "Number", *PARAMETER_KINDS)
_TYPE = re.compile(r"(?P<stored>AWS::SSM::Parameter::Value<)?(?P<value>.*)(?(stored)>)", re.DOTALL)
_LIST = re.compile(r"List<(.*)>")
_ESCAPE = re.compile(r"\\[pP]\{\w+\}|\\.", re.DOTALL)
# The escapes of letters that Java and the `regex` library read alike.
_SHARED_ESCAPE = re.compile(
    r"\\[AbBdDfnrsStuwWx]|\\[^a-zA-Z]|\\[pP]\{([LMNPSZC][a-z]?|Alpha|Alnum|Digit|Lower|Upper)\}"
)
# Java nests and intersects classes, and has flags and literal braces of its own.
_JAVA_ONLY = re.compile(r"\[\^?\]|\[[^\]]*(\[|&&)|\(\?[a-zA-Z-]*[duUx]|\{,|\\x\{")


def read_parameter(name: str, key: Node, node: Node, found: list[Diagnostic]) -> Parameter:
    structure = Structure(found, Code.BAD_PARAMETER)
    what = f"parameter `{name}`"
    if not structure.is_a(node, shapes.MAP, what):
        return Parameter(name, None, key)
    hidden, written = is_hidden(node.data), node.get("Default")
    faulty = Parameter(name, None, key, hidden=hidden)
    sound = structure.has_only(node, _KEYS, what)
    type_node = node.get("Type")
    if type_node is None:
        if sound:
            structure.refuse(key, f"{what} needs a `Type`")
        return faulty
    form = _form(type_node, structure)
    if form is None or not _default_is_sound(written, structure):
        return faulty
    stored, is_list, member = form
    # What is given for a stored parameter is a key, and the constraints hold for that key.
    of_key = ("String", False) if stored else (member, is_list)
    schema: Schema = {"type": "string"}
    if rules := _constraints(node, *of_key, structure):
        schema["constraints"] = rules
    if is_list and not stored:
        schema = {"type": "list", "lenient": True, "items": schema}
    kind = PARAMETER_KINDS.get(member)
    if kind and not stored:
        schema.get("items", schema)["kinds"] = _interchangeable(kind)
    return Parameter(
        name,
        schema,
        key,
        None if written is None or written.data is None else Const(written.data, written),
        hidden,
        kind=kind,
        stored={"type": "list" if is_list else "string"} if stored else None,
    )


def _interchangeable(kind: str) -> list[str]:
    # `Ref` of a security group gives its name if it has no VPC, and its id otherwise.
    return ["EC2.SecurityGroup.Id", kind] if kind == "EC2.SecurityGroup.Name" else [kind]


def _form(node: Node, structure: Structure) -> tuple[bool, bool, str] | None:
    """Whether the value is stored in SSM, whether it is a list, and the type of one member."""
    parts = _TYPE.fullmatch(node.data.strip()) if isinstance(node.data, str) else None
    if parts is None:
        structure.refuse(node, "a parameter's type must be a name, such as `String`")
        return None
    stored = parts["stored"] is not None
    listed = _LIST.fullmatch(parts["value"].replace("CommaDelimitedList", "List<String>"))
    member = listed[1] if listed else parts["value"]
    if member in _SIMPLE:
        return stored, listed is not None, member
    help = did_you_mean(member, [*_SIMPLE, "CommaDelimitedList"])
    if listed and member.startswith("AWS::SSM::Parameter::Value"):
        help = "for one stored list, write `AWS::SSM::Parameter::Value<List<String>>`"
        structure.refuse(node, "CloudFormation has no lists of stored parameters", help)
        return None
    if stored or listed:
        message = "CloudFormation does not document this type, so its values count as strings"
        structure.found.append(warning(Code.BAD_PARAMETER, node, message, help))
        return stored, listed is not None, "String"
    if member in ("Boolean", "Json"):
        help = "it is Heat's; use `String`, or `--target heat` if Heat deploys this template"
    structure.refuse(node, "CloudFormation has no such type of parameter", help)
    return None


def _default_is_sound(node: Node | None, structure: Structure) -> bool:
    if node is None or node.members is None:
        return True
    help = "functions are not evaluated here" if node.keys else "write a list as `a,b,c`"
    return structure.refuse(node, "a default must be a string", help)


def _constraints(
    node: Node, member: str, is_list: bool, structure: Structure
) -> list[dict[str, Any]]:
    """The constraints on the value, or on each member of a list."""
    numeric = member == "Number"
    found: list[dict[str, Any]] = [{"format": "number"}] if numeric else []
    for kind, noun, applies in (
        ("range", "Value", numeric),
        ("length", "Length", not numeric and not is_list),
    ):
        ends = [node.get(f"{end}{noun}") for end in ("Min", "Max")]
        if (first := ends[0] or ends[1]) and not applies:
            message = f"a limit on the {noun.lower()} does not apply to this type of parameter"
            structure.found.append(warning(Code.BAD_PARAMETER, first, message))
        elif (bounds := [_number(end, structure) for end in ends]) != [None, None]:
            found.append({kind: bounds})
    if (allowed := node.get("AllowedValues")) and structure.is_a(
        allowed, shapes.LIST, "`AllowedValues`"
    ):
        each = [structure.is_a(one, shapes.SCALAR, "an allowed value") for one in allowed.items()]
        if each and all(each):
            found.append({"allowed": [aws_text(one) for one in allowed.data]})
    if (pattern := node.get("AllowedPattern")) and structure.is_a(
        pattern, shapes.SCALAR, "a pattern"
    ):
        if whole := whole_value_pattern(aws_text(pattern.data)):
            found.append({"search": whole})
    if isinstance(description := node.data.get("ConstraintDescription"), str):
        found = [one | {"description": " ".join(description.split())} for one in found]
    return found


def _number(node: Node | None, structure: Structure) -> float | None:
    if node is None:
        return None
    try:
        return coercion.number(node.data)
    except coercion.Unconvertible:
        structure.refuse(node, "this must be a number")
        return None


def whole_value_pattern(java: str) -> str | None:
    """A pattern to search with, or None where heatc might read it otherwise than Java does."""
    if not all(_SHARED_ESCAPE.fullmatch(escape) for escape in _ESCAPE.findall(java)):
        return None
    if _JAVA_ONLY.search(_ESCAPE.sub(lambda found: r"\x" if found[0] == r"\x" else "_", java)):
        return None
    whole = f"^(?:{java})$"
    from heatc.intrinsics import patterns

    try:
        patterns.compiled(whole, 5 * patterns.USUAL_PARTS)
    except (ValueError, TooLarge):
        return None
    return whole
