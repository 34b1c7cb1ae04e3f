"""examples/taskflow_executor.py, killed while a call is under way and run again."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from deploy_support import NETWORK, port, stack_fixture, template  # noqa: F401

import heatc

pytest.importorskip("taskflow")

EXAMPLE = Path(__file__).parents[2] / "examples/taskflow_executor.py"
COMMAND = [sys.executable, EXAMPLE, "plan.json", "shop", "state.db"]


def test_a_killed_run_resumes_and_repeats_no_call(stack):
    outputs = {"id": {"value": {"get_resource": "port"}}}
    stack.write("main.yaml", template({"net": NETWORK, "port": port()}, outputs=outputs))
    heatc.compile("main.yaml").save("plan.json")

    def kill_once_the_port_is_made(method, path, carry_out):
        reply = carry_out()
        if (method, path) == ("POST", "/v2.0/ports"):
            first.kill()
            first.wait()
        return reply

    stack.cloud.meddle = kill_once_the_port_is_made
    first = subprocess.Popen(COMMAND)
    assert first.wait() != 0
    second = subprocess.run(COMMAND, capture_output=True, text=True)
    assert second.returncode == 0, second.stderr
    assert stack.cloud.writes == ["POST networks", "POST ports"]
    assert json.loads(second.stdout)["outputs"] == {"id": stack.cloud.named("ports", "port")["id"]}
    assert stack.heatc("destroy", "--name", "shop", "--state", "state.db", "--yes").status == 0
    assert stack.cloud.things == {"networks": {}, "ports": {}}


def test_a_refused_plan_raises_and_leaves_no_state(stack):
    import openstack

    stack.write("main.yaml", template({"handle": {"type": "OS::Heat::WaitConditionHandle"}}))
    with pytest.raises(heatc.DeployError, match="needs Heat's running service"):
        heatc.Deployment(heatc.compile("main.yaml"), openstack.connect(), name="shop", state="s.db")
    assert not Path("s.db").exists()
