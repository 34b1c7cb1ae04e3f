"""Diagnostics as JSON. Users' scripts read this shape, so keys are only ever added."""

from __future__ import annotations

from typing import Any

from heatc.diagnostics.diagnostic import Diagnostic


def to_data(found: Diagnostic) -> dict[str, Any]:
    return {
        "code": str(found.code),
        "rule": str(found.names[0]),
        "severity": found.severity,
        "message": found.message,
        "help": found.help or None,
        "file": found.file,
        "line": found.line,
        "column": found.column,
        "end_line": found.end_line,
        "end_column": found.end_column,
        "related": [
            {"message": at.message, "file": at.file, "line": at.line, "column": at.column}
            for at in (*found.related, *found.chain)
        ],
    }
