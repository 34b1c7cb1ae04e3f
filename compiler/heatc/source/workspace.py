"""Finding and reading files, and only those that the project may read."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias
from urllib.parse import unquote, urljoin

from heatc.diagnostics.codes import Code
from heatc.diagnostics.span import SourceFile, Span
from heatc.diagnostics.wording import closest
from heatc.limits import Limits
from heatc.source.json_reader import read_json
from heatc.source.tree import Document, SourceError, past_limit
from heatc.source.yaml_reader import read_yaml

# Heat's client strips a template's text; an environment is YAML even if it starts with `{`.
Reading: TypeAlias = Literal["stripped", "whole", "environment"]

_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")


def is_url(location: str) -> bool:
    return _URL.match(location) is not None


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
    return document


class Workspace:
    """Reads each file once. A location is an absolute path, or a URL that nothing maps."""

    def __init__(
        self,
        root: str,
        limits: Limits,
        mappings: Mapping[str, str] | None = None,
        allowed: Iterable[str] = (),
    ) -> None:
        self.root = os.path.abspath(root)
        self.limits = limits
        self._mappings = sorted((mappings or {}).items(), key=lambda pair: -len(pair[0]))
        folders = [root, *allowed, *(folder for _, folder in self._mappings)]
        self._readable = [os.path.join(os.path.realpath(folder), "") for folder in folders]
        self._bytes: dict[str, bytes] = {}
        self._documents: dict[tuple[str, Reading], Document | SourceError] = {}

    def locate(self, name: str, base: str) -> str:
        """Where a name written in a file leads. `base` is a folder or a URL."""
        if is_url(base) and not is_url(name):
            base = base if base.endswith("/") else f"{base}/"
            try:
                name = urljoin(base, name)
            except ValueError:
                # A malformed host. Nothing is fetched, so this only has to stay a URL.
                name = base + name
        spellings = (name, name.removeprefix("file://"), f"file://{name}")
        for prefix, folder in self._mappings:
            for spelling in spellings:
                if spelling.startswith(prefix):
                    rest = unquote(spelling[len(prefix) :]).lstrip("/")
                    return os.path.abspath(os.path.join(folder, rest))
        if is_url(name) and not name.startswith("file://"):
            return name
        return os.path.normpath(os.path.join(base, unquote(name.removeprefix("file://"))))

    def read(self, path: str, named_at: Span | None = None) -> bytes:
        """A file's bytes. `named_at` is the place in a template that names it, if one does.

        Raises SourceError, or OSError for a file that the user named.
        """
        if named_at is None:
            return self._read(path, Span(SourceFile(path)))
        shown = os.path.relpath(path, os.path.dirname(named_at.file.path) or ".")
        if path in "".join(named_at.file.lines[named_at.line - 1 : named_at.line]):
            shown = path
        try:
            real = os.path.join(os.path.realpath(path), "")
            if not any(real.startswith(folder) for folder in self._readable):
                raise SourceError(
                    Code.FORBIDDEN_FILE,
                    named_at,
                    f"`{shown}` leads outside the project, so it is not read",
                    "allow its folder with `--allow-dir FOLDER`, or map it with `--map-url`",
                )
            if f"{os.sep}.git{os.sep}" in real.lower():
                message = (
                    f"`{shown}` belongs to git, which may keep tokens there, so it is not read"
                )
                raise SourceError(Code.FORBIDDEN_FILE, named_at, message)
            if not stat.S_ISREG(os.stat(path).st_mode):
                raise OSError(0, "it is not a regular file")
            return self._read(path, named_at)
        except (OSError, ValueError) as problem:
            cause = getattr(problem, "strerror", None) or str(problem)
            message = f"cannot read `{shown}`: {cause[:1].lower()}{cause[1:]}"
            raise SourceError(Code.MISSING_FILE, named_at, message, _near_file(path)) from None

    def _read(self, path: str, span: Span) -> bytes:
        if path not in self._bytes:
            with open(path, "rb") as file:
                content = file.read(self.limits.file_size + 1)
            if len(content) > self.limits.file_size:
                subject = f"the size of `{os.path.basename(path)}`"
                raise past_limit(self.limits, "file_size", span, subject)
            self._bytes[path] = content
        return self._bytes[path]

    def document(self, path: str, reading: Reading, named_at: Span | None = None) -> Document:
        """A file's located tree. Raises as `read` does."""
        content = self.read(path, named_at)
        if (path, reading) not in self._documents:
            try:
                file = SourceFile(path, _decode(path, content))
                self._documents[path, reading] = parse(file, reading, self.limits)
            except SourceError as problem:
                self._documents[path, reading] = problem
        found = self._documents[path, reading]
        if isinstance(found, SourceError):
            raise found
        return found


def _decode(path: str, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as problem:
        line = content.count(b"\n", 0, problem.start) + 1
        raise SourceError(
            Code.SYNTAX,
            Span(SourceFile(path), line, 1, line, 1),
            f"`{os.path.basename(path)}` is not UTF-8 text: it is binary, or in another encoding",
            "save it as UTF-8",
        ) from None


def _near_file(path: str) -> str:
    folder, name = os.path.split(path)
    try:
        near = closest(name, sorted(os.listdir(folder)), likeness=0.8)
    except (OSError, ValueError):
        return ""
    return f"did you mean `{near}`?" if near else ""
