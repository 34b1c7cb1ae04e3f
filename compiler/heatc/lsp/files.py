"""Files as the editor has them: unsaved text counts, and what has changed is read again."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import Span
from heatc.frontend.loader import FileLoader
from heatc.ir.nodes import Target, Template
from heatc.lsp.repair import Repair, repair
from heatc.lsp.text import Text
from heatc.pipeline import Settings
from heatc.source.guard import check_access
from heatc.source.parsing import Reading
from heatc.source.tree import Document, SourceError, past_limit
from heatc.source.workspace import Workspace


class Buffer(NamedTuple):
    """A file that is open in the editor."""

    uri: str
    version: int
    text: Text
    # The last line that the last edit changed, from 1; or 0.
    edited_line: int = 0


class Damage(NamedTuple):
    """Why a buffer does not parse, and what is read in its place."""

    fault: Diagnostic
    repair: Repair


def real_path(path: str) -> str | None:
    """None for a name that no file can have, such as one with a null character."""
    try:
        return os.path.realpath(path)
    except ValueError:
        return None


def stamp(path: str) -> object:
    """Something that changes whenever the file on disk does."""
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


class EditedFiles(Workspace):
    """`buffers` go by real paths. `checkpoint` is called often, and raises to end stale work."""

    def __init__(
        self, settings: Settings, buffers: Mapping[str, Buffer], checkpoint: Callable[[], None]
    ) -> None:
        super().__init__(
            settings.root, settings.limits, settings.url_mappings, settings.allowed_folders
        )
        self.buffers = buffers
        self.checkpoint = checkpoint
        self.damage: dict[tuple[str, Reading], Damage] = {}
        # For each path that was asked for: its real path, and its buffer or its stamp then.
        self._states: dict[str, tuple[str, object]] = {}
        self._recordings: list[set[str]] = []

    def note(self, path: str) -> str:
        """Count the file among those that the present work rests on. Gives its real path."""
        self.checkpoint()
        if path not in self._states:
            real = real_path(path) or path
            self._states[path] = real, self._state(path, real)
        for recording in self._recordings:
            recording.add(path)
        return self._states[path][0]

    @contextlib.contextmanager
    def recording(self) -> Iterator[set[str]]:
        """The paths that are asked for meanwhile, whether or not there are such files."""
        self._recordings.append(set())
        try:
            yield self._recordings[-1]
        finally:
            self._recordings.pop()

    def _state(self, path: str, real: str) -> object:
        return self.buffers[real].text if real in self.buffers else stamp(path)

    def drop_changed(self, *, on_disk: bool) -> set[str]:
        """Forget the buffers that have changed, and with `on_disk` any file. Gives their paths."""
        changed = {
            path
            for path, (real, state) in self._states.items()
            if (on_disk or real in self.buffers or isinstance(state, Text))
            and self._state(path, real) != state
        }
        for path in changed:
            del self._states[path]
            self._bytes.pop(path, None)
            self._inside.discard(path)
        for key in [key for key in self._documents if key[0] in changed]:
            del self._documents[key]
            self.damage.pop(key, None)
        return changed

    def _unsaved(self, path: str) -> bytes | None:
        buffer = self.buffers.get(self.note(path))
        return buffer and buffer.text.content.encode(errors="surrogatepass")

    def glance(self, path: str) -> bytes:
        content = self._unsaved(path)
        return super().glance(path) if content is None else content

    def _read(self, path: str, span: Span, within: Sequence[str] | None) -> bytes:
        self.note(path)
        if path not in self._bytes and (content := self._unsaved(path)) is not None:
            check_access(path, within)
            if len(content) > self.limits.file_size:
                subject = f"the size of `{os.path.basename(path)}`"
                raise past_limit(self.limits, "file_size", span, subject)
            self._bytes[path] = content
        return super()._read(path, span, within)

    def document(self, path: str, reading: Reading, named_at: Span | None = None) -> Document:
        """A buffer that does not parse is repaired if it can be, and noted in `damage`."""
        # No checkpoint may come between the parse and its repair, as the parse is kept.
        buffer = self.buffers.get(self.note(path))
        is_new = (path, reading) not in self._documents
        try:
            return super().document(path, reading, named_at)
        except SourceError as problem:
            fault = problem.diagnostic
            if is_new and buffer and fault.code == Code.SYNTAX and fault.span.file.text:
                if mended := repair(fault.span.file, reading, self.limits, buffer.edited_line):
                    self.damage[path, reading] = Damage(fault, mended)
                    self._documents[path, reading] = mended.document
                    return mended.document
            # The error is kept and raised again, and would hold the frames of every earlier time.
            raise problem.with_traceback(None) from None


class EditedLoader(FileLoader):
    files: EditedFiles

    def template(self, path: str, target: Target, named_at: Span) -> Template | None:
        self.files.note(path)
        return super().template(path, target, named_at)

    def text(self, path: str, named_at: Span) -> str | None:
        self.files.note(path)
        return super().text(path, named_at)

    def forget(self, paths: set[str]) -> None:
        # The fault of a template that cannot be read is placed in the file that names it.
        for key, template in list(self._templates.items()):
            if key[0] in paths or (paths and template.broken):
                del self._templates[key]
        for path in paths:
            self._named.pop(path, None)
            self._texts.pop(path, None)
