"""The result of one whole check, and the fixes that may be made on the strength of it."""

from __future__ import annotations

import os

import attrs

from heatc.diagnostics.diagnostic import Diagnostic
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


def fixes_in(checked: Checked, config: Config) -> list[Fix | None]:
    """For each diagnostic of the verdict. Only the project's own files are ever edited."""
    tally, files = checked.tally, checked.files
    named = {files.followed(job.stack.template) for job in checked.jobs} | tally.environments
    excluded = Patterns(os.path.dirname(config.path), config.exclude) if config.exclude else None

    def own_text(path: str) -> str | None:
        is_own = path in named or (path in tally.templates and leads_into(path, [files.root]))
        if not is_own or (excluded and excluded.verdict(path)) or not is_writable(path):
            return None
        return text_of(checked, path)

    diagnostics = [
        attrs.evolve(found, remedy=None) if _is_mapped(found, checked) else found
        for found in checked.verdict.diagnostics
    ]
    return fixes_for(diagnostics, own_text, files.limits)


def _is_mapped(found: Diagnostic, checked: Checked) -> bool:
    """Another stack's environment may give the old or the new type a meaning of its own."""
    remedy = found.remedy
    if remedy is None or remedy.kind != "retype":
        return False
    texts = (text_of(checked, path) or "" for path in checked.tally.environments)
    return any(remedy.old in text or remedy.new in text for text in texts)
