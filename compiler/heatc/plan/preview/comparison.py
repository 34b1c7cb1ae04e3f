"""Walking two plans side by side."""

from __future__ import annotations

from collections.abc import Mapping

from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import TooLarge
from heatc.ir.running import RunningStack
from heatc.ir.values import Data
from heatc.limits import Limits, refusal
from heatc.plan.contents import Contents, PlanError
from heatc.plan.preview import refusals
from heatc.plan.preview.certainty import MAYBE, NO, YES, Certainty
from heatc.plan.preview.contrast import Contrast
from heatc.plan.preview.explanation import Explainer
from heatc.plan.preview.inputs import Inputs, bind_inputs
from heatc.plan.preview.instances import Instance, Side
from heatc.plan.preview.leftovers import with_leftovers
from heatc.plan.preview.results import Change, Preview, Refusal
from heatc.plan.preview.running import refusals as refusals_by_state
from heatc.plan.preview.verdicts import Verdicts
from heatc.recursion import with_deep_stack

_EXTERNALS = {
    "export": "other stacks' exports",
    "stack_output": "other stacks' outputs",
    "parameter": "values in the SSM parameter store",
}


def compare(
    old: Contents,
    new: Contents,
    inputs: Mapping[str, Data] | None = None,
    *,
    limits: Limits | None = None,
    old_has_errors: bool = False,
    running: RunningStack | None = None,
) -> Preview:
    """What an update from `old` to `new` does. `inputs` go to both. Raises PlanError.

    With `running`, both plans must have been compiled with that stack's groups.
    """
    if old.target != new.target:
        raise PlanError(f"the old plan is for `{old.target}`, but the new one for `{new.target}`")
    bounds = limits or Limits()
    try:
        return with_deep_stack(
            lambda: _compare(old, new, inputs or {}, bounds, old_has_errors, running)
        )
    except TooLarge as passed:
        subject = "the number of resources" if passed.limit == "resources" else "a value"
        raise PlanError(f"{subject} {refusal(bounds, passed.limit)[0]}") from None


def _compare(
    old: Contents,
    new: Contents,
    given: Mapping[str, Data],
    limits: Limits,
    old_has_errors: bool,
    running: RunningStack | None,
) -> Preview:
    inputs = bind_inputs(old, new, given, Budget(limits))
    walk = _Walk(old, new, inputs, limits, old_has_errors, running, in_a_cycle=NO)
    preview = walk.preview()
    if any(walk.verdicts.of(one).updated for one in tuple(walk.verdicts.guessed)):
        return _Walk(old, new, inputs, limits, old_has_errors, running, in_a_cycle=MAYBE).preview()
    return preview


class _Walk:
    def __init__(
        self,
        old: Contents,
        new: Contents,
        inputs: Inputs,
        limits: Limits,
        old_has_errors: bool,
        running: RunningStack | None,
        in_a_cycle: Certainty,
    ) -> None:
        self.old = Side(
            old,
            inputs.old,
            inputs.secret,
            Budget(limits),
            has_errors=old_has_errors,
            running=running,
        )
        self.new = Side(
            new, inputs.new, inputs.secret, Budget(limits), running=running, is_new=True
        )
        self.verdicts = Verdicts(self.old, self.new, Contrast(), in_a_cycle)
        self.explain = Explainer(self.old, self.new, self.verdicts)
        self.changes: list[Change] = []
        self.deletions: list[Change] = []
        self.refusals: list[Refusal] = []
        self.assumptions = list(inputs.assumptions)

    def preview(self) -> Preview:
        self._visit(self.old.root, self.new.root)
        for kind in sorted(self.old.externals & self.new.externals):
            self.assumptions.append(f"{_EXTERNALS.get(kind, kind)} are assumed unchanged")
        for address, departure in self.verdicts.departures.items():
            self.assumptions.append(
                f"`{address}` {departure}, so the plan only approximates what is read from it"
            )
        # Engines delete last.
        changes = (*self.changes, *self.deletions)
        if running := self.old.running:
            changes = tuple(with_leftovers(changes, self.old, running))
            self.refusals += refusals_by_state(running)
        return Preview(
            changes=changes,
            refusals=tuple(self.refusals),
            assumptions=tuple(self.assumptions),
        )

    def _visit(self, old: Instance | None, new: Instance | None) -> None:
        old = None if old is None or old.exists is False else old
        new = None if new is None or new.exists is False else new
        if new is not None and new is not old:
            self.verdicts.of(new)
        # The new side first, as opening it may add members to the old.
        after = new.side.children(new) if new and new.is_stack else {}
        before = old.side.children(old) if old and old.is_stack else {}
        if new is not None and new is not old:
            self._check(old, new)
        if _is_listed(old) or _is_listed(new):
            self._list(old, new)
        for name in {**after, **before}:
            self._visit(before.get(name), after.get(name))

    def _list(self, old: Instance | None, new: Instance | None) -> None:
        if old is not None and new is not None:
            change = self.explain.kept(old) if old is new else self.explain.compared(old, new)
            self.changes.append(change)
        elif new is not None:
            self.changes.append(self.explain.created(new))
        elif old is not None:
            self.deletions.append(self.explain.deleted(old))

    def _check(self, old: Instance | None, new: Instance) -> None:
        reasons = list(refusals.failures(new))
        if old is not None and not reasons:
            verdict = self.verdicts.of(new)
            reasons += refusals.of_update(old, new, verdict, self.verdicts.contrast)
            if verdict.replaced is not YES:
                self.assumptions += refusals.unknown_parameters(old, new)
        is_there = new.exists is True and (old is None or old.exists is True)
        self.refusals += (
            Refusal(address=new.address, reason=reason, certain=is_there and certainty is YES)
            for reason, certainty in reasons
            if certainty is not NO
        )


def _is_listed(instance: Instance | None) -> bool:
    return instance is not None and not instance.is_stack and instance.step.external_id is None
