"""What Neutron refuses in a network's MTU and its segments."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from heatc.model.views import ResourceView, index
from heatc.rules.clashes import earlier
from heatc.rules.openstack.networking import NETWORKS, SUBNET
from heatc.rules.openstack.neutron_subnet_layout import version_of
from heatc.rules.openstack.neutron_values import number_in
from heatc.rules.rule import Finding, note, resource_rule

_NET, _PROVIDER_NET = NETWORKS
_SEGMENT = "OS::Neutron::Segment"
_TUNNELS = ("vxlan", "gre", "geneve")
# By IP version.
_LEAST_MTU = {4: 68, 6: 1280}
_LAST_VLAN = 4094


@resource_rule("neutron-value-specs-invalid", _NET, severity="error")
def network_value_specs_invalid(network: ResourceView) -> Iterator[Finding]:
    """A value in `value_specs` is not of the form that Neutron takes."""
    mtu = network["value_specs"]["mtu"]
    number = number_in(mtu)
    if (mtu.text is not None and number is None) or (number or 0) < 0:
        yield Finding(mtu, f"`mtu` must be a number of bytes, not `{mtu}`")


@resource_rule("network-mtu-too-small", SUBNET, severity="error")
def network_mtu_too_small(subnet: ResourceView) -> Iterator[Finding]:
    """A network's MTU is too small for the IP version of one of its subnets."""
    network = subnet.referent(subnet["network"], _NET)
    if network is None:
        return
    mtu = network["value_specs"]["mtu"]
    # An MTU of 0 stands for the cloud's default.
    number = number_in(mtu) or 0
    if number > 0 and (version := version_of(subnet)) and number < _LEAST_MTU[version]:
        message = f"an `mtu` of {mtu} is too small for an IPv{version} subnet"
        help = f"raise it to {_LEAST_MTU[version]} or more"
        yield Finding(mtu, message, help, [note("the subnet", subnet)])


@resource_rule("segment-invalid", _PROVIDER_NET, severity="error", only_if_sound=True)
def segment_invalid(network: ResourceView) -> Iterator[Finding]:
    """A provider network's type, physical network and segmentation id do not go together."""
    kind, tag = network["network_type"], network["segmentation_id"]
    number, has_no_physical = number_in(tag), network["physical_network"].is_unset
    if tag.text and number is None:
        yield Finding(tag, f"`segmentation_id` must be a whole number, not `{tag}`")
    elif kind.text == "vlan" and number is not None and not 1 <= number <= _LAST_VLAN:
        yield Finding(tag, f"a VLAN's `segmentation_id` must be 1 to {_LAST_VLAN}, not {tag}")
    elif kind.text == "vlan" and number is not None and has_no_physical:
        yield Finding(tag, "a VLAN with a `segmentation_id` needs a `physical_network`")
    elif kind.text == "flat" and has_no_physical:
        yield Finding(kind, "a flat network needs a `physical_network`")


def _segment_of(resource: ResourceView) -> Hashable:
    """What no other network can have. None if it is not known, or if Neutron chooses it."""
    kind, physical = resource["network_type"].text or "", resource["physical_network"].identity
    tag = number_in(resource["segmentation_id"])
    parts = {"flat": [physical], "vlan": [physical, tag], **{one: [tag] for one in _TUNNELS}}
    return (kind, *parts[kind]) if kind in parts and None not in parts[kind] else None


@index(_PROVIDER_NET, _SEGMENT)
def _segments(resource: ResourceView) -> Iterator[tuple[Hashable, int]]:
    if segment := _segment_of(resource):
        yield segment, 0


@resource_rule("segment-twice", _PROVIDER_NET, _SEGMENT, severity="error", only_if_sound=True)
def segment_twice(resource: ResourceView) -> Iterator[Finding]:
    """Two networks ask for the same segment."""
    if first := earlier(resource, _segments, _segment_of(resource)):
        kind = resource["network_type"]
        key = "physical_network" if kind.text == "flat" else "segmentation_id"
        message = f"`{first.resource.address}` already has the {kind} segment `{resource[key]}`"
        related = [note("first here", first.resource[key])]
        yield Finding(resource[key], message, f"choose another `{key}`", related)
