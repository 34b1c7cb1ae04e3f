"""A snapshot's parts from Nova and Glance."""

from __future__ import annotations

from typing import Any

from heatc.catalog.snapshot import Flavor, Image, Named, Quota, Server, ServerGroup
from heatc.cloud.errors import Unavailable
from heatc.cloud.reading import Reading, microversions, named, quotas_in, zones

# Images that may be used by their id, though a plain listing leaves them out.
_UNLISTED = (
    {"os_hidden": "true"},
    {"visibility": "community"},
    {"visibility": "community", "os_hidden": "true"},
    {"visibility": "shared", "member_status": "all"},
)
# Glance's pages hold 25 images unless it is asked for more.
_PAGE = {"limit": 1000}
_EMBEDS_FLAVOR = (2, 47)
# Nova stopped counting these, and reports a use of 0.
_NOT_NOVAS = ("fixed_ips", "floating_ips", "security_groups", "security_group_rules", "networks")


def images(reading: Reading) -> tuple[Image, ...]:
    found = {
        image["id"]: _image(image, listed=True)
        for image in reading.cloud.listing("image", "/images", "images", _PAGE)
    }
    for query in _UNLISTED:
        try:
            for image in reading.cloud.listing("image", "/images", "images", {**_PAGE, **query}):
                found.setdefault(image["id"], _image(image, listed=False))
        except Unavailable as problem:
            if problem.status != 400:  # An older Glance has no such images.
                raise
    return tuple(found.values())


def _image(image: dict[str, Any], *, listed: bool) -> Image:
    return Image(
        **named(image),
        status=image["status"],
        min_disk=image.get("min_disk") or 0,
        min_ram=image.get("min_ram") or 0,
        size=image.get("size"),
        virtual_size=image.get("virtual_size"),
        listed=listed,
    )


def flavors(reading: Reading) -> tuple[Flavor, ...]:
    # A member gets the project's private flavors anyway; an administrator has to ask.
    found = reading.cloud.listing("compute", "/flavors/detail", "flavors", {"is_public": "None"})
    return tuple(
        Flavor(
            **named(flavor),
            vcpus=flavor["vcpus"],
            ram=flavor["ram"],
            disk=flavor["disk"],
            ephemeral=flavor.get("OS-FLV-EXT-DATA:ephemeral") or 0,
            swap=flavor.get("swap") or 0,
        )
        for flavor in found
    )


def key_pairs(reading: Reading) -> tuple[Named, ...]:
    found = reading.cloud.listing("compute", "/os-keypairs", "keypairs")
    return tuple(Named(name := entry["keypair"]["name"], name) for entry in found)


def servers(reading: Reading) -> tuple[Server, ...]:
    _, highest = microversions(reading.cloud, "compute")
    embedded = highest is not None and highest >= _EMBEDS_FLAVOR
    version = "2.47" if embedded else None
    found = []
    for server in reading.cloud.listing("compute", "/servers/detail", "servers", None, version):
        flavor = server.get("flavor") or {}
        vcpus, ram = flavor.get("vcpus"), flavor.get("ram")
        if not embedded:
            sizes = (
                (one.vcpus, one.ram) for one in reading.once(flavors) if one.id == flavor["id"]
            )
            vcpus, ram = next(sizes, (None, None))
        attached = server.get("os-extended-volumes:volumes_attached") or ()
        volume_ids = tuple(volume["id"] for volume in attached)
        found.append(
            Server(
                **named(server),
                vcpus=vcpus,
                ram=ram,
                volume_ids=volume_ids,
                # A server in a cell that is down has neither key.
                key_name=(server["key_name"] or "") if "key_name" in server else None,
                image_id=(server["image"] or {}).get("id", "") if "image" in server else None,
            )
        )
    return tuple(found)


def server_groups(reading: Reading) -> tuple[ServerGroup, ...]:
    """This listing is cut like the others, but has no link to its next page."""
    found: dict[str, ServerGroup] = {}
    while True:
        before = len(found)
        query = {"offset": before}
        for group in reading.cloud.listing("compute", "/os-server-groups", "server_groups", query):
            found[group["id"]] = ServerGroup(**named(group), member_ids=tuple(group["members"]))
        if len(found) == before:
            return tuple(found.values())


def compute_zones(reading: Reading) -> tuple[str, ...]:
    return zones(reading.cloud, "compute")


def compute_quotas(reading: Reading) -> dict[str, Quota]:
    answer = reading.cloud.get("compute", f"/os-quota-sets/{reading.project_id}/detail")
    quotas = quotas_in(answer["quota_set"], "in_use")
    if "key_pairs" in quotas:
        # They are counted for each user, so the project's figure is always 0.
        try:
            used = len(reading.once(key_pairs))
        except Unavailable:
            used = None
        quotas["key_pairs"] = Quota(quotas["key_pairs"].limit, used)
    return {name: quota for name, quota in quotas.items() if name not in _NOT_NOVAS}
