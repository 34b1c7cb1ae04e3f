"""Diagnostics as GitHub Actions' workflow commands, which become annotations on the diff."""

from __future__ import annotations

from collections.abc import Iterable

from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.formats import concise
from heatc.diagnostics.wording import printable

_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(diagnostics: Iterable[Diagnostic]) -> str:
    return "".join(map(_command, diagnostics))


def _command(found: Diagnostic) -> str:
    properties = {
        "title": f"heatc {found.code}",
        "file": printable(found.file),
        "line": found.line,
        "endLine": found.end_line,
    }
    # GitHub takes columns only within one line.
    if found.line == found.end_line:
        properties |= {"col": found.column, "endColumn": found.end_column}
    written = ",".join(
        f"{name}={str(value).translate(_PROPERTY)}" for name, value in properties.items()
    )
    # The job's log shows only the message, so that names the place too.
    message = "\n".join([concise.line(found), *concise.notes(found)])
    return f"::{found.severity} {written}::{message.translate(_MESSAGE)}\n"
