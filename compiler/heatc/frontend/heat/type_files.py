"""Resource types as `openstack orchestration resource type show` prints them, for the catalog."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any

from heatc.catalog import store
from heatc.catalog.constraint_names import CONSTRAINT_KINDS
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import SourceFile, Span
from heatc.diagnostics.wording import did_you_mean
from heatc.frontend.structure import Structure
from heatc.intrinsics import coercion, shapes
from heatc.source.parsing import parse
from heatc.source.tree import Node, SourceError
from heatc.source.workspace import Workspace

Entry = dict[str, Any]
Schema = dict[str, Any]

_NAME = "resource_type"
_HELP = "write it with `openstack orchestration resource type show -f yaml TYPE`"
_SCALARS = ("string", "integer", "number", "boolean")
_TYPES = (*_SCALARS, "list", "map", "any")
_ATTRIBUTE_TYPES = {"list": {"list": "any"}, "map": {"map": "any"}} | {one: one for one in _SCALARS}
_NUMBERS = {"range": ("min", "max"), "length": ("min", "max"), "modulo": ("step", "offset")}
_TEXTS = {"allowed_pattern": "pattern", "custom_constraint": "format"}
_NOT_PRINTED = ("kinds", "lenient", "status", "unimplemented", "dropped")
_TOP_LEVEL = re.compile(r"^(?:\{|---[ \t]*\r?$|\w+:)", re.MULTILINE)
# Heat does not print a hidden attribute, but still answers for it.
_HIDDEN_ATTRIBUTES = {"OS::Nova::Server": ["first_address"], "OS::Zaqar::Queue": ["queue_id"]}


def read_type_files(
    paths: Iterable[str], files: Workspace
) -> tuple[dict[str, Entry], list[Diagnostic]]:
    """A later definition of a type wins. Raises OSError if a file cannot be opened."""
    entries: dict[str, Entry] = {}
    found: list[Diagnostic] = []
    reader = _Reader(Structure(found))
    for path in paths:
        try:
            for root in _documents(os.path.abspath(path), files):
                for node in _definitions(root):
                    if entry := reader.entry(node):
                        entries[entry["name"]] = entry
        except SourceError as problem:
            found.append(problem.diagnostic)
    return entries, found


def _documents(path: str, files: Workspace) -> Iterator[Node]:
    """The file may be the output of several commands, one after another."""
    try:
        text = files.read(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        span = Span(SourceFile(path))
        raise SourceError(Code.SYNTAX, span, "this is not UTF-8 text", "save it as UTF-8") from None
    starts = [0]
    keys: set[str] = set()
    for match in _TOP_LEVEL.finditer(text):
        is_key = match[0].endswith(":")
        if keys and (match[0] in keys or not is_key):
            starts.append(match.start())
            keys.clear()
        if not match[0].startswith("-"):
            keys.add(match[0])
    for start, end in pairwise([*starts, len(text)]):
        part = SourceFile(path, "\n" * text.count("\n", 0, start) + text[start:end])
        root = parse(part, "whole", files.limits).root
        if root.data is not None or start == 0:
            yield root


def _definitions(root: Node) -> list[Node]:
    """One type, a list of them, or a map of them."""
    members = [node for _, _, node in root.entries()]
    if members and all(node.get(_NAME) for node in members):
        return members
    return root.items() or [root]


class _Reader:
    def __init__(self, structure: Structure) -> None:
        self.structure = structure

    def entry(self, node: Node) -> Entry | None:
        written = node.get(_NAME)
        if written is None or not isinstance(written.data, str):
            message = f"this does not describe a resource type: it has no `{_NAME}`"
            self.structure.refuse(written or node, message, _HELP)
            return None
        name = str(written.data)
        self.structure.has_only(
            node, (_NAME, "properties", "attributes", "support_status", "description"), "a type"
        )
        fields = {}
        for key, _, part in self.structure.section(node, "properties"):
            fields[key] = self.schema(part)
            if part.get("immutable") and part.data["immutable"]:
                fields[key]["update"] = "immutable"
            elif part.get("update_allowed") and part.data["update_allowed"]:
                fields[key]["update"] = "in_place"
        attributes = {
            key: str(part.data.get("type")) if part.keys else ""
            for key, _, part in self.structure.section(node, "attributes")
        }
        support = node.get("support_status")
        status = support.get("status") if support else None
        return entry_for(name, fields, attributes, status and status.data)

    def schema(self, node: Node) -> Schema:
        if not self.structure.is_a(node, shapes.MAP, "a property's schema"):
            return {"type": "any"}
        type_name = str(node.data.get("type")).lower()
        if type_name not in _TYPES:
            help = did_you_mean(type_name, _TYPES, else_list=True)
            self.structure.refuse(node.get("type") or node, "this is no type of a property", help)
            return {"type": "any"}
        schema: Schema = {"type": type_name}
        if (default := node.data.get("default")) is not None:
            schema["default"] = converted(default, type_name)
        elif node.data.get("required") is True:
            schema["required"] = True
        inner = {key: self.schema(part) for key, _, part in self.structure.section(node, "schema")}
        if type_name == "list" and "*" in inner:
            schema["items"] = inner["*"]
        elif type_name == "map" and inner:
            schema["fields"] = inner
        listed = node.get("constraints")
        if listed and listed.data and self.structure.is_a(listed, shapes.LIST, "`constraints`"):
            schema["constraints"] = [*filter(None, map(self.constraint, listed.items()))]
            if kinds := kinds_of(schema):
                schema["kinds"] = kinds
        return schema

    def constraint(self, node: Node) -> Schema | None:
        for name, _, value in node.entries():
            if name in _NUMBERS and value.keys is not None:
                bounds = [value.data.get(key) for key in _NUMBERS[name]]
                whole = name != "modulo" or (bounds[0] and bounds[1] is not None)
                if whole and all(one is None or type(one) in (int, float) for one in bounds):
                    return {name: bounds}
            elif name in _TEXTS and isinstance(value.data, str):
                return {_TEXTS[name]: value.data}
            elif name == "allowed_values" and isinstance(value.data, list):
                return {"allowed": value.data}
        self.structure.refuse(node, "this is not a constraint as Heat prints one", _HELP)
        return None


def entry_for(
    name: str, fields: dict[str, Schema], attributes: Mapping[str, str], status: object = None
) -> Entry:
    """A type from what Heat shows of it, with what heatc knows besides if it ships the type."""
    ours = store.read("heat", name) if name in store.index("heat") else {}
    properties = {"type": "map", "fields": fields}
    printed = list(fields.values())
    _keep_what_is_not_printed(properties, ours.get("properties", {}))
    for field in printed:
        # At the top level, Heat prints only what it implements and does not hide.
        field.pop("unimplemented", None)
        if field.get("status") == "hidden":
            del field["status"]
    shown = {
        key: _attribute(type_name, ours.get("attributes", {}).get(key))
        for key, type_name in attributes.items()
    }
    hidden = {key: ours["attributes"][key] for key in _HIDDEN_ATTRIBUTES.get(name, ())}
    entry = {"class": name, "ref": "string", **ours, "name": name, "properties": properties}
    entry["attributes"] = {"show": {"map": "any"}} | hidden | shown
    _set_status(entry, status)
    _drop_stale_facts(entry)
    return entry


def kinds_of(schema: Schema) -> list[str]:
    """The kinds of id that a text's custom constraints ask for."""
    names = (one.get("format", "") for one in schema.get("constraints", ()))
    return [*filter(None, map(CONSTRAINT_KINDS.get, names))] if schema["type"] == "string" else []


def converted(default: Any, type_name: str) -> Any:
    """Heat converts a default like any value, and some are declared with another type."""
    if type_name in _SCALARS and not isinstance(default, (list, dict)):
        with contextlib.suppress(coercion.Unconvertible):
            return coercion.scalar(default, type_name, "property")
    return list(default) if type_name == "list" and isinstance(default, dict) else default


def _keep_what_is_not_printed(theirs: Schema, ours: Mapping[str, Any]) -> None:
    """Kinds of id, hidden properties and renamings, wherever the two schemas agree in form."""
    if theirs["type"] != ours.get("type"):
        return
    theirs.update((key, ours[key]) for key in _NOT_PRINTED if key in ours)
    if "items" in ours:
        if ours["items"]["type"] == "any":
            theirs.setdefault("items", ours["items"])
        if "items" in theirs:
            _keep_what_is_not_printed(theirs["items"], ours["items"])
    if "fields" not in theirs:
        return
    fields, printed = theirs["fields"], set(theirs["fields"])
    for name, field in ours.get("fields", {}).items():
        if name in printed:
            _keep_what_is_not_printed(fields[name], field)
            if field.get("update") == "may_replace" and fields[name].get("update") == "in_place":
                fields[name]["update"] = "may_replace"
        elif field.get("status") == "hidden" or field.get("unimplemented"):
            fields[name] = field
    # On a cloud that still requires the old name, the renaming has not happened yet.
    if moves := [
        move
        for move in ours.get("moves", ())
        if move["to"] in fields
        and move["from"][0] in fields
        and not (move["from"][0] in printed and fields[move["from"][0]].get("required"))
    ]:
        theirs["moves"] = moves


def _attribute(type_name: str, ours: Any) -> Any:
    """Ours says more, and corrects Heat's, which nothing holds to the real values."""
    if ours is not None:
        return ours
    return _ATTRIBUTE_TYPES.get(type_name.lower(), "any")


def _set_status(entry: Entry, status: object) -> None:
    # Heat prints no type that is hidden, so on this cloud it is not retired.
    entry.pop("retired", None)
    entry.pop("status", None)
    if "OS::Heat::None" in entry.get("bases", ()):
        entry["bases"] = [name for name in entry["bases"] if name != "OS::Heat::None"]
    if status in ("DEPRECATED", "UNSUPPORTED"):
        entry["status"] = str(status).lower()


def _drop_stale_facts(entry: Entry) -> None:
    fields, attributes = entry["properties"]["fields"], entry["attributes"]
    if "echoes" in entry:
        echoes = entry["echoes"].items()
        entry["echoes"] = {
            name: key for name, key in echoes if name in attributes and key in fields
        }
