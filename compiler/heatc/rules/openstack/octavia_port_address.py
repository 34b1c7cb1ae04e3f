"""A load balancer's VIP is an ordinary port's address, so it can clash with any other."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.views import ResourceView, index
from heatc.rules.addresses import address_in
from heatc.rules.openstack import neutron_addresses
from heatc.rules.openstack.networking import SUBNET
from heatc.rules.openstack.neutron_port_requests import LOAD_BALANCER
from heatc.rules.openstack.neutron_subnet_layout import gateway_of
from heatc.rules.rule import Finding, note, resource_rule


@index("OS::Neutron::RouterInterface")
def _gateways_in_use(interface: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """By subnet and address. Only an interface that names a subnet takes the gateway's address."""
    subnet = interface.referent(interface["subnet"], SUBNET)
    if subnet and (gateway := gateway_of(subnet)):
        yield (interface["subnet"].identity, gateway), None


@resource_rule("fixed-ip-twice", LOAD_BALANCER, severity="error", only_if_sound=True)
def fixed_ip_twice(balancer: ResourceView) -> Iterator[Finding]:
    """One address is asked for twice on one network."""
    vip, subnet = balancer["vip_address"], balancer["vip_subnet"]
    if router := next(balancer.find(_gateways_in_use, (subnet.identity, address_in(vip))), None):
        message = f"`{vip}` is the gateway of `{subnet}`, which `{router.resource.address}` takes"
        help = "choose another address, or leave it out"
        yield Finding(vip, message, help, [note("the router's interface", router.resource)])
    else:
        yield from neutron_addresses.fixed_ip_twice(balancer)
