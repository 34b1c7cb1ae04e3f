"""What Octavia refuses in a load balancer: its address, its network and its flavor."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.addresses import address_in, range_in
from heatc.rules.openstack.networking import NETWORKS, SUBNET
from heatc.rules.openstack.octavia_parts import (
    FLAVOR,
    LOAD_BALANCER,
    ZONE,
    provider_of_flavor,
    uses_amphora,
)
from heatc.rules.rule import Finding, note, resource_rule


@resource_rule("load-balancer-vip-outside-subnet", LOAD_BALANCER, severity="error")
def vip_outside_subnet(load_balancer: ResourceView) -> Iterator[Finding]:
    """A load balancer's address is not one that its subnet can give out."""
    subnet = load_balancer.referent(load_balancer["vip_subnet"], SUBNET)
    if subnet is None:
        return
    given, cidr = load_balancer["vip_address"], subnet["cidr"]
    address, within = address_in(given), range_in(cidr)
    if address is None or within is None:
        return
    has_reserved_ends = within.version == 4 and within.num_addresses > 2
    if address not in within:
        fault = "outside"
    elif has_reserved_ends and address == within.network_address:
        fault = "the network address of"
    elif has_reserved_ends and address == within.broadcast_address:
        fault = "the broadcast address of"
    else:
        return
    yield Finding(
        given,
        f"`{given}` is {fault} `{cidr}`, the range of `{subnet.name}`",
        "give a host's address in that range, or leave `vip_address` out",
        [note("the subnet's range", cidr)],
    )


@resource_rule("load-balancer-port-security-off", LOAD_BALANCER)
def port_security_off(load_balancer: ResourceView) -> Iterator[Finding]:
    """A load balancer is on a network without port security, which the amphora provider refuses."""
    subnet = load_balancer.referent(load_balancer["vip_subnet"], SUBNET)
    network = subnet and subnet.referent(subnet["network"], *NETWORKS)
    if network is None:
        return
    security = network["value_specs"]["port_security_enabled"]
    if security.is_unset:
        security = network["port_security_enabled"]
    if security.flag is False and uses_amphora(load_balancer):
        yield Finding(
            security,
            f"`{network.name}` has port security off, so the amphora provider refuses to put "
            f"`{load_balancer.name}` on it",
            "leave it on for the network, and turn it off on the ports that need that",
            [note("the load balancer's subnet", load_balancer["vip_subnet"])],
        )


@resource_rule("load-balancer-flavor-unusable", LOAD_BALANCER, severity="error")
def flavor_unusable(load_balancer: ResourceView) -> Iterator[Finding]:
    """A load balancer's flavor or zone is disabled, or its flavor is for another provider."""
    for name, type_name in (("flavor", FLAVOR), ("availability_zone", ZONE)):
        chosen = load_balancer.referent(load_balancer[name], type_name)
        if chosen is not None and chosen["enabled"].flag is False:
            yield Finding(
                chosen["enabled"],
                f"`{chosen.name}` is disabled, so `{load_balancer.name}` cannot use it",
                f"enable it, or give the load balancer another `{name}`",
                [note("it is used here", load_balancer[name])],
            )
    given, needed = load_balancer["provider"], provider_of_flavor(load_balancer)
    if needed is not None and needed.text and given.text and given.text != needed.text:
        yield Finding(
            given,
            f"the provider is `{given}`, but the flavor is for `{needed}`",
            "leave `provider` out; the flavor decides it",
            [note("the flavor's provider", needed)],
        )
