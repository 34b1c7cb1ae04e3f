"""What Neutron's default policy does not let a member do.

A snapshot shows that its user is no administrator, but not the policy, so these are warnings.
"""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.cloud.existing_networks import is_foreign, network_of
from heatc.rules.cloud.things import label
from heatc.rules.openstack import neutron_floating_ips, neutron_routers
from heatc.rules.openstack.bindings import FLOATING_IP
from heatc.rules.openstack.networking import NETWORKS, PORT, SERVER
from heatc.rules.openstack.neutron_port_requests import ports_of
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.openstack.routing import ROUTER
from heatc.rules.rule import Finding, resource_rule

_KEPT_FOR_OWNERS = ("mac_address", "port_security_enabled", "allowed_address_pairs")


@resource_rule("needs-admin", FLOATING_IP, ROUTER, PORT, SERVER, *NETWORKS, only_if_sound=True)
def needs_admin(resource: ResourceView) -> Iterator[Finding]:
    """Neutron's default policy does not let this user set a property."""
    cloud, name = resource.snapshot, resource.type_name
    # What is deployed has got past the policy.
    if cloud is None or cloud.may_be_administrator or not cloud.is_new(resource.address):
        return
    if name == FLOATING_IP:
        yield from neutron_floating_ips.needs_admin(resource)
    elif name == ROUTER:
        yield from neutron_routers.needs_admin(resource)
    elif name in (PORT, SERVER):
        for port in ports_of(resource):
            network = network_of(port)
            if network is None or not is_foreign(cloud, network.project_id):
                continue
            chosen = [wanted.address for wanted in port.fixed_ips()]
            chosen += map(port.setting, _KEPT_FOR_OWNERS)
            message = (
                f"`{label(network)}` is another project's, and Neutron's default policy lets only "
                "that project choose this"
            )
            yield from (Finding(one.key, message, "leave it out") for one in chosen if one.is_set)
    elif sent(resource, "shared").flag:
        message = "Neutron's default policy lets only an administrator share a network with all"
        help = "share it with one project, by an `OS::Neutron::RBACPolicy`"
        yield Finding(sent(resource, "shared"), message, help)
