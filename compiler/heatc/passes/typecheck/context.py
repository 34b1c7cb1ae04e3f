"""The circumstances in which an expression is evaluated, and how they decide a fault's severity."""

from __future__ import annotations

import copy
from collections.abc import Collection, Iterable
from typing import Self

import attrs

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import CIRCUMSTANCE, Diagnostic, Related, error, warning
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import quote
from heatc.intrinsics.errors import BadArgument, TooLarge
from heatc.intrinsics.operation import Arguments, FailsAsGiven, failure
from heatc.intrinsics.table import apply
from heatc.ir import types
from heatc.ir.nodes import Expr, Stage
from heatc.ir.operations import Op
from heatc.ir.program import Edge, Resource
from heatc.ir.values import MISSING, Unknown, Value, is_known, witness
from heatc.passes.typecheck.state import Abort, Cell, Guard, Scope
from heatc.passes.typecheck.written import Written


class Context:
    """A fault is an error if the place is `certain` to be reached and the engine gets to `stage`.

    A fault of a later stage is kept in `deferred`, to become an error if the value is read.
    """

    # Set where an expression is evaluated a second time, and so has had its lints.
    silent = False

    def __init__(self, scope: Scope, cell: tuple[str, str], stage: Stage = Stage.EVALUATE) -> None:
        self.scope = scope
        self.session = scope.session
        self.cell = cell
        self.stage = stage
        self.guards = scope.place.guards
        self.certain = scope.place.certain
        self.chain = scope.place.chain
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

    def assuming(self, condition: Value, label: str) -> Self:
        """The context of a branch. Today's secrets may show that it is the one that is taken."""
        branch = copy.copy(self)
        branch.guards = (*self.guards, Guard(condition, label))
        branch.certain = self.certain and witness(condition) is True
        branch.edge_guards = (*self.edge_guards, condition)
        branch.failures = []
        return branch

    def can_hold(self, *conditions: Value) -> bool:
        return self.session.solver.can_hold([*(guard.value for guard in self.guards), *conditions])

    def fault(
        self,
        code: Code,
        span: Span,
        message: str,
        help: str = "",
        related: Iterable[Related] = (),
        stage: Stage = Stage.EVALUATE,
    ) -> Unknown:
        return self.fail(error(code, span, message, help, tuple(related)), stage)

    def fail(self, found: Diagnostic, stage: Stage = Stage.EVALUATE) -> Unknown:
        """Report a fault, and give the value that stands for it."""
        self.report(found, stage)
        self.failures.append(failure(found.message))
        return self.failures[-1]

    def report(self, found: Diagnostic, stage: Stage = Stage.EVALUATE) -> None:
        found = attrs.evolve(found, chain=found.chain or self.chain)
        if found.severity == "error" and not (self.certain and stage <= self.stage):
            if self.certain:
                self.deferred.append(found)
            found = attrs.evolve(
                found, severity="warning", message=found.message + self.circumstance()
            )
        self.session.report.add(found)
        if self.session.report.error_count > self.session.options.limits.errors:
            raise Abort(self.session.options.limits, "errors", found.span, "the number of errors")

    def circumstance(self) -> str:
        labels = list(dict.fromkeys(guard.label for guard in self.guards if guard.label))
        if self.certain:
            return f"{CIRCUMSTANCE}anything reads {self.cell[0]} `{self.cell[1]}`"
        return CIRCUMSTANCE + (" and ".join(labels[-3:]) or "the parameters have other values")

    def warn(
        self, code: Code, span: Span, message: str, help: str = "", related: Iterable[Related] = ()
    ) -> None:
        self.report(warning(code, span, message, help, tuple(related)))

    def read(self, cell: Cell) -> Value:
        for found in cell.faults:
            self.report(found)
        return cell.value

    def unlowerable(self, span: Span, message: str, help: str = "") -> Unknown:
        """A value that no plan can express: a warning for a check, an error for a plan."""
        if not self.session.what_if:
            found = attrs.evolve(error(Code.NOT_CHECKED, span, message, help), chain=self.chain)
            self.session.program.obstacles.append(found)
            self.warn(Code.NOT_CHECKED, span, message, help)
        return self.anything()

    def needs_url(self, url: str, span: Span) -> None:
        """Linking has warned of the URL. Only a plan cannot do without its content."""
        message = f"the plan needs the content of `{url}`, and heatc opens no connection"
        help = "point to a local copy with `--map-url PREFIX=FOLDER`"
        self.session.program.obstacles.append(error(Code.NOT_CHECKED, span, message, help))

    def anything(self, type_: types.Type = types.ANY) -> Unknown:
        """An Unknown like no other, for where no plan will be made."""
        self.session.caches["unknowns"] = number = self.session.caches.get("unknowns", 0) + 1
        return Unknown(Op.INPUT, (f"?{number}",), type_)

    def apply(self, op: Op, args: Arguments, span: Span) -> Value:
        """An operation that the engine itself does, with any fault placed at `span`."""
        try:
            return apply(op, args, self.session.budget)
        except FailsAsGiven as fault:
            if self.certain:
                bad = fault.problem
                self.report(error(Code(bad.code or Code.BAD_ARGUMENT), span, bad.message))
            return fault.value
        except BadArgument as bad:
            return self.fault(
                Code(bad.code or Code.BAD_ARGUMENT), span, bad.detail or bad.message, bad.help
            )
        except TooLarge as passed:
            raise Abort(self.session.options.limits, passed.limit, span) from None

    def measure(self, value: Value, span: Span) -> None:
        try:
            self.session.budget.size(value)
        except TooLarge as passed:
            raise Abort(self.session.options.limits, passed.limit, span, "this value") from None

    def depends_on_values(self) -> None:
        """Note that other parameter values would lead another way through this cell."""
        self.scope.conditional.add(self.cell)


def describe_guard(condition: Value) -> str:
    """A condition that has no name, as well as it can be put."""
    if type(condition) is Unknown and condition.op is Op.EQUALS and not condition.secret:
        subject, constant = condition.args
        if type(subject) is Unknown and subject.op is Op.INPUT and is_known(constant):
            return f"`{subject.args[0].rpartition('?')[2]}` is {quote(constant)}"
        if is_known(constant) and constant is not MISSING:
            return f"the value is {quote(constant)}"
    return "that branch is taken"


@attrs.frozen
class Lookup:
    """Where an attribute is asked for: the whole function, the name, and each step of the path."""

    span: Span
    name_span: Span
    steps: tuple[Expr, ...] = ()
    # Set for the members of a chain, which need not all have the same keys.
    optional: bool = False

    def shifted(self) -> Lookup:
        """For a group's member, whose attribute is the first step of the path."""
        name_span = self.steps[0].span if self.steps else self.name_span
        return Lookup(self.span, name_span, self.steps[1:], self.optional)


class Handle:
    """What the rest of a stack can learn of a resource. This one says nothing, and hides nothing:
    it stands for a resource whose own fault has been reported."""

    def __init__(self, resource: Resource) -> None:
        self.resource = resource

    def ref(self, context: Context, span: Span) -> Value:
        return failure(f"resource `{self.resource.name}` is faulty")

    def attribute(self, context: Context, name: str, path: list[Value], at: Lookup) -> Value:
        return self.ref(context, at.span)

    def attribute_names(self) -> Collection[str] | None:
        """What `get_attr` with no attribute gives, or None if that cannot be told."""
        return None

    def placeholder(self) -> Value:
        """The id that Heat's precheck uses."""
        return self.resource.name

    def origin(self, attribute: str) -> Written | None:
        return None
