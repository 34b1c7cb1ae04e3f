"""The things of one kind that a service holds: reading, listing and naming them."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias
from urllib.parse import parse_qs, quote, urlsplit

import attrs

from heatc.deploy.calls import Client, Service
from heatc.deploy.errors import DeployError

Thing: TypeAlias = dict[str, Any]

_UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
# By the name under which a state file knows each.
COLLECTIONS: dict[str, Collection] = {}


@attrs.frozen
class Collection:
    service: Service
    path: str
    # The keys under which the service wraps one thing, and a list of them.
    singular: str
    plural: str
    # Where the listing has all fields, if not at `path`.
    listing_path: str = ""
    # Whether a listing is filtered by `name`, and whether names are those of the project alone.
    filters_by_name: bool = True
    names_are_private: bool = False
    id_field: str = "id"

    def __attrs_post_init__(self) -> None:
        COLLECTIONS[self.name] = self

    @property
    def name(self) -> str:
        return f"{self.service.type}/{self.path}"

    def inside(self, owner_id: str) -> Collection:
        """For things that another holds, whose id stands at the `*` in the path."""
        return attrs.evolve(self, path=self.path.replace("*", quote(owner_id, safe="")))

    def at(self, id_: str, *more: str) -> str:
        """The path of one thing. An id may come from a template, so it is quoted."""
        return "/".join([self.path, quote(id_, safe=""), *more])

    def read(self, cloud: Client, id_: str) -> Thing | None:
        answer = cloud.get(self.service, self.at(id_))
        return None if answer is None else dict(answer.get(self.singular, answer))

    def require(self, cloud: Client, id_: str) -> Thing:
        found = self.read(cloud, id_)
        if found is None:
            raise DeployError(f"there is no {self._noun} `{id_}`")
        return found

    def create(self, cloud: Client, body: Thing) -> Thing:
        return dict(
            cloud.call(self.service, "POST", self.path, {self.singular: body})[self.singular]
        )

    def update(self, cloud: Client, id_: str, body: Thing) -> None:
        if body:
            cloud.call(self.service, "PUT", self.at(id_), {self.singular: body})

    def delete(self, cloud: Client, id_: str) -> None:
        cloud.unless_gone(self.service, "DELETE", self.at(id_))

    def listing(self, cloud: Client, query: Mapping[str, Any]) -> Iterator[Thing]:
        """Through every page."""
        path, markers = self.listing_path or self.path, set()
        while True:
            page = cloud.call(self.service, "GET", path, query=query)
            yield from (one.get(self.singular, one) for one in page[self.plural])
            links = page.get(f"{self.plural}_links", [])
            following = [one["href"] for one in links if one["rel"] == "next"]
            marker = parse_qs(urlsplit(page.get("next") or "".join(following)).query).get("marker")
            if not marker or marker[0] in markers:
                return
            markers.add(marker[0])
            query = {**query, "marker": marker[0]}

    def resolve(self, cloud: Client, name_or_id: str) -> str:
        """What looks like an id is taken for one, and left to the service to judge."""
        if _UUID.fullmatch(name_or_id):
            return name_or_id

        def ask() -> str:
            query = {"name": name_or_id} if self.filters_by_name else {}
            if self.names_are_private:
                query["project_id"] = cloud.project_id
            things = list(self.listing(cloud, query))
            found = [one["id"] for one in things if one["id"] == name_or_id] or [
                one["id"] for one in things if one.get("name") == name_or_id
            ]
            if len(found) != 1:
                amount = "more than one" if found else "no"
                raise DeployError(f"there is {amount} {self._noun} called `{name_or_id}`")
            return str(found[0])

        return cloud.remember((self, name_or_id), ask)

    @property
    def _noun(self) -> str:
        return self.singular.replace("_", " ")


def collection_named(name: str) -> Collection:
    if name in COLLECTIONS:
        return COLLECTIONS[name]
    for pattern, known in [*COLLECTIONS.items()]:
        if fnmatch.fnmatchcase(name, pattern):
            return attrs.evolve(known, path=name.partition("/")[2])
    raise DeployError(f"the state names `{name}`, which this heatc does not know")
