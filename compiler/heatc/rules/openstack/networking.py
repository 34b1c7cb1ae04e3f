"""How networks, subnets and ports hang together, for the rules of every service that uses them."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.neutron_values import sent

NETWORKS = ("OS::Neutron::Net", "OS::Neutron::ProviderNet")
SUBNET = "OS::Neutron::Subnet"
PORT = "OS::Neutron::Port"
SERVER = "OS::Nova::Server"


def new_network(resource: ResourceView, value: ValueView) -> ResourceView | None:
    """The network that a value refers to, if the stack makes it and so knows all that is on it."""
    network = resource.referent(value, *NETWORKS)
    return None if network is None or network.is_external else network


@index(SUBNET)
def subnets_by_network(subnet: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """By the `identity` of `network`; under None, those whose network is not known."""
    network = subnet["network"]
    yield network.identity if network.is_set else None, None


@index(SUBNET)
def _subnets_without_network_resource(subnet: ResourceView) -> Iterator[tuple[Hashable, None]]:
    """By the text that each gives as its network; "" if that is not known, and None for any."""
    if not subnet.is_external and subnet.referent(subnet["network"], *NETWORKS) is None:
        yield subnet["network"].text or "", None
        yield None, None


def subnets_on(resource: ResourceView, network: ValueView) -> list[ResourceView] | None:
    """All the subnets of a new network. None if there may be others, as by the network's name."""
    made = new_network(resource, network)
    if made is None or not resource.sees_everything:
        return None
    if next(resource.find(subnets_by_network, None), None) is not None:
        return None
    if any(resource.find(_subnets_without_network_resource, "")):
        return None
    if any(resource.find(_subnets_without_network_resource, None)):
        name = sent(made, "name")
        if not name.is_unset and any(resource.find(_subnets_without_network_resource, name.text)):
            return None
    return [match.resource for match in resource.find(subnets_by_network, network.identity)]
