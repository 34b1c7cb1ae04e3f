"""What a resource type must say about itself to be deployed."""

from __future__ import annotations

import abc
from collections.abc import Iterator, Mapping, Set
from typing import Any, ClassVar

from heatc.deploy.calls import Service
from heatc.deploy.collection import Collection, Thing
from heatc.deploy.job import Job


class TypeMapping(abc.ABC):
    """A run may be killed anywhere, and the next one calls the same method again from its start.

    So each call to a service is safe to repeat, or goes through `Job.make`, `Job.join` or
    `Client.bring_about`. An update works from what the service reports, not from old properties.
    """

    # The names that it takes, between spaces. Any other is refused before anything is made.
    properties: ClassVar[str] = ""
    attributes: ClassVar[str] = ""
    # Those that are read anew whenever they are needed; see `attributes.py`.
    live_attributes: ClassVar[str] = ""
    service: ClassVar[Service | None] = None
    # Where an `external_id` is looked up.
    collection: ClassVar[Collection | None] = None
    longest_name: ClassVar[int] = 255
    takes_snapshots: ClassVar[bool] = False
    # Whether it needs `release` before it is replaced. After that there is no going back to it.
    releases: ClassVar[bool] = False

    def refusals(self, properties: Mapping[str, Any]) -> Iterator[str]:
        """Why these values cannot be deployed without Heat."""
        return iter(())

    @abc.abstractmethod
    def create(self, job: Job) -> Thing | None:
        """Returns when it is ready, with what `read` would give if that is at hand."""

    def read(self, job: Job) -> Thing | None:
        """What the service says of it now, or None if someone has deleted it."""
        return self.collection.read(job.cloud, job.id) if self.collection else {}

    def update(self, job: Job, changed: Set[str]) -> None:
        """Gives the `changed` properties their new values, or their defaults if they have none."""
        raise NotImplementedError

    def release(self, job: Job) -> None:
        """Gives up what its replacement may need, such as an address."""
        raise NotImplementedError

    def delete(self, job: Job) -> None:
        """Returns when it is gone. It may be gone already, or never have been whole."""
        job.unmake()

    def save_snapshot(self, job: Job) -> None:
        """For the deletion policy `Snapshot`, if it `takes_snapshots`."""
        raise NotImplementedError

    def is_broken(self, thing: Thing) -> bool:
        """Whether, after an update that failed, it must be replaced."""
        return str(thing.get("status")).upper() == "ERROR"

    def id(self, job: Job) -> str:
        """The id that is stored and shown."""
        return job.id

    def ref(self, job: Job) -> str:
        """What `get_resource` gives."""
        return self.id(job)

    def publish(self, job: Job) -> None:  # noqa: B027
        """Called in every run, for a type that other resources read through the site."""

    def attribute(self, job: Job, thing: Thing, name: str) -> Any:
        return thing if name == "show" else thing.get(name)


def given(properties: Mapping[str, Any], *names: str) -> Thing:
    """The properties, or those with these names, that are not null."""
    return {
        name: properties[name] for name in names or properties if properties.get(name) is not None
    }
