"""Transforms and macros: the parts of a template that something else rewrites first."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import error, warning
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import did_you_mean
from heatc.frontend.structure import Structure
from heatc.ir.nodes import Template
from heatc.source.tree import Node

LANGUAGE_EXTENSIONS = "AWS::LanguageExtensions"
SAM = "AWS::Serverless-2016-10-31"
INCLUDE = "AWS::Include"
SNIPPET = "Fn::Transform"
LOOP = "Fn::ForEach::"
# These add to a template, and leave what is written as it is.
_ONLY_ADD = (
    INCLUDE,
    "AWS::CodeDeployBlueGreen",
    "AWS::SecretsManager-2020-07-23",
    "AWS::SecretsManager-2024-09-16",
)


def macro_key(node: Node) -> str | None:
    """The key that makes a map the work of a macro, a loop, or the Rain client."""
    for name in node.keys or ():
        if name == SNIPPET or name.startswith((LOOP, "Rain::")):
            return str(name)
    return None


def holds_macro(node: Node) -> bool:
    return any(macro_key(one) for one in maps_in(node))


def maps_in(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        found = waiting.pop()
        if found.keys is not None:
            yield found
            waiting += found.members.values()
        elif found.members:
            waiting += found.members


def not_checked(template: Template, span: Span, message: str, help: str = "") -> None:
    """Note a part that is left out. It may declare any name, and no plan can do without it."""
    template.open_ended = True
    template.diagnostics.append(warning(Code.NOT_CHECKED, span, message, help))
    template.obstacles.append(error(Code.NOT_CHECKED, span, message, help))


def transforms_in(node: Node | None, structure: Structure) -> dict[str, Node]:
    """The macros that a `Transform` or a `Fn::Transform` names, each with its place."""
    names = {}
    for entry in () if node is None else node.items() if isinstance(node.data, list) else [node]:
        name = entry.get("Name") or entry
        if isinstance(name.data, str):
            names[name.data] = name
        else:
            message = "a transform must be a name, or a map with a `Name`"
            structure.refuse(entry, message, code=Code.TRANSFORM)
    return names


def note_macro(template: Template, name: str, span: Span) -> None:
    """Say what a macro that heatc cannot run leaves unchecked."""
    if name in _ONLY_ADD:
        not_checked(template, span, f"heatc does not run `{name}`, so what it adds is not checked")
        return
    template.macro = template.macro or name
    message = f"heatc cannot run the macro `{name}`, so what it makes is not checked"
    help = "as it may rewrite anything, faults in this template are only warnings"
    if name.startswith("AWS::"):
        help = did_you_mean(name, [SAM, LANGUAGE_EXTENSIONS, *_ONLY_ADD]) or help
    not_checked(template, span, message, help)
