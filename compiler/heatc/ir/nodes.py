"""A template as the front ends give it: declarations, and expressions whose functions are nodes."""

from __future__ import annotations

import enum
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, TypeAlias, assert_never

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import NOWHERE, Span
from heatc.ir.operations import Op
from heatc.ir.schema import Schema
from heatc.ir.values import Data, Path, Value
from heatc.source.tree import Node

# Heat and its client take a type name with one of these endings for a template's file.
TEMPLATE_ENDINGS = (".yaml", ".template")
Target: TypeAlias = Literal["heat", "aws"]


class Stage(enum.IntEnum):
    """The step of its work at which an engine notices a fault.

    It may parse or validate a part of a template that it never evaluates, such as an unused output.
    """

    PARSE = 0
    LINK = 1
    VALIDATE = 2
    EVALUATE = 3


def _span() -> Any:
    # Left out of equality, so that moving a line changes nothing.
    return lean.field(compare=False, repr=False, default=NOWHERE)


@lean.dataclass(frozen=True)
class Const:
    """Plain data of any depth. If it was read from a file, its span is its Node there."""

    value: Data
    span: Span = _span()


@lean.dataclass(frozen=True)
class ListExpr:
    items: tuple[Expr, ...]
    span: Span = _span()


@lean.dataclass(frozen=True)
class MapExpr:
    keys: tuple[str, ...]
    values: tuple[Expr, ...]
    span: Span = _span()


@lean.dataclass(frozen=True)
class GetParam:
    """A parameter. `arguments` gives its name, or a list of its name and a path."""

    arguments: Expr
    span: Span = _span()
    # Set for `Ref`, which may also name a resource, so that a message can say so.
    or_resource: bool = False


@lean.dataclass(frozen=True)
class Pseudo:
    """A fact about the stack itself, such as `stack_name` or `region`."""

    name: str
    span: Span = _span()


@lean.dataclass(frozen=True)
class GetResource:
    resource: Expr
    span: Span = _span()


@lean.dataclass(frozen=True)
class GetAttr:
    """An attribute of a resource; an empty `path` selects all of its attributes.

    With `select_after`, the resource is asked for the attribute alone, and the rest of the path
    is applied to its answer. That differs for groups, which apply a path to each member.
    """

    resource: Expr
    path: tuple[Expr, ...]
    span: Span = _span()
    select_after: bool = False


@lean.dataclass(frozen=True)
class GetFile:
    """The text of a file, which only a literal name can give."""

    location: str
    span: Span = _span()


@lean.dataclass(frozen=True)
class Facade:
    """The `metadata`, `update_policy` or `deletion_policy` of the resource that holds the stack."""

    name: str
    span: Span = _span()


@lean.dataclass(frozen=True)
class Truth:
    """A condition: `operand` gives a boolean, or the name of a condition."""

    operand: Expr
    span: Span = _span()


@lean.dataclass(frozen=True)
class If:
    condition: Truth
    then: Expr
    otherwise: Expr
    span: Span = _span()


@lean.dataclass(frozen=True)
class Call:
    """An operation of `heatc.intrinsics`. `spelling` is the author's name for it."""

    op: Op
    args: tuple[Expr, ...]
    span: Span = _span()
    spelling: str = lean.field(compare=False, default="")


@lean.dataclass(frozen=True)
class Invalid:
    """A fault that counts only where it is reached: Heat never parses an untaken branch."""

    diagnostic: Diagnostic
    stage: Stage
    span: Span = _span()


Expr: TypeAlias = (
    Const
    | ListExpr
    | MapExpr
    | GetParam
    | Pseudo
    | GetResource
    | GetAttr
    | GetFile
    | Facade
    | Truth
    | If
    | Call
    | Invalid
)


def children(expr: Expr) -> tuple[Expr, ...]:
    # Not a `match`, whose class patterns take several times as long.
    if isinstance(expr, MapExpr):
        return expr.values
    if isinstance(expr, GetParam):
        return (expr.arguments,)
    if isinstance(expr, Call):
        return expr.args
    if isinstance(expr, ListExpr):
        return expr.items
    if isinstance(expr, GetResource):
        return (expr.resource,)
    if isinstance(expr, GetAttr):
        return (expr.resource, *expr.path)
    if isinstance(expr, If):
        return (expr.condition, expr.then, expr.otherwise)
    if isinstance(expr, Truth):
        return (expr.operand,)
    if isinstance(expr, (Const, Pseudo, GetFile, Facade, Invalid)):
        return ()
    assert_never(expr)


def walk(expr: Expr) -> Iterator[Expr]:
    """The expression and all that is inside it, constants aside."""
    waiting = [expr]
    while waiting:
        found = waiting.pop()
        if type(found) is not Const:
            yield found
            waiting += children(found)


def part(expr: Expr, step: str | int) -> Expr | None:
    """The expression written for a member of a literal list or map."""
    match expr:
        case MapExpr(keys=keys, values=values) if step in keys:
            return values[keys.index(step)]
        case ListExpr(items=items) if isinstance(step, int) and 0 <= step < len(items):
            return items[step]
        case Const(value=value, span=Node() as span) if (inner := span.inside(step)) is not None:
            if isinstance(value, dict) and step in value:
                return Const(value[step], inner)
            if isinstance(value, list) and isinstance(step, int) and step < len(value):
                return Const(value[step], inner)
    return None


def key_span(expr: Expr, name: str) -> Span | None:
    """The place of a key of the map, or of the function, that is written as this expression."""
    return expr.span.key(name) if isinstance(expr.span, Node) else None


def spelling(span: Span) -> str | None:
    """How the bare scalar at a place was written, if YAML read it as something other than text."""
    return span.written if isinstance(span, Node) else None


def follow(expr: Expr, path: Path) -> tuple[Expr, Path]:
    """The deepest expression written along a path, and the steps that remain."""
    for taken, step in enumerate(path):
        inner = part(expr, step)
        if inner is None:
            return expr, path[taken:]
        expr = inner
    return expr, ()


def parameter_name(expr: GetParam) -> str | None:
    """The parameter's name, unless it is computed."""
    first = part(expr.arguments, 0) or expr.arguments
    return first.value if isinstance(first, Const) and isinstance(first.value, str) else None


@lean.dataclass(frozen=True)
class Parameter:
    name: str
    # None when the declaration is faulty, which has been reported.
    schema: Schema | None
    span: Span = _span()
    default: Const | None = None
    hidden: bool = False
    immutable: bool = False
    # The kind of id that the value, or each member of a list, is declared to be.
    kind: str | None = None
    # Set when the value is only a key, under which the cloud holds a value of this schema.
    stored: Schema | None = None


@lean.dataclass(frozen=True)
class ResourceDecl:
    name: str
    type: Expr
    span: Span = _span()
    properties: Expr | None = None
    metadata: Expr | None = None
    depends_on: tuple[Const, ...] = ()
    condition: Truth | None = None
    external_id: Expr | None = None
    description: str = ""
    # By the plan's names: `deletion`, `update`, `creation` and `replacement`.
    policies: Mapping[str, Expr] = lean.field(default_factory=dict)
    # Set when the definition is too faulty to check further.
    broken: bool = False
    # Faults that are as bad, but count only if its condition may hold.
    faults_if_made: tuple[Diagnostic, ...] = ()

    def expressions(self) -> list[Expr]:
        parts = (self.properties, self.metadata, self.external_id, *self.policies.values())
        return [expr for expr in parts if expr is not None]


@lean.dataclass(frozen=True)
class OutputDecl:
    name: str
    value: Expr
    span: Span = _span()
    condition: Truth | None = None
    export: Expr | None = None


@lean.dataclass(frozen=True)
class Assertion:
    """One assertion of CloudFormation's `Rules`, which must hold whenever `condition` does."""

    rule: str
    condition: Truth | None
    claim: Truth
    description: str
    span: Span = _span()


@lean.dataclass(eq=False)
class Template:
    span: Span
    target: Target
    parameters: dict[str, Parameter] = lean.field(default_factory=dict)
    conditions: dict[str, Expr] = lean.field(default_factory=dict)
    resources: dict[str, ResourceDecl] = lean.field(default_factory=dict)
    outputs: dict[str, OutputDecl] = lean.field(default_factory=dict)
    assertions: list[Assertion] = lean.field(default_factory=list)
    # Pseudo parameters, by the author's name for them.
    pseudo: Mapping[str, Expr] = lean.field(default_factory=dict)
    # Faults that stop the template whenever it is used, and warnings about its text.
    diagnostics: list[Diagnostic] = lean.field(default_factory=list)
    # Those of them that Heat meets in every template that is uploaded, used or not.
    upload_faults: list[Diagnostic] = lean.field(default_factory=list)
    # Errors that Heat looks for only where the template is a resource's type.
    faults_as_a_type: list[Diagnostic] = lean.field(default_factory=list)
    # Set when the file could not be read as a template at all.
    broken: bool = False
    # Set if it is broken, but seems to have a hidden parameter, which any argument may be for.
    may_hide: bool = False
    # Set when a macro may add names, so that none is certain to be missing.
    open_ended: bool = False
    # Parts that cannot be checked. `check` warns of them, and `compile` refuses with these errors.
    obstacles: list[Diagnostic] = lean.field(default_factory=list)
    # The name of a macro that may rewrite any part, so that no fault is certain.
    macro: str = ""
    # With a transform: the template that it makes, given the parameters and the stack's facts.
    expand: Callable[[Mapping[str, Value], Mapping[str, Value]], Template] | None = None
    # The parameters that the transform may have read.
    expanded_from: frozenset[str] = frozenset()
    # The version of a HOT template, as it is written.
    version: Const | None = None

    def expressions(self) -> list[Expr]:
        """Every outermost expression."""
        written: list[Expr | None] = [*self.conditions.values()]
        for resource in self.resources.values():
            written += [resource.condition, *resource.expressions()]
        for output in self.outputs.values():
            written += [output.condition, output.value, output.export]
        for assertion in self.assertions:
            written += [assertion.condition, assertion.claim]
        return [expr for expr in written if expr is not None]

    @property
    def path(self) -> str:
        return self.span.file.path


@lean.dataclass(frozen=True)
class Survey:
    """What Heat's client learns of a file that it uploads, without using it as a template."""

    # The files that this one names in turn.
    named: tuple[tuple[str, Span], ...] = ()
    # Each parameter's type in the terms of a schema, and whether it is hidden.
    parameters: Mapping[str, tuple[str, bool]] = lean.field(default_factory=dict)
    problem: Diagnostic | None = None
    is_template: bool = False
