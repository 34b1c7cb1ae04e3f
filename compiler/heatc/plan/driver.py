"""What stands between a plan and a cloud."""

from __future__ import annotations

import abc
from collections.abc import Mapping
from typing import Any, ClassVar, Literal

import attrs


@attrs.frozen(kw_only=True)
class Task:
    """One thing to make. Its values are final, and hold secrets in the open.

    A `stack` is the root, a nested stack or a group: what it holds comes as tasks of its own.
    An `external` resource exists already, under `external_id`.
    """

    address: str
    kind: Literal["resource", "external", "stack"]
    type: str
    properties: Mapping[str, Any] = attrs.field(repr=False)
    metadata: Mapping[str, Any] | None = attrs.field(default=None, repr=False)
    policies: Mapping[str, Any] = attrs.field(factory=dict, repr=False)
    external_id: str | None = attrs.field(default=None, repr=False)
    # The attributes, or the stack's facts, that the plan may read; each with its type as JSON.
    wanted: Mapping[str, Any] = attrs.field(factory=dict, repr=False)


@attrs.frozen
class Answer:
    """What the cloud made of a task: what `get_resource` gives, and what was `wanted`."""

    # Not shown, as the id of a random string is the string.
    ref: str | None = attrs.field(default=None, repr=False)
    attributes: Mapping[str, Any] = attrs.field(factory=dict, repr=False)


class Driver(abc.ABC):
    """`create` is called from several threads at once. An exception fails that one step."""

    # Set if the answers are made up, and so need not meet the constraints of what reads them.
    makes_up_answers: ClassVar[bool] = False

    @abc.abstractmethod
    def create(self, task: Task) -> Answer: ...

    def look_up(self, kind: str, key: Any) -> Any:
        """For AWS: another stack's `export` or `stack_output`, or an SSM `parameter`."""
        raise LookupError(f"this driver cannot look up any {kind}")
