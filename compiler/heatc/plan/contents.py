"""A plan in memory. Expressions are values whose Unknowns stand for the plan's operations."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from heatc.ir.nodes import Target
from heatc.ir.schema import Schema
from heatc.ir.types import Type
from heatc.ir.values import MISSING, Data, Value


class PlanError(Exception):
    """A plan cannot be read, or cannot be run with the inputs that it was given."""


class NotAPlan(PlanError):
    """The file is something else altogether, such as a template."""


@attrs.frozen
class PlanInput:
    name: str
    source: str
    schema: Schema
    secret: bool = False
    default: Data = MISSING
    # The secret that `--embed-secrets` kept.
    value: Data = attrs.field(default=MISSING, repr=False)

    @property
    def is_embedded(self) -> bool:
        return self.value is not MISSING


@attrs.frozen
class Wait:
    """Waiting for the step called `name` in the same stack, if `when` holds."""

    name: str
    why: str
    when: Value = True


@attrs.define(eq=False)
class Step:
    """A resource or, with `steps`, a stack from its start to its end.

    Inside the body of a group, `address` has `*` for the member's name.
    """

    address: str
    type: str = ""
    when: Value = True
    properties: Value = attrs.Factory(dict)
    metadata: Value = None
    external_id: Value = None
    policies: Mapping[str, Value] = attrs.Factory(dict)
    checks: list[Value] = attrs.Factory(list)
    after: list[Wait] = attrs.Factory(list)
    immutable: Mapping[str, Value] = attrs.Factory(dict)
    source: Mapping[str, Any] = attrs.Factory(dict)
    steps: dict[str, Step] | None = None
    # Gives the members' names, if `steps` holds only the body `*`.
    members: Value = None

    @property
    def name(self) -> str:
        return self.address.rpartition("/")[2]

    def inside(self) -> Iterator[Step]:
        for step in (self.steps or {}).values():
            yield step
            yield from step.inside()


@attrs.frozen
class PlanOutput:
    value: Value
    when: Value = True
    export: Value = None


@attrs.frozen(eq=False)
class Contents:
    target: Target
    inputs: Mapping[str, PlanInput]
    # The stack as a whole, with the address "".
    root: Step
    outputs: Mapping[str, PlanOutput]
    resource_types: Mapping[str, Mapping[str, Any]]
    # For each address, the attributes or the stack's facts that some expression reads.
    wanted: Mapping[str, Mapping[str, Type]]
    ref_types: Mapping[str, Type]
