"""The ports that a resource asks Neutron for, in one form. This file holds no rules.

An `OS::Neutron::Port` is one. A server asks for one with each entry of `networks` that has no
`port`, and a load balancer for one that holds its VIP.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.addresses import address_in
from heatc.rules.clashes import holder_of
from heatc.rules.openstack.networking import PORT, SERVER, SUBNET
from heatc.rules.openstack.neutron_subnet_layout import subnets_by_range
from heatc.rules.openstack.neutron_values import may_hold, sent

LOAD_BALANCER = "OS::Octavia::LoadBalancer"
PORT_OWNERS = (PORT, SERVER, LOAD_BALANCER)


class PortRequest(NamedTuple):
    owner: ResourceView
    # The owner's properties, or the entry of a server's `networks`.
    written: ValueView

    def setting(self, key: str) -> ValueView:
        """A property of the port. For a server's, the property wins over `value_specs`."""
        if self.owner.type_name != SERVER:
            return sent(self.owner, key)
        extra = self.written["port_extra_properties"]
        return extra["value_specs"][key] if extra[key].is_unset else extra[key]

    @property
    def value_specs(self) -> ValueView:
        is_server = self.owner.type_name == SERVER
        return (self.written["port_extra_properties"] if is_server else self.written)["value_specs"]

    @property
    def network(self) -> ValueView:
        """The one that it names, or else that of its subnet."""
        network = self.written["network"]
        if network.is_unset:
            for wanted in self.fixed_ips():
                if subnet := self.owner.referent(wanted.subnet, SUBNET):
                    return subnet["network"]
        return network

    def fixed_ips(self) -> list[FixedIp]:
        """Those that it is certain to ask for."""
        written, kind = self.written, self.owner.type_name
        if kind == LOAD_BALANCER:
            return [FixedIp(self, written["vip_subnet"], written["vip_address"])]
        if may_hold(self.value_specs, "fixed_ips"):
            return []
        if kind == PORT:
            return [FixedIp(self, one["subnet"], one["ip_address"]) for one in written["fixed_ips"]]
        subnet, address = written["subnet"], written["fixed_ip"]
        return [] if subnet.is_unset and address.is_unset else [FixedIp(self, subnet, address)]

    @property
    def takes_any_address(self) -> bool:
        """Whether it leaves Neutron to choose among all the subnets of its network."""
        return (
            self.written["fixed_ips"].is_unset
            and not self.fixed_ips()
            and not may_hold(self.value_specs, "fixed_ips")
            and ((none := self.setting("no_fixed_ips")).is_unset or none.flag is False)
        )


class FixedIp(NamedTuple):
    """A request for one address. Either of its parts may be unset."""

    port: PortRequest
    subnet: ValueView
    address: ValueView

    def served_by(self) -> ResourceView | None:
        """The subnet of the stack that it names, or else the one that holds its address."""
        owner = self.port.owner
        if not self.subnet.is_unset:
            return owner.referent(self.subnet, SUBNET)
        network, address = self.port.network.identity, address_in(self.address)
        if network is None or address is None:
            return None
        return holder_of(owner, subnets_by_range, network, address)


def ports_of(owner: ResourceView) -> Iterator[PortRequest]:
    if owner.type_name != SERVER:
        yield PortRequest(owner, owner.properties)
        return
    for entry in owner["networks"]:
        if entry["port"].is_unset and entry["allocate_network"].is_unset:
            yield PortRequest(owner, entry)


def fixed_ips_of(owner: ResourceView) -> list[FixedIp]:
    return [wanted for port in ports_of(owner) for wanted in port.fixed_ips()]
