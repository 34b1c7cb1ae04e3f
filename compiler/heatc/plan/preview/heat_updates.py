"""What Heat's classes do to a running resource, beyond giving it new values.

The table goes by a type's `class`, which every plan holds. So it also serves plans that were
written before an entry was added. docs/diff.md lists the entries for users.
"""

from __future__ import annotations

import attrs

from heatc.plan.preview.results import DisruptionKind
from heatc.plan.preview.table import Keys


@attrs.frozen
class Changes:
    """The value changes."""

    # A property, and the value that it must have after the update.
    policy: tuple[str, str] | None = None


@attrs.frozen
class Leaves:
    """The value was set, and changes."""


@attrs.frozen
class Grows:
    """The number gets larger."""


@attrs.frozen
class LosesMember:
    """A member of the list has no counterpart in the new one."""

    # Keys that the cloud fills in, so that leaving one out does not make another member.
    filled_in: Keys = ()
    # Keys that make no other member, and keys that may not.
    ignored: Keys = ()
    doubtful: Keys = ()
    # Whether an empty list leaves it to the cloud to pick a member.
    has_default: bool = False


@attrs.frozen
class Trigger:
    """A change to the property at `path` that disrupts a resource which is updated in place."""

    kind: DisruptionKind
    path: Keys
    test: Changes | Leaves | Grows | LosesMember
    reason: str
    # False if it also hangs on something that no plan holds.
    certain: bool = True


@attrs.frozen
class Link:
    """A resource that joins two things, which come apart when it is deleted or replaced."""

    reason: str
    # Where it joins them only if this property is set.
    path: Keys = ()


VOLUME = "openstack.cinder.volume.CinderVolume"

_RESIZED = "Nova shuts the server down to resize it, and starts it again"
_LOSES_PORT = "a network interface is taken off the server"
_VOLUME_LEAVES = "the volume is detached from its server"
_ADDRESS_LEAVES = "the floating IP stops leading to where it did"
_GATEWAY_LEAVES = "the router loses its gateway to the external network"
_FOR_A_WHILE = "if the volume is attached, Heat detaches it and then attaches it again"
_INTERFACE = ("port", "network", "fixed_ip", "subnet")


def _rebuilds(name: str, policy: str, loss: str) -> Trigger:
    test = Changes((f"{name}_update_policy", policy))
    return Trigger("rebuild", (name,), test, f"Nova rebuilds the server, which {loss}")


def _detaches(reason: str, *names: str) -> list[Trigger]:
    return [Trigger("detach", (name,), Leaves(), reason) for name in names]


TRIGGERS: dict[str, list[Trigger]] = {
    "openstack.nova.server.Server": [
        _rebuilds("image", "REBUILD", "wipes its root and ephemeral disks"),
        _rebuilds("image", "REBUILD_PRESERVE_EPHEMERAL", "wipes its root disk"),
        _rebuilds("user_data", "REBUILD", "wipes its root and ephemeral disks"),
        Trigger("restart", ("flavor",), Changes(), _RESIZED),
        Trigger(
            "detach",
            ("networks",),
            LosesMember(_INTERFACE, doubtful=("port_extra_properties",), has_default=True),
            _LOSES_PORT,
        ),
    ],
    VOLUME: [
        Trigger(
            "erase", ("backup_id",), Changes(), "the backup is restored over the volume's data"
        ),
        Trigger("detach", ("backup_id",), Changes(), _FOR_A_WHILE, certain=False),
        Trigger("detach", ("read_only",), Changes(), _FOR_A_WHILE, certain=False),
        Trigger(
            "detach",
            ("size",),
            Grows(),
            "where Cinder's API is older than 3.42, Heat detaches the volume while it grows",
            certain=False,
        ),
    ],
    "openstack.cinder.volume.CinderVolumeAttachment": [
        Trigger("detach", (name,), Changes(), _VOLUME_LEAVES)
        for name in ("instance_uuid", "volume_id", "mountpoint")
    ],
    "openstack.neutron.floatingip.FloatingIP": _detaches(
        _ADDRESS_LEAVES, "port_id", "fixed_ip_address"
    ),
    "openstack.neutron.floatingip.FloatingIPAssociation": _detaches(
        _ADDRESS_LEAVES, "floatingip_id", "port_id", "fixed_ip_address"
    ),
    "openstack.neutron.floatingip.FloatingIPPortForward": _detaches(
        "the forwarded port stops leading to where it did",
        *("internal_port", "internal_ip_address", "internal_port_number", "external_port"),
    ),
    "openstack.nova.floatingip.NovaFloatingIpAssociation": _detaches(
        _ADDRESS_LEAVES, "server_id", "floating_ip"
    ),
    "openstack.neutron.router.Router": [
        Trigger("detach", ("external_gateway_info", "network"), Leaves(), _GATEWAY_LEAVES),
        Trigger(
            "detach", ("l3_agent_ids",), Changes(), "the router is taken off all its agents first"
        ),
    ],
    "openstack.neutron.port.Port": [
        *_detaches("the port is taken from its device", "device_id"),
        Trigger(
            "detach",
            ("fixed_ips",),
            LosesMember(("subnet", "ip_address")),
            "the port loses an address",
        ),
    ],
    "openstack.neutron.trunk.Trunk": [
        Trigger("detach", ("sub_ports",), LosesMember(), "a subport is taken off the trunk")
    ],
    "openstack.trove.instance.Instance": [
        Trigger("restart", ("flavor",), Changes(), "Trove stops the database to resize its server"),
        Trigger(
            "erase",
            ("databases",),
            LosesMember(ignored=("character_set", "collate")),
            "a database that is no longer listed is deleted",
        ),
    ],
    "openstack.zun.container.Container": [
        Trigger(
            "detach",
            ("networks",),
            LosesMember(_INTERFACE, doubtful=("port_extra_properties",), has_default=True),
            "a network interface is taken off the container",
        )
    ],
    "aws.ec2.instance.Instance": [
        Trigger("restart", ("InstanceType",), Changes(), _RESIZED),
        Trigger("detach", ("NetworkInterfaces",), LosesMember(has_default=True), _LOSES_PORT),
        Trigger("detach", ("SubnetId",), Changes(), _LOSES_PORT, certain=False),
    ],
    "aws.ec2.eip.ElasticIp": _detaches(_ADDRESS_LEAVES, "InstanceId"),
    "aws.ec2.eip.ElasticIpAssociation": _detaches(
        _ADDRESS_LEAVES, "InstanceId", "NetworkInterfaceId", "EIP", "AllocationId"
    ),
}

LINKS: dict[str, Link] = {
    "openstack.cinder.volume.CinderVolumeAttachment": Link(_VOLUME_LEAVES),
    "openstack.neutron.floatingip.FloatingIP": Link(_ADDRESS_LEAVES, ("port_id",)),
    "openstack.neutron.floatingip.FloatingIPAssociation": Link(_ADDRESS_LEAVES),
    "openstack.nova.floatingip.NovaFloatingIpAssociation": Link(_ADDRESS_LEAVES),
    "openstack.neutron.router.RouterInterface": Link("the subnet is cut off from the router"),
    "openstack.neutron.router.RouterGateway": Link(_GATEWAY_LEAVES),
    "aws.ec2.volume.VolumeAttachment": Link(_VOLUME_LEAVES),
    "aws.ec2.eip.ElasticIp": Link(_ADDRESS_LEAVES, ("InstanceId",)),
    "aws.ec2.eip.ElasticIpAssociation": Link(_ADDRESS_LEAVES),
    "aws.ec2.internet_gateway.VPCGatewayAttachment": Link(_GATEWAY_LEAVES),
    "aws.ec2.route_table.SubnetRouteTableAssociation": Link(
        "the subnet is cut off from the route table's router"
    ),
}
