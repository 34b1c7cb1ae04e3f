"""Whether a floating IP is bound only after a router interface is there.

The model's implicit edges take the ids of all new resources to be empty, and so alike, as Heat does
on placeholders. In a real create each stands as its resource's name. The two differ in when a
binding waits for the interfaces of its port, so that edge is worked out again here.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterator

from heatc.ir.nodes import Const, GetAttr, GetResource, ResourceDecl, walk
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.bindings import ASSOCIATION, FLOATING_IP, FORWARD, Binding
from heatc.rules.openstack.extra_routes import ROUTE, ROUTE_SET
from heatc.rules.openstack.networking import PORT
from heatc.rules.openstack.routing import GATEWAY, ROUTER, key_of, outer_network


def waits_for_interface(binding: Binding, interface: ResourceView) -> bool:
    owner = binding.owner
    port = owner.referent(binding.port, PORT)
    if (
        port is None
        or not owner.is_a(FLOATING_IP, ASSOCIATION, FORWARD)
        or not owner.stack_address == port.stack_address == interface.stack_address
    ):
        return owner.waits_for(interface)
    if _heat_adds_edge(owner, port, interface):
        return True
    return owner.waits_for(interface) and _waits_otherwise(owner, interface)


def _is_neighbour(owner: ResourceView, value: ValueView) -> bool:
    found = owner.referent(value)
    return found is not None and found.stack_address == owner.stack_address


def _early_key(owner: ResourceView, value: ValueView) -> Hashable | None:
    """What Heat compares when it orders a stack. What a nested stack gives is still empty then."""
    found = owner.referent(value)
    prefix = f"{owner.stack_address}/" if owner.stack_address else ""
    inner = found is not None and found.address.startswith(prefix)
    return None if inner and not _is_neighbour(owner, value) else key_of(owner, value)


def _heat_adds_edge(owner: ResourceView, port: ResourceView, interface: ResourceView) -> bool:
    subnet, entries = _early_key(interface, interface["subnet"]), list(port["fixed_ips"])
    if entries:
        compared = entries if owner.is_a(FLOATING_IP) else entries[:1]
        return any(_early_key(port, entry["subnet"]) == subnet for entry in compared)
    # Heat asks Neutron whether the subnet is on the port's network, which needs both to exist.
    can_ask = not any(_is_neighbour(owner, one) for one in (port["network"], interface["subnet"]))
    return owner.is_a(FLOATING_IP) and (subnet is None or can_ask)


def _named_by(declared: ResourceDecl) -> Iterator[str]:
    yield from (str(name.value) for name in declared.depends_on)
    for expr in (part for whole in declared.expressions() for part in walk(whole)):
        if isinstance(expr, (GetResource, GetAttr)) and isinstance(expr.resource, Const):
            yield str(expr.resource.value)


def _written_dependencies(resource: ResourceView, until: str) -> set[str]:
    """The names that it leads to by references and `depends_on`, and its own, nearest first."""
    declarations = resource.stack.template.resources
    waiting, seen = deque([resource.name]), {resource.name}
    while waiting and until not in seen:
        declared = declarations.get(waiting.popleft())
        names = set(_named_by(declared)) - seen if declared else set()
        waiting += names
        seen |= names
    return seen


@index(ROUTER, GATEWAY, ROUTE, ROUTE_SET, FLOATING_IP, ASSOCIATION, FORWARD)
def _implicit_waiters(resource: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """Those through which Heat's own edges can lead to an interface."""
    yield (resource.stack_address, resource.name), None
    if resource.is_a(ROUTER, GATEWAY):
        yield (resource.stack_address, "on", key_of(resource, outer_network(resource))), None


def _waits_otherwise(owner: ResourceView, interface: ResourceView) -> bool:
    names = _written_dependencies(owner, until=interface.name)
    if interface.name in names:
        return True
    keys: list[Hashable] = [(owner.stack_address, name) for name in sorted(names - {owner.name})]
    if owner.is_a(FLOATING_IP):
        keys.append((owner.stack_address, "on", key_of(owner, owner["floating_network"])))
    between = (one.resource for key in keys for one in owner.find(_implicit_waiters, key))
    return any(one.waits_for(interface) for one in between)
