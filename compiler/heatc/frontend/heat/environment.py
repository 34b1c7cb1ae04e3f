"""Environment files: their sections, and the resource registry."""

from __future__ import annotations

import os
from collections.abc import Iterable

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import did_you_mean
from heatc.frontend.hidden_text import mask
from heatc.frontend.structure import Structure
from heatc.frontend.versions import VERSION_KEYS
from heatc.intrinsics import shapes
from heatc.ir.environment import Environment, RegistryEntry, ResourceTree
from heatc.ir.values import location
from heatc.source.tree import Document, Node, SourceError
from heatc.source.workspace import Workspace, is_url

SECTIONS = {
    "parameters": shapes.MAP,
    "parameter_defaults": shapes.MAP,
    "resource_registry": shapes.MAP,
    "parameter_merge_strategies": shapes.MAP,
    "encrypted_param_names": shapes.LIST | shapes.STRING | shapes.MAP,
    "event_sinks": shapes.LIST | shapes.MAP,
}
_MARKS = {
    "hooks": [
        f"{when}-{what}" for when in ("pre", "post") for what in ("create", "update", "delete")
    ],
    "restricted_actions": ["update", "replace"],
}


@lean.dataclass
class EnvironmentFiles:
    """The files in order. Their values are merged later, once the parameters' types are known."""

    environment: Environment = lean.field(default_factory=Environment)
    roots: list[Node] = lean.field(default_factory=list)
    # Every file that a registry names, even in an entry that a later one replaces.
    named: list[tuple[str, Span]] = lean.field(default_factory=list)
    diagnostics: list[Diagnostic] = lean.field(default_factory=list)


def read_environments(paths: Iterable[str], files: Workspace) -> EnvironmentFiles:
    """Raises OSError if a file cannot be opened."""
    read = EnvironmentFiles()
    structure = Structure(read.diagnostics, Code.BAD_ENVIRONMENT)
    for path in paths:
        try:
            document = files.document(files.followed(path), "environment")
        except SourceError as problem:
            read.diagnostics.append(problem.diagnostic)
            read.environment.incomplete = True
            continue
        root = document.root
        mask_values(document)
        read.diagnostics += document.warnings
        if root.data is None:
            continue
        if document.short_tag is not None:
            structure.refuse(document.short_tag, "Heat does not read short tags", "", Code.SYNTAX)
        elif _has_sound_sections(root, structure):
            read.roots.append(root)
            if registry := root.get("resource_registry"):
                _RegistryReader(read, files, structure).read(registry)
            continue
        read.environment.incomplete = True
    return read


def mask_values(document: Document) -> None:
    """Any value may be meant for a hidden parameter, so none is ever shown."""
    root = document.root
    if root.file.masked:
        return
    values = [root] if root.keys is None else []
    for name, _, section in root.entries():
        if name not in ("resource_registry", "parameter_merge_strategies"):
            values += [value for _, _, value in section.entries()] or [section]
    # A value that a duplicate key has replaced is no longer in the tree.
    for name, dropped in document.replaced:
        is_section = name in SECTIONS and dropped.keys
        values += [value for _, _, value in dropped.entries()] if is_section else [dropped]
    mask(document, values)


def _has_sound_sections(root: Node, structure: Structure) -> bool:
    if not structure.is_a(root, shapes.MAP, "an environment"):
        return False
    if version := next((key for key in VERSION_KEYS if key in root.data), None):
        return structure.refuse(root.keys[version], "this is a template, not an environment")
    sound = structure.has_only(root, SECTIONS, "an environment")
    for name, _, node in root.entries():
        if name in SECTIONS and (node.data or node.data is None):
            sound &= structure.is_a(node, SECTIONS[name], f"`{name}`")
    return sound


class _RegistryReader:
    def __init__(self, read: EnvironmentFiles, files: Workspace, structure: Structure) -> None:
        self.result = read
        self.files = files
        self.structure = structure

    def read(self, registry: Node) -> None:
        environment = self.result.environment
        base = self.base(registry, os.path.dirname(registry.file.path))
        for name, key, node in registry.entries():
            if name == "resources":
                if self.structure.is_a(node, shapes.MAP, "`resources`"):
                    environment.resources = self.resources(node, base)
            elif (
                name != "base_url" and node.keys is None and (entry := self.entry(key, node, base))
            ):
                environment.registry[name] = entry

    def base(self, holder: Node, otherwise: str | None) -> str | None:
        node = holder.get("base_url")
        if node is None or otherwise is None:
            return otherwise
        if isinstance(node.data, str) and is_url(node.data):
            return self.files.locate(node.data, otherwise)
        self.structure.refuse(
            node, "`base_url` must be an absolute URL", "leave it out for relative paths"
        )
        return otherwise

    def resources(self, node: Node, base: str | None) -> ResourceTree:
        return {
            name: self.tree(inner, self.base(inner, base))
            for name, _, inner in node.entries()
            if self.structure.is_a(inner, shapes.MAP, f"the entry for `{name}`")
        }

    def tree(self, holder: Node, base: str | None) -> ResourceTree:
        tree: ResourceTree = {}
        for name, key, node in holder.entries():
            if name in _MARKS:
                tree[name] = self.marks(name, node)
            elif node.keys is not None:
                # The client looks no deeper, so it uploads no file that is named there.
                tree[name] = self.tree(node, None)
            elif name != "base_url" and (entry := self.entry(key, node, base)):
                tree[name] = entry
        return tree

    def marks(self, name: str, node: Node) -> list[str]:
        marks = node.items() if isinstance(node.data, list) else [node]
        for mark in marks:
            if mark.data not in _MARKS[name] and node.data is not None:
                help = did_you_mean(mark.data, _MARKS[name], else_list=True)
                self.structure.refuse(mark, f"this cannot stand under `{name}`", help)
        return [mark.data for mark in marks if mark.data in _MARKS[name]]

    def entry(self, key: Node, node: Node, base: str | None) -> RegistryEntry | None:
        name, target = str(key.data), node.data
        if target is None:
            if base is not None:
                message = "Heat's client crashes on a mapping to null"
                self.structure.refuse(key, message, "map it to `OS::Heat::None`, or remove it")
            return None
        if not self.structure.is_a(node, shapes.STRING, f"the mapping of `{name}`"):
            return None
        if "::" not in target and (base is not None or is_url(target)):
            target = location(target, self.files.locate(target, base or ""))
            self.result.named.append((target.path, node))
        return RegistryEntry(name, target, node)
