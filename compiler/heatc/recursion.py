"""Room to recurse, so that heatc's stated limits decide what is too deep, and not Python's."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from typing import TypeVar

A = TypeVar("A")
T = TypeVar("T")

# Python 3.11 takes up to some 600 bytes of stack for a frame, so these two go together.
_FRAMES = 100_000
_STACK_BYTES = 64 * 1024 * 1024
_LEVELS_IN_A_STACK = 4000


class _Deep(threading.Thread):
    pass


class _RaisedLimit:
    """Python has one recursion limit for all threads, so the last to leave puts it back."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._users = 0
        self._usual = 0

    def enter(self) -> None:
        if not self._users:
            self._usual = sys.getrecursionlimit()
            sys.setrecursionlimit(max(_FRAMES, self._usual))
        self._users += 1

    def leave(self) -> None:
        self._users -= 1
        # A limit that the program around heatc has set meanwhile stays.
        if not self._users and sys.getrecursionlimit() == _FRAMES:
            sys.setrecursionlimit(self._usual)


_limit = _RaisedLimit()


def with_deep_stack(work: Callable[[], T]) -> T:
    """Call `work` on a thread with a large stack, and give its result or raise its exception."""
    if isinstance(threading.current_thread(), _Deep):
        return work()
    return _on_a_new_thread(work)


class Descent:
    """For a walk that may go deeper than one stack has room for. It then goes on in another.

    Python counts frames for each thread apart.
    """

    def __init__(self) -> None:
        self._levels = 0

    def step(self, work: Callable[[A], T], argument: A) -> T:
        self._levels += 1
        try:
            if self._levels % _LEVELS_IN_A_STACK:
                return work(argument)
            return _on_a_new_thread(lambda: work(argument))
        finally:
            self._levels -= 1


def _on_a_new_thread(work: Callable[[], T]) -> T:
    results: list[T] = []
    failures: list[BaseException] = []

    def run() -> None:
        # On this thread, as the waiting one may be gone: an interrupt ends its wait, not this work.
        with _limit.lock:
            _limit.enter()
        try:
            results.append(work())
        except BaseException as failure:
            failures.append(failure)
        with _limit.lock:
            _limit.leave()

    # A daemon, so that an interrupt of the waiting thread ends the process.
    thread = _Deep(target=run, daemon=True)
    with _limit.lock:
        usual_size = threading.stack_size(_STACK_BYTES)
        try:
            thread.start()
        except RuntimeError:
            raise MemoryError("there is no room for another thread") from None
        finally:
            threading.stack_size(usual_size)
    while thread.is_alive():
        # On Windows, Ctrl-C does not end a wait that has no time limit.
        thread.join(0.1 if sys.platform == "win32" else None)
    if failures:
        raise failures[0]
    return results[0]
