"""A server's block device mappings."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.openstack.cinder_attachments import (
    DISKS,
    OLDER_DISKS,
    VOLUME,
    volumes_used_twice,
)
from heatc.rules.openstack.networking import SERVER
from heatc.rules.openstack.nova_formats import Alphabet, outside_alphabet, too_long
from heatc.rules.rule import Finding, note, resource_rule

_DEVICE_NAME = Alphabet("._/-")
_LOCAL_SOURCES = ("swap_size", "ephemeral_size", "ephemeral_format")
_MOST_CLONES = 8
# The default of `max_local_block_devices`. The root disk counts if it is made from the `image`.
_MOST_LOCAL_DISKS = 3


def _boots(disk: ValueView) -> bool:
    """For a disk from a volume, a snapshot or an image, to which Heat gives index 0 by default."""
    return disk["boot_index"].is_unset or disk["boot_index"].integer == 0


def _is_blank(volume: ResourceView | None) -> bool:
    for _ in range(_MOST_CLONES):
        if volume is None:
            break
        if not all(volume[name].is_unset for name in ("image", "snapshot_id", "backup_id")):
            break
        if volume["source_volid"].is_unset:
            return True
        volume = volume.referent(volume["source_volid"], VOLUME)
    return False


@resource_rule("server-boot-volume-blank", SERVER, severity="error", only_if_sound=True)
def boot_volume_blank(server: ResourceView) -> Iterator[Finding]:
    """A server boots from a volume that has nothing on it."""
    if not server["image"].is_unset:
        return
    older = (disk for disk in server[OLDER_DISKS] if disk["device_name"].text == "vda")
    for disk in (*filter(_boots, server[DISKS]), *older):
        given = disk["volume_id"]
        volume = server.referent(given, VOLUME)
        if volume is not None and _is_blank(volume):
            yield Finding(
                given,
                f"the server boots from the volume `{given}`, which is blank",
                "give the volume an `image`",
                [note("the volume", volume)],
            )


@resource_rule("server-disk-without-size", SERVER, severity="error")
def disk_without_size(server: ResourceView) -> Iterator[Finding]:
    """A disk has a `volume_size` below 1, or is made from an image and has none."""
    for disk in server[DISKS]:
        size = disk["volume_size"]
        if size.integer is not None and size.integer < 1:
            yield Finding(size, f"`volume_size` is {size}, and must be at least 1")
        elif size.is_unset and not disk["image"].is_unset and _has_no_other_source(disk):
            # The snapshot of a server that booted from a volume is an image that brings its own
            # mapping, size included, and Nova takes that in the place of the boot disk.
            yield Finding(
                disk["image"],
                "a disk that is made from an image needs a `volume_size`",
                "add `volume_size`, in gigabytes",
                certain=bool(disk["boot_index"].integer),
            )


def _has_no_other_source(disk: ValueView) -> bool:
    return all(disk[name].is_unset for name in ("volume_id", "snapshot_id", *_LOCAL_SOURCES))


@resource_rule("server-boot-order-broken", SERVER, severity="error", only_if_sound=True)
def boot_order_broken(server: ResourceView) -> Iterator[Finding]:
    """The values of `boot_index` have a gap or a repeat."""
    indexes = [disk["boot_index"] for disk in server[DISKS]]
    if len(indexes) != server[DISKS].length:
        return
    if not all(one.is_unset or one.integer is not None for one in indexes):
        return
    # Heat itself sees to it that exactly one source has index 0.
    later = [one for one in indexes if (one.integer or 0) > 0]
    for wanted, given in enumerate(sorted(later, key=lambda one: one.integer or 0), 1):
        if given.integer != wanted:
            is_repeat = given.integer == wanted - 1
            yield Finding(
                given,
                f"two disks have `boot_index` {given}"
                if is_repeat
                else f"a disk has `boot_index` {given}, but none has {wanted}",
                "number the disks without a gap, or give a data disk `boot_index: -1`",
            )
            return


@resource_rule("server-disk-name-invalid", SERVER, severity="error", only_if_sound=True)
def disk_name_invalid(server: ResourceView) -> Iterator[Finding]:
    """A disk's `device_name` is malformed, or is that of the root disk."""
    for disk in server[DISKS]:
        name = disk["device_name"]
        yield from too_long(name, "the device name")
        yield from outside_alphabet(name, "the device name", _DEVICE_NAME)
        is_volume = all(disk[source].is_unset for source in _LOCAL_SOURCES)
        if is_volume and name.text in ("vda", "/dev/vda") and server["image"].is_set:
            # An image can give its root disk another name.
            yield Finding(
                name,
                f"`{name}` is the root disk, which the server's `image` fills",
                "use `vdb` or later, or leave `device_name` out",
                certain=False,
            )


@resource_rule("server-disk-option-invalid", SERVER, severity="error")
def disk_option_invalid(server: ResourceView) -> Iterator[Finding]:
    """A disk has a `volume_type` though Nova makes no volume for it, or a bus that Nova lacks."""
    for disk in server[DISKS]:
        source = next((one for one in ("volume_id", *_LOCAL_SOURCES) if disk[one].is_set), None)
        if source and disk["volume_type"].is_set:
            yield Finding(
                disk["volume_type"].key,
                f"`volume_type` cannot be used with `{source}`",
                "it is only for a volume that Nova makes from an image or a snapshot",
            )
        if disk["disk_bus"].text == "lame_bus":
            message = "Heat allows the bus `lame_bus`, but Nova has none of that name"
            yield Finding(disk["disk_bus"], message, "use `virtio`, `scsi`, `sata`, `ide` or `usb`")


def _local_size(disk: ValueView, name: str) -> ValueView:
    return disk[name] if disk["volume_size"].is_unset else disk["volume_size"]


@resource_rule("server-local-disk-too-big", SERVER, severity="error", only_if_sound=True)
def local_disk_too_big(server: ResourceView) -> Iterator[Finding]:
    """A server asks for more swap or ephemeral disk than its flavor has."""
    swaps = [disk for disk in server[DISKS] if disk["swap_size"].integer]
    if len(swaps) > 1:
        yield Finding(swaps[1]["swap_size"], "a server can have only one swap disk")
    local = [disk for disk in server[DISKS] if any(disk[one].is_set for one in _LOCAL_SOURCES)]
    if len(swaps) <= 1 and (count := len(local) + server["image"].is_set) > _MOST_LOCAL_DISKS:
        message = f"the server has {count} local disks; by default Nova allows {_MOST_LOCAL_DISKS}"
        yield Finding(server[DISKS].key, message, "use volumes for some", certain=False)
    flavor = server.referent(server["flavor"], "OS::Nova::Flavor")
    if flavor is None:
        return
    for name, unit in (("swap", "MB"), ("ephemeral", "GB")):
        room, total = flavor[name].integer, 0
        for disk in server[DISKS] if room is not None else ():
            if disk[f"{name}_size"].integer or disk[f"{name}_format"].is_set:
                size = _local_size(disk, f"{name}_size")
                # An ephemeral disk with no size takes all that the flavor has.
                total += (room if size.is_unset else size.integer) or 0
                if total > (room or 0):
                    yield Finding(
                        size,
                        f"the server asks for {total:,} {unit} of {name} disk, "
                        f"but the flavor `{flavor.name}` has {room:,}",
                        related=[note(f"its `{name}`", flavor[name])],
                    )
                    break


@resource_rule("attachment-volume-shared", SERVER, severity="error")
def mapped_volume_shared(server: ResourceView) -> Iterator[Finding]:
    """A volume is attached twice."""
    return volumes_used_twice(server)
