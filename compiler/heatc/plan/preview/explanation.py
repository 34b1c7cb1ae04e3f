"""From verdicts to the changes that a preview lists, with their chains of causes."""

from __future__ import annotations

from heatc.intrinsics.conform import show_path
from heatc.ir.values import MISSING, Path, Unknown
from heatc.plan.preview import disruptions
from heatc.plan.preview.certainty import MAYBE, NO, YES
from heatc.plan.preview.display import Display
from heatc.plan.preview.effects import Finding, strongest
from heatc.plan.preview.instances import Instance, Side
from heatc.plan.preview.results import Action, Change, Difference, Outcome
from heatc.plan.preview.symbols import at, revealed
from heatc.plan.preview.verdicts import Verdict, Verdicts

Chain = tuple[str, ...]
# A long chain keeps its start and its end, so that each costs the same.
_FIRST_LINKS, _LAST_LINKS = 4, 8
_GAP = "…"
_OUTCOMES: tuple[Outcome, ...] = ("none", "create", "update", "replace", "delete")


def show(path: Path) -> str:
    """A path in a definition, where a property goes by its own name."""
    return show_path(path[1:] if path[0] == "properties" and path[1:] else path)


class Explainer:
    def __init__(self, old: Side, new: Side, verdicts: Verdicts) -> None:
        self._side = new
        self._verdicts = verdicts
        self._display = Display(
            verdicts.contrast.texts,
            lambda value: id(value) in old.handed_down or id(value) in new.handed_down,
        )
        self._chains: dict[Instance, Chain] = {}

    def created(self, new: Instance) -> Change:
        doubt = ("whether it is wanted is not known yet",) if new.exists is not True else ()
        outcomes: tuple[Outcome, ...] = ("none", "create") if doubt else ("create",)
        if new.is_temporary:
            doubt = ("a rolling update keeps enough members in service, and deletes it afterwards",)
        return Change(
            address=new.address, type=new.step.type, action="create", outcomes=outcomes, chain=doubt
        )

    def deleted(self, old: Instance) -> Change:
        doubt = ("whether it exists is not known",) if old.exists is not True else ()
        outcomes: tuple[Outcome, ...] = ("none", "delete") if doubt else ("delete",)
        policy = revealed(at(old.definition, ("policies", "deletion")))
        if policy in ("Retain", "RetainExceptOnCreate") and not doubt:
            doubt = ("it leaves the stack, but its deletion policy keeps it in the cloud",)
        return Change(
            address=old.address,
            type=old.step.type,
            action="delete",
            outcomes=outcomes,
            chain=doubt,
            disruptions=tuple(disruptions.of_removal(old, YES)),
        )

    def kept(self, old: Instance) -> Change:
        return Change(address=old.address, type=old.step.type, action="none", outcomes=("none",))

    def compared(self, old: Instance, new: Instance) -> Change:
        verdict = self._verdicts.of(new)
        action, possible = _action(verdict)
        if type(old.exists) is Unknown and type(new.exists) is Unknown:
            possible.add("none")
        if self._verdicts.comes_or_goes(old, new):
            possible |= {"create"} if old.exists is not True else set()
            possible |= {"delete"} if new.exists is not True else set()
            action = "may_replace" if possible & {"replace", "delete"} else "may_update"
        removed = max(verdict.replaced, MAYBE if "delete" in possible else NO)
        return Change(
            address=new.address,
            type=new.step.type,
            action=action,
            outcomes=tuple(one for one in _OUTCOMES if one in possible),
            differences=self._differences(new, verdict),
            chain=() if action == "none" else self._chain(new),
            disruptions=(
                *disruptions.in_place(old, new, verdict, self._verdicts.contrast),
                *disruptions.of_removal(old, removed),
            ),
        )

    def _differences(self, new: Instance, verdict: Verdict) -> tuple[Difference, ...]:
        by_path: dict[Path, list[Finding]] = {}
        for one in verdict.findings:
            if one.found is not None:
                by_path.setdefault(one.found.path, []).append(one)
        differences = []
        for path, findings in by_path.items():
            found = findings[0].found
            assert found is not None
            before, after = self._display.pair(found.old, found.new)
            differences.append(
                Difference(
                    path=path,
                    old=before,
                    new=after,
                    effect=strongest(findings),
                    certain=findings[0].certainty is YES,
                    causes=new.causes(new.written(path)),
                    lines=self._display.lines(found.old, found.new, path),
                )
            )
        return tuple(differences)

    def _chain(self, new: Instance) -> Chain:
        if new not in self._chains:
            # Resources that seem to read each other end the chain here.
            self._chains[new] = ()
            links = self._links(new)
            if len(links) > _FIRST_LINKS + _LAST_LINKS + 1:
                links = (*links[:_FIRST_LINKS], _GAP, *links[-_LAST_LINKS:])
            self._chains[new] = links
        return self._chains[new]

    def _links(self, new: Instance) -> Chain:
        old, verdict, name = new.before, self._verdicts.of(new), f"`{new.address}`"
        if old is None:
            return (f"{name} is created",)
        end = f"{name} {_PHRASES[_action(verdict)[0]]}"
        if verdict.with_its_stack and new.parent is not None:
            return (*self._chain(new.parent), end)
        if verdict.trouble:
            return (verdict.trouble, end)
        if verdict.retyped:
            return (f"the type of {name} changes from `{old.step.type}` to `{new.step.type}`", end)
        if not verdict.findings:
            return (*self._presence(new), f"{name} may exist on one side only")
        decisive = max(verdict.findings, key=lambda one: (one.replaces, one.certainty))
        if decisive.found is None:
            return (_standing_reason(new, decisive), end)
        path = decisive.found.path
        verb = "changes" if decisive.certainty is YES else "may change"
        earlier = self._chain_of(new.causes(new.written(path)))
        # A group's properties may hold what a member's template hides, keys included.
        shown = show(path[:2] if new.is_stack else path)
        return (*earlier, f"`{shown}` of {name} {verb}", end)

    def _presence(self, new: Instance) -> Chain:
        """The causes of what decides whether a resource exists."""
        inner: Instance | None = new
        while inner is not None:
            exprs = (inner.step.when, inner.step.members)
            if causes := [cause for expr in exprs for cause in inner.causes(expr)]:
                return self._chain_of(tuple(causes))
            inner = inner.parent
        return ()

    def _chain_of(self, causes: tuple[str, ...]) -> Chain:
        """The chain of the cause that is most certain to have changed."""
        if not causes:
            return ()
        instances = [self._side.instances[address] for address in causes]
        return self._chain(max(instances, key=lambda one: self._verdicts.of(one).replaced))


_PHRASES = {
    "none": "stays",
    "update": "is updated",
    "replace": "is replaced",
    "may_update": "may be updated",
    "may_replace": "may be replaced",
}


def _action(verdict: Verdict) -> tuple[Action, set[Outcome]]:
    if verdict.replaced is YES:
        return "replace", {"replace"}
    possible: set[Outcome] = set()
    possible |= {"update"} if verdict.updated is not NO else set()
    possible |= {"none"} if verdict.updated is not YES else set()
    if verdict.replaced is not NO:
        return "may_replace", possible | {"replace"}
    if verdict.updated is YES:
        return "update", possible
    return "may_update" if verdict.updated else "none", possible


def _standing_reason(new: Instance, finding: Finding) -> str:
    assert finding.rule is not None
    if finding.rule.changed:
        return f"an input of `{new.address}` that is marked `replace_on_change` changes"
    verb = "is" if finding.certainty is YES else "may be"
    tests = [
        f"`{show(path)}` of `{new.address}` {verb} {'set' if wanted is MISSING else f'`{wanted}`'}"
        for path, wanted in finding.rule.when
    ]
    return " and ".join(tests) or f"every update touches a resource of type `{new.step.type}`"
