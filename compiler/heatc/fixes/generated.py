"""Files that a program wrote, in which an edit would be lost."""

from __future__ import annotations

import re

from heatc.project.jinja import has_jinja_source
from heatc.source.tree import Document

_HEADER = re.compile(r"(?:[ \t]*(?:#[^\r\n]*|---|heat_template_version:[^\r\n]*)?[\r\n]+)*+")
_NOTICE = re.compile(
    r"(?i)@generated|\bdo not (?:edit|modify) (?:this file|by hand|manually)|(?-i:DO NOT EDIT)"
    r"|\b(?:this file (?:is|was|has been)|#)\s*(?:auto-?|automatically )generated\b"
    r"|\bthis (?:file|template) (?:is|was|has been) (?:auto-?|automatically )?generated\b"
    r"|#\s*(?:code |auto-?|automatically )?generated (?:by|from)\b"
)


def is_generated(document: Document) -> bool:
    """Rendered from Jinja, made by AWS's CDK, or marked by a comment at its top."""
    file = document.file
    header = _HEADER.match(file.text)
    if (header and _NOTICE.search(header[0])) or has_jinja_source(file.path):
        return True
    resources = document.root.get("Resources")
    return any(
        (resource.get("Type") and resource.data["Type"] == "AWS::CDK::Metadata")
        or ((metadata := resource.get("Metadata")) and metadata.get("aws:cdk:path"))
        for _, _, resource in (resources.entries() if resources else ())
    )
