"""The collection that keeps one diagnostic for each fault."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic

# One place can lack several things, and each is a fault of its own.
_SEVERAL_AT_ONE_PLACE = frozenset(
    {Code.MISSING_PARAMETER, Code.MISSING_PROPERTY, Code.RESOURCE_RULE, Code.UNKNOWN_PARAMETER}
    | {"quota-exceeded"}
)


def _may_share_its_place(found: Diagnostic) -> bool:
    return found.code in _SEVERAL_AT_ONE_PLACE or not found.span.file.text


class Report:
    """Diagnostics, one for each fault however often it is met. An error outranks a warning."""

    def __init__(self, diagnostics: Iterable[Diagnostic] = ()) -> None:
        self._found: dict[Hashable, Diagnostic] = {}
        self.error_count = 0
        self.extend(diagnostics)

    def add(self, found: Diagnostic) -> None:
        identity = (found.rule, found.subject) if _may_share_its_place(found) else ("", None)
        key = (found.span.file.path, found.line, found.column, found.code, found.variant, *identity)
        earlier = self._found.get(key)
        if earlier is None or (earlier.severity, found.severity) == ("warning", "error"):
            self._found[key] = found
            self.error_count += found.severity == "error"

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for found in diagnostics:
            self.add(found)

    def sorted(self) -> list[Diagnostic]:
        """In the order in which they are shown."""
        return sorted(
            self._found.values(),
            key=lambda one: (one.span.file.path, one.line, one.column, one.code, one.statement),
        )
