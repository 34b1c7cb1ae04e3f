"""Diagnostics as SARIF 2.1.0."""

from __future__ import annotations

import json
import os
import textwrap
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.explanations import Explanation, explanations
from heatc.diagnostics.formats import concise
from heatc.diagnostics.wording import printable
from heatc.version import __version__

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
# GitHub takes 1,024 characters, and escaping adds some.
_LONGEST_DESCRIPTION = 900
# In a message, brackets make a link and braces a placeholder.
_AS_TEXT = str.maketrans({"[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})


def render(
    diagnostics: Sequence[Diagnostic],
    fingerprints: Sequence[str],
    fixes: Sequence[dict[str, Any] | None],
    failures: Sequence[str],
) -> str:
    """`fixes` has for each diagnostic its `fix` of the JSON format."""
    codes = sorted({str(found.code) for found in diagnostics})
    explained = explanations() if codes else {}
    rules = [_rule(explained[code]) for code in codes]
    results = [
        {
            "ruleId": str(found.code),
            "ruleIndex": codes.index(found.code),
            "level": found.severity,
            "message": _message(concise.with_help(found)),
            "locations": [_location(found)] if found.file else [],
            "relatedLocations": [
                {"id": number, "message": _message(one.message), **_location(one)}
                for number, one in enumerate((*found.related, *found.chain), 1)
                if one.file
            ],
            "partialFingerprints": {"heatcPlace/v1": fingerprint},
            **({"fixes": [_fix(fix)]} if fix else {}),
        }
        for found, fingerprint, fix in zip(diagnostics, fingerprints, fixes, strict=True)
    ]
    invocation = {
        "executionSuccessful": not failures,
        "toolExecutionNotifications": [
            {"level": "error", "message": _message(failure)} for failure in failures
        ],
    }
    run = {
        "tool": {"driver": {"name": "heatc", "version": __version__, "rules": rules}},
        "invocations": [invocation],
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(explanation: Explanation) -> dict[str, Any]:
    """GitHub asks for both descriptions and the help, and shows the help beside each alert."""
    why, code = explanation.why, explanation.code
    return {
        "id": code,
        "shortDescription": _message(explanation.summary),
        "fullDescription": _message(textwrap.shorten(why, _LONGEST_DESCRIPTION)),
        "help": _message(f"{why} `heatc explain {code}` has an example and its fix."),
    }


def _message(text: str) -> dict[str, str]:
    return {"text": printable(text).translate(_AS_TEXT)}


def _location(place: Diagnostic | Related) -> dict[str, Any]:
    span = place.span
    region = {
        "startLine": span.line,
        "startColumn": span.column,
        "endLine": span.end_line,
        "endColumn": span.end_column,
    }
    return {"physicalLocation": {"artifactLocation": _artifact(place.file), "region": region}}


def _artifact(file: str) -> dict[str, str]:
    return {"uri": quote(os.fsencode(file)), "uriBaseId": "%SRCROOT%"}


def _fix(fix: dict[str, Any]) -> dict[str, Any]:
    replacements = [
        {
            "deletedRegion": {
                "startLine": edit["line"],
                "startColumn": edit["column"],
                "endLine": edit["end_line"],
                "endColumn": edit["end_column"],
            },
            "insertedContent": {"text": edit["text"]},
        }
        for edit in fix["edits"]
    ]
    change = {"artifactLocation": _artifact(fix["file"]), "replacements": replacements}
    return {
        "description": _message(fix["title"]),
        "artifactChanges": [change],
        "properties": {"safe": fix["safe"]},
    }
