"""Reading the file of a snapshot, once for all the stacks that use it."""

from __future__ import annotations

import functools

from heatc.catalog.snapshot import DamagedSnapshot, Snapshot, loads
from heatc.diagnostics.wording import printable, relative
from heatc.project.config import ProjectError
from heatc.source.guard import read_file

_LARGEST = 256_000_000


def read_snapshot(path: str) -> Snapshot:
    """Raises OSError or ProjectError."""
    content = read_file(path, _LARGEST + 1)
    if len(content) > _LARGEST:
        raise ProjectError(f"`{relative(path)}` is too large for a snapshot")
    try:
        return _parsed(content)
    except DamagedSnapshot as problem:
        raise ProjectError(f"`{relative(path)}` {printable(str(problem))}") from None


@functools.lru_cache(maxsize=8)
def _parsed(content: bytes) -> Snapshot:
    return loads(content)
