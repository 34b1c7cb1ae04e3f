"""The reference executor: gives each ready step to a driver, several at a time."""

from __future__ import annotations

import queue
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from heatc.plan.driver import Answer, Driver, Task
from heatc.plan.execution import Execution


def drive(
    execution: Execution,
    driver: Driver,
    workers: int,
    on_step: Callable[[str], None] | None = None,
) -> None:
    """Run until nothing more can start. With one worker, the order is always the same."""
    finished: queue.SimpleQueue[tuple[Task, Future[Answer]]] = queue.SimpleQueue()
    under_way = 0
    with ThreadPoolExecutor(workers) as pool:
        while True:
            for task in execution.ready():
                future = pool.submit(driver.create, task)
                future.add_done_callback(lambda done, task=task: finished.put((task, done)))  # type: ignore[misc]
                under_way += 1
            if not under_way:
                return
            task, future = finished.get()
            under_way -= 1
            if (problem := future.exception()) is not None:
                execution.fail(task.address, str(problem) or type(problem).__name__)
            elif not isinstance(future.result(), Answer):
                execution.fail(task.address, "the driver's `create` did not return an `Answer`")
            else:
                execution.finish(task.address, future.result())
            if on_step is not None:
                on_step(task.address)
