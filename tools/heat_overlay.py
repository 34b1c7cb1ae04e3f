"""Compile `heat_overlay.yaml` into catalog entries, refusing whatever names nothing real."""

from __future__ import annotations

import string
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import attrs
import lark
import yaml

from heatc.ir import types
from heatc.ir.type_parser import parse_type

Entry: TypeAlias = dict[str, Any]
Schema: TypeAlias = dict[str, Any]

PATH = Path(__file__).with_suffix(".yaml")
_KEYS = {"ref", "attributes", "kinds", "secret", "secret_ref", "echoes", "stable", "sources"}


class OverlayError(Exception):
    pass


@attrs.frozen
class Overlay:
    """The sections of the file; its comments say what each holds."""

    constraints: dict[str, str | None]
    finders: dict[str, str]
    shapes: dict[str, str]
    types: dict[str, dict[str, Any]]
    used_finders: set[str] = attrs.field(factory=set, init=False)

    def kind_found_by(self, finder: str) -> str | None:
        self.used_finders.add(finder)
        return self.finders.get(finder)


def load(constraint_names: Collection[str]) -> Overlay:
    written = Overlay(**yaml.safe_load(PATH.read_text("utf-8")))
    _require(written.constraints, constraint_names, "custom constraint")
    every = {name: written.constraints.get(name) for name in sorted(constraint_names)}
    return attrs.evolve(written, constraints=every)


def apply(overlay: Overlay, entries: Mapping[str, Entry]) -> None:
    _require(overlay.types, entries, "resource type")
    _require(overlay.finders, overlay.used_finders, "finder")
    for name, additions in overlay.types.items():
        try:
            _apply_one(entries[name], additions, overlay.shapes)
        except OverlayError as error:
            raise OverlayError(f"{name}: {error}") from None
    # A misspelt kind would match nothing, and so refuse every id.
    known = {kind for entry in entries.values() for kind in _kinds(entry["ref"])}
    known.update(filter(None, overlay.constraints.values()))
    _require(overlay.finders.values(), known, "kind of id")
    for additions in overlay.types.values():
        for kinds in additions.get("kinds", {}).values():
            _require(kinds, known, "kind of id")
    for entry in entries.values():
        _require(_kinds(list(entry["attributes"].values())), known, "kind of id")


def descend(schema: Schema, path: Iterable[str]) -> Schema:
    """The schema at a path of field names. A list stands for its members."""
    for key in path:
        _require([key], schema.get("fields", ()), "property")
        schema = schema["fields"][key]
        schema = schema.get("items", schema)
    return schema


def set_kinds(schema: Schema, kinds: list[str]) -> None:
    """Mark a string, or the members of a list."""
    if schema["type"] == "list":
        # Heat converts nothing in a list without a schema, and `any` keeps it so.
        schema = schema.setdefault("items", {"type": "any"})
    if schema["type"] not in ("string", "any"):
        raise OverlayError(f"a {schema['type']} cannot hold an id")
    schema["kinds"] = kinds


def _apply_one(entry: Entry, additions: Mapping[str, Any], shapes: Mapping[str, str]) -> None:
    _require(additions, _KEYS, "overlay key")
    attributes, fields = entry["attributes"], entry["properties"]["fields"]
    if "ref" in additions:
        entry["ref"] = _compile(additions["ref"], shapes)
    for name, text in additions.get("attributes", {}).items():
        _require([name], attributes, "attribute")
        attributes[name] = _compile(text, shapes)
    for path, kinds in additions.get("kinds", {}).items():
        set_kinds(descend(entry["properties"], path.split(".")), kinds)

    echoes = {}
    for item in additions.get("echoes", ()):
        echoes.update(item if isinstance(item, dict) else {item: item})
    secret, stable = additions.get("secret", []), list(additions.get("stable", ()))
    sources = dict(additions.get("sources", {}))
    _require([*secret, *stable, *echoes, *sources], attributes, "attribute")
    _require([*echoes.values(), *(n for ns in sources.values() for n in ns)], fields, "property")
    if both := set(stable) & set(sources):
        raise OverlayError(f"`{min(both)}` is stable, so it has no sources")
    for name, source in echoes.items():
        if name not in stable and name not in sources:
            # `value_specs` goes into a Neutron request as it is, so it can set anything.
            causes = [key for key in (source, "value_specs") if key in fields]
            if any(fields[key].get("update") == "in_place" for key in causes):
                sources[name] = causes
            else:
                stable.append(name)
    found = {
        "secret_attributes": secret,
        "secret_ref": additions.get("secret_ref"),
        "echoes": echoes,
        "stable_attributes": stable,
        "attribute_sources": sources,
    }
    entry.update({key: value for key, value in found.items() if value})


def _compile(text: str, shapes: Mapping[str, str]) -> Any:
    try:
        while "$" in text:
            text = string.Template(text).substitute(shapes)
        return types.to_data(parse_type(text))
    except KeyError as error:
        raise OverlayError(f"there is no shape `{error.args[0]}`") from None
    except lark.UnexpectedInput:
        raise OverlayError(f"`{text}` is not a type") from None


def _kinds(data: Any) -> Iterator[str]:
    """The kinds of id in the JSON form of a type, or in a list of them."""
    match data:
        case {"id": str(kind)}:
            yield kind
        case {"record": dict(fields)}:
            yield from _kinds(list(fields.values()))
        case {"list": inner} | {"map": inner} | {"union": inner}:
            yield from _kinds(inner)
        case list():
            for part in data:
                yield from _kinds(part)


def _require(names: Iterable[str], real: Collection[str], what: str) -> None:
    for name in names:
        if name not in real:
            raise OverlayError(f"there is no {what} `{name}`")
