"""What Neutron refuses in an RBAC policy."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from heatc.model.views import ResourceView, index
from heatc.rules.clashes import earlier
from heatc.rules.openstack.networking import NETWORKS
from heatc.rules.rule import Finding, note, resource_rule

_POLICY = "OS::Neutron::RBACPolicy"
# By action: the property of a network that makes such a policy for every project.
_IMPLIED_BY = {"access_as_shared": "shared", "access_as_external": "router_external"}
_UUID_DECORATION = re.compile(r"urn:|uuid:|[{}-]")
_UUID = re.compile(r"[0-9a-fA-F]{32}")


def _grant_of(policy: ResourceView) -> Hashable:
    grant = tuple(policy[key].identity for key in ("object_id", "action", "target_tenant"))
    return None if None in grant else grant


@index(_POLICY)
def _grants(policy: ResourceView) -> Iterator[tuple[Hashable, int]]:
    if grant := _grant_of(policy):
        yield grant, 0


@resource_rule("neutron-rbac-twice", _POLICY, severity="error")
def neutron_rbac_twice(policy: ResourceView) -> Iterator[Finding]:
    """A project is given the same access to the same object twice."""
    target, action = policy["target_tenant"], policy["action"]
    network = policy.referent(policy["object_id"], *NETWORKS)
    key = _IMPLIED_BY.get(action.text or "")
    if network and key and target.text == "*" and network[key].flag:
        message = f"`{key}` on the network `{network}` already gives every project `{action}`"
        help = f"remove this policy, or set `{key}: false`"
        yield Finding(target, message, help, [note("it is true here", network[key])])
    elif first := earlier(policy, _grants, _grant_of(policy)):
        message = f"`{first.resource.address}` already gives `{target}` this access"
        yield Finding(target, message, "remove one", [note("the other policy", first.resource)])


@resource_rule("neutron-rbac-target-not-id", _POLICY)
def neutron_rbac_target_not_id(policy: ResourceView) -> Iterator[Finding]:
    """An RBAC policy's `target_tenant` is not a project's id."""
    target = policy["target_tenant"]
    text = target.text
    if text is not None and text != "*" and not _UUID.fullmatch(_UUID_DECORATION.sub("", text)):
        message = f"`{target}` is not a project's id, and Heat does not look a name up here"
        yield Finding(target, message, "give the id, or `*` for every project")
