"""From diagnostics to the fixes for them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import assert_never

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import Remedy
from heatc.fixes import names, order, punctuation, suppressions
from heatc.fixes.edits import Draft, Fix
from heatc.fixes.generated import is_generated
from heatc.fixes.layout import Layout, read
from heatc.fixes.proof import proven
from heatc.limits import Limits

_SAFE = frozenset({"rename", "retype", "wait", "stale"})


def fixes_for(
    diagnostics: Sequence[Diagnostic],
    text_of: Callable[[str], str | None],
    limits: Limits = Limits(),  # noqa: B008
) -> list[Fix | None]:
    """For each diagnostic its fix, if it has one.

    `text_of` gives a file's text by its path, or None for one that must not be edited. Edits count
    the characters of that text. A fix may be in another file than its diagnostic. There is none
    if the diagnostic's line has changed since the check, or if the file does not parse.
    """
    layouts: dict[str, Layout | None] = {}
    drafts: dict[str, dict[int, Draft]] = defaultdict(dict)
    for position, found in enumerate(diagnostics):
        for span in _places(found):
            path = span.file.path
            if path not in layouts:
                layouts[path] = _layout(path, text_of(path) if path else None, limits)
            layout = layouts[path]
            if layout and layout.has(span) and (draft := _draft(layout, found, span)):
                if not layout.is_shared(draft.node):
                    drafts[path][position] = draft
                break

    fixes: list[Fix | None] = [None] * len(diagnostics)
    for path, some in drafts.items():
        layout = layouts[path]
        assert layout is not None
        sound = set(map(id, proven(layout, list(some.values()), limits)))
        for position, draft in some.items():
            remedy = diagnostics[position].remedy
            if remedy and id(draft) in sound:
                is_safe = remedy.kind in _SAFE and not draft.is_risky
                fixes[position] = Fix(draft.title, is_safe, path, tuple(draft.edits))
    return fixes


def _places(found: Diagnostic) -> list[Span]:
    """A misspelt value may have been written elsewhere, and passed here."""
    if found.remedy is None:
        return []
    notes = found.related if found.remedy.kind == "respell" else ()
    return [found.span, *(note.span for note in notes if not note.encloses)]


def _layout(path: str, text: str | None, limits: Limits) -> Layout | None:
    found = None if text is None else read(path, text, limits)
    if text is None or found is None or is_generated(found[0]):
        return None
    return Layout(text, *found)


def _draft(layout: Layout, found: Diagnostic, span: Span) -> Draft | None:
    assert found.remedy is not None
    kind, old, new = found.remedy
    is_suppression = found.code == Code.UNUSED_SUPPRESSION
    match kind:
        case "respell" | "rename" | "retype":
            if is_suppression and (draft := suppressions.respelt(layout, span, old, new)):
                return draft
            return _renamed(layout, found.remedy, span, is_own_place=span is found.span)
        case "wait":
            return order.waiting(layout, span, old, new)
        case "quote":
            return punctuation.quoted(layout, span)
        case "list":
            return (suppressions.bracketed if is_suppression else punctuation.listed)(layout, span)
        case "arguments":
            return punctuation.with_listed_arguments(layout, span, old)
        case "stale" | "unsound":
            return suppressions.removed(layout, span, old)
        case _:
            assert_never(kind)


def _renamed(layout: Layout, remedy: Remedy, span: Span, *, is_own_place: bool) -> Draft | None:
    is_guess = remedy.kind == "respell"
    draft = names.renamed(
        layout, span, remedy.old, remedy.new, may_be_part=is_guess and is_own_place
    )
    if draft is None or draft.node is None:
        return None
    # The title shows the old name, and the new one is nearly the same.
    if any(secret.holds(draft.node) for secret in span.file.masked):
        return None
    # A safe fix is never looked for inside a function, whose arguments may mean something else.
    return draft if is_guess or draft.node is layout.node_at(span) else None
