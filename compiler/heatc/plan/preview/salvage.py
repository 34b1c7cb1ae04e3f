"""Making do with an old side that has errors.

A value that an error spoils is taken to be anything. Where a whole resource or stack cannot be
read, it is taken to have the resources that the new plan has there, with any properties.
"""

from __future__ import annotations

from collections.abc import Collection

import attrs

from heatc.diagnostics.wording import MASK
from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.values import Unknown, is_known
from heatc.plan.contents import Contents, Step
from heatc.plan.preview.results import Difference, Preview
from heatc.plan.preview.symbols import UNREADABLE


@attrs.frozen
class Salvaged:
    plan: Contents
    # The addresses at which there may have been resources that the plan does not list.
    gaps: list[str]


def salvage(old: Contents | None, new: Contents) -> Salvaged:
    """`old` is None if nothing of it can be trusted."""
    if old is None:
        return Salvaged(attrs.evolve(new, root=_stand_in(new.root), outputs={}), [""])
    gaps: list[str] = []
    root = _mended(old.root, new.root, old, gaps)
    resource_types = {**new.resource_types, **old.resource_types}
    return Salvaged(attrs.evolve(old, root=root, resource_types=resource_types), gaps)


def may_have_lost_secrets(old: Salvaged, new: Contents, parameters: Collection[str]) -> bool:
    """An error can cut the way from a value to the hidden parameter that makes it a secret.

    `parameters` are the names that the old templates declare.
    """
    then, now = (
        {one.name for one in plan.inputs.values() if one.secret} for plan in (old.plan, new)
    )
    if not (now - then).isdisjoint(parameters):
        return True
    return bool(old.gaps) and (bool(now) or _hides_a_constant(new))


def without_old_values(preview: Preview) -> Preview:
    def masked(one: Difference) -> Difference:
        return attrs.evolve(one, old=None if one.old is None else MASK, lines=())

    changes = (
        attrs.evolve(change, differences=tuple(map(masked, change.differences)))
        for change in preview.changes
    )
    return attrs.evolve(preview, changes=tuple(changes))


def _hides_a_constant(plan: Contents) -> bool:
    waiting, seen = [step.properties for step in plan.root.inside()], set()
    while waiting:
        if not is_known(expr := waiting.pop()) and id(expr) not in seen:
            if type(expr) is Unknown and expr.op is Op.SECRET:
                return True
            seen.add(id(expr))
            waiting += parts(expr)
    return False


def _mended(old: Step, new: Step | None, plan: Contents, gaps: list[str]) -> Step:
    if _is_unread(old, new, plan):
        gaps.append(old.address)
        return old if new is None else attrs.evolve(_stand_in(new), when=old.when)
    if old.steps is None:
        return old
    counterparts = (new and new.steps) or {}
    steps = {
        name: _mended(step, counterparts.get(name), plan, gaps) for name, step in old.steps.items()
    }
    return attrs.evolve(old, steps=steps)


def _is_unread(old: Step, new: Step | None, plan: Contents) -> bool:
    if old.when is False:
        return False
    entry = plan.resource_types.get(old.type)
    if old.steps is not None:
        # A template whose `resources` is misspelt or malformed comes out empty.
        return entry is None and not old.steps and (new is None or bool(new.steps))
    was_stack = new is not None and new.steps is not None and new.type == old.type
    return entry is None or "group" in entry or was_stack


def _stand_in(new: Step) -> Step:
    """A resource of which only the name and the type are known, and not whether it exists."""
    steps = new.steps and {name: _stand_in(step) for name, step in new.steps.items()}
    return attrs.evolve(
        new,
        when=UNREADABLE if new.address else True,
        properties=UNREADABLE,
        checks=[],
        immutable={},
        steps=steps,
    )
