"""A snapshot as one stack sees it: what is there, and which part of that is the stack's own."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from heatc.catalog.snapshot import Owned, Snapshot, Stack

T = TypeVar("T")


class Inventory:
    """`contents` is the snapshot itself. In it and here, None means "not known"."""

    def __init__(
        self,
        contents: Snapshot,
        stack_name: str | None = None,
        *,
        is_update: bool = False,
        replaced: Collection[str] = (),
    ) -> None:
        self.contents = contents
        self.stack_name = stack_name
        # The addresses of the resources that the caller knows the update to replace.
        self.replaced = replaced
        self._is_update = is_update or stack_name is not None
        self._groups: dict[object, Mapping[Any, Sequence[Any]]] = {}
        self._results: dict[object, Any] = {}

    @functools.cached_property
    def deployed(self) -> Stack | None:
        """The stack that is being updated, by its name or its id."""
        stacks = self.contents.stacks or ()
        return next((one for one in stacks if self.stack_name in (one.name, one.id)), None)

    @functools.cached_property
    def owned(self) -> Mapping[str, Owned] | None:
        """What the stack has made already, by address. A new stack has nothing."""
        if not self._is_update:
            return {}
        if self.stack_name is None or self.contents.stacks is None:
            return None
        resources = () if self.deployed is None else self.deployed.resources
        return None if resources is None else {one.address: one for one in resources}

    @functools.cached_property
    def _owned_ids(self) -> frozenset[str]:
        return frozenset(one.id for one in (self.owned or {}).values() if one.id)

    def may_own(self, *ids: str | None) -> bool:
        """Whether the stack may have made one of these things itself."""
        return self.owned is None or not self._owned_ids.isdisjoint(ids)

    @property
    def may_be_administrator(self) -> bool:
        """Heat offers flavors to administrators alone, who also see other projects' things."""
        offered = self.contents.resource_types
        return offered is None or "OS::Nova::Flavor" in offered

    def is_new(self, address: str) -> bool:
        """Whether the resource at that address is certain not to be deployed."""
        return self.owned is not None and address not in self.owned

    def lacks_service(self, service: str | None) -> bool:
        services = self.contents.services
        return service is not None and services is not None and service not in services

    def grouped(
        self, things: Iterable[T] | None, keys: Callable[[T], Iterable[Hashable]]
    ) -> Mapping[Any, Sequence[T]]:
        """A list of the snapshot by its members' keys. It is kept, so `keys` must not be a new
        function each time."""
        if (id(things), keys) not in self._groups:
            groups = defaultdict(list)
            for thing in things or ():
                for key in dict.fromkeys(keys(thing)):
                    groups[key].append(thing)
            self._groups[id(things), keys] = dict(groups)
        return self._groups[id(things), keys]

    def once(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """What `work(self, *arguments)` gives, kept for the next resource that asks."""
        if (work, arguments) not in self._results:
            self._results[work, arguments] = work(self, *arguments)
        result: T = self._results[work, arguments]
        return result

    def has_microversion(self, service: str, wanted: str) -> bool | None:
        offered = self.microversion(service)
        return None if offered is None else _numbers(offered) >= _numbers(wanted)

    def microversion(self, service: str) -> str | None:
        """The newest that a service offers."""
        found = (self.contents.services or {}).get(service)
        return None if found is None else found.max_microversion


def _numbers(microversion: str) -> tuple[int, ...]:
    return tuple(map(int, microversion.split(".")))
