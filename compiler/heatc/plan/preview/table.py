"""Reading a plan's `resource_types`, and refusing a damaged one with the place and the cause."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias

import attrs

from heatc.ir.values import MISSING, Data
from heatc.plan.contents import PlanError
from heatc.plan.preview.results import Effect

Keys: TypeAlias = tuple[str, ...]
# From the weakest to the strongest.
EFFECTS: tuple[Effect, ...] = ("in_place", "may_replace", "replace", "immutable")


@attrs.frozen
class Rule:
    effect: Effect | Literal["none"]
    changed: tuple[Keys, ...]
    # Each path with the value that it must have, or MISSING for any that is not empty.
    when: tuple[tuple[Keys, Data], ...]
    keys_from: Keys
    inputs_of: Keys


@attrs.frozen
class Group:
    kind: str
    definition: str
    placeholder: str
    removed: str
    removal_mode: str
    size: str
    least: str
    most: str
    batch_size: Keys
    in_service: Keys


@attrs.frozen
class TypeRules:
    """One entry, as docs/resource-types.md describes it."""

    class_name: str
    on_change: Mapping[str, Effect]
    on_other_change: Effect
    rules: tuple[Rule, ...]
    name_property: str
    unique_properties: Keys
    perhaps_unique_properties: Keys
    delete_first: bool
    ref_property: str
    echoes: Mapping[str, str]
    stable_attributes: frozenset[str]
    attribute_sources: Mapping[str, list[str]]
    unique_attributes: frozenset[str]
    group: Group | None


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _list_of(is_sound: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(map(is_sound, value))


def _map_of(is_sound: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, dict) and all(map(is_sound, value.values()))


_are_names = _list_of(_is_text)


def _is_path(value: Any) -> bool:
    return _are_names(value) and bool(value)


@attrs.frozen
class _Object:
    data: Any
    place: str

    def get(
        self, key: str, is_sound: Callable[[Any], bool], what: str, absent: Any = MISSING
    ) -> Any:
        if not isinstance(self.data, Mapping):
            raise PlanError(f"the plan is damaged: `{self.place}` must be an object")
        if key not in self.data and absent is not MISSING:
            return absent
        if key not in self.data or not is_sound(self.data[key]):
            raise PlanError(f"the plan is damaged: `{self.place}.{key}` must be {what}")
        return self.data[key]

    def text(self, key: str) -> str:
        return str(self.get(key, _is_text, "a string", ""))

    def names(self, key: str) -> frozenset[str]:
        return frozenset(self.get(key, _are_names, "an array of strings", ()))

    def path(self, key: str) -> Keys:
        return tuple(self.get(key, _is_path, "a path", ()))

    def one_of(self, key: str, choices: tuple[str, ...], absent: Any = MISSING) -> Any:
        return self.get(key, choices.__contains__, f"one of {', '.join(choices)}", absent)

    def objects(self, key: str) -> list[_Object]:
        listed = self.get(key, lambda value: isinstance(value, list), "an array", ())
        return [_Object(one, f"{self.place}.{key}[{index}]") for index, one in enumerate(listed)]


def read_type(name: str, data: Any) -> TypeRules:
    """Raises PlanError."""
    entry = _Object(data, f"resource_types.{name}")
    return TypeRules(
        entry.text("class") or name,
        entry.get("on_change", _map_of(EFFECTS.__contains__), "an object of effects", {}),
        entry.one_of("on_other_change", EFFECTS, "may_replace"),
        tuple(map(_rule, entry.objects("rules"))),
        entry.text("name_property"),
        entry.path("unique_properties"),
        entry.path("perhaps_unique_properties"),
        entry.get("delete_first", lambda value: isinstance(value, bool), "true or false", False),
        entry.text("ref_property"),
        entry.get("echoes", _map_of(_is_text), "an object of strings", {}),
        entry.names("stable_attributes"),
        entry.get("attribute_sources", _map_of(_are_names), "an object of arrays of strings", {}),
        entry.names("unique_attributes"),
        _group(_Object(data["group"], f"{entry.place}.group")) if "group" in data else None,
    )


def _rule(rule: _Object) -> Rule:
    return Rule(
        rule.one_of("effect", ("none", *EFFECTS)),
        tuple(map(tuple, rule.get("changed", _list_of(_is_path), "an array of paths", ()))),
        tuple(map(_test, rule.objects("when"))),
        rule.path("keys_from"),
        rule.path("inputs_of"),
    )


def _test(test: _Object) -> tuple[Keys, Data]:
    path = tuple(test.get("path", _is_path, "a path"))
    if "is" not in test.data:
        return path, MISSING
    return path, test.get("is", lambda value: isinstance(value, (str, int, float)), "a scalar")


def _group(group: _Object) -> Group:
    return Group(
        group.one_of("kind", ("indexed", "scaling")),
        group.get("definition", _is_text, "a string"),
        group.text("placeholder"),
        group.text("removed"),
        group.text("removal_mode"),
        group.text("size"),
        group.text("least"),
        group.text("most"),
        group.path("batch_size"),
        group.path("in_service"),
    )
