"""How the parts of a load balancer hang together, for Octavia's rules."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TypeAlias

from heatc.model.value_views import Spot, ValueView
from heatc.model.views import Index, Match, ResourceView
from heatc.rules.addresses import address_in, range_in
from heatc.rules.openstack.networking import SUBNET

LOAD_BALANCER = "OS::Octavia::LoadBalancer"
LISTENER = "OS::Octavia::Listener"
POOL = "OS::Octavia::Pool"
MEMBER = "OS::Octavia::PoolMember"
MONITOR = "OS::Octavia::HealthMonitor"
POLICY = "OS::Octavia::L7Policy"
L7_RULE = "OS::Octavia::L7Rule"
FLAVOR = "OS::Octavia::Flavor"
FLAVOR_PROFILE = "OS::Octavia::FlavorProfile"
ZONE = "OS::Octavia::AvailabilityZone"
ZONE_PROFILE = "OS::Octavia::AvailabilityZoneProfile"

AMPHORA_NAMES = ("amphora", "amphorav2", "octavia")
# Octavia answers a duplicate with the status that also means "busy", so Heat keeps trying.
HANGS = "the create hangs until the stack times out"

# What a resource holds that no other may. None if that is not known.
Claim: TypeAlias = tuple[Hashable, ...] | None


def claim_of(*parts: Hashable | None) -> Claim:
    return None if None in parts else parts


def earlier_claim(resource: ResourceView, claims: Index[Spot], claim: Claim) -> Match[Spot] | None:
    """The first resource with the same claim, unless that is this one."""
    first = None if claim is None else next(resource.find(claims, claim), None)
    return first if first is not None and first.resource != resource else None


def load_balancer_of(part: ResourceView | None) -> ResourceView | None:
    """That of a listener or a pool. A pool that names none is on its listener's."""
    if part is None:
        return None
    if part.is_a(POOL) and part["loadbalancer"].is_unset:
        return load_balancer_of(part.referent(part["listener"], LISTENER))
    return part.referent(part["loadbalancer"], LOAD_BALANCER)


def provider_of_flavor(load_balancer: ResourceView) -> ValueView | None:
    flavor = load_balancer.referent(load_balancer["flavor"], FLAVOR)
    profile = flavor and flavor.referent(flavor["flavor_profile"], FLAVOR_PROFILE)
    return None if profile is None else profile["provider_name"]


def uses_amphora(load_balancer: ResourceView | None) -> bool:
    """Whether it has the amphora provider, or the cloud's default, which is usually that one."""
    if load_balancer is None:
        return False
    if not load_balancer["provider"].is_unset:
        return load_balancer["provider"].text in AMPHORA_NAMES
    if load_balancer["flavor"].is_unset:
        return True
    provider = provider_of_flavor(load_balancer)
    return provider is not None and provider.text in AMPHORA_NAMES


def ip_version_of(load_balancer: ResourceView) -> int | None:
    """One that Heat makes has a single address, and so a single version."""
    subnet = load_balancer.referent(load_balancer["vip_subnet"], SUBNET)
    known = (subnet and range_in(subnet["cidr"])) or address_in(load_balancer["vip_address"])
    if known is not None:
        return known.version
    return None if subnet is None else subnet["ip_version"].integer
