"""What the catalog and the model say about a place in a file: its resource's type, its schema."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from heatc.catalog.registry import MappingLoop, Registry
from heatc.catalog.resource_types import Catalog, ResourceType
from heatc.ir.nodes import TEMPLATE_ENDINGS, Parameter, Target, Template
from heatc.ir.schema import Schema
from heatc.ir.values import Location, Path
from heatc.lsp.language import Language, layout
from heatc.lsp.links import GROUPS, REMOTE_STACK, URL_STACK, Links
from heatc.lsp.paths import node_at
from heatc.lsp.source import Source
from heatc.model.model import Model
from heatc.model.records import Instance
from heatc.source.tree import Node, located

# Functions whose arguments are each of the kind of the result.
_JOINERS = ("list_concat", "list_concat_unique", "map_merge")


class Expected(NamedTuple):
    """What may stand at a place. Among properties: whose they are, and the way from their top."""

    schema: Schema | None
    owner: ResourceType | Template | None = None
    steps: Path = ()


def parameter_schema(parameter: Parameter) -> Schema:
    """Without the default, which only the model can tell is no secret."""
    schema: Schema = {**(parameter.schema or {"type": "any"}), "required": not parameter.default}
    if parameter.kind and schema["type"] == "list":
        schema["items"] = {"type": "string", "kinds": [parameter.kind]}
    elif parameter.kind:
        schema["kinds"] = [parameter.kind]
    return schema


def _as_map(parameters: Mapping[str, Parameter]) -> Schema:
    return {"type": "map", "fields": {n: parameter_schema(p) for n, p in parameters.items()}}


def instances_of(source: Source, model: Model) -> list[Instance]:
    """Those that today's values make; or else those that other values would."""
    real = source.project.files.note
    own = [one for one in model.instances if real(one.template.path) == source.path]
    return [one for one in own if one.place.world.kind != "other values"] or own


class Surroundings:
    """Names come from the text, so `model` may be a few keystrokes behind it."""

    def __init__(self, source: Source, root: Node, language: Language, model: Model | None) -> None:
        self.source, self.language, self.model = source, language, model
        self.root = root
        self.target: Target = model.target if model else "aws" if language.is_cfn else "heat"
        self.instance = next(iter(instances_of(source, model)), None) if model else None
        self.registry = (
            self.instance.place.registry
            if self.instance
            else Registry.of(Catalog(self.target), {}, {})
        )

    @functools.cached_property
    def links(self) -> Links:
        return Links(self.source.project)

    def section(self, hot_name: str) -> dict[str, Node]:
        found = self.root.get(self.language.word(hot_name))
        return found.members if found and found.keys else {}

    def template(self, paths: Iterable[str]) -> Template | None:
        """The first of these that can be read."""
        loader = self.source.project.jobs.loader
        found = (loader.template(path, self.target, self.root) for path in paths)
        return next((one for one in found if one and not one.broken), None)

    def type_named(self, name: str, resource: str = "") -> ResourceType | Template | None:
        try:
            found = self.registry.resolve(name, resource)
        except MappingLoop:
            return None
        if isinstance(found, ResourceType) and not found.facts.get("unchecked"):
            return found
        if found and isinstance(found.name, Location):
            return self.template([found.name.path])
        if name.endswith(TEMPLATE_ENDINGS):
            return self.template(self.links.locate(located(name, self.root)))
        return self.template(self.links.mapped(name))

    def type_of(self, definition: Node | None, name: str = "") -> ResourceType | Template | None:
        """`definition` is a resource's, or that of a group's members."""
        type_ = definition and (definition.get("type") or definition.get("Type"))
        if type_ is None or not isinstance(type_.data, str):
            return None
        return self.type_named(str(type_.data), name)

    def held_by(self, definition: Node) -> Template | None:
        """The template of a stack that is given by its URL or its text."""
        return self.template(self.links.nesting(definition).templates)

    def settings(self, section: str) -> dict[str, Parameter]:
        """The parameters that a section of this environment can set."""
        links, path = self.links, self.source.path
        paths = links.roots_for(path) if section == "parameters" else links.under(path)
        templates = filter(None, (self.template([one]) for one in paths))
        return {name: one for found in templates for name, one in found.parameters.items()}

    def expected(self, path: Path) -> Expected:
        word = self.language.word
        match path:
            case ("parameters" | "parameter_defaults" as section, *rest) if (
                self.language.is_environment
            ):
                return Expected(_inside(_as_map(self.settings(section)), tuple(rest)).schema)
            case (section, str(name), key, *rest) if section == word("resources"):
                definition = self.section("resources").get(name)
                if definition and key == word("properties"):
                    return self._among_properties(definition, name, tuple(rest))
                found = self.type_of(definition, name) if key == word("update_policy") else None
                if isinstance(found, ResourceType) and "update_policy" in found.facts:
                    return Expected(_inside(found.facts["update_policy"], tuple(rest)).schema)
            case (section, str(name), key) if (section, key) == (
                word("parameters"),
                word("default"),
            ):
                declared = self.instance and self.instance.template.parameters.get(name)
                return Expected(parameter_schema(declared) if declared else None)
        whole = layout(self.language, for_aws=self.target == "aws")
        return Expected(_inside(whole, path).schema)

    def _among_properties(self, definition: Node, name: str, path: Path) -> Expected:
        owner = self.type_of(definition, name)
        if isinstance(owner, ResourceType):
            if path[:2] == (GROUPS.get(owner.name), "properties"):
                member = node_at(definition, ("properties", path[0]))
                return self._among_properties(member, "", path[2:]) if member else Expected(None)
            is_stack = owner.name in (URL_STACK, REMOTE_STACK)
            if not (is_stack and path[:1] in (("Parameters",), ("parameters",))):
                return _inside(owner.properties, path)._replace(owner=owner)
            owner, path = self.held_by(definition), path[1:]
        if owner is None:
            return Expected(None)
        return _inside(_as_map(owner.parameters), path)._replace(owner=owner)


def _inside(schema: Schema, path: Path) -> Expected:
    """Follow a path, also through the functions that pass their arguments on."""
    found: Schema | None = schema
    steps: Path = ()
    while path and found is not None:
        match path:
            case (str(name), *_) if name in found.get("fields", ()):
                found, steps, path = found["fields"][name], (*steps, name), path[1:]
            case ("if" | "Fn::If", 1 | 2, *_):
                path = path[2:]
            case (function, int(), *_) if function in _JOINERS:
                path = path[2:]
            case ("repeat", "template", *_):
                found, steps, path = found.get("items"), (*steps, "*"), path[2:]
            case _:
                found = found.get("items") if isinstance(path[0], int) else found.get("values")
                steps, path = (*steps, "*"), path[1:]
    return Expected(found, None, steps)
