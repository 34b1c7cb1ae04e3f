"""What a new definition means for a resource that exists, by the code of `heatc diff`."""

from __future__ import annotations

from typing import Any

import attrs

from heatc.deploy.sealing import Seals
from heatc.deploy.state import Record
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.ir.values import Value, witness
from heatc.limits import Limits
from heatc.plan.contents import Contents, Step, Wait
from heatc.plan.driver import Task
from heatc.plan.execution import Definition
from heatc.plan.preview import Change, refusals
from heatc.plan.preview.certainty import NO, YES
from heatc.plan.preview.contrast import Contrast
from heatc.plan.preview.explanation import Explainer
from heatc.plan.preview.instances import Instance, Side
from heatc.plan.preview.symbols import member
from heatc.plan.preview.verdicts import Verdicts

_NAME = "resource"
_NOT_TEMPLATES = ("OS::Heat::ResourceGroup", "OS::Heat::ResourceChain")


@attrs.frozen(kw_only=True)
class Decision:
    replaces: bool
    # The properties that differ, and whether anything does.
    changed: frozenset[str]
    differs: bool
    refusals: tuple[str, ...]
    # The decision for people. A stack has none.
    change: Change | None


def stored_form(task: Task, definition: Definition, seals: Seals) -> dict[str, Any]:
    """The fields of a record that say what it was made from."""
    keeps_properties = task.kind == "resource" or task.type in _NOT_TEMPLATES
    properties = _by_name(definition.properties) if keeps_properties else {}
    return {
        "type": task.type,
        "properties": {name: seals.seal(value) for name, value in properties.items()},
        "metadata": seals.seal(definition.metadata),
        "immutable": {name: seals.seal(value) for name, value in definition.immutable.items()},
        "policies": dict(task.policies),
        "depends_on": sorted(one.name for one in definition.step.after if one.why == "depends_on"),
    }


def decide(
    plan: Contents, old: Record, task: Task, definition: Definition, seals: Seals
) -> Decision:
    """Compares two plans of one step each, in which every value is known."""
    properties = _by_name(definition.properties)

    def unsealed(stored: dict[str, Any], new: dict[str, Value]) -> dict[str, Value]:
        return {name: seals.unseal(value, new.get(name)) for name, value in stored.items()}

    old_id = old.ref if old.kind == "external" else None
    if old_id and old.hides_ref and seals.digest(task.external_id) == old_id:
        old_id = task.external_id
    before = Step(
        _NAME,
        old.type,
        properties=logic.build_map(unsealed(old.properties, properties)),
        metadata=seals.unseal(old.metadata, definition.metadata),
        external_id=old_id,
        policies=old.policies,
        after=[Wait(name, "depends_on") for name in old.depends_on],
        immutable=unsealed(old.immutable, definition.immutable),
        steps={} if old.kind == "stack" else None,
    )
    after = Step(
        _NAME,
        task.type,
        properties=logic.build_map(properties),
        metadata=definition.metadata,
        external_id=task.external_id,
        policies=task.policies,
        after=[Wait(one.name, one.why) for one in definition.step.after if one.why == "depends_on"],
        immutable=definition.immutable,
        steps={} if task.kind == "stack" else None,
    )
    # Each type that can be deployed is a class of its own, and the old plan is not at hand.
    table = {task.type: plan.resource_types[task.type]} if task.type in plan.resource_types else {}
    old_table: dict[str, Any] = {old.type: {}} if old.type in _NOT_TEMPLATES else {}
    return _compare(_side(before, old_table | table), _side(after, table))


def _compare(old_side: Side, new_side: Side) -> Decision:
    verdicts = Verdicts(old_side, new_side, Contrast(), NO)
    new, old = _only_step(new_side), _only_step(old_side)
    verdict = verdicts.of(new)
    reasons = refusals.of_update(old, new, verdict, verdicts.contrast)
    paths = [one.found.path for one in verdict.findings if one.found]
    is_listed = not new.is_stack and new.step.external_id is None
    return Decision(
        replaces=verdict.replaced is not NO,
        changed=frozenset(str(path[1]) for path in paths if path[0] == "properties" and path[1:]),
        differs=verdict.updated is not NO,
        refusals=tuple(reason for reason, certainty in reasons if certainty is YES),
        change=Explainer(old_side, new_side, verdicts).compared(old, new) if is_listed else None,
    )


def _side(step: Step, table: dict[str, Any]) -> Side:
    plan = Contents("heat", {}, Step("", steps={_NAME: step}), {}, table, {}, {})
    return Side(plan, {}, frozenset(), Budget(Limits()))


def _only_step(side: Side) -> Instance:
    return side.children(side.root)[_NAME]


def _by_name(properties: Value) -> dict[str, Value]:
    """Also where the properties are one secret as a whole."""
    return {name: member(properties, name) for name in witness(properties)}
