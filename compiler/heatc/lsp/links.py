"""Which templates a resource or an environment may lead to, under any of the environments."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from heatc.ir.nodes import TEMPLATE_ENDINGS
from heatc.lsp.files import real_path
from heatc.lsp.paths import node_at
from heatc.lsp.project import Project
from heatc.lsp.source import document_in
from heatc.source.tree import Document, Node
from heatc.source.workspace import is_url

# The property in which each kind of group defines its members.
GROUPS = {"OS::Heat::ResourceGroup": "resource_def", "OS::Heat::AutoScalingGroup": "resource"}
URL_STACK = "AWS::CloudFormation::Stack"
REMOTE_STACK = "OS::Heat::Stack"
_CHAIN = "OS::Heat::ResourceChain"


class Nesting(NamedTuple):
    """The templates that a resource holds, and the maps whose keys are their parameters."""

    templates: list[str]
    arguments: list[Node]
    # The type's name, if the templates are held by a group or a stack and are not the type itself.
    through: str = ""


def alternatives(node: Node | None) -> Iterator[Node]:
    """The value itself; or the arms of an `if`, or the parts of a `map_merge`."""
    if node is not None:
        name, arguments = (
            next(iter(node.members.items())) if len(node.keys or ()) == 1 else ("", node)
        )
        if name in ("if", "Fn::If", "map_merge"):
            for part in arguments.items()[name != "map_merge" :]:
                yield from alternatives(part)
        else:
            yield node


class Links:
    def __init__(self, project: Project) -> None:
        assert project.schedule is not None
        self.files, self.schedule = project.files, project.schedule
        self.tree = tree = project.schedule.tree
        # For each environment that some stack is known to be given: the root templates.
        self._roots: dict[str, set[str]] = defaultdict(set)
        for stack in project.config.stacks.values():
            for path in stack.environments:
                self._roots[self.files.followed(path)].add(self.files.followed(stack.template))
        for template, pairs in self.schedule.pairs.items():
            for path in (path for pair in pairs for path in pair.environments):
                self._roots[path].add(template)
        self.environments = sorted({*tree.environments, *self._roots})
        self.templates = sorted({*tree.templates, *(p for s in self._roots.values() for p in s)})
        self._targets: dict[str, set[str]] = defaultdict(set)
        for path in self.environments:
            for name, target in tree.environment(path).mappings.items():
                self._targets[name].add(target)
            if path in self.files.buffers:
                self._add_typed_mappings(document_in(project, path))

    def _add_typed_mappings(self, document: Document | None) -> None:
        """The search may be some keystrokes old, and sees none in a file that Heat would refuse."""
        registry = document and document.root.get("resource_registry")
        for name, _, target in registry.entries() if registry else ():
            if isinstance(target.data, str) and name != "base_url":
                is_file = target.data.endswith(TEMPLATE_ENDINGS)
                self._targets[name].update(self.locate(target) if is_file else [target.data])

    def locate(self, name: Node | None) -> list[str]:
        """The file that a scalar names, if it is on this machine."""
        if name is None or not isinstance(name.data, str):
            return []
        path = self.files.locate(name.data, os.path.dirname(name.file.path))
        real = None if is_url(path) else real_path(path)
        return [real] if real else []

    def mapped(self, type_name: str) -> list[str]:
        """The templates that any environment puts in the place of a type."""
        reached, waiting = set(), [type_name]
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                waiting += self._targets.get(name, ())
        return sorted(real for one in reached if os.path.isabs(one) and (real := real_path(one)))

    def mapped_names(self) -> list[str]:
        return sorted(self._targets)

    def of_type(self, type_: Node | None) -> list[str]:
        return [
            path
            for one in alternatives(type_)
            if isinstance(one.data, str)
            for path in (
                self.locate(one) if one.data.endswith(TEMPLATE_ENDINGS) else self.mapped(one.data)
            )
        ]

    def nesting(self, definition: Node) -> Nesting:
        type_ = definition.get("type") or definition.get("Type")
        given = definition.get("properties") or definition.get("Properties")
        name = str(type_.data) if type_ else ""
        if given is None or name not in (*GROUPS, URL_STACK, REMOTE_STACK, _CHAIN):
            return Nesting(self.of_type(type_), [*alternatives(given)])
        if name in GROUPS:
            members = [self.nesting(one) for one in alternatives(given.get(GROUPS[name]))]
            templates = [path for one in members for path in one.templates]
            return Nesting(templates, [node for one in members for node in one.arguments], name)
        if name == _CHAIN:
            listed = [one for some in alternatives(given.get("resources")) for one in some.items()]
            templates, key = [p for one in listed for p in self.of_type(one)], "resource_properties"
        elif name == URL_STACK:
            templates, key = self.locate(given.get("TemplateURL")), "Parameters"
        else:
            templates, key = self.locate(node_at(given, ("template", "get_file"))), "parameters"
        return Nesting(templates, [*alternatives(given.get(key))], name)

    def roots_for(self, environment: str) -> list[str]:
        """If no stack is known to be given it: each root that declares all its `parameters`."""
        if environment in self._roots:
            return sorted(self._roots[environment])
        wanted = self.tree.environment(environment).parameters
        return [
            path
            for path in self.schedule.roots
            if self.tree.templates[path].is_hot and wanted <= self.tree.templates[path].parameters
        ]

    def under(self, environment: str) -> list[str]:
        """The templates that its `parameter_defaults` may reach."""
        if environment not in self._roots:
            return [path for path, one in self.tree.templates.items() if one.is_hot]
        reached, waiting = set(), [*self._roots[environment]]
        while waiting:
            if (path := waiting.pop()) not in reached:
                reached.add(path)
                found = self.tree.template(path)
                waiting += [*found.names, *(p for name in found.types for p in self.mapped(name))]
        return sorted(path for path in reached if self.tree.template(path).parameters)
