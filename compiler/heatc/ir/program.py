"""The folded IR: the tree of stacks that the type checker makes of a template and its inputs.

All that can be computed has been; the rest are Unknowns, which refer to resources by address.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

import attrs

from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.span import NOWHERE, Span
from heatc.ir.nodes import Target
from heatc.ir.schema import Schema
from heatc.ir.values import MISSING, Data, Value

Why: TypeAlias = Literal["reference", "depends_on", "implicit"]
# The name of the one resource that stands for every member of a group of unknown size.
EACH = "*"


@attrs.frozen
class Edge:
    """Waiting for another resource of the same stack, if `when` holds."""

    target: str
    why: Why
    when: Value = True
    span: Span = attrs.field(eq=False, repr=False, default=NOWHERE)
    reason: str = attrs.field(eq=False, default="")


@attrs.define
class Resource:
    name: str
    address: str
    # After the registry; for a nested template, its path from the root template's folder.
    type: str
    span: Span = attrs.field(eq=False, repr=False, default=NOWHERE)
    when: Value = True
    properties: Value = attrs.Factory(dict)
    metadata: Value = None
    external_id: Value = None
    # `deletion`, `update`, `creation`, `replacement`, `hooks` and `restricted_actions`.
    policies: dict[str, Value] = attrs.Factory(dict)
    # Evaluated before the resource is made, only because they may fail.
    checks: list[Value] = attrs.Factory(list)
    edges: list[Edge] = attrs.Factory(list)
    # What a nested template or a group holds.
    stack: Stack | None = None
    # The properties as Heat's precheck sees them, where that differs.
    placeholders: Value = attrs.field(eq=False, repr=False, default=None)


@attrs.define
class Stack:
    resources: list[Resource] = attrs.Factory(list)
    # The members' names where only run time knows them; `resources` then holds just `EACH`.
    members: Value = None
    # The values of parameters that an update may not change.
    immutable: dict[str, Value] = attrs.Factory(dict)


@attrs.define
class Input:
    """A value that the plan is given when it runs."""

    name: str
    source: Literal["parameter", "parameter_defaults"]
    schema: Schema
    secret: bool = False
    default: Data = attrs.field(eq=False, repr=False, default=MISSING)
    # The secret that was given at compile time, for `--embed-secrets`.
    given: Data = attrs.field(eq=False, repr=False, default=MISSING)

    @property
    def key(self) -> str:
        return self.name if self.source == "parameter" else f"{self.source}/{self.name}"


@attrs.define
class Output:
    value: Value
    when: Value = True
    export: Value = None
    span: Span = attrs.field(eq=False, repr=False, default=NOWHERE)


@attrs.frozen
class Export:
    """A value offered to other stacks. Unless `certain`, it exists only under a condition."""

    name: Value
    value: Value
    certain: bool
    span: Span
    # The resources whose nested stacks lead to it.
    chain: tuple[Related, ...] = ()


@attrs.define
class Program:
    target: Target
    root: Stack = attrs.Factory(Stack)
    inputs: list[Input] = attrs.Factory(list)
    checks: list[Value] = attrs.Factory(list)
    outputs: dict[str, Output] = attrs.Factory(dict)
    # Parts that no plan can express. `check` warns of them, and `compile` refuses with these.
    obstacles: list[Diagnostic] = attrs.field(eq=False, repr=False, factory=list)
    # Each use of another stack's export: the name asked for, and the place.
    imports: list[tuple[Any, Span]] = attrs.field(eq=False, repr=False, factory=list)
    exports: list[Export] = attrs.field(eq=False, repr=False, factory=list)


def address_in(stack: str, name: str) -> str:
    return f"{stack}/{name}" if stack else name


def resources_in(stack: Stack) -> Iterator[Resource]:
    """Every resource at any depth, each before those that it holds."""
    for resource in stack.resources:
        yield resource
        if resource.stack is not None:
            yield from resources_in(resource.stack)


def values_in(program: Program) -> Iterator[Value]:
    """Every value that a plan of the program evaluates."""
    yield from (*program.checks, *program.root.immutable.values())
    for output in program.outputs.values():
        yield from (output.value, output.when, output.export)
    for resource in resources_in(program.root):
        yield from (resource.when, resource.properties, resource.metadata, resource.external_id)
        yield from (*resource.policies.values(), *resource.checks)
        yield from (edge.when for edge in resource.edges)
        if resource.stack is not None:
            yield from (resource.stack.members, *resource.stack.immutable.values())
