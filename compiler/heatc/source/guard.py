"""The one way in which heatc reads a user's file. A test fails if any other module opens one."""

from __future__ import annotations

import functools
import os
import stat
import sys
from collections.abc import Sequence
from typing import TextIO

# What a template on standard input is called. It counts as a file in the working folder.
STANDARD_INPUT = "<stdin>"


class Forbidden(OSError):
    """A file that must not be read. `reason` goes on from the file's name."""

    def __init__(self, path: str, reason: str, *, is_outside: bool = False) -> None:
        super().__init__(0, f"it {reason}", path)
        self.reason = reason
        self.is_outside = is_outside


def check_access(path: str, within: Sequence[str] | None = None) -> None:
    """Raises Forbidden if the path, with its links followed, leads into `.git` or out of `within`.

    `within` are the project's folders, for a path that a template or a configuration names. It is
    None for one on the command line, which may be anywhere else.
    """
    if within is not None and _is_on_another_host(path, within):
        raise Forbidden(path, "leads outside the project", is_outside=True)
    real = os.path.join(os.path.realpath(path), "")
    if within is not None:
        if not real.startswith(tuple(os.path.join(os.path.realpath(one), "") for one in within)):
            raise Forbidden(path, "leads outside the project", is_outside=True)
    if f"{os.sep}.git{os.sep}" in real.lower():
        raise Forbidden(path, "belongs to git, which may keep tokens there")


def _is_on_another_host(path: str, within: Sequence[str]) -> bool:
    """By its spelling, since Windows connects to a shared folder even to look for links in it."""
    share = os.path.splitdrive(path)[0].lower()
    if len(share) <= len("c:"):
        return False
    return all(os.path.splitdrive(os.path.abspath(one))[0].lower() != share for one in within)


@functools.cache
def _piped(stream: TextIO | None, most: int | None) -> bytes:
    """It can be read only once."""
    if stream is None:
        raise OSError(0, "it is closed", STANDARD_INPUT)
    return stream.buffer.read(-1 if most is None else most)


def read_file(path: str, most: int | None = None, within: Sequence[str] | None = None) -> bytes:
    """The file's first `most` bytes, or all of them. Raises OSError, of which Forbidden is one."""
    check_access(path, within)
    if within is None and path == os.path.abspath(STANDARD_INPUT):
        return _piped(sys.stdin, most)
    # Only the user may name a pipe or a device, since reading one can take for ever.
    if within is not None and not stat.S_ISREG(os.stat(path).st_mode):
        raise OSError(0, "it is not a regular file", path)
    with open(path, "rb") as file:
        return file.read(most)
