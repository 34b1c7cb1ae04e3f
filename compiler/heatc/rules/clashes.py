"""Finding what clashes with something before it, without comparing pairs. It holds no rules."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import Index, Match, ResourceView
from heatc.rules.addresses import Address, Range


def repeats(
    items: Iterable[ValueView], key: Callable[[ValueView], Hashable]
) -> Iterator[tuple[ValueView, ValueView]]:
    """Each item that has the key of an earlier one, with that one. A key of None equals none."""
    seen: dict[Hashable, ValueView] = {}
    for item in items:
        if (found := key(item)) is not None and seen.setdefault(found, item) is not item:
            yield item, seen[found]


def earlier(
    resource: ResourceView, claims: Index[int], key: Hashable, position: int = 0
) -> Match[int] | None:
    """The first claim to a key, unless it is this one. An item is a position in its resource."""
    first = next(resource.find(claims, key), None)
    return None if first is None or (first.resource, first.item) == (resource, position) else first


def _blocks_around(address: Address, longest: int) -> Iterator[Hashable]:
    """Each CIDR block that holds an address, from the one of the given length outwards."""
    number, bits = int(address), address.max_prefixlen
    return ((bits, length, number >> (bits - length)) for length in range(longest, -1, -1))


def range_keys(scope: Hashable, cidr: Range) -> Iterator[tuple[Hashable, None]]:
    """The entries of an index in which `holder_of` and `earlier_overlap` can find a range."""
    blocks = list(_blocks_around(cidr.network_address, cidr.prefixlen))
    yield (scope, "is", blocks[0]), None
    for block in blocks:
        yield (scope, "is within", block), None


def overlap_keys(scope: Hashable, cidr: Range) -> Iterator[Hashable]:
    """Those of `range_keys` under which the ranges that overlap this one stand."""
    own, *wider = _blocks_around(cidr.network_address, cidr.prefixlen)
    yield scope, "is within", own
    yield from ((scope, "is", block) for block in wider)


def _first(resource: ResourceView, ranges: Index[None], key: Hashable) -> ResourceView | None:
    return next((match.resource for match in resource.find(ranges, key)), None)


def holder_of(
    resource: ResourceView, ranges: Index[None], scope: Hashable, address: Address
) -> ResourceView | None:
    """The resource with the smallest range that holds an address."""
    for block in _blocks_around(address, address.max_prefixlen):
        if holder := _first(resource, ranges, (scope, "is", block)):
            return holder
    return None


def earlier_overlap(
    resource: ResourceView, ranges: Index[None], scope: Hashable, cidr: Range
) -> ResourceView | None:
    """An earlier resource whose range overlaps. Two CIDR blocks do so only if one holds the other.

    A wider range that is itself later than one inside it is left out, as it has the report.
    """
    own, *wider = _blocks_around(cidr.network_address, cidr.prefixlen)
    inside = _first(resource, ranges, (scope, "is within", own))
    if inside is not None and inside != resource:
        return inside
    for block in wider:
        around = _first(resource, ranges, (scope, "is", block))
        if around is not None and around == _first(resource, ranges, (scope, "is within", block)):
            return around
    return None
