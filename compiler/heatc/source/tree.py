"""The located tree: plain data in which every key and value knows its place."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related, Subject, error, warning
from heatc.diagnostics.span import SourceFile, Span
from heatc.limits import Limits, refusal


class Node(Span):
    """A value and its place. `data` is the plain value, which the members' nodes share.

    `members` is a list or a dict of nodes, or None for a scalar. A map also has `keys`, the
    places of its keys. `written` is the text of a bare scalar that YAML read as another type.
    """

    __slots__ = ("data", "keys", "members", "written")

    def __init__(
        self,
        file: SourceFile,
        line: int,
        column: int,
        end_line: int,
        end_column: int,
        data: Any,
        members: Any = None,
        keys: Any = None,
        written: str | None = None,
    ) -> None:
        self.file = file
        self.line = line
        self.column = column
        self.end_line = end_line
        self.end_column = end_column
        self.data = data
        self.members = members
        self.keys = keys
        self.written = written

    def inside(self, step: str | int) -> Node | None:
        """A member of this list or map."""
        if self.keys is not None:
            return self.get(step) if isinstance(step, str) else None
        items = self.items()
        return items[step] if isinstance(step, int) and 0 <= step < len(items) else None

    def key(self, name: str) -> Node | None:
        return None if self.keys is None else self.keys.get(name)

    def get(self, name: str) -> Node | None:
        """The value under a key, if this is a map that has it."""
        return None if self.keys is None else self.members.get(name)

    def items(self) -> list[Node]:
        """The members of a list; nothing for any other value."""
        return self.members if type(self.members) is list else []

    def entries(self) -> Iterator[tuple[str, Node, Node]]:
        """A map's names, each with the nodes of its key and its value."""
        if self.keys is not None:
            for name, value in self.members.items():
                yield name, self.keys[name], value


def located(data: Any, span: Span) -> Node:
    """Data that was not read from a file, with every part of it placed at `span`."""
    place = (span.file, span.line, span.column, span.end_line, span.end_column)
    if isinstance(data, dict):
        members = {key: located(value, span) for key, value in data.items()}
        return Node(*place, data, members, {key: Node(*place, key) for key in data})
    if isinstance(data, list):
        return Node(*place, data, [located(item, span) for item in data])
    return Node(*place, data)


def list_node(span: Span, items: list[Node]) -> Node:
    """A list of nodes from elsewhere, placed at `span`."""
    place = (span.file, span.line, span.column, span.end_line, span.end_column)
    return Node(*place, [item.data for item in items], items)


def map_node(span: Span, entries: list[tuple[Node, Node]]) -> Node:
    """A map of keys and values from elsewhere, placed at `span`."""
    place = (span.file, span.line, span.column, span.end_line, span.end_column)
    members = {key.data: value for key, value in entries}
    data = {name: value.data for name, value in members.items()}
    return Node(*place, data, members, {key.data: key for key, _ in entries})


@lean.dataclass
class Document:
    file: SourceFile
    root: Node = lean.field(init=False)
    warnings: list[Diagnostic] = lean.field(default_factory=list)
    # Each map that has a `get_file` or a `type` key: Heat's client uploads what those name.
    namers: list[Node] = lean.field(default_factory=list)
    # Each value that a later one with the same key has replaced, with that key.
    replaced: list[tuple[str, Node]] = lean.field(default_factory=list)
    # Where a short tag such as `!Ref` was first used. The tree holds the long form.
    short_tag: Span | None = None
    # Where an alias or a merge was first used.
    alias: Span | None = None

    def note_duplicate(
        self, name: str, first: Span, second: Span, dropped: Node, kept: Node
    ) -> None:
        self.file.replaced.append((kept, dropped))
        self.replaced.append((name, dropped))
        self.warnings.append(
            warning(
                Code.DUPLICATE_KEY,
                second,
                f"the key `{name}` is written twice, and only this later one counts",
                "remove one, or join the two",
                (Related("this earlier one is dropped", first),),
            )
        )


class SourceError(Exception):
    """A file that cannot be used."""

    def __init__(
        self, code: Code, span: Span, message: str, help: str = "", subject: Subject | None = None
    ) -> None:
        super().__init__(message)
        self.diagnostic = error(code, span, message, help, subject=subject)


def past_limit(limits: Limits, name: str, span: Span, subject: str) -> SourceError:
    ending, help = refusal(limits, name)
    return SourceError(Code.LIMIT_EXCEEDED, span, f"{subject} {ending}", help)
