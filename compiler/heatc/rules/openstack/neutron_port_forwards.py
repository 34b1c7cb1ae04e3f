"""What Neutron refuses in port forwards. Their way to the port is checked with the floating IPs."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.bindings import FORWARD, bindings_by_floating_ip, bindings_by_port
from heatc.rules.openstack.routing import key_of
from heatc.rules.rule import Finding, note, resource_rule

# Each end of a forward must be unique: the property with its port number, and the rest of it.
_ENDS = {
    "external_port": ("floating_ip", "protocol"),
    "internal_port_number": ("internal_port", "internal_ip_address", "protocol"),
}


@resource_rule("port-forward-without-port-number", FORWARD, severity="error")
def without_port_number(forward: ResourceView) -> Iterator[Finding]:
    """A port forward has no `internal_port_number`."""
    if forward["internal_port_number"].is_unset:
        yield Finding(
            forward,
            "Heat cannot create a port forward without an `internal_port_number`",
            "add it, even if it is the same as `external_port`",
        )


@resource_rule("port-forward-protocol", FORWARD, severity="error")
def protocol(forward: ResourceView) -> Iterator[Finding]:
    """A port forward has a protocol that Heat allows and Neutron does not."""
    if forward["protocol"].text == "icmp6":
        yield Finding(forward["protocol"], "Neutron cannot forward `icmp6`, though Heat allows it")


def _end(forward: ResourceView, number: str) -> Hashable | None:
    parts = [key_of(forward, forward[name]) for name in (number, *_ENDS[number])]
    return None if None in parts else (number, *parts)


@index(FORWARD)
def _forwards_by_end(forward: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    for number in _ENDS:
        if (end := _end(forward, number)) is not None:
            yield end, forward[number].spot


@resource_rule("port-forward-duplicate", FORWARD, severity="error")
def duplicate(forward: ResourceView) -> Iterator[Finding]:
    """Two port forwards start, or end, at the same address, protocol and port number."""
    for number in _ENDS:
        first = next(forward.find(_forwards_by_end, _end(forward, number)), None)
        if first is not None and first.resource != forward:
            yield Finding(
                forward[number],
                f"`{first.resource.address}` has the same `{number}` on the same address",
                "give each forward a number of its own",
                [note("here", first.item)],
            )
            return


@resource_rule("port-forward-on-associated", FORWARD, severity="error")
def on_associated(forward: ResourceView) -> Iterator[Finding]:
    """A port forward uses a floating IP or a port that is bound as a whole."""
    floating_ip, port = forward["floating_ip"], forward["internal_port"]
    if bound := next(forward.find(bindings_by_floating_ip, key_of(forward, floating_ip)), None):
        yield Finding(
            floating_ip,
            f"`{floating_ip}` is bound to a port as a whole, so it cannot forward single ports",
            "use a floating IP that is bound to nothing",
            [note("it is bound here", bound.item.spot)],
        )
    elif bound := next(forward.find(bindings_by_port, key_of(forward, port)), None):
        yield Finding(
            port,
            f"`{port}` has a floating IP of its own, so nothing can be forwarded to it",
            "remove the forward or that floating IP",
            [note("it is bound here", bound.item.spot)],
            # The other way round, only a distributed router refuses.
            certain=bound.item.is_new_port and forward.waits_for(bound.resource),
        )
