"""examples/taskflow_executor.py, killed halfway and resumed."""

import json
import signal
import subprocess
import sys

import pytest
from plan_support import PROJECT, site

import heatc

pytest.importorskip("taskflow")

INPUTS = {"size": "2", "password": "hunter2"}
# The example, with a driver that logs its calls and, the first time, dies once it has made a disk.
WATCHED = """
import os, signal, sys
sys.path.insert(0, os.environ["EXAMPLES"])
import taskflow_executor

def log(name, task):
    with open(name, "a") as file:
        file.write(task.address + "\\n")

class Watched(taskflow_executor.FolderDriver):
    def create(self, task):
        log("asked", task)
        if task.address == os.environ.get("REFUSE"):
            raise RuntimeError(f"refused {task.properties['user_data']}")
        return super().create(task)

    def make(self, task, path):
        super().make(task, path)
        log("made", task)
        if task.address == os.environ.get("DIE_AT"):
            os.kill(os.getpid(), signal.SIGKILL)

taskflow_executor.FolderDriver = Watched
sys.exit(taskflow_executor.main())
"""


def run(folder, **settings):
    site().save(folder / "plan.json")
    inputs = [f"{name}={value}" for name, value in INPUTS.items()]
    return subprocess.run(
        [sys.executable, "-c", WATCHED, "plan.json", "state.db", "cloud", *inputs],
        cwd=folder,
        env={"EXAMPLES": str(PROJECT / "examples"), **settings},
        capture_output=True,
        text=True,
    )


def test_a_killed_run_resumes_and_creates_nothing_twice(tmp_path):
    assert run(tmp_path, DIE_AT="nodes/1/disks/0").returncode == -signal.SIGKILL
    made_first = (tmp_path / "made").read_text().split()
    assert {"net", "port", "nodes/1/disks/0"} <= set(made_first)
    assert "nodes/0/server" not in made_first
    (tmp_path / "asked").unlink()

    resumed = run(tmp_path)
    assert resumed.returncode == 0, resumed.stderr
    whole = heatc.execute(site(), heatc.SimulatingDriver(site()), inputs=INPUTS)
    assert json.loads(resumed.stdout) == {"outputs": whole.outputs, "failed": {}}
    made = (tmp_path / "made").read_text().split()
    assert len(made) == len(set(made))
    assert len(list((tmp_path / "cloud").glob("*.json"))) == len(whole.resources)
    # What had finished comes from the database. What was under way is asked for again.
    asked = (tmp_path / "asked").read_text().split()
    assert "nodes/1/disks/0" in asked
    assert not {"net", "port", "nodes"} & set(asked)


def test_a_failed_step_spares_the_rest_and_stores_no_secret(tmp_path):
    done = run(tmp_path, REFUSE="nodes/0/server")
    assert done.returncode == 1, done.stderr
    assert json.loads(done.stdout)["failed"]["nodes/0/server"] == "refused ******"
    assert "nodes/1/server" in (tmp_path / "made").read_text().split()
    assert b"hunter2" not in (tmp_path / "state.db").read_bytes()
