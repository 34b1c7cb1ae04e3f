"""Which findings to show while the text is changing, or does not parse."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.span import Span
from heatc.lsp.files import Damage
from heatc.lsp.repair import Repair

_NAME = re.compile(r"[\w-]+")
_QUOTED = re.compile(r"`([^`]*)`")


def essence(found: Diagnostic) -> tuple[str, str, str]:
    """What stays the same when a finding only moves."""
    return found.span.file.path, found.code, found.message


class Gap:
    """How a file's quick check differed from its thorough one, when both saw the same lines.

    The difference is taken to hold until the next thorough check, so that findings do not flicker.
    """

    def __init__(
        self, thorough: Sequence[Diagnostic], quick: Sequence[Diagnostic], lines: Sequence[str]
    ) -> None:
        self._lines = lines
        seen = {(essence(one), one.line, one.severity) for one in quick}
        self._missed = [
            one for one in thorough if (essence(one), one.line, one.severity) not in seen
        ]
        self._extra = set(map(essence, quick)) - set(map(essence, thorough))

    def filled(self, quick: Sequence[Diagnostic], lines: Sequence[str]) -> list[Diagnostic]:
        before, after = same_ends(self._lines, lines)

        def moved(span: Span) -> Span | None:
            if span.line <= before:
                return span
            if span.line <= len(self._lines) - after:
                return None
            by = len(lines) - len(self._lines)
            return Span(span.file, span.line + by, span.column, span.end_line + by, span.end_column)

        def notes(related: Iterable[Related], path: str) -> tuple[Related, ...]:
            spans = ((n, moved(n.span) if n.span.file.path == path else n.span) for n in related)
            return tuple(lean.replace(note, span=span) for note, span in spans if span)

        kept = [
            lean.replace(
                one,
                span=span,
                related=notes(one.related, span.file.path),
                chain=notes(one.chain, span.file.path),
            )
            for one in self._missed
            if (span := moved(one.span))
        ]
        taken = {(one.line, one.column, one.code) for one in kept}
        return kept + [
            one
            for one in quick
            if essence(one) not in self._extra and (one.line, one.column, one.code) not in taken
        ]


def same_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How many lines are unchanged at the start, and how many more at the end."""
    most, before, after = min(len(old), len(new)), 0, 0
    while before < most and old[before] == new[before]:
        before += 1
    while before + after < most and old[-1 - after] == new[-1 - after]:
        after += 1
    return before, after


def despite_damage(
    diagnostics: Iterable[Diagnostic],
    damage: Mapping[str, Damage],
    earlier: Collection[tuple[str, str, str]],
) -> list[Diagnostic]:
    """Without those that a repair may have caused. `earlier` were found when all files parsed."""
    lines: set[tuple[str, int]] = set()
    names: set[str] = set()
    for path, (_, repair) in damage.items():
        names.update(_NAME.findall(" ".join(repair.changed.values())))
        lines.update((path, line) for line in repair.changed)
        for name, first, last in _damaged_entries(repair):
            names.add(name)
            lines.update((path, line) for line in range(first, last + 1))

    def is_in_doubt(found: Diagnostic) -> bool:
        places = (found.span, *(note.span for note in (*found.related, *found.chain)))
        return any((place.file.path, place.line) in lines for place in places) or not (
            names.isdisjoint(_QUOTED.findall(found.message))
        )

    return [
        found
        for found in diagnostics
        if found.code == Code.SYNTAX or essence(found) in earlier or not is_in_doubt(found)
    ]


def _damaged_entries(repair: Repair) -> Iterable[tuple[str, int, int]]:
    """The name and the lines of each resource, parameter and so on, that has a changed line."""
    keys = [
        (key.line, name, end.end_line)
        for section, section_key, node in repair.document.root.entries()
        for name, key, end in ((section, section_key, section_key), *node.entries())
    ]
    for line in repair.changed:
        if above := [key for key in keys if key[0] <= line]:
            first, name, last = max(above)
            yield name, first, max(last, line)
