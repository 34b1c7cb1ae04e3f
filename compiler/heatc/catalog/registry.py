"""Resolving type names through the `resource_registry`, in the order that Heat tries entries."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from heatc import lean
from heatc.catalog.resource_types import Catalog, ResourceType
from heatc.ir.environment import RegistryEntry, ResourceTree
from heatc.ir.nodes import TEMPLATE_ENDINGS
from heatc.ir.values import Location

_ALARMS = (
    "Alarm",
    "CombinationAlarm",
    "GnocchiResourcesAlarm",
    "GnocchiAggregationByMetricsAlarm",
    "GnocchiAggregationByResourcesAlarm",
)
# Heat's default environment. Its targets are always built-in types, whatever the user maps.
_DEFAULTS = {
    "OS::Metering::Alarm": "OS::Aodh::Alarm",
    **{f"OS::Ceilometer::{name}": f"OS::Aodh::{name}" for name in _ALARMS},
}


@lean.dataclass(frozen=True)
class TemplateType:
    """A nested template. `name` is a Location if the client uploads the file."""

    name: str
    entry: RegistryEntry | None = None


class MappingLoop(Exception):
    def __init__(self, entry: RegistryEntry) -> None:
        super().__init__(entry.name)
        self.entry = entry


@lean.dataclass(frozen=True)
class Registry:
    """The registry as one stack sees it."""

    catalog: Catalog
    entries: Mapping[str, RegistryEntry]
    resources: ResourceTree
    wildcards: tuple[RegistryEntry, ...]
    # The entries that made the stacks around this one, so that a template may wrap its own type.
    spent: frozenset[RegistryEntry] = frozenset()

    @classmethod
    def of(
        cls, catalog: Catalog, entries: Mapping[str, RegistryEntry], resources: ResourceTree
    ) -> Registry:
        wildcards = (
            entry
            for name, entry in entries.items()
            if name.endswith("*") and not entry.target.endswith(TEMPLATE_ENDINGS)
        )
        return cls(catalog, entries, resources, tuple(wildcards))

    def resolve(
        self, type_name: str, resource: str, ignoring: RegistryEntry | None = None
    ) -> ResourceType | TemplateType | None:
        """Raises MappingLoop. `ignoring` finds the definition that an entry hides."""
        for entry in self.candidates(type_name, resource):
            found = self._follow(entry, type_name, resource, (entry,))
            if found and not (
                isinstance(found, TemplateType) and ignoring and found.entry is ignoring
            ):
                return found
        if ignoring and type_name.endswith(TEMPLATE_ENDINGS):
            return None
        return self._unmapped(type_name)

    def candidates(self, type_name: str, resource: str) -> Iterator[RegistryEntry]:
        if isinstance(type_name, Location):
            return
        own = self.resources.get(resource)
        own = own.get(type_name) if isinstance(own, dict) else None
        if isinstance(own, RegistryEntry):
            yield own
        general = [
            entry
            for entry in self.wildcards
            if type_name.startswith(entry.name[:-1]) and type_name != entry.target
        ]
        exact = self.entries.get(type_name)
        if exact is not None and exact not in self.spent:
            general.append(exact)
        yield from sorted(general, key=lambda entry: entry.name)

    def _follow(
        self, entry: RegistryEntry, type_name: str, resource: str, passed: tuple[RegistryEntry, ...]
    ) -> ResourceType | TemplateType | None:
        target = entry.target
        if target.endswith(TEMPLATE_ENDINGS):
            return TemplateType(target, entry)
        if entry.name.endswith("*") and target.endswith("*"):
            target = target[:-1] + type_name[len(entry.name) - 1 :]
        for further in self.candidates(target, resource):
            if passed.count(further) > 1:
                raise MappingLoop(passed[0])
            if found := self._follow(further, target, resource, (*passed, further)):
                return found
        return self._unmapped(target)

    def _unmapped(self, type_name: str) -> ResourceType | TemplateType | None:
        if type_name.endswith(TEMPLATE_ENDINGS):
            return TemplateType(type_name)
        if type_name.startswith("OS::Quantum"):
            type_name = type_name.replace("Quantum", "Neutron", 1)
        return self.catalog.get(_DEFAULTS.get(type_name, type_name))

    def shadowing(self, type_name: str, resource: str) -> RegistryEntry | None:
        """The wildcard that is tried before the type's exact entry, if it leads elsewhere."""
        exact, first = self.entries.get(type_name), next(self.candidates(type_name, resource), None)
        if exact is None or exact in self.spent or first is None or not first.name.endswith("*"):
            return None
        try:
            without = lean.replace(self, wildcards=()).resolve(type_name, resource)
            return first if without != self.resolve(type_name, resource) else None
        except MappingLoop:
            return None

    def inside(self, resource: str, made_by: RegistryEntry | None = None) -> Registry:
        """The registry of the stack that a resource holds."""
        if not self.resources and made_by is None:
            return self
        inner: ResourceTree = {}
        for tree in (*self._matching(resource), self.resources.get(resource)):
            inner.update(tree if isinstance(tree, dict) else {})
        spent = self.spent if made_by is None else self.spent | {made_by}
        return Registry(self.catalog, self.entries, inner, self.wildcards, spent)

    def with_entry(self, entry: RegistryEntry) -> Registry:
        return lean.replace(self, entries={**self.entries, entry.name: entry})

    def marks(self, resource: str, kind: str) -> list[str]:
        """A resource's `hooks` or its `restricted_actions`."""
        return sorted({mark for tree in self._matching(resource) for mark in tree.get(kind, ())})

    def _matching(self, resource: str) -> list[ResourceTree]:
        return [
            tree
            for pattern, tree in self.resources.items()
            if isinstance(tree, dict) and fnmatchcase(resource, pattern)
        ]

    def names(self) -> list[str]:
        return [*self.entries, *self.catalog.names()]
