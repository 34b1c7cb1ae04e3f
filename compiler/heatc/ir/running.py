"""What only a running Heat stack can tell: the state of its resources and its groups."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from heatc import lean
from heatc.ir.values import Data


@lean.dataclass(frozen=True, kw_only=True)
class RunningResource:
    type: str
    # Such as `UPDATE` and `FAILED`.
    action: str
    status: str
    # The physical id, or "" if nothing has been made.
    id: str = ""
    is_stack: bool = False
    # Whether the stack's last update got as far as changing it.
    was_reached: bool = True
    # Only for one that has failed: the status of the thing itself, as its service or its nested
    # stack has it. "" if it has none, and None if the thing is gone.
    own_status: str | None = None

    @property
    def has_failed(self) -> bool:
        return self.status == "FAILED"


@lean.dataclass(frozen=True, kw_only=True)
class RunningGroup:
    # The name and the physical id of each member.
    members: Mapping[str, str]
    # The names that a resource group has been told to remove, and so skips.
    removed: tuple[str, ...] = ()
    # Set to compile the group as it is; unset to compile what an update makes of it.
    as_it_is: bool = False

    def removed_after(self, listed: Iterable[str], *, forgets: bool) -> list[str]:
        """Heat takes a member's name or its id, and passes over anything else."""
        if self.as_it_is:
            return list(self.removed)
        names = {identity: name for name, identity in self.members.items()}
        names |= {name: name for name in (*self.members, *self.removed)}
        # A reference to a nested stack is an ARN, which ends in its id.
        found = (names.get(one) or names.get(one.rpartition("/")[2] or "/") for one in listed)
        return sorted({*filter(None, found), *(() if forgets else self.removed)})


@lean.dataclass(frozen=True, kw_only=True)
class RunningStack:
    """Addresses are as in a plan, where a scaling group's members are numbered from the oldest."""

    name: str
    id: str
    action: str
    status: str
    resources: Mapping[str, RunningResource]
    groups: Mapping[str, RunningGroup]
    # By address and name, the attributes that have been read.
    attributes: Mapping[tuple[str, str], Data] = lean.field(default_factory=dict)
    # A preview adds those that it would have used.
    wanted: set[tuple[str, str]] = lean.field(default_factory=set)
