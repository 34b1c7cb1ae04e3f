"""The `heatc` command: its arguments, and what it does about anything that goes wrong."""

from __future__ import annotations

import gc
import importlib
import os
import sys
from collections.abc import Sequence

from heatc.cli.arguments import build_parser
from heatc.cli.output import CannotRun, say, set_up_streams

_INTERRUPTED = 130


def run(argv: Sequence[str] | None = None) -> int:
    """0 if clean, 1 for findings, 2 if heatc could not run."""
    arguments = build_parser().parse_args(argv)
    try:
        # Only the command's own module is loaded: start-up is most of a small run.
        command = importlib.import_module(f"heatc.cli.{arguments.command}")
        status: int = command.run(arguments)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        say("interrupted")
        return _INTERRUPTED
    except BrokenPipeError:
        return 2
    except CannotRun as problem:
        say(f"error: {problem}")
    except OSError as problem:
        cause = problem.strerror or str(problem)
        subject = f"`{problem.filename}`: " if problem.filename else ""
        say(f"error: {subject}{cause[:1].lower()}{cause[1:]}")
    except RecursionError:
        from heatc.limits import TOO_DEEP

        say(f"error: this {TOO_DEEP}")
    except MemoryError:
        say("error: out of memory")
    except Exception as problem:
        if os.environ.get("HEATC_DEBUG"):
            raise
        say(f"internal error: {type(problem).__name__}; HEATC_DEBUG=1 shows where this bug is")
    return 2


def main() -> None:
    # A run builds one large graph that lives to the end, so collecting only costs time.
    gc.disable()
    set_up_streams()
    status = run()
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            status = 2
    # Not `sys.exit`, which would free that graph piece by piece, and wait for interrupted threads.
    os._exit(status)
