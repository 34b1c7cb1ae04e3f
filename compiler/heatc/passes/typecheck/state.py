"""What the type checker keeps: for a whole run, and for each stack that it instantiates."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import attrs

from heatc.catalog.registry import Registry
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related, Report, error
from heatc.diagnostics.span import Span
from heatc.intrinsics.budget import Budget
from heatc.ir.environment import Environment
from heatc.ir.nodes import ResourceDecl, Target, Template
from heatc.ir.program import Input, Program
from heatc.ir.solver import Solver
from heatc.ir.values import Value
from heatc.limits import CloudLimits, Limits, refusal
from heatc.passes.link import Loader

if TYPE_CHECKING:
    from heatc.passes.typecheck.context import Handle
    from heatc.passes.typecheck.written import Written


@attrs.frozen(kw_only=True)
class Options:
    # Root parameters that are inputs of the plan even if they have a value.
    inputs: frozenset[str] = frozenset()
    require_parameters: bool = False
    # Facts about the stack that are known already, such as AWS's `region`.
    facts: Mapping[str, Value] = attrs.Factory(dict)
    limits: Limits = Limits()
    cloud: CloudLimits = CloudLimits()


class Abort(Exception):
    """One of heatc's limits is passed, so the check ends here."""

    def __init__(self, limits: Limits, name: str, span: Span, subject: str = "this") -> None:
        ending, help = refusal(limits, name)
        super().__init__(ending)
        self.diagnostic = error(Code.LIMIT_EXCEEDED, span, f"{subject} {ending}", help)


@attrs.frozen
class Guard:
    """A condition that is assumed on the way to an expression, and how a message names it."""

    value: Value
    label: str


@attrs.frozen
class Place:
    """Where a stack stands in the tree."""

    address: str
    registry: Registry
    chain: tuple[Related, ...] = ()
    templates: tuple[str, ...] = ()
    guards: tuple[Guard, ...] = ()
    # Whether today's inputs certainly create the stack.
    certain: bool = True


@attrs.frozen
class Cell:
    """A value that does no harm until it is read, with the errors that reading it brings."""

    value: Value
    faults: tuple[Diagnostic, ...] = ()


@attrs.define(eq=False)
class Session:
    target: Target
    loader: Loader
    environment: Environment
    options: Options
    folder: str
    # The keys of the inputs that some template hides.
    secret_sources: set[str]
    define: Callable[[Scope, ResourceDecl], Handle]
    budget: Budget
    program: Program
    report: Report = attrs.Factory(Report)
    solver: Solver = attrs.Factory(Solver)
    inputs: dict[str, tuple[Input, Value]] = attrs.Factory(dict)
    handles: dict[str, Handle] = attrs.Factory(dict)
    # The first instance of each template.
    first_uses: dict[Template, Scope] = attrs.Factory(dict)
    # A lookup is worth a warning only if it never finds anything, in any instance.
    lookups: dict[Span, Diagnostic | None] = attrs.Factory(dict)
    type_names: set[str] = attrs.Factory(set)
    caches: dict[Any, Any] = attrs.Factory(dict)
    resource_count: int = 0
    # Set while checking what today's values switch off. Nothing found then is lowered.
    what_if: bool = False


@attrs.define(eq=False)
class Scope:
    """One instance of a template."""

    session: Session
    template: Template
    place: Place
    parameters: dict[str, Value] = attrs.Factory(dict)
    origins: dict[str, Written] = attrs.Factory(dict)
    # The key of the plan's input that each parameter's value could be made into.
    sources: dict[str, str] = attrs.Factory(dict)
    # The parameters that have a list of allowed values.
    choices: set[str] = attrs.Factory(set)
    facade: Mapping[str, Value] | None = None
    conditions: dict[str, Cell | None] = attrs.Factory(dict)
    presence: dict[str, Value] = attrs.Factory(dict)
    handles: dict[str, Handle] = attrs.Factory(dict)
    outputs: dict[str, Cell] = attrs.Factory(dict)
    exports: dict[str, Value] = attrs.Factory(dict)
    # The resources and outputs that other parameter values would change the form of.
    conditional: set[tuple[str, str]] = attrs.Factory(set)
    # By the id of each `if` that today's values decide.
    decisions: dict[int, bool] = attrs.Factory(dict)
