"""Resource types, loaded one at a time from the catalog or from the user's own schemas."""

from __future__ import annotations

import functools
from collections.abc import Collection, Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Any

from heatc.catalog import store
from heatc.ir import types
from heatc.ir.nodes import Target
from heatc.ir.schema import Schema
from heatc.ir.types import Type

_CUSTOM = "AWS::CloudFormation::CustomResource"


class ResourceType:
    """`facts` is the type's entry, as docs/catalog.md describes it."""

    def __init__(self, facts: Mapping[str, Any]) -> None:
        self.facts = facts
        self.name: str = facts["name"]
        self.properties: Schema = facts["properties"]
        self.ref: Type = types.from_data(facts.get("ref", "string"))
        self._attributes: dict[str, Type | None] = {}

    def is_a(self, name: str) -> bool:
        return name == self.name or name in self.facts.get("bases", ())

    @property
    def attribute_names(self) -> Collection[str]:
        names: Collection[str] = self.facts.get("attributes", {})
        return names

    def read_only(self, names: Iterable[str]) -> list[str]:
        """Those of the names that are attributes of the type, and not properties."""
        fields = self.properties.get("fields")
        if not fields or self.properties.get("open"):
            return []
        return [name for name in names if name not in fields and name in self.attribute_names]

    def attribute(self, name: str) -> Type | None:
        if name not in self._attributes:
            data = self.facts.get("attributes", {}).get(name)
            if data is None and name.startswith(self.facts.get("any_attribute_prefix", "")):
                data = self.facts.get("any_attribute")
            self._attributes[name] = None if data is None else types.from_data(data)
        return self._attributes[name]


def unchecked(name: str) -> ResourceType:
    """A type that takes any properties and has any attributes."""
    facts = {"name": name, "properties": {"type": "map"}, "any_attribute": "any", "unchecked": True}
    return ResourceType(facts)


class Catalog:
    """`extra` entries replace shipped ones. Names that match `allowed` are accepted unchecked."""

    def __init__(
        self,
        target: Target,
        extra: Mapping[str, Mapping[str, Any]] | None = None,
        allowed: Iterable[str] = (),
    ) -> None:
        self.target = target
        self._extra = {name: ResourceType(facts) for name, facts in (extra or {}).items()}
        self._allowed = tuple(allowed)

    def over(self, extra: Mapping[str, Mapping[str, Any]]) -> Catalog:
        """This catalog with further entries, which replace shipped ones but not its own."""
        own = {name: one.facts for name, one in self._extra.items()}
        return Catalog(self.target, {**extra, **own}, self._allowed)

    def get(self, name: str) -> ResourceType | None:
        if name in self._extra:
            return self._extra[name]
        if name in store.index(self.target):
            return _shipped(self.target, name)
        if self.target == "aws" and name.startswith("Custom::"):
            return _shipped("aws", _CUSTOM)
        return unchecked(name) if any(fnmatchcase(name, one) for one in self._allowed) else None

    def names(self) -> list[str]:
        return sorted({*store.index(self.target), *self._extra})


@functools.cache
def _shipped(target: Target, name: str) -> ResourceType:
    facts = store.read(target, name)
    if definitions := facts.get("definitions"):
        _tie(facts["properties"], definitions)
    return ResourceType(facts)


def _tie(root: dict[str, Any], definitions: Mapping[str, dict[str, Any]]) -> None:
    """Replace each `use` by the definition that it names. The result may have cycles."""
    waiting = [root, *definitions.values()]
    uses = []
    while waiting:
        schema = waiting.pop()
        if "use" in schema:
            uses.append(schema)
        waiting += schema.get("fields", {}).values()
        waiting += [schema[key] for key in ("items", "values") if key in schema]
    for schema in uses:
        while "use" in schema:
            schema.update(definitions[schema.pop("use")] | schema)
