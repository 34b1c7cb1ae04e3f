"""Going to a name's definition, and finding its uses."""

from __future__ import annotations

import functools
import os
from collections.abc import Collection, Iterator

from lsprotocol import types as lsp

from heatc.diagnostics.span import SourceFile, Span
from heatc.lsp.names import Index, Mention, Symbol
from heatc.lsp.source import Source
from heatc.lsp.text import touches
from heatc.source.tree import SourceError

# Only its own template can name one of these.
_LOCAL = ("condition", "mapping")


def mention_at(source: Source, index: Index, position: lsp.Position) -> Mention | None:
    place = source.text.place(position)
    near = (one for one in index.mentions(source.path) if touches(one.node, place))
    return next((one for one in near if touches(one.span(source.text), place)), None)


def files_that_may_name(index: Index, symbols: Collection[Symbol]) -> list[str]:
    own = {symbol.path for symbol in symbols if symbol.path and symbol.kind != "file"}
    if all(symbol.kind in _LOCAL for symbol in symbols):
        return sorted(own)
    names = {one.name.encode(errors="replace") for one in symbols if one.name}
    found = []
    for path in sorted({*own, *index.links.templates, *index.links.environments}):
        try:
            content = index.project.files.read(path, Span(SourceFile(path)))
        except SourceError:
            continue
        if not names or any(name in content for name in names):
            found.append(path)
    return found


def mentions_of(index: Index, symbols: Collection[Symbol]) -> Iterator[tuple[str, Mention]]:
    """Each with the path of its file."""
    wanted = set(symbols)
    for path in files_that_may_name(index, symbols):
        yield from ((path, m) for m in index.mentions(path) if not wanted.isdisjoint(m.symbols))


def definition(source: Source, params: lsp.DefinitionParams) -> list[lsp.Location] | None:
    index = Index(source.project)
    if (mention := mention_at(source, index, params.position)) is None:
        return None
    spans: list[Span] = []
    for symbol in mention.symbols:
        if symbol.kind == "file":
            if symbol.path in source.session.buffers or os.path.isfile(symbol.path):
                spans.append(Span(SourceFile(symbol.path)))
        elif symbol.kind == "type":
            spans += (one.node for _, one in mentions_of(index, [symbol]) if one.is_declaration)
        elif key := index.declaration(symbol):
            spans.append(key)
    return list(map(source.session.locator(), spans))


def references(source: Source, params: lsp.ReferenceParams) -> list[lsp.Location] | None:
    source.session.search_again(source.project)
    index = Index(source.project)
    if (mention := mention_at(source, index, params.position)) is None:
        return None
    symbols = [one for one in mention.symbols if one.kind == "type"] or mention.symbols
    locate, text_of = source.session.locator(), functools.cache(source.session.text_of)
    return [
        locate(one.span(text_of(path)))
        for path, one in mentions_of(index, symbols)
        if params.context.include_declaration or not one.is_declaration
    ]
