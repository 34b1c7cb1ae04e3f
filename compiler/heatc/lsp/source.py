"""The open file that a request is about."""

from __future__ import annotations

import functools

from heatc.diagnostics.span import SourceFile, Span
from heatc.lsp.project import Project
from heatc.lsp.repair import repair
from heatc.lsp.session import Session
from heatc.source.parsing import Reading
from heatc.source.tree import Document, Node, SourceError


class Refusal(Exception):
    """A request that cannot be met. The editor shows the message."""


def document_in(project: Project, path: str) -> Document | None:
    """A template's or an environment's tree, repaired if need be; None if it has none."""
    reading: Reading = "environment" if project.is_environment(path) else "stripped"
    try:
        return project.files.document(path, reading, Span(SourceFile(path)))
    except SourceError:
        return None


class Source:
    def __init__(self, session: Session, path: str) -> None:
        self.session = session
        self.path = path
        self.text = session.buffers[path].text
        self.project = session.project_of(path)

    @functools.cached_property
    def document(self) -> Document | None:
        return document_in(self.project, self.path)

    @property
    def root(self) -> Node:
        return (
            self.document.root if self.document else Node(SourceFile(self.path), 1, 1, 1, 1, None)
        )

    def root_without(self, line: int) -> Node:
        """The tree; or, if the text is past repair, that of as much as comes before a line."""
        if self.document is None:
            above = SourceFile(self.path, "\n".join(self.text.lines[: line - 1]))
            limits = self.project.files.limits
            if mended := repair(above, "whole", limits, line - 1):
                return mended.document.root
        return self.root
