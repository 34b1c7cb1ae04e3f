"""What the server knows: the open files, their projects, and which checks are due.

Only the worker's thread uses it.
"""

from __future__ import annotations

import functools
import os
import time
import traceback
from collections.abc import Callable, Collection
from typing import Protocol

from lsprotocol import types as lsp
from pygls.uris import from_fs_path, to_fs_path

from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import printable
from heatc.limits import Limits
from heatc.lsp.files import Buffer, real_path
from heatc.lsp.findings import same_ends
from heatc.lsp.project import Project
from heatc.lsp.text import Text
from heatc.project.config import Config, ProjectError, find_config
from heatc.project.config_reader import read_config
from heatc.project.jobs import unreadable
from heatc.project.root import git_root, is_under
from heatc.source.guard import read_file

# How long typing must stop before every stack is checked.
PAUSE_SECONDS = 0.5
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


class Editor(Protocol):
    def publish(self, params: lsp.PublishDiagnosticsParams) -> None: ...
    def warn(self, message: str) -> None: ...


def path_of(uri: str) -> str | None:
    """The real path of a `file:` URI."""
    try:
        path = to_fs_path(uri)
        return os.path.realpath(path) if path and os.path.isabs(path) else None
    except ValueError:
        return None


def internal_error(problem: BaseException) -> str:
    """Names the kind of error only, as its words may quote a secret."""
    if os.environ.get("HEATC_DEBUG"):
        traceback.print_exception(problem)
    return f"internal error: {type(problem).__name__}; HEATC_DEBUG=1 logs where this bug is"


class Session:
    def __init__(self, editor: Editor, checkpoint: Callable[[], None]) -> None:
        self.editor = editor
        self.encoding = "utf-16"
        self.has_snippets = False
        # The workspace's folders by their real paths, each as the editor spells it.
        self.folders: dict[str, str] = {}
        # All of these go by real paths.
        self.buffers: dict[str, Buffer] = {}
        self.findings: dict[str, list[Diagnostic]] = {}
        self._homes: dict[str, Project] = {}
        self._published: dict[str, lsp.PublishDiagnosticsParams] = {}
        self._checkpoint = checkpoint
        self._edited: list[str] = []
        self._thorough_at: float | None = None
        self._lacking_facts: list[str] = []
        self._complaints: set[str] = set()
        # For each project whose configuration cannot be used, why not.
        self._faults: dict[str, str] = {}

    # What the editor says

    def set_folders(self, uris: Collection[str]) -> None:
        self.folders = {real: to_fs_path(uri) or real for uri in uris if (real := path_of(uri))}
        self.check_soon()

    def update(self, uri: str, version: int, content: str) -> None:
        if (path := path_of(uri)) is None:
            return
        text, old = Text(content, self.encoding), self.buffers.get(path)
        line = 0 if old is None else len(text.lines) - same_ends(old.text.lines, text.lines)[1]
        self.buffers[path] = Buffer(uri, version, text, line)
        self._edited = [*(one for one in self._edited if one != path), path]
        self.check_soon(PAUSE_SECONDS if old and path in self._homes else 0)

    def close(self, uri: str) -> None:
        path = path_of(uri) or ""
        self.buffers.pop(path, None)
        self._homes.pop(path, None)
        self.check_soon()

    def check_soon(self, seconds: float = 0) -> None:
        self._thorough_at = time.monotonic() + seconds

    # What requests need

    def project_of(self, path: str) -> Project:
        """That of an open file, with the present text of every buffer."""
        if path not in self._homes:
            self._find_projects()
        project = self._homes[path]
        project.jobs.catch_up(on_disk=False)
        if not project.knows(path):
            self.search_again(project)
        return project

    def search_again(self, project: Project) -> None:
        project.survey(self._open_in(project))

    def text_of(self, path: str) -> Text:
        if buffer := self.buffers.get(real_path(path) or path):
            return buffer.text
        try:
            content = read_file(path, Limits().file_size) if os.path.isfile(path) else b""
        except OSError:
            content = b""
        return _saved_text(content, self.encoding)

    def uri_of(self, path: str) -> str:
        real = real_path(path) or path
        if real in self.buffers:
            return self.buffers[real].uri
        for folder, spelt in self.folders.items():
            if is_under(real, folder):
                return from_fs_path(os.path.join(spelt, os.path.relpath(real, folder))) or ""
        return from_fs_path(real) or ""

    def locator(self) -> Callable[[Span], lsp.Location]:
        """Gives spans as the editor's locations, and reads each file once for that."""
        files: dict[str, tuple[str, Text]] = {}

        def locate(span: Span) -> lsp.Location:
            if (path := span.file.path) not in files:
                files[path] = self.uri_of(path), self.text_of(path)
            uri, text = files[path]
            return lsp.Location(uri, text.range(span))

        return locate

    # Checks

    def seconds_until_due(self) -> float | None:
        if self._edited:
            return 0
        if self._thorough_at is not None:
            return max(0, self._thorough_at - time.monotonic())
        return 0 if self._lacking_facts else None

    def do_next(self) -> None:
        """A check that is superseded stays due."""
        if self._edited:
            self._guarded(lambda: self._check_quickly(self._edited[-1]))
            self._edited.pop()
        elif self._thorough_at is not None:
            self._guarded(self._check_thoroughly)
            self._thorough_at, self._lacking_facts = None, list(self._homes)
        elif self._lacking_facts:
            # So that completion never waits for them.
            path = self._lacking_facts[-1]
            self._guarded(lambda: path in self._homes and self._homes[path].first_model(path))
            self._lacking_facts.pop()

    def _guarded(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception as problem:
            self._complain({*self._complaints, _explained(problem)})

    def _complain(self, complaints: set[str]) -> None:
        """Each is said once for as long as it lasts."""
        for message in sorted(complaints - self._complaints):
            self.editor.warn(message)
        self._complaints = complaints

    def _check_quickly(self, path: str) -> None:
        project = self._homes.get(path)
        if project and project.root not in self._faults:
            if (found := project.check_quickly(path)) is not None:
                self._publish(path, found, self.locator())

    def _check_thoroughly(self) -> None:
        self._find_projects()
        found: dict[str, list[Diagnostic]] = {path: [] for path in self._homes}
        complaints = set(self._faults.values())
        for project in dict.fromkeys(self._homes.values()):
            if project.root not in self._faults:
                try:
                    checked = project.check_thoroughly(self._open_in(project))
                except Exception as problem:
                    complaints.add(_explained(problem))
                    continue
                complaints.update(project.failures)
                found |= {
                    p: one for p, one in checked.items() if self._homes.get(p, project) is project
                }
        locate = self.locator()
        for path in sorted({*found, *self._published}):
            self._publish(path, found.get(path, []), locate)
        self._complain(complaints)

    def _open_in(self, project: Project) -> list[str]:
        return [path for path, home in self._homes.items() if home is project]

    def _find_projects(self) -> None:
        earlier = {project.root: project for project in self._homes.values()}
        projects: dict[str, Project] = {}
        self._faults = {}
        for path in self.buffers:
            folder = os.path.dirname(path)
            try:
                config_path = find_config(folder)
            except OSError:
                config_path = None
            around = sorted(one for one in self.folders if is_under(path, one))
            root = os.path.dirname(config_path or "") or git_root(folder) or [*around, folder][0]
            if root not in projects:
                config, old = self._config(root, config_path), earlier.get(root)
                projects[root] = (
                    old
                    if old and old.config == config
                    else Project(root, config, self.buffers, self._checkpoint)
                )
            self._homes[path] = projects[root]

    def _config(self, root: str, path: str | None) -> Config:
        try:
            return read_config(path, []) if path else Config()
        except (ProjectError, OSError) as problem:
            self._faults[root] = _explained(problem)
            return Config()

    def _publish(
        self, path: str, findings: list[Diagnostic], locate: Callable[[Span], lsp.Location]
    ) -> None:
        buffer, earlier = self.buffers.get(path), self._published.pop(path, None)
        self.findings.pop(path, None)
        if not (buffer or findings or earlier):
            return
        params = lsp.PublishDiagnosticsParams(
            self.uri_of(path) if buffer or not earlier else earlier.uri,
            [for_the_editor(found, locate) for found in findings],
            buffer.version if buffer else None,
        )
        if params != earlier:
            self.editor.publish(params)
        if buffer or findings:
            self._published[path], self.findings[path] = params, findings


@functools.lru_cache(maxsize=8)
def _saved_text(content: bytes, encoding: str) -> Text:
    """The notes of a file's findings lead into the same few files after every key."""
    return Text(content.decode("utf-8-sig", "replace"), encoding)


def _explained(problem: Exception) -> str:
    if isinstance(problem, ProjectError):
        return str(problem)
    return unreadable(problem) if isinstance(problem, OSError) else internal_error(problem)


def for_the_editor(found: Diagnostic, locate: Callable[[Span], lsp.Location]) -> lsp.Diagnostic:
    span = found.span
    if span.end_line > span.line:
        # As on a terminal, only the first line of a long value is underlined.
        span = Span(span.file, span.line, span.column, span.line, Limits().file_size)
    notes = [
        lsp.DiagnosticRelatedInformation(locate(note.span), printable(note.message))
        for note in (*found.related, *found.chain)
        if note.span.file.path
    ]
    help = f"\nhelp: {printable(found.help)}" if found.help else ""
    return lsp.Diagnostic(
        locate(span).range,
        printable(found.message) + help,
        _SEVERITIES[found.severity],
        code=str(found.code),
        source="heatc",
        related_information=notes or None,
    )
