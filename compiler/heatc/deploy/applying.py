"""The real run: making and changing what a plan's tasks ask for."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from heatc.deploy.attributes import KEPT, is_live, worth_keeping
from heatc.deploy.collection import Thing
from heatc.deploy.errors import DeployError, Interrupted, Unfinished
from heatc.deploy.job import SNAPSHOT, Job, Site
from heatc.deploy.removal import remove
from heatc.deploy.state import Record
from heatc.deploy.support import refusals_of
from heatc.deploy.walk import Visit, Walk, brought_up_to_date, mapping_of
from heatc.ir.values import Data
from heatc.plan.contents import Contents
from heatc.plan.driver import Answer, Task


class Applying(Walk):
    def __init__(
        self, plan: Contents, inputs: Mapping[str, Data], site: Site, untouched: set[int]
    ) -> None:
        super().__init__(plan, inputs, site)
        # The keys of the records that the rehearsal has just seen, and found no work for.
        self._untouched = untouched
        self.answers: dict[str, Answer] = {}

    def create(self, task: Task) -> Answer:
        answer = self.answers[task.address] = super().create(task)
        if task.kind != "stack":
            job = Job(self.site, self.visits[task.address].record)
            new = worth_keeping(mapping_of(job.record), answer.attributes, self.run.secrets)
            if not new.keys() <= job.notes.get(KEPT, {}).keys():
                job.note(**{KEPT: job.notes.get(KEPT, {}) | new})
        return answer

    def latest_answer(self, address: str) -> Answer:
        """A task's answer, with its live attributes as they are now."""
        visit, answer = self.visits[address], self.answers[address]
        if visit.task.kind == "stack" or (mapping := mapping_of(visit.record)).service is None:
            return answer
        job = visit.job(self.site)
        live = [name for name, one in answer.attributes.items() if is_live(mapping, name, one)]
        if not live or (thing := mapping.read(job)) is None:
            return answer
        latest = {name: mapping.attribute(job, thing, name) for name in live}
        return Answer(answer.ref, {**answer.attributes, **latest})

    def look_at(self, visit: Visit, old: Record) -> Thing | None:
        is_settled = visit.decision and not visit.decision.differs and not visit.task.wanted
        return {} if is_settled and old.key in self._untouched else super().look_at(visit, old)

    def carry_out(self, visit: Visit) -> Answer:
        if self.site.cloud.stop.is_set():
            raise Interrupted
        if reasons := [*refusals_of(self.plan, visit)]:
            raise DeployError("; ".join(reasons))
        for begun in visit.unfinished:
            remove(self.site, begun)
        if visit.task.kind == "stack":
            self._record(visit)
            return self.facts(visit)
        if visit.old is not None and visit.action in ("none", "update"):
            return self._keep(visit, visit.old)
        if visit.task.kind == "external":
            answer = self.answer(visit, None)
            self._record(visit)
            return answer
        return self._make(visit)

    def _keep(self, visit: Visit, old: Record) -> Answer:
        assert visit.decision is not None
        thing = visit.thing
        if old.parts.pop(SNAPSHOT, None):
            # A deletion has begun it and was called off, so it will be out of date.
            self.site.state.save(old)
        if visit.action == "update":
            old.notes.pop(KEPT, None)
        visit.record = brought_up_to_date(old, visit.record)
        if changed := visit.decision.changed | {*old.touched}:
            # Until the update is over, it may still use what it has needed so far.
            old.needs = sorted({*old.needs, *visit.record.needs})
            old.status, old.touched = "updating", sorted(changed)
            self.site.state.save(old)
            mapping_of(old).update(Job(self.site, old, visit.task.properties), changed)
            thing = None
        self._record(visit)
        return self.answer(visit, thing)

    def _make(self, visit: Visit) -> Answer:
        old, state = visit.old, self.site.state
        if old is not None and old.kind == "resource":
            if visit.thing is None or old.status == "deleting":
                remove(self.site, old, is_lost=visit.thing is None)
            elif mapping_of(old).releases:
                old.status = "replacing"
                state.save(old)
                mapping_of(old).release(Job(self.site, old))
        job = visit.job(self.site)
        try:
            thing = mapping_of(visit.record).create(job)
        except Unfinished:
            raise
        except DeployError:
            if visit.record.parts:
                visit.record.status = "failed"
                job.save()
            else:
                state.forget(visit.record)
            raise
        self._record(visit)
        return self.answer(visit, thing)

    def _record(self, visit: Visit) -> None:
        """Notes that the visit's record is whole, and takes the place of any other."""
        record, old, state = visit.record, visit.old, self.site.state
        record.status = "made"
        if record.kind != "stack":
            record.ref = visit.task.external_id or mapping_of(record).id(Job(self.site, record))
            record.hides_ref = self.run.secrets.shows_through(record.ref)
            if record.hides_ref and record.kind == "external":
                record.ref = self.site.seals.digest(record.ref)
        stored = state.records.get(record.key)
        if stored is None or stored is record or attrs.asdict(stored) != attrs.asdict(record):
            state.save(record)
        if old is not None and old.key != record.key and old.key in state.records:
            if old.status != "deleting":
                old.status = "replaced"
                state.save(old)
