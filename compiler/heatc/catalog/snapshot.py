"""What one project of a cloud held at one time, and the file that keeps it (docs/cloud.md).

None means "not known", and nothing may be concluded from it; an empty tuple means "there are
none". A field that a later release adds must default to None, as earlier files lack it.
"""

from __future__ import annotations

import datetime
import ipaddress
import json
import re
from collections.abc import Mapping
from typing import Any, Literal

import attrs

from heatc.catalog import records

FORMAT_VERSION = "1.0"
UNLIMITED = -1


class DamagedSnapshot(Exception):
    """Its text is the end of a sentence that starts with the file's name."""


def _address(_record: object, _field: object, text: Any) -> None:
    if text is not None:
        ipaddress.ip_address(text)


def _range(_record: object, _field: object, text: str) -> None:
    ipaddress.ip_network(text, strict=False)


def _time(_record: object, _field: object, text: str) -> None:
    datetime.datetime.fromisoformat(text)


def _microversion(_record: object, _field: object, text: str | None) -> None:
    if text is not None and not re.fullmatch(r"[0-9]{1,4}\.[0-9]{1,4}", text):
        raise ValueError("a microversion is two numbers, such as 2.96")


@attrs.frozen
class Named:
    """A thing without a name has an empty one. Key pairs have their name as their id."""

    name: str
    id: str


@attrs.frozen
class Image(Named):
    status: str = "active"
    min_disk: int = 0  # GiB
    min_ram: int = 0  # MiB
    size: int | None = None  # Bytes
    virtual_size: int | None = None  # Bytes
    # False for hidden images and others' community images, which a plain listing leaves out.
    listed: bool = True


@attrs.frozen
class Flavor(Named):
    vcpus: int
    ram: int  # MiB
    disk: int  # GiB; with 0, the root disk is as large as the image
    ephemeral: int = 0  # GiB
    swap: int = 0  # MiB


@attrs.frozen
class Server(Named):
    # What it counts against the quota, even if its flavor is gone.
    vcpus: int | None = None
    ram: int | None = None
    volume_ids: tuple[str, ...] = ()
    key_name: str | None = None  # Empty if it has none
    image_id: str | None = None  # Empty if it boots from a volume


@attrs.frozen
class ServerGroup(Named):
    member_ids: tuple[str, ...] = ()


@attrs.frozen
class Volume(Named):
    size: int  # GiB
    volume_type: str | None = None  # Its name
    multiattach: bool | None = None
    bootable: bool | None = None


@attrs.frozen
class VolumeCopy(Named):
    """A snapshot or a backup of a volume."""

    size: int  # GiB


@attrs.frozen
class Network(Named):
    project_id: str = ""
    external: bool = False
    shared: bool = False
    port_security: bool | None = None
    # All of them, also those that this user cannot see and that `subnets` therefore lacks.
    subnet_ids: tuple[str, ...] = ()


@attrs.frozen
class Pool:
    start: str = attrs.field(validator=_address)
    end: str = attrs.field(validator=_address)


@attrs.frozen
class Subnet(Named):
    network_id: str
    cidr: str = attrs.field(validator=_range)
    project_id: str = ""
    gateway_ip: str | None = attrs.field(default=None, validator=_address)  # None: it has none
    pools: tuple[Pool, ...] = ()
    dhcp: bool = True
    ipv6_address_mode: str | None = None


@attrs.frozen
class Address:
    ip_address: str = attrs.field(validator=_address)
    subnet_id: str


@attrs.frozen
class Router(Named):
    """Its interfaces are the ports whose `device_id` is its id."""

    project_id: str = ""
    gateway_network_id: str | None = None  # None: it has no gateway
    gateway_addresses: tuple[Address, ...] = ()


@attrs.frozen
class Port(Named):
    """On another project's network, a member sees only the ports of its own project."""

    network_id: str
    project_id: str = ""
    mac_address: str = ""
    addresses: tuple[Address, ...] = ()
    device_owner: str = ""
    device_id: str = ""


@attrs.frozen
class FloatingIp:
    address: str = attrs.field(validator=_address)
    id: str
    network_id: str
    project_id: str = ""
    port_id: str | None = None  # None: it is not associated


@attrs.frozen
class SecurityGroup(Named):
    project_id: str = ""
    rule_ids: tuple[str, ...] = ()


@attrs.frozen
class Quota:
    """`used` includes what is reserved. A `limit` of UNLIMITED is none."""

    limit: int
    used: int | None = None


@attrs.frozen
class Service:
    """An entry of the catalog. Only Nova's and Cinder's microversions are asked for."""

    min_microversion: str | None = attrs.field(default=None, validator=_microversion)
    max_microversion: str | None = attrs.field(default=None, validator=_microversion)


@attrs.frozen
class Bounds:
    min: float | None = None
    max: float | None = None


@attrs.frozen
class Property:
    """As Heat shows it, which is without its hidden and unimplemented members."""

    type: Literal["string", "integer", "number", "boolean", "list", "map", "any"]
    required: bool = False
    default: Any = None
    update: Literal["in_place", "immutable"] | None = None  # None: a change replaces
    range: Bounds | None = None
    length: Bounds | None = None
    allowed: tuple[Any, ...] | None = None
    patterns: tuple[str, ...] = ()
    formats: tuple[str, ...] = ()  # Custom constraints
    items: Property | None = None
    fields: Mapping[str, Property] | None = None


@attrs.frozen
class TypeSchema:
    properties: Mapping[str, Property]
    # Each attribute's type in Heat's words, such as `list`; `any` where it declares none.
    attributes: Mapping[str, str]


@attrs.frozen
class Owned:
    """A resource of a stack. `type` is as the template writes it, before the registry."""

    address: str  # Such as `web/0/port`
    type: str
    status: str  # Such as `CREATE_COMPLETE`
    # None if nothing was made, and for Heat's own types, whose ids can be secrets.
    id: str | None = None


@attrs.frozen
class Stack(Named):
    """A top-level stack, with the resources of all its nested stacks."""

    status: str
    resources: tuple[Owned, ...] | None = None


@attrs.frozen
class Snapshot:
    taken_at: str = attrs.field(validator=_time)  # ISO 8601, in UTC
    project: Named
    region: str | None = None
    # For each part that was asked for and is not known, why.
    not_known: Mapping[str, str] = attrs.field(factory=dict)
    # By official service type: `compute`, `network`, `block-storage`, `object-store` and so on.
    services: Mapping[str, Service] | None = None

    images: tuple[Image, ...] | None = None

    flavors: tuple[Flavor, ...] | None = None
    key_pairs: tuple[Named, ...] | None = None  # Of the user who took the snapshot
    servers: tuple[Server, ...] | None = None
    server_groups: tuple[ServerGroup, ...] | None = None
    compute_zones: tuple[str, ...] | None = None
    # Quotas go by their service's own names: `cores`, `floatingip`, `gigabytes_ssd`.
    compute_quotas: Mapping[str, Quota] | None = None

    networks: tuple[Network, ...] | None = None
    subnets: tuple[Subnet, ...] | None = None
    routers: tuple[Router, ...] | None = None
    ports: tuple[Port, ...] | None = None
    floating_ips: tuple[FloatingIp, ...] | None = None
    security_groups: tuple[SecurityGroup, ...] | None = None
    qos_policies: tuple[Named, ...] | None = None
    subnet_pools: tuple[Named, ...] | None = None
    address_scopes: tuple[Named, ...] | None = None
    network_extensions: tuple[str, ...] | None = None  # Their aliases
    network_quotas: Mapping[str, Quota] | None = None

    volumes: tuple[Volume, ...] | None = None
    volume_snapshots: tuple[VolumeCopy, ...] | None = None
    volume_backups: tuple[VolumeCopy, ...] | None = None
    volume_types: tuple[Named, ...] | None = None
    default_volume_type: str | None = None  # Its name
    volume_zones: tuple[str, ...] | None = None
    volume_quotas: Mapping[str, Quota] | None = None

    load_balancers: tuple[Named, ...] | None = None
    listeners: tuple[Named, ...] | None = None
    load_balancer_pools: tuple[Named, ...] | None = None
    l7_policies: tuple[Named, ...] | None = None
    load_balancer_flavors: tuple[Named, ...] | None = None
    load_balancer_zones: tuple[str, ...] | None = None
    # `loadbalancer`, `listener`, `pool`, `member`, `healthmonitor`, `l7policy`, `l7rule`.
    load_balancer_quotas: Mapping[str, Quota] | None = None

    # What may follow `heat_template_version` and its like: dates, and names such as `wallaby`.
    template_versions: tuple[str, ...] | None = None
    # Those that this user may use and whose service is there. Heat never lists a hidden type,
    # though it may still accept it.
    resource_types: tuple[str, ...] | None = None
    # A type whose schema Heat did not give has no entry.
    type_schemas: Mapping[str, TypeSchema] | None = None
    stacks: tuple[Stack, ...] | None = None


def dumps(snapshot: Snapshot) -> str:
    """The same cloud gives the same text, but for `taken_at`."""
    data = {"format_version": FORMAT_VERSION} | records.to_data(snapshot)
    return json.dumps(data, indent=1) + "\n"


def loads(content: str | bytes) -> Snapshot:
    """Raises DamagedSnapshot."""
    try:
        data = json.loads(content.removeprefix("\ufeff") if isinstance(content, str) else content)
        _check_version(data)
        return records.from_data(Snapshot, data)
    except json.JSONDecodeError as problem:
        place = f"line {problem.lineno}, column {problem.colno}"
        raise DamagedSnapshot(f"is not JSON: {problem.msg.lower()} ({place})") from None
    except UnicodeDecodeError:
        raise DamagedSnapshot("is not UTF-8 text") from None
    except ValueError:
        raise DamagedSnapshot("holds a number that is too long") from None
    except RecursionError:
        raise DamagedSnapshot("is nested too deeply") from None
    except records.Misfit as misfit:
        raise DamagedSnapshot(f"is damaged: {'' if misfit.path else 'it '}{misfit}") from None


def _check_version(data: Any) -> None:
    version = data.get("format_version") if isinstance(data, dict) else None
    if not isinstance(version, str) or "taken_at" not in data:
        raise DamagedSnapshot("is not a snapshot; `heatc snapshot` writes one")
    if version.partition(".")[0] != FORMAT_VERSION.partition(".")[0]:
        raise DamagedSnapshot(
            f"has format {version[:20]!r}, and this heatc reads format {FORMAT_VERSION}"
        )
