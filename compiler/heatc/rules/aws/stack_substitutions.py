"""Text that has a `${Variable}`, and no `Fn::Sub` to replace it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from heatc.diagnostics.span import Span
from heatc.ir.nodes import Template
from heatc.model.stack_views import WholeStack
from heatc.rules.rule import Finding, stack_rule
from heatc.source.tree import Node

_VARIABLE = re.compile(r"\$\{([A-Za-z0-9:]+)(\.[\w.]+)?\}")
_ASSIGNMENT = re.compile(r"\b(\w+)\s*=(?!\s*\$\{\1\})")
# Their values are names, or are left to something that replaces variables itself.
_NOT_PLAIN_TEXT = ("Ref", "Fn::GetAtt", "Fn::Transform", "TemplateBody")
# API Gateway replaces these in an OpenAPI definition.
_OF_API_GATEWAY = ("AWS::AccountId", "AWS::Partition", "AWS::Region")


@stack_rule("forgotten-sub")
def forgotten_sub(stack: WholeStack) -> Iterator[Finding]:
    """A text names a parameter or a resource as `${Name}`, but is not in a `Fn::Sub`."""
    for template in stack.templates:
        if template.macro or "${" not in template.span.file.text:
            continue
        for resource in template.resources.values():
            is_api = str(getattr(resource.type, "value", "")).startswith("AWS::ApiGateway")
            parts = [one.span for one in resource.expressions()]
            yield from _forgotten_in(template, parts, is_api=is_api)
        for output in template.outputs.values():
            parts = [one.span for one in (output.value, output.export) if one is not None]
            yield from _forgotten_in(template, parts, is_api=False)


def _forgotten_in(template: Template, parts: list[Span], *, is_api: bool) -> Iterator[Finding]:
    written = [one for part in parts if isinstance(part, Node) for one in _plain_parts(part)]
    texts = [(keys, node) for keys, node in written if isinstance(node.data, str)]
    if not any("${" in node.data for _, node in texts):
        return
    # A script, a build or a state machine may have variables of its own with the same names.
    own = {name for _, node in texts for name in (node.data, *_ASSIGNMENT.findall(node.data))}
    own |= {keys[-1] for keys, node in written if keys and f"${{{keys[-1]}}}" not in str(node.data)}
    for keys, node in texts:
        for found in _VARIABLE.finditer(node.data):
            name = found[1]
            if name in own:
                continue
            if is_api and keys[:1] == ("Body",) and name in _OF_API_GATEWAY:
                continue
            is_parameter = name in template.parameters or name in template.pseudo
            if name in template.resources or (is_parameter and not found[2]):
                message = f"`{found[0]}` stays as it is, since this text is not in a `Fn::Sub`"
                yield Finding(
                    node.within(node.data, *found.span()), message, "write `!Sub` before it"
                )
                break


def _plain_parts(whole: Node) -> Iterator[tuple[tuple[str, ...], Node]]:
    """Each scalar and each map with the keys that lead to it, without the texts of `Fn::Sub`."""
    waiting: list[tuple[tuple[str, ...], Node]] = [((), whole)]
    while waiting:
        keys, node = waiting.pop()
        yield keys, node
        waiting += ((keys, item) for item in node.items())
        for name, _, member in node.entries():
            if name == "Fn::Sub":
                waiting += ((keys, variables) for variables in member.items()[1:])
            elif name not in _NOT_PLAIN_TEXT:
                waiting.append(((*keys, name), member))
