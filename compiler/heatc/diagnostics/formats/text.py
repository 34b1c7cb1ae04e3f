"""Diagnostics for people: the source line underlined, with notes and help."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.span import SourceFile, Span
from heatc.diagnostics.wording import MASK, printable

_COLOURS = {"error": "1;31", "warning": "1;33", "note": "1;36", "help": "1;32", "frame": "1;34"}
_CONTEXT = 70
# How far along a line that context is looked for. A long secret takes up little of it.
_REACH = 2000


def render(diagnostics: Iterable[Diagnostic], *, colour: bool = False) -> str:
    masks = _Masks()
    return "".join("\n".join(_lines(found, colour, masks)) + "\n\n" for found in diagnostics)


class _Masks:
    """Masks each line once, as a file of JSON may be one line with all the findings on it."""

    def __init__(self) -> None:
        self._secrets: dict[SourceFile, dict[int, list[Span]]] = {}
        self._lines: dict[tuple[SourceFile, int], Sequence[str]] = {}

    def columns(self, file: SourceFile, line: int) -> Sequence[str]:
        """What is shown for each column of a line."""
        if file not in self._secrets:
            self._secrets[file] = defaultdict(list)
            for secret in file.masked:
                for number in range(secret.line, min(secret.end_line, len(file.lines)) + 1):
                    self._secrets[file][number].append(secret)
        if line not in self._secrets[file]:
            return file.lines[line - 1]
        if (file, line) not in self._lines:
            self._lines[file, line] = columns = list(file.lines[line - 1])
            for secret in self._secrets[file][line]:
                first = secret.column - 1 if secret.line == line else 0
                last = secret.end_column - 1 if secret.end_line == line else len(columns)
                if hidden := len(columns[first:last]):
                    columns[first:last] = [MASK, *[""] * (hidden - 1)]
        return self._lines[file, line]


def _paint(text: str, role: str, colour: bool) -> str:
    return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text


def _lines(found: Diagnostic, colour: bool, masks: _Masks) -> Iterator[str]:
    title = _paint(f"{found.severity}[{found.code}]", found.severity, colour)
    yield f"{title}: {printable(found.message)}"
    yield from _snippet(found, found.severity, colour, masks)
    for other in found.related:
        yield f"{_paint('note', 'note', colour)}: {printable(other.message)}"
        yield from _snippet(other, "note", colour, masks)
    for link in found.chain:
        place = printable(f"{link.message} at {link.file}:{link.line}")
        yield f"{_paint('note', 'note', colour)}: {place}"
    if len(found.names) > 1:
        yield f"{_paint('note', 'note', colour)}: this is the rule `{found.rule}`"
    if found.help:
        yield f"{_paint('help', 'help', colour)}: {printable(found.help)}"


def _snippet(place: Diagnostic | Related, role: str, colour: bool, masks: _Masks) -> Iterator[str]:
    span = place.span
    if not place.file:
        return
    margin = " " * len(str(span.line))
    where = f"{printable(place.file)}:{span.line}:{span.column}"
    yield f"{margin}{_paint('-->', 'frame', colour)} {where}"
    if not span.file.text or span.line > len(span.file.lines):
        return
    before, marked, after = _cut(span, masks.columns(span.file, span.line))
    bar = _paint("|", "frame", colour)
    yield f"{margin} {bar}"
    yield f"{_paint(str(span.line), 'frame', colour)} {bar} {before}{marked}{after}".rstrip()
    underline = _paint("^" * max(1, _width(marked)), role, colour)
    yield f"{margin} {bar} {' ' * _width(before)}{underline}"


def _cut(span: Span, columns: Sequence[str]) -> tuple[str, str, str]:
    """The span's first line, safe to print, as the text before, in and after the span."""
    start = span.column - 1
    end = span.end_column - 1 if span.end_line == span.line else len(columns)
    stretches = ((max(0, start - _REACH), start), (start, end), (end, len(columns)))
    before, marked, after = (
        printable(_joined(columns[first : min(last, first + _REACH)]).replace("\t", "    "))
        for first, last in stretches
    )
    if len(before) > _CONTEXT or start > _REACH:
        before = f"…{before[-_CONTEXT:]}"
    if len(marked) > 2 * _CONTEXT:
        marked, after = f"{marked[: 2 * _CONTEXT]}…", ""
    return before, marked, after if len(after) <= _CONTEXT else f"{after[:_CONTEXT]}…"


def _joined(columns: Sequence[str]) -> str:
    return columns if isinstance(columns, str) else "".join(columns)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )
