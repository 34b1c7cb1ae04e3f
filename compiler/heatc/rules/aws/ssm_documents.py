"""The documents of Systems Manager."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.span import SourceFile
from heatc.diagnostics.wording import listing
from heatc.intrinsics.text import aws_text
from heatc.limits import Limits
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.aws.settings import is_left_out
from heatc.rules.rule import Finding, resource_rule
from heatc.source.parsing import parse
from heatc.source.tree import SourceError

# The types of document that are written to one of these schemas. Others have forms of their own.
_TYPES = ("Automation", "Command", "Package", "Policy", "Session")
_VERSIONS = ("0.3", "1.0", "1.2", "2.0", "2.2")
_NO_VERSION = "a document needs a `schemaVersion`"


@resource_rule("ssm-document", "AWS::SSM::Document", severity="error")
def ssm_document(document: ResourceView) -> Iterator[Finding]:
    """A document's content cannot be read, or has no `schemaVersion` that Systems Manager knows."""
    kind, content = document["DocumentType"], document["Content"]
    if not (is_left_out(kind) or kind.literal in _TYPES):
        return
    if content.shape == "map":
        version = content["schemaVersion"]
        if is_left_out(version):
            yield Finding(content.key, _NO_VERSION, certain=is_left_out(content["Fn::Transform"]))
        elif version.literal:
            yield from _version(version, version.literal)
    elif content.shape == "text" and content.literal:
        yield from _text(content, content.literal)


def _version(at: ValueView, version: str) -> Iterator[Finding]:
    # YAML reads a bare 2.0 as a number, which may lose its zero.
    if version not in _VERSIONS and f"{version}.0" not in _VERSIONS:
        yield Finding(at, f"`schemaVersion` is {listing(_VERSIONS, 'or')}, not `{version}`")


def _text(content: ValueView, text: str) -> Iterator[Finding]:
    try:
        data = parse(SourceFile("Content", text), "whole", Limits()).root.data
    except SourceError as problem:
        # Systems Manager has its own parsers, which may take what ours do not.
        message = f"the document is not valid JSON or YAML: {problem}"
        yield Finding(content, message, certain=False)
        return
    if not isinstance(data, dict):
        yield Finding(content, "a document must be a map, with a `schemaVersion`")
    elif "schemaVersion" not in data:
        yield Finding(content, _NO_VERSION)
    elif isinstance(version := aws_text(data["schemaVersion"]), str):
        yield from _version(content, version)
