"""The one thread that does all the work, so that nothing else needs a lock."""

from __future__ import annotations

import gc
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol, TypeVar

from heatc.recursion import with_deep_stack

T = TypeVar("T")

# Looking for garbage among the young objects takes milliseconds, and among all a tenth of a second.
_YOUNG, _ALL = 1, 2
_MOST_STEPS_BETWEEN_SWEEPS = 200
# A collection stops every thread, so the one that writes to the editor gets this long first.
_SECONDS_TO_SEND = 0.002


class Superseded(BaseException):
    """Ends a check that a message has overtaken. No handler of errors may catch it."""


class Chores(Protocol):
    def seconds_until_due(self) -> float | None: ...
    def do_next(self) -> None: ...


def _collect(generation: int) -> None:
    time.sleep(_SECONDS_TO_SEND)
    gc.collect(generation)


class Worker:
    """Tasks run in the order given. Chores run when there is no task, and give way to any."""

    def __init__(self) -> None:
        self._tasks: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()
        self._is_doing_chores = False

    def start(self, chores: Chores) -> None:
        def work() -> None:
            with_deep_stack(lambda: self._run(chores))

        threading.Thread(target=work, daemon=True).start()

    def submit(self, task: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self._tasks.put((task, future))
        return future

    def checkpoint(self) -> None:
        if self._is_doing_chores and not self._tasks.empty():
            raise Superseded

    def _run(self, chores: Chores) -> None:
        """Garbage is collected between steps, so that no answer waits for it halfway."""
        gc.disable()
        steps, has_checked = 0, False
        while True:
            if self._tasks.empty():
                due = chores.seconds_until_due()
                if (has_checked and due is None) or steps > _MOST_STEPS_BETWEEN_SWEEPS:
                    _collect(_ALL)
                    steps, has_checked = 0, False
                elif due != 0:
                    _collect(_YOUNG)
            steps += 1
            try:
                task, future = self._tasks.get(timeout=chores.seconds_until_due())
            except queue.Empty:
                task = None
            if task is None:
                self._do(chores)
                has_checked = True
            elif future.set_running_or_notify_cancel():
                try:
                    future.set_result(task())
                except Exception as problem:
                    future.set_exception(problem)

    def _do(self, chores: Chores) -> None:
        self._is_doing_chores = True
        try:
            chores.do_next()
        except Superseded:
            pass
        finally:
            self._is_doing_chores = False
