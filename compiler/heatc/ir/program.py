"""The folded IR: the tree of stacks that the type checker makes of a template and its inputs.

All that can be computed has been; the rest are Unknowns, which refer to resources by address.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.span import NOWHERE, Span
from heatc.ir.nodes import Target
from heatc.ir.schema import Schema
from heatc.ir.values import MISSING, Data, Value

Why: TypeAlias = Literal["reference", "depends_on", "implicit"]
# The name of the one resource that stands for every member of a group of unknown size.
EACH = "*"


@lean.dataclass(frozen=True)
class Edge:
    """Waiting for another resource of the same stack, if `when` holds."""

    target: str
    why: Why
    when: Value = True
    span: Span = lean.field(compare=False, repr=False, default=NOWHERE)
    reason: str = lean.field(compare=False, default="")


@lean.dataclass
class Resource:
    name: str
    address: str
    # After the registry; for a nested template, its path from the root template's folder.
    type: str
    span: Span = lean.field(compare=False, repr=False, default=NOWHERE)
    when: Value = True
    properties: Value = lean.field(default_factory=dict)
    metadata: Value = None
    external_id: Value = None
    # `deletion`, `update`, `creation`, `replacement`, `hooks` and `restricted_actions`.
    policies: dict[str, Value] = lean.field(default_factory=dict)
    # Evaluated before the resource is made, only because they may fail.
    checks: list[Value] = lean.field(default_factory=list)
    edges: list[Edge] = lean.field(default_factory=list)
    # What a nested template or a group holds.
    stack: Stack | None = None
    # The properties as Heat's precheck sees them, where that differs.
    placeholders: Value = lean.field(compare=False, repr=False, default=None)


@lean.dataclass
class Stack:
    resources: list[Resource] = lean.field(default_factory=list)
    # The members' names where only run time knows them; `resources` then holds just `EACH`.
    members: Value = None
    # The values of parameters that an update may not change.
    immutable: dict[str, Value] = lean.field(default_factory=dict)


@lean.dataclass
class Input:
    """A value that the plan is given when it runs."""

    name: str
    source: Literal["parameter", "parameter_defaults"]
    schema: Schema
    secret: bool = False
    default: Data = lean.field(compare=False, repr=False, default=MISSING)
    # The secret that was given at compile time, for `--embed-secrets`.
    given: Data = lean.field(compare=False, repr=False, default=MISSING)

    @property
    def key(self) -> str:
        return self.name if self.source == "parameter" else f"{self.source}/{self.name}"


@lean.dataclass
class Output:
    value: Value
    when: Value = True
    export: Value = None
    span: Span = lean.field(compare=False, repr=False, default=NOWHERE)


@lean.dataclass(frozen=True)
class Export:
    """A value offered to other stacks. Unless `certain`, it exists only under a condition."""

    name: Value
    value: Value
    certain: bool
    span: Span
    # The resources whose nested stacks lead to it.
    chain: tuple[Related, ...] = ()


@lean.dataclass
class Program:
    target: Target
    root: Stack = lean.field(default_factory=Stack)
    inputs: list[Input] = lean.field(default_factory=list)
    checks: list[Value] = lean.field(default_factory=list)
    outputs: dict[str, Output] = lean.field(default_factory=dict)
    # Parts that no plan can express. `check` warns of them, and `compile` refuses with these.
    obstacles: list[Diagnostic] = lean.field(compare=False, repr=False, default_factory=list)
    # Each use of another stack's export: the name asked for, and the place.
    imports: list[tuple[Any, Span]] = lean.field(compare=False, repr=False, default_factory=list)
    exports: list[Export] = lean.field(compare=False, repr=False, default_factory=list)


def address_in(stack: str, name: str) -> str:
    # Heat takes an empty name too, but the empty address is the root stack's.
    return f"{stack}/{name}" if stack else name or '""'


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
