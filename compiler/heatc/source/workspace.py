"""Finding and reading files, and only those that the project may read."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import unquote, urljoin

import yaml

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Subject
from heatc.diagnostics.span import SourceFile, Span
from heatc.diagnostics.wording import closest, relative, suggest
from heatc.limits import Limits
from heatc.source.guard import Forbidden, check_access, read_file
from heatc.source.parsing import Reading, parse
from heatc.source.tree import Document, Node, SourceError, past_limit

_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")


def is_url(location: str) -> bool:
    return _URL.match(location) is not None


def local_path(name: str) -> str:
    """A name without its `file://`. On Windows, a slash before the drive goes too."""
    path = name.removeprefix("file://")
    return (
        path[1:] if path.startswith("/") and os.path.splitdrive(path[1:3])[0][1:] == ":" else path
    )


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
        self._readable = [root, *allowed, *(folder for _, folder in self._mappings)]
        # The paths that have been found to lie in those folders.
        self._inside: set[str] = set()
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
        return os.path.normpath(os.path.join(base, unquote(local_path(name))))

    def spelling(self, name: str, path: str) -> str:
        """The text that stands for a file in a template, where `name` is written for `path`."""
        return name

    def followed(self, path: str) -> str:
        """Where a root template or an environment really is.

        Heat's client follows the links in a path that it is given, and so finds files beside the
        real one. It follows none in a name that a file holds.
        """
        real = os.path.realpath(path)
        for folder in self._readable:
            # The project's own folder keeps its spelling, even if a link leads to it.
            top = os.path.join(os.path.realpath(folder), "")
            if real.startswith(top):
                return os.path.join(os.path.abspath(folder), real.removeprefix(top))
        # A pipe such as `/dev/stdin` has no real path.
        return real if os.path.isfile(real) else os.path.abspath(path)

    def read(self, path: str, named_at: Span | None = None) -> bytes:
        """A file's bytes. `named_at` is the place in a template that names it, if one does.

        Raises SourceError, or OSError for a file that the user named.
        """
        if named_at is None:
            return self._read(path, Span(SourceFile(path)), None)
        try:
            return self._read(path, named_at, self._readable)
        except (OSError, ValueError) as problem:
            raise _unreadable(path, named_at, problem) from None

    def glance(self, path: str) -> bytes:
        """Enough of a file to tell what it is. Nothing is kept. Raises OSError."""
        return read_file(path, self.limits.file_size)

    def _read(self, path: str, span: Span, within: Sequence[str] | None) -> bytes:
        if path not in self._bytes:
            content = read_file(path, self.limits.file_size + 1, within)
            if len(content) > self.limits.file_size:
                subject = f"the size of `{os.path.basename(path)}`"
                raise past_limit(self.limits, "file_size", span, subject)
            self._bytes[path] = content
        elif within is not None and path not in self._inside:
            check_access(path, within)
        if within is not None:
            self._inside.add(path)
        return self._bytes[path]

    def document(self, path: str, reading: Reading, named_at: Span | None = None) -> Document:
        """A file's located tree. Raises as `read` does."""
        content = self.read(path, named_at)
        if (path, reading) not in self._documents:
            try:
                file = SourceFile(path, _decode(path, content, reading))
                self._documents[path, reading] = parse(file, reading, self.limits)
            except SourceError as problem:
                self._documents[path, reading] = problem
        found = self._documents[path, reading]
        if isinstance(found, SourceError):
            raise found
        return found


def _unreadable(path: str, named_at: Span, problem: Exception) -> SourceError:
    written = str(named_at.data) if isinstance(named_at, Node) else ""
    subject = Subject("file", written, path)
    folder = os.path.dirname(named_at.file.path) or "."
    shown = path if path in written else relative(path, folder)
    if isinstance(problem, Forbidden):
        message = f"`{shown}` {problem.reason}, so it is not read"
        help = "allow its folder with `--allow-dir FOLDER`, or map it with `--map-url`"
        return SourceError(
            Code.FORBIDDEN_FILE, named_at, message, help * problem.is_outside, subject
        )
    cause = getattr(problem, "strerror", None) or str(problem)
    message = f"cannot read `{shown}`: {cause[:1].lower()}{cause[1:]}"
    return SourceError(Code.MISSING_FILE, named_at, message, _near_file(path), subject)


class _YamlText(yaml.reader.Reader):
    """Decodes as the YAML library does. Its `buffer` is the text and a closing zero."""

    def check_printable(self, data: str) -> None:
        """Left to the parser, whose error has a place."""


def _decode(path: str, content: bytes, reading: Reading) -> str:
    """The client decodes a template as UTF-8, but hands YAML the bytes of an environment."""
    try:
        if reading == "environment":
            return str(_YamlText(content).buffer)[:-1].removeprefix("\ufeff")
        return content.decode("utf-8-sig")
    except (UnicodeDecodeError, yaml.reader.ReaderError) as problem:
        start = problem.start if isinstance(problem, UnicodeDecodeError) else problem.position
        line = content.count(b"\n", 0, start) + 1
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
    return suggest(near)
