"""A server's interfaces, and the ports that it makes for them."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from itertools import chain

from heatc.deploy.calls import NEUTRON, NOVA
from heatc.deploy.collection import Thing
from heatc.deploy.job import Job
from heatc.deploy.mapping import given
from heatc.deploy.services.neutron import port_fields
from heatc.deploy.services.neutron_base import (
    FLOATING_IPS,
    NETWORKS,
    PORTS,
    SUBNETS,
    make_port,
    subnets_of,
    unmarked,
    with_ids,
)
from heatc.deploy.services.nova_base import SERVERS

_OWN = "port-"
_EXTRA = "port_extra_properties"
_NAMED = {
    "uuid": ("network", NETWORKS),
    "network": ("network", NETWORKS),
    "subnet": ("subnet", SUBNETS),
    "port": ("port", PORTS),
}


def requested(job: Job) -> list[Thing] | str:
    """What a new server asks Nova for. It makes the ports that Nova cannot make."""
    entries = _entries(job)
    if not entries or _allocation(entries):
        return _allocation(entries) or "auto"
    wanted = []
    for number, entry in enumerate(entries):
        port = entry.get("port")
        if not port and (entry.get("subnet") or entry.get(_EXTRA)):
            port = _make_own_port(job, entry, f"{_OWN}{number}", number)
        if port:
            _lead_to(job, entry, port)
        where = {"port": port} if port else {"uuid": entry["network"], **given(entry, "fixed_ip")}
        wanted.append(where | given(entry, "tag"))
    return wanted


def ports_of(job: Job) -> list[Thing]:
    return list(PORTS.listing(job.cloud, {"device_id": job.id}))


def note_interfaces(job: Job) -> None:
    """Only these are ever taken off the server, and not one that someone attaches later."""
    entries = _entries(job)
    job.note(
        ports=[port["id"] for port in ports_of(job)],
        given_ports=[one["port"] for one in entries if one.get("port")],
        floating_ips=[one["floating_ip"] for one in entries if one.get("floating_ip")],
    )


def update_interfaces(job: Job) -> None:
    entries, attached = _entries(job), {port["id"]: port for port in ports_of(job)}
    kept: dict[int, str] = {}
    # The entries that say most choose first.
    for number in sorted(range(len(entries)), key=lambda one: -_precision(entries[one])):
        free = (port for id_, port in attached.items() if id_ not in kept.values())
        if match := next((port for port in free if _suits(job, port, entries[number])), None):
            kept[number] = match["id"]
    foreign = attached.keys() - {*job.notes.get("ports", []), *_own_ports(job), *kept.values()}
    for port in attached.keys() - foreign - {*kept.values()}:
        _detach(job, port)
    for address in {*job.notes.get("floating_ips", [])} - {e.get("floating_ip") for e in entries}:
        job.cloud.unless_gone(
            NEUTRON, "PUT", FLOATING_IPS.at(address), {"floatingip": {"port_id": None}}
        )
    delete_own_ports(job, but=frozenset(kept.values()))
    if _allocation(entries) == "auto" or not entries:
        _attach(job, {}, lambda: {port["id"] for port in ports_of(job)} - foreign)
    for number, entry in enumerate([] if _allocation(entries) else entries):
        _bring_up_to_date(job, entry, number, kept.get(number))
    note_interfaces(job)
    job.note(ports=[one for one in job.notes["ports"] if one not in foreign])
    _wait_for_addresses(job)


def _wait_for_addresses(job: Job) -> None:
    """Nova's own list of a server's addresses, which attributes give, lags behind Neutron's."""
    present = {one["ip_address"] for port in ports_of(job) for one in port["fixed_ips"]}

    def agrees() -> bool:
        listed = chain.from_iterable(SERVERS.require(job.cloud, job.id)["addresses"].values())
        return present == {one["addr"] for one in listed if one["OS-EXT-IPS:type"] == "fixed"}

    job.cloud.watch(agrees, job.cloud.patience.settling)


def release_ports(job: Job) -> None:
    """So that the server which replaces this one can have its ports, or their addresses."""
    server = SERVERS.read(job.cloud, job.id)
    if server is not None and server["status"] != "ERROR":
        for port in ports_of(job):
            _detach(job, port["id"])
    delete_own_ports(job)


def delete_own_ports(job: Job, but: frozenset[str] = frozenset()) -> None:
    for name, part in [*job.record.parts.items()]:
        if name.startswith(_OWN) and part.id not in but:
            job.unmake(name)


def network_names(job: Job) -> dict[str, str]:
    """The name of each network that the server is on, by its id."""
    ids = {port["network_id"] for port in ports_of(job)}
    return {id_: NETWORKS.require(job.cloud, id_)["name"] for id_ in sorted(ids)}


def addresses(job: Job) -> dict[str, list[Thing]]:
    """Heat's attribute of that name: by each network's name, and again by its id."""
    found: dict[str, list[Thing]] = {}
    for port in ports_of(job):
        network = unmarked(NETWORKS.require(job.cloud, port["network_id"]))
        listed = found[network["id"]] = found.setdefault(network["name"], [])
        subnets = subnets_of(job.cloud, port)
        floating = list(FLOATING_IPS.listing(job.cloud, {"port_id": port["id"]}))
        for fixed in (one["ip_address"] for one in port["fixed_ips"]):
            # Heat gives the version inside a list.
            shared = {
                "version": [6 if ":" in fixed else 4],
                "OS-EXT-IPS-MAC:mac_addr": port["mac_address"],
            }
            listed += [
                {"addr": one["floating_ip_address"], "OS-EXT-IPS:type": "floating", "port": None}
                | shared
                for one in floating
                if one["fixed_ip_address"] == fixed
            ]
            own = {"addr": fixed, "OS-EXT-IPS:type": "fixed", "port": port["id"]}
            listed.append(own | shared | {"subnets": subnets, "network": network})
    return found


def _entries(job: Job) -> list[Thing]:
    written = job.properties.get("networks") or []
    entries = [
        with_ids(job.cloud, {key: value for key, value in one.items() if value}, _NAMED)
        for one in written
    ]
    for entry in entries:
        if entry.get("subnet") and not entry.get("network"):
            entry["network"] = SUBNETS.require(job.cloud, entry["subnet"])["network_id"]
    return entries


def _allocation(entries: list[Thing]) -> str:
    return "".join(one.get("allocate_network", "") for one in entries)


def _own_ports(job: Job) -> dict[str, str]:
    """The name of each one's part, by its id."""
    parts = job.record.parts.items()
    return {part.id: name for name, part in parts if name.startswith(_OWN) and part.id}


def _extra_fields(job: Job, entry: Thing) -> Thing:
    extra = given(entry.get(_EXTRA, {}))
    specs: Thing = extra.pop("value_specs", {})
    extra.pop("no_fixed_ips", None)
    return specs | port_fields(job.cloud, extra)


def _make_own_port(job: Job, entry: Thing, part: str, number: int) -> str:
    values: Thing = {"network": entry["network"]}
    if address := given({"subnet": entry.get("subnet"), "ip_address": entry.get("fixed_ip")}):
        values["fixed_ips"] = [address]
    if groups := job.properties.get("security_groups"):
        values["security_groups"] = groups
    # Nova gives no name to a port that it makes for an entry.
    if entry.get("subnet") or entry.get(_EXTRA):
        values["name"] = f"{job.record.address.rpartition('/')[2]}-port-{number}"
    made = make_port(job, port_fields(job.cloud, values) | _extra_fields(job, entry), part)
    if entry.get(_EXTRA):
        job.note(with_extras=[*job.notes.get("with_extras", []), made["id"]])
    return str(made["id"])


def _lead_to(job: Job, entry: Thing, port: str) -> None:
    if entry.get("floating_ip"):
        target = given({"port_id": port, "fixed_ip_address": entry.get("fixed_ip")})
        FLOATING_IPS.update(job.cloud, entry["floating_ip"], target)


def _precision(entry: Thing) -> int:
    return 4 * ("port" in entry) + 2 * ("fixed_ip" in entry) + ("subnet" in entry)


def _suits(job: Job, port: Thing, entry: Thing) -> bool:
    if "port" in entry:
        return bool(port["id"] == entry["port"])
    mac = entry.get(_EXTRA, {}).get("mac_address") or port["mac_address"]
    address = given({"subnet_id": entry.get("subnet"), "ip_address": entry.get("fixed_ip")})
    has_extras = port["id"] in job.notes.get("with_extras", [])
    return (
        port["network_id"] == entry.get("network")
        and port["id"] not in job.notes.get("given_ports", [])
        and port["mac_address"] == mac.lower()
        and (port["id"] in _own_ports(job) if _EXTRA in entry else not has_extras)
        and (not address or any(address.items() <= one.items() for one in port["fixed_ips"]))
    )


def _bring_up_to_date(job: Job, entry: Thing, number: int, kept: str | None) -> None:
    if kept and _EXTRA in entry:
        fields = _extra_fields(job, entry)
        fields.pop("mac_address", None)
        PORTS.update(job.cloud, kept, fields)
    # A port that is made here can be found again after a kill, unlike one that Nova makes.
    part = f"{_OWN}{secrets.token_hex(3)}"
    port = kept or entry.get("port") or _make_own_port(job, entry, part, number)
    _lead_to(job, entry, port)
    if not kept:
        _attach(job, {"port_id": port, **given(entry, "tag")}, lambda: _is_attached(job, port))


def _is_attached(job: Job, port: str) -> bool:
    return (PORTS.read(job.cloud, port) or {}).get("device_id") == job.id


def _attach(job: Job, body: Thing, is_done: Callable[[], object]) -> None:
    path = SERVERS.at(job.id, "os-interface")
    job.cloud.bring_about(
        is_done, lambda: job.cloud.call(NOVA, "POST", path, {"interfaceAttachment": body})
    )


def _detach(job: Job, port: str) -> None:
    job.cloud.unless_gone(NOVA, "DELETE", SERVERS.at(job.id, "os-interface", port))
    job.cloud.wait(lambda: not _is_attached(job, port), "Nova to take a port off the server")
