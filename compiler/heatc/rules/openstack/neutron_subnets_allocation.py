"""What Neutron refuses in a subnet's `allocation_pools`."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.views import ResourceView
from heatc.rules.openstack.networking import SUBNET
from heatc.rules.openstack.neutron_subnet_layout import (
    Pool,
    cidr_of,
    gateway_of,
    has_default_gateway,
    pools_of,
    stray_end,
    usable_ends,
)
from heatc.rules.openstack.neutron_values import sent
from heatc.rules.rule import Finding, note, resource_rule


def _sound_pools(subnet: ResourceView) -> list[Pool]:
    """Those that have no fault on their own."""
    cidr, pools = cidr_of(subnet), (pool for pool in pools_of(subnet) if pool.is_in_order)
    return [pool for pool in pools if cidr is None or stray_end(pool, cidr) is None]


@resource_rule("subnet-pool-outside-range", SUBNET, severity="error")
def subnet_pool_outside_range(subnet: ResourceView) -> Iterator[Finding]:
    """An allocation pool reaches outside the usable addresses of its subnet."""
    cidr = cidr_of(subnet)
    if cidr is None:
        return
    first, last = usable_ends(cidr)
    for pool in pools_of(subnet):
        if (end := stray_end(pool, cidr)) is not None:
            message = f"`{end}` is not a usable address of `{cidr}`"
            help = f"keep the pool within `{first}` to `{last}`"
            yield Finding(end, message, help, [note("the range", sent(subnet, "cidr"))])


@resource_rule("subnet-pool-reversed", SUBNET, severity="error")
def subnet_pool_reversed(subnet: ResourceView) -> Iterator[Finding]:
    """An allocation pool does not run from its start up to its end."""
    cidr = cidr_of(subnet)
    for pool in pools_of(subnet):
        if pool.is_in_order or (cidr is not None and stray_end(pool, cidr) is not None):
            continue
        if pool.start.version != pool.end.version:
            yield Finding(pool.entry["start"], f"the pool {pool} mixes IPv4 and IPv6")
        else:
            message = f"the pool {pool} ends before it starts"
            yield Finding(pool.entry["start"], message, "swap `start` and `end`")


@resource_rule("subnet-pools-overlap", SUBNET, severity="error")
def subnet_pools_overlap(subnet: ResourceView) -> Iterator[Finding]:
    """Two allocation pools of a subnet share an address."""
    furthest: Pool | None = None
    for pool in sorted(_sound_pools(subnet), key=lambda one: (one.start.version, int(one.start))):
        if furthest is not None and furthest.holds(pool.start):
            message = f"the pool {pool} overlaps the pool {furthest}"
            help = "join the two, or start one after the other's `end`"
            yield Finding(pool.entry["start"], message, help, [note("the other", furthest.entry)])
        if furthest is None or not furthest.holds(pool.end):
            furthest = pool


@resource_rule("subnet-gateway-in-pool", SUBNET, severity="error", only_if_sound=True)
def subnet_gateway_in_pool(subnet: ResourceView) -> Iterator[Finding]:
    """A subnet's gateway is inside one of its allocation pools."""
    pools = _sound_pools(subnet)
    gateway = gateway_of(subnet) if pools else None
    pool = next((one for one in pools if gateway is not None and one.holds(gateway)), None)
    if pool is not None:
        is_default = has_default_gateway(subnet)
        yield Finding(
            pool.entry["start"],
            f"the pool {pool} holds the {'default ' if is_default else ''}gateway `{gateway}`",
            "leave the gateway out of the pool, or set `gateway_ip` to an address outside it",
            [] if is_default else [note("the gateway", sent(subnet, "gateway_ip"))],
        )
