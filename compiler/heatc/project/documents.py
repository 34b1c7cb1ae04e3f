"""A second look at the files that were checked, for their comments and their keys."""

from __future__ import annotations

import bisect
import json
from collections.abc import Iterable

from heatc.diagnostics.span import SourceFile, Span
from heatc.source.parsing import Reading
from heatc.source.tree import Document, Node, SourceError
from heatc.source.workspace import Workspace

_Extent = tuple[int, int, int, int]


class Documents:
    """`named` are the templates that the user gave. They and the environments may be anywhere."""

    def __init__(
        self, files: Workspace, named: Iterable[str] = (), environments: Iterable[str] = ()
    ) -> None:
        self._files = files
        self._environments = set(map(files.followed, environments))
        self._named = {*map(files.followed, named), *self._environments}
        self._outlines: dict[str, _Outline] = {}

    def get(self, path: str, holding: str = "", reading: Reading = "whole") -> Document | None:
        """A file's tree, if it has one and its text holds this."""
        named_at = None if path in self._named else Span(SourceFile(path))
        try:
            if path in self._environments:
                document = self._files.document(path, "environment")
                return document if holding in document.file.text else None
            if holding.encode() in self._files.read(path, named_at):
                return self._files.document(path, reading, named_at)
        except (SourceError, OSError):
            pass  # The check has said why.
        return None

    def keys_to(self, span: Span) -> str:
        """The keys that lead to a place. Positions in lists are left out, as they shift."""
        return self._outline(span.file.path).keys_to(span)

    def spellings_at(self, span: Span) -> list[str]:
        """The scalars that are written at a place, as a message may spell them."""
        return [
            spelling
            for node in self._outline(span.file.path).scalars_in(span)
            for spelling in (str(node.data), json.dumps(node.data), node.written)
            if spelling is not None
        ]

    def _outline(self, path: str) -> _Outline:
        if path not in self._outlines:
            document = self.get(path) if path else None
            self._outlines[path] = _Outline(document.root if document else None)
        return self._outlines[path]


class _Outline:
    def __init__(self, root: Node | None) -> None:
        # A map starts where its first key does, so only its end tells the two apart.
        self._containers: dict[_Extent, str] = {}
        self._scalars: dict[tuple[int, int], Node] = {}
        starts = {(0, 0): ""}
        seen: set[int] = set()
        waiting = [(root, "")] if root else []
        while waiting:
            node, keys = waiting.pop()
            if id(node) in seen:
                continue
            seen.add(id(node))
            starts[node.line, node.column] = keys
            if node.members is not None:
                self._containers[_extent(node)] = keys
            else:
                self._scalars[node.line, node.column] = node
            inner = [(item, keys) for item in node.items()]
            for name, key, value in node.entries():
                deeper = f"{keys}/{name}" if keys else name
                inner += [(key, deeper), (value, deeper)]
            waiting += reversed(inner)
        self._starts = sorted(starts)
        self._keys = [starts[start] for start in self._starts]

    def keys_to(self, span: Span) -> str:
        extent = _extent(span)
        if extent in self._containers or extent == (1, 1, 1, 1):
            return self._containers.get(extent, "")
        return self._keys[bisect.bisect_right(self._starts, extent[:2]) - 1]

    def scalars_in(self, span: Span) -> list[Node]:
        extent = _extent(span)
        first, last = (bisect.bisect_left(self._starts, at) for at in (extent[:2], extent[2:]))
        return [self._scalars[at] for at in self._starts[first:last] if at in self._scalars]


def _extent(span: Span) -> _Extent:
    return span.line, span.column, span.end_line, span.end_column
