"""The places in a resource that name something of the cloud. This file holds no rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from heatc.catalog.constraint_names import CONSTRAINT_KINDS
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.cloud.things import KINDS, Kind
from heatc.rules.openstack.networking import PORT, SERVER

_INSTANCE = "AWS::EC2::Instance"
# Paths, without the places in lists, whose kind the catalog does not give.
_FURTHER = {
    (SERVER, "availability_zone"): "ComputeZone",
    (_INSTANCE, "AvailabilityZone"): "ComputeZone",
    ("OS::Cinder::Volume", "availability_zone"): "VolumeZone",
    ("AWS::EC2::Volume", "AvailabilityZone"): "VolumeZone",
}
# Heat sends these as they are, so the service gets a name where it wants an id.
_IDS_ONLY = {
    (SERVER, "networks.floating_ip"),
    ("OS::Neutron::FloatingIP", "port_id"),
    ("OS::Neutron::FloatingIPAssociation", "port_id"),
    ("OS::Neutron::FloatingIPAssociation", "floatingip_id"),
    ("OS::Neutron::ExtraRoute", "router_id"),
    ("OS::Neutron::ExtraRouteSet", "router"),
    ("OS::Neutron::RouterGateway", "router_id"),
}
# Heat and Nova look for these names among the project's own security groups only.
_OWN_GROUPS = {
    (PORT, "security_groups"),
    (SERVER, "security_groups"),
    (_INSTANCE, "SecurityGroups"),
    (_INSTANCE, "SecurityGroupIds"),
    ("AWS::EC2::NetworkInterface", "GroupSet"),
}
_RBAC_KINDS = {
    "network": "Network",
    "qos_policy": "QosPolicy",
    "security_group": "SecurityGroup",
    "address_scope": "AddressScope",
    "subnetpool": "SubnetPool",
}
# The catalog calls Trove's flavors by the same kind.
_NOT_NOVAS_FLAVORS = "trove.flavor"


class Use(NamedTuple):
    kind: Kind
    value: ValueView
    # The property that holds it; empty for a parameter and an `external_id`.
    top: str = ""
    # Whether a custom constraint has Heat look for it before it makes any of its stack.
    is_constrained: bool = False
    ids_only: bool = False
    own_only: bool = False


def uses_in(resource: ResourceView) -> Iterator[Use]:
    if resource.type is None:
        return
    for name, schema in resource.type.properties.get("fields", {}).items():
        # `value_specs` takes the place of a property.
        if resource["value_specs"][name].is_unset:
            yield from _uses(resource.type_name, name, schema, resource[name])
    if resource.type_name == SERVER:
        yield Use(KINDS["ServerGroup"], resource["scheduler_hints"]["group"], "scheduler_hints")
    elif resource.type_name == "OS::Neutron::RBACPolicy":
        if kind := _RBAC_KINDS.get(resource["object_type"].text or ""):
            yield Use(KINDS[kind], resource["object_id"], "object_id")


def _uses(type_name: str, path: str, schema: Mapping[str, Any], value: ValueView) -> Iterator[Use]:
    if "items" in schema:
        for item in value:
            yield from _uses(type_name, path, schema["items"], item)
    elif "fields" in schema:
        for name, item in value.entries():
            if name in schema["fields"]:
                yield from _uses(type_name, f"{path}.{name}", schema["fields"][name], item)
    else:
        place, formats = (type_name, path), formats_in(schema)
        kinds = [_FURTHER[place]] if place in _FURTHER else schema.get("kinds", ())
        if len(kinds) != 1 or kinds[0] not in KINDS or _NOT_NOVAS_FLAVORS in formats:
            return
        # Without a constraint, it is up to each class what it does with the value.
        is_followed = type_name.split("::")[1] in ("Nova", "Neutron", "Cinder", "Octavia")
        if formats or is_followed or place in _FURTHER or place in _OWN_GROUPS:
            top = path.partition(".")[0]
            yield Use(
                KINDS[kinds[0]], value, top, bool(formats), place in _IDS_ONLY, place in _OWN_GROUPS
            )


def formats_in(schema: Mapping[str, Any]) -> list[str]:
    return [one["format"] for one in schema.get("constraints", ()) if "format" in one]


def kinds_of_parameter(schema: Mapping[str, Any] | None) -> Iterator[Kind]:
    for name in formats_in(schema) if schema and schema["type"] == "string" else ():
        if name != _NOT_NOVAS_FLAVORS and (kind := KINDS.get(CONSTRAINT_KINDS.get(name) or "")):
            yield kind
