"""The model of one stack, with its nested stacks: all that rules and printers read."""

from __future__ import annotations

import functools
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from heatc.diagnostics.span import Span
from heatc.intrinsics.budget import Budget
from heatc.ir import types
from heatc.ir.environment import Environment
from heatc.ir.nodes import (
    Const,
    Expr,
    GetAttr,
    GetParam,
    GetResource,
    Parameter,
    Target,
    Template,
    Truth,
)
from heatc.ir.program import Program
from heatc.ir.solver import Solver
from heatc.ir.values import Value, type_of
from heatc.limits import CloudLimits, Limits
from heatc.model.hidden import Hidden
from heatc.model.order import Order
from heatc.model.records import Instance, ResourceInstance, World
from heatc.model.situation import Guard, Situation

if TYPE_CHECKING:
    from heatc.catalog.inventory import Inventory


class Fact(NamedTuple):
    """What is known of one expression in one instance."""

    type: types.Type
    value: Value
    guards: tuple[Guard, ...]
    # The parameter, the resource or the definition of the condition that it names, if any.
    refers_to: Parameter | ResourceInstance | Expr | None


class Lookup(NamedTuple):
    """One use of a path into a parameter or an attribute."""

    whole: Value
    path: list[Value]
    style: str
    found: Value
    # What a miss gives: "" or null.
    otherwise: Value
    span: Span
    steps: Sequence[Expr]
    # Set where the template must work whichever keys it is given.
    optional: bool
    situation: Situation
    world: World


class Conversion(NamedTuple):
    """A number or a boolean that a schema has turned into `text`."""

    span: Span
    text: str
    situation: Situation


class Model:
    """Lists are in the order of evaluation, and hold what every world but `scratch` has."""

    def __init__(
        self, target: Target, environment: Environment, cloud: CloudLimits, hidden: Hidden
    ) -> None:
        self.target = target
        self.environment = environment
        self.cloud = cloud
        # What the cloud holds, if the user has said.
        self.snapshot: Inventory | None = None
        self.hidden = hidden
        self.program = Program(target)
        # AWS's region, if the user has named one.
        self.region: str | None = None
        # The nested templates that were taken to be what a computed URL stands for.
        self.guessed_templates: set[str] = set()
        self.solver = Solver()
        # For what the rules compute again, once a condition is settled.
        self.budget = Budget(Limits())
        self.today = World("today", None)
        self.instances: list[Instance] = []
        # Each template that was looked into, once, the root first.
        self.templates: list[Template] = []
        self.resources: list[ResourceInstance] = []
        self.lookups: list[Lookup] = []
        self.conversions: list[Conversion] = []
        # By its id: each open condition of an `if`, and its labels for when it holds and when not.
        self.condition_labels: dict[int, tuple[Value, str, str]] = {}
        # Every type name that was looked up, before any mapping.
        self.type_names: set[str] = set()
        # The parameters that any file of the stack declares, used or not; None if one is missing.
        self.declared_parameters: Collection[str] | None = None
        # Unset if one of heatc's limits has ended the check early.
        self.is_complete = True
        # Unset if a resource is faulty, or holds a stack that is remote or could not be looked
        # into, or if the root is only a part of some other stack.
        self.is_fully_known = True

    @functools.cached_property
    def order(self) -> Order:
        """For the rules, which run once the program has all its edges."""
        return Order(self.program)

    @property
    def root(self) -> Instance:
        return self.instances[0]

    def fact(self, instance: Instance, expr: Expr) -> Fact | None:
        """None if the expression was not evaluated; see `Options.evaluate_everything`."""
        if type(expr) is Const:
            return Fact(type_of(expr.value), expr.value, (), None)
        if id(expr) not in instance.evaluated:
            return None
        _, value, situation = instance.evaluated[id(expr)]
        return Fact(type_of(value), value, situation.guards, _referent(instance, expr))


def _referent(instance: Instance, expr: Expr) -> Parameter | ResourceInstance | Expr | None:
    if isinstance(expr, GetParam):
        return instance.template.parameters.get(instance.parameter_read_by(expr) or "")
    if isinstance(expr, (GetResource, GetAttr)):
        name = instance.value_of(expr.resource)
        return instance.resources.get(name) if isinstance(name, str) else None
    if isinstance(expr, Truth) and isinstance(name := instance.value_of(expr.operand), str):
        return instance.template.conditions.get(name)
    return None
