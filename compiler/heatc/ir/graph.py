"""A program's dependencies as JSON, DOT and Mermaid. An arrow leads to what is waited for."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from heatc.diagnostics.wording import printable
from heatc.ir.program import Edge, Program, Resource, Stack, resources_in

_DOT_STYLES = {"reference": "solid", "depends_on": "bold", "implicit": "dashed"}
_ARROWS = {"reference": "-->", "depends_on": "==>", "implicit": "-.->"}


def _edges(program: Program) -> Iterator[tuple[str, str, Edge]]:
    for resource in resources_in(program.root):
        stack = resource.address[: len(resource.address) - len(resource.name)]
        for edge in resource.edges:
            yield resource.address, stack + edge.target, edge


def to_json(program: Program) -> str:
    edges = [
        {"from": waiter, "to": target, "why": edge.why}
        | ({} if edge.when is True else {"conditional": True})
        for waiter, target, edge in _edges(program)
    ]
    nodes = [resource.address for resource in resources_in(program.root)]
    return json.dumps({"nodes": nodes, "edges": edges}, indent=2) + "\n"


def _numbers(program: Program) -> dict[str, str]:
    """Names that need no quoting. Users' text appears only in labels."""
    return {resource.address: f"r{n}" for n, resource in enumerate(resources_in(program.root))}


def to_dot(program: Program) -> str:
    names = _numbers(program)

    def label(resource: Resource) -> str:
        escaped = (
            re.sub(r'["\\]', r"\\\g<0>", printable(text)).replace("&", "&amp;")
            for text in (resource.name, resource.type)
        )
        return '"' + "\\n".join(escaped) + '"'

    def lines(stack: Stack, indent: str) -> Iterator[str]:
        for resource in stack.resources:
            name = names[resource.address]
            if resource.stack is None:
                yield f"{indent}{name} [label={label(resource)}];"
            else:
                yield f"{indent}subgraph cluster_{name} {{"
                yield f"{indent}  {name} [label={label(resource)}, shape=folder];"
                yield from lines(resource.stack, indent + "  ")
                yield f"{indent}}}"

    def style(edge: Edge) -> str:
        return f"style={_DOT_STYLES[edge.why]}" + ("" if edge.when is True else ", color=gray")

    arrows = (
        f"  {names[waiter]} -> {names[target]} [{style(edge)}];"
        for waiter, target, edge in _edges(program)
    )
    return "\n".join(
        ["digraph stack {", "  node [shape=box];", *lines(program.root, "  "), *arrows, "}\n"]
    )


def to_mermaid(program: Program) -> str:
    names = _numbers(program)

    def escaped(text: str) -> str:
        return re.sub(r"[^\w ./-]", lambda found: f"#{ord(found[0])};", printable(text))

    def lines(stack: Stack, indent: str) -> Iterator[str]:
        for resource in stack.resources:
            box = (
                f'{names[resource.address]}["{escaped(resource.name)}<br>{escaped(resource.type)}"]'
            )
            if resource.stack is None:
                yield indent + box
            else:
                yield f"{indent}subgraph {box}"
                yield from lines(resource.stack, indent + "  ")
                yield f"{indent}end"

    arrows = (
        f"  {names[waiter]} {_ARROWS[edge.why]} {names[target]}"
        for waiter, target, edge in _edges(program)
    )
    return "\n".join(["flowchart TD", *lines(program.root, "  "), *arrows, ""])
