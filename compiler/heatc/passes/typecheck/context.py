"""The type checker's state: for a whole check, for one stack, and for one expression.

These classes refer to each other, which is why they share a file.
"""

from __future__ import annotations

import copy
import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import NamedTuple, Self

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Owner, Related, Subject, error, warning
from heatc.diagnostics.report import Report
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import relative
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import BadArgument, TooLarge
from heatc.intrinsics.operation import Arguments, FailsAsGiven, failure
from heatc.intrinsics.table import apply
from heatc.ir import types
from heatc.ir.nodes import Expr, GetAttr, ResourceDecl, Stage, Template
from heatc.ir.operations import Op
from heatc.ir.program import Edge, Input, Program, Resource
from heatc.ir.values import Unknown, Value
from heatc.model.model import Model
from heatc.model.records import Instance, Place
from heatc.model.situation import Situation
from heatc.passes.link import Loader
from heatc.passes.typecheck.options import Abort, Options
from heatc.recursion import Descent


@lean.dataclass(eq=False)
class Session:
    """One check of a root template with its nested stacks."""

    model: Model
    loader: Loader
    options: Options
    # The root template's folder.
    folder: str
    budget: Budget
    # The evaluator calls these, but they are defined above it, in terms of it.
    define: Callable[[Scope, ResourceDecl], Handle]
    check_attribute_path: Callable[[Context, GetAttr, set[str]], Unknown | None]
    # Where the resources that the plan will hold are collected.
    program: Program
    report: Report = lean.field(default_factory=Report)
    inputs: dict[str, tuple[Input, Value]] = lean.field(default_factory=dict)
    first_uses: dict[Template, Scope] = lean.field(default_factory=dict)
    resource_count: int = 0
    descent: Descent = lean.field(default_factory=Descent)
    # Set while checking what today's values switch off. Each template is then entered only once,
    # each group gets one member, and nothing goes into the plan.
    for_other_values: bool = False
    # Each entry of a template, with a condition under which it reads a resource that is not there.
    absences: set[tuple[Template, Owner, object]] = lean.field(default_factory=set)
    _labels: dict[str, str] = lean.field(default_factory=dict)
    _numbers: Iterator[int] = lean.field(default_factory=lambda: itertools.count(1))

    def label(self, path: str) -> str:
        """A template's name in messages and plans, the same on every machine."""
        if path not in self._labels:
            self._labels[path] = relative(path, self.folder)
        return self._labels[path]

    def fresh_unknown(self, type_: types.Type) -> Unknown:
        """One that equals no other, for where no plan will be made."""
        return Unknown(Op.INPUT, (f"?{next(self._numbers)}",), type_)

    def scratch(self, *, for_other_values: bool) -> Session:
        """A session whose findings and resources are thrown away. Secrets that it finds count."""
        model = self.model
        return lean.replace(
            self,
            model=Model(model.target, model.environment, model.cloud, model.hidden),
            program=Program(model.target),
            report=Report(),
            inputs=dict(self.inputs),
            first_uses=dict(self.first_uses),
            for_other_values=for_other_values,
            absences=set(),
        )


class Deferred(NamedTuple):
    """The value of a condition or an output, with the errors that arise only if it is read."""

    value: Value
    faults: tuple[Diagnostic, ...] = ()


class Scope(Instance):
    """An instance of a template while it is being evaluated."""

    def __init__(self, session: Session, template: Template, place: Place) -> None:
        super().__init__(template, place)
        self.session = session
        # The parameters that have a list of allowed values.
        self.choices: set[str] = set()
        # What the template may read of the resource that holds it.
        self.facade: Mapping[str, Value] | None = None
        # None marks a condition that is being evaluated, so that a circle is noticed.
        self.conditions: dict[str, Deferred | None] = {}
        # What references to each resource give.
        self.handles: dict[str, Handle] = {}
        self.outputs: dict[str, Deferred] = {}
        self.exports: dict[str, Value] = {}
        # The entries that other parameter values would lead another way through.
        self.conditional: set[Owner] = set()
        session.model.instances.append(self)

    def assume(self, condition: Value, label: str, *, certain: bool) -> None:
        """Put all that is evaluated from now on under a condition."""
        before = self.place.situation
        after = before.assuming(condition, label)._replace(certain=before.certain and certain)
        self.place = self.place._replace(situation=after)


class Context:
    """Where an expression is evaluated, which decides how severe a fault in it is.

    A fault is an error if the situation is certain and the engine gets as far as the fault's stage.
    One of a later stage is a warning, and is kept in `deferred` to become an error if it is read.
    """

    # Set for an evaluation with made-up values, of which the model must keep nothing.
    is_trial = False

    def __init__(self, scope: Scope, owner: Owner, stage: Stage = Stage.EVALUATE) -> None:
        self.scope = scope
        self.session = scope.session
        self.owner = owner
        self.stage = stage
        guards, certain, chain, _ = scope.place.situation
        self.situation = Situation(guards, certain, chain, owner)
        self.evaluated = scope.evaluated
        self.deferred: list[Diagnostic] = []
        # The faults that stop whatever is being evaluated, as values.
        self.failures: list[Unknown] = []
        # Where references make dependencies: the edges, and the conditions that they hang on.
        self.edges: list[Edge] | None = None
        self.edge_guards: tuple[Value, ...] = ()

    def __copy__(self) -> Self:
        # Far cheaper than the general way, and a context is copied for every branch.
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    @property
    def certain(self) -> bool:
        return self.situation.certain

    def assuming(self, condition: Value, label: str) -> Self:
        """The context of a branch that is taken if the condition holds."""
        branch = copy.copy(self)
        branch.situation = self.situation.assuming(condition, label)
        branch.edge_guards = (*self.edge_guards, condition)
        branch.failures = []
        return branch

    def can_hold(self, *conditions: Value) -> bool:
        assumed = (guard.value for guard in self.situation.guards)
        return self.session.model.solver.can_hold([*assumed, *conditions])

    def fault(
        self,
        code: Code,
        span: Span,
        message: str,
        help: str = "",
        related: Iterable[Related] = (),
        stage: Stage = Stage.EVALUATE,
        subject: Subject | None = None,
    ) -> Unknown:
        return self.fail(error(code, span, message, help, tuple(related), subject), stage)

    def fail(self, found: Diagnostic, stage: Stage = Stage.EVALUATE) -> Unknown:
        """Report a fault, and give the value that stands for it."""
        self.report(found, stage)
        self.failures.append(failure(found.message))
        return self.failures[-1]

    def report(self, found: Diagnostic, stage: Stage = Stage.EVALUATE) -> None:
        found = lean.replace(found, chain=found.chain or self.situation.chain, owner=self.owner)
        if found.severity == "error" and not self.certain:
            found = found.only_when(*self.situation.conditions())
        elif found.severity == "error" and stage > self.stage:
            self.deferred.append(found)
            found = found.only_when(f"anything reads {self.owner.kind} `{self.owner.name}`")
        self.session.report.add(found)
        if self.session.report.error_count > self.session.options.limits.errors:
            raise Abort(self.session.options.limits, "errors", found.span, "the number of errors")

    def warn(
        self,
        code: Code,
        span: Span,
        message: str,
        help: str = "",
        related: Iterable[Related] = (),
        subject: Subject | None = None,
    ) -> None:
        self.report(warning(code, span, message, help, tuple(related), subject))

    def read(self, deferred: Deferred) -> Value:
        for found in deferred.faults:
            self.report(found)
        return deferred.value

    def cannot_plan(self, span: Span, message: str, help: str = "") -> Unknown:
        """A value that no plan can express: a warning for a check, an error for a plan."""
        if not self.session.for_other_values:
            found = error(Code.NOT_CHECKED, span, message, help)
            self.session.program.obstacles.append(lean.replace(found, chain=self.situation.chain))
            self.warn(Code.NOT_CHECKED, span, message, help)
        return self.anything()

    def needs_url(self, url: str, span: Span) -> None:
        """Linking has warned of the URL. Only a plan cannot do without its content."""
        message = f"the plan needs the content of `{url}`, and heatc opens no connection"
        help = "point to a local copy with `--map-url PREFIX=FOLDER`"
        self.session.program.obstacles.append(error(Code.NOT_CHECKED, span, message, help))

    def anything(self, type_: types.Type = types.ANY) -> Unknown:
        return self.session.fresh_unknown(type_)

    def apply(self, op: Op, args: Arguments, span: Span) -> Value:
        """An operation that the engine itself does, with any fault placed at `span`."""
        try:
            return apply(op, args, self.session.budget)
        except FailsAsGiven as fault:
            if self.certain:
                bad = fault.problem
                self.report(error(bad.code, span, bad.message))
            return fault.value
        except BadArgument as bad:
            return self.fault(bad.code, span, bad.detail or bad.message, bad.help)
        except TooLarge as passed:
            raise Abort(self.session.options.limits, passed.limit, span) from None

    def measure(self, value: Value, span: Span) -> None:
        try:
            self.session.budget.size(value)
        except TooLarge as passed:
            raise Abort(self.session.options.limits, passed.limit, span, "this value") from None

    def depends_on_values(self) -> None:
        """Note that other parameter values would lead another way through this entry."""
        self.scope.conditional.add(self.owner)


class AttributeUse(NamedTuple):
    """Where an attribute is asked for: the whole function, the name, and each step of the path."""

    span: Span
    name_span: Span
    steps: tuple[Expr, ...] = ()
    # Set for the members of a chain, which need not all have the same keys.
    optional: bool = False

    def shifted(self) -> AttributeUse:
        """For a group's member, whose attribute is the first step of the path."""
        name_span = self.steps[0].span if self.steps else self.name_span
        return AttributeUse(self.span, name_span, self.steps[1:], self.optional)


class Handle:
    """What references to a resource give: its id and its attributes.

    This base class stands for a resource whose own fault has been reported. Every reference to it
    gives a failure, so that the fault is not reported again wherever the resource is used.
    """

    # Unset for a type whose properties the engine only searches for references.
    evaluates_properties = True

    def __init__(self, resource: Resource) -> None:
        self.resource = resource

    def ref(self, context: Context, span: Span) -> Value:
        return failure(f"resource `{self.resource.name}` is faulty")

    def attribute(self, context: Context, name: str, path: list[Value], at: AttributeUse) -> Value:
        return self.ref(context, at.span)

    def attribute_names(self) -> Collection[str] | None:
        """What `get_attr` with no attribute gives, or None if that cannot be told."""
        return None
