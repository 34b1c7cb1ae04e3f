"""Functions in places where CloudFormation does not take them, though heatc could evaluate them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, error, warning
from heatc.frontend.aws.macros import macro_key, maps_in
from heatc.intrinsics import shapes
from heatc.source.tree import Node

_FROM_OTHER_STACKS = ("Fn::ImportValue", "Fn::GetStackOutput")
_ON_CONDITIONS = ("Fn::And", "Fn::Or", "Fn::Not")
_REGION = re.compile(r"[a-z]+(-[a-z]+)+-[0-9]+")
_DYNAMIC_REFERENCE = re.compile(r"\{\{resolve:[^{}]*\}\}")


def misplaced_functions(root: Node) -> Iterator[Diagnostic]:
    if (conditions := root.get("Conditions")) is not None:
        for name, argument, whole in _functions_in(conditions):
            yield from _in_condition(name, argument, whole)
    resources = root.get("Resources")
    for section in filter(None, (resources, root.get("Outputs"))):
        for name, argument, _ in _functions_in(section):
            if name == "Fn::GetAZs":
                yield from _zones_of(argument)
            elif name == "Fn::FindInMap":
                yield from _late_keys(argument, resources)
            elif name == "Fn::Split":
                yield from _split_too_early(argument)


def _function(node: Node) -> str:
    """The name of the function that a node is, or nothing."""
    name = str(next(iter(node.keys))) if len(node.keys or ()) == 1 else ""
    return name if name in ("Ref", "Condition") or name.startswith("Fn::") else ""


def _functions_in(node: Node) -> Iterator[tuple[str, Node, Node]]:
    for one in maps_in(node):
        if name := _function(one):
            yield name, one.members[name], one


def _in_condition(name: str, argument: Node, whole: Node) -> Iterator[Diagnostic]:
    if name in _FROM_OTHER_STACKS:
        message = f"conditions are decided first, so they cannot use `{name}`"
        report = error if name == "Fn::ImportValue" else warning
        yield report(Code.LATE_VALUE, whole, message, "pass the value in as a parameter")
    elif name == "Fn::Equals":
        for side in argument.items():
            if not (_function(side) or macro_key(side) or shapes.can_be(side.data, shapes.SCALAR)):
                message = f"`Fn::Equals` compares strings, not {shapes.describe(side.data)}"
                yield error(Code.BAD_CONDITION, side, message)
    elif name in _ON_CONDITIONS:
        for operand in argument.items():
            is_constant = str(operand.data).lower() in ("true", "false")
            if is_constant or _function(operand) in ("Ref", "Fn::FindInMap"):
                message = f"`{name}` takes conditions, and CloudFormation may refuse a value"
                yield warning(Code.BAD_CONDITION, operand, message, "compare it with `Fn::Equals`")


def _zones_of(region: Node) -> Iterator[Diagnostic]:
    text = region.data
    if isinstance(text, str) and text and "{{" not in text and not _REGION.fullmatch(text):
        help = "write `''` for the stack's own region"
        if _REGION.fullmatch(text[:-1]):
            help = f"that is a zone of `{text[:-1]}`"
        message = f"`Fn::GetAZs` takes a region, and `{text}` is none"
        yield warning(Code.BAD_ARGUMENT, region, message, help)


def _late_keys(arguments: Node, resources: Node | None) -> Iterator[Diagnostic]:
    for key in arguments.items()[:3]:
        name = _function(key)
        is_resource = name == "Ref" and resources and resources.get(str(key.data[name]))
        if is_resource or name in ("Fn::GetAtt", *_FROM_OTHER_STACKS):
            message = "CloudFormation documents only keys that are known before the stack is made"
            yield warning(Code.LATE_VALUE, key, message, "pass the key in as a parameter")


def _split_too_early(arguments: Node) -> Iterator[Diagnostic]:
    match [item.data for item in arguments.items()]:
        case [str(delimiter), str(text) | {"Fn::Sub": str(text)}] if delimiter not in text:
            if _DYNAMIC_REFERENCE.fullmatch(re.sub(r"\$\{[^{}]*\}", "", text)):
                message = "a dynamic reference is resolved after `Fn::Split`, so nothing is split"
                help = "use a parameter of the type `AWS::SSM::Parameter::Value<List<String>>`"
                yield warning(Code.DYNAMIC_REFERENCE, arguments.items()[1], message, help)
