"""Room to recurse, so that heatc's stated limits decide what is too deep, and not Python's."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_FRAMES = 400_000
_STACK_BYTES = 256 * 1024 * 1024


class _Deep(threading.Thread):
    pass


_lock = threading.Lock()
_limits_to_restore: list[int] = []


def with_deep_stack(work: Callable[[], T]) -> T:
    """Call `work` on a thread with a large stack, and give its result or raise its exception."""
    if isinstance(threading.current_thread(), _Deep):
        return work()
    results: list[T] = []
    failures: list[BaseException] = []

    def run() -> None:
        try:
            results.append(work())
        except BaseException as failure:
            failures.append(failure)
        # Here, as the waiting thread may be gone: an interrupt ends its wait, but not this work.
        with _lock:
            sys.setrecursionlimit(_limits_to_restore.pop())

    # A daemon, so that an interrupt of the waiting thread ends the process.
    thread = _Deep(target=run, daemon=True)
    with _lock:
        _limits_to_restore.append(sys.getrecursionlimit())
        sys.setrecursionlimit(max(_FRAMES, sys.getrecursionlimit()))
        usual_size = threading.stack_size(_STACK_BYTES)
        try:
            thread.start()
        finally:
            threading.stack_size(usual_size)
    thread.join()
    if failures:
        raise failures[0]
    return results[0]
