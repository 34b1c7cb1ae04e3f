"""`heatc types`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from heatc.catalog.describing import UPDATES, notes_on, type_text
from heatc.catalog.resource_types import Catalog, ResourceType
from heatc.cli.output import CannotRun, show_diagnostics, write_result
from heatc.cli.stacks import open_project
from heatc.diagnostics.wording import did_you_mean, printable
from heatc.frontend.heat.type_files import read_type_files
from heatc.ir import types
from heatc.ir.schema import Schema
from heatc.pipeline import Compiler

_ENGINES = {"heat": "Heat", "aws": "AWS"}
_INDENT = "  "


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments, [])
    settings = project.settings
    extra, problems = read_type_files(settings.type_files, Compiler(settings).files)
    if problems:
        show_diagnostics(problems)
        return 2
    target = arguments.target or project.config.defaults.target
    both = (Catalog("heat", extra), Catalog("aws"))
    catalogs = [catalog for catalog in both if target in (None, catalog.target)]
    names = sorted({name for catalog in catalogs for name in catalog.names()})
    wanted = arguments.name or "*"
    described = [
        "".join(f"{printable(line)}\n" for line in _describe(found, _ENGINES[catalog.target]))
        for catalog in catalogs
        if (found := catalog.get(wanted))
    ]
    matching = [f"{printable(name)}\n" for name in names if fnmatchcase(name, wanted)]
    if not described and not matching:
        help = did_you_mean(wanted, names) or "`heatc types` lists them"
        raise CannotRun(f"there is no resource type `{wanted}`; {help}")
    write_result("\n".join(described) or "".join(matching), None)
    return 0


def _describe(found: ResourceType, engine: str) -> Iterator[str]:
    facts = found.facts
    status = "retired" if facts.get("retired") else facts.get("status")
    successor = facts.get("successor") and f"use {facts['successor']}"
    yield f"{found.name} ({', '.join(filter(None, (engine, status, successor)))})"
    yield ""
    yield f"reference: {types.show(found.ref)}"
    yield ""
    yield "properties:"
    # Heat's entries say what updates in place, and AWS's what does not.
    replaces = {tuple(path): "a change replaces" for path in facts.get("replaces", ())}
    replaces |= {tuple(path): UPDATES["may_replace"] for path in facts.get("may_replace", ())}
    yield from _fields(found.properties, (), replaces, {})
    yield ""
    yield "attributes:"
    for name in found.attribute_names:
        secret = "  (secret)" if name in facts.get("secret_attributes", ()) else ""
        yield f"{_INDENT}{name}: {types.show(found.attribute(name) or types.ANY)}{secret}"
    if "any_attribute" in facts:
        type_ = types.show(types.from_data(facts["any_attribute"]))
        yield f"{_INDENT}{facts.get('any_attribute_prefix', '')}*: {type_}"


def _fields(
    schema: Schema,
    path: tuple[str, ...],
    replaces: Mapping[tuple[str, ...], str],
    shown: dict[int, str],
) -> Iterator[str]:
    """`shown` has where each set of fields was first listed: some schemas hold themselves."""
    for name, field in schema.get("fields", {}).items():
        here, inner = (*path, name), _innermost(field)
        notes = [*notes_on(field), *filter(None, [replaces.get(here)])]
        if inner is not field:
            notes += (f"each {note}" for note in notes_on(inner))
        first = shown.get(id(inner["fields"])) if "fields" in inner else None
        notes += [f"keys as in {first}"] if first else []
        remark = f"  ({'; '.join(notes)})" if notes else ""
        yield f"{_INDENT * len(here)}{name}: {type_text(field)}{remark}"
        if "fields" in inner and not first:
            shown[id(inner["fields"])] = ".".join(here)
            yield from _fields(inner, here, replaces, shown)


def _innermost(schema: Schema, depth: int = 4) -> Schema:
    member = schema.get("items") or ("fields" not in schema and schema.get("values"))
    return _innermost(member, depth - 1) if member and depth else schema
