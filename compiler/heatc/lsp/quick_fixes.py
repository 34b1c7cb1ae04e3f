"""Quick fixes: the edits of `heatc check --fix`, for the findings that the editor asks about."""

from __future__ import annotations

from lsprotocol import types as lsp

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.wording import printable
from heatc.fixes.checked import fixes_in, text_of
from heatc.fixes.edits import Fix
from heatc.fixes.files import is_writable
from heatc.lsp.session import for_the_editor
from heatc.lsp.source import Source
from heatc.lsp.text import Text
from heatc.project.verdict import Checked

KINDS = [lsp.CodeActionKind.QuickFix]


def quick_fixes(source: Source, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    """Editors ask whenever the cursor moves, so nothing is checked here."""
    session, project, locate = source.session, source.project, source.session.locator()
    if params.context.only and lsp.CodeActionKind.QuickFix not in params.context.only:
        return []

    def is_asked_about(found: Diagnostic) -> bool:
        """The cursor may be anywhere on the finding's line."""
        line = source.text.range(found.span).start.line
        return params.range.start.line <= line <= params.range.end.line

    shown = [
        found if found.remedy and is_asked_about(found) else lean.replace(found, remedy=None)
        for found in session.findings.get(source.path, ())
    ]
    if not any(found.remedy for found in shown) or (checked := project.as_checked(shown)) is None:
        return []
    fixes = fixes_in(
        checked,
        project.config,
        lambda path: project.files.note(path) in session.buffers or is_writable(path),
    )
    actions = {
        fix: lsp.CodeAction(
            printable(fix.title) + ("" if fix.is_safe else " (a guess)"),
            lsp.CodeActionKind.QuickFix,
            [for_the_editor(found, locate)],
            is_preferred=fix.is_safe,
            edit=_edit(source, checked, fix),
        )
        for found, fix in zip(shown, fixes, strict=True)
        if fix
    }
    return sorted(actions.values(), key=lambda action: not action.is_preferred)


def _edit(source: Source, checked: Checked, fix: Fix) -> lsp.WorkspaceEdit:
    session, content = source.session, text_of(checked, fix.path) or ""
    # An editor drops a byte order mark when it opens a file.
    is_open = source.project.files.note(fix.path) in session.buffers
    dropped = int(content.startswith("\ufeff") and not is_open)
    place = Text(content[dropped:], session.encoding).position_at
    edits = [
        lsp.TextEdit(lsp.Range(place(one.start - dropped), place(one.end - dropped)), one.text)
        for one in fix.edits
    ]
    return lsp.WorkspaceEdit({session.uri_of(fix.path): edits})
