"""Warnings that have one cause are shown as one, with the other places as its notes.

This is the last step before they are shown, so that comments and baselines still see each place.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related, Subject
from heatc.diagnostics.wording import counted

_MOST_PLACES = 4


def folder_at(url: str) -> Subject:
    """The subject of a warning that a URL is not opened. One `--map-url` cures a whole folder."""
    return Subject("file", url.rpartition("/")[0])


def once_for_each_cause(diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    groups: dict[Hashable, list[Diagnostic]] = {}
    for position, found in enumerate(_with_misspelt_settings(diagnostics)):
        groups.setdefault(_cause_of(found) or position, []).append(found)
    return [_joined(first, others) if others else first for first, *others in groups.values()]


def _with_misspelt_settings(diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    """A setting that misses a name by a slip becomes a note on the error that the name causes."""
    slips = {
        found.suggestion: found
        for found in diagnostics
        if found.code == Code.MISSPELT_SETTING and found.severity == "warning" and found.suggestion
    }
    kept, folded = [], set()
    for found in diagnostics:
        is_effect = found.code in (Code.UNKNOWN_TYPE, Code.MISSING_PARAMETER)
        if is_effect and found.subject and (slip := slips.get(found.subject.name)):
            folded.add(id(slip))
            related = (Related(slip.message, slip.span), *found.related)
            found = lean.replace(found, related=related, remedy=found.remedy or slip.remedy)
        kept.append(found)
    return [found for found in kept if id(found) not in folded]


def _cause_of(found: Diagnostic) -> Hashable | None:
    if found.severity == "error":
        return None
    if found.code == Code.NOT_CHECKED:
        # A subject names what one flag would cure in every file: a type, or a folder at a URL.
        return found.code, found.subject or (found.span.file.path, found.statement)
    if found.code == "unknown-region":
        return found.code, found.subject
    if found.code == Code.DISABLED_RESOURCE and found.conditions:
        return found.code, found.span.file.path, found.conditions
    return None


def _joined(first: Diagnostic, others: list[Diagnostic]) -> Diagnostic:
    notes = [Related("the same holds here", one.span) for one in others[:_MOST_PLACES]]
    if more := len(others) - len(notes):
        message = f"the same holds here, and in {counted(more, 'more place')}"
        notes[-1] = Related(message, notes[-1].span)
    return lean.replace(first, related=(*first.related, *notes))
