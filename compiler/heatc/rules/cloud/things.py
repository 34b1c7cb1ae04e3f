"""What a name or an id stands for in a snapshot, as Heat finds it. This file holds no rules."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from heatc.catalog.inventory import Inventory
from heatc.catalog.snapshot import FloatingIp, Image, Named, SecurityGroup
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.networking import NETWORKS, PORT, SERVER, SUBNET
from heatc.rules.openstack.neutron_values import sent

T = TypeVar("T", bound=Named | FloatingIp)


class Kind(NamedTuple):
    noun: str
    # The field of a snapshot that lists them.
    field: str
    # The types that make one, and the property that names it.
    makers: tuple[str, ...] = ()
    named_by: str = "name"
    takes_names: bool = True
    # Set where the service's database compares the names. MySQL ignores case and trailing spaces.
    may_ignore_case: bool = True


def _octavia(noun: str, field: str, type_name: str) -> Kind:
    return Kind(noun, field, (f"OS::Octavia::{type_name}",))


# By the catalog's kinds of id, and then those that it has no word for.
KINDS = {
    "Image": Kind("image", "images", ("OS::Glance::WebImage",)),
    "Flavor": Kind("flavor", "flavors", ("OS::Nova::Flavor",), may_ignore_case=False),
    "KeyPair": Kind("key pair", "key_pairs", ("OS::Nova::KeyPair",)),
    "Server": Kind("server", "servers", (SERVER,), takes_names=False),
    "ServerGroup": Kind("server group", "server_groups", takes_names=False),
    "Volume": Kind("volume", "volumes", ("OS::Cinder::Volume",), takes_names=False),
    "VolumeSnapshot": Kind("volume snapshot", "volume_snapshots", takes_names=False),
    "VolumeBackup": Kind("volume backup", "volume_backups", takes_names=False),
    "VolumeType": Kind(
        "volume type", "volume_types", ("OS::Cinder::VolumeType",), may_ignore_case=False
    ),
    "Network": Kind("network", "networks", NETWORKS),
    "Subnet": Kind("subnet", "subnets", (SUBNET,)),
    "Router": Kind("router", "routers", ("OS::Neutron::Router",)),
    "Port": Kind("port", "ports", (PORT,)),
    "FloatingIP": Kind("floating IP", "floating_ips"),
    "SecurityGroup": Kind("security group", "security_groups", ("OS::Neutron::SecurityGroup",)),
    "QosPolicy": Kind("QoS policy", "qos_policies", ("OS::Neutron::QoSPolicy",)),
    "SubnetPool": Kind("subnet pool", "subnet_pools", ("OS::Neutron::SubnetPool",)),
    "AddressScope": Kind("address scope", "address_scopes", ("OS::Neutron::AddressScope",)),
    "LoadBalancer": _octavia("load balancer", "load_balancers", "LoadBalancer"),
    "Listener": _octavia("listener", "listeners", "Listener"),
    "Pool": _octavia("pool", "load_balancer_pools", "Pool"),
    "L7Policy": _octavia("L7 policy", "l7_policies", "L7Policy"),
    "OctaviaFlavor": _octavia("load balancer flavor", "load_balancer_flavors", "Flavor"),
    "OctaviaAvailabilityZone": _octavia(
        "availability zone for load balancers", "load_balancer_zones", "AvailabilityZone"
    ),
    "ComputeZone": Kind(
        "availability zone for servers",
        "compute_zones",
        ("OS::Nova::HostAggregate",),
        named_by="availability_zone",
        may_ignore_case=False,
    ),
    "VolumeZone": Kind("availability zone for volumes", "volume_zones", may_ignore_case=False),
}
NETWORK_KIND, SUBNET_KIND, PORT_KIND = KINDS["Network"], KINDS["Subnet"], KINDS["Port"]
ROUTER_KIND, IMAGE_KIND, FLAVOR_KIND = KINDS["Router"], KINDS["Image"], KINDS["Flavor"]
VOLUME_KIND, GROUP_KIND = KINDS["Volume"], KINDS["SecurityGroup"]


def folded(text: str) -> str:
    return text.casefold().rstrip(" ")


def name_of(thing: Any) -> str:
    """A zone is only a text, and a floating IP goes by its address."""
    if isinstance(thing, FloatingIp):
        return thing.address
    return thing.name if isinstance(thing, Named) else str(thing)


def id_of(thing: Any) -> str:
    return thing if isinstance(thing, str) else str(thing.id)


def label(thing: Any) -> str:
    return name_of(thing) or id_of(thing)


def _id_keys(thing: Any) -> list[str]:
    return [id_of(thing)]


def _folded_keys(thing: Any) -> list[str]:
    # Heat looks for an image's name in a plain listing.
    is_listed = not isinstance(thing, Image) or thing.listed
    return [folded(id_of(thing)), *([folded(name_of(thing))] if is_listed else ())]


def all_of(cloud: Inventory, kind: Kind) -> Sequence[Any] | None:
    things: Sequence[Any] | None = getattr(cloud.contents, kind.field)
    return things


def by_id(cloud: Inventory, things: Sequence[T] | None, wanted: str | None) -> T | None:
    return next(iter(cloud.grouped(things, _id_keys).get(wanted, ())), None)


class Matches(NamedTuple):
    # The one with that id, or else all with that name.
    exact: Sequence[Any]
    # Those that differ from it only in case.
    loose: Sequence[Any]


def look_up(cloud: Inventory, kind: Kind, text: str, *, own_only: bool = False) -> Matches:
    """With `own_only`, a security group's name counts only within the project."""
    alike = cloud.grouped(all_of(cloud, kind), _folded_keys).get(folded(text), ())
    if same_id := [one for one in alike if id_of(one) == text]:
        return Matches(same_id, ())
    if own_only:
        ours = ("", cloud.contents.project.id)
        alike = [
            one for one in alike if not isinstance(one, SecurityGroup) or one.project_id in ours
        ]
    exact = [one for one in alike if name_of(one) == text]
    return Matches(exact, [one for one in alike if one not in exact])


_MADE_BY: Mapping[str, Kind] = {name: kind for kind in KINDS.values() for name in kind.makers}


@index(*_MADE_BY)
def _makers(maker: ResourceView) -> Iterator[tuple[Hashable, str | None]]:
    """By the field and the name; under None for a name that is not known."""
    kind = _MADE_BY.get(maker.type_name)
    if kind is not None and not maker.is_external:
        for name in (sent(maker, kind.named_by), maker["flavorid"]):
            if not name.is_unset:
                yield (kind.field, None if name.text is None else folded(name.text)), name.text


def makers_of(asker: ResourceView, kind: Kind, text: str) -> Iterator[ResourceView]:
    """The stack's resources that may make a thing of that name."""
    for key in (folded(text), None) if kind.takes_names else ():
        found = (match.resource for match in asker.find(_makers, (kind.field, key)))
        yield from (one for one in found if one != asker)


def sure_maker(asker: ResourceView, kind: Kind, text: str) -> ResourceView | None:
    """The first that is certain to make one."""
    found = asker.find(_makers, (kind.field, folded(text))) if kind.takes_names else ()
    return next((one.resource for one in found if one.item == text and one.resource != asker), None)


def existing(asker: ResourceView, kind: Kind, value: ValueView) -> Any:
    """The thing in the snapshot that a value is certain to stand for, or None."""
    cloud = asker.snapshot
    if cloud is None or not (text := value.text):
        return None
    exact, loose = look_up(cloud, kind, text)
    if len(exact) != 1 or (loose and kind.may_ignore_case):
        return None
    (thing,) = exact
    # What the stack has made itself, the update may change.
    if cloud.owned and cloud.may_own(id_of(thing)) and any(makers_of(asker, kind, name_of(thing))):
        return None
    if id_of(thing) == text:
        return thing
    return thing if kind.takes_names and sure_maker(asker, kind, text) is None else None
