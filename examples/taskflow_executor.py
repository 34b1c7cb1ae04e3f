"""Runs a plan on OpenStack's TaskFlow, with its state in SQLite, so that a killed run resumes.

    python examples/taskflow_executor.py plan.json state.db cloud/ [NAME=VALUE ...]

A TaskFlow flow is fixed before it runs, but a plan may learn its counts and conditions from the
cloud. So each wave of ready tasks is a flow of its own. A resumed run goes through the same waves,
and TaskFlow gives the stored answer of every task that had finished. A task that was under way at
the kill is run again, so the driver must recognise what it has already made.

The database holds the cloud's answers, which may be secret. Resume with the same inputs.
"""

import argparse
import contextlib
import hashlib
import itertools
import json
import sys
import uuid
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import taskflow.engines
import taskflow.exceptions
import taskflow.task
from folder_driver import FolderDriver
from taskflow.patterns import unordered_flow
from taskflow.persistence import backends, models

import heatc


class Create(taskflow.task.Task):
    def __init__(self, task: heatc.Task, driver: heatc.Driver) -> None:
        super().__init__(name=f"/{task.address}")
        self.task, self.driver = task, driver
        self.error = "it failed in an earlier run"

    def execute(self) -> dict[str, Any] | None:
        try:
            answer = self.driver.create(self.task)
        except Exception as problem:
            # Raising would revert the whole wave, and would store a message that may hold secrets.
            self.error = str(problem)
            return None
        return {"ref": answer.ref, "attributes": dict(answer.attributes)}


def run(
    plan: heatc.Plan, driver: heatc.Driver, database: Path, inputs: Mapping[str, Any]
) -> heatc.RunResult:
    execution = heatc.Execution(plan, inputs=inputs, look_up=driver.look_up)
    database.touch(mode=0o600)
    backend = backends.fetch({"connection": f"sqlite:///{database}"})
    with contextlib.closing(backend), contextlib.closing(backend.get_connection()) as connection:
        connection.upgrade()
        book = logbook_of(plan, connection)
        for wave in itertools.count():
            steps = [Create(task, driver) for task in execution.ready()]
            if not steps:
                break
            flow = unordered_flow.Flow(f"wave-{wave}").add(*steps)
            detail = next((one for one in book if one.name == flow.name), None)
            engine = taskflow.engines.load(
                flow, flow_detail=detail, book=book, backend=backend, engine="parallel"
            )
            engine.run()
            # In the order of `ready`, so that the next wave is the same in every run.
            for step in steps:
                if (stored := engine.storage.get(step.name)) is None:
                    execution.fail(step.task.address, step.error)
                else:
                    execution.finish(step.task.address, heatc.Answer(**stored))
    return execution.result()


def logbook_of(plan: heatc.Plan, connection: Any) -> models.LogBook:
    """Each plan has a logbook of its own, so that none resumes from another's answers."""
    key = str(uuid.UUID(hashlib.sha256(plan.to_json().encode()).hexdigest()[:32]))
    try:
        return connection.get_logbook(key)
    except taskflow.exceptions.NotFound:
        return connection.save_logbook(models.LogBook("heatc", uuid=key))


def main() -> int:
    parser = argparse.ArgumentParser(description="Run a plan on TaskFlow.")
    for name in ("plan", "database", "cloud"):
        parser.add_argument(name, type=Path)
    parser.add_argument("inputs", nargs="*", metavar="NAME=VALUE")
    arguments = parser.parse_args()
    inputs = dict(text.partition("=")[::2] for text in arguments.inputs)
    try:
        plan = heatc.load_plan(arguments.plan)
        result = run(plan, FolderDriver(plan, arguments.cloud), arguments.database, inputs)
    except (heatc.PlanError, OSError) as problem:
        parser.exit(2, f"{problem}\n")
    print(json.dumps({"outputs": result.outputs, "failed": result.failed | result.output_errors}))
    return 0 if result.ok else 1


if __name__ == "__main__":
    sys.exit(main())
