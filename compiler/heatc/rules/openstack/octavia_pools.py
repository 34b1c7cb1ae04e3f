"""What Octavia refuses in a pool, and in the ways in which a listener can send traffic to one."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from heatc.diagnostics.wording import listing
from heatc.model.value_views import Spot, ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.octavia_parts import (
    HANGS,
    LISTENER,
    POLICY,
    POOL,
    claim_of,
    earlier_claim,
    load_balancer_of,
    uses_amphora,
)
from heatc.rules.rule import Finding, note, resource_rule

# For each protocol of a listener, those that its pools may have.
_POOL_PROTOCOLS = {
    "HTTP": ("HTTP", "PROXY"),
    "TERMINATED_HTTPS": ("HTTP", "PROXY"),
    "HTTPS": ("HTTPS", "TCP", "PROXY"),
    "TCP": ("TCP", "HTTP", "HTTPS", "PROXY"),
    "UDP": ("UDP",),
}
_NOT_IN_COOKIE_NAME = re.compile(r'[\s\x00-\x1f\x7f"(),/:;<=>?@\[\\\]{}]')


def _link(resource: ResourceView) -> tuple[ResourceView, ResourceView, ValueView] | None:
    """The listener and the pool that one of them or a policy ties together, and the tying value."""
    listener = resource.referent(resource["listener"], LISTENER)
    if resource.is_a(POOL):
        # Octavia compares a pool with its listener only if it has to find the load balancer by it.
        is_compared = resource["loadbalancer"].is_unset
        return (listener, resource, resource["listener"]) if listener and is_compared else None
    if resource.is_a(LISTENER):
        listener, tie = resource, resource["default_pool"]
    else:
        tie = resource["redirect_pool"]
    pool = resource.referent(tie, POOL)
    return (listener, pool, tie) if listener and pool else None


@resource_rule("pool-protocol-unsupported", POOL, severity="error")
def protocol_unsupported(pool: ResourceView) -> Iterator[Finding]:
    """A pool has a protocol that Octavia takes only for listeners."""
    if pool["protocol"].text == "TERMINATED_HTTPS":
        yield Finding(
            pool["protocol"],
            "Octavia takes `TERMINATED_HTTPS` for a listener, but not for a pool",
            "use `HTTP`, with `tls_enabled: true` if the members expect TLS",
        )


@resource_rule("pool-protocol-mismatch", POOL, LISTENER, POLICY, severity="error")
def protocol_mismatch(resource: ResourceView) -> Iterator[Finding]:
    """A pool's protocol does not go with that of its listener."""
    if (link := _link(resource)) is None:
        return
    listener, pool, tie = link
    front, back = listener["protocol"], pool["protocol"]
    allowed = _POOL_PROTOCOLS.get(front.text or "")
    # No pool can have `TERMINATED_HTTPS`, which is a fault of its own.
    if allowed and back.text not in (None, "TERMINATED_HTTPS", *allowed):
        yield Finding(
            back,
            f"a pool for `{back}` cannot serve `{listener.name}`, which listens for `{front}`",
            f"give the pool {listing(allowed, 'or')}, or change the listener's protocol",
            [note("the listener's protocol", front), note("the two are tied here", tie)],
        )


@resource_rule("pool-on-other-load-balancer", LISTENER, POLICY, severity="error")
def on_other_load_balancer(resource: ResourceView) -> Iterator[Finding]:
    """A listener sends traffic to a pool of another load balancer."""
    if (link := _link(resource)) is None:
        return
    listener, pool, tie = link
    ours, theirs = load_balancer_of(listener), load_balancer_of(pool)
    # Two external resources may stand for one load balancer.
    if ours and theirs and ours != theirs and not (ours.is_external and theirs.is_external):
        yield Finding(
            tie,
            f"`{pool.name}` is a pool of `{theirs.address}`, but the listener is on "
            f"`{ours.address}`",
            "give each load balancer a pool of its own",
            [note("the pool", pool)],
        )


@index(POOL)
def pools_by_listener(pool: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    yield claim_of(pool["listener"].identity), pool["listener"].spot


@resource_rule("pool-second-default", POOL, severity="error")
def second_default(pool: ResourceView) -> Iterator[Finding]:
    """A pool names a listener that has a default pool already."""
    given = pool["listener"]
    listener = pool.referent(given, LISTENER)
    if listener is not None and listener["default_pool"].is_set:
        if pool.referent(listener["default_pool"]) == pool:
            return  # That is a cycle, and is reported as one.
        other = listener["default_pool"].spot
    elif first := earlier_claim(pool, pools_by_listener, claim_of(given.identity)):
        other = first.item
    else:
        return
    yield Finding(
        given,
        f"`listener` makes this the listener's default pool, but it has one already, so {HANGS}",
        "name the `loadbalancer` instead, and send traffic here with an L7 policy",
        [note("the other default pool is set here", other)],
    )


def _has_cookie_on_udp(pool: ResourceView) -> bool:
    kind = pool["session_persistence"]["type"]
    return kind.text in ("HTTP_COOKIE", "APP_COOKIE") and pool["protocol"].text == "UDP"


@resource_rule("pool-cookie-on-udp", POOL, severity="error")
def cookie_on_udp(pool: ResourceView) -> Iterator[Finding]:
    """A UDP pool keeps sessions by a cookie."""
    if _has_cookie_on_udp(pool):
        kind = pool["session_persistence"]["type"]
        yield Finding(
            kind,
            f"a pool for `UDP` cannot keep sessions by `{kind}`",
            "use `SOURCE_IP`",
            [note("the pool's protocol", pool["protocol"])],
        )


@resource_rule("pool-cookie-name", POOL, severity="error")
def cookie_name(pool: ResourceView) -> Iterator[Finding]:
    """A pool's cookie name is malformed, or is given where Octavia names the cookie itself."""
    kind, name = pool["session_persistence"]["type"], pool["session_persistence"]["cookie_name"]
    if name.text is None or _has_cookie_on_udp(pool):
        return
    if name.text == "":
        if kind.text in ("HTTP_COOKIE", "SOURCE_IP"):
            yield Finding(name, "Octavia refuses an empty `cookie_name`", "leave it out")
    elif kind.text == "HTTP_COOKIE":
        yield Finding(
            name,
            "`cookie_name` cannot go with `HTTP_COOKIE`, whose cookie the load balancer names",
            "remove it, or use `APP_COOKIE` to follow a cookie of the application",
        )
    elif kind.text == "APP_COOKIE" and (found := _NOT_IN_COOKIE_NAME.search(name.text)):
        yield Finding(
            name,
            f"a cookie's name cannot hold {found[0]!r}, as `{name}` does",
            "keep to letters, digits, `-`, `_` and `.`",
        )


@resource_rule("pool-algorithm-provider", POOL)
def algorithm_provider(pool: ResourceView) -> Iterator[Finding]:
    """A pool has an algorithm that the amphora provider lacks."""
    if pool["lb_algorithm"].text == "SOURCE_IP_PORT" and uses_amphora(load_balancer_of(pool)):
        yield Finding(
            pool["lb_algorithm"],
            "the amphora provider, which is the usual default, refuses `SOURCE_IP_PORT`",
            "use `SOURCE_IP`, or give the load balancer `provider: ovn`",
        )
