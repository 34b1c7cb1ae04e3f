"""A stack's files as Heat has them: under the URLs that its client gave them."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from heatc.diagnostics.span import Span
from heatc.limits import Limits
from heatc.source.tree import past_limit
from heatc.source.workspace import Workspace, is_url

# No file is ever looked for there.
_FOLDER = os.path.abspath("/running stack")


class AsUploaded(Workspace):
    """The files on disk. Heat's client puts a URL for each file's name, and Heat compares it."""

    def spelling(self, name: str, path: str) -> str:
        return name if is_url(name) or is_url(path) else Path(path).as_uri()


class Stored(Workspace):
    """What Heat gave back, and nothing from the disk, whatever a name in it says."""

    TEMPLATE = os.path.join(_FOLDER, "template")
    ENVIRONMENT = os.path.join(_FOLDER, "environment")

    def __init__(
        self, template: str, environment: str, files: Mapping[str, str], limits: Limits
    ) -> None:
        super().__init__(_FOLDER, limits)
        self._texts = {_path(name): text for name, text in files.items()}
        self._texts |= {self.TEMPLATE: template, self.ENVIRONMENT: environment}

    def locate(self, name: str, base: str) -> str:
        """Heat looks a name up exactly as it is written, and else fetches it."""
        is_fetched = is_url(name) and _path(name) not in self._texts
        return name if is_fetched else _path(name)

    def followed(self, path: str) -> str:
        return path

    def _read(self, path: str, span: Span, within: Sequence[str] | None) -> bytes:
        if path not in self._texts:
            raise OSError(0, "the stack does not hold it", path)
        if path not in self._bytes:
            content = self._texts[path].encode(errors="replace")
            if len(content) > self.limits.file_size:
                raise past_limit(self.limits, "file_size", span, "the size of a stack's file")
            self._bytes[path] = content
        return self._bytes[path]


def _path(name: str) -> str:
    folder, slash, last = (quote(part, "", errors="replace") for part in name.rpartition("/"))
    return os.path.join(_FOLDER, f"in {folder}{slash}", last)
