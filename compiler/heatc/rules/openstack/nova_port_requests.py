"""What Neutron refuses in the ports that a server makes through `networks`.

Most of these are the rules of `OS::Neutron::Port`. They are declared again here so that they are
loaded for a stack that has servers and no type of Neutron's.
"""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.openstack import neutron_addresses, neutron_ports
from heatc.rules.openstack.networking import SERVER
from heatc.rules.openstack.neutron_port_requests import ports_of
from heatc.rules.rule import Finding, resource_rule


@resource_rule("port-extra-property-unusable", SERVER, severity="error")
def port_extra_property_unusable(server: ResourceView) -> Iterator[Finding]:
    """A server's port has `qos_policy`, which Heat sends under a name that Neutron lacks."""
    for port in ports_of(server):
        policy = port.written["port_extra_properties"]["qos_policy"]
        if policy.is_set:
            message = "Heat passes `qos_policy` on as it is, and Neutron has no such attribute"
            yield Finding(policy.key, message, "give the id as `qos_policy_id` in `value_specs`")


@resource_rule("fixed-ip-wrong-network", SERVER, severity="error")
def fixed_ip_wrong_network(server: ResourceView) -> Iterator[Finding]:
    """A server asks for an address from a subnet of another network."""
    yield from neutron_addresses.fixed_ip_wrong_network(server)


@resource_rule("fixed-ip-outside-subnet", SERVER, severity="error")
def fixed_ip_outside_subnet(server: ResourceView) -> Iterator[Finding]:
    """A fixed address is not a usable address of its subnet."""
    yield from neutron_addresses.fixed_ip_outside_subnet(server)


@resource_rule("fixed-ip-on-slaac", SERVER, severity="error", only_if_sound=True)
def fixed_ip_on_slaac(server: ResourceView) -> Iterator[Finding]:
    """A server asks for an address on a subnet that computes addresses itself."""
    yield from neutron_addresses.fixed_ip_on_slaac(server)


@resource_rule("fixed-ip-twice", SERVER, severity="error", only_if_sound=True)
def fixed_ip_twice(server: ResourceView) -> Iterator[Finding]:
    """One address is asked for twice on one network."""
    yield from neutron_addresses.fixed_ip_twice(server)


@resource_rule("port-mac-twice", SERVER, severity="error", only_if_sound=True)
def port_mac_twice(server: ResourceView) -> Iterator[Finding]:
    """Two ports of one network have the same MAC address."""
    yield from neutron_ports.port_mac_twice(server)


@resource_rule("port-mac-invalid", SERVER, severity="error")
def port_mac_invalid(server: ResourceView) -> Iterator[Finding]:
    """A MAC address is all zeros or all ones."""
    yield from neutron_ports.port_mac_invalid(server)


@resource_rule("port-security-off", SERVER, severity="error")
def port_security_off(server: ResourceView) -> Iterator[Finding]:
    """A port without port security has allowed address pairs."""
    yield from neutron_ports.port_security_off(server)


@resource_rule("port-address-pair-invalid", SERVER, severity="error")
def port_address_pair_invalid(server: ResourceView) -> Iterator[Finding]:
    """A port lists an allowed address pair twice."""
    yield from neutron_ports.port_address_pair_invalid(server)


@resource_rule("port-address-pair-multicast", SERVER)
def port_address_pair_multicast(server: ResourceView) -> Iterator[Finding]:
    """An allowed address pair takes in a multicast address, which newer clouds refuse."""
    yield from neutron_ports.port_address_pair_multicast(server)


@resource_rule("neutron-list-too-long", SERVER)
def port_list_too_long(server: ResourceView) -> Iterator[Finding]:
    """A list is longer than Neutron allows by default."""
    yield from neutron_ports.port_list_too_long(server)


@resource_rule("neutron-value-specs-invalid", SERVER, severity="error")
def port_value_specs_invalid(server: ResourceView) -> Iterator[Finding]:
    """A value in `value_specs` is not of the form that Neutron takes."""
    yield from neutron_ports.port_value_specs_invalid(server)
