"""Where a file declares or uses a name, and what each such use stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from heatc.diagnostics.span import Span
from heatc.frontend.aws.functions import VARIABLE
from heatc.lsp.language import Language, language_of
from heatc.lsp.links import REMOTE_STACK, URL_STACK, Links
from heatc.lsp.paths import Spot, labels_a_parameter, node_at, role_at, spots
from heatc.lsp.project import Project
from heatc.lsp.source import document_in
from heatc.lsp.text import Text
from heatc.passes.typecheck.references import OUTPUTS_PREFIX
from heatc.source.tree import Node

Kind: TypeAlias = Literal["parameter", "resource", "output", "condition", "mapping", "type", "file"]

_DECLARED: tuple[Kind, ...] = ("parameter", "resource", "output", "condition", "mapping")
# The attributes after which a path goes on with an output's name.
_BY_MEMBER = ("attributes", "outputs", "outputs_list")
_INNER = re.compile(r"resource\.([^.]+)(?:\.(.+))?", re.DOTALL)


class Symbol(NamedTuple):
    """`path` is the template that declares it. A type has none, and a file has no name."""

    path: str
    kind: Kind
    name: str


class Mention(NamedTuple):
    """A name in a scalar. It stands for several symbols where several templates may be meant."""

    symbols: Sequence[Symbol]
    node: Node
    name: str
    start: int = 0
    is_declaration: bool = False

    def span(self, text: Text) -> Span:
        """The name alone, without the quotes, the tag or the text around it."""
        node, end = self.node, self.start + len(self.name)
        written, offset = text.at(node), text.offset(node.line, node.column)
        tag = re.match(r"(?:[!&]\S+\s+)*", written)
        # Escapes make the written text differ from the value, but seldom inside a name.
        places = [found.start() for found in re.finditer(re.escape(self.name), node.data)]
        found = list(re.compile(re.escape(self.name)).finditer(written, tag.end() if tag else 0))
        if len(found) != len(places) or self.start not in places:
            return node.within(node.data, self.start, end)
        first, last = found[places.index(self.start)].span()
        return Span(node.file, *text.place_at(offset + first), *text.place_at(offset + last))


class Index:
    """The mentions in a project's files, each file read when it is first asked for."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.links = Links(project)
        self._mentions: dict[str, list[Mention]] = {}

    def root(self, path: str) -> Node | None:
        document = document_in(self.project, path)
        return document.root if document else None

    def mentions(self, path: str) -> list[Mention]:
        if path not in self._mentions:
            root = self.root(path)
            language = root and language_of(root, self.project.is_environment(path))
            found = _Reader(self, path, root, language).read() if root and language else ()
            # An alias brings the same scalar to several places.
            merged: dict[tuple[int, int, int], Mention] = {}
            for one in (one for one in found if one.symbols and one.name):
                key = (one.node.line, one.node.column, one.start)
                earlier = merged[key].symbols if key in merged else ()
                merged[key] = one._replace(symbols=[*dict.fromkeys([*earlier, *one.symbols])])
            self._mentions[path] = list(merged.values())
        return self._mentions[path]

    def declaration(self, symbol: Symbol) -> Node | None:
        """The key under which it is declared."""
        root, section = self.root(symbol.path), f"{symbol.kind}s"
        entries = root and (root.get(section) or root.get(section.title()))
        return entries and entries.key(symbol.name)


class _Reader:
    def __init__(self, index: Index, path: str, root: Node, language: Language) -> None:
        self.index, self.links = index, index.links
        self.path, self.root, self.language = path, root, language
        self.resources = root.get(language.word("resources"))

    def read(self) -> Iterator[Mention]:
        if self.language.is_environment:
            yield from self.in_environment()
            return
        for kind in _DECLARED:
            section = self.root.get(self.language.word(f"{kind}s"))
            for key in _keys(section):
                yield Mention([Symbol(self.path, kind, key.data)], key, key.data, 0, True)
        for _, _, definition in self.resources.entries() if self.resources else ():
            nesting = self.links.nesting(definition)
            for key in (key for given in nesting.arguments for key in _keys(given)):
                yield _mention(nesting.templates, "parameter", key, key.data)
        for spot in spots(self.root):
            if isinstance(spot.node.data, str):
                yield from self.at(spot)

    def own(self, kind: Kind, node: Node, name: str, start: int = 0) -> Mention:
        return _mention([self.path], kind, node, name, start)

    def at(self, spot: Spot) -> Iterator[Mention]:
        node, path, text = spot.node, spot.path, spot.node.data
        if spot.is_key:
            if labels_a_parameter(path):
                yield self.own("parameter", node, text)
            return
        match role_at(path, self.language):
            case "parameter" | "resource" | "condition" | "mapping" as kind:
                yield self.own(kind, node, text)
            case "either":
                yield self.either(node, text, 0)
            case "dotted":
                yield from self.dotted(node, text, 0)
            case "sub":
                given = spot.holders[-1].inside(1) if path[-1] == 0 else None
                for found in VARIABLE.finditer(text):
                    name = (found[2] or "").strip()
                    if name and not (given and given.key(name)):
                        start = text.index(name, found.start() + 2)
                        either = [self.either(node, name, start)]
                        yield from self.dotted(node, name, start) if "." in name else either
            case "step" if path[-1] == 1 and path[-2] in ("get_attr", "Fn::GetAtt"):
                resource, _, *rest = spot.holders[-1].items()
                definition = self.resources and self.resources.get(str(resource.data))
                yield from self.attribute(definition, node, text, 0, rest)
            case "file":
                yield self.files(self.links.locate(node), node)
            case None if path[0] == self.language.word("resources") and len(path) > 2:
                if path[-1] == "TemplateURL":
                    yield self.files(self.links.locate(node), node)
                elif path[-1] in ("type", "Type") and (templates := self.links.of_type(node)):
                    mapped = [Symbol("", "type", text)] * bool(self.links.mapped(text))
                    yield Mention([*self.files(templates, node).symbols, *mapped], node, text)
                elif path[2:] == (self.language.word("type"),):
                    yield Mention([Symbol("", "type", text)], node, text)

    def files(self, paths: Iterable[str], node: Node) -> Mention:
        return Mention([Symbol(path, "file", "") for path in paths], node, node.data)

    def either(self, node: Node, name: str, start: int) -> Mention:
        is_resource = self.resources and self.resources.key(name)
        return self.own("resource" if is_resource else "parameter", node, name, start)

    def dotted(self, node: Node, text: str, start: int) -> Iterator[Mention]:
        name, _, attribute = text.partition(".")
        yield self.own("resource", node, name, start)
        definition = self.resources and self.resources.get(name)
        yield from self.attribute(definition, node, attribute, start + len(name) + 1, ())

    def attribute(
        self, definition: Node | None, node: Node, name: str, start: int, rest: Sequence[Node]
    ) -> Iterator[Mention]:
        """The outputs and the inner resources that an attribute's name, or its path, leads to."""
        if definition is None:
            return
        templates, _, through = self.links.nesting(definition)
        inner = _INNER.fullmatch(name)
        if through == URL_STACK:
            if name.startswith(OUTPUTS_PREFIX):
                skipped = len(OUTPUTS_PREFIX)
                yield _mention(templates, "output", node, name[skipped:], start + skipped)
        elif through and (name in _BY_MEMBER or (inner and not inner[2])):
            if rest and isinstance(rest[0].data, str):
                yield _mention(templates, "output", rest[0], rest[0].data)
        elif through and inner:
            yield _mention(templates, "output", node, inner[2], start + inner.start(2))
        elif inner:
            yield _mention(templates, "resource", node, inner[1], start + inner.start(1))
            for root in filter(None, map(self.index.root, templates if inner[2] else ())):
                held = node_at(root, ("resources", inner[1]))
                yield from self.attribute(held, node, inner[2], start + inner.start(2), rest)
        elif through != REMOTE_STACK:
            yield _mention(templates, "output", node, name, start)

    def in_environment(self) -> Iterator[Mention]:
        root, tree = self.root, self.links.tree
        roots, under = self.links.roots_for(self.path), self.links.under(self.path)
        encrypted = root.get("encrypted_param_names")
        for nodes, templates in (
            (_keys(root.get("parameters")), roots),
            (_keys(root.get("parameter_defaults")), under),
            (_keys(root.get("parameter_merge_strategies")), under),
            (encrypted.items() if encrypted else [], roots),
        ):
            for node in (one for one in nodes if isinstance(one.data, str)):
                declaring = [one for one in templates if node.data in tree.template(one).parameters]
                yield _mention(declaring, "parameter", node, node.data)
        registry = root.get("resource_registry")
        for key in _keys(registry and registry.get("resources")):
            yield _mention(roots, "resource", key, key.data)
        for spot in spots(registry) if registry else ():
            node, text = spot.node, spot.node.data
            if isinstance(text, str) and "::" in text:
                yield Mention([Symbol("", "type", text)], node, text, 0, spot.is_key)
            elif not spot.is_key and (templates := self.links.of_type(node)):
                yield self.files(templates, node)


def _keys(node: Node | None) -> list[Node]:
    keys = node.keys.values() if node and node.keys else ()
    return [key for key in keys if isinstance(key.data, str)]


def _mention(paths: Iterable[str], kind: Kind, node: Node, name: str, start: int = 0) -> Mention:
    return Mention([Symbol(path, kind, name) for path in paths], node, name, start)
