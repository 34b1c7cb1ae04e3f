"""The folder outside of which templates may not read."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path


def git_root(folder: str) -> str | None:
    start = Path(os.path.abspath(folder))
    return next((str(one) for one in (start, *start.parents) if (one / ".git").exists()), None)


def project_roots(named: Iterable[str]) -> list[str]:
    """For each file that the user named, its git root; else what they and the working folder share."""
    folders = [
        os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path) or ".")
        for path in named
    ]
    shared = os.path.commonpath([os.getcwd(), *folders])
    return list(dict.fromkeys(git_root(folder) or shared for folder in dict.fromkeys(folders))) or [
        git_root(".") or shared
    ]
