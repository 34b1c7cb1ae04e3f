"""A snapshot's parts from Cinder."""

from __future__ import annotations

from heatc.catalog.snapshot import Named, Quota, Volume, VolumeCopy
from heatc.cloud.reading import Reading, named, quotas_in, zones

_SERVICE = "block-storage"


def volumes(reading: Reading) -> tuple[Volume, ...]:
    return tuple(
        Volume(
            **named(volume),
            size=volume["size"],
            volume_type=volume.get("volume_type"),
            multiattach=volume.get("multiattach"),
            bootable={"true": True, "false": False}.get(volume.get("bootable")),
        )
        for volume in reading.cloud.listing(_SERVICE, "/volumes/detail", "volumes")
    )


def volume_snapshots(reading: Reading) -> tuple[VolumeCopy, ...]:
    return _copies(reading, "snapshots")


def volume_backups(reading: Reading) -> tuple[VolumeCopy, ...]:
    return _copies(reading, "backups")


def _copies(reading: Reading, things: str) -> tuple[VolumeCopy, ...]:
    found = reading.cloud.listing(_SERVICE, f"/{things}/detail", things)
    return tuple(VolumeCopy(**named(copy), size=copy["size"] or 0) for copy in found)


def volume_types(reading: Reading) -> tuple[Named, ...]:
    found = reading.cloud.listing(_SERVICE, "/types", "volume_types", {"is_public": "None"})
    return tuple(Named(**named(volume_type)) for volume_type in found)


def default_volume_type(reading: Reading) -> str:
    name: str = reading.cloud.get(_SERVICE, "/types/default")["volume_type"]["name"]
    return name


def volume_zones(reading: Reading) -> tuple[str, ...]:
    return zones(reading.cloud, _SERVICE)


def volume_quotas(reading: Reading) -> dict[str, Quota]:
    answer = reading.cloud.get(_SERVICE, f"/os-quota-sets/{reading.project_id}", {"usage": "true"})
    return quotas_in(answer["quota_set"], "in_use")
