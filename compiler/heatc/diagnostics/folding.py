"""One fault, one diagnostic: a warning that explains an error becomes part of that error."""

from __future__ import annotations

import bisect
from collections import defaultdict
from collections.abc import Mapping

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.span import Span

_CAUSES = frozenset({Code.PLAIN_DATA, Code.EMPTY_LOOKUP, Code.YAQL_FUNCTION})
_EFFECTS = frozenset({Code.TYPE_MISMATCH, Code.CONSTRAINT, Code.YAQL_FAILURE})
# By section: the error for a name that it should have declared.
_DECLARES: dict[str, str] = {
    "parameters": Code.UNKNOWN_PARAMETER,
    "resources": Code.UNKNOWN_RESOURCE,
}


def fold_causes(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    causes: dict[str, list[Diagnostic]] = defaultdict(list)
    for found in diagnostics:
        if found.code in _CAUSES and found.severity == "warning":
            causes[found.span.file.path].append(found)
    for same_file in causes.values():
        same_file.sort(key=_start)
    folded: set[int] = set()
    result = []
    for found in diagnostics:
        for cause in _inside(found, causes) if found.code in _EFFECTS else ():
            if _explains(cause, found.span):
                folded.add(id(cause))
                related = (Related(cause.message, cause.span), *found.related)
                helper = cause if cause.help else found
                found = lean.replace(
                    found,
                    related=related,
                    help=helper.help,
                    suggestion=helper.suggestion,
                    remedy=helper.remedy,
                )
                break
        result.append(found)
    result = [found for found in result if id(found) not in folded]
    return _without_echoes(_without_idle_notices(_with_lost_sections(result)))


def _start(found: Diagnostic) -> tuple[int, int]:
    return found.line, found.column


def _inside(effect: Diagnostic, causes: Mapping[str, list[Diagnostic]]) -> list[Diagnostic]:
    same_file, end = (
        causes.get(effect.span.file.path, []),
        (effect.end_line, effect.span.end_column),
    )
    first = bisect.bisect_left(same_file, _start(effect), key=_start)
    return same_file[first : bisect.bisect_right(same_file, max(end, _start(effect)), key=_start)]


def _with_lost_sections(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """All the names that are missing because their section is inside a text are one error."""
    lost = {
        (found.span.file.path, _DECLARES[found.subject.name]): found
        for found in diagnostics
        if found.code == Code.MISPLACED_SECTION
        and found.subject
        and found.subject.name in _DECLARES
    }
    first_effects: dict[int, Diagnostic] = {}
    kept = []
    for found in diagnostics:
        cause = lost.get((found.span.file.path, found.code))
        if cause is None or found.severity != "error":
            kept.append(found)
        else:
            first_effects.setdefault(id(cause), found)
    for position, found in enumerate(kept):
        if effect := first_effects.get(id(found)):
            related = (Related(effect.message, effect.span),)
            kept[position] = lean.replace(found, severity="error", related=related)
    return kept


def _without_idle_notices(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """A function that is not checked for want of an argument is reported for the argument."""
    faulty = {found.span for found in diagnostics if found.code == Code.BAD_ARGUMENT}
    return [one for one in diagnostics if one.code != Code.NOT_CHECKED or one.span not in faulty]


def _without_echoes(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """A fault in the branch that is taken is met again, for the whole `if`, with other values."""
    errors = defaultdict(list)
    for found in diagnostics:
        if found.severity == "error":
            errors[found.span.file.path, found.subject].append(found)

    def is_echo(found: Diagnostic) -> bool:
        if not found.conditions or found.subject is None:
            return False
        same = errors.get((found.span.file.path, found.subject), ())
        return any(one.names == found.names and _explains(one, found.span) for one in same)

    return [found for found in diagnostics if not is_echo(found)] if errors else diagnostics


def _explains(cause: Diagnostic, effect: Span) -> bool:
    start, end = (effect.line, effect.column), (effect.end_line, effect.end_column)
    if cause.code == Code.PLAIN_DATA:
        return (cause.line, cause.column) == start
    return start <= (cause.line, cause.column) < end
