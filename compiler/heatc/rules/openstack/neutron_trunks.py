"""What Neutron refuses in a trunk."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.clashes import earlier, repeats
from heatc.rules.openstack.neutron_values import are_in_order
from heatc.rules.rule import Finding, note, resource_rule

_TRUNK = "OS::Neutron::Trunk"


def _ports_in(trunk: ResourceView) -> list[ValueView]:
    """The parent, then each subport."""
    return [trunk["port"], *(entry["port"] for entry in trunk["sub_ports"])]


@index(_TRUNK)
def _trunks_by_port(trunk: ResourceView) -> Iterator[tuple[Hashable, int]]:
    for position, port in enumerate(_ports_in(trunk)):
        if port.identity is not None:
            yield port.identity, position


@resource_rule("trunk-port-twice", _TRUNK, severity="error")
def trunk_port_twice(trunk: ResourceView) -> Iterator[Finding]:
    """A port has two places among the trunks."""
    for position, port in enumerate(_ports_in(trunk)):
        if first := earlier(trunk, _trunks_by_port, port.identity, position):
            role, other = "a subport" if first.item else "the parent", first.resource
            yield Finding(
                port.key,
                f"the port `{port}` is already {role} of `{other.address}`",
                "make a port for each place in a trunk",
                [note("first here", _ports_in(other)[first.item])],
                # Only a port that is a parent twice, or a subport twice, breaks a unique key.
                certain=other == trunk
                or bool(first.item) == bool(position)
                or are_in_order(trunk, other),
            )


@resource_rule("trunk-vlan-twice", _TRUNK, severity="error")
def trunk_vlan_twice(trunk: ResourceView) -> Iterator[Finding]:
    """Two subports of a trunk have the same `segmentation_id`."""
    tags = (entry["segmentation_id"] for entry in trunk["sub_ports"])
    for tag, first in repeats(tags, lambda one: one.identity):
        message = f"two subports have the `segmentation_id` {tag}"
        yield Finding(tag, message, "give each subport its own", [note("first here", first)])
