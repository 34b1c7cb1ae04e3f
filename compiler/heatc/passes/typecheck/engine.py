"""What the passes need to know of the engine that will deploy a stack.

The passes name no engine. Each one derives from this class, in `heatc.engines`.
"""

from __future__ import annotations

import abc
import typing
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from heatc.catalog.registry import Registry
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.intrinsics.coercion import Rules
from heatc.ir.identity import Identities
from heatc.ir.nodes import Expr, GetAttr, OutputDecl, Target
from heatc.ir.program import Edge, Resource
from heatc.ir.schema import Schema
from heatc.ir.values import (
    Data,
    Unknown,
    Value,
)
from heatc.model.records import ResourceInstance, Traced
from heatc.passes.typecheck.context import Context, Handle, Scope
from heatc.passes.typecheck.evaluator import Evaluator


class ImplicitEdges(typing.Protocol):
    """The dependencies that an engine adds by itself among the resources of one stack."""

    def real(self) -> Iterator[tuple[Resource, Edge]]:
        """Each edge, with the resource that waits."""

    def false_cycles(self, resources: Mapping[str, Resource]) -> Iterator[Diagnostic]:
        """Warnings of cycles that only the engine sees. `resources` have all their edges."""


class Engine(abc.ABC):
    """One object serves one check. Methods that are not abstract do what most engines would."""

    name: Target
    # What messages call it.
    title: str
    # How it converts the value of a root parameter.
    parameter_rules: Rules
    # Whether its client uploads every file that is named, used or not, before anything else.
    uploads_files: bool
    # Whether an environment can give a value to a parameter of a nested template.
    shares_defaults: bool
    # Whether a nested stack's output is evaluated only when something reads it.
    has_lazy_outputs: bool
    # Whether a list in the place of a resource's metadata is dropped, and not refused.
    drops_listed_metadata: bool
    # Whether a nested template's computed URL usually ends with its path in the repository.
    follows_computed_urls = False
    # Where help tells the author to add a missing argument of a nested template.
    place_for_arguments: str

    def pseudo_parameters(self, region: str | None, account: str | None) -> dict[str, Data]:
        """The values of pseudo parameters that follow from where the stack is deployed."""
        return {}

    # Parameters and stacks

    def checks_unused_default(self, schema: Schema) -> bool:
        """Whether a faulty default fails the stack even though another value is given."""
        return False

    def is_stand_in(self, scope: Scope, name: str, value: Value) -> bool:
        """Whether a parameter would get another value along with a branch that is off today."""
        return False

    def check_argument(self, holder: Context, name: str, argument: Traced) -> Unknown | None:
        """The failure, if the value cannot be passed to a nested stack at all."""
        return None

    def start_stack(self, scope: Scope) -> None:
        """Called once the parameters are bound. It may give the scope another template."""
        return

    def parameters_to_leave_open(self, root: Scope) -> set[str]:
        """Those whose defaults only ask for a value. The root is then evaluated without them."""
        return set()

    def finish_stack(self, scope: Scope, resources: list[Resource]) -> None:
        return

    def finish_output(self, evaluator: Evaluator, output: OutputDecl, value: Value) -> Value:
        """The value as the stack hands it out."""
        return value

    @abc.abstractmethod
    def root_output(self, value: Value) -> tuple[Value, Value]:
        """What the plan holds for an output that may be left out: its value, and when it exists."""

    # Resources, in the order in which these are called

    @abc.abstractmethod
    def may_hold_stack(self, registry: Registry, type_name: str, resource: str) -> bool:
        """Whether a resource of this type passes values on to a template."""

    @abc.abstractmethod
    def find_type(self, context: Context, definition: ResourceInstance, name: str) -> Handle:
        """Set `definition.resolved`, and give a handle for as much as the type alone tells."""

    def policy_value(self, evaluator: Evaluator, expr: Expr) -> Value:
        """The value of a policy or of an external id."""
        return evaluator.value(expr)

    def conform_policies(self, context: Context, definition: ResourceInstance) -> None:
        return

    @abc.abstractmethod
    def create(self, context: Context, definition: ResourceInstance, handle: Handle) -> Handle:
        """Convert the properties, evaluate what the resource holds, and give its final handle."""

    def finish_resource(self, context: Context, definition: ResourceInstance) -> None:
        """Called for a declared resource in which no fault was found."""
        return

    def check_attribute_path(
        self, context: Context, expr: GetAttr, read: set[str]
    ) -> Unknown | None:
        """The failure, if a path cannot be computed from the resources in `read`."""
        return None

    # Later passes

    def implicit_edges(
        self, resources: Sequence[Resource], identities: Identities
    ) -> ImplicitEdges | None:
        return None

    @abc.abstractmethod
    def update_rules(self, resource_type: ResourceType) -> dict[str, Any]:
        """The type's entry in a plan's `resource_types`; see docs/resource-types.md."""
