"""The folder outside of which templates may not read."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator


def folders_above(folder: str) -> Iterator[str]:
    """The folder itself, and then each that holds it."""
    folder = os.path.abspath(folder)
    yield folder
    while (parent := os.path.dirname(folder)) != folder:
        yield (folder := parent)


def git_root(folder: str) -> str | None:
    return next((one for one in folders_above(folder) if is_git_root(one)), None)


def is_git_root(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, ".git"))


def folder_of(path: str) -> str:
    return os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path) or ".")


def project_roots(named: Iterable[str]) -> list[str]:
    """Each named file's git root, or else what the files and the working folder have in common."""
    folders = list(dict.fromkeys(map(folder_of, named))) or [os.getcwd()]
    shared = shared_folder([os.getcwd(), *folders]) or shared_folder(folders)
    return list(dict.fromkeys(git_root(folder) or shared or folder for folder in folders))


def shared_folder(paths: Iterable[str]) -> str:
    """The deepest that holds them all. Empty if there is none, as for two of Windows's drives."""
    try:
        return os.path.commonpath(list(paths))
    except ValueError:
        return ""


def is_under(path: str, folder: str) -> bool:
    """By the spelling of two absolute paths. A folder is under itself."""
    return path == folder or path.startswith(os.path.join(folder, ""))


def leads_into(path: str, folders: Iterable[str]) -> bool:
    """Whether a path is in one of the folders, once symbolic links are followed."""
    real = os.path.realpath(path)
    return any(is_under(real, os.path.realpath(folder)) for folder in folders)
