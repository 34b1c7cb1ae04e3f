"""Each quota and address pool that the stack would pass, as a sum that says what counts."""

from __future__ import annotations

import ipaddress
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from heatc.catalog.inventory import Inventory
from heatc.catalog.snapshot import UNLIMITED, Quota, Subnet
from heatc.diagnostics.codes import Code
from heatc.limits import cloud_help
from heatc.model.stack_views import WholeStack
from heatc.model.views import ResourceView
from heatc.rules.addresses import parse_address
from heatc.rules.cloud.demands import RULES, Key, is_in_pools
from heatc.rules.cloud.existing_networks import all_subnets_of, ports_on, range_of
from heatc.rules.cloud.holdings import can_be_measured
from heatc.rules.cloud.ledger import Account, Term, accounts_of
from heatc.rules.cloud.things import by_id, label
from heatc.rules.openstack.cinder_attachments import DISKS, VOLUME
from heatc.rules.openstack.networking import SERVER
from heatc.rules.openstack.neutron_subnet_layout import AUTOMATIC_MODES
from heatc.rules.rule import Finding, note, resource_rule, stack_rule

_SERVICES = {
    "compute": "Nova",
    "network": "Neutron",
    "volume": "Cinder",
    "load_balancer": "Octavia",
}
_MEMBER = re.compile(r"(?<=/)\d+(?=/|$)")
_MOST_TERMS = 6
_MOST_NOTES = 3
_RULES_OF_DEFAULT_GROUP = 4


class _Room(NamedTuple):
    # The start of a sentence, which names the limit.
    words: str
    limit: int
    used: int


def _quotas(cloud: Inventory, service: str) -> Mapping[str, Quota]:
    return getattr(cloud.contents, f"{service}_quotas") or {}


def _room_in_quota(cloud: Inventory, key: Key) -> _Room | None:
    contents, quota = cloud.contents, _quotas(cloud, key.service).get(key.name)
    if quota is None or quota.limit == UNLIMITED:
        return None
    words, used = f"{_SERVICES[key.service]}'s quota `{key.name}`", quota.used or 0
    if key.scope:
        group = by_id(cloud, contents.server_groups, key.scope)
        found = group or by_id(cloud, contents.routers, key.scope)
        words += f" for `{label(found) if found else key.scope}`"
        used = len(group.member_ids) if group else 0
    elif (groups := _quotas(cloud, "network").get("security_group")) and groups.used == 0:
        # Neutron makes the project's default group before any other.
        used += {Key("network", "security_group"): 1, RULES: _RULES_OF_DEFAULT_GROUP}.get(key, 0)
    return _Room(f"{words} is {quota.limit:,}", quota.limit, used)


def _size_and_use(cloud: Inventory, subnet: Subnet) -> tuple[int, int]:
    """Other projects' addresses cannot be seen, so the use is the least that there is."""
    contents, number = cloud.contents, ipaddress.ip_address
    size = sum(int(number(pool.end)) - int(number(pool.start)) + 1 for pool in subnet.pools)
    given = [address for port in ports_on(cloud, subnet.id) for address in port.addresses]
    given += (address for router in contents.routers or () for address in router.gateway_addresses)
    texts = [one.ip_address for one in given if one.subnet_id == subnet.id]
    texts += (
        one.address for one in contents.floating_ips or () if one.network_id == subnet.network_id
    )
    taken = {address for text in texts if (address := parse_address(text))}
    return size, sum(is_in_pools(subnet, address) for address in taken)


def _room_in_pools(cloud: Inventory, key: Key, asker: ResourceView) -> _Room | None:
    if key.name == "subnet":
        thing = subnet = by_id(cloud, cloud.contents.subnets, key.scope)
        if (
            subnet is None
            or subnet.ipv6_address_mode in AUTOMATIC_MODES
            or cloud.may_own(subnet.id)
        ):
            return None
        subnets, name = [subnet], label(thing)
    else:
        network = by_id(cloud, cloud.contents.networks, key.scope)
        known = all_subnets_of(asker, network) if network else None
        subnets, name = [one for one in known or () if range_of(one).version == 4], label(network)
    if not subnets:
        return None
    size, used = map(sum, zip(*(_size_and_use(cloud, one) for one in subnets), strict=True))
    return _Room(f"the {key.name} `{name}` has {size:,} addresses to give", size, used)


def _total(terms: Iterable[tuple[object, int]]) -> int:
    return sum(amount for _, amount in terms)


def _grouped(terms: Iterable[tuple[str, int]]) -> list[str]:
    """The members of a group make one term, and the smallest terms another."""
    amounts, addresses = Counter[str](), dict[str, list[str]]()
    for address, amount in terms:
        pattern = _MEMBER.sub("*", address)
        amounts[pattern] += amount
        addresses.setdefault(pattern, []).append(address)
    words = []
    for pattern, amount in amounts.most_common(_MOST_TERMS):
        first, *others = addresses[pattern]
        who = f"the {len(others) + 1:,} of `{pattern}`" if others else f"`{first}`"
        words.append(f"{amount:,} for {who}")
    if rest := amounts.most_common()[_MOST_TERMS:]:
        words.append(f"{_total(rest):,} for {sum(len(addresses[one]) for one, _ in rest):,} more")
    return words


def _excess(
    cloud: Inventory,
    key: Key,
    room: _Room,
    account: Account,
    terms: Sequence[Term],
    lingering: Sequence[tuple[str, int]] = (),
) -> Finding | None:
    meanwhile = [*((one.address, amount) for one, amount in account.replaced), *lingering]
    held = min(account.held, room.used)
    start = room.used - held + _total(meanwhile)
    needed = start + _total(terms)
    # A project that is over its quota can still keep what it has.
    if needed <= room.limit or _total(terms) + _total(meanwhile) <= account.held or not terms:
        return None
    parts = [f"{room.used - held:,} in use{' by others' if held else ''}"] * (room.used > held)
    parts += _grouped((one.address, amount) for one, amount in terms)
    parts += (f"{one} until the old is deleted" for one in _grouped(meanwhile))
    # The resource at which the sum passes the limit, with those that are deployed taken first.
    owned = cloud.owned or {}
    renewed = {one.address for one, _ in account.replaced}
    ordered = sorted(
        terms, key=lambda term: term[0].address not in owned or term[0].address in renewed
    )
    sums = accumulate(amount for _, amount in ordered)
    at = next(
        one for (one, _), so_far in zip(ordered, sums, strict=True) if start + so_far > room.limit
    )
    others = {one.spot.span: one for one, _ in terms if one.spot.span != at.spot.span}
    related = [note("this counts too", one) for one in [*others.values()][:_MOST_NOTES]]
    message = f"{room.words}, and {needed:,} would be needed: {' + '.join(parts)}"
    return Finding(at, message, _help(cloud, room), related, detail=" ".join(key))


def _help(cloud: Inventory, room: _Room) -> str:
    if not room.used or cloud.deployed is not None or not cloud.contents.stacks:
        return ""
    if cloud.stack_name is not None:
        return f"this counts it as a new stack, since the snapshot has no `{cloud.stack_name}`"
    return "if this stack is deployed already, name it with `--stack`"


def _finding(cloud: Inventory, key: Key, room: _Room, account: Account) -> Finding | None:
    terms = account.wanted
    everything = [*terms, *account.unchecked]
    if possible := _excess(
        cloud, key, room, account, everything if terms else [], account.lingering
    ):
        # An interface's port is sure to be in the way only of a port that is made after it.
        before = [
            term for term in account.unchecked if any(one.waits_for(term[0]) for one, _ in terms)
        ]
        if certain := _excess(cloud, key, room, account, [*before, *terms]):
            return certain
        message = f"{possible.message}; it fits only if Heat happens to go in the right order"
        return possible._replace(message=message, certain=False)
    # Resources under one open condition come together. Those under different ones may never.
    alike: dict[object, list[Term]] = {}
    for term in account.perhaps:
        situation = term[0].spot.situation
        alike.setdefault(situation and situation.conditions(), []).append(term)
    most = max(alike.values(), key=_total, default=[])
    found = _excess(cloud, key, room, account, [*terms, *most]) if most else None
    return found and found._replace(at=most[0][0])


def _findings(whole: WholeStack, *, of_addresses: bool) -> Iterator[Finding]:
    if (cloud := whole.snapshot) is None or cloud.owned is None:
        return
    full_networks = set()
    # Subnets go first, as a network has nothing to add to what one of its subnets says.
    for key, account in sorted(
        accounts_of(whole, cloud).items(), key=lambda one: one[0].name, reverse=True
    ):
        takers = [*account.wanted, *account.perhaps]
        if (
            (key.service == "addresses") != of_addresses
            or not takers
            or not can_be_measured(cloud, key)
        ):
            continue
        room = (
            _room_in_pools(cloud, key, takers[0][0]) if of_addresses else _room_in_quota(cloud, key)
        )
        if (
            room
            and key.scope not in full_networks
            and (found := _finding(cloud, key, room, account))
        ):
            if of_addresses and (subnet := by_id(cloud, cloud.contents.subnets, key.scope)):
                full_networks.add(subnet.network_id)
            yield found


@stack_rule("quota-exceeded", severity="error")
def quota_exceeded(whole: WholeStack) -> Iterator[Finding]:
    """The stack needs more than a quota of the project leaves."""
    return _findings(whole, of_addresses=False)


@stack_rule("subnet-exhausted", severity="error")
def pool_exhausted(whole: WholeStack) -> Iterator[Finding]:
    """More addresses are needed than a subnet has to give."""
    return _findings(whole, of_addresses=True)


@resource_rule("quota-exceeded", SERVER, VOLUME, severity="error")
def too_large_by_itself(resource: ResourceView) -> Iterator[Finding]:
    """A server or a volume passes a quota that holds for each one."""
    if (cloud := resource.snapshot) is None:
        return
    is_new = cloud.is_new(resource.address)
    sizes = [resource["size"]]
    sizes += (
        one["volume_size"]
        for one in resource[DISKS]
        if one["image"].is_set or one["snapshot_id"].is_set
    )
    amounts = [("volume", "per_volume_gigabytes", one, one.integer) for one in sizes]
    if resource.type_name == SERVER:
        files = resource["personality"]
        amounts += [
            ("compute", "metadata_items", resource["metadata"], resource["metadata"].length),
            ("compute", "injected_files", files, files.length),
        ]
        amounts += (
            ("compute", "injected_file_content_bytes", one, one.size_in_bytes)
            for _, one in files.entries()
        )
    for service, name, at, amount in amounts:
        quota = _quotas(cloud, service).get(name)
        if quota and amount and 0 <= quota.limit < amount:
            message = (
                f"{_SERVICES[service]}'s quota `{name}` is {quota.limit:,}, and this has {amount:,}"
            )
            # Cinder does not look again at a volume that stays as it is.
            yield Finding(at, message, certain=is_new or service == "compute", detail=name)


@stack_rule("too-many-stacks", part_of=Code.CLOUD_LIMIT)
def too_many_stacks(whole: WholeStack) -> Iterator[Finding]:
    """The project has as many stacks as Heat allows."""
    cloud, most = whole.snapshot, whole.cloud.max_stacks_per_tenant
    if cloud is None or cloud.deployed is not None or cloud.owned is None:
        return
    if cloud.contents.stacks is not None and 0 <= most <= len(cloud.contents.stacks):
        message = f"the project has {len(cloud.contents.stacks):,} stacks, and Heat allows {most:,}"
        yield Finding(whole.templates[0].span, message, cloud_help("max_stacks_per_tenant"))
