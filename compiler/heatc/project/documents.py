"""A second look at the files that were checked, for their comments and their keys."""

from __future__ import annotations

import bisect
import os
from collections.abc import Iterable

from heatc.diagnostics.span import SourceFile, Span
from heatc.source.tree import Document, Node, SourceError
from heatc.source.workspace import Reading, Workspace

_Extent = tuple[int, int, int, int]


class Documents:
    """`named` are the files that the user gave, which may be anywhere."""

    def __init__(self, files: Workspace, named: Iterable[str] = ()) -> None:
        self._files = files
        self._named = {os.path.abspath(path) for path in named}
        self._outlines: dict[str, _Outline] = {}

    def get(self, path: str, holding: bytes = b"", reading: Reading = "whole") -> Document | None:
        """A file's tree, if it has one and its bytes hold these."""
        named_at = None if path in self._named else Span(SourceFile(path))
        try:
            if holding in self._files.read(path, named_at):
                return self._files.document(path, reading, named_at)
        except (SourceError, OSError):
            pass  # The check has said why.
        return None

    def keys_to(self, span: Span) -> str:
        """The keys that lead to a place. Positions in lists are left out, as they shift."""
        path = span.file.path
        if path not in self._outlines:
            document = self.get(path) if path else None
            self._outlines[path] = _Outline(document.root if document else None)
        return self._outlines[path].keys_to(span)


class _Outline:
    def __init__(self, root: Node | None) -> None:
        # A map starts where its first key does, so only its end tells the two apart.
        self._containers: dict[_Extent, str] = {}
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


def _extent(span: Span) -> _Extent:
    return span.line, span.column, span.end_line, span.end_column
