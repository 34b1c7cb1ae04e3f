"""Deciding what happens to each resource, and so to the ids and attributes that others read."""

from __future__ import annotations

import attrs

from heatc.ir.operations import Op
from heatc.ir.program import EACH
from heatc.ir.values import Unknown
from heatc.plan.preview.certainty import MAYBE, NO, YES, Certainty
from heatc.plan.preview.contrast import Contrast
from heatc.plan.preview.effects import Effects, Finding
from heatc.plan.preview.instances import Instance, Side, echoed_property
from heatc.plan.preview.members import Members
from heatc.plan.preview.running import Trouble, of_failure

# The facts that belong to one stack, and not to the project or the cloud.
_OWN_FACTS = ("stack_id", "stack_arn", "stack_name")


@attrs.frozen(kw_only=True)
class Verdict:
    """What happens to a resource if it exists on both sides."""

    updated: Certainty = NO
    replaced: Certainty = NO
    findings: list[Finding] = attrs.Factory(list)
    # Set if it is replaced only because the stack that holds it is.
    with_its_stack: bool = False
    # Set if it is replaced because it is another class of thing.
    retyped: bool = False
    # Set if its state in the running stack decides, and not its definition.
    trouble: str = ""


_UNTOUCHED = Verdict()


class Verdicts:
    """Decides each resource of the new side when it is first asked about.

    Conditions that stay Unknown can make two resources seem to read each other. A resource that
    is read while it is being decided is taken to be `in_a_cycle`; `guessed` lists them.
    """

    def __init__(self, old: Side, new: Side, contrast: Contrast, in_a_cycle: Certainty) -> None:
        self.contrast = contrast
        self.guessed: list[Instance] = []
        # How each group differs from its plan, by address.
        self.departures: dict[str, str] = {}
        self._guess = Verdict(updated=in_a_cycle, replaced=in_a_cycle)
        self._verdicts: dict[Instance, Verdict | None] = {}
        # The groups whose real members differ from the plan's, and all that reads from them.
        self._misleading: set[str] = set()
        self._held_up: dict[Instance, bool] = {}
        new.root.before = old.root
        new.on_open, new.change_in, new.is_touched = self._open, self._change_in, self._is_touched

    def of(self, new: Instance) -> Verdict:
        if new not in self._verdicts:
            self._verdicts[new] = None
            self._verdicts[new] = self._decide(new)
        verdict = self._verdicts[new]
        if verdict is None:
            self.guessed.append(new)
        return verdict or self._guess

    def comes_or_goes(self, old: Instance, new: Instance) -> bool:
        """Whether it may exist on one side alone."""
        return self.contrast.differs(old.exists, new.exists) is not NO

    def _open(self, stack: Instance) -> None:
        old = stack.before
        if old is None or not old.is_stack or old.exists is False:
            return
        old.side.children(old)
        if not stack.is_template and self.of(stack).replaced is not YES:
            if departure := Members(old, stack, self.contrast).carry_over():
                self.departures[stack.address] = departure
                self._mislead(stack)
        for name, child in stack.side.children(stack).items():
            before = old.side.children(old).get(name)
            if before is not child and before is not None and before.exists is not False:
                child.before = before

    def _mislead(self, instance: Instance | None) -> None:
        while instance is not None and instance.address not in self._misleading:
            self._misleading.add(instance.address)
            instance = instance.parent

    def _decide(self, new: Instance) -> Verdict:
        old, parent = new.before, new.parent
        if old is None or parent is None:
            return _UNTOUCHED
        outer = self.of(parent).replaced
        if outer is YES:
            return Verdict(updated=YES, replaced=YES, with_its_stack=True)
        new.approximate = new.approximate or parent.approximate or self._is_misled(new, parent)
        verdict = self._own(old, new)
        if trouble := self._trouble(old):
            if (trouble.replaced, trouble.updated) > (verdict.replaced, verdict.updated):
                updated = max(trouble.updated, verdict.updated)
                verdict = attrs.evolve(
                    verdict, updated=updated, replaced=trouble.replaced, trouble=trouble.reason
                )
        if outer > verdict.replaced:
            return attrs.evolve(verdict, replaced=outer, with_its_stack=True)
        return verdict

    def _trouble(self, old: Instance) -> Trouble | None:
        running = old.side.running
        resource = running.resources.get(old.address) if running else None
        if running is None or resource is None or old.step.external_id is not None:
            return None
        if resource.has_failed:
            return of_failure(resource, old.address, old.rules.class_name)
        is_cut_short = running.action in ("UPDATE", "ROLLBACK") and running.status == "FAILED"
        if is_cut_short and not (resource.was_reached or old.is_stack) and self._is_held_up(old):
            reason = f"the update that failed never got to `{old.address}`"
            return Trouble(MAYBE, MAYBE, reason)
        return None

    def _is_held_up(self, old: Instance) -> bool:
        """Whether it waits for a resource that has failed, or is in a stack that does."""
        if old not in self._held_up and old.parent and old.side.running:
            self._held_up[old] = False
            siblings, resources = old.side.children(old.parent), old.side.running.resources
            earlier = [siblings[one.name] for one in old.step.after if one.name in siblings]
            self._held_up[old] = any(
                one.address in resources and resources[one.address].has_failed for one in earlier
            ) or any(map(self._is_held_up, (*earlier, old.parent)))
        return self._held_up.get(old, False)

    def _is_misled(self, new: Instance, parent: Instance) -> bool:
        prefix = f"{parent.address}/" if parent.address else ""
        return bool(self._misleading) and any(
            wait.why == "reference" and prefix + wait.name in self._misleading
            for wait in new.step.after
        )

    def _own(self, old: Instance, new: Instance) -> Verdict:
        if old.rules.class_name != new.rules.class_name:
            return Verdict(updated=YES, replaced=YES, retyped=True)
        if old.is_stack != new.is_stack:
            # One of the plans lacks the nested template, which may be the same as the other's.
            return Verdict(updated=MAYBE, replaced=MAYBE, retyped=True)
        if old.step.external_id is not None or new.step.external_id is not None:
            return _UNTOUCHED
        findings = [] if new.is_template else Effects(old, new, self.contrast).findings()
        if new.approximate and (findings or new.is_stack):
            self._mislead(new)
            findings = [
                attrs.evolve(one, certainty=MAYBE) if one.found else one for one in findings
            ]
        if not findings:
            return _UNTOUCHED
        return Verdict(
            updated=max(one.certainty for one in findings),
            replaced=max(one.replaces for one in findings),
            findings=findings,
        )

    def _change_in(self, new: Instance, expr: Unknown) -> Op | None:
        """The operation that stands for an answer after the update, if that may change it."""
        name = expr.args[1] if expr.args[1:] else ""
        if expr.op is Op.STACK and name not in _OWN_FACTS:
            return None
        old, verdict, rules = new.before, self.of(new), new.rules
        is_unique = expr.op is not Op.ATTR or name in rules.unique_attributes
        if old is None or verdict.replaced is YES:
            may_come_back = new.step.external_id is not None or (old and rules.delete_first)
            # `*` stands for members of which some may have been there under their own names.
            is_sure = not may_come_back and (old is not None or EACH not in new.address.split("/"))
            return Op.RENEWED if is_unique and is_sure else Op.UNSURE
        if verdict.replaced or self.comes_or_goes(old, new):
            return Op.UNSURE
        if expr.op is not Op.ATTR or name in rules.stable_attributes:
            return None
        sources = rules.attribute_sources.get(name)
        return Op.UNSURE if any(_reaches(one, sources) for one in verdict.findings) else None

    def _is_touched(self, new: Instance, expr: Unknown) -> bool:
        name = echoed_property(new, expr)
        if name and new.before is not None and new.side.echo(new, expr) is not None:
            echoes = (one.side.echo(one, expr) for one in (new.before, new))
            return self.contrast.differs(*echoes) is not NO
        return self._change_in(new, expr) is not None


def _reaches(finding: Finding, sources: list[str] | None) -> bool:
    """Whether a reason for an update may change an attribute that has these sources."""
    if finding.found is None:
        return True
    part, *inner = finding.found.path
    if part == "properties":
        return sources is None or not inner or inner[0] in sources
    return part == "metadata" and sources is None
