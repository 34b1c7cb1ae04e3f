"""Neutron's types that join two things, and have no id in the service."""

from __future__ import annotations

from collections.abc import Set

from heatc.deploy.calls import NEUTRON
from heatc.deploy.collection import Thing
from heatc.deploy.job import Job
from heatc.deploy.mapping import TypeMapping, given
from heatc.deploy.services.neutron_base import FLOATING_IPS, PORTS, ROUTERS, SUBNETS


class RouterInterface(TypeMapping):
    service = NEUTRON
    properties = "router subnet port"

    def create(self, job: Job) -> Thing | None:
        kind, collection = ("subnet", SUBNETS) if job.properties.get("subnet") else ("port", PORTS)
        job.record.notes.update(
            router=ROUTERS.resolve(job.cloud, job.properties["router"]),
            end={f"{kind}_id": collection.resolve(job.cloud, job.properties[kind])},
        )
        job.join(
            lambda: self._is_joined(job),
            lambda: self._send(job, "add_router_interface"),
            f"the router has an interface with that {kind}",
        )
        return {}

    def read(self, job: Job) -> Thing | None:
        return {} if self._is_joined(job) else None

    def delete(self, job: Job) -> None:
        job.part_from(
            lambda: self._is_joined(job), lambda: self._send(job, "remove_router_interface")
        )

    def id(self, job: Job) -> str:
        [(key, value)] = job.notes["end"].items()
        return f"{job.notes['router']}:{key}={value}"

    def _is_joined(self, job: Job) -> bool:
        end = job.notes["end"]
        return any(
            port["id"] == end.get("port_id")
            or any(one["subnet_id"] == end.get("subnet_id") for one in port["fixed_ips"])
            for port in PORTS.listing(job.cloud, {"device_id": job.notes["router"]})
            if port["device_owner"] != "network:router_gateway"
        )

    def _send(self, job: Job, action: str) -> None:
        path = ROUTERS.at(job.notes["router"], action)
        job.cloud.call(NEUTRON, "PUT", path, job.notes["end"], repeatable=False)


class ExtraRoute(TypeMapping):
    """A router's routes are written as one list, so one thread at a time changes them."""

    service = NEUTRON
    properties = "router_id destination nexthop"

    def create(self, job: Job) -> Thing | None:
        route = given(job.properties, "destination", "nexthop")
        router = ROUTERS.resolve(job.cloud, job.properties["router_id"])
        job.record.notes.update(router=router, route=self._digest(job, route))
        job.join(
            lambda: self._is_there(job),
            lambda: self._set(job, [route]),
            "the router has that route",
        )
        return {}

    def read(self, job: Job) -> Thing | None:
        return {} if self._is_there(job) else None

    def delete(self, job: Job) -> None:
        job.part_from(lambda: self._is_there(job), lambda: self._set(job, []))

    def id(self, job: Job) -> str:
        return f"{job.notes['router']}:route"

    def ref(self, job: Job) -> str:
        return f"{job.notes['router']}:{job.properties['destination']}:{job.properties['nexthop']}"

    def _digest(self, job: Job, route: Thing) -> str:
        return job.site.seals.digest([route["destination"].lower(), route["nexthop"].lower()])

    def _routes(self, job: Job) -> list[Thing]:
        return list((ROUTERS.read(job.cloud, job.notes["router"]) or {}).get("routes") or [])

    def _is_there(self, job: Job) -> bool:
        return any(self._digest(job, one) == job.notes["route"] for one in self._routes(job))

    def _set(self, job: Job, own: list[Thing]) -> None:
        router = job.notes["router"]
        with job.cloud.lock(("routes", router)):
            others = [
                one for one in self._routes(job) if self._digest(job, one) != job.notes["route"]
            ]
            ROUTERS.update(job.cloud, router, {"routes": others + own})


class FloatingIPAssociation(TypeMapping):
    service = NEUTRON
    properties = "floatingip_id port_id fixed_ip_address"

    def create(self, job: Job) -> Thing | None:
        self.update(job, set())
        return {}

    def update(self, job: Job, changed: Set[str]) -> None:
        address, port = job.properties["floatingip_id"], job.properties["port_id"]
        if job.notes.get("address") != address:
            self.delete(job)
        job.note(address=address, ports=[*job.notes.get("ports", []), port])
        FLOATING_IPS.update(
            job.cloud, address, given(job.properties, "port_id", "fixed_ip_address")
        )
        job.note(ports=[port])

    def read(self, job: Job) -> Thing | None:
        found = "address" in job.notes and FLOATING_IPS.read(job.cloud, job.notes["address"])
        return {} if found and found["port_id"] in job.notes["ports"] else None

    def delete(self, job: Job) -> None:
        """An address that someone has moved to another port is left there."""
        if self.read(job) is not None:
            FLOATING_IPS.update(job.cloud, job.notes["address"], {"port_id": None})

    def id(self, job: Job) -> str:
        return job.record.token


MAPPINGS: dict[str, TypeMapping] = {
    "OS::Neutron::ExtraRoute": ExtraRoute(),
    "OS::Neutron::FloatingIPAssociation": FloatingIPAssociation(),
    "OS::Neutron::RouterInterface": RouterInterface(),
}
