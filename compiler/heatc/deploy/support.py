"""What cannot be deployed without Heat, and which updates Heat refuses."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.deploy.groups import GROUP
from heatc.deploy.services import MAPPINGS
from heatc.deploy.walk import Visit
from heatc.plan.contents import Contents, Step

_STACKS = (GROUP, "OS::Heat::ResourceChain", "AWS::CloudFormation::Stack")
_NEEDS_HEAT = ("WaitCondition", "Deployment", "Scaling", "InstanceGroup", "OS::Heat::Stack")


def type_refusal(plan: Contents, step: Step) -> str | None:
    is_stack = step.steps is not None
    if is_stack and (step.type in _STACKS or step.type not in plan.resource_types):
        return None
    if not is_stack and step.type in MAPPINGS:
        return None
    if any(word in step.type for word in _NEEDS_HEAT):
        return f"`{step.type}` needs Heat's running service"
    return f"heatc cannot deploy `{step.type}`"


def refusals_of(plan: Contents, visit: Visit) -> Iterator[str]:
    task, decision = visit.task, visit.decision
    if reason := type_refusal(plan, visit.definition.step):
        yield reason
        return
    if task.policies.get("hooks"):
        yield "`hooks` need Heat's running service"
    if decision is not None and visit.action != "remake":
        yield from decision.refusals
        rolls = (task.policies.get("update") or {}).get("rolling_update") is not None
        if task.type == GROUP and rolls and "resource_def" in decision.changed:
            yield "a `rolling_update` needs Heat; without that policy, all members change at once"
    if task.kind == "stack":
        return
    mapping = MAPPINGS[task.type]
    for name in task.wanted:
        if name not in (*mapping.attributes.split(), "show"):
            yield f"heatc cannot read the attribute `{name}`"
    if task.kind == "external":
        if visit.unfinished:
            yield "an earlier run has begun to make it, so an `external_id` cannot be added"
        if mapping.collection is None:
            yield f"heatc cannot look up the `external_id` of `{task.type}`"
        return
    for name, value in task.properties.items():
        if value is not None and name not in mapping.properties.split():
            yield f"heatc cannot deploy the property `{name}`"
    yield from mapping.refusals(task.properties)
    if task.policies.get("deletion") == "Snapshot" and not mapping.takes_snapshots:
        yield "heatc cannot follow the deletion policy `Snapshot` for this type"
