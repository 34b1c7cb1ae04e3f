"""An ML2 driver with no data plane and no agents: every port binds and goes ACTIVE."""

from typing import Any

from neutron.objects import trunk as trunk_objects
from neutron.services.trunk.drivers import base as trunk_base
from neutron_lib import constants
from neutron_lib.callbacks import events, registry, resources
from neutron_lib.plugins.ml2 import api
from neutron_lib.services.qos import base as qos_base

NAME, VIF, VNIC = "test_cloud", "ovs", "normal"
DIRECTION = {"direction": {"type:values": constants.VALID_DIRECTIONS}}
ANY_RATE = {"type:range": [0, 2**31 - 1]}
QOS_RULES = {
    "bandwidth_limit": {"max_kbps": ANY_RATE, "max_burst_kbps": ANY_RATE, **DIRECTION},
    "minimum_bandwidth": {"min_kbps": ANY_RATE, **DIRECTION},
    "dscp_marking": {"dscp_mark": {"type:values": constants.VALID_DSCP_MARKS}},
}


class Trunks(trunk_base.DriverBase):
    is_loaded = True

    def activate(self, resource: str, event: str, trigger: Any, payload: Any) -> None:
        trunk_objects.Trunk.update_objects(
            payload.context, {"status": "ACTIVE"}, id=payload.resource_id
        )


class Driver(api.MechanismDriver):
    connectivity = "l2"

    def initialize(self) -> None:
        self.trunks = Trunks(NAME, (VIF,), ("vlan",), can_trunk_bound_port=True)
        for resource, event in (
            (resources.TRUNK, events.AFTER_CREATE),
            (resources.SUBPORTS, events.AFTER_CREATE),
            (resources.SUBPORTS, events.AFTER_DELETE),
        ):
            registry.subscribe(self.trunks.activate, resource, event)
        self.qos = qos_base.DriverBase(NAME, [VIF], [VNIC], QOS_RULES)

    def bind_port(self, context: Any) -> None:
        context.set_binding(
            context.segments_to_bind[0][api.ID],
            VIF,
            {"port_filter": True},
            status=constants.PORT_STATUS_ACTIVE,
        )
