"""The dependencies that Heat adds by itself, where two resources name the same network or router.

Heat compares the properties on placeholders, where all new networks look alike. An edge is kept
only if it also may hold for the real values.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related, warning
from heatc.intrinsics import logic
from heatc.ir import types
from heatc.ir.identity import Identities
from heatc.ir.operations import Op
from heatc.ir.ordering import in_order
from heatc.ir.program import Edge, Resource
from heatc.ir.values import Unknown, Value, is_known, is_secret

# Stands for a value that makes the resource wait for every provider.
_ANY = object()
Wanted = Callable[[Value], list[Value]]


def _at(*path: str) -> Wanted:
    def wanted(properties: Value) -> list[Value]:
        for key in path:
            properties = logic.members_of(properties)
            if not isinstance(properties, dict) or key not in properties:
                return []
            properties = properties[key]
        return [properties]

    return wanted


def _server_networks(properties: Value) -> list[Value]:
    found = []
    for networks in _at("networks")(properties):
        for entry in _entries(networks):
            found += [network or _ANY for network in _at("network")(entry)] or [_ANY]
    return found


def _entries(items: Value) -> list[Value]:
    items = logic.members_of(items)
    return items if isinstance(items, list) else [items] if type(items) is Unknown else []


@lean.dataclass(frozen=True)
class _Rule:
    waiter: str
    wanted: Wanted
    provider: str
    offered: Wanted
    reason: str


_N = "OS::Neutron::"
_SUBNET, _INTERFACE, _GATEWAY = f"{_N}Subnet", f"{_N}RouterInterface", f"{_N}RouterGateway"
_ON_NETWORK, _OF_ROUTER = "is on the same network", "belongs to the same router"
_gateway = _at("external_gateway_info", "network")
_RULES = (
    _Rule(f"{_N}Port", _at("network"), _SUBNET, _at("network"), _ON_NETWORK),
    _Rule("OS::Nova::Server", _server_networks, _SUBNET, _at("network"), "may be on its network"),
    _Rule(f"{_N}Router", _gateway, _SUBNET, _at("network"), _ON_NETWORK),
    _Rule(_GATEWAY, _at("router_id"), _INTERFACE, _at("router"), _OF_ROUTER),
    _Rule(_GATEWAY, _at("network"), _SUBNET, _at("network"), _ON_NETWORK),
    _Rule(f"{_N}FloatingIP", _at("floating_network"), _GATEWAY, _at("network"), _ON_NETWORK),
    _Rule(f"{_N}FloatingIP", _at("floating_network"), f"{_N}Router", _gateway, _ON_NETWORK),
    _Rule(f"{_N}ExtraRoute", _at("router_id"), _INTERFACE, _at("router"), _OF_ROUTER),
    _Rule(f"{_N}ExtraRoute", _at("router_id"), _GATEWAY, _at("router_id"), _OF_ROUTER),
    _Rule(f"{_N}ExtraRouteSet", _at("router"), _INTERFACE, _at("router"), _OF_ROUTER),
    _Rule(
        "AWS::EC2::VPCGatewayAttachment",
        _at("VpcId"),
        "AWS::EC2::RouteTable",
        _at("VpcId"),
        "is in the same VPC",
    ),
)
# These wait for the interfaces on a port's subnets: on all of them, or on the first.
_THROUGH_PORTS = {
    f"{_N}FloatingIP": None,
    f"{_N}FloatingIPAssociation": 1,
    f"{_N}FloatingIPPortForward": 1,
}


def _early(resource: Resource) -> Value:
    return resource.properties if resource.placeholders is None else resource.placeholders


class HeatEdges:
    def __init__(self, resources: Sequence[Resource], identities: Identities) -> None:
        self.identities = identities
        self.by_name = {resource.name: resource for resource in resources}
        self.by_type: dict[str, list[Resource]] = defaultdict(list)
        for resource in resources:
            if resource.external_id is None:
                self.by_type[resource.type].append(resource)

    def real(self) -> Iterator[tuple[Resource, Edge]]:
        for rule in _RULES:
            if rule.waiter in self.by_type and rule.provider in self.by_type:
                yield from self._by_rule(rule)
        if _INTERFACE in self.by_type and not self.by_type.keys().isdisjoint(_THROUGH_PORTS):
            interfaces = self._interfaces_by_key()
            for type_name, most in _THROUGH_PORTS.items():
                for waiter in self.by_type.get(type_name, ()):
                    yield from self._through_ports(waiter, most, interfaces)

    def false_cycles(self, resources: Mapping[str, Resource]) -> Iterator[Diagnostic]:
        """Heat may close a cycle with edges that only its empty ids cause."""
        targets = {
            name: [e.target for e in one.edges if e.when is True] for name, one in resources.items()
        }
        for number, (waiters, providers) in enumerate(self._on_placeholders()):
            # No resource has a name with a slash.
            targets[f"/{number}"] = [provider.name for provider in providers]
            for waiter in waiters:
                targets[waiter.name].append(f"/{number}")
        for names in (
            in_order(targets, targets.__getitem__)[1] if len(targets) > len(resources) else ()
        ):
            hub = next(index for index, name in enumerate(names) if name not in resources)
            waiter, provider = resources[names[hub - 1]], resources[names[(hub + 1) % len(names)]]
            message = (
                f"this is sound, but Heat cannot tell new networks and routers apart, so it makes "
                f"`{waiter.name}` wait for `{provider.name}` and then finds a cycle"
            )
            help = f"move `{waiter.name}` or `{provider.name}` into a nested template"
            yield warning(
                Code.HEAT_PRECHECK,
                waiter.span,
                message,
                help,
                (Related(f"`{provider.name}`", provider.span),),
            )

    def _on_placeholders(self) -> Iterator[tuple[list[Resource], list[Resource]]]:
        """Sets of resources that wait for all of another set, only because ids are empty."""
        for rule in _RULES:
            if rule.waiter in self.by_type and rule.provider in self.by_type:
                waiters = [
                    one for one in self.by_type[rule.waiter] if self._waits_for_blanks(rule, one)
                ]
                providers = [
                    one for one in self.by_type[rule.provider] if rule.offered(_early(one)) == [""]
                ]
                if waiters and providers:
                    yield waiters, providers

    def _waits_for_blanks(self, rule: _Rule, waiter: Resource) -> bool:
        wanted = rule.wanted(_early(waiter))
        return bool(wanted) if rule.wanted is _server_networks else wanted == [""]

    def _by_rule(self, rule: _Rule) -> Iterator[tuple[Resource, Edge]]:
        everyone = self.by_type[rule.provider]
        definite: dict[int, list[Resource]] = defaultdict(list)
        vague: list[Resource] = []
        for provider in everyone:
            for offered in rule.offered(provider.properties):
                (definite[self.identities.of(offered)] if _is_definite(offered) else vague).append(
                    provider
                )
        for waiter in self.by_type[rule.waiter]:
            wanted = rule.wanted(waiter.properties)
            providers = everyone
            if all(one is not _ANY and _is_definite(one) for one in wanted):
                found = (definite.get(self.identities.of(one), ()) for one in wanted)
                providers = (
                    [provider for some in (*found, vague) for provider in some] if wanted else []
                )
            early = rule.wanted(_early(waiter))
            for provider in providers:
                offered = rule.offered(_early(provider))
                blank = rule.wanted is _server_networks and offered == [""]
                when = blank or logic.any_of([self._same(a, b) for a in early for b in offered])
                if when is not False:
                    yield waiter, Edge(provider.name, "implicit", when, waiter.span, rule.reason)

    def _same(self, first: Value, second: Value) -> Value:
        if first is _ANY or self.identities.of(first) == self.identities.of(second):
            return True
        if first == "" or second == "":
            # Either arm of an open `if` may be a new resource's id, which is empty here too.
            other = second if first == "" else first
            if type(other) is Unknown and other.op is Op.IF:
                condition, then, otherwise = other.args
                then, otherwise = self._same(then, ""), self._same(otherwise, "")
                is_plain = then is True and otherwise is False
                return condition if is_plain else logic.choice(condition, then, otherwise)
        if (is_known(first) and is_known(second)) or not first or not second:
            return False
        if _is_definite(first) and _is_definite(second):
            return False
        pair = (logic.otherwise(first, None), logic.otherwise(second, None))
        return Unknown(Op.EQUALS, pair, types.BOOLEAN, secret=any(map(is_secret, pair)))

    def _interfaces_by_key(self) -> Mapping[Hashable, list[int]]:
        """Their positions, under the keys by which `_keys_of_port` looks for them."""
        found: dict[Hashable, list[int]] = defaultdict(list)
        for position, interface in enumerate(self.by_type[_INTERFACE]):
            real, early = _subnet_of(interface.properties), _subnet_of(_early(interface))
            keys: list[Hashable] = ["subnet", ("subnet", self._key(real))]
            if early is None:
                networks = self._networks_of(real)
                keys += ["network", ("network", self._key(networks[0]) if networks else None)]
            for key in keys:
                found[key].append(position)
        return found

    def _keys_of_port(self, port: Resource, most: int | None) -> list[Hashable]:
        """A port that names no subnet is compared by its network."""
        kind, values = "subnet", _subnets_of(port.properties, most)
        if not values:
            if most is not None:
                return []
            kind, values = "network", _at("network")(port.properties)
        keys = list(map(self._key, values))
        return [(kind, key) for key in (*keys, None)] if keys and None not in keys else [kind]

    def _key(self, value: Value) -> int | None:
        """None for a value that may be equal to any other."""
        return self.identities.of(value) if _is_definite(value) else None

    def _through_ports(
        self, waiter: Resource, most: int | None, interfaces: Mapping[Hashable, list[int]]
    ) -> Iterator[tuple[Resource, Edge]]:
        targets = (self.by_name.get(edge.target) for edge in waiter.edges if edge.why != "implicit")
        ports = [port for port in targets if port is not None and port.type == f"{_N}Port"]
        keys = [key for port in ports for key in self._keys_of_port(port, most)]
        for position in sorted({at for key in keys for at in interfaces.get(key, ())}):
            interface = self.by_type[_INTERFACE][position]
            when = logic.any_of([self._is_on(port, interface, most) for port in ports])
            if when is not False:
                yield (
                    waiter,
                    Edge(interface.name, "implicit", when, waiter.span, "is on its port's subnet"),
                )

    def _is_on(self, port: Resource, interface: Resource, most: int | None) -> Value:
        real, early = _subnet_of(interface.properties), _subnet_of(_early(interface))
        subnets = _subnets_of(port.properties, most)
        if not subnets:
            return most is None and self._may_share_network(port, real, early)
        if all(
            _is_definite(one) and _is_definite(real) and self._same(one, real) is False
            for one in subnets
        ):
            return False
        return logic.any_of([self._same(one, early) for one in _subnets_of(_early(port), most)])

    def _may_share_network(self, port: Resource, subnet: Value, early: Value) -> bool:
        """For a subnet that exists already, Heat asks Neutron, which a compiler cannot."""
        if early is not None:
            return False
        networks = [*_at("network")(port.properties), *self._networks_of(subnet)]
        return len(networks) < 2 or self._same(*networks) is not False

    def _networks_of(self, subnet: Value) -> list[Value]:
        """That of a subnet which this stack makes, or none."""
        if type(subnet) is not Unknown or subnet.op is not Op.REF:
            return []
        made = self.by_name.get(subnet.args[0].rpartition("/")[2])
        return _at("network")(made.properties) if made else []


def _subnet_of(holder: Value) -> Value:
    return next(iter(_at("subnet")(holder)), None) or None


def _subnets_of(port: Value, most: int | None) -> list[Value]:
    entries = [one for items in _at("fixed_ips")(port) for one in _entries(items)]
    return list(map(_subnet_of, entries[:most]))


def _is_definite(value: Value) -> bool:
    """Whether it is known, or a new resource's id. Two such values are equal only if identical."""
    return is_known(value) or (type(value) is Unknown and value.op is Op.REF)
