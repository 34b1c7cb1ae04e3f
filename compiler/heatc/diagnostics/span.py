"""Places in source files."""

from __future__ import annotations

import bisect
import functools
import re
from collections.abc import Iterator

# What libyaml counts as the end of a line.
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_OPENING = re.compile(r"""(?:[!&]\S+\s*)*(?:[|>].*|["'])?""")


class SourceFile:
    """A file's absolute path and text. Renderers show `masked` places as asterisks."""

    __slots__ = ("_lines", "masked", "path", "replaced", "text")

    def __init__(self, path: str, text: str = "") -> None:
        self.path = path
        self.text = text
        self.masked: list[Span] = []
        # Where a key is written twice: the value that counts, and the earlier one.
        self.replaced: list[tuple[Span, Span]] = []
        self._lines: list[str] | None = None

    @property
    def lines(self) -> list[str]:
        if self._lines is None:
            self._lines = _LINE_END.split(self.text)
        return self._lines

    def span_at(self, offset: int) -> Span:
        """The one character at an offset of the text."""
        before = _LINE_END.split(self.text[:offset])
        line, column = len(before), len(before[-1]) + 1
        return Span(self, line, column, line, column + 1)


class Span:
    """A stretch of a file. Lines and columns start at 1, and the end is exclusive."""

    __slots__ = ("column", "end_column", "end_line", "file", "line")

    def __init__(
        self,
        file: SourceFile,
        line: int = 1,
        column: int = 1,
        end_line: int = 1,
        end_column: int = 1,
    ) -> None:
        self.file = file
        self.line = line
        self.column = column
        self.end_line = end_line
        self.end_column = end_column

    def __repr__(self) -> str:
        return f"<{self.file.path}:{self.line}:{self.column}>"

    def holds(self, other: Span) -> bool:
        """Whether the other place starts inside this one, if they are in the same file."""
        start = (other.line, other.column)
        return (self.line, self.column) <= start < (self.end_line, self.end_column)

    def within(self, text: str, start: int, end: int) -> Span:
        """The place of `text[start:end]`, where `text` is the string written here.

        Folding changes only white space, so the other characters are matched up in order.
        """
        offsets, places = _places_of(self, text)
        if len(places) < len(offsets) or not places:
            return self
        found = range(bisect.bisect_left(offsets, start), bisect.bisect_left(offsets, end)) or [-1]
        first, last = places[found[0]], places[found[-1]]
        return Span(self.file, *first, last[0], last[1] + 1)

    def _characters(self) -> Iterator[tuple[int, int, str]]:
        """Each character here with its place, from after any tag or block header."""
        for line, text in enumerate(self.file.lines[self.line - 1 : self.end_line], self.line):
            first = 0
            if line == self.line and (opening := _OPENING.match(text, self.column - 1)):
                first = opening.end()
            last = self.end_column - 1 if line == self.end_line else len(text)
            for column in range(first, min(last, len(text))):
                yield line, column + 1, text[column]


@functools.lru_cache(maxsize=2)
def _places_of(span: Span, text: str) -> tuple[list[int], list[tuple[int, int]]]:
    """The offset and the place of all but white space. One text may have many findings."""
    offsets = [offset for offset, character in enumerate(text) if not character.isspace()]
    places: list[tuple[int, int]] = []
    for line, column, character in span._characters():
        if len(places) < len(offsets) and character == text[offsets[len(places)]]:
            places.append((line, column))
    return offsets, places


NOWHERE = Span(SourceFile(""))
