"""Diagnostics as a GitLab Code Quality report."""

from __future__ import annotations

import json
from collections.abc import Iterable

from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.formats import concise
from heatc.diagnostics.wording import printable

_SEVERITIES = {"error": "major", "warning": "minor"}


def render(diagnostics: Iterable[Diagnostic], fingerprints: Iterable[str]) -> str:
    issues = [
        {
            "description": printable(concise.with_help(found)),
            "check_name": str(found.code),
            "fingerprint": fingerprint,
            "severity": _SEVERITIES[found.severity],
            "location": {"path": found.file, "lines": {"begin": found.line, "end": found.end_line}},
        }
        for found, fingerprint in zip(diagnostics, fingerprints, strict=True)
    ]
    return json.dumps(issues, indent=2) + "\n"
