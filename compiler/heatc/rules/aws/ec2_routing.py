"""Route tables, routes and endpoints: what a subnet or a VPC can have only once."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.views import Index, ResourceView, index
from heatc.rules.addresses import range_in
from heatc.rules.aws.settings import is_given, is_left_out, key_of
from heatc.rules.rule import Finding, note, resource_rule

_ASSOCIATION, _ROUTE = "AWS::EC2::SubnetRouteTableAssociation", "AWS::EC2::Route"
_ENDPOINT, _TABLE = "AWS::EC2::VPCEndpoint", "AWS::EC2::RouteTable"
_DESTINATIONS = ("DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId")


def _earlier(resource: ResourceView, claims: Index[None], key: Hashable) -> ResourceView | None:
    first = next(resource.find(claims, key), None)
    return None if first is None or first.resource == resource else first.resource


@index(_ASSOCIATION)
def _associations(association: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if (subnet := key_of(association, association["SubnetId"], "AWS::EC2::Subnet")) is not None:
        yield subnet, None


@resource_rule("subnet-routed-twice", _ASSOCIATION, severity="error")
def subnet_routed_twice(association: ResourceView) -> Iterator[Finding]:
    """A subnet is associated with a route table twice."""
    subnet = association["SubnetId"]
    if other := _earlier(
        association, _associations, key_of(association, subnet, "AWS::EC2::Subnet")
    ):
        tables = {key_of(one, one["RouteTableId"], _TABLE) for one in (association, other)}
        yield Finding(
            subnet,
            f"a subnet has one route table, and `{other.address}` gives this one its own already",
            related=[note("the other association", other["SubnetId"])],
            # EC2 answers a repeat of the very same request with the association that it has.
            certain=len(tables) == 2,
        )


def _destinations(route: ResourceView) -> Iterator[tuple[Hashable, str]]:
    if (table := key_of(route, route["RouteTableId"], _TABLE)) is not None:
        for name in _DESTINATIONS:
            if route[name].identity is not None:
                yield (table, range_in(route[name]) or route[name].identity), name


def _targets(route: ResourceView) -> list[str]:
    """Every other property names a target, so a kind that AWS adds needs no change here."""
    others = (name for name in route.given_names if name not in ("RouteTableId", *_DESTINATIONS))
    return [name for name in others if not is_left_out(route[name])]


@index(_ROUTE)
def _routes(route: ResourceView) -> Iterator[tuple[Hashable, None]]:
    return ((key, None) for key, _ in _destinations(route))


@resource_rule("vpc-route-twice", _ROUTE, severity="error")
def vpc_route_twice(route: ResourceView) -> Iterator[Finding]:
    """A route table has two routes to one destination."""
    for key, name in _destinations(route):
        if other := _earlier(route, _routes, key):
            targets = {
                tuple(one[target].identity for target in _targets(one)) for one in (route, other)
            }
            yield Finding(
                route[name],
                f"`{other.address}` is a route of the same table to the same destination",
                related=[note("the other route", other[name])],
                certain=len(targets) == 2,
            )


@resource_rule("vpc-route-incomplete", _ROUTE, severity="error")
def vpc_route_incomplete(route: ResourceView) -> Iterator[Finding]:
    """A route has no destination, or does not have exactly one target."""
    if all(is_left_out(route[name]) for name in _DESTINATIONS):
        message = "a route needs a destination, such as `DestinationCidrBlock`"
        yield Finding(route["DestinationCidrBlock"], message, detail="destination")
    targets = _targets(route)
    if not targets and is_left_out(route["GatewayId"]):
        message = "a route needs a target, such as `GatewayId` or `NatGatewayId`"
        yield Finding(route["GatewayId"], message, detail="target")
    given = [name for name in targets if is_given(route[name])]
    if len(given) > 1:
        message = f"a route has one target, but this has `{given[0]}` and `{given[1]}`"
        yield Finding(route[given[1]].key, message)


def _private_name(endpoint: ResourceView) -> Hashable:
    if endpoint["VpcEndpointType"].literal != "Interface" or not endpoint["PrivateDnsEnabled"].flag:
        return None
    key = key_of(endpoint, endpoint["VpcId"], "AWS::EC2::VPC"), endpoint["ServiceName"].identity
    return None if None in key else (*key, endpoint["ServiceRegion"].identity)


@index(_ENDPOINT)
def _private_names(endpoint: ResourceView) -> Iterator[tuple[Hashable, None]]:
    if (key := _private_name(endpoint)) is not None:
        yield key, None


@resource_rule("endpoint-dns-twice", _ENDPOINT, severity="error")
def endpoint_dns_twice(endpoint: ResourceView) -> Iterator[Finding]:
    """Two interface endpoints of one service in one VPC both have private DNS."""
    if other := _earlier(endpoint, _private_names, _private_name(endpoint)):
        yield Finding(
            endpoint["PrivateDnsEnabled"],
            f"`{other.address}` already holds this service's private DNS name in the VPC",
            "give one endpoint all the subnets, or switch private DNS off for one",
            [note("the other endpoint", other["PrivateDnsEnabled"])],
        )
