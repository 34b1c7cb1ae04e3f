"""Renaming, in every file that uses the name. The result is checked before it is handed over."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from lsprotocol import types as lsp

from heatc.diagnostics.span import Span
from heatc.lsp.files import Buffer
from heatc.lsp.names import Index, Kind, Mention, Symbol
from heatc.lsp.navigation import files_that_may_name, mention_at, mentions_of
from heatc.lsp.offers import is_plain
from heatc.lsp.project import Project
from heatc.lsp.source import Refusal, Source
from heatc.lsp.text import Text

_NAME = re.compile(r"\w[\w-]*")
# A parameter and a resource of one template may not have the same name.
_RIVALS: dict[Kind, Kind] = {"parameter": "resource", "resource": "parameter"}


def _renamable(source: Source, index: Index, position: lsp.Position) -> Mention:
    mention = mention_at(source, index, position)
    if mention is None or any(one.kind in ("type", "file") for one in mention.symbols):
        raise Refusal("only a parameter, resource, output, condition or mapping can be renamed")
    if not any(map(index.declaration, mention.symbols)):
        raise Refusal(f"no template of the project declares `{mention.name}`")
    return mention


def prepare_rename(source: Source, params: lsp.PrepareRenameParams) -> lsp.Range:
    mention = _renamable(source, Index(source.project), params.position)
    return source.text.range(mention.span(source.text))


def rename(source: Source, params: lsp.RenameParams) -> lsp.WorkspaceEdit:
    session, new = source.session, params.new_name
    session.search_again(source.project)
    index = Index(source.project)
    mention = _renamable(source, index, params.position)
    if not (_NAME.fullmatch(new) and is_plain(new)):
        raise Refusal("a new name has only letters, digits, `_` and `-`, and YAML reads it as text")
    symbols = _bound_together(index, mention)
    _refuse_broken_files(index, symbols)
    for symbol in symbols if new != mention.name else ():
        for kind in (symbol.kind, _RIVALS.get(symbol.kind, symbol.kind)):
            if index.declaration(Symbol(symbol.path, kind, new)):
                raise Refusal(f"`{index.project.label(symbol.path)}` has a {kind} `{new}` already")
    texts: dict[str, Text] = {}
    spans: dict[str, list[Span]] = defaultdict(list)
    for path, one in mentions_of(index, symbols):
        text = texts[path] = texts.get(path) or session.text_of(path)
        spans[path].append(span := one.span(text))
        if text.at(span) != mention.name:
            raise Refusal(
                f"at {index.project.label(path)}:{span.line} the name is written with escapes"
            )
    _refuse_new_findings(source, texts, {p: _edited(texts[p], spans[p], new) for p in texts})
    return lsp.WorkspaceEdit(
        {
            session.uri_of(path): [lsp.TextEdit(text.range(span), new) for span in spans[path]]
            for path, text in texts.items()
        }
    )


def _bound_together(index: Index, mention: Mention) -> set[Symbol]:
    """Where one key serves several templates, none of them can be renamed without the others."""
    symbols: set[Symbol] = set()
    more = set(mention.symbols)
    while more - symbols:
        symbols |= more
        more = {symbol for _, one in mentions_of(index, symbols) for symbol in one.symbols}
    return symbols


def _refuse_broken_files(index: Index, symbols: set[Symbol]) -> None:
    for path in files_that_may_name(index, symbols):
        if index.root(path) is None or index.project.is_repaired(path):
            label = index.project.label(path)
            raise Refusal(f"`{label}` may use this name, and does not parse; mend it first")


def _edited(text: Text, spans: list[Span], new: str) -> Text:
    pieces, done = [], 0
    for span in sorted(spans, key=lambda one: (one.line, one.column)):
        pieces += [text.content[done : text.offset(span.line, span.column)], new]
        done = text.offset(span.end_line, span.end_column)
    return Text("".join(pieces) + text.content[done:])


def _refuse_new_findings(
    source: Source, before: Mapping[str, Text], after: Mapping[str, Text]
) -> None:
    """A name may also be computed, or be set in a file that is not edited, such as heatc.toml."""
    counts = []
    for texts in (before, after):
        buffers = source.session.buffers | {path: Buffer("", 0, one) for path, one in texts.items()}
        trial = Project(source.project.root, source.project.config, buffers, lambda: None)
        found = trial.survey(list(texts)).tally.report.sorted()
        counts.append(Counter((one.span.file.path, one.line, one.code) for one in found))
    added = counts[1] - counts[0]
    if new := next((f for f in found if (f.span.file.path, f.line, f.code) in added), None):
        place = f"{source.project.label(new.span.file.path)}:{new.line}"
        raise Refusal(f"the new name would bring a finding: {place}: {new.message}")
