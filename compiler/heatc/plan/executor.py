"""The reference executor: gives each ready step to a driver, several at a time."""

from __future__ import annotations

import queue
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from heatc.plan.driver import Answer, Driver
from heatc.plan.execution import Execution


def drive(
    execution: Execution,
    driver: Driver,
    workers: int,
    on_step: Callable[[str], None] | None = None,
) -> None:
    """Run until nothing more can start. With one worker, the order is always the same."""
    finished: queue.SimpleQueue[Future[Answer]] = queue.SimpleQueue()
    under_way: dict[Future[Answer], str] = {}
    pool = ThreadPoolExecutor(workers)
    try:
        while True:
            for task in execution.ready():
                future = pool.submit(driver.create, task)
                under_way[future] = task.address
                future.add_done_callback(finished.put)
            if not under_way:
                return
            future = finished.get()
            address = under_way.pop(future)
            try:
                answer = future.result()
            except Exception as problem:
                execution.fail(address, str(problem) or type(problem).__name__)
            else:
                execution.finish(address, answer)
            if on_step is not None:
                on_step(execution.shown(address))
    finally:
        # After an interrupt, the calls that are being made end, and no queued one begins.
        pool.shutdown(cancel_futures=True)
