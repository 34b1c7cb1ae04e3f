"""What a simulation need not make up, because a real OpenStack is known to answer so."""

from __future__ import annotations

import json

from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.values import MISSING, OPEN, Data, Unknown
from heatc.plan.contents import Contents
from heatc.plan.driver import Task

# By the name of a field: text that templates compare with.
FIXED_TEXT = {"OS-EXT-IPS:type": "fixed"}
# Fields that hold an address or a block of them, though their names do not say so.
SYNONYMS = {
    "start": "address",
    "end": "address",
    "nexthop": "address",
    "dns_nameservers": "address",
    "destination": "cidr",
}
# Attributes that are null unless one of these properties, or a linking resource, sets them.
_SET_BY = {
    ("OS::Neutron::FloatingIP", "port_id"): ("port_id",),
    ("OS::Neutron::FloatingIP", "router_id"): ("port_id",),
    ("OS::Neutron::FloatingIP", "fixed_ip_address"): ("port_id",),
    ("OS::Neutron::Router", "external_gateway_info"): ("external_gateway_info",),
    ("OS::Neutron::Net", "qos_policy_id"): ("qos_policy",),
    ("OS::Neutron::Port", "qos_policy_id"): ("qos_policy",),
    ("OS::Cinder::Volume", "display_description"): ("description", "backup_id"),
    ("OS::Octavia::LoadBalancer", "flavor_id"): ("flavor",),
    ("OS::Octavia::Listener", "default_pool_id"): ("default_pool",),
}
# Types that associate a floating IP, or give a router its gateway or a listener its pool.
_LINKING = {
    "OS::Neutron::FloatingIPAssociation",
    "OS::Neutron::FloatingIPPortForward",
    "OS::Neutron::RouterGateway",
    "OS::Nova::FloatingIPAssociation",
    "OS::Nova::Server",
    "OS::Octavia::Pool",
    "AWS::EC2::EIPAssociation",
}
_LINKABLE = {"OS::Neutron::FloatingIP", "OS::Neutron::Router", "OS::Octavia::Listener"}


def linked_resources(plan: Contents) -> set[str]:
    """The addresses, as the plan writes them, that a linking resource's properties mention."""
    waiting = [step.properties for step in plan.root.inside() if step.type in _LINKING]
    seen, found = set(), set()
    while waiting:
        value = waiting.pop()
        if type(value) in OPEN and id(value) not in seen:
            seen.add(id(value))
            waiting += parts(value)
            if type(value) is Unknown and value.op in (Op.REF, Op.ATTR):
                found.add(value.args[0])
    return found


def settled(task: Task, attribute: str, *, is_linked: bool) -> Data:
    """The attribute's value if the plan settles it, or else MISSING."""
    given = task.properties
    # An existing resource may be in any state, and `value_specs` can set anything.
    if task.external_id or given.get("value_specs"):
        return MISSING
    if properties := _SET_BY.get((task.type, attribute)):
        is_set = any(map(given.get, properties)) or (is_linked and task.type in _LINKABLE)
        return MISSING if is_set else None
    match task.type, attribute:
        case "OS::Neutron::Subnet", "gateway_ip" if given.get("gateway_ip") is not None:
            # The empty string asks for no gateway.
            return given["gateway_ip"] or None
        case "OS::Cinder::Volume", "size":
            return str(given.get("size") or 1)
        case "OS::Cinder::Volume", "metadata":
            return json.dumps(given.get("metadata") or {})
    return MISSING
