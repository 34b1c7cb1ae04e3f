"""How volumes are attached to servers: by an attachment, or by a server's own mappings."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from heatc.model.value_views import Spot, ValueView
from heatc.model.views import ResourceView, index
from heatc.rules.openstack.networking import SERVER
from heatc.rules.rule import Finding, note, resource_rule

VOLUME = "OS::Cinder::Volume"
VOLUME_TYPE = "OS::Cinder::VolumeType"
DISKS = "block_device_mapping_v2"
OLDER_DISKS = "block_device_mapping"
# The only spelling that turns on a flag in a volume type's `metadata`.
IS_TRUE = "<is> True"

_ATTACHMENT = "OS::Cinder::VolumeAttachment"
_DEVICE = re.compile("/dev/[a-z]+[0-9]*$")
# Nova tells drives apart by these letters alone: `/dev/vdb`, `sdb` and `/dev/xvdb1` are one.
_DRIVE_LETTERS = re.compile("(?:/dev/)?(?:xv|[vsh])d([a-z]+)[0-9]*$")


@resource_rule("attachment-mountpoint-invalid", _ATTACHMENT, severity="error")
def mountpoint_invalid(attachment: ResourceView) -> Iterator[Finding]:
    """An attachment's `mountpoint` is not the name of a device."""
    given = attachment["mountpoint"]
    if given.text and not _DEVICE.match(given.text):
        yield Finding(
            given,
            f"`mountpoint` takes a device such as `/dev/vdb`, not `{given}`",
            "leave it out to have Nova choose; the server itself must mount the file system",
        )


def _server_key(user: ResourceView) -> Hashable:
    """The same for a server and for the attachments to it. None if the server is not known."""
    if user.is_a(SERVER):
        return user.address
    server = user.referent(user["instance_uuid"], SERVER)
    return user["instance_uuid"].identity if server is None else server.address


def _volumes_of(user: ResourceView) -> list[ValueView]:
    if user.is_a(SERVER):
        # Heat keeps only the last of the older mappings that have one device name.
        older = {disk["device_name"].identity: disk for disk in user[OLDER_DISKS]}
        volumes = [disk["volume_id"] for disk in (*user[DISKS], *older.values())]
    else:
        volumes = [user["volume_id"]]
    return [volume for volume in volumes if volume.is_set]


@index(SERVER, _ATTACHMENT)
def _users_by_volume(user: ResourceView) -> Iterator[tuple[Hashable, tuple[int, Spot]]]:
    """Under the volume, and again under the volume and the server."""
    for position, volume in enumerate(_volumes_of(user)):
        yield volume.identity, (position, volume.spot)
        if (server := _server_key(user)) is not None:
            yield (volume.identity, server), (position, volume.spot)


def _serves_one_server(volume: ResourceView) -> bool:
    """Whether its type is known not to allow more. Heat never sends the `multiattach` property."""
    if volume["volume_type"].is_unset:
        return all(volume[name].is_unset for name in ("snapshot_id", "source_volid", "backup_id"))
    kind = volume.referent(volume["volume_type"], VOLUME_TYPE)
    if kind is None:
        return False
    flag = kind["metadata"]["multiattach"]
    return flag.is_unset or flag.text not in (None, IS_TRUE)


def _earlier_use(user: ResourceView, position: int, key: Hashable) -> tuple[str, Spot] | None:
    first = next(user.find(_users_by_volume, key), None)
    if first is None or (first.resource, first.item[0]) == (user, position):
        return None
    return first.resource.address, first.item[1]


def volumes_used_twice(user: ResourceView) -> Iterator[Finding]:
    """For a server or an attachment. Each has its own rule, as a stack may have only one kind."""
    for position, given in enumerate(_volumes_of(user)):
        volume = user.referent(given, VOLUME)
        if earlier := _earlier_use(user, position, (given.identity, _server_key(user))):
            message, help = f"the volume `{given}` is attached to the same server twice", ""
        elif (earlier := _earlier_use(user, position, given.identity)) is None:
            continue
        elif volume is not None and _serves_one_server(volume):
            message = f"`{earlier[0]}` attaches the volume `{given}` too, and it can serve only one"
            help = (
                "give each server a volume of its own, or give the volume a `volume_type` "
                f"that has `multiattach: {IS_TRUE}`"
            )
        else:
            continue
        yield Finding(given, message, help, [note("it is first attached here", earlier[1])])


@resource_rule("attachment-volume-shared", _ATTACHMENT, severity="error")
def volume_shared(attachment: ResourceView) -> Iterator[Finding]:
    """A volume is attached twice."""
    return volumes_used_twice(attachment)


def _drive(device: ValueView) -> str | None:
    found = _DRIVE_LETTERS.match(device.text or "")
    return found and found[1]


@index(SERVER, _ATTACHMENT)
def _users_by_drive(user: ResourceView) -> Iterator[tuple[Hashable, Spot]]:
    mapped = (disk["device_name"] for name in (DISKS, OLDER_DISKS) for disk in user[name])
    for device in (user["mountpoint"], *mapped):
        if (drive := _drive(device)) and (server := _server_key(user)) is not None:
            yield (server, drive), device.spot


@resource_rule("attachment-device-twice", _ATTACHMENT, only_if_sound=True)
def device_twice(attachment: ResourceView) -> Iterator[Finding]:
    """An attachment asks for a device that another disk of the server has."""
    given = attachment["mountpoint"]
    drive = _drive(given)
    if drive is None:
        return
    help = "choose another letter, or leave `mountpoint` out"
    first = next(attachment.find(_users_by_drive, (_server_key(attachment), drive)), None)
    if first is not None and first.resource != attachment:
        message = f"`{first.resource.address}` has the drive `{given}` on the same server"
        yield Finding(given, message, help, [note("it is first used here", first.item)])
    elif drive == "a":
        yield Finding(given, f"`{given}` is the server's root disk", help)
