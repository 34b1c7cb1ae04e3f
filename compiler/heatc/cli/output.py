"""Where results and messages go."""

from __future__ import annotations

import contextlib
import io
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TextIO

from heatc import saving
from heatc.diagnostics.wording import counted, printable

if TYPE_CHECKING:
    from heatc.diagnostics.diagnostic import Diagnostic


class CannotRun(Exception):
    """The command cannot do its work, for a reason that is not a finding."""


def set_up_streams() -> None:
    """Make the standard streams take any text, in the same way on every system."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            # It is closed. Left so, its number would go to the next file that is opened. A result
            # must not vanish without an error, so standard output is given one that takes nothing.
            null = os.open(os.devnull, os.O_WRONLY if name == "stderr" else os.O_RDONLY)
            if name != "stdin":
                setattr(sys, name, os.fdopen(null, "w"))
    for stream in (sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(errors="backslashreplace")
        if sys.platform == "win32" and not stream.isatty():
            # Windows would write its own code page and line ends, which breaks JSON and XML.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def say(message: str) -> None:
    with contextlib.suppress(OSError):
        print(f"heatc: {printable(message)}", file=sys.stderr)


def has_colour(stream: TextIO) -> bool:
    return _obeys_escapes(stream) and not os.environ.get("NO_COLOR")


def _obeys_escapes(stream: TextIO) -> bool:
    # Windows's old console shows them as text. The terminals that obey them set a variable.
    if sys.platform == "win32" and not os.environ.keys() & {"WT_SESSION", "TERM", "TERM_PROGRAM"}:
        return False
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def show_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    """For a command whose result is something else."""
    from heatc.diagnostics.formats import text

    sys.stderr.write(text.render(diagnostics, colour=has_colour(sys.stderr)))
    if errors := sum(found.severity == "error" for found in diagnostics):
        say(f"stopped by {counted(errors, 'error')}")


class Progress:
    """One line on a terminal that is written over, and gone at the end. Nothing anywhere else."""

    def __init__(self) -> None:
        self._live = _obeys_escapes(sys.stderr)

    def __enter__(self) -> Progress:
        return self

    def show(self, message: str) -> None:
        if self._live:
            width = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            print(f"\r\x1b[K{printable(message)[: width - 1]}", end="", file=sys.stderr, flush=True)

    def __exit__(self, *exception: object) -> None:
        self.show("")


def refuse_to_overwrite(output: str | None, inputs: Iterable[str | None], role: str) -> None:
    """`role` says what such a file is to the command."""
    if output and os.path.realpath(output) in map(os.path.realpath, filter(None, inputs)):
        raise CannotRun(f"`{output}` is {role}, so it is not overwritten")


def write_result(text: str, path: str | None, *, private: bool = False) -> None:
    """Write to standard output, or replace a file so that it is never seen half written."""
    if path is None or path == "-":
        sys.stdout.write(text)
        return
    try:
        saving.save(text, path, private=private)
    except OSError as problem:
        if saving.is_special(path):
            raise
        raise CannotRun(f"cannot write `{path}`: {(problem.strerror or '').lower()}") from None
