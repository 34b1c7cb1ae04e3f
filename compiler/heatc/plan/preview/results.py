"""What a preview says. Nothing here holds a secret."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

import attrs

Action: TypeAlias = Literal[
    "none", "create", "update", "replace", "delete", "may_update", "may_replace"
]
Outcome: TypeAlias = Literal["none", "create", "update", "replace", "delete"]
Effect: TypeAlias = Literal["in_place", "may_replace", "replace", "immutable"]
DisruptionKind: TypeAlias = Literal["rebuild", "erase", "restart", "detach"]


@attrs.frozen(kw_only=True)
class Difference:
    """A part of a resource's definition that changes or, unless `certain`, may change.

    In `old` and `new`, what only the cloud knows is described in angle brackets.
    """

    path: tuple[str | int, ...]
    old: Any
    new: Any
    effect: Effect
    certain: bool
    # The addresses of the resources whose ids or attributes bring the change here.
    causes: tuple[str, ...] = ()
    # For a text of several lines: a unified diff, in which only the secret parts are masked.
    lines: tuple[str, ...] = ()


@attrs.frozen(kw_only=True)
class Disruption:
    """Harm to something that is running, which a change does or, unless `certain`, may do."""

    kind: DisruptionKind
    # The part of the definition that brings it. Empty if the resource's removal does.
    path: tuple[str, ...]
    reason: str
    certain: bool

    @property
    def loses_data(self) -> bool:
        return self.kind in ("rebuild", "erase")


@attrs.frozen(kw_only=True)
class Change:
    """`outcomes` lists all that can come of it. `chain` says why, from the first cause on."""

    address: str
    type: str
    action: Action
    outcomes: tuple[Outcome, ...]
    differences: tuple[Difference, ...] = ()
    chain: tuple[str, ...] = ()
    disruptions: tuple[Disruption, ...] = ()


@attrs.frozen(kw_only=True)
class Refusal:
    """Why the engine refuses the update or, unless `certain`, may. The root's address is ""."""

    address: str
    reason: str
    certain: bool


@attrs.frozen(kw_only=True)
class Preview:
    """`changes` has every resource of either plan, but no stack or group and nothing external."""

    changes: tuple[Change, ...]
    refusals: tuple[Refusal, ...] = ()
    # What the plans do not say, and what was taken for it.
    assumptions: tuple[str, ...] = ()
    # Set if the old side had errors, so that only a part of it could be compared.
    incomplete: bool = False

    @property
    def refused(self) -> bool:
        return any(refusal.certain for refusal in self.refusals)
