"""The result of one whole check, and the fixes that may be made on the strength of it."""

from __future__ import annotations

import os
from collections.abc import Callable

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.wording import Remedy
from heatc.fixes.edits import Fix
from heatc.fixes.files import encoding_of, is_writable
from heatc.fixes.offers import fixes_for
from heatc.project.config import Config
from heatc.project.patterns import Patterns
from heatc.project.root import leads_into
from heatc.project.verdict import Checked
from heatc.source.tree import SourceError


def text_of(checked: Checked, path: str) -> str | None:
    """The text that was checked, with any byte order mark."""
    try:
        content = checked.files.read(path)
        return content.decode(encoding_of(content))
    except (OSError, SourceError, UnicodeError):
        return None


def fixes_in(
    checked: Checked, config: Config, may_edit: Callable[[str], bool] = is_writable
) -> list[Fix | None]:
    """For each diagnostic of the verdict. Only the project's own files are ever edited."""
    tally, files = checked.tally, checked.files
    named = {files.followed(job.stack.template) for job in checked.jobs} | tally.environments
    excluded = Patterns(os.path.dirname(config.path), config.exclude) if config.exclude else None

    def own_text(path: str) -> str | None:
        is_own = path in named or (path in tally.templates and leads_into(path, [files.root]))
        if not is_own or (excluded and excluded.verdict(path)) or not may_edit(path):
            return None
        return text_of(checked, path)

    faulty = _files_with_errors(checked)

    def is_in_doubt(found: Diagnostic) -> bool:
        match found.remedy:
            case Remedy("stale"):
                # An error may be hiding the very finding that the suppression is there for.
                return found.span.file.path in faulty
            case Remedy("retype", old, new):
                # Another stack's environment may give either name a meaning of its own.
                texts = (text_of(checked, path) or "" for path in tally.environments)
                return any(old in text or new in text for text in texts)
        return False

    diagnostics = [
        lean.replace(found, remedy=None) if is_in_doubt(found) else found
        for found in checked.verdict.diagnostics
    ]
    return fixes_for(diagnostics, own_text, files.limits)


def _files_with_errors(checked: Checked) -> set[str]:
    """Only errors that are reported count, and no warning that the project calls an error."""
    shown = {(one.span.file.path, one.line, one.code) for one in checked.verdict.diagnostics}
    return {
        one.span.file.path
        for one in checked.tally.report.sorted()
        if one.severity == "error" and (one.span.file.path, one.line, one.code) in shown
    }
