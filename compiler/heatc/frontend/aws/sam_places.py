"""Finding where each part of SAM's expansion was written, since its translator keeps no places."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping

from heatc.ir.values import Data
from heatc.source.tree import Node, list_node, located, map_node


def with_origins(expanded: Data, root: Node, serverless: Mapping[str, Node]) -> Node:
    """The expanded template as a tree. What SAM made up is placed at the resource it is for."""
    written = root.members["Resources"]
    shared = [root.members["Globals"]] if "Globals" in root.keys else []
    everywhere = _Origins([*serverless.values(), *shared])
    own = {name: _Origins([node, *shared]) for name, node in serverless.items()}
    resources = []
    for name, data in expanded["Resources"].items():
        # A generated resource's name starts with that of its source, if it has only one.
        sources = [one for one in written.keys if name.startswith(one)]
        source = name if name in written.keys else max(sources, key=len, default=None)
        key = written.keys[source or next(iter(serverless))]
        origins = own.get(source or "", everywhere)
        resources.append((located(name, key), origins.node(data, written.get(name), key)))
    sections = {name: (key, node) for name, key, node in root.entries()}
    sections["Resources"] = (root.keys["Resources"], map_node(written, resources))
    for name in ("Conditions", "Outputs"):
        if name in expanded:
            key = root.key(name) or located(name, root.keys["Resources"])
            sections[name] = (key, everywhere.node(expanded[name], root.get(name), key))
    return map_node(root, list(sections.values()))


def _identity(data: Data) -> str:
    return json.dumps(data, sort_keys=True, default=str)


class _Origins:
    """The values written in some resources, by their content. The first of equals counts."""

    def __init__(self, sources: Iterable[Node]) -> None:
        self._values: dict[str, Node] = {}
        self._entries: dict[tuple[str, str], tuple[Node, Node]] = {}
        for source in sources:
            self._add(source)

    def _add(self, node: Node) -> None:
        if node.members or isinstance(node.data, str):
            self._values.setdefault(_identity(node.data), node)
        for name, key, value in node.entries():
            self._entries.setdefault((name, _identity(value.data)), (key, value))
            self._add(value)
        for item in node.items():
            self._add(item)

    def node(self, data: Data, before: Node | None, around: Node) -> Node:
        """`before` is what stood in the same position, and `around` the nearest known place."""
        identity = _identity(data)
        if before is not None and _identity(before.data) == identity:
            return before
        if identity in self._values:
            return self._values[identity]
        place = before or around
        if isinstance(data, list):
            return list_node(place, [self.node(item, None, place) for item in data])
        if not isinstance(data, dict):
            return located(data, place)
        entries = []
        for name, value in data.items():
            if before is not None and (key := before.key(name)):
                entries.append((key, self.node(value, before.get(name), around)))
            elif found := self._entries.get((name, _identity(value))):
                entries.append(found)
            else:
                entries.append((located(name, around), self.node(value, None, around)))
        return map_node(place, entries)
