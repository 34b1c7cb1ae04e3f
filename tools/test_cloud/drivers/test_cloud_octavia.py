"""Octavia's noop network driver, but with real look-ups and a real VIP port,
so that a floating IP can point at a load balancer."""

from typing import Any

from octavia.network.drivers.neutron import allowed_address_pairs
from octavia.network.drivers.noop_driver import driver as noop


class Driver(noop.NoopNetworkDriver):
    def __init__(self) -> None:
        super().__init__()
        real = allowed_address_pairs.AllowedAddressPairsDriver()
        for name in (
            "allocate_vip",
            "deallocate_vip",
            "get_network",
            "get_subnet",
            "get_qos_policy",
            "get_network_by_name",
            "get_subnet_by_name",
            "get_network_ip_availability",
        ):
            setattr(self, name, getattr(real, name))
        self.real = real

    def get_port(self, port_id: str, context: Any = None) -> Any:
        # Only a user's request has a context; the amphorae's own ports do not exist.
        return (
            self.real.get_port(port_id, context=context) if context else super().get_port(port_id)
        )
