"""Which members a group has after an update.

A plan lists the members that a new group would have. One that exists already remembers the names
that were removed from it, or the size that it has, so its members may be others.
"""

from __future__ import annotations

import itertools
from collections import deque

import attrs

from heatc.intrinsics.containers import removed_names
from heatc.ir.identity import parts
from heatc.ir.program import EACH
from heatc.ir.values import Unknown, Value, witness
from heatc.plan.contents import Step
from heatc.plan.preview.certainty import YES, Certainty
from heatc.plan.preview.contrast import Contrast
from heatc.plan.preview.effects import Effects
from heatc.plan.preview.instances import Instance
from heatc.plan.preview.symbols import at, revealed
from heatc.plan.preview.table import Group


@attrs.frozen
class Members:
    """The members of one group on both sides. `carry_over` brings the new side up to date."""

    old: Instance
    new: Instance
    contrast: Contrast

    def carry_over(self) -> str | None:
        """Says how the group differs from its plan, if what reads it must allow for that."""
        group = self.new.rules.group
        if type(self.old.names) is Unknown or type(self.new.names) is Unknown:
            self._speculate(self.old, self.new)
            self._speculate(self.new, self.old)
            if group is not None and group.kind == "scaling" and not self._rolls(group):
                self._keep_all()
            return None
        if group is None:
            return None
        return self._indexed(group) if group.kind == "indexed" else self._scaling(group)

    @property
    def _before(self) -> dict[str, Instance]:
        return self.old.side.children(self.old)

    @property
    def _after(self) -> dict[str, Instance]:
        return self.new.side.children(self.new)

    def _speculate(self, vague: Instance, other: Instance) -> None:
        """A group whose members are not known may have any that the other side has."""
        if type(vague.names) is Unknown and type(other.names) is not Unknown:
            children = vague.side.children(vague)
            children.update(
                {name: vague.child(name, children[EACH].step) for name in other.planned_names}
            )

    def _keep_all(self) -> None:
        """Of the members that are not known, those that exist already are not redefined."""
        for member in self._after.values():
            member.approximate = True

    def _property(self, instance: Instance, name: str) -> Value:
        return at(instance.definition, ("properties", name))

    def _redefined(self, group: Group) -> Certainty:
        definitions = (self._property(one, group.definition) for one in (self.old, self.new))
        return self.contrast.differs(*definitions)

    def _body(self) -> Step | None:
        return next(iter((self.new.step.steps or {}).values()), None)

    def _settle(self, members: dict[str, Instance]) -> None:
        """The plan's expressions reach a member by its position."""
        self.new.renamed = dict(zip(self.new.planned_names, members, strict=False))
        self.new.children = members
        self.new.side.instances.update((one.address, one) for one in members.values())

    def _indexed(self, group: Group) -> str | None:
        mode = witness(self._property(self.new, group.removal_mode))
        old_policies, new_policies = (
            witness(self._property(one, group.removed)) or [] for one in (self.old, self.new)
        )
        if not (isinstance(old_policies, list) and isinstance(new_policies, list)):
            return None
        earlier = set(removed_names(old_policies))
        # Heat passes over a name that the group does not have and never had.
        gone = {
            name for name in removed_names(new_policies) if name in earlier or name in self._before
        }
        if mode != "update":
            gone |= earlier
        free = (name for name in map(str, itertools.count()) if name not in gone)
        size = len(self.new.planned_names)
        names = list(itertools.islice(free, size))
        if self.new.side.running is not None:
            # The plan was compiled with the names that the group really skips.
            names = self.new.planned_names
            after = int(names[-1]) + 1 if names else 0
            skipped = self.new.side.running.groups.get(self.new.address)
            gone |= set(skipped.removed if skipped and mode != "update" else ())
            free = (name for name in map(str, itertools.count(after)) if name not in gone)
        departs = names != self.new.names
        if departs:
            planned = dict(self._after)
            twin = next((name for name in planned if name in self._before), None)
            models = (self._before[twin].step, planned[twin].step) if twin else None
            alike = self.new.step.members is not None or not self._uses_index(group)
            self._settle(
                {
                    name: self.new.child(name, planned[name].step, pinned=True)
                    if name in planned
                    else self._unplanned(name, group, alike, models)
                    for name in names
                }
            )
        if (pace := self._pace(group)) and (body := self._body()):
            for name in itertools.islice(free, _most_extra(len(self._before), size, *pace)):
                if name not in self._before:
                    self._after[name] = self.new.child(name, body)
                    self._after[name].temporary = True
        return "skips other names than a new group would" if departs else None

    def _uses_index(self, group: Group) -> bool:
        placeholder = witness(self._property(self.new, group.placeholder))
        return not isinstance(placeholder, str) or _mentions(
            self._property(self.new, group.definition), placeholder, set()
        )

    def _unplanned(
        self, name: str, group: Group, alike: bool, models: tuple[Step, Step] | None
    ) -> Instance:
        """A member that the new plan has no step for, judged by one that it has."""
        body, before = self._body(), self._before.get(name)
        assert body is not None
        if alike or before is None:
            return self.new.child(name, body)
        if not before.is_stack and body.type == before.step.type and not self._redefined(group):
            return before
        if models is not None:
            # Both sides have the same index in them, so they differ as this member will.
            self._before[name] = self.old.child(name, models[0])
            return self.new.child(name, models[1])
        member = self.new.child(name, body)
        member.approximate = True
        return member

    def _number(self, path: tuple[str, ...]) -> int | None:
        value = revealed(at(self.new.definition, path)) if path else None
        return value if isinstance(value, int) else None

    def _rolls(self, group: Group) -> bool:
        return bool(group.batch_size) and at(self.new.definition, group.batch_size) is not None

    def _pace(self, group: Group) -> tuple[int, int] | None:
        """The batch size and the members kept in service, if a rolling update is certain."""
        if not self._rolls(group) or self._redefined(group) is not YES:
            return None
        return max(self._number(group.batch_size) or 1, 1), self._number(group.in_service) or 0

    def _replaces_members(self) -> bool:
        old, new = (next(iter(side.values()), None) for side in (self._before, self._after))
        if old is None or new is None:
            return False
        if old.rules.class_name != new.rules.class_name:
            return True
        findings = [] if new.is_template else Effects(old, new, self.contrast).findings()
        return any(one.replaces is YES for one in findings)

    def _scaling(self, group: Group) -> str | None:
        had, planned = len(self._before), len(self.new.planned_names)
        if list(self._before) != [str(number) for number in range(had)]:
            return None
        size = planned
        least, most = (self._number(("properties", name)) for name in (group.least, group.most))
        if least is not None and most is not None and not self._number(("properties", group.size)):
            size = min(max(had, least), most, self.new.side.budget.limits.resources)
        redefined = self._redefined(group)
        # Without a rolling update, only the members that are added get the new definition.
        ranks = _Ranks(had)
        if pace := self._pace(group):
            ranks.roll(min(size or had, had), *pace, replaces=self._replaces_members())
        ranks.resize(size)
        is_left_alone = bool(pace) or bool(redefined and not self._rolls(group))
        body, members = self._body(), {}
        for number in (*ranks.updated, *ranks.waiting, *ranks.youngest):
            name = str(number)
            before = self._before.get(name)
            if before is not None and (
                body is None
                or (is_left_alone and number not in ranks.redefined)
                # A template is read again in any update, even if the definition is the same.
                or not (redefined or before.is_stack)
            ):
                members[name] = before
            elif body is not None:
                members[name] = self.new.child(name, body, pinned=True)
        self._settle(members)
        if size == planned:
            return None
        return f"keeps {size} of its members, where a new group would have {planned}"


class _Ranks:
    """A scaling group's members, from the oldest on: `updated`, `waiting`, then `youngest`."""

    def __init__(self, count: int) -> None:
        self.updated: deque[int] = deque()
        self.waiting = deque(range(count))
        self.youngest: deque[int] = deque()
        self.redefined: set[int] = set()
        self._numbers = itertools.count(count)

    def __len__(self) -> int:
        return len(self.updated) + len(self.waiting) + len(self.youngest)

    def resize(self, size: int) -> int:
        """Gives how many were added."""
        while len(self) > size:
            (self.updated or self.waiting or self.youngest).popleft()
        added = size - len(self)
        self.youngest += itertools.islice(self._numbers, added)
        return added

    def roll(self, target: int, batch_size: int, in_service: int, *, replaces: bool) -> None:
        """Heat counts the members that it adds as done, and later drops the oldest. If those were
        updated in place, as many others are left with the old definition."""
        done = 0
        while not done >= len(self) == target:
            size, batch = _next_batch(len(self), target, done, batch_size, in_service)
            to_redefine = batch - self.resize(size)
            for _ in range(min(to_redefine, len(self.waiting))):
                self.redefined.add(self.waiting[0])
                (self.youngest if replaces else self.updated).append(self.waiting.popleft())
            done += batch


def _next_batch(
    size: int, target: int, done: int, batch_size: int, in_service: int
) -> tuple[int, int]:
    """The group's size during the next batch of a rolling update, and the size of the batch."""
    batch = min(batch_size, max(target - done, 0))
    return batch + max(min(size, target - batch), min(in_service, target, size)), batch


def _most_extra(size: int, target: int, batch_size: int, in_service: int) -> int:
    """By how many members a rolling update takes an indexed group past its target."""
    done = most = 0
    while done < target:
        during, batch = _next_batch(size, target, done, batch_size, in_service)
        done += batch - max(during - max(size, target), 0)
        size, most = during, max(most, during - target)
    return most


def _mentions(value: Value, text: str, seen: set[int]) -> bool:
    value = revealed(value)
    if isinstance(value, str):
        return text in value
    if not isinstance(value, (Unknown, list, dict)) or id(value) in seen:
        return False
    seen.add(id(value))
    return any(_mentions(part, text, seen) for part in parts(value))
