"""A file's outline: its sections, and the entries of each."""

from __future__ import annotations

from lsprotocol import types as lsp

from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import printable
from heatc.lsp.language import language_of
from heatc.lsp.source import Source
from heatc.lsp.text import Text
from heatc.source.tree import Node

_KINDS = {
    "parameters": lsp.SymbolKind.Variable,
    "parameter_defaults": lsp.SymbolKind.Variable,
    "conditions": lsp.SymbolKind.Boolean,
    "rules": lsp.SymbolKind.Boolean,
    "mappings": lsp.SymbolKind.Constant,
    "resources": lsp.SymbolKind.Object,
    "resource_registry": lsp.SymbolKind.Class,
    "outputs": lsp.SymbolKind.Property,
}


def outline(source: Source, _: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol] | None:
    if (language := language_of(source.root, source.project.is_environment(source.path))) is None:
        return None
    sections = []
    for section, section_key, entries in source.root.entries():
        if kind := _KINDS.get(section.lower()):
            symbol = _symbol(source.text, section, section_key, entries, lsp.SymbolKind.Namespace)
            symbol.children = children = []
            for name, key, node in entries.entries():
                children.append(_symbol(source.text, name, key, node, kind))
                detail = node if section == "resource_registry" else None
                if not language.is_environment and section.lower() in ("parameters", "resources"):
                    detail = node.get(language.word("type"))
                if detail and isinstance(detail.data, str):
                    children[-1].detail = printable(detail.data)
            sections.append(symbol)
    return sections


def _symbol(
    text: Text, name: str, key: Node, node: Node, kind: lsp.SymbolKind
) -> lsp.DocumentSymbol:
    # An alias's value lies before its key, and an editor refuses a symbol that has no name.
    end = max((key.end_line, key.end_column), (node.end_line, node.end_column))
    whole = text.range(Span(key.file, key.line, key.column, *end))
    return lsp.DocumentSymbol(printable(name).strip() or '""', kind, whole, text.range(key))
