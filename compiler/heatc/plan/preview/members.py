"""Which members a group has after an update.

A plan lists the members that a new group would have. One that exists already remembers the names
that were removed from it, or the size that it has, so its members may be others.
"""

from __future__ import annotations

import itertools

import attrs

from heatc.intrinsics.containers import removed
from heatc.ir.identity import parts
from heatc.ir.program import EACH
from heatc.ir.values import Unknown, Value, witness
from heatc.plan.model import Step
from heatc.plan.preview.certainty import YES, Certainty
from heatc.plan.preview.contrast import Contrast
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
            children.update({name: vague.child(name, children[EACH].step) for name in other.names})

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
        self.new.renamed = dict(zip(self.new.names, members, strict=False))
        self.new.children = members
        self.new.side.instances.update((one.address, one) for one in members.values())

    def _indexed(self, group: Group) -> str | None:
        mode = witness(self._property(self.new, group.removal_mode))
        old_policies, new_policies = (
            witness(self._property(one, group.removed)) or [] for one in (self.old, self.new)
        )
        if not (isinstance(old_policies, list) and isinstance(new_policies, list)):
            return None
        earlier = set(removed(old_policies))
        # Heat passes over a name that the group does not have and never had.
        gone = {name for name in removed(new_policies) if name in earlier or name in self._before}
        if mode != "update":
            gone |= earlier
        free = (name for name in map(str, itertools.count()) if name not in gone)
        names = list(itertools.islice(free, len(self.new.names)))
        if names == self.new.names:
            return None
        planned = dict(self._after)
        twin = next((name for name in planned if name in self._before), None)
        models = (self._before[twin].step, planned[twin].step) if twin else None
        alike = self.new.step.members is not None or not self._uses_index(group)
        self._settle(
            {
                name: planned.get(name) or self._unplanned(name, group, alike, models)
                for name in names
            }
        )
        return "skips other names than a new group would"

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
        return revealed(at(self.new.definition, group.batch_size)) is not None

    def _scaling(self, group: Group) -> str | None:
        had, planned = len(self._before), len(self.new.names)
        if list(self._before) != [str(number) for number in range(had)]:
            return None
        size = planned
        least, most = (self._number(("properties", name)) for name in (group.least, group.most))
        if least is not None and most is not None and not self._number(("properties", group.size)):
            size = min(max(had, least), most, self.new.side.budget.limits.resources)
        redefined = self._redefined(group)
        rolls = bool(group.batch_size) and self._rolls(group)
        first = 0
        end = had
        if rolls and redefined is YES:
            batch, in_service = self._number(group.batch_size), self._number(group.in_service)
            first, end = _rolled(had, min(size or had, had), max(batch or 1, 1), in_service or 0)
        first, end = max(first, end - size), max(end, first + size)
        body, members = self._body(), {}
        for name in map(str, range(first, end)):
            before = self._before.get(name)
            # A template is read again in any update, even if the group's definition is the same.
            keeps = before and (
                (not rolls and redefined) or (not redefined and not before.is_stack)
            )
            if before and (keeps or body is None):
                members[name] = before
            elif body is not None:
                members[name] = self._after.get(name) or self.new.child(name, body)
        self._settle(members)
        if size == planned:
            return None
        return f"keeps {size} of its members, where a new group would have {planned}"


def _rolled(had: int, target: int, batch_size: int, in_service: int) -> tuple[int, int]:
    """The range of members, oldest first, after Heat's rolling update.

    To keep enough in service it adds members for a while, and then drops the oldest.
    """
    first, end, done = 0, had, 0
    while not done >= end - first == target:
        batch = min(batch_size, max(target - done, 0))
        kept = max(min(end - first, target - batch), min(in_service, target, end - first))
        first, end = max(first, end - kept - batch), max(end, first + kept + batch)
        done += batch
    return first, end


def _mentions(value: Value, text: str, seen: set[int]) -> bool:
    value = revealed(value)
    if isinstance(value, str):
        return text in value
    if not isinstance(value, (Unknown, list, dict)) or id(value) in seen:
        return False
    seen.add(id(value))
    return any(_mentions(part, text, seen) for part in parts(value))
