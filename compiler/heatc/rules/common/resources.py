"""Types and policies that any engine's catalog marks."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import Remedy, advise
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, resource_rule

_LBAAS = ("HealthMonitor", "L7Policy", "L7Rule", "Listener", "LoadBalancer", "Pool", "PoolMember")
_FIRST_LBAAS = ("HealthMonitor", "LoadBalancer", "Pool", "PoolMember")
_BEHAVIOUR = ("class", "properties", "update_policy", "attributes", "ref", "retired")
# What to use instead, for the types whose own classes do not say.
_SUCCESSORS = {
    **{f"OS::Neutron::LBaaS::{name}": f"`OS::Octavia::{name}`" for name in _LBAAS},
    **{f"OS::Neutron::{name}": f"`OS::Octavia::{name}`" for name in _FIRST_LBAAS},
    "OS::Glance::Image": "`OS::Glance::WebImage`",
    "OS::Neutron::RouterGateway": "`external_gateway_info` of `OS::Neutron::Router`",
    "OS::Senlin::Cluster": "`OS::Heat::AutoScalingGroup`",
}


@resource_rule(Code.DEPRECATED_TYPE, always=True)
def deprecated_type(resource: ResourceView) -> Iterator[Finding]:
    """A resource has a type that is deprecated or retired."""
    found = resource.type
    if found is None:
        return
    if found.facts.get("retired"):
        what = "retired: Heat accepts it, but creates nothing"
    elif found.facts.get("status") in ("deprecated", "hidden"):
        what = "deprecated"
    else:
        return
    if successor := found.facts.get("successor"):
        help: str = advise(f"use `{successor}`", _retyping(resource, found, successor))
    elif found.name in _SUCCESSORS:
        help = f"use {_SUCCESSORS[found.name]}"
    else:
        help = "no type takes its place, so remove it" if found.facts.get("retired") else ""
    yield Finding(resource.written_type.span, f"`{found.name}` is {what}", help)


def _retyping(resource: ResourceView, found: ResourceType, successor: str) -> Remedy | None:
    """Only a successor of the same class is exact: an update to it keeps the resource."""
    registry = resource.registry
    if any(next(registry.candidates(one, resource.name), None) for one in (found.name, successor)):
        return None
    other = registry.resolve(successor, resource.name)
    if not isinstance(other, ResourceType) or "class" not in found.facts:
        return None
    is_exact = all(found.facts.get(key) == other.facts.get(key) for key in _BEHAVIOUR)
    return Remedy("retype", found.name, successor) if is_exact else None


@resource_rule(
    "no-snapshots", severity="error", part_of=Code.RESOURCE_RULE, always=True, in_every_case=True
)
def no_snapshots(resource: ResourceView) -> Iterator[Finding]:
    """A policy keeps a snapshot of a resource whose type has none."""
    declared, found = resource.declared, resource.type
    if declared is None or not declared.policies or resource.is_external:
        return
    if found is None and resource.nested is None:
        return
    if found and (
        found.facts.get("snapshot") or found.facts.get("unchecked") or found.is_a("OS::Heat::None")
    ):
        return
    for name in ("deletion", "replacement"):
        if name in declared.policies and resource.policy(name).text == "Snapshot":
            message = f"a `{found.name if found else 'nested template'}` has no snapshots to keep"
            # AWS does not say what it makes of this.
            is_certain = resource.stack.template.target == "heat"
            yield Finding(declared.policies[name].span, message, certain=is_certain)
