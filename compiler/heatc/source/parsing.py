"""From the text of a file to its located tree. Nothing here reads a file."""

from __future__ import annotations

from typing import Literal, TypeAlias

from heatc.diagnostics.span import SourceFile, Span
from heatc.limits import Limits
from heatc.source.json_reader import read_json
from heatc.source.tree import Document, Node, SourceError, past_limit
from heatc.source.yaml_reader import read_yaml

# Heat's client strips a template's text; an environment is YAML even if it starts with `{`.
Reading: TypeAlias = Literal["stripped", "whole", "environment"]


def parse(file: SourceFile, reading: Reading, limits: Limits) -> Document:
    """Raises SourceError."""
    document = Document(file)
    text = file.text
    if reading != "environment" and text.lstrip().startswith("{"):
        document.root = read_json(document, text, limits)
        return document
    if reading == "stripped":
        blank_lines = file.span_at(len(text) - len(text.lstrip())).line - 1
        text = "\n" * blank_lines + text.strip()
    try:
        document.root = read_yaml(document, text, limits)
    except SourceError:
        if reading == "environment":
            # With no tree there is no telling which values are secrets.
            file.masked.append(Span(file, 1, 1, len(file.lines) + 1, 1))
        raise
    if document.alias and _characters_in(document.root, {}) > limits.value_size:
        subject = "the file's text, with aliases expanded,"
        raise past_limit(limits, "value_size", document.alias, subject)
    return document


def _characters_in(node: Node, known: dict[int, int]) -> int:
    if node.members is None:
        return len(node.data) if isinstance(node.data, str) else len(node.written or "")
    if id(node) not in known:
        parts = node.members if node.keys is None else (*node.members.values(), *node.keys.values())
        known[id(node)] = sum([_characters_in(part, known) for part in parts])
    return known[id(node)]
