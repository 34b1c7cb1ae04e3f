"""Ask the yaql library, which runs in a process of its own so that it can be stopped."""

from __future__ import annotations

import atexit
import contextlib
import io
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from heatc.intrinsics.errors import TooLarge, Undecided
from heatc.intrinsics.yaql.runtime import Failure
from heatc.ir.values import Data, Location, Named

_lock = threading.Lock()
# By process id, because a forked child must not share its parent's worker.
_workers: dict[int, _Worker] = {}


class _PlainPickler(pickle.Pickler):
    def reducer_override(self, obj: Any) -> Any:
        return (str, (str(obj),)) if type(obj) in (Named, Location) else NotImplemented


class _Worker:
    def __init__(self) -> None:
        # With -P, a `yaql.py` that lies beside the templates cannot be imported.
        command = [sys.executable, "-P", "-W", "ignore", Path(__file__).with_name("worker.py")]
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self.process.stdin and self.process.stdout
        self.requests, self.answers = self.process.stdin, self.process.stdout
        # The wait for this greeting keeps the start out of the first expression's time.
        greeting = self.answers.readline()
        if greeting != b"ready\n":
            self.stop()
            raise RuntimeError(f"the yaql library did not start: {greeting.decode().strip()}")

    def ask(self, request: bytes, seconds: float) -> tuple[Any, ...]:
        late = threading.Event()

        def give_up() -> None:
            late.set()
            self.process.kill()

        timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), give_up)
        timer.start()
        self.seconds_spent = seconds
        answer: tuple[Any, ...]
        try:
            self.requests.write(request)
            self.requests.flush()
            answer, self.seconds_spent = pickle.load(self.answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            # If it was not stopped, it ran out of memory or of stack.
            answer = ("too large", "value_size")
        finally:
            timer.cancel()
            timer.join()
        return ("too large", "expression_seconds") if late.is_set() else answer

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.answers.close()
        with contextlib.suppress(OSError):
            self.requests.close()


def evaluate(
    expression: str,
    data: Data,
    seconds: float,
    most_items: int,
    final: bool,
    waited: Callable[[float], None] = lambda seconds: None,
) -> tuple[Data, int, int]:
    """The result, then the longest collection and the most bytes that Heat would have counted."""
    request = io.BytesIO()
    _PlainPickler(request).dump((expression, data, seconds, most_items, final))
    with _lock:
        worker = _workers.get(os.getpid())
        if worker is None or worker.process.poll() is not None:
            _stop()
            worker = _workers[os.getpid()] = _Worker()
        try:
            verdict, *rest = worker.ask(request.getvalue(), seconds)
        except BaseException:
            _stop()
            raise
        waited(worker.seconds_spent)
        if verdict == "too large":
            _stop()
            raise TooLarge(*rest)
    if verdict == "undecided":
        raise Undecided
    if verdict == "failed":
        raise Failure(*rest)
    value, longest, most_bytes = rest
    return value, longest, most_bytes


@atexit.register
def _stop() -> None:
    if worker := _workers.pop(os.getpid(), None):
        worker.stop()
