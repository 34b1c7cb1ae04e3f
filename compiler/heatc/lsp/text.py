"""A file's text, and the three ways to name a place in it: offsets, the editor's and heatc's."""

from __future__ import annotations

import bisect
import functools
import re

from lsprotocol import types as lsp

from heatc.diagnostics.span import Span

_EDITOR_LINE_END = re.compile("\r\n|[\n\r]")
YAML_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# What an editor may count columns in: the codec, and the bytes in one unit.
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def is_json(content: str) -> bool:
    return content.lstrip("\ufeff").lstrip().startswith("{")


def source_lines(content: str) -> list[str]:
    """The lines, as heatc's readers count them."""
    line_end = _EDITOR_LINE_END if is_json(content) else YAML_LINE_END
    return line_end.split(content.removeprefix("\ufeff"))


class Text:
    """A position beyond a line or the text stands for its end."""

    def __init__(self, content: str, encoding: str = "utf-16") -> None:
        self.content = content
        self.is_json = is_json(content)
        self._codec, self._unit = _UNITS[encoding]

    @functools.cached_property
    def lines(self) -> list[str]:
        return source_lines(self.content)

    @functools.cached_property
    def _editor_starts(self) -> list[int]:
        return [0, *(found.end() for found in _EDITOR_LINE_END.finditer(self.content))]

    @functools.cached_property
    def _source_starts(self) -> list[int]:
        line_end = _EDITOR_LINE_END if self.is_json else YAML_LINE_END
        first = int(self.content.startswith("\ufeff"))
        return [first, *(found.end() for found in line_end.finditer(self.content))]

    def _width(self, text: str) -> int:
        return len(text.encode(self._codec, "surrogatepass")) // self._unit

    def offset(self, line: int, column: int) -> int:
        """Of a place as heatc counts, from 1."""
        if line > len(self.lines):
            return len(self.content)
        return self._source_starts[line - 1] + min(column - 1, len(self.lines[line - 1]))

    def place(self, position: lsp.Position) -> tuple[int, int]:
        """The line and the column, as heatc counts, of an editor's position."""
        offset = len(self.content)
        if position.line < len(self._editor_starts):
            offset, left = self._editor_starts[position.line], position.character
            while left > 0 and self.content[offset : offset + 1] not in ("", "\r", "\n"):
                left -= self._width(self.content[offset])
                offset += 1
        return self.place_at(offset)

    def place_at(self, offset: int) -> tuple[int, int]:
        line = max(1, bisect.bisect_right(self._source_starts, offset))
        return line, max(1, offset - self._source_starts[line - 1] + 1)

    def position(self, line: int, column: int) -> lsp.Position:
        return self.position_at(self.offset(line, column))

    def position_at(self, offset: int) -> lsp.Position:
        row = bisect.bisect_right(self._editor_starts, offset) - 1
        return lsp.Position(row, self._width(self.content[self._editor_starts[row] : offset]))

    def range(self, span: Span) -> lsp.Range:
        start = (span.line, span.column)
        end = max(start, (span.end_line, span.end_column))
        return lsp.Range(self.position(*start), self.position(*end))

    def at(self, span: Span) -> str:
        start, end = (
            self.offset(span.line, span.column),
            self.offset(span.end_line, span.end_column),
        )
        return self.content[start:end]


def touches(span: Span, place: tuple[int, int]) -> bool:
    """Whether a cursor is inside the span or at either end of it."""
    return (span.line, span.column) <= place <= (span.end_line, span.end_column)
