"""Files with edits that are not saved yet, and the saving of them."""

from __future__ import annotations

import codecs
import os
import stat
from collections.abc import Mapping, Sequence

from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import relative
from heatc.pipeline import Settings
from heatc.project.config import ProjectError
from heatc.saving import save
from heatc.source.guard import check_access, read_file
from heatc.source.workspace import Workspace

# An environment may be UTF-16. These codecs keep the byte order mark as a character.
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def encoding_of(content: bytes) -> str:
    return _ENCODINGS.get(content[:2], "utf-8")


class ChangedFiles(Workspace):
    """The files as `earlier` has read them, but with the `changed` contents, by real path."""

    def __init__(self, settings: Settings, earlier: Workspace, changed: Mapping[str, bytes]):
        super().__init__(
            settings.root, settings.limits, settings.url_mappings, settings.allowed_folders
        )
        self._changed = changed
        self._bytes = {
            path: content
            for path, content in earlier._bytes.items()
            if os.path.realpath(path) not in changed
        }

    def _content(self, path: str) -> bytes | None:
        return self._changed.get(os.path.realpath(path))

    def glance(self, path: str) -> bytes:
        return self._content(path) or super().glance(path)

    def _read(self, path: str, span: Span, within: Sequence[str] | None) -> bytes:
        if path not in self._bytes and (content := self._content(path)):
            check_access(path, within)
            self._bytes[path] = content
        return super()._read(path, span, within)


def is_writable(path: str) -> bool:
    """Replacing a file asks only its folder's leave, so the file's own mode is asked here."""
    try:
        mode = os.stat(path).st_mode
    except OSError:
        return False
    return stat.S_ISREG(mode) and bool(mode & 0o222) and os.access(path, os.W_OK)


def save_all(before: Mapping[str, bytes], after: Mapping[str, bytes]) -> None:
    """Replace each file at one stroke. Raises ProjectError, with none or some of them replaced."""
    path, done = "", 0
    try:
        for path in after:
            if read_file(path) != before[path]:
                message = f"`{relative(path)}` changed while heatc ran, so nothing was fixed"
                raise ProjectError(message)
        for path, content in after.items():
            save(content, path)
            done += 1
    except OSError as problem:
        cause = (problem.strerror or "").lower()
        so_far = f"{done} of {len(after)} files were fixed"
        raise ProjectError(f"cannot write `{relative(path)}`: {cause}; {so_far}") from None
