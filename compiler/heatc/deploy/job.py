"""The work on one resource, and the means by which nothing is made twice or left behind."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from heatc.deploy.calls import Client
from heatc.deploy.collection import Collection, Thing, collection_named
from heatc.deploy.errors import DeployError, Interrupted, Refused, Unfinished
from heatc.deploy.sealing import Seals
from heatc.deploy.state import Part, Record, State

MAIN, SNAPSHOT = "main", "snapshot"


@attrs.frozen
class Site:
    """What all the jobs of a run share."""

    cloud: Client
    state: State
    seals: Seals
    # The text of each software config, by id. It may hold secrets, so each run makes it anew.
    configs: dict[str, str] = attrs.Factory(dict)

    def settling_left(self) -> float:
        """For how many more seconds a call of an earlier run may take effect."""
        settling = self.cloud.patience.settling
        return min(self.state.last_written + settling - time.time(), settling)


@attrs.frozen
class Job:
    """`properties` is empty when the resource is being deleted, since the state holds no secrets.
    So a type keeps what it needs for that in `notes`."""

    site: Site
    record: Record
    properties: Mapping[str, Any] = attrs.field(factory=dict, repr=False)
    external_id: str | None = attrs.field(default=None, repr=False)

    @property
    def cloud(self) -> Client:
        return self.site.cloud

    @property
    def notes(self) -> Mapping[str, Any]:
        return self.record.notes

    @property
    def id(self) -> str:
        """Of the thing that the resource stands for, once that is made."""
        part = self.record.parts.get(MAIN)
        return self.external_id or (part.id if part else self.record.ref) or ""

    @property
    def name(self) -> str:
        return str(self.properties.get("name") or self.record.generated_name)

    def mark(self, part: str = MAIN) -> str:
        return f"heatc:{self.record.token}" + ("" if part == MAIN else f":{part}")

    def note(self, **notes: Any) -> None:
        self.record.notes.update(notes)
        self.save()

    def save(self) -> None:
        self.site.state.save(self.record)

    def make(
        self,
        collection: Collection,
        intent: Part,
        send: Callable[[], Thing],
        part: str = MAIN,
    ) -> Thing:
        """Makes a thing, unless this record has made it already. `intent` says how to find it."""
        intent.collection = collection.name
        return self._once(part, intent, send, lambda one: self._find(collection, one))

    def make_snapshot(self, collection: Collection, send: Callable[[], Thing]) -> Thing:
        """Under the generated name, which those of earlier attempts to delete it have too."""
        intent = found_by(name=self.record.generated_name)
        intent.besides = [one["id"] for one in collection.listing(self.cloud, intent.query)]
        return self.make(collection, intent, send, SNAPSHOT)

    def unmake(self, part: str = MAIN, delete: Callable[[str], None] | None = None) -> None:
        """Deletes what `make` has made, or may have, by `delete` or else by a plain call."""
        known = self.record.parts.get(part)
        if known is None:
            return
        collection = collection_named(known.collection)
        if known.id is None:
            self._settle(known, lambda one: self._find(collection, one))
        for id_ in filter(None, (*self._doubles(known), known.id)):
            delete(id_) if delete else collection.delete(self.cloud, id_)
        del self.record.parts[part]
        self.save()

    def remove_doubles(self) -> None:
        """Deletes what a call has made after it was given up for lost."""
        for part in self.record.parts.values():
            for id_ in self._doubles(part) if part.id else ():
                collection_named(part.collection).delete(self.cloud, id_)

    def join(self, is_joined: Callable[[], object], send: Callable[[], object], what: str) -> None:
        """Makes a link between two things, which has no id. One that is there is not taken over."""
        if MAIN not in self.record.parts and is_joined():
            raise DeployError(f"{what} already")

        def act() -> Thing:
            send()
            return {"id": self.record.token}

        self._once(MAIN, Part(), act, lambda _: {"id": self.record.token} if is_joined() else None)

    def part_from(self, is_joined: Callable[[], object], send: Callable[[], object]) -> None:
        """Undoes what `join` has done, or may have."""
        if known := self.record.parts.get(MAIN):
            if known.id is None:
                self._settle(known, lambda _: {"id": self.record.token} if is_joined() else None)
            self.cloud.bring_about(lambda: not is_joined(), send)

    def _once(
        self,
        name: str,
        intent: Part,
        send: Callable[[], Thing],
        find: Callable[[Part], Thing | None],
    ) -> Thing:
        if earlier := self.record.parts.get(name):
            if found := find(earlier) if earlier.id else self._settle(earlier, find):
                return found
            intent.doubtful = earlier.doubtful
        self.record.parts[name] = intent
        self.save()
        found = self._send(name, intent, send, find)
        intent.id = self._id_of(intent, found)
        self.save()
        return found

    def _send(
        self,
        name: str,
        intent: Part,
        send: Callable[[], Thing],
        find: Callable[[Part], Thing | None],
    ) -> Thing:
        for left, pause in self.cloud.attempts():
            try:
                return send()
            except (Refused, Interrupted) as problem:
                if not intent.doubtful:
                    del self.record.parts[name]
                    self.save()
                # It may have been refused because an earlier call got through after all.
                elif isinstance(problem, Refused) and (found := find(intent)):
                    return found
                raise
            except Unfinished:
                if found := self.cloud.watch(lambda: find(intent), pause):
                    return found
                intent.doubtful = True
                self.save()
                if not left:
                    raise
        raise AssertionError("the last attempt returns or raises")

    def _settle(self, part: Part, find: Callable[[Part], Thing | None]) -> Thing | None:
        """Finds out what has come of a call whose answer an earlier run did not get."""
        found = self.cloud.watch(lambda: find(part), self.site.settling_left())
        if found is None:
            part.doubtful = True
        else:
            part.id = self._id_of(part, found)
        self.save()
        return found

    def _id_of(self, part: Part, thing: Thing) -> str:
        return str(thing[collection_named(part.collection).id_field if part.collection else "id"])

    def _find(self, collection: Collection, part: Part) -> Thing | None:
        if part.id is not None:
            return collection.read(self.cloud, part.id)
        found = self._matches(collection, part)
        if part.digests and found[1:]:
            raise DeployError(
                f"an earlier call may have made one of {len(found)} things that are alike, and "
                "heatc cannot tell which; delete those that you did not make yourself"
            )
        return found[0] if found else None

    def _doubles(self, part: Part) -> list[str]:
        """Only a mark proves that a second thing is this record's own."""
        if not part.doubtful or not part.collection or part.digests:
            return []
        found = self._matches(collection_named(part.collection), part)
        return [one["id"] for one in found if one["id"] != part.id]

    def _matches(self, collection: Collection, part: Part) -> list[Thing]:
        digest, things = self.site.seals.digest, [*collection.listing(self.cloud, part.query)]
        # Without a mark, what another record has made since may look the same.
        records = [*self.site.state.records.values()] if part.digests else []
        others = [one for record in records for one in [*record.parts.values()]]
        taken = {*part.besides, *(one.id for one in others if one.collection == part.collection)}
        return [
            thing
            for thing in things
            if (part.fields or part.digests)
            and thing[collection.id_field] not in taken
            and _holds(thing, part.fields)
            and all(digest(thing.get(key)) == wanted for key, wanted in part.digests.items())
        ]


def found_by(**fields: Any) -> Part:
    """The intent for a thing whose mark is in a field by which its service filters listings."""
    return Part(query=fields, fields=fields)


def _holds(whole: Any, wanted: Any) -> bool:
    if isinstance(wanted, dict):
        return isinstance(whole, dict) and all(_holds(whole.get(k), v) for k, v in wanted.items())
    if isinstance(wanted, list):
        return isinstance(whole, list) and all(item in whole for item in wanted)
    return bool(whole == wanted)
