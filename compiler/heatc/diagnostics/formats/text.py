"""Diagnostics for people: the source line underlined, with notes and help."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator

from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import MASK, printable

_COLOURS = {"error": "1;31", "warning": "1;33", "note": "1;36", "help": "1;32", "frame": "1;34"}
_CONTEXT = 70


def render(diagnostics: Iterable[Diagnostic], *, colour: bool = False) -> str:
    return "".join("\n".join(_lines(found, colour)) + "\n\n" for found in diagnostics)


def _paint(text: str, role: str, colour: bool) -> str:
    return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text


def _lines(found: Diagnostic, colour: bool) -> Iterator[str]:
    title = _paint(f"{found.severity}[{found.code}]", found.severity, colour)
    yield f"{title}: {printable(found.message)}"
    yield from _snippet(found, found.severity, colour)
    for other in found.related:
        yield f"{_paint('note', 'note', colour)}: {printable(other.message)}"
        yield from _snippet(other, "note", colour)
    for link in found.chain:
        place = printable(f"{link.message} at {link.file}:{link.line}")
        yield f"{_paint('note', 'note', colour)}: {place}"
    if len(found.names) > 1:
        yield f"{_paint('note', 'note', colour)}: this is the rule `{found.rule}`"
    if found.help:
        yield f"{_paint('help', 'help', colour)}: {printable(found.help)}"


def _snippet(place: Diagnostic | Related, role: str, colour: bool) -> Iterator[str]:
    span = place.span
    if not place.file:
        return
    margin = " " * len(str(span.line))
    where = f"{printable(place.file)}:{span.line}:{span.column}"
    yield f"{margin}{_paint('-->', 'frame', colour)} {where}"
    if not span.file.text or span.line > len(span.file.lines):
        return
    before, marked, after = _cut(span)
    bar = _paint("|", "frame", colour)
    yield f"{margin} {bar}"
    yield f"{_paint(str(span.line), 'frame', colour)} {bar} {before}{marked}{after}".rstrip()
    underline = _paint("^" * max(1, _width(marked)), role, colour)
    yield f"{margin} {bar} {' ' * _width(before)}{underline}"


def _cut(span: Span) -> tuple[str, str, str]:
    """The span's first line, safe to print, as the text before, in and after the span."""
    characters = list(span.file.lines[span.line - 1])
    for secret in span.file.masked:
        if secret.line <= span.line <= secret.end_line:
            first = secret.column - 1 if secret.line == span.line else 0
            last = secret.end_column - 1 if secret.end_line == span.line else len(characters)
            if hidden := len(characters[first:last]):
                characters[first:last] = [MASK, *[""] * (hidden - 1)]
    start = span.column - 1
    end = span.end_column - 1 if span.end_line == span.line else len(characters)
    before, marked, after = (
        printable("".join(part).replace("\t", "    "))
        for part in (characters[:start], characters[start:end], characters[end:])
    )
    if len(before) > _CONTEXT:
        before = f"…{before[-_CONTEXT:]}"
    if len(marked) > 2 * _CONTEXT:
        marked, after = f"{marked[: 2 * _CONTEXT]}…", ""
    return before, marked, after if len(after) <= _CONTEXT else f"{after[:_CONTEXT]}…"


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )
