"""What Octavia refuses in the members of a pool."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.diagnostics.wording import in_quotes
from heatc.model.value_views import Spot
from heatc.model.views import ResourceView, index
from heatc.rules.addresses import address_in
from heatc.rules.openstack.octavia_parts import (
    HANGS,
    MEMBER,
    POOL,
    Claim,
    claim_of,
    earlier_claim,
    ip_version_of,
    load_balancer_of,
    uses_amphora,
)
from heatc.rules.rule import Finding, note, resource_rule


def _endpoint_of(member: ResourceView) -> Claim:
    """Octavia compares addresses as text, so two spellings of one address are two members."""
    return claim_of(*(member[name].identity for name in ("pool", "address", "protocol_port")))


@index(MEMBER)
def members_by_endpoint(member: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    yield _endpoint_of(member), member["address"].spot


@resource_rule("member-twice", MEMBER, severity="error")
def member_twice(member: ResourceView) -> Iterator[Finding]:
    """Two members of one pool have the same address and port."""
    if first := earlier_claim(member, members_by_endpoint, _endpoint_of(member)):
        yield Finding(
            member["address"],
            f"`{first.resource.address}` puts the same address and port in this pool, so {HANGS}",
            "give each member its own `address` or `protocol_port`; `weight` sets its share",
            [note("the other member's address", first.item)],
        )


@resource_rule("member-address-version", MEMBER)
def address_version(member: ResourceView) -> Iterator[Finding]:
    """A member of a UDP pool has another IP version than the load balancer."""
    pool = member.referent(member["pool"], POOL)
    # The provider compares the two only once the pool has a listener.
    if pool is None or pool["protocol"].text != "UDP" or not pool["listener"].is_set:
        return
    given, load_balancer = member["address"], load_balancer_of(pool)
    address = address_in(given)
    if address is None or load_balancer is None or not uses_amphora(load_balancer):
        return
    if (version := ip_version_of(load_balancer)) not in (None, address.version):
        yield Finding(
            given,
            f"`{given}` is IPv{address.version} and `{load_balancer.name}` is IPv{version}, "
            "which the amphora provider refuses for UDP",
            f"give the member's IPv{version} address",
            [note("the load balancer's subnet", load_balancer["vip_subnet"])],
        )


@resource_rule("member-tag-not-string", MEMBER, severity="error")
def tag_not_string(member: ResourceView) -> Iterator[Finding]:
    """A member's tag is not a string."""
    for tag in member["tags"]:
        if tag.text is None and (data := tag.data) is not None:
            yield Finding(
                tag,
                f"the tag `{tag}` is not a string, and Heat does not make it one",
                "write it as one string" if isinstance(data, (list, dict)) else in_quotes(),
            )
