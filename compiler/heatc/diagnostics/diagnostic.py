"""The diagnostic record, and the collection that keeps one for each fault."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypeAlias

import attrs

from heatc.diagnostics.codes import Code
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import relative

Severity: TypeAlias = Literal["error", "warning"]


class _Located:
    __slots__ = ()
    span: Span

    @property
    def file(self) -> str:
        """The file's path, relative to the working folder."""
        path = self.span.file.path
        return relative(path) if path else ""

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column


@attrs.frozen
class Related(_Located):
    """Another place that helps to explain a diagnostic."""

    message: str
    span: Span


@attrs.frozen
class Diagnostic(_Located):
    code: Code
    severity: Severity
    span: Span
    message: str
    help: str = ""
    related: tuple[Related, ...] = ()
    # The resources, from the root down, whose nested stacks lead to the place.
    chain: tuple[Related, ...] = ()

    @property
    def end_line(self) -> int:
        return self.span.end_line

    @property
    def end_column(self) -> int:
        return self.span.end_column


def error(
    code: Code, span: Span, message: str, help: str = "", related: tuple[Related, ...] = ()
) -> Diagnostic:
    return Diagnostic(code, "error", span, message, help, related)


def warning(
    code: Code, span: Span, message: str, help: str = "", related: tuple[Related, ...] = ()
) -> Diagnostic:
    return Diagnostic(code, "warning", span, message, help, related)


# One place can lack several things, and each is a fault of its own.
_SEVERAL_AT_ONE_PLACE = frozenset(
    {Code.MISSING_PARAMETER, Code.MISSING_PROPERTY, Code.RESOURCE_RULE, Code.UNKNOWN_PARAMETER}
)
# What sets a fault apart from the circumstances in which it was met.
CIRCUMSTANCE = ", when "


class Report:
    """Diagnostics, one for each fault however often it is met. An error outranks a warning."""

    def __init__(self, diagnostics: Iterable[Diagnostic] = ()) -> None:
        self._found: dict[tuple[str, int, int, Code, str], Diagnostic] = {}
        self.error_count = 0
        self.extend(diagnostics)

    def add(self, found: Diagnostic) -> None:
        several = found.code in _SEVERAL_AT_ONE_PLACE or not found.span.file.text
        subject = found.message.partition(CIRCUMSTANCE)[0] if several else ""
        key = (found.span.file.path, found.line, found.column, found.code, subject)
        earlier = self._found.get(key)
        if earlier is None or (earlier.severity, found.severity) == ("warning", "error"):
            self._found[key] = found
            self.error_count += found.severity == "error"

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for found in diagnostics:
            self.add(found)

    def sorted(self) -> list[Diagnostic]:
        return [self._found[key] for key in sorted(self._found)]
