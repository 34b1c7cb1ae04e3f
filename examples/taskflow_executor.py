"""Deploys a plan on a real OpenStack, with OpenStack's TaskFlow as the engine.

    OS_CLOUD=demo python examples/taskflow_executor.py plan.json NAME state.db [INPUT=VALUE ...]

A TaskFlow flow is fixed before it runs, but a plan may learn its counts and conditions from the
cloud. So each wave of ready tasks is a flow of its own.

TaskFlow's own persistence is not used, since it would repeat the call that was under way at a kill.
heatc writes down each call before it makes it, and the next run looks for what that call has made.
`heatc destroy --name NAME --state state.db` deletes the stack.
"""

import argparse
import json
import sys

import openstack
import taskflow.engines
import taskflow.task
from taskflow.patterns import unordered_flow

import heatc


class CarryOut(taskflow.task.Task):
    def __init__(self, deployment: heatc.Deployment, task: heatc.Task) -> None:
        super().__init__(name=f"/{task.address}")
        self.deployment, self.task = deployment, task

    def execute(self) -> None:
        self.deployment.carry_out(self.task)


def run(deployment: heatc.Deployment) -> heatc.RunResult:
    while tasks := deployment.ready():
        wave = unordered_flow.Flow("wave").add(*(CarryOut(deployment, task) for task in tasks))
        taskflow.engines.run(wave, engine="parallel")
    return deployment.conclude()


def main() -> int:
    parser = argparse.ArgumentParser(description="Deploy a plan with TaskFlow.")
    for name in ("plan", "name", "state"):
        parser.add_argument(name)
    parser.add_argument("inputs", nargs="*", metavar="INPUT=VALUE")
    given = parser.parse_args()
    inputs = dict(text.partition("=")[::2] for text in given.inputs)
    try:
        plan, cloud = heatc.load_plan(given.plan), openstack.connect()
        with heatc.Deployment(plan, cloud, name=given.name, state=given.state, inputs=inputs) as it:
            result = run(it)
    except (heatc.DeployError, heatc.PlanError, OSError) as problem:
        parser.exit(2, f"{problem}\n")
    print(json.dumps({"outputs": result.outputs, "failed": result.failed | result.output_errors}))
    return 0 if result.ok else 1


if __name__ == "__main__":
    sys.exit(main())
