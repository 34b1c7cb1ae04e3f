"""What Neutron's types have in common: most properties are the fields of the same names."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Set
from typing import Any, ClassVar

from heatc.deploy.batching import Batches
from heatc.deploy.calls import NEUTRON, Client
from heatc.deploy.collection import Collection, Thing
from heatc.deploy.errors import DeployError, Refused
from heatc.deploy.job import MAIN, Job, found_by
from heatc.deploy.mapping import TypeMapping, given


def _collection(singular: str, plural: str = "", path: str = "", **options: Any) -> Collection:
    plural = plural or f"{singular}s"
    return Collection(NEUTRON, path or plural.replace("_", "-"), singular, plural, **options)


AGENTS = _collection("agent")
FLOATING_IPS = _collection("floatingip")
NETWORKS = _collection("network")
PORTS = _collection("port")
QOS_POLICIES = _collection("policy", "policies", "qos/policies")
ROUTERS = _collection("router")
SECURITY_GROUPS = _collection("security_group", names_are_private=True)
SECURITY_GROUP_RULES = _collection("security_group_rule")
SEGMENTS = _collection("segment")
SUBNETS = _collection("subnet")
SUBNET_POOLS = _collection("subnetpool")
TRUNKS = _collection("trunk")

# For a property that names something: the field that takes its id, and where to look for it.
References = Mapping[str, tuple[str, Collection]]
IN_A_SUBNET: References = {"subnet": ("subnet_id", SUBNETS), "subnet_id": ("subnet_id", SUBNETS)}


def with_ids(cloud: Client, values: Mapping[str, Any], references: References) -> Thing:
    fields = {name: value for name, value in values.items() if name not in references}
    for name, (field, collection) in references.items():
        if name in values:
            fields[field] = collection.resolve(cloud, values[name]) if values[name] else None
    return fields


def has_extension(cloud: Client, alias: str) -> bool:
    listed = cloud.remember("extensions", lambda: cloud.call(NEUTRON, "GET", "extensions"))
    return any(one["alias"] == alias for one in listed["extensions"])


def make_port(job: Job, body: Thing, part: str = MAIN) -> Thing:
    """Neutron makes ports faster in bulk. It makes all of a batch, or none."""
    cloud = job.cloud

    def create_all(bodies: list[Thing]) -> list[Thing | None]:
        try:
            return list(cloud.call(NEUTRON, "POST", PORTS.path, {"ports": bodies})["ports"])
        except Refused:
            if not bodies[1:]:
                raise
            return [None] * len(bodies)

    batches = cloud.remember("new ports", lambda: Batches(create_all, lanes=2, size=25))

    def send(marked: Thing) -> Thing:
        # Bulk creation leaves some extensions' fields out, and gives a port that is to have no
        # address the wrong `ip_allocation`.
        suits_bulk = marked.keys() <= _BULK_FIELDS and marked.get("fixed_ips") != []
        if suits_bulk and (made := batches.submit(marked)):
            return made
        return PORTS.create(cloud, marked)

    return make_marked(job, PORTS, body, part, send)


_BULK_FIELDS = {
    *("name", "description", "network_id", "fixed_ips", "security_groups", "admin_state_up"),
    *("device_id", "device_owner", "binding:vnic_type"),
}


def make_marked(
    job: Job,
    collection: Collection,
    body: Thing,
    part: str = MAIN,
    send: Callable[[Thing], Thing] | None = None,
) -> Thing:
    """A generated name is a mark. Else the description is, until the template's replaces it."""
    is_generated = body.get("name") == job.record.generated_name
    mark = {"name": body["name"]} if is_generated else {"description": job.mark(part)}
    create = send or (lambda marked: collection.create(job.cloud, marked))
    made = job.make(collection, found_by(**mark), lambda: create(body | mark), part)
    if body.get("description") and not is_generated:
        collection.update(job.cloud, made["id"], {"description": body["description"]})
        made["description"] = body["description"]
    return made


def unmarked(thing: Thing) -> Thing:
    """As an attribute gives it."""
    is_marked = re.fullmatch(r"heatc:[0-9a-f]{12}(:.+)?", thing.get("description") or "")
    return thing | {"description": ""} if is_marked else thing


def subnets_of(cloud: Client, port: Thing) -> list[Thing]:
    return [unmarked(SUBNETS.require(cloud, one["subnet_id"])) for one in port["fixed_ips"]]


class Resource(TypeMapping):
    service = NEUTRON
    collection: ClassVar[Collection]
    references: ClassVar[References] = {}
    # The properties that are not sent with the others, but by `finish`.
    apart: ClassVar[tuple[str, ...]] = ("tags",)

    def fields(self, job: Job, values: Thing) -> Thing:
        """The fields for some properties. In an update, one that is no longer given is null."""
        return with_ids(job.cloud, values, self.references)

    def make(self, job: Job, body: Thing) -> Thing:
        return make_marked(job, self.collection, body)

    def changes(self, job: Job, changed: Set[str]) -> Thing:
        return self._body(job, changed, is_new=False)

    def finish(self, job: Job, changed: Set[str]) -> None:
        if "tags" in changed:
            tags = {"tags": job.properties.get("tags") or []}
            job.cloud.call(NEUTRON, "PUT", self.collection.at(job.id, "tags"), tags)

    def create(self, job: Job) -> Thing | None:
        values = given(job.properties)
        made = self.make(job, self._body(job, {*values, "name"}, is_new=True))
        self._note_specs(job)
        apart = {name for name in self.apart if values.get(name)}
        self.finish(job, apart)
        if apart or not _is_built(made):
            return self._wait_until_built(job)
        return made

    def update(self, job: Job, changed: Set[str]) -> None:
        body, sent = self.changes(job, changed), job.notes.get("specs", {})
        if sent:
            # If the answer is lost, it is not known which values these have.
            job.note(specs={name: one for name, one in sent.items() if name not in body})
        try:
            self.collection.update(job.cloud, job.id, body)
        except Refused:
            job.note(specs=sent)
            raise
        self._note_specs(job)
        self.finish(job, changed)
        self._wait_until_built(job)

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        return super().attribute(job, unmarked(thing), name)

    def _body(self, job: Job, names: Set[str], *, is_new: bool) -> Thing:
        known = self.properties.split()
        values = {one: job.properties.get(one) for one in known if one in names - {*self.apart}}
        if values.get("name", "") is None:
            values["name"] = job.name
        specs = values.pop("value_specs", None) or {}
        # Some can be set only once, so an update sends those that have changed.
        sent, digest = {} if is_new else job.notes.get("specs", {}), job.site.seals.digest
        return self.fields(job, values) | {
            name: value
            for name, value in specs.items()
            if name not in sent or sent[name] != digest(value)
        }

    def _note_specs(self, job: Job) -> None:
        if (specs := job.properties.get("value_specs") or {}) or job.notes.get("specs"):
            job.note(specs={name: job.site.seals.digest(value) for name, value in specs.items()})

    def _wait_until_built(self, job: Job) -> Thing:
        def ask() -> Thing | None:
            thing = self.collection.require(job.cloud, job.id)
            return thing if _is_built(thing) else None

        return job.cloud.wait(ask, "Neutron to build it")


def _is_built(thing: Thing) -> bool:
    if thing.get("status") in ("ERROR", "DEGRADED"):
        raise DeployError(f"Neutron gives it the status {thing['status']}")
    return thing.get("status") != "BUILD"
