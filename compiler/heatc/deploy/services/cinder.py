"""Cinder's types."""

from __future__ import annotations

import functools
import json
from collections.abc import Callable, Set
from typing import Any
from urllib.parse import quote

from heatc.deploy.calls import CINDER, NOVA, Client
from heatc.deploy.collection import Collection, Thing
from heatc.deploy.errors import DeployError, Refused
from heatc.deploy.job import MAIN, SNAPSHOT, Job, found_by
from heatc.deploy.mapping import TypeMapping, given
from heatc.deploy.services.nova_base import IMAGES, SERVERS
from heatc.deploy.state import Part

VOLUMES = Collection(CINDER, "volumes", "volume", "volumes", "volumes/detail")
BACKUPS = Collection(CINDER, "backups", "backup", "backups", "backups/detail")

_MARK = "heatc"
_AT_REST = ("available", "in-use")
_FIRST_TO_EXTEND_IN_USE = (3, 42)
_ATTRIBUTE_FIELDS = {"display_name": "name", "display_description": "description"}


def _latest_message(cloud: Client, id_: str) -> list[str]:
    """Cinder keeps the reason for a failure apart from the volume, if it has one at all."""
    try:
        query = {"resource_uuid": id_, "sort": "created_at:desc", "limit": 1}
        messages = cloud.call(CINDER, "GET", "messages", query=query)["messages"]
    except Refused:
        return []
    return [one["user_message"] for one in messages if one["resource_uuid"] == id_]


def _wait_for(cloud: Client, id_: str, is_ready: Callable[[Thing], object] = bool) -> Thing:
    def ask() -> Thing | None:
        volume = VOLUMES.require(cloud, id_)
        if volume["status"].startswith("error"):
            status = f"Cinder gives the volume the status {volume['status']}"
            raise DeployError(": ".join([status, *_latest_message(cloud, id_)]))
        return volume if volume["status"] in _AT_REST and is_ready(volume) else None

    return cloud.wait(ask, "Cinder to finish with the volume")


class Volume(TypeMapping):
    service, collection, takes_snapshots = CINDER, VOLUMES, True
    properties = """availability_zone size snapshot_id backup_id name description volume_type
        metadata image source_volid scheduler_hints read_only multiattach"""
    attributes = """availability_zone size snapshot_id display_name display_description volume_type
        metadata source_volid status created_at bootable metadata_values encrypted attachments
        attachments_list multiattach"""
    live_attributes = "status attachments attachments_list"

    def create(self, job: Job) -> Thing | None:
        cloud, values = job.cloud, job.properties
        body = given(values, "size", "snapshot_id", "backup_id", "source_volid", "volume_type")
        body |= {"name": job.name, **given(values, "description", "metadata")}
        if values.get("availability_zone"):
            body["availability_zone"] = values["availability_zone"]
        if values.get("image"):
            body["imageRef"] = IMAGES.resolve(cloud, values["image"])
        intent = found_by(name=job.name)
        if values.get("name"):
            body["metadata"] = body.get("metadata", {}) | {_MARK: job.mark()}
            intent = Part(fields={"metadata": {_MARK: job.mark()}})
        request = {"volume": body}
        if hints := values.get("scheduler_hints"):
            request["OS-SCH-HNT:scheduler_hints"] = hints
        job.make(VOLUMES, intent, lambda: cloud.call(CINDER, "POST", "volumes", request)["volume"])
        volume = _wait_for(cloud, job.id)
        if values.get("read_only") is None:
            return volume
        self._set_read_only(job)
        return None

    def read(self, job: Job) -> Thing | None:
        volume = VOLUMES.read(job.cloud, job.id)
        return None if volume is None or volume["status"] == "deleting" else volume

    def update(self, job: Job, changed: Set[str]) -> None:
        cloud, values = job.cloud, job.properties
        volume = _wait_for(cloud, job.id)
        if changed & {"name", "description"}:
            VOLUMES.update(cloud, job.id, given(values, "name", "description"))
        if "metadata" in changed:
            metadata = given(volume["metadata"], _MARK) | (values.get("metadata") or {})
            cloud.call(CINDER, "PUT", VOLUMES.at(job.id, "metadata"), {"metadata": metadata})
        if "volume_type" in changed and values.get("volume_type"):
            self._retype(job)
        grows = "size" in changed and (values.get("size") or 0) > volume["size"]
        is_old = cloud.microversion(CINDER) < _FIRST_TO_EXTEND_IN_USE
        if changed & {"read_only", "backup_id"} or (grows and is_old):
            self._take_off_servers(job, volume)
        if "backup_id" in changed and values.get("backup_id"):
            path = BACKUPS.at(values["backup_id"], "restore")
            cloud.call(CINDER, "POST", path, {"restore": {"volume_id": job.id}})
            _wait_for(cloud, job.id)
        if grows:
            action = {"os-extend": {"new_size": values["size"]}}
            self._act(job, action, lambda now: now["size"] >= values["size"])
        if "read_only" in changed and values.get("read_only") is not None:
            self._set_read_only(job)
        for server, device in job.notes.get("taken_off", []):
            cloud.bring_about(
                functools.partial(_is_attached, cloud, server, job.id),
                functools.partial(_attach, cloud, server, job.id, device),
            )
            _wait_until_attached(cloud, server, job.id)
        job.note(taken_off=[])

    def delete(self, job: Job) -> None:
        cloud = job.cloud

        def status(id_: str) -> str:
            return str((VOLUMES.read(cloud, id_) or {}).get("status", "gone"))

        def is_gone(id_: str) -> bool:
            if (now := status(id_)) == "error_deleting":
                raise DeployError("Cinder gives the volume the status error_deleting")
            return now == "gone"

        def delete(id_: str) -> None:
            busy = ("creating", "downloading", "detaching", "extending", "retyping", "backing-up")
            cloud.wait(lambda: status(id_) not in busy, "Cinder to finish with the volume")
            cloud.bring_about(
                lambda: status(id_) in ("gone", "deleting"), lambda: VOLUMES.delete(cloud, id_)
            )
            cloud.wait(lambda: is_gone(id_), "Cinder to delete the volume")

        job.unmake(delete=delete)

    def save_snapshot(self, job: Job) -> None:
        cloud, name = job.cloud, job.record.generated_name
        if self.read(job) is None:
            return
        body = {"volume_id": job.id, "name": name}
        made = job.make_snapshot(BACKUPS, lambda: BACKUPS.create(cloud, body))

        def is_saved() -> bool:
            backup = BACKUPS.require(cloud, made["id"])
            if backup["status"] == "error":
                job.unmake(SNAPSHOT)
                raise DeployError(f"the volume's backup failed: {backup.get('fail_reason')}")
            return bool(backup["status"] == "available")

        cloud.wait(is_saved, "the volume's backup")

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        metadata = {key: one for key, one in thing["metadata"].items() if one != job.mark()}
        whole = {
            "show": thing | {"metadata": metadata},
            "metadata": json.dumps(metadata),
            "metadata_values": metadata,
            "attachments_list": thing["attachments"],
            **{own: thing[field] for own, field in _ATTRIBUTE_FIELDS.items()},
        }
        # Heat gives the others as text, even a number or null.
        return whole[name] if name in whole else str(thing.get(name))

    def _act(self, job: Job, action: Thing, is_done: Callable[[Thing], object]) -> None:
        cloud = job.cloud
        cloud.bring_about(
            lambda: is_done(_wait_for(cloud, job.id)),
            lambda: cloud.call(CINDER, "POST", VOLUMES.at(job.id, "action"), action),
        )
        if not is_done(_wait_for(cloud, job.id)):
            raise DeployError(f"Cinder has not carried out `{next(iter(action))}`")

    def _retype(self, job: Job) -> None:
        wanted = job.properties["volume_type"]
        self._act(
            job,
            {"os-retype": {"new_type": wanted, "migration_policy": "never"}},
            lambda now: wanted in (now["volume_type"], now.get("volume_type_id")),
        )

    def _set_read_only(self, job: Job) -> None:
        action = {"os-update_readonly_flag": {"readonly": job.properties["read_only"]}}
        job.cloud.call(CINDER, "POST", VOLUMES.at(job.id, "action"), action, repeatable=True)

    def _take_off_servers(self, job: Job, volume: Thing) -> None:
        """It notes where it was first, so that even the next run can put it back."""
        places = [[one["server_id"], one["device"]] for one in volume["attachments"]]
        job.note(taken_off=job.notes.get("taken_off") or places)
        for server, _ in places:
            _detach(job.cloud, server, job.id)


def _attachment_path(server: str, *volume: str) -> str:
    return SERVERS.at(server, "os-volume_attachments", *(quote(one, safe="") for one in volume))


def _is_attached(cloud: Client, server: str, volume: str) -> bool:
    return cloud.get(NOVA, _attachment_path(server, volume)) is not None


def _attach(cloud: Client, server: str, volume: str, device: str | None) -> None:
    body = {"volumeAttachment": given({"volumeId": volume, "device": device or None})}
    cloud.call(NOVA, "POST", _attachment_path(server), body)


def _wait_until_attached(cloud: Client, server: str, volume: str) -> None:
    def is_ready(now: Thing) -> bool:
        if any(one["server_id"] == server for one in now["attachments"]):
            return True
        if not _is_attached(cloud, server, volume):
            raise DeployError("Nova has not attached the volume")
        return False

    _wait_for(cloud, volume, is_ready)


def _detach(cloud: Client, server: str, volume: str) -> None:
    def status() -> str:
        return str((VOLUMES.read(cloud, volume) or {}).get("status"))

    cloud.wait(lambda: status() not in ("reserved", "attaching"), "the volume to be attached")
    cloud.bring_about(
        lambda: status() == "detaching" or not _is_attached(cloud, server, volume),
        lambda: cloud.call(NOVA, "DELETE", _attachment_path(server, volume), repeatable=False),
    )
    cloud.wait(
        lambda: not _is_attached(cloud, server, volume) and status() != "detaching",
        "Nova to detach the volume",
    )


class VolumeAttachment(TypeMapping):
    service = CINDER
    properties = "instance_uuid volume_id mountpoint"

    def create(self, job: Job) -> Thing | None:
        cloud = job.cloud
        server, volume = job.properties["instance_uuid"], job.properties["volume_id"]
        job.record.notes.update(server=server, volume=volume)
        job.join(
            lambda: _is_attached(cloud, server, volume),
            lambda: _attach(cloud, server, volume, job.properties.get("mountpoint")),
            "the volume is attached to that server",
        )
        _wait_until_attached(cloud, server, volume)
        return {}

    def read(self, job: Job) -> Thing | None:
        return {} if _is_attached(job.cloud, job.notes["server"], job.notes["volume"]) else None

    def update(self, job: Job, changed: Set[str]) -> None:
        self.delete(job)
        job.record.parts.pop(MAIN, None)
        self.create(job)

    def delete(self, job: Job) -> None:
        if MAIN in job.record.parts:
            ends = (job.cloud, job.notes["server"], job.notes["volume"])
            job.part_from(lambda: _is_attached(*ends), lambda: _detach(*ends))

    def id(self, job: Job) -> str:
        return str(job.notes["volume"])


MAPPINGS: dict[str, TypeMapping] = {
    "OS::Cinder::Volume": Volume(),
    "OS::Cinder::VolumeAttachment": VolumeAttachment(),
}
