"""Diagnostics as one line each, in the form that editors and `grep` know."""

from __future__ import annotations

from collections.abc import Iterable

from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.wording import printable


def render(diagnostics: Iterable[Diagnostic]) -> str:
    return "".join(f"{line(found)}\n" for found in diagnostics)


def line(found: Diagnostic) -> str:
    place = f"{found.file}:{found.line}:{found.column}"
    return printable(f"{place}: {found.severity}[{found.code}]: {with_help(found)}")


def with_help(found: Diagnostic) -> str:
    return f"{found.message}; {found.help}" if found.help else found.message


def notes(found: Diagnostic) -> list[str]:
    """The other places, for formats that have no room for them but the message."""
    return [
        printable(f"note: {one.message} ({one.file}:{one.line})")
        for one in (*found.related, *found.chain)
    ]
