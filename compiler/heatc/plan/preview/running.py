"""What a running stack adds to its plan: real answers, and what Heat does about failures."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from heatc.ir.operations import Op
from heatc.ir.running import RunningResource, RunningStack
from heatc.ir.values import Unknown, Value
from heatc.plan.preview.certainty import MAYBE, NO, YES, Certainty
from heatc.plan.preview.results import Refusal

# The classes whose reference is their physical id, and whose attributes come from a service.
_OF_A_SERVICE = tuple(f"openstack.{name}." for name in ("cinder", "neutron", "nova", "octavia"))
_NAMED_OTHERWISE = "openstack.nova.floatingip.NovaFloatingIpAssociation"
# Heat keeps a failed resource of these classes, unless the thing is gone or has such a status.
_BROKEN_IF = {
    "openstack.cinder.volume.CinderVolume": ("error", "deleting"),
    "openstack.nova.server.Server": ("ERROR", "DELETED", "SOFT_DELETED"),
    "openstack.nova.server_group.ServerGroup": (),
    "openstack.neutron": ("ERROR",),
}
_NEVER_TOUCHED = "openstack.heat.none_resource.NoneResource"
_REMOTE_STACK = "openstack.heat.remote_stack.RemoteStack"
_WORKFLOW = "openstack.mistral.workflow.Workflow"
_REFUSING = {"SUSPEND": "suspended", "DELETE": "being deleted"}


class Trouble(NamedTuple):
    """What a resource's state does to it, whatever its definitions say."""

    updated: Certainty
    replaced: Certainty
    reason: str


def real_answer(running: RunningStack, address: str, class_name: str, expr: Unknown) -> Value:
    """What an id, an attribute or a stack's fact is today, or None. Secrets are never read."""
    if expr.op is Op.STACK:
        facts = {"stack_id": running.id, "stack_name": running.name}
        return None if address else facts.get(expr.args[1])
    resource = running.resources.get(address)
    if resource is None or not resource.id or expr.secret:
        return None
    if not class_name.startswith(_OF_A_SERVICE) or class_name == _NAMED_OTHERWISE:
        return None
    if expr.op is Op.REF:
        return resource.id
    if expr.args[1] != "show":
        running.wanted.add((address, expr.args[1]))
    return running.attributes.get((address, expr.args[1]))


def of_failure(resource: RunningResource, address: str, class_name: str) -> Trouble | None:
    if not resource.has_failed or class_name == _NEVER_TOUCHED:
        return None
    reason = f"`{address}` is in the state {resource.action}_FAILED"
    if (replaced := _is_replaced(resource, class_name)) is not NO:
        return Trouble(replaced, replaced, reason)
    if resource.action == "UPDATE" and not resource.is_stack:
        # Heat compares with the definition from before that update, which it does not show.
        return Trouble(MAYBE, NO, f"{reason}, so its last change may be tried again")
    return None


def _is_replaced(resource: RunningResource, class_name: str) -> Certainty:
    is_unhealthy = resource.action == "CHECK"
    if class_name == _REMOTE_STACK:
        return YES if is_unhealthy else NO
    if resource.is_stack:
        # A check that failed further in is the business of the resource there.
        return YES if is_unhealthy and resource.own_status != "CHECK_FAILED" else NO
    if class_name == _WORKFLOW and resource.id:
        return MAYBE
    broken = _BROKEN_IF.get(class_name, _BROKEN_IF.get(class_name.rsplit(".", 2)[0]))
    if is_unhealthy or broken is None or resource.own_status is None:
        return YES
    return YES if resource.own_status in broken else NO


def refusals(running: RunningStack) -> Iterator[Refusal]:
    if state := _REFUSING.get(running.action):
        yield Refusal(address="", reason=f"Heat updates no stack that is {state}", certain=True)
