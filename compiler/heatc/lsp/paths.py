"""Places in a file as paths of keys and positions, and what kind of name stands at each."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from heatc.ir.values import Path
from heatc.lsp.language import Language
from heatc.source.tree import Node

# `either` is a resource or a parameter. `dotted` is `Resource.Attribute`, and `sub` a text with
# variables. A `step` is any argument after the name of a resource or a parameter.
Role: TypeAlias = Literal[
    "parameter", "resource", "either", "condition", "mapping", "dotted", "sub", "step", "file"
]

_ROLES: dict[str, Role] = {
    "get_param": "parameter",
    "get_resource": "resource",
    "get_file": "file",
    "Ref": "either",
    "Fn::GetAtt": "dotted",
    "Fn::Sub": "sub",
}
_FIRST_ARGUMENTS: dict[str, Role] = {
    "get_param": "parameter",
    "Fn::ValueOf": "parameter",
    "get_attr": "resource",
    "Fn::GetAtt": "resource",
    "if": "condition",
    "Fn::If": "condition",
    "Fn::FindInMap": "mapping",
    "Fn::Sub": "sub",
}
_WITH_STEPS = ("get_param", "get_attr", "Fn::GetAtt", "Fn::FindInMap")
_LOGIC = ("not", "and", "or", "Fn::Not", "Fn::And", "Fn::Or")
_CHOICES = ("if", "Fn::If")
_INTERFACE = ("Metadata", "AWS::CloudFormation::Interface")


class Spot(NamedTuple):
    """A key or a scalar. `holders` are the lists and maps around it, one for each step."""

    path: Path
    node: Node
    is_key: bool
    holders: tuple[Node, ...]


def spots(node: Node, path: Path = (), holders: tuple[Node, ...] = ()) -> Iterator[Spot]:
    """A file that is one scalar has none, so no spot has an empty path."""
    if node.members is None:
        if path:
            yield Spot(path, node, False, holders)
        return
    holders = (*holders, node)
    for name, key, value in node.entries():
        yield Spot((*path, name), key, True, holders)
        yield from spots(value, (*path, name), holders)
    for position, item in enumerate(node.items()):
        yield from spots(item, (*path, position), holders)


def node_at(root: Node, path: Path) -> Node | None:
    found: Node | None = root
    for step in path:
        found = found and found.inside(step)
    return found


def is_expression(path: Path, language: Language) -> bool:
    """Whether a function may stand here."""
    if language.is_environment:
        return False
    match path:
        case ("conditions" | "Conditions", _, *_):
            return True
        case ("resources" | "Resources", _, key, *inner):
            is_plain = key in ("depends_on", "DependsOn")
            return not is_plain and (bool(inner) or key in ("condition", "external_id"))
        case ("outputs" | "Outputs", _, key, *inner):
            return bool(inner) or key in ("value", "Value", "condition")
        case ("Rules", _, "RuleCondition", *_) | ("Rules", _, "Assertions", _, "Assert", *_):
            return True
    return False


def is_condition(path: Path, language: Language) -> bool:
    """Whether a condition is expected here, and not a value."""
    if len(path) == 2:
        return path[0] == language.word("conditions")
    if len(path) == 3 and path[0] != language.word("conditions"):
        owners = (language.word("resources"), language.word("outputs"))
        return path[0] in owners and path[2] == language.word("condition")
    match path:
        case (*_, function, 0) if function in _CHOICES:
            return True
        case (*outer, "not"):
            return is_condition(tuple(outer), language)
        case (*outer, function, int()) if function in _LOGIC:
            return is_condition(tuple(outer), language)
    return False


def within_condition(path: Path, language: Language) -> bool:
    return any(is_condition(path[:length], language) for length in range(len(path) + 1))


def role_at(path: Path, language: Language) -> Role | None:
    """What a scalar names if it is written here."""
    if language.is_environment:
        return None
    match path:
        case ("parameter_groups", int(), "parameters", int()):
            return "parameter"
        case (*outer, "ParameterGroups", int(), "Parameters", int()) if (*outer,) == _INTERFACE:
            return "parameter"
        case (section, _, key) | (section, _, key, int()) if (section, key) == (
            language.word("resources"),
            language.word("depends_on"),
        ):
            return "resource"
        case (*outer, "Condition") if is_condition(tuple(outer), language):
            return "condition"
    if len(path) > 2 and is_condition(path, language):
        return "condition"
    # SAM's globals hold functions too.
    if path[:1] == ("Globals",) or is_expression(path[:-1], language):
        match path:
            case (*_, str(function)):
                return _ROLES.get(function)
            case (*_, str(function), 0):
                return _FIRST_ARGUMENTS.get(function)
            case (*_, function, int()) if function in _WITH_STEPS:
                return "step"
    return None


def labels_a_parameter(path: Path) -> bool:
    """Whether the key that a path ends with is a parameter's name, in the console's layout."""
    return path[:-1] == (*_INTERFACE, "ParameterLabels")
