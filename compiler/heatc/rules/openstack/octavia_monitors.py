"""What Octavia refuses in a health monitor."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.octavia_parts import HANGS, MONITOR, POOL, claim_of, earlier_claim
from heatc.rules.rule import Finding, note, resource_rule

_HTTP_OPTIONS = ("url_path", "http_method", "expected_codes")
# Octavia lets one line break at the end pass.
_CODES = re.compile(r"\d{3}(-\d{3}|(\s*,\s*\d{3})*)\n?")
_STARTS_WITH_HOST = re.compile(r"//[A-Za-z0-9.-]+(/|\Z)")
# The default of the operator's `udp_connect_min_interval_health_monitor`.
_SHORTEST_UDP_DELAY = 3


@index(MONITOR)
def monitors_by_pool(monitor: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    yield claim_of(monitor["pool"].identity), monitor["pool"].spot


@resource_rule("monitor-twice", MONITOR, severity="error")
def monitor_twice(monitor: ResourceView) -> Iterator[Finding]:
    """A pool has two health monitors."""
    if first := earlier_claim(monitor, monitors_by_pool, claim_of(monitor["pool"].identity)):
        yield Finding(
            monitor["pool"],
            f"`{first.resource.address}` watches this pool too, and a pool has only one monitor, "
            f"so {HANGS}",
            "keep one monitor for each pool",
            [note("the other monitor's pool", first.item)],
        )


def _is_misplaced(monitor: ResourceView, option: str) -> bool:
    return monitor[option].is_set and monitor["type"].text in ("PING", "TCP", "UDP-CONNECT")


@resource_rule("monitor-http-option", MONITOR, severity="error")
def http_option(monitor: ResourceView) -> Iterator[Finding]:
    """A monitor that makes no HTTP request has an option for one."""
    misplaced = [option for option in _HTTP_OPTIONS if _is_misplaced(monitor, option)]
    if misplaced:
        yield Finding(
            monitor[misplaced[0]],
            f"a `{monitor['type']}` monitor makes no HTTP request, so it cannot have "
            + " or ".join(f"`{option}`" for option in misplaced),
            "keep such options for a monitor of type `HTTP` or `HTTPS`",
            [note("the monitor's type", monitor["type"])],
        )


def _fitting_types(monitor: ResourceView, pool: ResourceView) -> str | None:
    """The types that would go with the pool, if the monitor's own does not."""
    kind, protocol = monitor["type"].text, pool["protocol"].text
    if protocol == "UDP":
        return "`UDP-CONNECT`, `TCP` or `HTTP`" if kind in ("PING", "HTTPS") else None
    return "`TCP`, `HTTP` or `HTTPS`" if protocol and kind == "UDP-CONNECT" else None


@resource_rule("monitor-type-mismatch", MONITOR, severity="error")
def type_mismatch(monitor: ResourceView) -> Iterator[Finding]:
    """A monitor's type does not go with the protocol of its pool."""
    pool = monitor.referent(monitor["pool"], POOL)
    if pool is not None and (fitting := _fitting_types(monitor, pool)):
        yield Finding(
            monitor["type"],
            f"a `{monitor['type']}` monitor cannot watch a pool for `{pool['protocol']}`",
            f"use {fitting}",
            [note("the pool's protocol", pool["protocol"])],
        )


@resource_rule("monitor-udp-delay", MONITOR, only_if_sound=True)
def udp_delay(monitor: ResourceView) -> Iterator[Finding]:
    """A UDP monitor asks more often than Octavia allows by default."""
    delay = monitor["delay"]
    if monitor["type"].text == "UDP-CONNECT" and delay.integer in range(_SHORTEST_UDP_DELAY):
        yield Finding(
            delay,
            f"by default, Octavia refuses a `delay` of `{delay}` for `UDP-CONNECT`",
            f"wait {_SHORTEST_UDP_DELAY} seconds or more",
        )


@resource_rule("monitor-codes-invalid", MONITOR, severity="error")
def codes_invalid(monitor: ResourceView) -> Iterator[Finding]:
    """A monitor's expected codes are neither a list nor one range."""
    codes = monitor["expected_codes"]
    if codes.text == "":
        yield Finding(codes, "Octavia refuses empty `expected_codes`", "leave the property out")
    elif codes.text and not _CODES.fullmatch(codes.text):
        if not _is_misplaced(monitor, "expected_codes"):
            yield Finding(
                codes,
                f"`{codes}` is neither a list of status codes nor one range of them",
                "write them as `200`, `200,202` or `200-204`",
            )


@resource_rule("monitor-path-invalid", MONITOR, severity="error")
def path_invalid(monitor: ResourceView) -> Iterator[Finding]:
    """A monitor's `url_path` is not a path."""
    path = monitor["url_path"]
    if path.text is None or _is_misplaced(monitor, "url_path"):
        return
    if path.text == "":
        yield Finding(path, "Octavia refuses an empty `url_path`", "leave the property out")
    elif not path.text.startswith("/") or _STARTS_WITH_HOST.match(path.text):
        yield Finding(
            path,
            f"`{path}` is not a path that starts with one `/`",
            "give only what follows the host, such as `/health`",
        )
    elif re.search(r"\s", path.text):
        yield Finding(path, f"`{path}` holds white space", "remove it, or write a space as `%20`")
