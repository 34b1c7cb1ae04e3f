"""Going through a plan beside the state: which record each task means, and what it needs.

The rehearsal and the real run both do that, and differ only in what they then do.
"""

from __future__ import annotations

import abc
import json
import uuid
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, Literal

import attrs

from heatc.deploy import groups
from heatc.deploy.attributes import KEPT
from heatc.deploy.collection import Thing
from heatc.deploy.decision import Decision, decide, stored_form
from heatc.deploy.errors import DeployError
from heatc.deploy.job import Job, Site
from heatc.deploy.mapping import TypeMapping
from heatc.deploy.services import MAPPINGS
from heatc.deploy.services.heat import SoftwareConfig
from heatc.deploy.state import Record
from heatc.ir.program import address_in
from heatc.ir.values import Data, is_secret, witness
from heatc.plan.contents import Contents
from heatc.plan.driver import Answer, Driver, Task
from heatc.plan.execution import Definition, Execution
from heatc.plan.final_values import Failure
from heatc.recursion import with_deep_stack

Action = Literal["none", "create", "resume", "update", "replace", "remake"]


@attrs.define(kw_only=True, eq=False)
class Visit:
    """One task of this run."""

    task: Task
    definition: Definition
    # The record that it would have if it were new. In the end, the record that it has.
    record: Record
    # What is there from earlier runs: whole, and begun but never finished.
    old: Record | None
    unfinished: list[Record]
    waited_for: list[Visit]
    action: Action = "create"
    decision: Decision | None = None
    # What the service says of `old`.
    thing: Thing | None = None
    # For a group, the real names of the plan's members.
    renamed: dict[str, str] = attrs.Factory(dict)

    def job(self, site: Site) -> Job:
        return Job(site, self.record, self.task.properties, self.task.external_id)


class Run(Execution):
    """An execution that keeps each task's definition for the thread that will do the task."""

    def __init__(self, plan: Contents, inputs: Mapping[str, Data], *, made_up: bool) -> None:
        super().__init__(plan, inputs, made_up=made_up)
        self.definitions: dict[str, Definition] = {}
        self._secret_configs: list[str] = []

    def ready(self) -> list[Task]:
        tasks = super().ready()
        return with_deep_stack(lambda: [*filter(self._define, tasks)]) if tasks else []

    def finish(self, address: str, answer: Answer) -> None:
        """A config's text is YAML or MIME, in which a secret may be spelt past recognition."""
        definition = self.definitions[address]
        if isinstance(MAPPINGS.get(definition.step.type), SoftwareConfig):
            text = json.dumps(witness(definition.properties))
            if is_secret(definition.properties) or any(one in text for one in self._secret_configs):
                self._secret_configs.append(str(answer.ref))
                self.secrets.add_source(answer.attributes.get("config"))
        super().finish(address, answer)

    def _define(self, task: Task) -> bool:
        try:
            self.definitions[task.address] = self.definition(task.address)
        except Failure as failure:
            self.fail(task.address, str(failure))
        return task.address in self.definitions


class Walk(Driver):
    def __init__(self, plan: Contents, inputs: Mapping[str, Data], site: Site) -> None:
        """Raises PlanError."""
        self.plan, self.site = plan, site
        self.run = Run(plan, inputs, made_up=self.makes_up_answers)
        self.visits: dict[str, Visit] = {}
        # By the key of the stack that holds them, and then by address.
        self._held: dict[int, dict[str, list[Record]]] = defaultdict(dict)
        for record in site.state.records.values():
            if record.status != "replaced":
                self._held[record.parent].setdefault(record.address, []).append(record)

    @abc.abstractmethod
    def carry_out(self, visit: Visit) -> Answer: ...

    def look_at(self, visit: Visit, old: Record) -> Thing | None:
        return mapping_of(old).read(Job(self.site, old))

    def create(self, task: Task) -> Answer:
        visit = self.visits[task.address] = self._place(task)
        self._choose(visit)
        return self.carry_out(visit)

    def obsolete(self) -> list[Record]:
        """After a walk through the whole plan, the records that it has no more use for."""
        used = {visit.record.key for visit in self.visits.values()}
        return [one for key, one in self.site.state.records.items() if key not in used]

    def _place(self, task: Task) -> Visit:
        definition = self.run.definitions[task.address]
        waited_for = [self.visits[address] for address in definition.waited_for]
        record = Record(
            parent=0,
            address="",
            kind=task.kind,
            generated_name=self.site.state.name,
            ref=task.external_id,
            needs=[one.record.key for one in waited_for],
            **stored_form(task, definition, self.site.seals),
        )
        if task.address:
            around, _, name = task.address.rpartition("/")
            stack = self.visits[around]
            name = stack.renamed.get(name, name)
            record.parent = stack.record.key or -1
            record.address = address_in(stack.record.address, name)
            record.generated_name = _generated_name(stack.record, name, record)
            record.needs = sorted({*record.needs, *stack.record.needs})
            waited_for += stack.waited_for
        earlier = self._held[record.parent].get(record.address, [])
        whole = [one for one in earlier if not one.was_never_whole]
        return Visit(
            task=task,
            definition=definition,
            record=record,
            old=whole[-1] if whole else None,
            unfinished=[one for one in earlier if one.was_never_whole],
            waited_for=waited_for,
        )

    def _decide(self, visit: Visit, old: Record) -> Decision:
        return decide(self.plan, old, visit.task, visit.definition, self.site.seals)

    def _choose(self, visit: Visit) -> None:
        old = visit.old
        if old is not None:
            visit.decision = self._decide(visit, old)
            visit.action = self._action(visit, old, visit.decision)
        if visit.action in ("create", "replace", "remake") and visit.task.kind == "resource":
            for begun in visit.unfinished:
                if begun.status == "making" and not self._decide(visit, begun).differs:
                    visit.action, visit.record = "resume", brought_up_to_date(begun, visit.record)
                    visit.unfinished.remove(begun)
                    break
        if visit.task.kind == "stack":
            self._open(visit)

    def _action(self, visit: Visit, old: Record, decision: Decision) -> Action:
        if old.kind != "resource" or visit.task.kind == "external":
            return "replace" if decision.replaces else "none"
        visit.thing = self.look_at(visit, old)
        if old.status == "deleting" and visit.thing and self._was_spared(old, visit.thing):
            old.status = old.earlier_status
        if visit.thing is None or old.status == "deleting":
            return "remake"
        is_broken = old.status == "updating" and mapping_of(old).is_broken(visit.thing)
        if decision.replaces or is_broken or old.status == "replacing":
            return "replace"
        return "update" if decision.differs or old.status == "updating" else "none"

    def _was_spared(self, old: Record, thing: Thing) -> bool:
        """Whether the run that was to delete it has ended before its call got through."""
        mapping, job = mapping_of(old), Job(self.site, old)
        is_sound = not (mapping.is_broken(thing) or str(thing.get("status")).startswith("error"))
        if not is_sound or old.earlier_status in ("", "replaced"):
            return False
        return not job.cloud.watch(lambda: mapping.read(job) is None, self.site.settling_left())

    def _open(self, visit: Visit) -> None:
        old = visit.old if visit.action == "none" else None
        record, properties = visit.record, visit.task.properties
        record.ref = str(uuid.uuid4())
        if old is not None:
            record = visit.record = brought_up_to_date(old, record)
        if record.type == groups.GROUP:
            members = [one for alike in self._held[record.key or -1].values() for one in alike]
            record.notes = {"removed": groups.removed_members(properties, old, members)}
            visit.renamed = groups.real_names(properties, record.notes["removed"])

    def facts(self, visit: Visit) -> Answer:
        """A stack's answer. As in Heat, a template's id is its ARN, and a group's is plain."""
        record, project = visit.record, self.site.cloud.project_id
        arn = f"arn:openstack:heat::{project}:stacks/{record.generated_name}/{record.ref}"
        facts: dict[str, Any] = {
            "stack_id": record.ref,
            "stack_name": record.generated_name,
            "stack_arn": arn,
            "project_id": project,
        }
        if "availability_zones" in visit.task.wanted:
            from heatc.deploy.services.nova import availability_zones

            facts["availability_zones"] = availability_zones(self.site.cloud)
        return Answer(record.ref if record.type in self.plan.resource_types else arn, facts)

    def answer(self, visit: Visit, thing: Thing | None) -> Answer:
        """Of a resource that is there. `thing` is read anew if it is not given."""
        job, mapping = visit.job(self.site), mapping_of(visit.record)
        mapping.publish(job)
        kept = job.notes.get(KEPT, {}) if visit.action == "none" else {}
        unknown = visit.task.wanted.keys() - kept.keys()
        if thing is None and (unknown or visit.task.kind == "external"):
            thing = mapping.read(job)
            if thing is None:
                raise DeployError(f"the cloud has nothing with the id `{job.id}`")
        attributes = {
            name: mapping.attribute(job, thing or {}, name) if name in unknown else kept[name]
            for name in visit.task.wanted
        }
        return Answer(visit.task.external_id or mapping.ref(job), attributes)


def mapping_of(record: Record) -> TypeMapping:
    if record.type not in MAPPINGS:
        raise DeployError(f"heatc cannot deploy `{record.type}`")
    return MAPPINGS[record.type]


def brought_up_to_date(old: Record, new: Record) -> Record:
    """A copy that is the same thing in the cloud as `old`, with the definition of `new`."""
    kept = ("key", "status", "token", "generated_name", "ref", "parts", "notes")
    return attrs.evolve(new, **{name: getattr(old, name) for name in kept})


def _generated_name(stack: Record, name: str, record: Record) -> str:
    """As Heat makes one, and shortens it from the front, so that the token stays."""
    full = f"{stack.generated_name}-{name}-{record.token}"
    longest = MAPPINGS[record.type].longest_name if record.type in MAPPINGS else 255
    return full if len(full) <= longest else f"{full[:2]}-{full[3 - longest :]}"
