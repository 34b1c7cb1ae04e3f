"""Octavia's types. A load balancer takes one change at a time, to itself or to anything in it."""

from __future__ import annotations

from collections.abc import Callable, Set
from typing import Any, ClassVar, TypeVar

from heatc.deploy.calls import OCTAVIA, Client
from heatc.deploy.collection import Collection, Thing
from heatc.deploy.errors import DeployError, Refused
from heatc.deploy.job import Job, found_by
from heatc.deploy.mapping import TypeMapping, given
from heatc.deploy.services.neutron_base import SUBNETS, References, with_ids
from heatc.deploy.state import Part

T = TypeVar("T")

BALANCERS = Collection(OCTAVIA, "lbaas/loadbalancers", "loadbalancer", "loadbalancers")
FLAVORS = Collection(OCTAVIA, "lbaas/flavors", "flavor", "flavors")
LISTENERS = Collection(OCTAVIA, "lbaas/listeners", "listener", "listeners")
MEMBERS = Collection(OCTAVIA, "lbaas/pools/*/members", "member", "members")
MONITORS = Collection(OCTAVIA, "lbaas/healthmonitors", "healthmonitor", "healthmonitors")
POOLS = Collection(OCTAVIA, "lbaas/pools", "pool", "pools")

_STATUS = "provisioning_status"
_ON_A_BALANCER: References = {"loadbalancer": ("loadbalancer_id", BALANCERS)}
_IN_A_POOL: References = {"pool": ("pool_id", POOLS)}
# Octavia answers 409 both for a load balancer that is busy, and for a thing that it has already.
_SAYS_BUSY = ("immutable", "Invalid state")


def _wait_for_rest(cloud: Client, balancer: str) -> None:
    def is_at_rest() -> bool:
        return not (BALANCERS.read(cloud, balancer) or {}).get(_STATUS, "").startswith("PENDING")

    cloud.wait(is_at_rest, "Octavia to finish with the load balancer")


def _in_turn(cloud: Client, balancer: str, send: Callable[[], T]) -> T:
    """Sends a change once the load balancer is free for it."""
    with cloud.lock(("load balancer", balancer)):
        for left, _ in cloud.attempts():
            _wait_for_rest(cloud, balancer)
            try:
                return send()
            except Refused as refusal:
                if not left or not any(words in str(refusal) for words in _SAYS_BUSY):
                    raise
    raise AssertionError("the last attempt returns or raises")


class Resource(TypeMapping):
    service = OCTAVIA
    collection: ClassVar[Collection]
    references: ClassVar[References] = {}

    def fields(self, job: Job, values: Thing) -> Thing:
        return with_ids(job.cloud, values, self.references)

    def holder(self, job: Job) -> Collection:
        return self.collection

    def create(self, job: Job) -> Thing | None:
        body = self.fields(job, given(job.properties))
        balancer = job.record.notes["balancer"] = _balancer_of(job.cloud, body)
        if self.collection is MEMBERS:
            # It goes in the path of every call.
            job.record.notes["pool"] = body.pop("pool_id")
        if "name" in self.properties.split() and "name" not in body:
            body["name"], intent = job.name, found_by(name=job.name)
        else:
            body["tags"] = [*body.get("tags", []), job.mark()]
            intent = Part(query={"tags": job.mark()}, fields={"tags": [job.mark()]})
        holder = self.holder(job)

        def send() -> Thing:
            return holder.create(job.cloud, body)

        job.make(
            holder, intent, (lambda: _in_turn(job.cloud, balancer, send)) if balancer else send
        )
        return self._wait_until_active(job)

    def read(self, job: Job) -> Thing | None:
        thing = self.holder(job).read(job.cloud, job.id)
        return None if thing is None or thing[_STATUS].endswith(("DELETE", "DELETED")) else thing

    def update(self, job: Job, changed: Set[str]) -> None:
        body = self.fields(job, {name: job.properties.get(name) for name in changed})
        if "tags" in body:
            body["tags"] = [*(body["tags"] or []), job.mark()]
        self._change(job, job.id, lambda: self.holder(job).update(job.cloud, job.id, body))
        self._wait_until_active(job)

    def delete(self, job: Job) -> None:
        def delete(id_: str) -> None:
            holder = self.holder(job)

            def is_gone() -> bool:
                status = (holder.read(job.cloud, id_) or {}).get(_STATUS, "DELETED")
                if status == "ERROR":
                    raise DeployError("Octavia cannot delete it, and gives it the status ERROR")
                return bool(status == "DELETED")

            self._change(job, id_, lambda: holder.delete(job.cloud, id_))
            job.cloud.wait(is_gone, "Octavia to delete it")

        job.unmake(delete=delete)

    def is_broken(self, thing: Thing) -> bool:
        return bool(thing[_STATUS] == "ERROR")

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        unmarked = [one for one in thing.get("tags") or [] if one != job.mark()]
        return super().attribute(job, thing | {"tags": unmarked}, name)

    def _change(self, job: Job, id_: str, send: Callable[[], None]) -> None:
        _in_turn(job.cloud, job.notes["balancer"] or id_, send)

    def _wait_until_active(self, job: Job) -> Thing:
        def ask() -> Thing | None:
            thing = self.holder(job).require(job.cloud, job.id)
            if self.is_broken(thing):
                raise DeployError("Octavia gives it the status ERROR")
            return thing if thing[_STATUS] == "ACTIVE" else None

        return job.cloud.wait(ask, "Octavia to finish with it")


def _balancer_of(cloud: Client, body: Thing) -> str:
    """The id of the load balancer that a new thing will be in, or "" for a load balancer."""
    if "loadbalancer_id" in body:
        return str(body["loadbalancer_id"])
    for field, collection in (("listener_id", LISTENERS), ("pool_id", POOLS)):
        if field in body:
            return str(collection.require(cloud, body[field])["loadbalancers"][0]["id"])
    return ""


class LoadBalancer(Resource):
    collection = BALANCERS
    properties = """description name provider vip_address vip_subnet admin_state_up tenant_id
        flavor availability_zone"""
    attributes = "vip_address vip_port_id vip_subnet_id pools flavor_id"
    references: ClassVar[References] = {
        "vip_subnet": ("vip_subnet_id", SUBNETS),
        "flavor": ("flavor_id", FLAVORS),
    }

    def fields(self, job: Job, values: Thing) -> Thing:
        fields = super().fields(job, values)
        return {"project_id" if name == "tenant_id" else name: one for name, one in fields.items()}


class Listener(Resource):
    collection = LISTENERS
    properties = """protocol_port protocol loadbalancer default_pool name admin_state_up description
        default_tls_container_ref sni_container_refs connection_limit tenant_id allowed_cidrs"""
    attributes = "loadbalancers default_pool_id"
    references: ClassVar[References] = {
        **_ON_A_BALANCER,
        "default_pool": ("default_pool_id", POOLS),
    }


class Pool(Resource):
    collection = POOLS
    properties = """admin_state_up description session_persistence name lb_algorithm listener
        loadbalancer protocol tls_enabled"""
    attributes = "healthmonitor_id listeners members"
    live_attributes = "members"
    references: ClassVar[References] = {**_ON_A_BALANCER, "listener": ("listener_id", LISTENERS)}

    def fields(self, job: Job, values: Thing) -> Thing:
        """As in Heat, a property that is taken away keeps its value."""
        fields = super().fields(job, given(values))
        if "session_persistence" in fields:
            fields["session_persistence"] = given(fields["session_persistence"])
        return fields


class PoolMember(Resource):
    collection = MEMBERS
    properties = """pool address protocol_port monitor_address monitor_port weight admin_state_up
        subnet tags"""
    references: ClassVar[References] = {**_IN_A_POOL, "subnet": ("subnet_id", SUBNETS)}

    def holder(self, job: Job) -> Collection:
        if "pool" not in job.notes:
            raise DeployError("a member cannot be looked up by its `external_id` alone")
        return MEMBERS.inside(job.notes["pool"])

    def delete(self, job: Job) -> None:
        """A pool takes its members along, and then they cannot even be listed."""
        if "pool" in job.notes and POOLS.read(job.cloud, job.notes["pool"]):
            super().delete(job)


class HealthMonitor(Resource):
    collection = MONITORS
    properties = """admin_state_up delay expected_codes http_method max_retries pool timeout type
        url_path tenant_id"""
    attributes = "pools"
    references = _IN_A_POOL


MAPPINGS: dict[str, TypeMapping] = {
    f"OS::Octavia::{one.__name__}": one()
    for one in (HealthMonitor, Listener, LoadBalancer, Pool, PoolMember)
}
