"""How a file is written: where each key and value is, what holds it, and in which style."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

import yaml

from heatc.diagnostics.span import SourceFile, Span
from heatc.limits import Limits
from heatc.source.parsing import Reading, parse
from heatc.source.tree import Document, Node, SourceError

BYTE_ORDER_MARK = "\ufeff"
LINE_END = re.compile(r"\r\n|[\r\n]")
_YAML_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# Tags and anchors, with the space and the comments after them.
_PREFIX = re.compile(r"(?:[!&][^\s,\[\]{}]*(?:\s+#[^\r\n]*|\s)*)*")
_BARE = re.compile(r"[\w/$][\w./$+-]*(?::+[\w./$+-]+)*")
_READINGS: tuple[Reading, ...] = ("whole", "environment", "stripped")


def read(path: str, text: str, limits: Limits) -> tuple[Document, Reading] | None:
    """The tree of a template or an environment, and the reading that gave it."""
    for reading in _READINGS:
        try:
            file = SourceFile(path, text.removeprefix(BYTE_ORDER_MARK))
            return parse(file, reading, limits), reading
        except SourceError:
            continue
    return None


class Layout:
    """Offsets count the characters of `text`, a byte order mark among them."""

    def __init__(self, text: str, document: Document, reading: Reading) -> None:
        self.text = text
        self.document = document
        self.reading = reading
        self.is_json = reading != "environment" and document.file.text.lstrip().startswith("{")
        ends = (LINE_END if self.is_json else _YAML_LINE_END).finditer(text)
        self._line_starts = [int(text.startswith(BYTE_ORDER_MARK)), *(one.end() for one in ends)]
        self._parents: dict[Node, Node] = {}
        self._keys: set[Node] = set()
        self._repeated: set[Node] = set()
        self._by_start: dict[tuple[int, int], list[Node]] = {}
        self._index()

    def _index(self) -> None:
        waiting = [self.document.root]
        while waiting:
            node = waiting.pop()
            self._by_start.setdefault((node.line, node.column), []).append(node)
            self._keys.update(node.keys.values() if node.keys else ())
            for child in _children(node):
                if child in self._parents:
                    self._repeated.add(child)
                else:
                    self._parents[child] = node
                    waiting.append(child)

    # The tree

    def node_at(self, span: Span) -> Node | None:
        """The outermost key or value that is written just there."""
        for node in self.starting_at(span):
            if (node.end_line, node.end_column) == (span.end_line, span.end_column):
                return node
        return None

    def starting_at(self, span: Span) -> list[Node]:
        """From the outermost to the innermost."""
        return self._by_start.get((span.line, span.column), [])

    def scalars_around(self, span: Span) -> list[Node]:
        """The keys and plain values within a place, or else the one that it is a part of."""
        if node := self.node_at(span):
            return list(dict.fromkeys(_scalars(node)))
        nodes = (node for some in self._by_start.values() for node in some)
        return [node for node in nodes if node.members is None and node.holds(span)]

    def parent(self, node: Node) -> Node | None:
        return self._parents.get(node)

    def entry_with(self, node: Node) -> tuple[Node, ...]:
        """The key and the value, if it is one of the two."""
        parent = self.parent(node)
        entries = parent.entries() if parent else ()
        return next(((key, value) for _, key, value in entries if node in (key, value)), ())

    def is_key(self, node: Node) -> bool:
        return node in self._keys

    def is_shared(self, node: Node | None) -> bool:
        """Whether an alias or a merge repeats it, or something around it."""
        while node is not None and node not in self._repeated:
            node = self.parent(node)
        return node is not None

    # The text

    def has(self, span: Span) -> bool:
        """Whether the place's line still reads as it did when the place was found."""
        theirs, ours = (
            one.lines[span.line - 1 : span.line] for one in (span.file, self.document.file)
        )
        return theirs == ours and span.end_line <= len(self._line_starts) + 1

    def start(self, span: Span) -> int:
        return self._offset(span.line, span.column)

    def end(self, span: Span) -> int:
        return self._offset(span.end_line, span.end_column)

    def _offset(self, line: int, column: int) -> int:
        if line > len(self._line_starts):
            return len(self.text)
        return min(self._line_starts[line - 1] + column - 1, len(self.text))

    def body_start(self, node: Node) -> int:
        """Where it starts after any tag or anchor."""
        prefix = _PREFIX.match(self.text, self.start(node), self.end(node))
        return prefix.end() if prefix else self.start(node)

    def body(self, node: Node) -> str:
        return self.text[self.body_start(node) : self.end(node)]

    def is_bare(self, node: Node) -> bool:
        """Whether it is a scalar with no quotes, and no block of lines."""
        return node.members is None and self.body(node)[:1] not in ("", '"', "'", "|", ">")

    def is_bracketed(self, node: Node) -> bool:
        """Whether it is a list or a map in brackets or braces."""
        return node.members is not None and self.text.startswith(("[", "{"), self.body_start(node))

    def line_start(self, offset: int) -> int:
        first = self._line_starts[0]
        newline = self.text.rfind("\n", first, offset)
        return max(first, newline + 1, self.text.rfind("\r", max(first, newline), offset) + 1)

    def line_end(self, offset: int) -> int:
        """Where the line's text ends."""
        found = LINE_END.search(self.text, offset)
        return found.start() if found else len(self.text)

    def next_line(self, offset: int) -> int:
        found = LINE_END.search(self.text, offset)
        return found.end() if found else len(self.text)

    def newline(self, offset: int) -> str:
        """The line end that is in use at a place."""
        found = LINE_END.search(self.text, offset) or LINE_END.search(self.text)
        return found[0] if found else "\n"

    def before(self, offset: int) -> str:
        """What comes before a place on its line."""
        return self.text[self.line_start(offset) : offset]

    def spelt(self, name: str, like: Node) -> str:
        """A name in the quotes that another has, and in quotes anyway if it needs them."""
        mark = self.body(like)[:1]
        if mark == "'" and name.isprintable():
            return "'{}'".format(name.replace("'", "''"))
        if mark != '"' and not self.is_json and _BARE.fullmatch(name) and _is_text(name):
            return name
        return json.dumps(name, ensure_ascii=not name.isprintable())


def _is_text(word: str) -> bool:
    kind = yaml.resolver.Resolver().resolve(yaml.ScalarNode, word, (True, False))  # type: ignore[no-untyped-call]
    return str(kind).endswith(":str")


def _children(node: Node) -> list[Node]:
    return node.items() or [part for _, key, value in node.entries() for part in (key, value)]


def _scalars(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        waiting += _children(node)
        if node.members is None:
            yield node
