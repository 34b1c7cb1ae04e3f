"""Completion: what may be written at the cursor."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence

from lsprotocol import types as lsp

from heatc.catalog.describing import notes_on, type_text
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.wording import relative
from heatc.frontend.aws.functions import Functions
from heatc.frontend.heat import cfn_functions, hot_functions
from heatc.intrinsics.encodings import URL_PARTS
from heatc.ir.nodes import Const, Template
from heatc.ir.schema import Schema
from heatc.ir.values import Path
from heatc.lsp.cursor import Cursor, cursor_after
from heatc.lsp.language import BEGINNINGS, language_of
from heatc.lsp.name_offers import Names
from heatc.lsp.offers import BEST, GOOD, LAST, USUAL, Kind, Offer, Spelling
from heatc.lsp.paths import is_condition, is_expression, node_at, role_at, within_condition
from heatc.lsp.source import Source
from heatc.lsp.surroundings import Surroundings
from heatc.lsp.text import source_lines

TRIGGERS = ["[", "{", ".", "!", '"', ":"]
# With more types than this, the editor is told to ask again as the name grows.
_MOST_TYPES = 250
_OPEN_VARIABLE = re.compile(r"\$\{\s*\Z")
_AWS_TESTS = ("Fn::Equals", "Fn::Not", "Fn::And", "Fn::Or")
_EXTENSIONS = ("Fn::Length", "Fn::ToJsonString")
# The keys of the functions that take a map.
_ARGUMENTS = {
    **dict.fromkeys(
        ("str_replace", "str_replace_strict", "str_replace_vstrict"), ("template", "params")
    ),
    "repeat": ("for_each", "template"),
    "yaql": ("expression", "data"),
    "make_url": URL_PARTS,
}
# For each kind of id, the part of a snapshot that lists such things.
_IN_SNAPSHOTS = {
    "Image": "images",
    "Flavor": "flavors",
    "KeyPair": "key_pairs",
    "Network": "networks",
    "Subnet": "subnets",
    "Router": "routers",
    "SecurityGroup": "security_groups",
    "VolumeType": "volume_types",
}


def complete(source: Source, params: lsp.CompletionParams) -> lsp.CompletionList | None:
    line, column = source.text.place(params.position)
    written = source.text.lines[line - 1]
    # The lines above are taken as they were repaired, if they had to be.
    above = source_lines(source.document.file.text) if source.document else source.text.lines
    if (cursor := cursor_after(above[: line - 1], written[: column - 1])) is None:
        return None
    root = source.root_without(line)
    language = language_of(root, source.project.is_environment(source.path))
    is_for_aws = is_incomplete = False
    if language is not None:
        model = source.project.first_model(source.path, may_be_stale=True)
        completer = _Completer(Surroundings(source, root, language, model), cursor)
        offers = list(completer.offers())
        cursor, is_incomplete = completer.cursor, completer.is_incomplete
        is_for_aws = completer.around.target == "aws"
    elif not root.keys and cursor.path == ():
        offers = list(_keys(BEGINNINGS, ()))
    else:
        return None
    start = source.text.position(line, column - len(cursor.word))
    where = lsp.Range(start, source.text.position(line, column))
    # One value cannot have two tags.
    has_tag = re.search(r"!\w+\s+\S*$", written[: column - 1]) is not None
    is_short = is_for_aws and not (source.text.is_json or has_tag)
    spelling = Spelling(
        cursor, written[column - 1 :], source.text.is_json, is_short, source.session.has_snippets
    )
    items = [spelling.item(offer, where) for offer in sorted(offers, key=lambda one: one.rank)]
    for position, item in enumerate(items):
        item.sort_text = f"{position:05}"
    return lsp.CompletionList(is_incomplete, items)


def _keys(schema: Schema, taken: Iterable[str]) -> Iterator[Offer]:
    present = set(taken)
    for name, field in schema.get("fields", {}).items():
        if not (name in present or field.get("status") == "hidden" or field.get("unimplemented")):
            rank = BEST if field.get("required") else USUAL if "status" in field else GOOD
            detail = "; ".join([type_text(field), *notes_on(field)])
            yield Offer(name, Kind.Property, detail, rank, is_key=True)


class _Completer:
    def __init__(self, around: Surroundings, cursor: Cursor) -> None:
        self.around, self.cursor, self.language = around, cursor, around.language
        self.path = cursor.path
        self.is_incomplete = False

    def offers(self) -> Iterator[Offer]:
        cursor, role = self.cursor, role_at(self.path, self.language)
        if role == "sub" and not cursor.is_key:
            if _OPEN_VARIABLE.search(cursor.lead):
                yield from self.variables()
        elif not cursor.lead:
            if not cursor.is_key:
                yield from self.names() if role else self.values()
            if cursor.is_key or cursor.may_start_map:
                yield from self.keys()

    def names_for(self, path: Path) -> Names:
        """`path` leads to the function whose result is wanted."""
        schema = self.around.expected(path).schema or {"type": "any"}
        within = self.path[1] if self.path[0] == self.language.word("resources") else None
        return Names(self.around, schema.get("kinds", ()), within)

    def names(self) -> Iterator[Offer]:
        path, earlier = self.path, self.cursor.earlier
        names = self.names_for(path[:-2] if isinstance(path[-1], int) else path[:-1])
        match role_at(path, self.language):
            case "parameter":
                yield from names.parameters()
            case "resource":
                yield from (one for one in names.resources() if one.text not in earlier)
            case "either":
                yield from (*names.resources(), *names.parameters())
            case "dotted":
                yield from self.dotted(names) if "." in self.cursor.word else names.resources()
            case "condition" | "mapping" as role:
                yield from (Offer(name, Kind.Constant) for name in self.around.section(f"{role}s"))
            case "step" if path[-2] == "Fn::FindInMap":
                yield from names.into_mapping(earlier)
            case "step" if earlier[0] is not None:
                into = names.into_parameter if path[-2] == "get_param" else names.into_resource
                yield from into(earlier[0], earlier[1:])

    def dotted(self, names: Names) -> Iterator[Offer]:
        resource, _, attribute = self.cursor.word.partition(".")
        self.cursor = self.cursor._replace(word=attribute, lead=f"{self.cursor.lead}{resource}.")
        return names.into_resource(resource, ())

    def variables(self) -> Iterator[Offer]:
        names = self.names_for(self.path)
        if "." in self.cursor.word:
            yield from self.dotted(names)
            return
        own = node_at(self.around.root, (*self.path[:-1], 1)) if self.path[-1] == 0 else None
        yield from (Offer(name, Kind.Variable, rank=BEST) for name in (own and own.keys) or ())
        yield from (*names.parameters(), *names.resources())

    def keys(self) -> Iterator[Offer]:
        path, node = self.path, node_at(self.around.root, self.path)
        # The word that is being typed may be a key of the tree already.
        taken = [key for key in (node and node.keys) or () if key != self.cursor.word]
        schema = self.around.expected(path).schema or {"type": "any"}
        yield from _keys(schema, taken)
        if self.language.is_environment and path == ("resource_registry",):
            used = self.around.links.tree.types_in(self.around.links.under(self.around.source.path))
            for name in sorted(used.difference(taken)):
                rank = USUAL if self.around.registry.catalog.get(name) else BEST
                yield Offer(name, Kind.Class, rank=rank, is_key=True)
        elif path and path[-1] in _ARGUMENTS and is_expression(path[:-1], self.language):
            names = _ARGUMENTS[str(path[-1])]
            yield from (Offer(one, Kind.Property, is_key=True) for one in names if one not in taken)
        elif not taken or self.cursor.is_in_flow:
            for name in self.functions() if len(taken) < 2 else ():
                yield Offer(name, Kind.Function, rank=LAST, is_key=True)

    def values(self) -> Iterator[Offer]:
        if self.is_a_type():
            yield from self.types()
            return
        schema = self.around.expected(self.path).schema or {"type": "any"}
        for constraint in schema.get("constraints", ()):
            for kind, allowed in constraint.items():
                if kind.startswith("allowed"):
                    scalars = (one for one in allowed if isinstance(one, (str, int, float)))
                    yield from (Offer(one, Kind.EnumMember, rank=BEST) for one in scalars)
        if schema["type"] == "boolean":
            yield from (Offer(one, Kind.Value, rank=BEST) for one in (True, False))
        yield from self.in_the_cloud(schema.get("kinds", ()))
        if self.cursor.quote or not (functions := self.functions()):
            return
        if "kinds" in schema:
            function = "Ref" if self.language.is_cfn else "get_resource"
            fitting = (one for one in self.names_for(self.path).resources() if one.rank == BEST)
            yield from (one._replace(function=function) for one in fitting)
        if not self.cursor.may_start_map or self.cursor.word.startswith("!"):
            yield from (Offer("", Kind.Function, rank=LAST, function=name) for name in functions)

    def in_the_cloud(self, kinds: Sequence[str]) -> Iterator[Offer]:
        parts = [_IN_SNAPSHOTS[kind] for kind in kinds if kind in _IN_SNAPSHOTS]
        source = self.around.source
        snapshot = source.project.snapshot(source.path) if parts else None
        for part in parts if snapshot else ():
            for thing in getattr(snapshot, part) or ():
                if thing.name and getattr(thing, "status", "active") == "active":
                    detail = "in the snapshot"
                    if part == "flavors":
                        detail = f"{thing.vcpus} vCPUs, {thing.ram} MiB, {thing.disk} GiB"
                    yield Offer(thing.name, Kind.Value, detail, GOOD)

    def functions(self) -> list[str]:
        """Those of the template's version that may stand at the cursor."""
        version, path = self.language.version, self.path
        if version is None or not is_expression(path, self.language):
            return []
        is_test = within_condition(path, self.language)
        if self.around.target == "aws":
            if is_condition(path, self.language):
                return [*_AWS_TESTS, "Condition"] * (path[-2:] != ("Fn::If", 0))
            left_out = {*_AWS_TESTS}
            if "AWS::LanguageExtensions" not in str(self.around.root.data.get("Transform")):
                left_out.update(_EXTENSIONS)
            names = Functions((), None, [], extended=False).builders
            return [name for name in names if name not in left_out]
        if version.is_hot:
            table = hot_functions.condition_functions if is_test else hot_functions.functions
            return list(table(version))
        if is_test:
            return list(cfn_functions.condition_functions(Const({})))
        return list(cfn_functions.functions(version, (), Const({})))

    def is_a_type(self) -> bool:
        word = self.language.word
        match self.path:
            case ("resource_registry", str(name)):
                return self.language.is_environment and name not in ("resources", "base_url")
            case (section, _, key):
                return (section, key) == (word("resources"), word("type"))
            case ("resources", _, "properties", "resource_def" | "resource", "type"):
                return True
        return False

    def types(self) -> Iterator[Offer]:
        around, typed = self.around, self.cursor.word.lower()
        names = [*around.registry.names()]
        if around.target == "heat":
            here = around.source.path
            names += around.links.mapped_names()
            names += (
                relative(path, os.path.dirname(here))
                for path, one in around.links.tree.templates.items()
                if one.is_hot and path != here and path.endswith((".yaml", ".template"))
            )
        names = [name for name in dict.fromkeys(names) if "*" not in name]
        if len(names) > _MOST_TYPES:
            self.is_incomplete = True
            names = [name for name in names if typed in name.lower()] or [
                name for name in names if _has_in_order(name.lower(), typed)
            ]
        definition = node_at(around.root, self.path[:-1])
        key = self.language.word("properties")
        wants_properties = self.path[0] != "resource_registry" and not (
            definition and definition.get(key)
        )
        for name in names[:_MOST_TYPES]:
            found = around.type_named(name)
            facts = found.facts if isinstance(found, ResourceType) else {}
            if facts.get("retired") or facts.get("status") == "hidden":
                continue
            required = _required(found)
            detail = f"requires {', '.join(required)}" if required else ""
            is_foreign = "status" in facts or (
                name.startswith("AWS::") and not self.language.is_cfn
            )
            offer = Offer(name, Kind.Class, detail, LAST if is_foreign else USUAL)
            yield offer._replace(required=(key, *required) if required and wants_properties else ())


def _required(found: ResourceType | Template | None) -> list[str]:
    if isinstance(found, Template):
        return [name for name, one in found.parameters.items() if one.default is None]
    fields = found.properties.get("fields", {}) if found else {}
    return [name for name, one in fields.items() if one.get("required") and "default" not in one]


def _has_in_order(text: str, letters: str) -> bool:
    rest = iter(text)
    return all(letter in rest for letter in letters)
