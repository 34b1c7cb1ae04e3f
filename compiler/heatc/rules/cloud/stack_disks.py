"""Servers and volumes against the images, flavors and volumes that the cloud has."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.catalog.snapshot import Flavor, Image, Server, Volume, VolumeCopy
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.cloud.things import (
    FLAVOR_KIND,
    IMAGE_KIND,
    KINDS,
    VOLUME_KIND,
    existing,
    label,
)
from heatc.rules.openstack.cinder_attachments import DISKS, OLDER_DISKS, VOLUME
from heatc.rules.openstack.networking import SERVER
from heatc.rules.rule import Finding, note, resource_rule

INSTANCE = "AWS::EC2::Instance"
_ATTACHMENT = "OS::Cinder::VolumeAttachment"
_GIB = 2**30
_SOURCES = {"source_volid": "Volume", "snapshot_id": "VolumeSnapshot", "backup_id": "VolumeBackup"}


def flavor_given(server: ResourceView) -> ValueView:
    return server["InstanceType" if server.type_name == INSTANCE else "flavor"]


def _image_given(resource: ResourceView) -> ValueView:
    return resource["ImageId" if resource.type_name == INSTANCE else "image"]


def flavor_of(server: ResourceView) -> Flavor | None:
    """The one in the cloud, or the one that the stack makes."""
    made = server.referent(flavor_given(server), "OS::Nova::Flavor")
    if made is None:
        found: Flavor | None = existing(server, FLAVOR_KIND, flavor_given(server))
        return found
    vcpus, ram, disk = (made[name].integer for name in ("vcpus", "ram", "disk"))
    if vcpus is None or ram is None or disk is None:
        return None
    return Flavor(made.name, "", vcpus, ram, disk)


def _gigabytes(size: int | None) -> int:
    return -(-(size or 0) // _GIB)


def _room_for(image: Image) -> int:
    """The least size of a volume that Cinder makes from it."""
    return max(image.min_disk, _gigabytes(image.size), _gigabytes(image.virtual_size))


def _misfit_for_flavor(server: ResourceView, image: Image, flavor: Flavor) -> str | None:
    if image.min_ram > flavor.ram:
        return (
            f"{image.min_ram:,} MB of memory, and the flavor `{label(flavor)}` has {flavor.ram:,}"
        )
    # With a disk of 0 Nova takes the image's size, but Heat still holds `min_disk` against it.
    if flavor.disk == 0 and server.type_name == INSTANCE:
        return None
    needed = max(image.min_disk, _gigabytes(image.size) if flavor.disk else 0)
    if needed > flavor.disk:
        return f"{needed:,} GB of disk, and the flavor `{label(flavor)}` has {flavor.disk:,}"
    return None


def _too_small(image: Image, size: ValueView, given: ValueView) -> Iterator[Finding]:
    if size.integer is not None and 0 < size.integer < (needed := _room_for(image)):
        message = f"the image `{label(image)}` needs a volume of {needed:,} GB, and this has {size}"
        yield Finding(size, message, related=[note("the image", given)])


@resource_rule("image-too-large", SERVER, INSTANCE, severity="error")
def image_too_large_for_server(server: ResourceView) -> Iterator[Finding]:
    """An image needs more memory or disk than a server gives it."""
    given = _image_given(server)
    image, flavor = existing(server, IMAGE_KIND, given), flavor_of(server)
    if image and flavor and (misfit := _misfit_for_flavor(server, image, flavor)):
        message = f"the image `{label(image)}` needs {misfit}"
        yield Finding(flavor_given(server), message, related=[note("the image", given)])
    for disk in server[DISKS]:
        is_from_image = disk["volume_id"].is_unset and disk["snapshot_id"].is_unset
        volume = server.referent(disk["volume_id"], VOLUME)
        source = disk["image"] if volume is None or is_from_image else volume["image"]
        image = existing(server, IMAGE_KIND, source) if volume or is_from_image else None
        if image is None:
            continue
        if is_from_image:
            yield from _too_small(image, disk["volume_size"], source)
        boots = given.is_unset and (disk["boot_index"].is_unset or disk["boot_index"].integer == 0)
        if boots and flavor and image.min_ram > flavor.ram:
            message = (
                f"the image `{label(image)}` needs {_misfit_for_flavor(server, image, flavor)}"
            )
            yield Finding(server["flavor"], message, related=[note("the image", source)])


@resource_rule("image-too-large", VOLUME, severity="error")
def image_too_large_for_volume(volume: ResourceView) -> Iterator[Finding]:
    """An image needs a larger volume."""
    if image := existing(volume, IMAGE_KIND, volume["image"]):
        yield from _too_small(image, volume["size"], volume["image"])


@resource_rule("image-not-active", SERVER, INSTANCE, VOLUME, severity="error")
def image_not_active(resource: ResourceView) -> Iterator[Finding]:
    """An image is deactivated, or has no data yet."""
    cloud = resource.snapshot
    is_new = cloud is not None and cloud.is_new(resource.address)
    # Heat looks at a server's own `image` in every update, and at the others only in a create.
    others = [disk["image"] for disk in resource[DISKS]] if is_new else []
    own = [_image_given(resource)] if is_new or resource.type_name == SERVER else []
    for given in (*own, *others):
        image = existing(resource, IMAGE_KIND, given)
        if image and image.status != "active":
            yield Finding(given, f"the image `{label(image)}` is `{image.status}`, not `active`")


@resource_rule("server-local-disk-too-big", SERVER, severity="error", only_if_sound=True)
def local_disk_too_big(server: ResourceView) -> Iterator[Finding]:
    """A server asks for more swap or ephemeral disk than its flavor has."""
    flavor: Flavor | None = existing(server, FLAVOR_KIND, server["flavor"])
    if flavor is None:
        return
    for name, unit, room in (("swap", "MB", flavor.swap), ("ephemeral", "GB", flavor.ephemeral)):
        total = 0
        for disk in server[DISKS]:
            if disk[f"{name}_size"].integer or disk[f"{name}_format"].is_set:
                size = disk[f"{name}_size" if disk["volume_size"].is_unset else "volume_size"]
                # An ephemeral disk with no size takes all that the flavor has.
                total += (room if size.is_unset else size.integer) or 0
                if total > room:
                    message = f"the server asks for {total:,} {unit} of {name} disk"
                    yield Finding(size, f"{message}, but the flavor `{label(flavor)}` has {room:,}")
                    break


def source_of(resource: ResourceView, written: ValueView) -> Volume | VolumeCopy | None:
    """The volume, snapshot or backup in the cloud that a volume or a disk is made from."""
    found = (existing(resource, KINDS[kind], written[key]) for key, kind in _SOURCES.items())
    return next(filter(None, found), None)


@resource_rule("volume-smaller-than-source", VOLUME, SERVER, severity="error")
def smaller_than_source(resource: ResourceView) -> Iterator[Finding]:
    """A volume is smaller than the one that it is a copy of."""
    disks = [(disk, disk["volume_size"]) for disk in (*resource[DISKS], *resource[OLDER_DISKS])]
    # Heat restores a backup at the size that it has.
    own = [(resource.properties, resource["size"])] if resource["backup_id"].is_unset else []
    for written, size in (*own, *disks):
        source = source_of(resource, written)
        if source and size.integer is not None and 0 < size.integer < source.size:
            message = (
                f"the volume has {size} GB, and `{label(source)}`, its source, {source.size:,}"
            )
            yield Finding(size, message)


def _volume_ids(server: Server) -> tuple[str, ...]:
    return server.volume_ids


@resource_rule("attachment-volume-shared", SERVER, _ATTACHMENT, severity="error")
def volume_attached(user: ResourceView) -> Iterator[Finding]:
    """A volume is attached twice."""
    cloud = user.snapshot
    if cloud is None or not cloud.is_new(user.address):
        return
    for disk in (user.properties, *user[DISKS], *user[OLDER_DISKS]):
        volume: Volume | None = existing(user, VOLUME_KIND, disk["volume_id"])
        if volume is None or volume.multiattach is not False:
            continue
        # An attachment has the id of its volume.
        for server in cloud.grouped(cloud.contents.servers, _volume_ids).get(volume.id, ()):
            if not cloud.may_own(server.id, volume.id):
                message = f"the volume `{label(volume)}` is attached to `{label(server)}` already"
                yield Finding(disk["volume_id"], message, "it can serve only one server")


@resource_rule("server-boot-volume-blank", SERVER, severity="error", only_if_sound=True)
def boot_volume_blank(server: ResourceView) -> Iterator[Finding]:
    """A server boots from a volume that has nothing on it."""
    for disk in server[DISKS] if server["image"].is_unset else ():
        volume: Volume | None = existing(server, VOLUME_KIND, disk["volume_id"])
        boots = disk["boot_index"].is_unset or disk["boot_index"].integer == 0
        if volume and boots and volume.bootable is False:
            message = f"the server boots from the volume `{label(volume)}`, which is not bootable"
            yield Finding(disk["volume_id"], message)
