"""The loader that the passes are handed: locations in, templates and texts out."""

from __future__ import annotations

import functools
import json
import os
from collections.abc import Collection, Iterator, Mapping

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, error, warning
from heatc.diagnostics.repeats import folder_at
from heatc.diagnostics.span import SourceFile, Span
from heatc.frontend.heat import cfn_functions, hot_functions
from heatc.frontend.heat.parameters import CFN_TYPES, HOT_TYPES
from heatc.frontend.heat.template import read_heat_template
from heatc.frontend.hidden_text import is_hidden, mask_hidden_defaults, mask_unparsed, may_hide
from heatc.frontend.versions import HOT_KEY, VERSION_KEYS, Version
from heatc.ir.nodes import TEMPLATE_ENDINGS, Const, Survey, Target, Template
from heatc.ir.values import Data, Location, location
from heatc.source.parsing import Reading, parse
from heatc.source.tree import Document, Node, SourceError, located
from heatc.source.workspace import Workspace, is_url


class FileLoader:
    """Reads and translates each file once."""

    def __init__(self, files: Workspace, *, guesses_urls: bool = True) -> None:
        self.files = files
        self._guesses_urls = guesses_urls
        self._templates: dict[tuple[str, Target], Template] = {}
        self._named: dict[str, tuple[tuple[str, Span], ...]] = {}
        self._texts: dict[str, str] = {}

    def locate(self, name: str, beside: Span) -> str | None:
        """The local path for a name written in a file, or None for a URL that nothing maps."""
        found = self.files.locate(name, os.path.dirname(beside.file.path))
        return None if is_url(found) else found

    def local_copy(self, url: Span, passed: Collection[str]) -> str | None:
        """The template that a nested stack's URL seems to stand for, if a function gives that."""
        if not (self._guesses_urls and isinstance(url, Node) and url.keys):
            return None
        from heatc.frontend.aws.nested_urls import local_copy

        return local_copy(url.data, passed, url.file.path, self.files)

    def root(self, path: str, target: Target, parameters: Mapping[str, Data]) -> Template:
        """A template that the user named. Raises OSError if it cannot be opened."""
        return self._translate(path, target, None, parameters)

    def template(self, path: str, target: Target, named_at: Span) -> Template | None:
        """None for a URL that nothing maps."""
        if is_url(path):
            return None
        if (path, target) not in self._templates:
            found = self._templates[path, target] = self._translate(path, target, named_at, {})
            files = (one.span.file for one in found.diagnostics if one.span.file.path == path)
            found.may_hide = found.broken and any(map(may_hide, files))
        return self._templates[path, target]

    def inline(self, text: str, span: Span) -> Template:
        """A Heat template given as text, with every part of it placed at `span`."""
        document = Document(span.file)
        try:
            document.root = located(
                parse(SourceFile("", text), "stripped", self.files.limits).root.data, span
            )
        except SourceError as problem:
            found = problem.diagnostic
            placed = Diagnostic(found.code, "error", span, f"in this template, {found.statement}")
            return Template(span, "heat", diagnostics=[placed], broken=True)
        return read_heat_template(document)

    def function_names(self, version: str) -> Collection[str]:
        """The keys that a version of HOT reads as functions, removed ones included."""
        return _function_names(version)

    def _translate(
        self, path: str, target: Target, named_at: Span | None, parameters: Mapping[str, Data]
    ) -> Template:
        try:
            if target == "aws":
                from heatc.frontend.aws.template import read_aws_template

                return read_aws_template(self._document(path, "whole", named_at), parameters)
            document = self._document(path, "stripped", named_at)
        except SourceError as problem:
            return Template(
                Span(SourceFile(path)), target, diagnostics=[problem.diagnostic], broken=True
            )
        self._files_named_in(document)
        return read_heat_template(document)

    def survey(self, path: str, named_at: Span | None) -> Survey:
        if is_url(path):
            assert named_at is not None
            message = f"heatc opens no connection, so `{path}` is not checked"
            help = "point to a local copy with `--map-url PREFIX=FOLDER`"
            return Survey(
                problem=warning(Code.NOT_CHECKED, named_at, message, help, (), folder_at(path))
            )
        try:
            document = self._as_template(path, named_at)
        except SourceError as problem:
            return Survey(problem=problem.diagnostic)
        if document is None:
            return Survey()
        data = document.root.data
        declared = data.get("parameters") or data.get("Parameters")
        parameters = {
            name: (_TYPES.get(str(one.get("type") or one.get("Type")), "any"), is_hidden(one))
            for name, one in (declared.items() if isinstance(declared, dict) else ())
            if isinstance(one, dict)
        }
        return Survey(self._files_named_in(document), parameters, is_template=True)

    def recursion_fault(self, named_at: Span) -> Diagnostic:
        """For a file that the client would upload while it is uploading it already."""
        message = "this file leads back to itself, which overflows the stack of Heat's client"
        help = "a condition does not help; go through the `resource_registry` instead"
        return error(Code.RECURSIVE_TEMPLATE, named_at, message, help)

    def text(self, path: str, named_at: Span) -> str | None:
        """What `get_file` gives, or None where the survey has said why there is nothing."""
        if path not in self._texts:
            try:
                if is_url(path):
                    return None
                document = self._as_template(path, named_at)
                content = self.files.read(path, named_at)
            except SourceError:
                return None
            self._texts[path] = location(_as_uploaded(content, document), path)
        return self._texts[path]

    def _document(self, path: str, reading: Reading, named_at: Span | None) -> Document:
        """A template's tree, with its hidden defaults masked. Raises as the workspace does."""
        try:
            document = self.files.document(path, reading, named_at)
        except SourceError as problem:
            if problem.diagnostic.span.file.path == path:
                mask_unparsed(problem.diagnostic.span.file)
            raise
        mask_hidden_defaults(document)
        return document

    def _as_template(self, path: str, named_at: Span | None) -> Document | None:
        """The file's tree, if the client would take it for a template."""
        content = self.files.read(path, named_at)
        if not any(key.encode() in content for key in VERSION_KEYS):
            return None
        try:
            document = self._document(path, "stripped", named_at)
        except SourceError as problem:
            if problem.diagnostic.code is Code.LIMIT_EXCEEDED:
                raise
            return None
        keys = document.root.keys or ()
        return document if any(key in keys for key in VERSION_KEYS) else None

    def _files_named_in(self, document: Document) -> tuple[tuple[str, Span], ...]:
        """Find what the client uploads, and mark each such name in the tree as a Location."""
        path = document.file.path
        if path not in self._named:
            named = []
            # A value that a duplicate key has replaced names nothing.
            for holder in _maps_in(document.root) if document.warnings else document.namers:
                for key in ("get_file", "type"):
                    node = holder.get(key)
                    if node is None or not isinstance(node.data, str):
                        continue
                    if key == "get_file" or node.data.endswith(TEMPLATE_ENDINGS):
                        if not isinstance(node.data, Location):
                            found = self.files.locate(node.data, os.path.dirname(path))
                            node.data = location(self.files.spelling(node.data, found), found)
                        holder.data[key] = node.data
                        named.append((node.data.path, node))
            self._named[path] = tuple(named)
        return self._named[path]


_TYPES = HOT_TYPES | CFN_TYPES


@functools.cache
def _function_names(date: str) -> frozenset[str]:
    version = Version(HOT_KEY, date)
    return frozenset(
        {*hot_functions.functions(version), *cfn_functions.functions(version, (), Const({}))}
    )


def _maps_in(node: Node) -> Iterator[Node]:
    if node.keys is not None:
        yield node
    for member in node.items() if node.keys is None else node.members.values():
        if member.members:
            yield from _maps_in(member)


def _as_uploaded(content: bytes, document: Document | None) -> str:
    """Heat's client sends a template as JSON."""
    return as_sent(content) if document is None else json.dumps(document.root.data)


def as_sent(content: bytes) -> str:
    """Heat's client sends a file's text exactly as it is, and what is not UTF-8 as base64."""
    try:
        return content.decode()
    except UnicodeDecodeError:
        import base64

        return base64.encodebytes(content).decode()
