"""Nova's types."""

from __future__ import annotations

import base64
import json
from collections.abc import Callable, Iterator, Mapping, Set
from typing import Any

from heatc.deploy.calls import NOVA, Client
from heatc.deploy.collection import Thing
from heatc.deploy.errors import DeployError, Refused
from heatc.deploy.job import MAIN, Job
from heatc.deploy.mapping import TypeMapping, given
from heatc.deploy.services import nova_networks
from heatc.deploy.services.nova_base import (
    FLAVORS,
    IMAGES,
    KEY_PAIRS,
    SERVER_GROUPS,
    SERVERS,
    TASK,
    raise_if_last_action_failed,
    wait_until_idle,
)
from heatc.deploy.state import Part

_CONSOLES = {
    "novnc": "vnc",
    "xvpvnc": "vnc",
    "spice-html5": "spice",
    "rdp-html5": "rdp",
    "serial": "serial",
    "webmks": "mks",
}
_LAST_WITH_PERSONALITY, _FIRST_WITH_ONE_POLICY = (2, 56), (2, 64)


def availability_zones(cloud: Client) -> list[str]:
    zones = cloud.call(NOVA, "GET", "os-availability-zone")["availabilityZoneInfo"]
    return [one["zoneName"] for one in zones]


class Server(TypeMapping):
    service, collection, longest_name, takes_snapshots = NOVA, SERVERS, 53, True
    properties = """name image block_device_mapping block_device_mapping_v2 flavor
        flavor_update_policy image_update_policy key_name admin_user availability_zone
        security_groups networks scheduler_hints metadata user_data_format
        software_config_transport user_data_update_policy user_data reservation_id config_drive
        diskConfig personality admin_pass tags deployment_swift_data"""
    attributes = """name addresses networks first_address instance_name accessIPv4 accessIPv6
        console_urls tags os_collect_config"""
    live_attributes = "console_urls os_collect_config"
    releases = True

    def refusals(self, properties: Mapping[str, Any]) -> Iterator[str]:
        form = properties.get("user_data_format")
        if form == "SOFTWARE_CONFIG" or (form != "RAW" and properties.get("user_data")):
            yield (
                f"with the `user_data_format` {form}, Heat puts its own agents in the user data; "
                "RAW passes it on as it is"
            )
        if properties.get("reservation_id"):
            yield "heatc cannot deploy the property `reservation_id`, which Nova no longer takes"

    def create(self, job: Job) -> Thing | None:
        cloud, values = job.cloud, job.properties
        body: Thing = {
            "name": job.name,
            "imageRef": IMAGES.resolve(cloud, values["image"]) if values.get("image") else "",
            "flavorRef": FLAVORS.resolve(cloud, values["flavor"]),
            "networks": nova_networks.requested(job),
        }
        optional = {
            **given(values, "key_name", "availability_zone", "config_drive"),
            "security_groups": [{"name": one} for one in values.get("security_groups") or []],
            "block_device_mapping_v2": [*_disks(cloud, values, body["imageRef"])],
            "OS-DCF:diskConfig": values.get("diskConfig"),
            "user_data": _user_data(job),
            **_guest_settings(values),
        }
        body |= {name: value for name, value in optional.items() if value}
        if values.get("name"):
            body["description"] = job.mark()
            intent = Part(fields={"description": job.mark()})
        else:
            # Nova takes a name in a query for a pattern.
            intent = Part(query={"name": job.record.token}, fields={"name": job.name})
        request = {"server": body}
        if hints := values.get("scheduler_hints"):
            request["os:scheduler_hints"] = hints
        at_most = _LAST_WITH_PERSONALITY if "personality" in body else None
        job.make(
            SERVERS,
            intent,
            lambda: cloud.call(NOVA, "POST", SERVERS.path, request, at_most=at_most)["server"],
        )
        server = wait_until_idle(cloud, job.id)
        nova_networks.note_interfaces(job)
        if values.get("tags"):
            self.update(job, {"tags"})
            return None
        return server

    def read(self, job: Job) -> Thing | None:
        server = SERVERS.read(job.cloud, job.id)
        is_gone = server is None or "DELETED" in server["status"] or server.get(TASK) == "deleting"
        return None if is_gone else server

    def update(self, job: Job, changed: Set[str]) -> None:
        cloud, values = job.cloud, job.properties
        self._confirm_resize(job)
        if "metadata" in changed:
            body = {"metadata": _guest_settings(values)["metadata"]}
            cloud.call(NOVA, "PUT", SERVERS.at(job.id, "metadata"), body)
        if "tags" in changed:
            cloud.call(NOVA, "PUT", SERVERS.at(job.id, "tags"), {"tags": values.get("tags") or []})
        if "name" in changed:
            SERVERS.update(cloud, job.id, {"name": job.name})
        if "networks" in changed:
            nova_networks.update_interfaces(job)
        if "flavor" in changed:
            self._resize(job)
        new_data = "user_data" in changed and values.get("user_data_update_policy") == "REBUILD"
        if "image" in changed or new_data:
            self._rebuild(job, new_data)
        elif "admin_pass" in changed:
            body = {"changePassword": {"adminPass": values.get("admin_pass") or ""}}
            cloud.call(NOVA, "POST", SERVERS.at(job.id, "action"), body, repeatable=True)

    def release(self, job: Job) -> None:
        nova_networks.release_ports(job)

    def delete(self, job: Job) -> None:
        def delete(id_: str) -> None:
            SERVERS.delete(job.cloud, id_)
            job.cloud.wait(lambda: _is_deleted(job.cloud, id_), "Nova to delete the server")

        job.unmake(delete=delete)
        nova_networks.delete_own_ports(job)

    def save_snapshot(self, job: Job) -> None:
        cloud, name = job.cloud, job.record.generated_name
        if self.read(job) is None:
            return

        def send() -> Thing:
            body = {"createImage": {"name": name}}
            return {"id": cloud.call(NOVA, "POST", SERVERS.at(job.id, "action"), body)["image_id"]}

        image = job.make_snapshot(IMAGES, send)["id"]
        cloud.wait(
            lambda: IMAGES.require(cloud, image)["status"] == "active", "the server's snapshot"
        )

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        by_name = {net: [one["addr"] for one in own] for net, own in thing["addresses"].items()}
        match name:
            case "addresses":
                return nova_networks.addresses(job)
            case "networks":
                found = nova_networks.network_names(job).items()
                return by_name | {id_: by_name[net] for id_, net in found if net in by_name}
            case "first_address":
                return next((own[0] for _, own in sorted(by_name.items())[::-1] if own), "")
            case "instance_name":
                return thing.get("OS-EXT-SRV-ATTR:instance_name")
            case "console_urls":
                return {kind: _console_url(job, kind) for kind in _CONSOLES}
            case "os_collect_config":
                return {}
            case "show":
                unmarked = {"description": None} if thing.get("description") == job.mark() else {}
                return thing | unmarked | {"os_collect_config": {}}
        return thing.get(name)

    def _act(self, job: Job, body: Thing, is_done: Callable[[Thing], object]) -> None:
        cloud = job.cloud
        at_most = _LAST_WITH_PERSONALITY if "personality" in body.get("rebuild", ()) else None
        cloud.bring_about(
            lambda: is_done(wait_until_idle(cloud, job.id)),
            lambda: cloud.call(NOVA, "POST", SERVERS.at(job.id, "action"), body, at_most=at_most),
        )

        def has_taken_effect() -> bool:
            if not is_done(wait_until_idle(cloud, job.id)):
                raise_if_last_action_failed(cloud, job.id)
                return False
            return True

        cloud.wait(has_taken_effect, "Nova's action", 60)

    def _confirm_resize(self, job: Job) -> None:
        self._act(job, {"confirmResize": None}, lambda now: now["status"] != "VERIFY_RESIZE")

    def _resize(self, job: Job) -> None:
        flavor = FLAVORS.require(job.cloud, FLAVORS.resolve(job.cloud, job.properties["flavor"]))

        def has_it(server: Thing) -> bool:
            own = server["flavor"]
            return bool(own.get("id") == flavor["id"] or own.get("original_name") == flavor["name"])

        self._act(job, {"resize": {"flavorRef": flavor["id"]}}, has_it)
        self._confirm_resize(job)

    def _rebuild(self, job: Job, new_data: bool) -> None:
        cloud, values = job.cloud, job.properties
        if not values.get("image"):
            raise DeployError("a server without an `image` cannot be rebuilt")
        image = IMAGES.resolve(cloud, values["image"])
        body = {name: one for name, one in _guest_settings(values).items() if one}
        body["imageRef"] = image
        if values.get("image_update_policy") == "REBUILD_PRESERVE_EPHEMERAL":
            body["preserve_ephemeral"] = True
        if new_data:
            # A member cannot read the user data back, and rebuilding twice does no more harm.
            body["user_data"] = _user_data(job) or None
            cloud.call(NOVA, "POST", SERVERS.at(job.id, "action"), {"rebuild": body})
        self._act(job, {"rebuild": body}, lambda now: (now["image"] or {}).get("id") == image)


def _is_deleted(cloud: Client, id_: str) -> bool:
    server = SERVERS.read(cloud, id_)
    if server is not None and server["status"] == "ERROR" and not server.get(TASK):
        raise DeployError(f"Nova cannot delete it: {server.get('fault', {}).get('message')}")
    return server is None or "DELETED" in server["status"]


def _encoded(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


def _user_data(job: Job) -> str:
    text = job.properties.get("user_data") or ""
    return _encoded(job.site.configs.get(text, text))


def _guest_settings(values: Mapping[str, Any]) -> Thing:
    """What both making and rebuilding a server take."""
    files, metadata = values.get("personality") or {}, values.get("metadata") or {}
    return {
        "adminPass": values.get("admin_pass"),
        "metadata": {k: v if isinstance(v, str) else json.dumps(v) for k, v in metadata.items()},
        "personality": [{"path": path, "contents": _encoded(one)} for path, one in files.items()],
    }


def _disks(cloud: Client, values: Mapping[str, Any], image: str) -> Iterator[Thing]:
    old_style = values.get("block_device_mapping") or []
    new_style = values.get("block_device_mapping_v2") or []
    if image and (old_style or new_style):
        root = {"source_type": "image", "destination_type": "local", "boot_index": 0}
        yield root | {"uuid": image, "delete_on_termination": True}
    for number, entry in enumerate(old_style):
        # Nova boots from the first such disk if there is no image.
        yield _disk(cloud, entry | {"boot_index": -1 if image or number else 0})
    for entry in new_style:
        yield _disk(cloud, entry)


def _disk(cloud: Client, entry: Thing) -> Thing:
    named = entry.get("image") or entry.get("image_id")
    sources = {
        "volume": entry.get("volume_id"),
        "snapshot": entry.get("snapshot_id"),
        "image": named and IMAGES.resolve(cloud, named),
    }
    disk: Thing
    if source := next((kind for kind, id_ in sources.items() if id_), None):
        disk = {"uuid": sources[source], "source_type": source, "destination_type": "volume"}
        disk |= {"boot_index": 0, "delete_on_termination": False}
    else:
        disk = {"source_type": "blank", "destination_type": "local"}
        disk |= {"boot_index": -1, "delete_on_termination": True}
        disk |= given(
            {
                "guest_format": "swap" if entry.get("swap_size") else entry.get("ephemeral_format"),
                "volume_size": entry.get("swap_size") or entry.get("ephemeral_size"),
            }
        )
    disk |= given(entry, "device_type", "disk_bus", "boot_index", "volume_size", "volume_type")
    name = {"device_name": entry["device_name"]} if entry.get("device_name") else {}
    return disk | name | given(entry, "delete_on_termination")


def _console_url(job: Job, kind: str) -> str:
    body = {"remote_console": {"protocol": _CONSOLES[kind], "type": kind}}
    path = SERVERS.at(job.id, "remote-consoles")
    try:
        return str(
            job.cloud.call(NOVA, "POST", path, body, repeatable=True)["remote_console"]["url"]
        )
    except Refused as refusal:
        return f"Cannot get console url: {refusal}"


class KeyPair(TypeMapping):
    """Its id is its name, so only the fingerprint tells it from a later one of that name."""

    service, collection = NOVA, KEY_PAIRS
    properties = "name save_private_key public_key type user"
    attributes = "public_key private_key"
    live_attributes = "private_key"
    releases = True

    def refusals(self, properties: Mapping[str, Any]) -> Iterator[str]:
        if properties.get("user"):
            yield "heatc cannot deploy the property `user`: it makes key pairs only for its login"

    def create(self, job: Job) -> Thing | None:
        cloud, values = job.cloud, job.properties
        body = {name: values[name] for name in ("name", "public_key", "type") if values.get(name)}
        if MAIN not in job.record.parts and KEY_PAIRS.read(cloud, job.name):
            raise DeployError(f"there is a key pair called `{job.name}` already")
        # Later microversions generate no keys.
        at_most = None if "public_key" in body else (2, 91)
        request = {"keypair": body}
        for _ in cloud.attempts():
            telling = given(body, "name", "public_key")
            made = job.make(
                KEY_PAIRS,
                Part(digests={name: job.site.seals.digest(one) for name, one in telling.items()}),
                lambda: cloud.call(NOVA, "POST", KEY_PAIRS.path, request, at_most=at_most)[
                    "keypair"
                ],
            )
            wants_private_key = values.get("save_private_key") and "public_key" not in body
            if not wants_private_key or made.get("private_key"):
                private_key = made["private_key"] if wants_private_key else ""
                job.note(fingerprint=made["fingerprint"], private_key=private_key)
                return None
            # The answer that held the private key was lost, and Nova does not keep it.
            job.unmake()
        raise DeployError("each answer that held the private key was lost")

    def read(self, job: Job) -> Thing | None:
        found = KEY_PAIRS.read(job.cloud, job.id) if job.id else None
        own = found and job.notes.get("fingerprint", found["fingerprint"]) == found["fingerprint"]
        return found if own else None

    def release(self, job: Job) -> None:
        self.delete(job)

    def delete(self, job: Job) -> None:
        def delete(name: str) -> None:
            if self.read(job) is not None:
                KEY_PAIRS.delete(job.cloud, name)

        job.unmake(delete=delete)

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        if name == "private_key":
            return job.notes.get(name, "")
        return super().attribute(job, thing, name)


class ServerGroup(TypeMapping):
    service, collection = NOVA, SERVER_GROUPS
    properties = "name policies rules"

    def create(self, job: Job) -> Thing | None:
        cloud, policies = job.cloud, job.properties["policies"]
        body: Thing = {"policies": policies}
        if cloud.microversion(NOVA) >= _FIRST_WITH_ONE_POLICY:
            body = {"policy": policies[0], "rules": given(job.properties.get("rules") or {})}
        intent = Part(fields={"name": job.name})
        if job.properties.get("name"):
            # A server group has no field for a mark.
            intent = Part(
                fields=body | {"members": []},
                digests={"name": job.site.seals.digest(job.name)},
                besides=[one["id"] for one in SERVER_GROUPS.listing(cloud, {})],
            )
        named = body | {"name": job.name}
        return job.make(SERVER_GROUPS, intent, lambda: SERVER_GROUPS.create(cloud, named))


MAPPINGS: dict[str, TypeMapping] = {
    "OS::Nova::KeyPair": KeyPair(),
    "OS::Nova::Server": Server(),
    "OS::Nova::ServerGroup": ServerGroup(),
}
