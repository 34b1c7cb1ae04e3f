"""Putting the like calls of many steps into few, where a service does that faster."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

Question = TypeVar("Question")
Reply = TypeVar("Reply")


class Batches(Generic[Question, Reply]):
    """No step waits for a batch to fill. What gathers while the lanes are busy goes together."""

    def __init__(
        self, ask: Callable[[list[Question]], list[Reply]], *, lanes: int, size: int
    ) -> None:
        self._ask, self._size, self._free_lanes = ask, size, lanes
        self._waiting: list[tuple[Question, Future[Reply]]] = []
        self._changed = threading.Condition()

    def submit(self, question: Question) -> Reply:
        """Raises what the call for the whole batch has raised."""
        own: Future[Reply] = Future()
        with self._changed:
            self._waiting.append((question, own))
        while batch := self._turn(own):
            try:
                replies = self._ask([one for one, _ in batch])
                for (_, future), reply in zip(batch, replies, strict=True):
                    future.set_result(reply)
            except Exception as problem:
                for _, future in batch:
                    if not future.done():
                        future.set_exception(problem)
            with self._changed:
                self._free_lanes += 1
                self._changed.notify_all()
        return own.result()

    def _turn(self, own: Future[Reply]) -> list[tuple[Question, Future[Reply]]]:
        """The next batch for this thread to send, or none once its own question is answered."""
        with self._changed:
            self._changed.wait_for(lambda: own.done() or (self._free_lanes and not own.running()))
            if own.done():
                return []
            self._free_lanes -= 1
            batch, self._waiting = self._waiting[: self._size], self._waiting[self._size :]
            for _, future in batch:
                future.set_running_or_notify_cancel()
            return batch
