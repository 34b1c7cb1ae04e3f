"""A run that changes nothing, to say what the real one will do and what it must refuse.

What exists gives its real answers. What would be made gives simulated ones.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from heatc.deploy.calls import Service
from heatc.deploy.errors import DeployError, Refused, Unfinished
from heatc.deploy.job import Site
from heatc.deploy.removal import WORKERS, is_retained
from heatc.deploy.services import MAPPINGS
from heatc.deploy.state import Record, State
from heatc.deploy.support import refusals_of, type_refusal
from heatc.deploy.walk import Visit, Walk, brought_up_to_date
from heatc.ir.program import EACH
from heatc.ir.values import Data
from heatc.plan.contents import Contents, Step
from heatc.plan.driver import Answer, Task
from heatc.plan.executor import drive
from heatc.plan.preview import Change, Preview, Refusal
from heatc.plan.preview.table import read_type
from heatc.plan.simulation import SimulatingDriver

# A made-up text that is shorter than this may also be a real one.
_SHORTEST_MADE_UP = 7
_WHY = {
    "resume": "an earlier run did not finish making it",
    "remake": "it is no longer in the cloud",
    "replace": "an earlier run has begun to replace it, or has left it broken",
    "update": "an earlier run did not finish updating it",
}


class Rehearsal(Walk):
    makes_up_answers = True

    def __init__(self, plan: Contents, inputs: Mapping[str, Data], site: Site) -> None:
        super().__init__(plan, inputs, attrs.evolve(site, configs={}))
        self._simulation = SimulatingDriver(plan)
        self._refusals: list[Refusal] = []
        self._trouble: list[DeployError] = []
        # The tasks whose answers are made up, and those whose answers may stay as they are.
        self._made_up: set[str] = set()
        self._unsure: set[str] = set()
        # What each made-up text stands for: a task's address, and an attribute's name or "".
        self.stand_ins: dict[str, tuple[str, str]] = {}

    def preview(self) -> Preview:
        """Raises DeployError if the cloud cannot be asked."""
        drive(self.run, self, WORKERS if self.site.state.records else 1)
        if self._trouble:
            raise DeployError(self.run.secrets.scrub(str(self._trouble[0])))
        result, notes = self.run.result(), []
        for address, reason in result.failed.items():
            if address in self.visits or not self._made_up:
                self._refusals.append(Refusal(address=address, reason=reason, certain=True))
            else:
                notes.append(f"`{address}`, and what waits for it, cannot be foreseen: {reason}")
        unseen = [*result.failed, *result.not_started]
        for address in unseen:
            step = step_at(self.plan, address)
            if address not in self.visits and (why := type_refusal(self.plan, step)):
                self._refusals.append(Refusal(address=address, reason=why, certain=True))
        visits = [self.visits[one] for one in self.run.definitions if one in self.visits]
        changes = [self._change(one) for one in visits if one.task.kind == "resource"]
        # That a resource is made anew says what becomes of what stands in its place.
        explained = {
            record
            for one in visits
            if one.task.kind == "resource" and one.action not in ("none", "update")
            for record in (one.old, *one.unfinished)
        }
        unknown = tuple(f"{address}/" if address else "" for address in unseen)
        gone = [
            one
            for one in self.obsolete()
            if one not in explained and not f"{one.address}/".startswith(unknown)
        ]
        deletions, kept = deletions_of(self.site.state, gone)
        return Preview(
            changes=(*changes, *deletions),
            refusals=tuple(sorted(self._refusals, key=lambda one: one.address)),
            assumptions=(*notes, *kept),
        )

    def untouched(self) -> set[int]:
        return {one.record.key for one in self.visits.values() if one.action == "none"}

    def create(self, task: Task) -> Answer:
        try:
            return super().create(task)
        except (Refused, Unfinished) as problem:
            self._trouble.append(problem)
            raise

    def carry_out(self, visit: Visit) -> Answer:
        task = visit.task
        is_sure = not self._reads_unsure(visit)
        for reason in refusals_of(self.plan, visit):
            certain = is_sure or not (visit.decision and reason in visit.decision.refusals)
            self._refusals.append(Refusal(address=task.address, reason=reason, certain=certain))
        if not is_sure:
            self._unsure.add(task.address)
        if task.kind == "stack":
            return self.facts(visit)
        mapping = MAPPINGS.get(task.type)
        if mapping is not None and mapping.service is not None:
            self._check_service(visit, mapping.service)
        if visit.old is not None and visit.action in ("none", "update"):
            visit.record = brought_up_to_date(visit.old, visit.record)
            return self._after_update(visit, self.answer(visit, visit.thing))
        if task.kind == "external" and mapping is not None and mapping.collection is not None:
            if task.external_id not in self.stand_ins:
                return self.answer(visit, None)
        return self._make_up(visit, [*task.wanted, ""], Answer())

    def _check_service(self, visit: Visit, service: Service) -> None:
        try:
            self.site.cloud.address(service)
        except Refused as absent:
            address = visit.task.address
            self._refusals.append(Refusal(address=address, reason=str(absent), certain=True))

    def _after_update(self, visit: Visit, real: Answer) -> Answer:
        changed = visit.decision.changed if visit.decision else frozenset()
        rules = read_type(visit.task.type, self.plan.resource_types.get(visit.task.type, {}))
        echoed = {
            name: visit.task.properties[rules.echoes[name]]
            for name in visit.task.wanted
            if changed and visit.task.properties.get(rules.echoes.get(name, "")) is not None
        }
        doubtful = [
            name
            for name in visit.task.wanted
            if name not in (*echoed, *rules.stable_attributes)
            and changed.intersection(rules.attribute_sources.get(name, changed))
        ]
        known = Answer(real.ref, {**real.attributes, **echoed})
        if not doubtful:
            return known
        self._unsure.add(visit.task.address)
        return self._make_up(visit, doubtful, known)

    def _make_up(self, visit: Visit, names: list[str], real: Answer) -> Answer:
        """`real`, with made-up values for these attributes, and for the id if "" is among them."""
        task = visit.task
        made = self._simulation.create(task)
        self._made_up.add(task.address)
        given = set(_texts_in(task.properties))
        for name in names:
            for text in _texts_in(made.attributes[name] if name else made.ref):
                if len(text) >= _SHORTEST_MADE_UP and text not in given:
                    self.stand_ins.setdefault(text, (task.address, name))
        attributes = {**real.attributes, **{name: made.attributes[name] for name in names if name}}
        return Answer(made.ref if "" in names else real.ref, attributes)

    def _reads_unsure(self, visit: Visit) -> bool:
        if not self._unsure or visit.decision is None or not visit.decision.changed:
            return False
        sources = tuple(f"{one.task.address}/" for one in visit.waited_for)
        return any(f"{address}/".startswith(sources) for address in tuple(self._unsure))

    def _change(self, visit: Visit) -> Change:
        address, type_name = visit.record.address, visit.task.type
        compared = visit.decision.change if visit.decision else None
        if compared is None or visit.action in ("create", "remake") or visit.thing is None:
            chain = (_WHY[visit.action],) if visit.action in ("resume", "remake") else ()
            return Change(
                address=address, type=type_name, action="create", outcomes=("create",), chain=chain
            )
        action: Any = "replace" if visit.action == "resume" else visit.action
        change = attrs.evolve(
            compared,
            address=address,
            action=action,
            outcomes=(action,),
            differences=tuple(
                attrs.evolve(
                    one,
                    new=self._described(one.new),
                    lines=tuple(self._described(list(one.lines))),
                )
                for one in compared.differences
            ),
            chain=() if action == compared.action else (_WHY[visit.action],),
        )
        if action != "none" and self._reads_unsure(visit):
            may: Any = f"may_{action}"
            return attrs.evolve(change, action=may, outcomes=("none", action))
        return change

    def _described(self, data: Data) -> Data:
        """With words in place of what is made up."""
        if isinstance(data, list):
            return [self._described(item) for item in data]
        if isinstance(data, dict):
            return {key: self._described(item) for key, item in data.items()}
        if not isinstance(data, str):
            return data
        found = sorted((text for text in self.stand_ins if text in data), key=len, reverse=True)

        def words(match: re.Match[str]) -> str:
            address, name = self.stand_ins[match[0]]
            return f"<new {name or 'id'} of {address}>"

        return re.sub("|".join(map(re.escape, found)), words, data) if found else data


def deletions_of(state: State, records: list[Record]) -> tuple[list[Change], list[str]]:
    """What letting go of these records deletes, and a note for each that the cloud keeps."""
    resources = [one for one in reversed(records) if one.kind == "resource"]
    kept = {one for one in resources if is_retained(state, one) and not one.was_never_whole}
    deletions = [
        Change(address=one.address, type=one.type, action="delete", outcomes=("delete",))
        for one in resources
        if one not in kept
    ]
    notes = [
        f"`{one.address}` stays in the cloud, as its deletion policy says"
        for one in resources
        if one in kept
    ]
    return deletions, notes


def step_at(plan: Contents, address: str) -> Step:
    """The step that a task comes from, or the nearest stack around it that the plan has."""
    step = plan.root
    for name in filter(None, address.split("/")):
        inside = step.steps or {}
        step = inside.get(name) or inside.get(EACH) or step
    return step


def _texts_in(data: Data) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | Mapping):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _texts_in(item)
