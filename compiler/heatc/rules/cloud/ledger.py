"""A stack's use of each quota and address pool, resource by resource. This file holds no rules."""

from __future__ import annotations

import functools
import operator
from collections import Counter, defaultdict
from collections.abc import Mapping

import attrs

from heatc.catalog.inventory import Inventory
from heatc.catalog.snapshot import Owned
from heatc.model.stack_views import WholeStack
from heatc.model.views import ResourceView
from heatc.rules.cloud.demands import (
    COUNTED,
    PORTS,
    TAKERS,
    UNCHECKED_PORTS,
    Amounts,
    Key,
    demands_of,
)
from heatc.rules.cloud.holdings import fixed_references, held_by, is_seen_to_change
from heatc.rules.openstack.networking import SERVER

# Heat names the members of these at random, so their addresses differ from the deployed ones.
_SCALING_GROUP = "OS::Heat::InstanceGroup"

Term = tuple[ResourceView, int]


@attrs.define
class Account:
    """One quota or pool."""

    # What today's inputs certainly make, and what they make under an open condition.
    wanted: list[Term] = attrs.Factory(list)
    perhaps: list[Term] = attrs.Factory(list)
    # The ports of routers' interfaces.
    unchecked: list[Term] = attrs.Factory(list)
    # All that the deployed stack has of it.
    held: int = 0
    # Of that: what stays until its replacement is made, and by address what may stay as long.
    replaced: list[Term] = attrs.Factory(list)
    lingering: list[tuple[str, int]] = attrs.Factory(list)


def accounts_of(whole: WholeStack, cloud: Inventory) -> Mapping[Key, Account]:
    accounts: dict[Key, Account] = defaultdict(Account)
    resources = {one.address: one for one in whole.resources()}
    wants = {
        address: _least(whole, one) for address, one in resources.items() if one.type_name in TAKERS
    }
    for address, amounts in wants.items():
        resource = resources[address]
        for key, amount in amounts.items():
            if key == UNCHECKED_PORTS:
                accounts[PORTS].unchecked += [(resource, amount)] * resource.is_certain
            else:
                account = accounts[key]
                (account.wanted if resource.is_certain else account.perhaps).append(
                    (resource, amount)
                )
    replaced = _replaced(whole, cloud, resources) if cloud.owned else set()
    scaled = tuple(f"{one.address}/" for one in resources.values() if one.is_a(_SCALING_GROUP))
    for address, owned in (cloud.owned or {}).items():
        now = resources.get(address)
        if owned.id is None or (now is not None and now.is_external):
            continue
        wanted = wants.get(address, Counter())
        for key, amount in _held(cloud, owned, now, wanted).items():
            account = accounts[key]
            account.held += amount
            if now is not None and address in replaced:
                if _is_kept_meanwhile(now, key):
                    # A volume that a server holds need not be one that it has made.
                    is_lent = key.service == "volume" and now.type_name == SERVER
                    account.replaced.append((now, min(amount, wanted[key]) if is_lent else amount))
            elif (now is None and not address.startswith(scaled)) or (
                now is not None and owned.status.endswith("FAILED") and _is_kept_meanwhile(now, key)
            ):
                account.lingering.append((address, amount))
    return accounts


def _least(whole: WholeStack, resource: ResourceView) -> Amounts:
    cases = whole.in_each_case(resource, demands_of)
    return functools.reduce(operator.and_, cases) if cases else Counter()


def _held(cloud: Inventory, owned: Owned, now: ResourceView | None, wanted: Amounts) -> Amounts:
    """For what the snapshot has no list of, a resource is taken to hold what its type takes."""
    seen = held_by(cloud, owned)
    if now is None:
        return seen | Counter(COUNTED.get(owned.type, ()))
    if not seen:
        return Counter(
            {PORTS if key == UNCHECKED_PORTS else key: one for key, one in wanted.items()}
        )
    # The stack's own server group goes by its address, and a load balancer's port may be hidden.
    unseen = {key: one for key, one in wanted.items() if key.name == "server_group_members"}
    unseen |= {PORTS: 1} if now.type_name == "OS::Octavia::LoadBalancer" else {}
    return seen | Counter(COUNTED.get(now.type_name, ())) | Counter(unseen)


def _is_kept_meanwhile(resource: ResourceView, key: Key) -> bool:
    """Before a replacement, Heat takes the ports off a server and the addresses off a port."""
    if key.service == "addresses" or key.name == "router_route":
        return False
    return key != PORTS or resource.type_name != SERVER


def _replaced(
    whole: WholeStack, cloud: Inventory, resources: Mapping[str, ResourceView]
) -> set[str]:
    """The deployed resources that are certain to be made anew, as far as the snapshot shows."""
    owned, holders = cloud.owned or {}, defaultdict(list)
    kept = {
        address: one
        for address, one in resources.items()
        if address in owned and one.type_name in TAKERS and one.is_certain and not one.is_external
    }
    renewed = [
        address for address in resources if address not in owned or address in cloud.replaced
    ]
    for address, resource in kept.items():
        if (cases := whole.in_each_case(resource, is_seen_to_change)) and all(cases):
            renewed.append(address)
        references = whole.in_each_case(resource, fixed_references)
        for other in set.intersection(*references) if references else ():
            holders[other].append(address)
    # A new id in a property that cannot be updated replaces the resource that holds it.
    found = set(renewed)
    while renewed:
        further = [one for one in holders[renewed.pop()] if one not in found]
        found.update(further)
        renewed += further
    return found & kept.keys()
